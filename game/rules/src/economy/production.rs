//! What a plot makes.

use serde::{Deserialize, Serialize};

use super::{Estate, Land, Site, extract, regrow};
use crate::{Good, PerGood, PerSeat, PlotId, Rules, Seat};

/// The parts of a plot's output that don't depend on luck.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Yield {
    pub base: i32,
    /// For the owner's number of mules of this good.
    pub learning: i32,
    pub neighbour: i32,
}

impl Yield {
    pub fn output(self, rules: &Rules, luck: i32) -> i32 {
        (self.base + self.learning + self.neighbour + luck).clamp(0, rules.production.most)
    }
}

/// None where the good can't be made. A hidden grade counts as 0.
pub fn base_yield(rules: &Rules, land: &Land, plot: PlotId, good: Good) -> Option<i32> {
    let (site, table) = (&land[plot], &rules.production);
    if plot.is_town() || site.is_lake || (plot.is_river() && good.is_mineral()) {
        return None;
    }
    let terrain = match site.peaks {
        _ if plot.is_river() => table.river,
        0 => table.plain,
        _ => table.mountain,
    };
    let beneath = match good {
        Good::Smithore => i32::from(site.peaks) * table.smithore_a_peak,
        Good::Crystite => site.grade.unwrap_or(0).into(),
        Good::Food | Good::Energy => 0,
    };
    Some(terrain[good] + beneath)
}

/// What a player's mule of this good would yield on a plot, whatever stands there now.
pub fn expected_yield(rules: &Rules, land: &Land, plot: PlotId, seat: Seat, good: Good) -> Option<Yield> {
    let elsewhere =
        land.owned_by(seat).filter(|&other| other != plot && land[other].mule == Some(good)).count();
    yield_among(rules, land, plot, seat, good, elsewhere as i32 + 1)
}

/// What it would make at the next production, with no luck: [`expected_yield`], as far as the ground and the
/// weather allow.
pub fn forecast(rules: &Rules, land: &Land, plot: PlotId, seat: Seat, good: Good) -> Option<i32> {
    let wanted = expected_yield(rules, land, plot, seat, good)?.output(rules, 0);
    // Only a living planet can withhold output, and only it needs the land to be copied.
    let made =
        if rules.living.enabled { output_by_round(rules, land, plot, seat, good).next()? } else { wanted };
    Some(output_after_storm(rules, &land[plot], good, made))
}

/// What it would make round after round, with regrowth but no luck, migration or storm. A mule that makes this
/// good there already keeps its rig, its setting and its work.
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
        let made = extract(rules, &mut land, plot, wanted);
        regrow(rules, &mut land, plot);
        made
    })
}

/// A plot's output after the weather there.
pub fn output_after_storm(rules: &Rules, site: &Site, good: Good, output: i32) -> i32 {
    if site.is_stormy {
        (output + rules.colony.rain_in_row[good]).clamp(0, rules.production.most)
    } else {
        output
    }
}

/// What each player's mules make with no luck, event or lack of Energy.
pub fn expected_output(rules: &Rules, land: &Land) -> PerSeat<PerGood<i32>> {
    let mules = land.mules(rules.seats);
    let mut output = PerSeat::filled(rules.seats, PerGood::default());
    let mut worked = if rules.living.enabled { Some(*land) } else { None };
    for (plot, seat, good) in land.working() {
        let expected = yield_among(rules, land, plot, seat, good, mules[seat][good]);
        let most = expected.map_or(0, |expected| expected.output(rules, 0));
        let made = worked.as_mut().map_or(most, |worked| extract(rules, worked, plot, most));
        output[seat][good] += output_after_storm(rules, &land[plot], good, made);
    }
    output
}

pub fn idle_mules(estate: &Estate, energy: i32) -> i32 {
    (estate.powered_mules() - energy).max(0)
}

fn yield_among(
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
