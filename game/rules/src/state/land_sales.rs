//! The plots that are up for auction, and the prices that earlier ones fetched.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use crate::grid::PlotId;
use crate::ruleset::Rules;
use crate::seat::Seat;
use crate::units::Money;

/// A plot that is being auctioned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lot {
    pub plot: PlotId,
    /// The seller is `None` when the colony sells the plot.
    pub seller: Option<Seat>,
    pub opening: Money,
}

#[derive(Component, Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct LandSales {
    /// The plots that players have listed for sale, in the order of listing.
    pub listed: Vec<(Seat, PlotId)>,
    /// The number of plots that the colony has yet to offer this round. It is `None` until the colony's series opens.
    pub colony_left: Option<i32>,
    pub lot: Option<Lot>,
    pub leader: Option<Seat>,
    /// The price of each auction so far in this series. An unsold plot adds a price that follows from its opening.
    pub results: Vec<Money>,
    /// The mean price of the most recent series in which a plot was auctioned.
    pub last_mean: Option<Money>,
}

impl LandSales {
    pub fn is_listed(&self, plot: PlotId) -> bool {
        self.listed.iter().any(|&(_, listed)| listed == plot)
    }

    pub(crate) fn next_opening(&self, rules: &Rules) -> Money {
        let guide = self.results.last().copied().or(self.last_mean);
        guide
            .map_or(rules.land.first_opening, |guide| guide - rules.land.opening_discount)
            .max(rules.land.least_opening)
    }

    pub(crate) fn record_mean_price(&mut self) {
        let count = self.results.len() as i32;
        if count > 0 {
            self.last_mean = Some(self.results.drain(..).sum::<Money>() / count);
        }
    }
}
