//! Holds the seats that are played at this machine.

use bevy::prelude::*;
use faracre_bots::Bot;
use faracre_record::{GameFile, InputSource, StepObserver, replay};
use faracre_rules::{Claim, Deal, Event, Input, PerSeat, Phase, Pilot, Seat, Setup, View};

use crate::controller::{Attention, SeatController};
use crate::holdings::{Holdings, RecapKind};
use crate::presentation::Presentation;

/// Holds the controllers of the people at this machine, and what they are shown of the game's events.
#[derive(Resource)]
pub struct LocalSeats {
    /// Holds a controller for each person here, in the order of their keyboard zones.
    pub people: Vec<SeatController>,
    pub presentation: Presentation,
    /// Names the seat whose person has asked for the pointer.
    pub(crate) pointer_seat: Option<Seat>,
    /// Is true once somebody here has skipped the bots' turns. They are then skipped in later rounds too.
    pub skips_bots: bool,
    /// Holds what everybody had when the bots' turns began, for the recap that follows a skip.
    pub(crate) before_bots: Option<Holdings>,
    /// Serves as the active controller when nobody here has a seat.
    spectator: SeatController,
}

impl LocalSeats {
    /// `autopilot` gives the bot that plays a seat in its person's place, if one does.
    pub fn new(
        seats: &[Seat],
        setup: Setup,
        bots: PerSeat<Option<Bot>>,
        mut autopilot: impl FnMut() -> Option<Box<dyn Pilot>>,
    ) -> Self {
        let people = seats.iter().map(|&seat| SeatController::new(seat, autopilot())).collect();
        Self {
            people,
            presentation: Presentation::new(seats.into(), setup, bots),
            pointer_seat: None,
            skips_bots: false,
            before_bots: None,
            spectator: SeatController::new(Seat::FIRST, None),
        }
    }

    /// After a jump in the game, makes up for the events that were never seen.
    pub fn resync_after_jump(&mut self, view: View) {
        if self.presentation.phase_tick != Some(view.calendar().phase_began) {
            self.presentation.resync_after_jump(view);
            self.people.iter_mut().for_each(|controller| controller.reset_after_jump(view));
            self.show_step(view, &[Event::Began(view.phase())]);
        }
    }

    /// Fills the log from a game's file. A game that is resumed `now` also gets a recap of its round so far.
    pub(crate) fn recall_past(&mut self, file: &GameFile, now: Option<View>) {
        let (presentation, mut at_round_start) = (&mut self.presentation, Holdings::default());
        // The file has been played through once already, so this can't fail.
        drop(replay(file, &mut |view: View, events: &[Event]| {
            let (view, events) = as_seen_from(&presentation.seats, view, events);
            presentation.log.record_step(&file.game.setup, view, &events);
            presentation.goals.record_step(view, &events);
            if events.contains(&Event::Began(Phase::RoundStart)) {
                at_round_start = Holdings::from_view(view);
            }
        }));
        presentation.show_recap(now.and_then(|view| at_round_start.recap(view, RecapKind::Resumed)));
    }

    fn show_step(&mut self, view: View, events: &[Event]) {
        self.people.iter_mut().for_each(|controller| controller.on_step(view, events));
        self.presentation.on_step(view, events);
    }

    /// Returns the most attention that the game needs from anybody here.
    pub fn attention(&self, view: View) -> Attention {
        self.people.iter().map(|person| person.attention(view)).max().unwrap_or(Attention::None)
    }

    /// Returns the person whom the screen addresses and the pointer serves. Those with something to do come first, and
    /// among them the one who asked for the pointer.
    pub(crate) fn active_person(&self, view: View) -> usize {
        let priority = |controller: &SeatController| {
            let has_claimed = view.phase() == Phase::LandGrant && view.claim(controller.seat) != Claim::None;
            let is_asked = view.market().deals.contains(&Deal::Proposed(controller.seat))
                && matches!(view.phase(), Phase::Trading(_));
            (
                controller.has_conceded,
                !is_asked,
                !view.awaits(controller.seat),
                has_claimed,
                self.pointer_seat != Some(controller.seat),
            )
        };
        (0..self.people.len()).min_by_key(|&person| priority(&self.people[person])).unwrap_or(0)
    }

    pub fn active_controller(&self, view: View) -> &SeatController {
        self.people.get(self.active_person(view)).unwrap_or(&self.spectator)
    }
}

/// Turns each private assay whose grade these seats know into an ordinary one, so that it is shown like any other.
fn as_seen_from<'a>(seats: &[Seat], view: View<'a>, events: &[Event]) -> (View<'a>, Vec<Event>) {
    let view = view.with_assays_of(seats);
    let with_grade = |&event: &Event| match event {
        Event::AssayedPrivately { seat, plot }
            if seats.iter().any(|&own| view.rules().side_of(own) == view.rules().side_of(seat)) =>
        {
            view.known_grade(plot).map_or(event, |known| Event::Assayed { seat, plot, grade: known.grade })
        }
        _ => event,
    };
    (view, events.iter().map(with_grade).collect())
}

impl StepObserver for LocalSeats {
    fn on_step(&mut self, view: View, events: &[Event]) {
        let (view, events) = as_seen_from(&self.presentation.seats, view, events);
        self.presentation.log.record_step(&self.presentation.setup, view, &events);
        self.presentation.goals.record_step(view, &events);
        self.show_step(view, &events);
        if !events.is_empty() && view.phase() == Phase::Development && self.attention(view) == Attention::None
        {
            self.before_bots.get_or_insert_with(|| Holdings::from_view(view));
        }
    }
}

impl InputSource for LocalSeats {
    fn inputs(&mut self, view: View) -> Vec<(Seat, Input)> {
        let mut inputs = Vec::new();
        for controller in &mut self.people {
            inputs.extend(controller.take_inputs(view).into_iter().map(|input| (controller.seat, input)));
        }
        inputs
    }
}
