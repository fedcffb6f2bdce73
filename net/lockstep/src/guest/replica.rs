//! A guest's copy of the game, which runs on two clocks.
//!
//! The confirmed clock plays the host's frames a little after they arrive, to smooth out jitter. The predicted clock
//! runs a round trip ahead, so that an input reaches the host in time for the tick on which its player saw it.

use std::collections::{BTreeSet, VecDeque};
use std::time::Duration;

use faracre_record::codec::Malformed;
use faracre_record::{Frame, GameFile, Hash, InputSource, apply_frame, idle_until};
use faracre_rules::planet::{Heading, MAX_GRADE};
use faracre_rules::{Input, Phase, PlotId, Prediction, Rules, Seat, Setup, Sim, Stage, Ticks, View};

use super::desync::Desync;
use super::input_outbox::InputOutbox;
use super::verification::{VerificationError, verify_game_file, verify_private_grades};
use crate::protocol::{
    ClockMode, Commitment, FrameBatch, GameSync, HeartbeatRate, StampedInput, TableSettings,
};

/// The confirmed clock may trail the newest frame by this much more than the time between two heartbeats.
const JITTER_MARGIN_SECONDS: f64 = 0.02;
/// The predicted clock runs this much further ahead, which leaves time to repeat a lost heartbeat.
const RESEND_MARGIN_SECONDS: f64 = 0.05;
/// Prediction stops when the host has been silent for this long.
const MAX_PREDICTED_SILENCE_SECONDS: f64 = 1.0;
const MAX_PREDICTED_TICKS: Ticks = Ticks(1200);
/// Frames are played within a moment of arriving, so only a broken host could exceed this.
const MAX_UNPLAYED_FRAMES: usize = 1 << 16;

pub struct GameReplica {
    pub sim: Sim,
    pub setup: Setup,
    pub commitment: Commitment,
    /// The guest plays these seats.
    pub seats: Vec<Seat>,
    pub outbox: InputOutbox,
    /// A lost connection or a desync clears this, and the next sync sets it.
    pub is_in_sync: bool,
    /// The guest has every frame before this tick.
    pub received_until: Ticks,
    /// The finished game's file waits here until the guest has played the last frame.
    pub unverified_file: Option<Vec<u8>>,
    unplayed_frames: VecDeque<Frame>,
    hash_checks: VecDeque<(Ticks, Hash)>,
    desync: Option<Desync>,
    prediction: Prediction,
    clock_mode: ClockMode,
    heartbeat_rate: HeartbeatRate,
    last_batch_at: Duration,
    advanced_at: Duration,
    pressed_at: Duration,
    /// Every private grade that the host has given is checked against the secret at the end.
    told_grades: BTreeSet<(PlotId, u8)>,
    /// The screen showed this confirmed tick when inputs were last polled, so the next press may be a reply to it.
    polled_at_tick: Ticks,
    /// Both clocks count ticks, with fractions.
    confirmed_clock: f64,
    predicted_clock: f64,
}

impl GameReplica {
    /// The caller must then call [`Self::resync`], which loads the state.
    pub fn new(sync: &GameSync, now: Duration) -> Result<Self, Malformed> {
        let rules = Rules::from_toml(&sync.rules).map_err(|_| Malformed)?;
        sync.setup.check(&rules).map_err(|_| Malformed)?;
        validate_synced_state(sync, &rules)?;
        let sim = Sim::new(rules, &sync.setup);
        Ok(Self {
            outbox: InputOutbox::new(sim.view().rules().seats),
            prediction: Prediction::new(sim.view(), &[]),
            sim,
            setup: sync.setup.clone(),
            commitment: sync.commitment,
            seats: Vec::new(),
            is_in_sync: false,
            received_until: Ticks::ZERO,
            unverified_file: None,
            unplayed_frames: VecDeque::new(),
            hash_checks: VecDeque::new(),
            desync: None,
            clock_mode: ClockMode::Stopped,
            heartbeat_rate: HeartbeatRate::Full,
            last_batch_at: now,
            advanced_at: now,
            pressed_at: Duration::ZERO,
            told_grades: BTreeSet::new(),
            polled_at_tick: Ticks::ZERO,
            confirmed_clock: 0.0,
            predicted_clock: 0.0,
        })
    }

