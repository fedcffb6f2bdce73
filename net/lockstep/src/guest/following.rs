//! A guest's copy of the game, on two clocks. The confirmed one plays the host's frames a little behind their
//! arrival, to smooth them. The predicted one runs a round trip ahead, so that an input reaches the host in
//! time for the tick that its player saw it on.

use std::collections::VecDeque;
use std::time::Duration;

use faracre_rules::planet::Heading;
use faracre_rules::{Foresight, Input, Phase, Rules, Seat, Settler, Setup, Sim, Stage, Ticks, View};

use super::dispute::{Dispute, VerificationError, verify};
use super::outbox::Outbox;
use crate::protocol::{ClockMode, Commitment, FrameBatch, GameSync, StampedInput, TableSettings};
use faracre_record::codec::Malformed;
use faracre_record::{Frame, GameFile, Hash, InputSource, follow, idle_until};

/// In seconds: how far the confirmed clock may trail the newest frame.
const SMOOTHING: f64 = 0.07;
/// In seconds: time for a lost pulse to be sent again.
const MARGIN: f64 = 0.05;
/// In seconds: with no word from the host for this long, prediction stops.
const BLIND_FOR: f64 = 1.0;
const LONGEST_FORESIGHT: Ticks = Ticks(1200);
/// Frames are played within a moment of arriving, so only a broken host could exceed this.
const MOST_UNPLAYED: usize = 1 << 16;

pub struct Following {
    pub sim: Sim,
    pub setup: Setup,
    pub commitment: Commitment,
    pub seats: Vec<Seat>,
    pub outbox: Outbox,
    /// False from a lost connection or a desync until the next sync.
    pub has_footing: bool,
    /// It has every frame before this tick.
    pub sealed: Ticks,
    /// The finished game's file, until it has been checked.
    pub record: Option<Vec<u8>>,
    frames: VecDeque<Frame>,
    checks: VecDeque<(Ticks, Hash)>,
    dispute: Option<Dispute>,
    foresight: Foresight,
    clock_mode: ClockMode,
    sealed_at: Duration,
    advanced_at: Duration,
    /// The confirmed tick when inputs were last asked for. A press since then may answer that screen.
    asked_at: Ticks,
    confirmed: f64,
    predicted: f64,
}

impl Following {
    /// To be followed by [`Self::resync`].
    pub fn new(sync: &GameSync, now: Duration) -> Result<Self, Malformed> {
        let rules = Rules::from_toml(&sync.rules).map_err(|_| Malformed)?;
        sync.setup
            .settlers
            .0
            .iter()
            .try_for_each(|settler| Settler::check_name(&settler.name))
            .map_err(|_| Malformed)?;
        sync.snapshot.check(&rules).map_err(|_| Malformed)?;
        Ok(Self {
            sim: Sim::new(rules, &sync.setup),
            setup: sync.setup.clone(),
            commitment: sync.commitment,
            seats: Vec::new(),
            outbox: Outbox::default(),
            has_footing: false,
            sealed: Ticks::ZERO,
            record: None,
            frames: VecDeque::new(),
            checks: VecDeque::new(),
            dispute: None,
            foresight: Foresight::default(),
            clock_mode: ClockMode::Stopped,
            sealed_at: now,
            advanced_at: now,
            asked_at: Ticks::ZERO,
            confirmed: 0.0,
            predicted: 0.0,
        })
    }

