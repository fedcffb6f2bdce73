//! The host, which runs the one simulation that holds the secret, asks the bots for inputs and writes the frames.

use std::collections::VecDeque;
use std::time::Duration;

use faracre_rules::{
    Calendar, Event, Input, Oracle, PerSeat, Phase, Pilot, Seat, Secret, Sim, Snapshot, Ticks, View,
    VisibleEvents,
};

use crate::frame::step;
use crate::{Ending, Frame, Game, GameFile, Hash, ReplayError, StepObserver, TickPacer, idle_until, replay};

/// Supplies the host with the inputs of the people at the table.
pub trait InputSource: StepObserver {
    /// The host calls this before each tick.
    fn inputs(&mut self, view: View) -> Vec<(Seat, Input)>;
}

#[derive(Default)]
struct SeatState {
    /// A seat that a person plays has no pilot.
    pilot: Option<Box<dyn Pilot>>,
    /// The tick at which the pilot next wants to be asked.
    wakes_at: Ticks,
    queued: VecDeque<Input>,
}

pub struct Host {
    sim: Sim,
    oracle: Oracle,
    file: GameFile,
    keeps_frames: bool,
    /// This holds the inputs of the last step, and is kept for its memory.
    inputs: Vec<(Seat, Input)>,
    seats: PerSeat<SeatState>,
}

impl Host {
    /// Once a seat has this many inputs waiting, further ones are dropped.
    const MAX_QUEUED_INPUTS: usize = 64;
    /// A bot that is thinking does some work on every tick, so a faster clock would stall a slow device's frames.
    const MAX_SPEED_WHILE_THINKING: f64 = 4.0;

    pub fn new(game: Game) -> Self {
        let oracle = Oracle::new(game.secret, &game.rules);
        Self::with_oracle(game, oracle)
    }

    pub fn with_oracle(game: Game, oracle: Oracle) -> Self {
        Self::with_sim(Sim::new(game.rules.clone(), &game.setup), game, oracle)
    }

    /// Does the same as [`Self::new`], but keeps this host's simulation if the rules are the same, which saves time.
    pub fn start_another(mut self, game: Game) -> Self {
        if game.rules != self.file.game.rules {
            return Self::new(game);
        }
        self.sim.restart(&game.setup);
        let oracle = Oracle::new(game.secret, &game.rules);
        Self::with_sim(self.sim, game, oracle)
    }

    fn with_sim(sim: Sim, game: Game, oracle: Oracle) -> Self {
        Self {
            sim,
            oracle,
            seats: game.rules.per_seat(|_| SeatState::default()),
            file: GameFile { game, frames: Vec::new(), ending: None },
            keeps_frames: true,
            inputs: Vec::new(),
        }
    }

    /// Stops recording frames, for a game of which only the result is wanted. [`Self::file`] then lacks them.
    pub fn without_frames(self) -> Self {
        Self { keeps_frames: false, ..self }
    }

    /// Replays a file and takes the game up from there. Idle ticks are played after the last frame, up to `tick`.
    pub fn resume(file: GameFile, tick: Ticks) -> Result<Self, ReplayError> {
        let mut ignore_events = |_: View, _: &[Event]| {};
        let mut sim = replay(&file, &mut ignore_events)?;
        let tick = tick.max(sim.view().tick());
        idle_until(&mut sim, tick, &mut ignore_events)?;
        let mut oracle = Oracle::new(file.game.secret, &file.game.rules);
        file.retry_luck().into_iter().for_each(|seed| oracle.replace_secret(Secret::from_seed(seed)));
        let seats = file.game.rules.per_seat(|_| SeatState::default());
        let mut host = Self { sim, oracle, file, keeps_frames: true, inputs: Vec::new(), seats };
        host.record_ending_if_over();
        Ok(host)
    }

    /// Takes a game up again from an earlier tick, on the same planet but with luck that follows from a new seed.
    pub fn retry_from(file: &GameFile, tick: Ticks, luck: u64) -> Result<Self, ReplayError> {
        let frames = file.frames.iter().take_while(|frame| frame.tick < tick).cloned().collect();
        let mut host = Self::resume(GameFile { game: file.game.clone(), frames, ending: None }, tick)?;
        host.submit(Seat::FIRST, Input::NewLuck(luck));
        host.step_up_to(Ticks::ONE, &mut |_: View, _: &[Event]| {});
        Ok(host)
    }

    /// Removes and returns the frames so far, for a caller that stores them more compactly. [`Self::file`] then lacks
    /// them.
    pub fn take_frames(&mut self) -> Vec<Frame> {
        std::mem::take(&mut self.file.frames)
    }

    /// Gives a seat to a bot, or with `None` back to a person. A seat beyond the game is ignored.
    pub fn set_pilot(&mut self, seat: Seat, pilot: Option<Box<dyn Pilot>>) {
        if let Some(state) = self.seats.get_mut(seat) {
            *state = SeatState { pilot, ..SeatState::default() };
        }
    }

