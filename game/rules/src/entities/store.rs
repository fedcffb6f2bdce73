//! The colony's store and its corral.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{Money, PerGood, Rules};

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Store {
    pub stock: PerGood<i32>,
    /// Each good's P, from which the store's two lines follow.
    pub prices: PerGood<Money>,
    pub mules: i32,
    pub mule_price: Money,
}

pub(crate) type TheStore<'w, 's> = Single<'w, 's, &'static mut Store>;

impl Store {
    pub(crate) fn new(rules: &Rules) -> Self {
        let start = &rules.store;
        Self { stock: start.stock, prices: start.prices, mules: start.mules, mule_price: start.mule_price }
    }
}
