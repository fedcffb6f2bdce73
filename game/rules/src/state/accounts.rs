//! The results of the economy's formulas that the state keeps, so that screens can explain them.

use serde::{Deserialize, Serialize};

use crate::ruleset::Rules;
use crate::units::Money;

/// The parts of a plot's output that don't depend on luck.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Yield {
    /// This includes what the owner's talent adds.
    pub base: i32,
    /// This bonus grows with the number of mules that the owner has on the same good.
    pub learning: i32,
    pub neighbour: i32,
}

impl Yield {
    pub fn output(self, rules: &Rules, luck: i32) -> i32 {
        (self.base + self.learning + self.neighbour + luck).clamp(0, rules.production.most)
    }
}

/// Shows how one player's stock of one good changed in a round through use, spoilage and output.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Status {
    pub before: i32,
    pub used: i32,
    pub spoiled: i32,
    pub made: i32,
    pub after: i32,
    /// The units that the player needs for the next round.
    pub need: i32,
}

/// The colony's supply of one good and its demand for it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Balance {
    pub supply: i32,
    pub demand: i32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub money: Money,
    pub land: Money,
    pub goods: Money,
}

impl Score {
    pub fn total(self) -> Money {
        self.money + self.land + self.goods
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shortages {
    pub food: bool,
    pub energy: bool,
    pub mules: bool,
}