    pub fn view(&self) -> View<'_> {
        self.sim.view().with_prediction(&self.prediction).with_assays_of(&self.seats)
    }

    /// Returns true if the host has yet to take a press that is so recent that a repeat could still arrive in time.
    pub fn has_fresh_input(&self, now: Duration) -> bool {
        self.outbox.has_unacknowledged_inputs()
            && now.saturating_sub(self.pressed_at).as_secs_f64() < RESEND_MARGIN_SECONDS
    }

    pub fn learn_private_grades(&mut self, grades: Vec<(PlotId, u8)>) -> Result<(), Malformed> {
        let grid = self.sim.view().grid();
        for (plot, grade) in grades {
            if !grid.contains(plot) || grade > MAX_GRADE {
                return Err(Malformed);
            }
            self.sim.learn_private_grade(plot, grade);
            self.told_grades.insert((plot, grade));
        }
        Ok(())
    }

    pub fn is_ticking(&self) -> bool {
        self.clock_mode != ClockMode::Stopped
    }

    pub fn is_fast_forwarding(&self) -> bool {
        self.clock_mode == ClockMode::FastForward
    }

    /// Checks both the predicted and the confirmed state, because the host's state lies between the two.
    pub fn holds_direction(&self) -> bool {
        let holds = |view: View, seat| {
            view.turn(seat).stage == Stage::Walking && view.turn(seat).heading != Heading::STILL
        };
        self.seats.iter().any(|&seat| holds(self.view(), seat) || holds(self.sim.view(), seat))
    }

    /// Replaces the state with the host's. If that repairs a desync, it returns the desync's report.
    pub fn resync(&mut self, sync: &GameSync, now: Duration) -> Result<Option<String>, Malformed> {
        validate_synced_state(sync, self.sim.view().rules())?;
        self.sim.restore(&sync.snapshot);
        let (tick, seat_count) = (self.sim.calendar().tick, self.sim.view().rules().seats);
        let seats: Vec<_> = seat_count.iter().filter(|seat| sync.seats.contains(seat)).collect();
        if seats != self.seats {
            (self.seats, self.outbox) = (seats, InputOutbox::new(seat_count));
        }
        self.seats.iter().for_each(|&seat| self.outbox.resync(seat, sync.inputs_taken[seat], tick));
        self.unplayed_frames.clear();
        self.hash_checks.clear();
        self.prediction = Prediction::new(self.sim.view(), &self.seats);
        (self.is_in_sync, self.clock_mode) = (true, ClockMode::Stopped);
        (self.received_until, self.last_batch_at) = (tick, now);
        (self.confirmed_clock, self.predicted_clock) = (tick.0 as f64, tick.0 as f64);
        Ok(self.desync.take().map(|desync| desync.describe_differences(sync.state_at_desync.as_ref())))
    }

    pub fn receive_frames(&mut self, batch: FrameBatch, now: Duration) -> Result<(), Malformed> {
        let is_a_tick = |tick: Ticks| (Ticks::ZERO..=Frame::LAST_TICK).contains(&tick);
        let is_in_batch = |tick: Ticks| (Ticks::ZERO..batch.length).contains(&tick);
        let is_valid = is_a_tick(batch.from)
            && is_a_tick(batch.length)
            && batch.frames.iter().all(|frame| is_in_batch(frame.tick))
            && batch.check.is_none_or(|(tick, _)| is_in_batch(tick) || tick == batch.length)
            && batch.frames.is_sorted_by(|earlier, later| earlier.tick < later.tick)
            && self.unplayed_frames.len() + self.hash_checks.len() < MAX_UNPLAYED_FRAMES;
        if !is_valid {
            return Err(Malformed);
        }
        let (from, until, known) = (batch.from, batch.from + batch.length, self.received_until);
        if from > known || until < known {
            return Ok(());
        }
        let frames = batch.frames.into_iter().map(|frame| Frame { tick: from + frame.tick, ..frame });
        self.unplayed_frames.extend(frames.filter(|frame| frame.tick >= known));
        let check = batch.check.map(|(tick, hash)| (from + tick, hash));
        self.hash_checks.extend(check.filter(|&(tick, _)| tick > known));
        for (&seat, &inputs_taken) in self.seats.iter().zip(&batch.inputs_taken) {
            self.outbox.acknowledge(seat, inputs_taken, &self.unplayed_frames);
        }
        (self.received_until, self.last_batch_at, self.clock_mode) = (until, now, batch.clock_mode);
        self.heartbeat_rate = batch.rate;
        Ok(())
    }

    /// Runs both clocks up to `now`. On a desync, the error is the tick at which the state differed from the host's.
    pub fn advance(
        &mut self,
        now: Duration,
        settings: &TableSettings,
        round_trip: Duration,
        people: &mut impl InputSource,
    ) -> Result<(), Ticks> {
        let elapsed = now.saturating_sub(std::mem::replace(&mut self.advanced_at, now)).as_secs_f64();
        if !self.is_in_sync {
            return Ok(());
        }
        let (rate, newest) = (Ticks::SECOND.0 as f64 * settings.speed, self.received_until.0 as f64);
        let host_rate =
            rate * if self.is_fast_forwarding() { TableSettings::FAST_FORWARD_SPEED } else { 1.0 };
        self.confirmed_clock = (self.confirmed_clock + elapsed * host_rate).clamp(
            newest - (self.heartbeat_rate.interval().as_secs_f64() + JITTER_MARGIN_SECONDS) * host_rate,
            newest,
        );
        if let Err(desync) = self.play_frames_until(Ticks(self.confirmed_clock as i64), people) {
            self.is_in_sync = false;
            return Err(self.desync.insert(desync).tick());
        }

        let silence = now.saturating_sub(self.last_batch_at).as_secs_f64();
        let before = Ticks(self.predicted_clock as i64);
        if self.is_ticking() && silence < MAX_PREDICTED_SILENCE_SECONDS {
            let goal = newest + (silence + round_trip.as_secs_f64() + RESEND_MARGIN_SECONDS) * rate;
            let steady = self.predicted_clock + elapsed * rate;
            // The clock corrects a small error by running a little fast or slow, and never runs backwards.
            let correction = 0.1 * elapsed * rate;
            let max_smooth_error = if self.may_prediction_jump_ahead() { 0.0 } else { 0.25 * rate };
            self.predicted_clock = if goal - steady > max_smooth_error {
                goal
            } else {
                steady + (goal - steady).clamp(-2.0 * correction, correction)
            };
        }
        let confirmed = self.sim.calendar().tick;
        self.predicted_clock =
            self.predicted_clock.clamp(confirmed.0 as f64, (confirmed + MAX_PREDICTED_TICKS).0 as f64);
        let after = Ticks(self.predicted_clock as i64);
        // If the screen has stalled, only the last quarter second of ticks is polled for inputs.
        let first_polled = before.max(after - settings.hash_check_period() / 4).clamp(confirmed, after);
        self.predict_own_movement(first_polled, after, people);
        Ok(())
    }

    /// Fast-forward leaves the predicted clock behind. It may catch up in one jump while the guest isn't walking.
    fn may_prediction_jump_ahead(&self) -> bool {
        let view = self.sim.view();
        let is_walking = self.seats.iter().any(|&seat| view.turn(seat).stage == Stage::Walking);
        self.is_fast_forwarding() || view.phase() == Phase::Development && !is_walking
    }

    fn play_frames_until(&mut self, until: Ticks, people: &mut impl InputSource) -> Result<(), Desync> {
        let unplayable_at = |tick| move |error| Desync::UnplayableFrame(tick, error);
        loop {
            let next_frame = self.unplayed_frames.front().map_or(Ticks::NEVER, |frame| frame.tick);
            if let Some((tick, hash)) =
                self.hash_checks.pop_front_if(|&mut (tick, _)| tick <= next_frame.min(until))
            {
                idle_until(&mut self.sim, tick, people).map_err(unplayable_at(tick))?;
                let snapshot = self.sim.snapshot();
                if Hash::of_snapshot(&snapshot) != hash {
                    return Err(Desync::HashMismatch(Box::new(snapshot)));
                }
            } else if let Some(frame) = self.unplayed_frames.pop_front_if(|frame| frame.tick < until) {
                apply_frame(&mut self.sim, &frame, people).map_err(unplayable_at(frame.tick))?;
            } else {
                let until = until.max(self.sim.calendar().tick);
                return idle_until(&mut self.sim, until, people).map_err(unplayable_at(until));
            }
        }
    }

    /// Replays the guest's unplayed inputs over the confirmed state, then polls for new ones on the ticks `from..to`.
    fn predict_own_movement(&mut self, from: Ticks, to: Ticks, people: &mut impl InputSource) {
        let view = self.sim.view().with_assays_of(&self.seats);
        let mut prediction = Prediction::new(view, &self.seats);
        for (tick, seat, stamped) in self.outbox.unplayed_inputs(view.tick()) {
            prediction.run_until(view, tick.min(from));
            prediction.apply(view, seat, stamped.input);
        }
        let is_live = self.is_ticking() && view.phase() != Phase::Ended;
        for tick in (from.0..to.0).map(Ticks).take_while(|_| is_live) {
            prediction.run_until(view, tick);
            for (seat, input) in people.inputs(view.with_prediction(&prediction)) {
                // Inputs that depend on where the settler stands need their exact tick. Others are played on arrival.
                let needs_exact_tick = matches!(
                    input,
                    Input::Walk(_)
                        | Input::Visit(_)
                        | Input::Use(_)
                        | Input::UseIfInMiddle(_)
                        | Input::Tunnel(_)
                );
                // Frames that arrived after the press must not push an offer past its deadline.
                let seen = match input {
                    Input::Offer { .. } => {
                        self.polled_at_tick.max(view.calendar().phase_began).min(view.tick())
                    }
                    _ => view.tick(),
                };
                let stamped =
                    StampedInput { input, seen, due: if needs_exact_tick { tick } else { Ticks::ZERO } };
                if self.seats.contains(&seat) && self.outbox.push(seat, stamped, tick) {
                    self.pressed_at = self.advanced_at;
                    prediction.apply(view, seat, input);
                }
            }
            self.polled_at_tick = view.tick();
        }
        prediction.run_until(view, to);
        self.prediction = prediction;
    }

    /// Returns a result only once, when the game's file has arrived and the last frame has been played.
    pub fn verify_game_file_if_ready(&mut self) -> Option<Result<GameFile, VerificationError>> {
        let has_played_all = self.is_in_sync && self.sim.calendar().tick == self.received_until;
        let file = self.unverified_file.take_if(|_| has_played_all)?;
        let file = verify_game_file(&file, self.commitment, &self.setup, self.sim.view());
        Some(file.and_then(|file| verify_private_grades(&file, &self.told_grades).map(|()| file)))
    }
}

fn validate_synced_state(sync: &GameSync, rules: &Rules) -> Result<(), Malformed> {
    let is_valid = sync.inputs_taken.seat_count() == rules.seats && sync.snapshot.check(rules).is_ok();
    if is_valid { Ok(()) } else { Err(Malformed) }
}
