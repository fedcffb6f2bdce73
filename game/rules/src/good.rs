//! The four goods, and a struct with a value for each.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Good {
    Food,
    Energy,
    Smithore,
    Crystite,
}

/// The markets of a round open in this order.
pub const MARKET_ORDER: [Good; 4] = [Good::Smithore, Good::Crystite, Good::Food, Good::Energy];

impl Good {
    pub const ALL: [Good; 4] = [Good::Food, Good::Energy, Good::Smithore, Good::Crystite];

    pub fn is_mineral(self) -> bool {
        matches!(self, Good::Smithore | Good::Crystite)
    }

    /// Returns the name that files and assets use.
    pub fn key(self) -> &'static str {
        ["food", "energy", "smithore", "crystite"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PerGood<T> {
    pub food: T,
    pub energy: T,
    pub smithore: T,
    pub crystite: T,
}

impl<T> PerGood<T> {
    #[inline]
    pub fn from_fn(mut value: impl FnMut(Good) -> T) -> Self {
        Self {
            food: value(Good::Food),
            energy: value(Good::Energy),
            smithore: value(Good::Smithore),
            crystite: value(Good::Crystite),
        }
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
