//! One entry of the list of personal events in a rule file.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct PersonalEvent {
    pub needs: Needs,
    /// The cash is in multiples of the era's money, and is negative for a fine.
    pub cash: i32,
    /// If this is set, the cash is paid once for each mule or plot that `needs` counts.
    pub each: bool,
    pub food: i32,
    pub energy: i32,
    pub smithore: i32,
    pub halves_food: bool,
    /// A value of 1 gives the player a random free plot, and -1 takes away their highest-numbered one.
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
