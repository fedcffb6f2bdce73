//! Working a living planet: what a mule can take, what grows back, and what a settler can do about it.

use super::reserves::Stock;
use super::{Land, Site, has_room, work_per_unit};
use crate::event::require;
use crate::{Good, MiningRig, Money, Mule, PlotId, Refusal, Rules, Seat};

/// The mule on a plot works for a round, and takes as many of the `wanted` units as it can.
pub fn extract(rules: &Rules, land: &mut Land, plot: PlotId, wanted: i32) -> i32 {
    let Site { mule, rig, work: carried, .. } = land[plot];
    let Some((good, own)) = mule.and_then(|good| Some((good, Stock::of(rules, land, plot, good)?))) else {
        return wanted;
    };
    let a_round = own.layers.pow(2) * if rig.is_some() { rules.living.rig_work } else { 1 };
    let mut work = a_round + i32::from(carried);
    land[plot].work = 0;
    for taken in 0..wanted {
        let Some((source, stock)) = shallowest(rules, land, plot, good) else { return taken };
        let cost = work_per_unit(rules, stock.layer());
        if cost > a_round {
            return taken;
        }
        if cost > work {
            land[plot].work = work as u16;
            return taken;
        }
        work -= cost;
        land[source].reserves.set_missing(good, stock.missing + 1);
    }
    wanted
}

/// Where the mule's cheapest unit lies; its own plot, of equals.
fn shallowest(rules: &Rules, land: &Land, plot: PlotId, good: Good) -> Option<(PlotId, Stock)> {
    let site = &land[plot];
    let can_spare = |stock: &Stock| {
        stock.left()
            > match good {
                Good::Food if site.is_light => (stock.full() * rules.living.light_leaves / 100).max(1),
                Good::Food => 1,
                _ => 0,
            }
    };
    let source = |plot| Some((plot, Stock::of(rules, land, plot, good).filter(can_spare)?));
    if site.rig != Some(MiningRig::Long) {
        return source(plot);
    }
    let adjacent = land.neighbours(plot).filter(|&next| land[next].owner == site.owner);
    std::iter::once(plot).chain(adjacent).filter_map(source).min_by_key(|(_, stock)| stock.layer())
}

/// A round's growth of Food, which is fastest when half is left.
pub fn regrow(rules: &Rules, land: &mut Land, plot: PlotId) {
    let Some(food) = Stock::of(rules, land, plot, Good::Food) else { return };
    let reserves = &mut land[plot].reserves;
    let growth = i32::from(reserves.growth) + food.left() * food.missing * rules.living.regrowth;
    let a_unit = food.full() * 100;
    reserves.growth = (growth % a_unit) as u16;
    reserves.set_missing(Good::Food, food.missing - growth / a_unit);
}

pub fn may_reseed(rules: &Rules, land: &Land, plot: PlotId, seat: Seat, cash: Money) -> Result<(), Refusal> {
    require(rules.living.enabled, Refusal::Closed)?;
    require(land[plot].owner == Some(seat), Refusal::NotOwnPlot)?;
    require(has_room(rules, land, plot), Refusal::SoilFull)?;
    require(cash >= rules.living.reseed, Refusal::TooDear)
}

pub fn reseed(land: &mut Land, plot: PlotId) {
    land[plot].reserves.set_missing(Good::Food, 0);
}

/// What a mule's own outfitter would sell it next, and for how much.
pub fn next_rig(rules: &Rules, mule: &Mule) -> Option<(MiningRig, Money)> {
    let table = &rules.living;
    match mule.rig {
        _ if !table.enabled || !mule.outfit.is_some_and(Good::is_mineral) => None,
        None => Some((MiningRig::Deep, table.deep_rig)),
        Some(MiningRig::Deep) => Some((MiningRig::Long, table.long_rig)),
        Some(MiningRig::Long) => None,
    }
}
