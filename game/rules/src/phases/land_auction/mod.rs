//! Land auctions. The plots that players listed are one series, and the colony's plots another.

pub(super) mod bidding;
pub(super) mod offer;

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{Money, PlotId, Rules, Seat};

/// A plot under the hammer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lot {
    pub plot: PlotId,
    /// None for the colony.
    pub seller: Option<Seat>,
    pub opening: Money,
}

#[derive(Resource, Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct LandSales {
    /// What players have listed, in order.
    pub listed: Vec<(Seat, PlotId)>,
    /// How many more the colony offers this round; none until its series opens.
    pub colony_left: Option<i32>,
    pub lot: Option<Lot>,
    pub leader: Option<Seat>,
    /// The results of the series in progress.
    pub results: Vec<Money>,
    /// The mean result of the latest series that held an auction.
    pub last_mean: Option<Money>,
}

impl LandSales {
    pub fn is_listed(&self, plot: PlotId) -> bool {
        self.listed.iter().any(|&(_, listed)| listed == plot)
    }

    fn next_opening(&self, rules: &Rules) -> Money {
        let guide = self.results.last().copied().or(self.last_mean);
        guide
            .map_or(rules.land.first_opening, |guide| guide - rules.land.opening_discount)
            .max(rules.land.least_opening)
    }

    fn close_series(&mut self) {
        let count = self.results.len() as i32;
        if count > 0 {
            self.last_mean = Some(self.results.drain(..).sum::<Money>() / count);
        }
    }
}
