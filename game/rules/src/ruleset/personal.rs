//! One row of the table of personal events.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct PersonalEvent {
    pub needs: Needs,
    /// In multiples of the era's money; negative for a fine.
    pub cash: i32,
    /// The cash is paid once for each of what it needs.
    pub each: bool,
    pub food: i32,
    pub energy: i32,
    pub smithore: i32,
    pub halves_food: bool,
    /// 1 gives a random free plot, and -1 takes the highest-numbered one.
    pub plots: i32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Needs {
    #[default]
    Nothing,
    Mule,
    FoodMule,
    EnergyMule,
    MiningMule,
    Plot,
    FreePlot,
}

impl PersonalEvent {
    pub fn is_good(&self) -> bool {
        self.cash >= 0 && self.plots >= 0 && !self.halves_food
    }
}