    pub fn view(&self) -> View<'_> {
        self.sim.view()
    }

    /// Returns the tick, the round and the phase, for less than it costs to make a view.
    pub fn calendar(&self) -> &Calendar {
        self.sim.calendar()
    }

    pub fn tick(&self) -> Ticks {
        self.calendar().tick
    }

    pub fn snapshot(&self) -> Snapshot {
        self.sim.snapshot()
    }

    /// Returns the game so far, including its secret.
    pub fn file(&self) -> &GameFile {
        &self.file
    }

    pub fn is_over(&self) -> bool {
        self.file.ending.is_some()
    }

    /// Returns whether the game is waiting for no person, so that it may be sped up.
    pub fn only_bots_act(&self) -> bool {
        let view = self.view();
        // A person who is done but still has an offer out must be able to watch it, and to withdraw it.

        let is_awaited =
            |seat: Seat| self.seats[seat].pilot.is_none() && (view.awaits(seat) || view.has_offer_out(seat));
        !view.phase().is_display_only() && !view.seats().any(is_awaited)
    }

    /// Returns a tick before which there will be no frame, unless a person sends an input.
    pub fn quiet_until(&self) -> Ticks {
        let (now, has_events) = (self.tick(), !self.sim.events().is_empty());
        let next_acts_at = |state: &SeatState| match state.pilot {
            _ if !state.queued.is_empty() => now,
            Some(_) if has_events => now,
            Some(_) => state.wakes_at.max(now),
            None => Ticks::NEVER,
        };
        self.seats.iter().map(next_acts_at).fold(self.sim.quiet_until(), Ticks::min)
    }

    /// Queues an input for the next tick. One that names a seat or a plot beyond the game is dropped.
    pub fn submit(&mut self, seat: Seat, input: Input) {
        if input.fits_game(seat, &self.file.game.rules)
            && self.seats[seat].queued.len() < Self::MAX_QUEUED_INPUTS
        {
            self.seats[seat].queued.push_back(input);
        }
    }

    /// Plays the ticks that are due by `now`, one by one. `speed_up` says how many times faster the next one may pass.
    pub fn advance<P: InputSource>(
        &mut self,
        now: Duration,
        pacer: &mut TickPacer,
        people: &mut P,
        speed_up: impl Fn(&Self, &P) -> f64,
    ) {
        pacer.advance_to(now);
        while !self.is_over() {
            let is_thinking = self.seats.iter().flat_map(|seat| &seat.pilot).any(|pilot| pilot.is_thinking());
            let max_speed = if is_thinking { Self::MAX_SPEED_WHILE_THINKING } else { f64::INFINITY };
            pacer.fast_forward = speed_up(self, people).min(max_speed);
            pacer.count_in_if_bidding_opens(self.view(), pacer.fast_forward > 1.0);
            if !pacer.take_tick(true) {
                break;
            }
            for (seat, input) in people.inputs(self.view()) {
                self.submit(seat, input);
            }
            self.step_up_to(Ticks::ONE, people);
        }
    }

    /// Plays until the game has reached `tick` or is over, skipping idle ticks.
    pub fn play_until(&mut self, tick: Ticks, observer: &mut impl StepObserver) {
        while !self.is_over() && self.tick() < tick {
            self.step_up_to(tick - self.tick(), observer);
        }
    }

    pub fn step_up_to(&mut self, mut max_ticks: Ticks, observer: &mut impl StepObserver) {
        let (view, has_events) = (self.sim.view(), !self.sim.events().is_empty());
        let now = view.tick();
        let inputs = &mut self.inputs;
        inputs.clear();
        for (seat, state) in view.seats().zip(&mut self.seats) {
            if let Some(pilot) = &mut state.pilot {
                if has_events {
                    pilot.on_events(VisibleEvents::new(self.sim.events(), seat));
                }
                if has_events || state.wakes_at <= now {
                    let decision = pilot.decide(view.seen_by(seat), seat);
                    match decision.input {
                        Some(input) if state.queued.is_empty() => inputs.push((seat, input)),
                        input => state.queued.extend(input),
                    }
                    state.wakes_at = now + decision.wait.clamp(Ticks::ONE, Ticks::NEVER);
                }
                max_ticks = max_ticks.min(state.wakes_at - now);
            }
            if !state.queued.is_empty() {
                let taken = state.queued.len().min(Frame::MAX_INPUTS_PER_SEAT);
                inputs.extend(state.queued.drain(..taken).map(|input| (seat, input)));
                max_ticks = if state.queued.is_empty() { max_ticks } else { Ticks::ONE };
            }
        }
        step(&mut self.sim, max_ticks, inputs, &mut self.oracle, observer)
            .expect("the secret answers every question");
        if self.keeps_frames {
            self.record_step(now);
        }
        self.record_ending_if_over();
        if self.is_over() {
            self.tell_pilots_of_ending();
        }
    }

    fn tell_pilots_of_ending(&mut self) {
        let view = self.sim.view();
        for (seat, state) in view.seats().zip(&mut self.seats) {
            if let Some(pilot) = &mut state.pilot {
                pilot.on_events(VisibleEvents::new(self.sim.events(), seat));
                pilot.on_game_end(view.seen_by(seat), seat);
            }
        }
    }

    /// Adds a step to the file. Its inputs fall on its first tick, and its reveals on its last.
    fn record_step(&mut self, first: Ticks) {
        let (last, frames, reveals) =
            (self.tick() - Ticks::ONE, &mut self.file.frames, self.oracle.reveals());
        if !self.inputs.is_empty() {
            frames.push(Frame { tick: first, inputs: self.inputs.clone(), reveals: Vec::new() });
        }
        match frames.last_mut() {
            _ if reveals.is_empty() => {}
            Some(frame) if frame.tick == last => frame.reveals = reveals.to_vec(),
            _ => frames.push(Frame { tick: last, inputs: Vec::new(), reveals: reveals.to_vec() }),
        }
    }

    fn record_ending_if_over(&mut self) {
        if self.sim.calendar().phase == Phase::Ended {
            self.file.ending =
                Some(Ending { ticks: self.tick(), hash: Hash::of_snapshot(&self.sim.snapshot()) });
        }
    }
}
