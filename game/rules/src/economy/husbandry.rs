//! The formulas for working a living planet: what a mule can take, what grows back, and what upgrades cost.

use arrayvec::ArrayVec;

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
    let Site { mule, rig, is_light, work: carried, .. } = land[plot];
    let Some((good, own)) =
        mule.and_then(|good| Some((good, PlotReserve::in_plot(rules, land, plot, good)?)))
    else {
        return wanted;
    };
    let work_per_round = own.layers.pow(2) * if rig.is_some() { rules.living.rig_work } else { 1 };
    let mut work = work_per_round + i32::from(carried);
    let mut sources = ArrayVec::<(PlotId, PlotReserve), 5>::from_iter([(plot, own)]);
    if rig == Some(MiningRig::Long) {
        let adjacent = land.neighbours(plot).filter(|&next| land[next].owner == land[plot].owner);
        sources
            .extend(adjacent.filter_map(|next| Some((next, PlotReserve::in_plot(rules, land, next, good)?))));
    }
    let spared = |stock: &PlotReserve| match good {
        Good::Food if is_light => (stock.units_when_full() * rules.living.light_leaves / 100).max(1),
        Good::Food => 1,
        _ => 0,
    };
    land[plot].work = 0;
    for taken in 0..wanted {
        // The next unit comes from where it takes the least work, and the mule's own plot wins a tie.
        let open = sources.iter_mut().filter(|(_, stock)| stock.units_left() > spared(stock));
        let easiest = open.map(|source| (source.1.current_layer(), source)).min_by_key(|&(layer, _)| layer);
        let Some((layer, (source, stock))) = easiest else { return taken };
        let cost = work_per_unit(rules, layer);
        if cost > work_per_round {
            return taken;
        }
        if cost > work {
            land[plot].work = work as u16;
            return taken;
        }
        work -= cost;
        stock.missing += 1;
        land[*source].reserves.set_missing(good, stock.missing);
    }
    wanted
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
