//! The host: the one simulation that holds the secret, asks the bots, and writes the frames.

use std::collections::VecDeque;
use std::time::Duration;

use faracre_rules::{Event, Input, Oracle, PerSeat, Phase, Pilot, Seat, Sim, Snapshot, Ticks, View};

use crate::frame::step;
use crate::{Ending, Frame, Game, GameFile, Hash, ReplayError, StepObserver, TickPacer, idle_until, replay};

/// Where people's inputs come from.
pub trait InputSource: StepObserver {
    /// Called before each tick.
    fn inputs(&mut self, view: View) -> Vec<(Seat, Input)>;
}

#[derive(Default)]
struct Chair {
    /// None for a person.
    pilot: Option<Box<dyn Pilot>>,
    /// When the pilot next wants asking.
    wakes_at: Ticks,
    waiting: VecDeque<Input>,
}

pub struct Host {
    sim: Sim,
    oracle: Oracle,
    file: GameFile,
    chairs: PerSeat<Chair>,
}

impl Host {
    /// A seat's inputs beyond this many, not yet played, are dropped.
    const LONGEST_QUEUE: usize = 64;

    pub fn new(game: Game) -> Self {
        let oracle = Oracle::new(game.secret, &game.rules);
        Self::with_oracle(game, oracle)
    }

    pub fn with_oracle(game: Game, oracle: Oracle) -> Self {
        Self {
            sim: Sim::new(game.rules.clone(), &game.setup),
            oracle,
            chairs: game.rules.per_seat(|_| Chair::default()),
            file: GameFile { game, frames: Vec::new(), ending: None },
        }
    }

    /// Goes on from a file, whose last frame may have been followed by idle ticks up to `tick`.
    pub fn resume(file: GameFile, tick: Ticks) -> Result<Self, ReplayError> {
        let mut unseen = |_: View, _: &[Event]| {};
        let mut sim = replay(&file, &mut unseen)?;
        let tick = tick.max(sim.view().tick());
        idle_until(&mut sim, tick, &mut unseen)?;
        let oracle = Oracle::new(file.game.secret, &file.game.rules);
        let chairs = file.game.rules.per_seat(|_| Chair::default());
        let mut host = Self { sim, oracle, file, chairs };
        host.seal_if_over();
        Ok(host)
    }

    /// Hands over the frames so far, for a caller that keeps them more compactly. [`Self::file`] then lacks them.
    pub fn take_frames(&mut self) -> Vec<Frame> {
        std::mem::take(&mut self.file.frames)
    }

    /// Gives a seat to a bot, or back to a person.
    pub fn set_pilot(&mut self, seat: Seat, pilot: Option<Box<dyn Pilot>>) {
        if let Some(chair) = self.chairs.get_mut(seat) {
            *chair = Chair { pilot, ..Chair::default() };
        }
    }

    pub fn view(&self) -> View<'_> {
        self.sim.view()
    }

    pub fn snapshot(&self) -> Snapshot {
        self.sim.snapshot()
    }

    /// The game so far. It holds the secret.
    pub fn file(&self) -> &GameFile {
        &self.file
    }

    pub fn is_over(&self) -> bool {
        self.file.ending.is_some()
    }

    /// Whether no person has anything to do.
    pub fn only_bots_act(&self) -> bool {
        let view = self.view();
        // Somebody who is done but still has an offer out must be able to follow it, and to withdraw it.
        let is_at_stake = |seat| {
            matches!(view.phase(), Phase::Bidding | Phase::Trading(_)) && view.line(seat).target.is_some()
        };
        let is_awaited =
            |seat: Seat| self.chairs[seat].pilot.is_none() && (view.awaits(seat) || is_at_stake(seat));
        !view.phase().is_screen() && !view.seats().any(is_awaited)
    }

    /// Unless a person does something, there is no frame before this tick.
    pub fn quiet_until(&self) -> Ticks {
        let (view, has_news) = (self.view(), !self.sim.events().is_empty());
        let stirs_at = |chair: &Chair| match chair.pilot {
            _ if !chair.waiting.is_empty() => view.tick(),
            Some(_) if has_news => view.tick(),
            Some(_) => chair.wakes_at.max(view.tick()),
            None => Ticks::NEVER,
        };
        self.chairs.iter().map(stirs_at).fold(view.quiet_until(), Ticks::min)
    }

    /// Queues an input for the next tick.
    pub fn submit(&mut self, seat: Seat, input: Input) {
        if input.is_within(seat, &self.file.game.rules)
            && self.chairs[seat].waiting.len() < Self::LONGEST_QUEUE
        {
            self.chairs[seat].waiting.push_back(input);
        }
    }

    /// Plays the ticks that are due by `now`, one by one.
    pub fn advance(&mut self, now: Duration, pace: &mut TickPacer, people: &mut impl InputSource) {
        pace.advance_to(now);
        while !self.is_over() && pace.take_tick(self.only_bots_act()) {
            for (seat, input) in people.inputs(self.view()) {
                self.submit(seat, input);
            }
            self.step_up_to(Ticks::ONE, people);
        }
    }

    /// Plays until `tick` have been played or the game is over, skipping idle ticks.
    pub fn play_until(&mut self, tick: Ticks, observer: &mut impl StepObserver) {
        while !self.is_over() && self.view().tick() < tick {
            self.step_up_to(tick - self.view().tick(), observer);
        }
    }

    pub fn step_up_to(&mut self, mut most: Ticks, observer: &mut impl StepObserver) {
        let (view, has_news) = (self.sim.view(), !self.sim.events().is_empty());
        let now = view.tick();
        let mut inputs = Vec::new();
        for (seat, chair) in view.seats().zip(&mut self.chairs) {
            if let Some(pilot) = &mut chair.pilot {
                if has_news || chair.wakes_at <= now {
                    let decision = pilot.decide(view.seen_by(seat), seat);
                    chair.waiting.extend(decision.input);
                    chair.wakes_at = now + decision.wait.clamp(Ticks::ONE, Ticks::NEVER);
                }
                most = most.min(chair.wakes_at - now);
            }
            inputs.extend(
                std::iter::from_fn(|| chair.waiting.pop_front())
                    .take(Frame::MAX_INPUTS_PER_SEAT)
                    .map(|input| (seat, input)),
            );
            if !chair.waiting.is_empty() {
                most = Ticks::ONE;
            }
        }
        step(&mut self.sim, most, &inputs, &mut self.oracle, observer)
            .expect("the secret answers every question");
        self.record(now, inputs);
    }

    /// A step's inputs fall on its first tick and its reveals on its last.
    fn record(&mut self, first: Ticks, inputs: Vec<(Seat, Input)>) {
        let (view, frames, reveals) =
            (self.sim.view(), &mut self.file.frames, self.oracle.reveals().to_vec());
        let last = view.tick() - Ticks::ONE;
        if !inputs.is_empty() {
            frames.push(Frame { tick: first, inputs, reveals: Vec::new() });
        }
        match frames.last_mut() {
            _ if reveals.is_empty() => {}
            Some(frame) if frame.tick == last => frame.reveals = reveals,
            _ => frames.push(Frame { tick: last, inputs: Vec::new(), reveals }),
        }
        self.seal_if_over();
    }

    fn seal_if_over(&mut self) {
        let view = self.sim.view();
        if view.phase() == Phase::Ended {
            self.file.ending = Some(Ending { ticks: view.tick(), hash: Hash::of(&self.sim.snapshot()) });
        }
    }
}
