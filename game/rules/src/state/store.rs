//! The colony's store and its corral.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use crate::good::PerGood;
use crate::ruleset::Rules;
use crate::units::Money;

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Store {
    pub stock: PerGood<i32>,
    /// Each good's base price, from which the store's buying and selling prices follow.
    pub prices: PerGood<Money>,
    pub mules: i32,
    pub mule_price: Money,
}

impl Store {
    pub(crate) fn new(rules: &Rules) -> Self {
        let start = &rules.store;
        Self { stock: start.stock, prices: start.prices, mules: start.mules, mule_price: start.mule_price }
    }
}
