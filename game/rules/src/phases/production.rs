//! The production phase, in which the mules make their goods.

use super::{breeding, migration, talents};
use crate::economy::{
    expected_yield, extract_from_reserves, idle_mules, output_after_storm, regrow, restore_layers,
};
use crate::entities::Colony;
use crate::entities::{Mules, Players, Plots};
use crate::good::Good;
use crate::grid::PlotId;
use crate::luck::Purpose;
use crate::phases::step::Step;
use crate::phases::systems::PhaseSystems;
use crate::state::{Features, Harvest, MiningRig, MuleLocation};

pub fn systems() -> PhaseSystems {
    PhaseSystems::display_only()
        .on_enter(reveal_mined_grades)
        .on_enter(roll_mule_outputs)
        .on_enter(idle_unpowered_mules)
        .on_enter(deplete_and_regrow)
        .on_enter(talents::announce_production_talents)
        .on_enter(apply_storms)
        .on_enter(migration::migrate)
        .on_enter(breeding::breed_or_starve)
}

fn reveal_mined_grades(Step { rules, calendar, oracle, .. }: Step, mules: Mules, mut plots: Plots) {
    let land = plots.land(rules, &mules);
    for (plot, seat, _) in land.working_mules().filter(|&(.., good)| good == Good::Crystite) {
        let is_reached = |&next: &PlotId| {
            land[plot].rig == Some(MiningRig::Long) && land[next].owner == Some(seat) && !next.is_river()
        };
        for mined in std::iter::once(plot).chain(land.neighbours(plot).filter(is_reached)) {
            plots.reveal_grade(mined, None, calendar.tick, oracle, rules);
        }
    }
}

fn roll_mule_outputs(Step { rules, oracle, .. }: Step, plots: Plots, mut mules: Mules) {
    let land = plots.land(rules, &mules);
    for (plot, seat, good) in land.working_mules() {
        let expected = expected_yield(rules, &land, plot, seat, good).unwrap_or_default();
        let luck =
            oracle.draw_spread(Purpose::OutputSpread.for_subject(plot), rules, rules.production.spread);
        let output = expected.output(rules, luck);
        if let Some(mule) = mules.get_mut(MuleLocation::Working(plot)) {
            mule.harvest =
                Some(Harvest { expected, luck, before_event: output, output, ..Harvest::default() });
        }
    }
}

fn idle_unpowered_mules(Step { rules, oracle, .. }: Step, plots: Plots, players: Players, mut mules: Mules) {
    let estates = plots.estates(rules, &mules);
    for seat in rules.seats() {
        let idle = idle_mules(&estates[seat], players[seat].stock.energy);
        if idle == 0 {
            continue;
        }
        let land = plots.land(rules, &mules);
        let needs_energy = |&plot: &_| land[plot].mule.is_some_and(|good| good != Good::Energy);
        let mut powered: Vec<_> = land.owned_by(seat).filter(needs_energy).collect();
        for missing in 0..idle {
            let index = oracle.below(Purpose::IdleMule.for_subject(seat).nth(missing), powered.len() as i32);
            if let Some(harvest) = mules.harvest_mut(powered.remove(index as usize)) {
                *harvest = Harvest { was_idle: true, before_event: 0, output: 0, ..*harvest };
            }
        }
    }
}

/// On a living planet, this limits each mule's output to what the ground can give, and then regrows the Food.
fn deplete_and_regrow(Step { rules, .. }: Step, mut plots: Plots, mut mules: Mules) {
    if !rules.living.enabled {
        return;
    }
    let mut land = plots.land(rules, &mules);
    for plot in rules.grid().plots() {
        let Some(mule) = mules.get_mut(MuleLocation::Working(plot)) else { continue };
        let Some(harvest) = mule.harvest.as_mut().filter(|harvest| !harvest.was_idle) else { continue };
        let output = extract_from_reserves(rules, &mut land, plot, harvest.output);
        *harvest = Harvest { shortfall: harvest.output - output, before_event: output, output, ..*harvest };
        mule.work = land[plot].work;
    }
    rules.grid().plots().for_each(|plot| regrow(rules, &mut land, plot));
    plots.copy_reserves_from(&land);
}

fn apply_storms(Step { rules, .. }: Step, features: Colony<Features>, mut plots: Plots, mut mules: Mules) {
    if features.storms.is_empty() {
        return;
    }
    let mut land = plots.land(rules, &mules);
    for plot in rules.grid().plots().filter(|&plot| plots[plot].is_stormy) {
        if let (Some(good), Some(harvest)) = (land[plot].mule, mules.harvest_mut(plot)) {
            let output = output_after_storm(rules, &land[plot], good, harvest.output);
            *harvest = Harvest { storm: output - harvest.output, before_event: output, output, ..*harvest };
        }
        restore_layers(rules, &mut land, plot, Good::Food, rules.living.rain_food);
    }
    plots.copy_reserves_from(&land);
}
