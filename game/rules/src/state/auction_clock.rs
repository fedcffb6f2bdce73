//! The auction clock, which speeds up when nobody moves, and allows a short grace after it runs out.

use serde::{Deserialize, Serialize};

use crate::ruleset::Rules;
use crate::units::Ticks;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct AuctionClock {
    pub units: i32,
    pub units_left: i32,
    pub unit: Ticks,
    pub into_unit: Ticks,
    /// The time since any player last moved.
    pub still_for: Ticks,
    pub grace_left: Ticks,
    /// The time that the clock has run in all.
    pub age: Ticks,
    pub can_hurry: bool,
}

impl AuctionClock {
    pub(crate) fn steady(rules: &Rules, round: i32, units: i32) -> Self {
        Self {
            units,
            units_left: units,
            unit: rules.auction_unit(round),
            grace_left: rules.time.grace,
            ..Self::default()
        }
    }

    pub(crate) fn hurrying(rules: &Rules, round: i32, units: i32) -> Self {
        Self { can_hurry: true, ..Self::steady(rules, round, units) }
    }

    /// Returns the time left if somebody keeps moving, not counting the grace.
    pub fn time_left(&self) -> Ticks {
        self.unit * self.units_left - self.into_unit
    }

    pub fn is_hurrying(&self, rules: &Rules) -> bool {
        self.can_hurry && self.still_for >= rules.time.still_after
    }

    pub(crate) fn note_movement(&mut self) {
        self.still_for = Ticks::ZERO;
    }

    pub(crate) fn advance(&mut self, rules: &Rules, elapsed: Ticks) {
        let mut left = elapsed;
        while self.units_left > 0 && left > Ticks::ZERO {
            let to_end = self.ticks_to_end_unit(rules);
            let passed = to_end.min(left);
            (self.into_unit, self.still_for, left) =
                (self.into_unit + passed, self.still_for + passed, left - passed);
            if passed == to_end {
                (self.units_left, self.into_unit) = (self.units_left - 1, Ticks::ZERO);
            }
        }
        self.grace_left.count_down(left);
        self.still_for += left;
        self.age += elapsed;
    }

    /// A unit ends at its full length, or at its hurried length once the floor has been still for long enough.
    fn ticks_to_end_unit(&self, rules: &Rules) -> Ticks {
        let hurries_in = rules.time.still_after - self.still_for + Ticks::ONE;
        let in_full = self.unit - self.into_unit;
        let hurried = if hurries_in < in_full {
            (self.shortest_unit(rules) - self.into_unit).max(hurries_in)
        } else {
            in_full
        };
        hurried.max(Ticks::ONE)
    }

    /// Returns the soonest that the clock and its grace could run out, which is zero once they have.
    pub(crate) fn min_ticks_left(&self, rules: &Rules) -> Ticks {
        match self.units_left {
            0 => self.grace_left,
            units => self.shortest_unit(rules) * (units - 1) + Ticks::ONE + self.grace_left,
        }
    }

    fn shortest_unit(&self, rules: &Rules) -> Ticks {
        if self.can_hurry { (self.unit / rules.time.still_divisor).max(Ticks::ONE) } else { self.unit }
    }
}
