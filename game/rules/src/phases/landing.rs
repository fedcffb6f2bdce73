//! The ship lands: the mountains appear, the estates are handed out, and the opening scores set the first ranks.

use bevy_ecs::prelude::*;

use super::ColonyHistory;
use super::drift::cast_storms;
use super::report::{rank, score};
use super::script::{Flow, Moment, Script, go_on};
use crate::entities::{Herd, Plots};
use crate::planet::{Landmarks, PerPlot};
use crate::{Features, Oracle, PlotId, Purpose, Rules, Ticks, Tunnel, Verdict, planet};

pub fn orbit() -> Script {
    Script::default()
        .on(Moment::Foresee, |mut flow: ResMut<Flow>| flow.due_in(Ticks::ONE))
        .on(Moment::Tick, go_on)
}

pub fn script() -> Script {
    Script::screen().on(
        Moment::Enter,
        (raise_mountains, place_landmarks, release_wildlife, settle_estates, tell_verdict, score, rank),
    )
}

fn raise_mountains(rules: Res<Rules>, mut oracle: ResMut<Oracle>, mut plots: Plots) {
    let peaks = if rules.planet.is_chosen() {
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
    // Counted from opposite ends, so that one of each kind makes two different tunnels.
    let first_to_drift = (mouths.len() / 2).saturating_sub(planet.drifting_tunnels.into());
    let tunnel = |(nth, &[from, to]): (usize, &[PlotId; 2])| Tunnel {
        from,
        to,
        is_one_way: nth < planet.one_way_tunnels.into(),
        drifts: nth >= first_to_drift,
    };
    features.tunnels = mouths.as_chunks().0.iter().enumerate().map(tunnel).collect();
    features.storms = oracle.landmarks(Purpose::Storm, storms, &dry, |found| &found.storms);
    cast_storms(&rules, &features, &mut plots);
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

fn tell_verdict(rules: Res<Rules>, mut oracle: ResMut<Oracle>, mut history: ResMut<ColonyHistory>) {
    let verdict = || if oracle.planet_failed() { Verdict::Failed(None) } else { Verdict::Passed };
    history.verdict = (rules.planet.fair && !rules.planet.is_settled()).then(verdict);
}

fn settle_estates(rules: Res<Rules>, mut oracle: ResMut<Oracle>, mut plots: Plots, mut herd: Herd) {
    let land = plots.land(&herd);
    for seat in rules.seats() {
        for nth in 0..rules.start.plots[seat] {
            let Some(plot) = oracle.estate(seat, nth, &plots.free()) else { continue };
            plots[plot].owner = Some(seat);
            if nth < rules.start.mules[seat] {
                herd.put_to_work(plot, planet::best_use(&rules, &land, plot).0);
            }
        }
    }
}
