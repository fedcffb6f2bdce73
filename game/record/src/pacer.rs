//! Turns the caller's clock into ticks.

use std::time::Duration;

use faracre_rules::Ticks;

/// How fast a table's clock runs.
#[derive(Clone, Copy, Debug)]
pub struct TickPacer {
    /// 1 is true time. Anything but a finite number above 0 stops the clock.
    pub speed: f64,
    /// A further factor while only bots are acting.
    pub fast_forward: f64,
    last: Option<Duration>,
    /// Seconds that have passed and not yet been played.
    owed: f64,
}

impl TickPacer {
    /// After a longer stall the game goes on from where it was, rather than playing out unseen.
    const LONGEST_STALL: Duration = Duration::from_secs(1);

    pub fn new(speed: f64, fast_forward: f64) -> Self {
        Self { speed, fast_forward, last: None, owed: 0.0 }
    }

    pub fn advance_to(&mut self, now: Duration) {
        let passed = now.saturating_sub(self.last.replace(now).unwrap_or(now));
        self.owed += passed.min(Self::LONGEST_STALL).as_secs_f64();
    }

    /// Lets time pass without owing any ticks for it.
    pub fn skip_to(&mut self, now: Duration) {
        self.last = Some(now);
    }

    /// In seconds.
    pub fn tick_length(&self, only_bots: bool) -> f64 {
        1.0 / (Ticks::SECOND.0 as f64 * self.speed * if only_bots { self.fast_forward } else { 1.0 })
    }

    pub fn next_tick_in(&self, only_bots: bool) -> Duration {
        let length = self.tick_length(only_bots);
        Duration::try_from_secs_f64(length - self.owed % length).unwrap_or_default()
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

    /// Takes one tick's time, if that much is owed.
    pub fn take_tick(&mut self, only_bots: bool) -> bool {
        let length = self.tick_length(only_bots);
        let is_due = length > 0.0 && self.owed >= length;
        if is_due {
            self.owed -= length;
        }
        is_due
    }
}
