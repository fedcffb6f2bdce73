//! The formulas for how many units a plot makes.

use super::base_yield::base_yield;
use super::husbandry::{extract_from_reserves, regrow};
use super::land::{Estate, Land, Site};
use crate::good::{Good, PerGood};
use crate::grid::PlotId;
use crate::per_seat::PerSeat;
use crate::ruleset::Rules;
use crate::seat::Seat;
use crate::state::Yield;

/// Returns what a player's mule of this good would yield on a plot, whatever stands there now.
pub fn expected_yield(rules: &Rules, land: &Land, plot: PlotId, seat: Seat, good: Good) -> Option<Yield> {
    let elsewhere =
        land.owned_by(seat).filter(|&other| other != plot && land[other].mule == Some(good)).count();
    yield_with_mule_count(rules, land, plot, seat, good, elsewhere as i32 + 1)
}

/// Returns how many units a player's mule of this good would make on a plot at the next production, without luck.
/// Unlike [`expected_yield`], this allows for depleted ground and for storms.
pub fn forecast_output(rules: &Rules, land: &Land, plot: PlotId, seat: Seat, good: Good) -> Option<i32> {
    let wanted = expected_yield(rules, land, plot, seat, good)?.output(rules, 0);
    // Only a living planet can withhold output, and only it needs the land to be copied.
    let made =
        if rules.living.enabled { output_by_round(rules, land, plot, seat, good).next()? } else { wanted };
    Some(output_after_storm(rules, &land[plot], good, made))
}

/// Yields the units that a player's mule would make on a plot in each coming round, with regrowth but without luck,
/// migration or storms. A mule that already makes this good there keeps its rig, its setting and its unspent work.
pub fn output_by_round<'a>(
    rules: &'a Rules,
    land: &Land,
    plot: PlotId,
    seat: Seat,
    good: Good,
) -> impl Iterator<Item = i32> + use<'a> {
    let wanted = expected_yield(rules, land, plot, seat, good).map_or(0, |most| most.output(rules, 0));
    let mut land = *land;
    let site = &mut land[plot];
    site.owner = Some(seat);
    if site.mule != Some(good) {
        *site = Site { mule: Some(good), rig: None, is_light: false, work: 0, ..*site };
    }
    std::iter::repeat_with(move || {
        let made = extract_from_reserves(rules, &mut land, plot, wanted);
        regrow(rules, &mut land, plot);
        made
    })
}

pub fn output_after_storm(rules: &Rules, site: &Site, good: Good, output: i32) -> i32 {
    if site.is_stormy {
        (output + rules.colony.rain_in_row[good]).clamp(0, rules.production.most)
    } else {
        output
    }
}

/// Returns what each player's mules would make if there were no luck, colony event or lack of Energy.
pub fn expected_output(rules: &Rules, land: &Land) -> PerSeat<PerGood<i32>> {
    let mules = land.mules(rules.seats);
    let mut output = PerSeat::filled(rules.seats, PerGood::default());
    let mut worked = if rules.living.enabled { Some(*land) } else { None };
    for (plot, seat, good) in land.working_mules() {
        let expected = yield_with_mule_count(rules, land, plot, seat, good, mules[seat][good]);
        let most = expected.map_or(0, |expected| expected.output(rules, 0));
        let made = worked.as_mut().map_or(most, |worked| extract_from_reserves(rules, worked, plot, most));
        output[seat][good] += output_after_storm(rules, &land[plot], good, made);
    }
    output
}

pub fn idle_mules(estate: &Estate, energy: i32) -> i32 {
    (estate.powered_mules() - energy).max(0)
}

fn yield_with_mule_count(
    rules: &Rules,
    land: &Land,
    plot: PlotId,
    seat: Seat,
    good: Good,
    mules: i32,
) -> Option<Yield> {
    Some(Yield {
        base: base_yield(rules, land, plot, good)?,
        learning: mules / rules.production.mules_a_bonus,
        neighbour: land.neighbours_making(plot, seat, good).min(1) * rules.production.neighbour_bonus,
    })
}
