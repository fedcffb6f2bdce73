//! The landing phase, which reveals the planet, hands out the starting estates and sets the first ranks.

use bevy_ecs::prelude::*;

use super::drift::mark_stormy_plots;
use super::report::{rank, score};
use super::schedules::{Hook, PhaseSchedules, StepControl, finish_at_once};
use crate::draw::Purpose;
use crate::drawn::Landmarks;
use crate::entities::{Mules, Plots};
use crate::grid::{PerPlot, PlotId};
use crate::oracle::Oracle;
use crate::planet;
use crate::ruleset::Rules;
use crate::state::{ColonyHistory, Features, Tunnel, Verdict};
use crate::units::Ticks;

pub fn orbit_schedules() -> PhaseSchedules {
    PhaseSchedules::default()
        .on(Hook::Foresee, |mut step: ResMut<StepControl>| step.due_in(Ticks::ONE))
        .on(Hook::Tick, finish_at_once)
}

pub fn schedules() -> PhaseSchedules {
    PhaseSchedules::screen().on(
        Hook::Enter,
        (raise_mountains, place_landmarks, release_wildlife, settle_estates, announce_verdict, score, rank),
    )
}

fn raise_mountains(rules: Res<Rules>, mut oracle: ResMut<Oracle>, mut plots: Plots) {
    let peaks = if rules.planet.has_preselected_peaks() {
        PerPlot::new(rules.grid(), |plot| if plot.is_river() { 0 } else { oracle.peaks(plot) })
    } else {
        planet::mountains(&rules, |question, weights| oracle.weighted(question, weights))
    };
    for plot in rules.grid().plots() {
        plots[plot].peaks = peaks[plot];
    }
}

fn place_landmarks(
    rules: Res<Rules>,
    mut oracle: ResMut<Oracle>,
    mut plots: Plots,
    mut features: ResMut<Features>,
) {
    let (planet, dry): (_, Vec<_>) = (&rules.planet, rules.grid().plots_off_river().collect());
    let [lakes, mouths, storms] = Landmarks::wanted(planet);
    for lake in oracle.landmarks(Purpose::Lake, lakes, &dry, |found| &found.lakes) {
        plots[lake].is_lake = true;
    }
    let mouths = oracle.landmarks(Purpose::Tunnel, mouths, &dry, |found| &found.mouths);
    // One-way tunnels are counted from the start of the list and drifting ones from its end, so that asking for one
    // of each gives two different tunnels.
    let first_to_drift = (mouths.len() / 2).saturating_sub(planet.drifting_tunnels.into());
    let tunnel = |(nth, &[from, to]): (usize, &[PlotId; 2])| Tunnel {
        from,
        to,
        is_one_way: nth < planet.one_way_tunnels.into(),
        drifts: nth >= first_to_drift,
    };
    features.tunnels = mouths.as_chunks().0.iter().enumerate().map(tunnel).collect();
    features.storms = oracle.landmarks(Purpose::Storm, storms, &dry, |found| &found.storms);
    mark_stormy_plots(&rules, &features, &mut plots);
}

fn release_wildlife(
    rules: Res<Rules>,
    mut oracle: ResMut<Oracle>,
    plots: Plots,
    mut features: ResMut<Features>,
) {
    let table = &rules.living;
    if table.enabled {
        let plains: Vec<_> = rules
            .grid()
            .plots_off_river()
            .filter(|&plot| plots[plot].peaks == 0 && !plots[plot].is_lake)
            .collect();
        features.herds =
            (0..table.herds).filter_map(|nth| oracle.pick(Purpose::Herd.of(nth), &plains)).collect();
        let anywhere: Vec<_> = rules.grid().plots().collect();
        features.fliers =
            (0..table.fliers).filter_map(|nth| oracle.pick(Purpose::Flier.of(nth), &anywhere)).collect();
    }
}

fn announce_verdict(rules: Res<Rules>, mut oracle: ResMut<Oracle>, mut history: ResMut<ColonyHistory>) {
    let verdict = || if oracle.planet_failed() { Verdict::Failed(None) } else { Verdict::Passed };
    history.verdict = (rules.planet.fair && !rules.planet.is_fixed_by_seed()).then(verdict);
}

fn settle_estates(rules: Res<Rules>, mut oracle: ResMut<Oracle>, mut plots: Plots, mut mules: Mules) {
    let land = plots.land(&mules);
    for seat in rules.seats() {
        for nth in 0..rules.start.plots[seat] {
            let Some(plot) = oracle.estate(seat, nth, &plots.free()) else { continue };
            plots[plot].owner = Some(seat);
            if nth < rules.start.mules[seat] {
                mules.put_to_work(plot, planet::best_use(&rules, &land, plot).0);
            }
        }
    }
}
