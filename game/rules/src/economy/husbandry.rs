//! The formulas for working a living planet: what a mule can take, what grows back, and what upgrades cost.

use super::land::{Land, Site};
use super::reserves::{PlotReserve, has_room_for_food, work_per_unit};
use crate::event::{Refusal, require_or_refuse};
use crate::good::Good;
use crate::grid::PlotId;
use crate::ruleset::Rules;
use crate::seat::Seat;
use crate::state::{MiningRig, Mule};
use crate::units::Money;

/// Works a plot's mule for one round, and returns how many of the `wanted` units it could take from the ground.
pub fn extract_from_reserves(rules: &Rules, land: &mut Land, plot: PlotId, wanted: i32) -> i32 {
    let Site { mule, rig, work: carried, .. } = land[plot];
    let Some((good, own)) =
        mule.and_then(|good| Some((good, PlotReserve::in_plot(rules, land, plot, good)?)))
    else {
        return wanted;
    };
    let work_per_round = own.layers.pow(2) * if rig.is_some() { rules.living.rig_work } else { 1 };
    let mut work = work_per_round + i32::from(carried);
    land[plot].work = 0;
    for taken in 0..wanted {
        let Some((source, stock)) = easiest_reserve_to_work(rules, land, plot, good) else { return taken };
        let cost = work_per_unit(rules, stock.current_layer());
        if cost > work_per_round {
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

/// Finds the plot where the mule's next unit takes the least work. The mule's own plot wins a tie.
fn easiest_reserve_to_work(
    rules: &Rules,
    land: &Land,
    plot: PlotId,
    good: Good,
) -> Option<(PlotId, PlotReserve)> {
    let site = &land[plot];
    let can_spare = |stock: &PlotReserve| {
        stock.units_left()
            > match good {
                Good::Food if site.is_light => {
                    (stock.units_when_full() * rules.living.light_leaves / 100).max(1)
                }
                Good::Food => 1,
                _ => 0,
            }
    };
    let source = |plot| Some((plot, PlotReserve::in_plot(rules, land, plot, good).filter(can_spare)?));
    if site.rig != Some(MiningRig::Long) {
        return source(plot);
    }
    let adjacent = land.neighbours(plot).filter(|&next| land[next].owner == site.owner);
    std::iter::once(plot).chain(adjacent).filter_map(source).min_by_key(|(_, stock)| stock.current_layer())
}

/// Grows a plot's Food for one round. Growth is fastest when half of the Food is left.
pub fn regrow(rules: &Rules, land: &mut Land, plot: PlotId) {
    let Some(food) = PlotReserve::in_plot(rules, land, plot, Good::Food) else { return };
    let reserves = &mut land[plot].reserves;
    let growth = i32::from(reserves.growth) + food.units_left() * food.missing * rules.living.regrowth;
    let growth_per_unit = food.units_when_full() * 100;
    reserves.growth = (growth % growth_per_unit) as u16;
    reserves.set_missing(Good::Food, food.missing - growth / growth_per_unit);
}

pub fn may_reseed(rules: &Rules, land: &Land, plot: PlotId, seat: Seat, cash: Money) -> Result<(), Refusal> {
    require_or_refuse(rules.living.enabled, Refusal::Closed)?;
    require_or_refuse(land[plot].owner == Some(seat), Refusal::NotOwnPlot)?;
    require_or_refuse(has_room_for_food(rules, land, plot), Refusal::SoilFull)?;
    require_or_refuse(cash >= rules.living.reseed, Refusal::TooDear)
}

pub fn reseed(land: &mut Land, plot: PlotId) {
    land[plot].reserves.set_missing(Good::Food, 0);
}

/// Returns the next rig that a mining mule can be fitted with, and its price.
pub fn next_rig_and_price(rules: &Rules, mule: &Mule) -> Option<(MiningRig, Money)> {
    let table = &rules.living;
    match mule.rig {
        _ if !table.enabled || !mule.outfit.is_some_and(Good::is_mineral) => None,
        None => Some((MiningRig::Deep, table.deep_rig)),
        Some(MiningRig::Deep) => Some((MiningRig::Long, table.long_rig)),
        Some(MiningRig::Long) => None,
    }
}
