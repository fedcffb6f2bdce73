//! Holds the whole-number arithmetic that the expert uses in place of floats.

use faracre_rules::Money;

/// Expected amounts of a good are counted in sixteenths of a unit, so this stands for one unit.
pub const SIXTEENTHS_PER_UNIT: i32 = 16;

pub fn percent_of(money: Money, share: i64) -> Money {
    Money(money.0 * share / 100)
}
