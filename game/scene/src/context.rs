//! Gathers everything that is needed to paint one frame of a game.

use bevy::prelude::*;
use faracre_core::Key;
use faracre_rules::planet::PerPlot;
use faracre_rules::{Input, PerSeat, Phase, Rules, Seat, View};
use faracre_session::controller::SeatController;
use faracre_session::presentation::Presentation;
use faracre_session::{LocalSeats, PlayerIntent};
use faracre_ui::Canvas;
use faracre_ui::motion::{animation_progress, ease};
use faracre_ui::palette::DUNE;
use faracre_ui::widgets::{Button, ButtonStyle};

/// Says where the game on screen comes from, as far as that changes how it looks.
#[derive(Clone, Copy)]
pub enum GameSource<'a> {
    Local,
    Online {
        attendance: PerSeat<ConnectionStatus>,
    },
    /// A replay shows the Crystite that its players couldn't see.
    Replay {
        grades: &'a PerPlot<u8>,
    },
}

/// Says whether the player of an online seat is connected.
#[derive(Clone, Copy, PartialEq)]
pub enum ConnectionStatus {
    Present,
    Away,
    /// A bot is playing the seat until its player comes back.
    StandIn,
}

#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub(crate) view: View<'a>,
    pub(crate) rules: &'a Rules,
    /// This is the seat of the person at this screen. If there are several, it is the first who has something to do.
    pub(crate) me: Seat,
    pub(crate) controller: &'a SeatController,
    /// There is one controller for each person who plays at this screen.
    pub(crate) people: &'a [SeatController],
    pub(crate) presentation: &'a Presentation,
    pub(crate) source: GameSource<'a>,
    /// This counts the seconds since the phase began. With reduced motion it starts high enough to skip every
    /// animation.
    pub(crate) age: f32,
    pub(crate) is_fast_forwarding: bool,
}

impl<'a> Scene<'a> {
    pub fn new(
        c: &Canvas,
        view: View<'a>,
        seats: &'a LocalSeats,
        source: GameSource<'a>,
        is_fast_forwarding: bool,
    ) -> Self {
        let (controller, presentation) = (seats.active_controller(view), &seats.presentation);
        let age = presentation.now - presentation.phase_began + if c.reduces_motion() { 10.0 } else { 0.0 };
        let (rules, me, people) = (view.rules(), controller.seat, &seats.people[..]);
        Self { view, rules, me, controller, people, presentation, source, age, is_fast_forwarding }
    }

    pub(crate) fn is_online(self) -> bool {
        matches!(self.source, GameSource::Online { .. })
    }

    /// Returns every plot's grade of Crystite, which only a replay may show.
    pub(crate) fn crystite_grades_in_replay(self) -> Option<&'a PerPlot<u8>> {
        if let GameSource::Replay { grades } = self.source { Some(grades) } else { None }
    }

    pub(crate) fn connection_status(self, seat: Seat) -> ConnectionStatus {
        if let GameSource::Online { attendance } = self.source {
            attendance[seat]
        } else {
            ConnectionStatus::Present
        }
    }

    pub(crate) fn player_name(self, seat: Seat) -> &'a str {
        self.presentation.player_name(seat)
    }

    /// Returns whether somebody at this screen plays this seat.
    pub(crate) fn is_local_seat(self, seat: Seat) -> bool {
        self.presentation.seats.contains(&seat)
    }

    /// Returns whether this screen must keep that player's stock secret.
    pub(crate) fn hides_stock(self, seat: Seat) -> bool {
        self.view.player(seat).hides_stock && !self.is_local_seat(seat)
    }

    pub(crate) fn is_spectating(self) -> bool {
        self.people.is_empty()
    }

    /// If several people share this screen and one has this seat, returns their index and the scene as they see it.
    pub(crate) fn as_seen_by_local_player(self, seat: Seat) -> Option<(usize, Self)> {
        let person = self
            .people
            .iter()
            .position(|controller| controller.seat == seat)
            .filter(|_| self.people.len() > 1)?;
        Some((person, Self { me: seat, controller: &self.people[person], ..self }))
    }

    /// Returns whether the people at this screen are ready, and the game is waiting for other players.
    pub(crate) fn waits_for_others(self) -> bool {
        let phase = self.view.phase();
        let needs_everyone_ready = phase.is_display_only() || matches!(phase, Phase::Declaration(_));
        needs_everyone_ready && self.is_online() && self.view.player(self.me).is_ready
    }

    /// Paints something that rises into place as the phase begins.
    pub(crate) fn paint_sliding_in(self, c: &mut Canvas, delay: f32, paint: impl FnOnce(&mut Canvas)) {
        let arrived = ease(animation_progress(self.age, delay, 0.3));
        c.with_shift_and_fade(vec2(0.0, 14.0 * (1.0 - arrived)), arrived, paint);
    }

    /// Paints the button with which the player says that they are ready, or a note that the game is waiting for
    /// others.
    pub(crate) fn paint_ready_button(self, c: &mut Canvas, area: Rect, label: String) {
        if self.waits_for_others() {
            c.vertically_centred_paragraph(&t!("waiting"), area, c.wide_or_compact(17.0, 14.0), DUNE, true);
        }
        if self.waits_for_others() || self.is_spectating() {
            return;
        }
        c.paint_button(
            area,
            Button::new(label, PlayerIntent::Send(Input::Ready(self.view.phase())))
                .with_style(ButtonStyle::Main)
                .with_shortcut(Key::Act),
        );
    }
}
