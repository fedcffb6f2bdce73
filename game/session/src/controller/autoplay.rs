//! Lets a bot play a person's seat, for `--autoplay`.

use faracre_rules::{Input, Pilot, Seat, Ticks, View};

/// Plays the seat in its person's place, and leaves each screen up long enough to be watched.
pub struct AutoplayBot {
    pub pilot: Box<dyn Pilot>,
    pub wakes_at: Ticks,
}

impl AutoplayBot {
    const SCREEN_READING_TIME: Ticks = Ticks(150);

    pub fn next_input(&mut self, view: View, seat: Seat) -> Option<Input> {
        let is_reading = view.phase().is_display_only()
            && view.tick() < view.calendar().phase_began + Self::SCREEN_READING_TIME;
        if is_reading || view.has_unconfirmed_input(seat) || view.tick() < self.wakes_at {
            return None;
        }
        let decision = self.pilot.decide(view.seen_by(seat), seat);
        self.wakes_at = view.tick() + if decision.input.is_some() { Ticks::ONE } else { decision.wait };
        decision.input
    }
}
