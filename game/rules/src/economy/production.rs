//! The formulas for how many units a plot makes.

use super::base_yield::base_yield;
use super::husbandry::{extract_from_reserves, regrow};
use super::land::{Estate, Land, Site};
use crate::good::{Good, PerGood};
use crate::grid::{PlotId, PlotSet};
use crate::per_seat::PerSeat;
use crate::ruleset::Rules;
use crate::seat::Seat;
use crate::state::Yield;

/// Returns what a player's mule of this good would yield on a plot, whatever stands there now.
pub fn expected_yield(rules: &Rules, land: &Land, plot: PlotId, seat: Seat, good: Good) -> Option<Yield> {
    let is_alike = |site: &Site| site.owner == Some(seat) && site.mule == Some(good);
    let elsewhere =
        land.sites().iter().filter(|site| is_alike(site)).count() - usize::from(is_alike(&land[plot]));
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
    let mut land = land.clone();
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

#[inline]
pub fn output_after_storm(rules: &Rules, site: &Site, good: Good, output: i32) -> i32 {
    if site.is_stormy {
        (output + rules.colony.rain_in_row[good]).clamp(0, rules.production.most)
    } else {
        output
    }
}

/// Returns what each player's mules would make if there were no luck, colony event or lack of Energy.
pub fn expected_output(rules: &Rules, land: &Land) -> PerSeat<PerGood<i32>> {
    let estates = land.estates(rules.seats);
    let mut output = PerSeat::filled(rules.seats, PerGood::default());
    let mules = land.working_mules().map(|(plot, seat, good)| (plot, seat, good, estates[seat].mules[good]));
    work_without_luck(rules, land, mules, |seat, good, made| output[seat][good] += made);
    output
}

/// Returns the part of [`expected_output`] that comes from some of one player's plots. `mules` counts all their mules.
pub fn expected_output_of(rules: &Rules, land: &Land, plots: PlotSet, mules: PerGood<i32>) -> PerGood<i32> {
    let mut output = PerGood::default();
    let working = |plot: PlotId| Some((plot, land[plot].owner?, land[plot].mule?, mules[land[plot].mule?]));
    work_without_luck(rules, land, plots.iter(land.grid()).filter_map(working), |_, good, made| {
        output[good] += made
    });
    output
}

/// Each mule comes with its owner, its good, and how many mules of that good its owner has.
fn work_without_luck(
    rules: &Rules,
    land: &Land,
    mules: impl Iterator<Item = (PlotId, Seat, Good, i32)>,
    mut deliver: impl FnMut(Seat, Good, i32),
) {
    let mut worked = None;
    for (plot, seat, good, alike) in mules {
        let expected = yield_with_mule_count(rules, land, plot, seat, good, alike);
        let most = expected.map_or(0, |expected| expected.output(rules, 0));
        let made = match rules.living.enabled && good != Good::Energy {
            true => extract_from_reserves(rules, worked.get_or_insert_with(|| land.clone()), plot, most),
            false => most,
        };
        deliver(seat, good, output_after_storm(rules, &land[plot], good, made));
    }
}

pub fn idle_mules(estate: &Estate, energy: i32) -> i32 {
    (estate.powered_mules() - energy).max(0)
}

#[inline]
fn yield_with_mule_count(
    rules: &Rules,
    land: &Land,
    plot: PlotId,
    seat: Seat,
    good: Good,
    mules: i32,
) -> Option<Yield> {
    let has_like_neighbour = land.neighbours_making(plot, seat, good) > 0;
    Some(Yield {
        base: base_yield(rules, land, plot, good)?
            + land.talents.output_bonus(seat, good, land[plot].peaks, has_like_neighbour),
        learning: mules / rules.production.mules_a_bonus,
        neighbour: i32::from(has_like_neighbour) * rules.production.neighbour_bonus,
    })
}
