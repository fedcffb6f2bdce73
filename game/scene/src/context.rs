//! Gathers everything that is needed to paint one frame of a game.

use bevy::color::Srgba;
use bevy::prelude::*;
use faracre_core::Key;
use faracre_rules::planet::PerPlot;
use faracre_rules::{Input, Money, PerSeat, Phase, Rules, Seat, View};
use faracre_session::controller::{Attention, SeatController};
use faracre_session::presentation::Presentation;
use faracre_session::words::team_letter;
use faracre_session::{LocalSeats, PlayerIntent, is_map_on_side};
use faracre_ui::layout::{Element, paragraph};
use faracre_ui::motion::{animation_progress, ease};
use faracre_ui::widgets::Button;
use faracre_ui::{Canvas, MIN_TARGET_SIZE};

use crate::map_geometry::MapGeometry;
use crate::palette::*;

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
    /// Says how much the game needs the people at this screen.
    pub(crate) attention: Attention,
    /// There is one controller for each person who plays at this screen.
    pub(crate) people: &'a [SeatController],
    pub(crate) presentation: &'a Presentation,
    pub(crate) source: GameSource<'a>,
    /// This counts the seconds since the phase began. With reduced motion it starts high enough to skip every
    /// animation.
    pub(crate) age: f32,
    pub(crate) is_fast_forwarding: bool,
    pub(crate) map: MapGeometry,
    /// Holds what an online table has to say for as long as it lasts, such as that somebody wants a pause.
    pub table_news: Option<&'a str>,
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
        let map = MapGeometry::new(rules, is_map_on_side(c.viewport(), view.grid()));
        Self {
            view,
            rules,
            me,
            controller,
            attention: seats.attention(view),
            people,
            presentation,
            source,
            age,
            is_fast_forwarding,
            map,
            table_news: None,
        }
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
        phase.is_display_only() && self.is_online() && self.view.player(self.me).is_ready
    }

    /// Returns how far something has slid into place, from 0 to 1, if it starts this long into the phase.
    pub(crate) fn arrival(self, delay: f32) -> f32 {
        ease(animation_progress(self.age, delay, 0.3))
    }

    /// A ship that is called during a report comes at the next one.
    pub(crate) fn last_round(self) -> i32 {
        let (view, history) = (self.view, self.view.history());
        let is_between_rounds =
            matches!(view.phase(), Phase::Landing | Phase::Report) && history.outcome.is_none();
        if history.is_ship_called { view.round() + i32::from(is_between_rounds) } else { self.rules.rounds }
    }

    /// Gives a player's place, after their team's letter if they have one. Nobody has a place in a cooperative game.
    pub(crate) fn place_label(self, seat: Seat) -> String {
        let place = t!("rank", rank = self.view.place(seat));
        match team_letter(self.rules, seat) {
            _ if self.rules.cooperative => t!("ally"),
            Some(letter) => format!("{letter}·{place}"),
            None => place,
        }
    }

    pub(crate) fn colony_total(self) -> Money {
        self.view.seats().map(|seat| self.view.player(seat).score.total()).sum()
    }

    /// Returns the fill of a player's card, and the main and the secondary colour for text on it.
    pub(crate) fn card_colours(self, seat: Seat) -> (Srgba, Srgba, Srgba) {
        if self.is_local_seat(seat) { (CREAM, INK, SOIL) } else { (PLUM, CREAM, DUNE) }
    }

    /// Returns the key for a screen's main button, unless that key is needed for the selected plot's orders.
    pub(crate) fn act_key(self) -> Option<Key> {
        self.controller.plot_awaiting_order(self.view).is_none().then_some(Key::Act)
    }

    /// Returns the button with which the player says that they are ready, or a note that the game is waiting for others.
    pub(crate) fn ready_button<'e>(self, label: String) -> Option<Element<'e>> {
        let button = Button {
            key: self.act_key(),
            ..Button::new(label, PlayerIntent::Send(Input::Ready(self.view.phase())))
        };
        (!self.is_spectating()).then(|| match self.waits_for_others() {
            true => paragraph(t!("waiting"), 14.0, DUNE).centred().min_height(MIN_TARGET_SIZE),
            false => button.main().without_focus().into(),
        })
    }
}
