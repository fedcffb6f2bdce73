//! The mules produce.

use bevy_ecs::prelude::*;

use super::script::{Moment, Script};
use super::{Calendar, migration};
use crate::economy::{expected_yield, extract, idle_mules, output_after_storm, regrow, restore};
use crate::entities::{Herd, Players, Plots};
use crate::{Features, Good, Harvest, MiningRig, MuleLocation, Oracle, PlotId, Purpose, Rules};

pub fn script() -> Script {
    Script::screen()
        .on(Moment::Enter, (show_mined_grades, produce, idle_unpowered, deplete, weather, migration::migrate))
}

fn show_mined_grades(
    rules: Res<Rules>,
    calendar: Res<Calendar>,
    herd: Herd,
    mut plots: Plots,
    mut oracle: ResMut<Oracle>,
) {
    let land = plots.land(&herd);
    for (plot, seat, _) in land.working().filter(|&(.., good)| good == Good::Crystite) {
        let is_reached = |&next: &PlotId| {
            land[plot].rig == Some(MiningRig::Long) && land[next].owner == Some(seat) && !next.is_river()
        };
        for mined in std::iter::once(plot).chain(land.neighbours(plot).filter(is_reached)) {
            plots.survey(mined, None, calendar.tick, &mut oracle, &rules);
        }
    }
}

fn produce(rules: Res<Rules>, plots: Plots, mut herd: Herd, mut oracle: ResMut<Oracle>) {
    let land = plots.land(&herd);
    for (plot, seat, good) in land.working() {
        let expected = expected_yield(&rules, &land, plot, seat, good).unwrap_or_default();
        let luck = oracle.spread(Purpose::OutputSpread.of(plot), &rules, rules.production.spread);
        let output = expected.output(&rules, luck);
        if let Some(mule) = herd.get_mut(MuleLocation::Working(plot)) {
            mule.harvest =
                Some(Harvest { expected, luck, before_event: output, output, ..Harvest::default() });
        }
    }
}

fn idle_unpowered(plots: Plots, players: Players, mut herd: Herd, mut oracle: ResMut<Oracle>) {
    let land = plots.land(&herd);
    for seat in players.seats() {
        let needs_energy = |&plot: &_| land[plot].mule.is_some_and(|good| good != Good::Energy);
        let mut powered: Vec<_> = land.owned_by(seat).filter(needs_energy).collect();
        for missing in 0..idle_mules(&land.estate(seat), players[seat].stock.energy) {
            let index = oracle.below(Purpose::IdleMule.of(seat).nth(missing), powered.len() as i32);
            if let Some(harvest) = herd.harvest_mut(powered.remove(index as usize)) {
                *harvest = Harvest { was_idle: true, before_event: 0, output: 0, ..*harvest };
            }
        }
    }
}

/// On a living planet the classic output is only the most that a plot can give. Then the Food grows back.
fn deplete(rules: Res<Rules>, mut plots: Plots, mut herd: Herd) {
    if !rules.living.enabled {
        return;
    }
    let mut land = plots.land(&herd);
    for plot in rules.grid().plots() {
        let Some(mule) = herd.get_mut(MuleLocation::Working(plot)) else { continue };
        let Some(harvest) = mule.harvest.as_mut().filter(|harvest| !harvest.was_idle) else { continue };
        let output = extract(&rules, &mut land, plot, harvest.output);
        *harvest = Harvest { shortfall: harvest.output - output, before_event: output, output, ..*harvest };
        mule.work = land[plot].work;
    }
    rules.grid().plots().for_each(|plot| regrow(&rules, &mut land, plot));
    plots.keep_reserves(&land);
}

fn weather(rules: Res<Rules>, features: Res<Features>, mut plots: Plots, mut herd: Herd) {
    if features.storms.is_empty() {
        return;
    }
    let mut land = plots.land(&herd);
    for plot in rules.grid().plots().filter(|&plot| plots[plot].is_stormy) {
        if let (Some(good), Some(harvest)) = (land[plot].mule, herd.harvest_mut(plot)) {
            let output = output_after_storm(&rules, &land[plot], good, harvest.output);
            *harvest = Harvest { storm: output - harvest.output, before_event: output, output, ..*harvest };
        }
        restore(&rules, &mut land, plot, Good::Food, rules.living.rain_food);
    }
    plots.keep_reserves(&land);
}
