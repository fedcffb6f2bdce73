//! The units of money and time. Each has its own type, so that a price can't be added to a time.

use std::iter::Sum;
use std::ops::{Add, AddAssign, Div, Mul, Neg, Sub, SubAssign};

use serde::{Deserialize, Serialize};

/// An amount in whole dollars.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Money(pub i64);

/// A time in ticks, of which there are 60 in a second.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Ticks(pub i64);

macro_rules! quantity {
    ($name:ident) => {
        impl $name {
            pub const ZERO: Self = Self(0);
        }
        impl Add for $name {
            type Output = Self;
            fn add(self, other: Self) -> Self {
                Self(self.0 + other.0)
            }
        }
        impl Sub for $name {
            type Output = Self;
            fn sub(self, other: Self) -> Self {
                Self(self.0 - other.0)
            }
        }
        impl Neg for $name {
            type Output = Self;
            fn neg(self) -> Self {
                Self(-self.0)
            }
        }
        impl AddAssign for $name {
            fn add_assign(&mut self, other: Self) {
                self.0 += other.0;
            }
        }
        impl SubAssign for $name {
            fn sub_assign(&mut self, other: Self) {
                self.0 -= other.0;
            }
        }
        impl Mul<i32> for $name {
            type Output = Self;
            fn mul(self, times: i32) -> Self {
                Self(self.0 * i64::from(times))
            }
        }
        impl Div<i32> for $name {
            type Output = Self;
            fn div(self, parts: i32) -> Self {
                Self(self.0 / i64::from(parts))
            }
        }
        /// Dividing two quantities gives the number of whole times that one fits in the other.
        impl Div for $name {
            type Output = i32;
            fn div(self, other: Self) -> i32 {
                (self.0 / other.0).clamp(i32::MIN.into(), i32::MAX.into()) as i32
            }
        }
        impl Sum for $name {
            fn sum<I: Iterator<Item = Self>>(parts: I) -> Self {
                parts.fold(Self::ZERO, Add::add)
            }
        }
    };
}
quantity!(Money);
quantity!(Ticks);

impl Money {
    pub fn rounded_down_to(self, step: Money) -> Money {
        // Most steps are $1, and dividing is slow.
        if step.0 == 1 { self } else { self - Money(self.0.rem_euclid(step.0)) }
    }
}

impl Ticks {
    pub const ONE: Self = Self(1);
    pub const SECOND: Self = Self(60);
    /// This is later than any game ends, but small enough that adding to it can't overflow.
    pub const NEVER: Self = Self(1 << 40);

    /// Runs a timer down, stopping at zero.
    pub(crate) fn count_down(&mut self, elapsed: Ticks) {
        *self = (*self - elapsed).max(Self::ZERO);
    }
}
