//! Records which kind of mule stands on each of the expert's plots.

use faracre_rules::economy::Land;
use faracre_rules::{Good, MiningRig, Money, Mule, PerGood, PlotId, PlotSet, Rules, Seat};

/// Describes a mule's outfit and its mining rig.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct MuleEquipment {
    pub good: Good,
    pub rig: Option<MiningRig>,
}

impl MuleEquipment {
    pub fn without_rig(good: Good) -> Self {
        Self { good, rig: None }
    }

    pub fn from_mule(mule: &Mule) -> Option<Self> {
        mule.outfit.map(|good| Self { good, rig: mule.rig })
    }

    /// Returns whether a mule with this equipment can do `other`'s work without visiting an outfitter.
    pub fn can_do_work_of(self, other: Self) -> bool {
        self.good == other.good && self.outfitter_visits() >= other.outfitter_visits()
    }

    /// Returns the price of each outfitter visit that is needed to turn a mule's `present` equipment into this.
    pub fn upgrade_prices(self, rules: &Rules, present: Option<Self>) -> impl Iterator<Item = Money> + use<> {
        let paid = present.filter(|present| present.good == self.good).map_or(0, Self::outfitter_visits);
        let prices = [rules.store.outfits[self.good], rules.living.deep_rig, rules.living.long_rig];
        prices.into_iter().take(self.outfitter_visits()).skip(paid)
    }

    fn outfitter_visits(self) -> usize {
        match self.rig {
            None => 1,
            Some(MiningRig::Deep) => 2,
            Some(MiningRig::Long) => 3,
        }
    }
}

/// Says whether the bot is leading a mule, and what that mule carries.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LedMule {
    None,
    Bare,
    Outfitted(MuleEquipment),
}

impl LedMule {
    pub fn from_mule(mule: Option<&Mule>) -> Self {
        mule.map_or(Self::None, |mule| MuleEquipment::from_mule(mule).map_or(Self::Bare, Self::Outfitted))
    }

    pub fn equipment(self) -> Option<MuleEquipment> {
        if let Self::Outfitted(equipment) = self { Some(equipment) } else { None }
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct MuleLayout {
    pub making: PerGood<PlotSet>,
    /// The mules on these plots have a deep rig or a long one.
    pub rigged: PlotSet,
    /// The mules on these plots have a long rig.
    pub long_rigged: PlotSet,
}

impl MuleLayout {
    pub fn from_land(land: &Land, seat: Seat) -> Self {
        land.owned_by(seat).fold(Self::default(), |layout, plot| {
            layout.with_mule_on(plot, land[plot].mule.map(|good| MuleEquipment { good, rig: land[plot].rig }))
        })
    }

    pub fn with_mule_on(mut self, plot: PlotId, mule: Option<MuleEquipment>) -> Self {
        self.set_mule_on(plot, mule);
        self
    }

    #[inline]
    pub fn set_mule_on(&mut self, plot: PlotId, mule: Option<MuleEquipment>) {
        let (rig, single) = (mule.and_then(|equipment| equipment.rig), PlotSet::single(plot));
        // Whole sets are written, because reading a set back straight after writing one of its words stalls the processor.
        let put = |plots: PlotSet, is_in: bool| if is_in { plots | single } else { plots - single };
        self.making = PerGood::from_fn(|good| {
            put(self.making[good], mule.is_some_and(|equipment| equipment.good == good))
        });
        (self.rigged, self.long_rigged) =
            (put(self.rigged, rig.is_some()), put(self.long_rigged, rig == Some(MiningRig::Long)));
    }

    #[inline]
    pub fn equipment_on(&self, plot: PlotId) -> Option<MuleEquipment> {
        let good = Good::ALL.into_iter().find(|&good| self.making[good].contains(plot))?;
        let rig = self
            .rigged
            .contains(plot)
            .then(|| if self.long_rigged.contains(plot) { MiningRig::Long } else { MiningRig::Deep });
        Some(MuleEquipment { good, rig })
    }
}
