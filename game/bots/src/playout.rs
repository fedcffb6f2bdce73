//! Lets bots play a game to its end, a slice at a time, without recording it.

use std::task::Poll;

use arrayvec::ArrayVec;
use faracre_rules::planet::PerPlot;
use faracre_rules::{
    Calendar, Event, Input, Money, Oracle, Outcome, PerSeat, Pilot, Rules, Seat, SeatCount, Secret, Setup,
    Sim, Snapshot, Ticks, View,
};

const STEPS_PER_SLICE: usize = 32;

pub struct Playout {
    /// The simulation is reused between games, since a new one would build its systems again.
    sim: Sim,
    initial_state: Snapshot,
    oracle: Oracle,
    /// Each pilot is paired with the tick at which it next wants to be asked.
    pilots: Vec<(Box<dyn Pilot>, Ticks)>,
    slices: u32,
}

impl Playout {
    /// A game that takes more slices than this is abandoned.
    const MAX_SLICES_PER_GAME: u32 = 200_000;

    pub fn new(rules: Rules, setup: &Setup) -> Self {
        let sim = Sim::new(rules, setup);
        Self { initial_state: sim.snapshot(), sim, oracle: Oracle::default(), pilots: Vec::new(), slices: 0 }
    }

    /// Plays the game that a host would play on this seed, and returns `None` if it was abandoned. `bots` makes a
    /// seat's pilot from the bots' seed.
    pub fn play_whole_game(
        &mut self,
        seed: u64,
        bots: impl Fn(Seat, u64) -> Box<dyn Pilot>,
    ) -> Option<Outcome> {
        self.start_game(seed, bots);
        loop {
            if let Poll::Ready(outcome) = self.play_slice() {
                return outcome;
            }
        }
    }

    pub fn calendar(&self) -> &Calendar {
        self.sim.calendar()
    }

    pub fn view(&self) -> View<'_> {
        self.sim.view()
    }

    /// Returns the events of the last step.
    pub fn events(&self) -> &[Event] {
        self.sim.events()
    }

    /// Replaces every seat's pilot with the one that `pilot` makes from the game as it stands.
    pub fn replace_pilots(&mut self, mut pilot: impl FnMut(View, Seat) -> Box<dyn Pilot>) {
        let view = self.sim.view();
        self.pilots = view.seats().map(|seat| (pilot(view, seat), Ticks::ZERO)).collect();
    }

    /// Returns the scores of the game last played.
    pub fn final_scores(&self) -> PerSeat<Money> {
        self.sim.view().per_seat(|seat| self.sim.view().player(seat).score.total())
    }

    pub(crate) fn start_game(&mut self, seed: u64, bots: impl Fn(Seat, u64) -> Box<dyn Pilot>) {
        let secret = Secret::from_seed(seed);
        self.generate_planet(secret);
        self.sim.restore(&self.initial_state);
        self.seat_bots(secret, bots);
    }

    /// Fixes the planet, including its hidden Crystite.
    pub(crate) fn generate_planet(&mut self, secret: Secret) {
        self.oracle = Oracle::new(secret, self.sim.view().rules());
    }

    /// Continues from a position on the chosen planet, with other dice.
    pub(crate) fn resume_from_position(
        &mut self,
        position: &Snapshot,
        dice: Secret,
        bots: impl Fn(Seat, u64) -> Box<dyn Pilot>,
    ) {
        self.oracle.replace_secret(dice);
        self.sim.restore(position);
        self.seat_bots(dice, bots);
    }

    /// Continues from a position on a planet whose hidden grades are only guesses.
    pub fn imagine_from_position(
        &mut self,
        position: &Snapshot,
        grades: PerPlot<u8>,
        dice: Secret,
        bots: impl Fn(Seat, u64) -> Box<dyn Pilot>,
    ) {
        grades.grid().plots().for_each(|plot| self.sim.learn_private_grade(plot, grades[plot]));
        self.oracle = Oracle::imagined(dice, self.sim.view().rules(), grades);
        self.resume_from_position(position, dice, bots);
    }

    fn seat_bots(&mut self, secret: Secret, bots: impl Fn(Seat, u64) -> Box<dyn Pilot>) {
        let seed = secret.bot_seed();
        self.pilots = self.sim.view().seats().map(|seat| (bots(seat, seed), Ticks::ZERO)).collect();
        self.slices = 0;
    }

    pub(crate) fn play_slice(&mut self) -> Poll<Option<Outcome>> {
        self.slices += 1;
        let can_go_on = (0..STEPS_PER_SLICE).all(|_| self.step_bots_and_sim());
        match self.sim.view().history().outcome {
            None if can_go_on && self.slices < Self::MAX_SLICES_PER_GAME => Poll::Pending,
            outcome => Poll::Ready(outcome),
        }
    }

    /// Returns false once the game is over or can't go on.
    pub fn step_bots_and_sim(&mut self) -> bool {
        self.step_with(&[], Ticks::NEVER)
    }

    /// Plays a step of at most `most` ticks, in which these inputs are sent beside the pilots' own.
    #[inline]
    pub fn step_with(&mut self, given: &[(Seat, Input)], mut most: Ticks) -> bool {
        let (view, has_events) = (self.sim.view(), !self.sim.events().is_empty());
        let now = view.tick();
        let mut inputs = ArrayVec::<_, { SeatCount::MAX.get() }>::new();
        if view.history().outcome.is_some() || now >= Ticks::NEVER {
            return false;
        }
        for (seat, (pilot, wakes_at)) in view.seats().zip(&mut self.pilots) {
            if has_events || *wakes_at <= now {
                let decision = pilot.decide(view.seen_by(seat), seat);
                inputs.extend(decision.input.map(|input| (seat, input)));
                *wakes_at = now + decision.wait.clamp(Ticks::ONE, Ticks::NEVER);
            }
            most = most.min(*wakes_at - now);
        }
        match given {
            [] => self.sim.step_up_to(most, &inputs, &mut self.oracle).is_ok(),
            _ => self.sim.step_up_to(most, &[given, &inputs].concat(), &mut self.oracle).is_ok(),
        }
    }
}