    pub fn view(&self) -> View<'_> {
        self.sim.view().foreseen(&self.foresight)
    }

    pub fn is_ticking(&self) -> bool {
        self.clock_mode != ClockMode::Stopped
    }

    pub fn is_fast_forwarding(&self) -> bool {
        self.clock_mode == ClockMode::FastForward
    }

    /// Predicted or confirmed, since the host's state is between the two.
    pub fn holds_direction(&self) -> bool {
        let holds = |view: View, seat| {
            view.turn(seat).stage == Stage::Walking && view.turn(seat).heading != Heading::STILL
        };
        self.seats.iter().any(|&seat| holds(self.view(), seat) || holds(self.sim.view(), seat))
    }

    pub fn lose_footing(&mut self) {
        self.has_footing = false;
    }

    /// Takes the host's state. Gives the report of the desync that this repairs, if it does.
    pub fn resync(&mut self, sync: &GameSync, now: Duration) -> Result<Option<String>, Malformed> {
        sync.snapshot.check(self.sim.view().rules()).map_err(|_| Malformed)?;
        self.sim.restore(&sync.snapshot);
        let tick = self.sim.view().tick();
        let seats: Vec<_> = Seat::ALL.into_iter().filter(|seat| sync.seats.contains(seat)).collect();
        if seats != self.seats {
            (self.seats, self.outbox) = (seats, Outbox::default());
        }
        self.seats.iter().for_each(|&seat| self.outbox.restart(seat, sync.taken[seat], tick));
        self.frames.clear();
        self.checks.clear();
        self.foresight = Foresight::new(self.sim.view(), &self.seats);
        (self.has_footing, self.sealed, self.sealed_at, self.clock_mode) =
            (true, tick, now, ClockMode::Stopped);
        (self.confirmed, self.predicted) = (tick.0 as f64, tick.0 as f64);
        Ok(self.dispute.take().map(|dispute| dispute.report(sync.disputed.as_ref())))
    }

    pub fn take(&mut self, stream: FrameBatch, now: Duration) -> Result<(), Malformed> {
        let is_a_tick = |tick: Ticks| (Ticks::ZERO..=Frame::LAST_TICK).contains(&tick);
        let within = |tick: Ticks| (Ticks::ZERO..stream.length).contains(&tick);
        let is_sound = is_a_tick(stream.from)
            && is_a_tick(stream.length)
            && stream.frames.iter().all(|frame| within(frame.tick))
            && stream.check.is_none_or(|(tick, _)| within(tick) || tick == stream.length)
            && stream.frames.is_sorted_by(|earlier, later| earlier.tick < later.tick)
            && self.frames.len() + self.checks.len() < MOST_UNPLAYED;
        if !is_sound {
            return Err(Malformed);
        }
        let (from, through, known) = (stream.from, stream.from + stream.length, self.sealed);
        if from > known || through < known {
            return Ok(());
        }
        let frames = stream.frames.into_iter().map(|frame| Frame { tick: from + frame.tick, ..frame });
        self.frames.extend(frames.filter(|frame| frame.tick >= known));
        self.checks
            .extend(stream.check.map(|(tick, hash)| (from + tick, hash)).filter(|&(tick, _)| tick > known));
        for (&seat, &taken) in self.seats.iter().zip(&stream.taken) {
            self.outbox.acknowledge(seat, taken, &self.frames);
        }
        (self.sealed, self.sealed_at, self.clock_mode) = (through, now, stream.clock_mode);
        Ok(())
    }

    /// Fails with the tick at which this game was found to differ from the host's.
    pub fn advance(
        &mut self,
        now: Duration,
        settings: &TableSettings,
        round_trip: Duration,
        people: &mut impl InputSource,
    ) -> Result<(), Ticks> {
        let passed = now.saturating_sub(std::mem::replace(&mut self.advanced_at, now)).as_secs_f64();
        if !self.has_footing {
            return Ok(());
        }
        let (rate, sealed) = (Ticks::SECOND.0 as f64 * settings.speed, self.sealed.0 as f64);
        let host_rate = rate * if self.is_fast_forwarding() { TableSettings::FAST_FORWARD } else { 1.0 };
        self.confirmed = (self.confirmed + passed * host_rate).clamp(sealed - SMOOTHING * host_rate, sealed);
        if let Err(dispute) = self.confirm(Ticks(self.confirmed as i64), people) {
            self.lose_footing();
            return Err(self.dispute.insert(dispute).tick());
        }

        let silence = now.saturating_sub(self.sealed_at).as_secs_f64();
        let before = Ticks(self.predicted as i64);
        if self.is_ticking() && silence < BLIND_FOR {
            let goal = sealed + (silence + round_trip.as_secs_f64() + MARGIN) * rate;
            let steady = self.predicted + passed * rate;
            // Small errors are eased out by running a little fast or slow, and never backwards.
            let ease = 0.1 * passed * rate;
            self.predicted = if goal - steady > if self.may_jump() { 0.0 } else { 0.25 * rate } {
                goal
            } else {
                steady + (goal - steady).clamp(-2.0 * ease, ease)
            };
        }
        let confirmed = self.sim.view().tick();
        self.predicted = self.predicted.clamp(confirmed.0 as f64, (confirmed + LONGEST_FORESIGHT).0 as f64);
        let after = Ticks(self.predicted as i64);
        // After a long frame, the ticks that nobody saw get no inputs.
        self.predict(before.max(after - settings.check_period() / 4).clamp(confirmed, after), after, people);
        Ok(())
    }

    /// Fast-forward outruns the predicted clock. It catches up at once, while no own movement would show it.
    fn may_jump(&self) -> bool {
        let view = self.sim.view();
        let is_walking = self.seats.iter().any(|&seat| view.turn(seat).stage == Stage::Walking);
        self.is_fast_forwarding() || view.phase() == Phase::Development && !is_walking
    }

    fn confirm(&mut self, until: Ticks, people: &mut impl InputSource) -> Result<(), Dispute> {
        loop {
            let next_frame = self.frames.front().map_or(Ticks::NEVER, |frame| frame.tick);
            if let Some((tick, hash)) =
                self.checks.pop_front_if(|&mut (tick, _)| tick <= next_frame && tick <= until)
            {
                idle_until(&mut self.sim, tick, people).map_err(|error| Dispute::Frame(tick, error))?;
                let snapshot = self.sim.snapshot();
                if Hash::of(&snapshot) != hash {
                    return Err(Dispute::Hash(Box::new(snapshot)));
                }
            } else if let Some(frame) = self.frames.pop_front_if(|frame| frame.tick < until) {
                follow(&mut self.sim, &frame, people).map_err(|error| Dispute::Frame(frame.tick, error))?;
            } else {
                let until = until.max(self.sim.view().tick());
                return idle_until(&mut self.sim, until, people)
                    .map_err(|error| Dispute::Frame(until, error));
            }
        }
    }

    /// Replays the unanswered inputs over the confirmed state, then takes new ones for the ticks `from..to`.
    fn predict(&mut self, from: Ticks, to: Ticks, people: &mut impl InputSource) {
        let view = self.sim.view();
        let mut foresight = Foresight::new(view, &self.seats);
        for (tick, seat, stamped) in self.outbox.unplayed(view.tick()) {
            foresight.run_until(view, tick.min(from));
            foresight.apply(view, seat, stamped.input);
        }
        let is_live = self.is_ticking() && view.phase() != Phase::Ended;
        for tick in (from.0..to.0).map(Ticks).take_while(|_| is_live) {
            foresight.run_until(view, tick);
            for (seat, input) in people.inputs(view.foreseen(&foresight)) {
                // Only walking gains from being played on its exact tick; the rest should be played at once.
                let is_placed = matches!(
                    input,
                    Input::Walk(_) | Input::Visit(_) | Input::Use(_) | Input::Install(_) | Input::Tunnel(_)
                );
                // Frames that came after the press mustn't push an offer past its deadline.
                let seen = match input {
                    Input::Offer { .. } => self.asked_at.max(view.calendar().phase_began).min(view.tick()),
                    _ => view.tick(),
                };
                let stamped = StampedInput { input, seen, due: if is_placed { tick } else { Ticks::ZERO } };
                if self.seats.contains(&seat) && self.outbox.push(seat, stamped, tick) {
                    foresight.apply(view, seat, input);
                }
            }
            self.asked_at = view.tick();
        }
        foresight.run_until(view, to);
        self.foresight = foresight;
    }

    /// Once, when both the last frame and the game's file are here.
    pub fn verdict(&mut self) -> Option<Result<GameFile, VerificationError>> {
        let has_played_all = self.has_footing && self.sim.view().tick() == self.sealed;
        let record = self.record.take_if(|_| has_played_all)?;
        Some(verify(&record, self.commitment, &self.setup, self.sim.view()))
    }
}
