//! Turns the caller's clock into ticks.

use std::time::Duration;

use faracre_rules::{Phase, Ticks, View};

/// Tracks how much real time has passed, and pays it out as ticks at the table's speed.
#[derive(Clone, Copy, Debug)]
pub struct TickPacer {
    /// A speed of 1 is real time. Anything but a finite number above 0 stops the clock.
    pub speed: f64,
    /// The speed is multiplied by this while only bots are acting.
    pub fast_forward: f64,
    last: Option<Duration>,
    /// The seconds that have passed but have not yet been played. They are negative during a count-in.
    owed: f64,
    /// Holds the tick of the last land auction that was counted in.
    counted_in_at: Ticks,
}

impl TickPacer {
    /// The clock waits this many seconds when a land auction opens, so that nobody starts bidding late.
    pub const COUNT_IN_SECONDS: f64 = 1.8;
    /// After a longer stall the game goes on from where it was, instead of racing to catch up unseen.
    const MAX_STALL: Duration = Duration::from_secs(1);

    pub fn new(speed: f64) -> Self {
        Self { speed, fast_forward: 1.0, last: None, owed: 0.0, counted_in_at: Ticks::ZERO }
    }

    pub fn advance_to(&mut self, now: Duration) {
        let passed = now.saturating_sub(self.last.replace(now).unwrap_or(now));
        self.owed += passed.min(Self::MAX_STALL).as_secs_f64();
    }

    /// Lets time pass without owing any ticks for it.
    pub fn skip_to(&mut self, now: Duration) {
        self.last = Some(now);
    }

    /// Begins a count-in if a land auction has just opened. Call it after each step.
    pub fn count_in_if_bidding_opens(&mut self, view: View, only_bots: bool) {
        let is_opening = view.phase() == Phase::Bidding && view.tick() == view.calendar().phase_began;
        if is_opening
            && std::mem::replace(&mut self.counted_in_at, view.tick()) != view.tick()
            && !only_bots
            && self.speed > 0.0
        {
            self.owed = -Self::COUNT_IN_SECONDS / self.speed;
        }
    }

    pub fn is_counting_in(&self) -> bool {
        self.owed < 0.0
    }

    /// Returns the length of one tick in seconds.
    pub fn tick_length(&self, only_bots: bool) -> f64 {
        1.0 / (Ticks::SECOND.0 as f64 * self.speed * if only_bots { self.fast_forward } else { 1.0 })
    }

    pub fn next_tick_in(&self, only_bots: bool) -> Duration {
        let length = self.tick_length(only_bots);
        Duration::try_from_secs_f64(length - self.owed.rem_euclid(length)).unwrap_or_default()
    }

    pub fn owes(&self, time: Duration) -> bool {
        self.owed >= time.as_secs_f64()
    }

    pub fn fast_ticks_owed(&self) -> Ticks {
        Ticks((self.owed / self.tick_length(true)) as i64)
    }

    pub fn take_fast_ticks(&mut self, ticks: Ticks) {
        self.owed = (self.owed - ticks.0 as f64 * self.tick_length(true)).max(0.0);
    }

    /// Deducts one tick's time if that much is owed, and returns whether it did.
    pub fn take_tick(&mut self, only_bots: bool) -> bool {
        let length = self.tick_length(only_bots);
        let is_due = length > 0.0 && self.owed >= length;
        if is_due {
            self.owed -= length;
        }
        is_due
    }
}
