//! The game's units, as types, so that a price can't be added to a time.

use std::iter::Sum;
use std::ops::{Add, AddAssign, Div, Index, IndexMut, Mul, Neg, Sub, SubAssign};

use serde::{Deserialize, Serialize};

/// Whole dollars.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Money(pub i64);

/// Sixtieths of a second.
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
        /// How many whole times `other` fits.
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
        self - Money(self.0.rem_euclid(step.0))
    }
}

impl Ticks {
    pub const ONE: Self = Self(1);
    pub const SECOND: Self = Self(60);
    /// Later than any game ends, with room to add to it.
    pub const NEVER: Self = Self(1 << 40);

    /// Runs a timer down, stopping at zero.
    pub(crate) fn count_down(&mut self, elapsed: Ticks) {
        *self = (*self - elapsed).max(Self::ZERO);
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Good {
    Food,
    Energy,
    Smithore,
    Crystite,
}

impl Good {
    pub const ALL: [Good; 4] = [Good::Food, Good::Energy, Good::Smithore, Good::Crystite];

    pub fn is_mineral(self) -> bool {
        matches!(self, Good::Smithore | Good::Crystite)
    }

    /// The name that files and assets use.
    pub fn key(self) -> &'static str {
        ["food", "energy", "smithore", "crystite"][self as usize]
    }
}

/// A value for each good.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PerGood<T> {
    pub food: T,
    pub energy: T,
    pub smithore: T,
    pub crystite: T,
}

impl<T> PerGood<T> {
    pub fn from_fn(value: impl FnMut(Good) -> T) -> Self {
        let [food, energy, smithore, crystite] = Good::ALL.map(value);
        Self { food, energy, smithore, crystite }
    }
}

impl PerGood<i32> {
    pub fn total(&self) -> i32 {
        self.food + self.energy + self.smithore + self.crystite
    }
}

impl<T> Index<Good> for PerGood<T> {
    type Output = T;
    fn index(&self, good: Good) -> &T {
        match good {
            Good::Food => &self.food,
            Good::Energy => &self.energy,
            Good::Smithore => &self.smithore,
            Good::Crystite => &self.crystite,
        }
    }
}

impl<T> IndexMut<Good> for PerGood<T> {
    fn index_mut(&mut self, good: Good) -> &mut T {
        match good {
            Good::Food => &mut self.food,
            Good::Energy => &mut self.energy,
            Good::Smithore => &mut self.smithore,
            Good::Crystite => &mut self.crystite,
        }
    }
}
