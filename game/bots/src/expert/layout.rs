//! Which mule stands on which of its plots.

use faracre_rules::economy::Land;
use faracre_rules::{Good, Money, Mule, PerGood, PlotId, Rig, Rules, Seat};

use super::plots::Plots;

/// What a mule has had from the outfitters.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Kit {
    pub good: Good,
    pub rig: Option<Rig>,
}

impl Kit {
    pub fn plain(good: Good) -> Self {
        Self { good, rig: None }
    }

    pub fn of(mule: &Mule) -> Option<Self> {
        mule.outfit.map(|good| Self { good, rig: mule.rig })
    }

    /// Whether a mule with this needs no outfitter to do the other's work.
    pub fn covers(self, other: Self) -> bool {
        self.good == other.good && self.visits() >= other.visits()
    }

    /// The price of each visit to the outfitter that turns a mule's present kit into this.
    pub fn prices(self, rules: &Rules, present: Option<Self>) -> impl Iterator<Item = Money> + use<> {
        let paid = present.filter(|present| present.good == self.good).map_or(0, Self::visits);
        let prices = [rules.store.outfits[self.good], rules.living.deep_rig, rules.living.long_rig];
        prices.into_iter().take(self.visits()).skip(paid)
    }

    fn visits(self) -> usize {
        match self.rig {
            None => 1,
            Some(Rig::Deep) => 2,
            Some(Rig::Long) => 3,
        }
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Layout {
    pub making: PerGood<Plots>,
    /// With a rig of either kind.
    pub rigged: Plots,
    pub long: Plots,
}

impl Layout {
    pub fn of(land: &Land, seat: Seat) -> Self {
        land.owned_by(seat).fold(Self::default(), |layout, plot| {
            layout.with(plot, land[plot].mule.map(|good| Kit { good, rig: land[plot].rig }))
        })
    }

    pub fn with(self, plot: PlotId, mule: Option<Kit>) -> Self {
        let (only, rig) = (Plots::only(plot), mule.and_then(|kit| kit.rig));
        let set = |plots, is_in| if is_in { plots | only } else { plots - only };
        Self {
            making: PerGood::from_fn(|good| set(self.making[good], mule.is_some_and(|kit| kit.good == good))),
            rigged: set(self.rigged, rig.is_some()),
            long: set(self.long, rig == Some(Rig::Long)),
        }
    }

    pub fn mule(&self, plot: PlotId) -> Option<Kit> {
        let good = Good::ALL.into_iter().find(|&good| self.making[good].has(plot))?;
        let rig = self.rigged.has(plot).then(|| if self.long.has(plot) { Rig::Long } else { Rig::Deep });
        Some(Kit { good, rig })
    }
}
