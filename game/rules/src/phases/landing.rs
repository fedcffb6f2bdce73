//! The landing phase, which reveals the planet, hands out the starting estates and sets the first ranks.

use super::drift::mark_stormy_plots;
use super::gifts;
use super::report::{rank_players, score_players};
use crate::entities::Colony;
use crate::entities::{Mules, Plots};
use crate::grid::{PerPlot, PlotId};
use crate::hand_made::Landmarks;
use crate::luck::Purpose;
use crate::phases::step::Step;
use crate::phases::systems::PhaseSystems;
use crate::planet;
use crate::state::{ColonyHistory, Features, Mule, MuleLocation, Tunnel, Verdict};
use crate::units::Ticks;

pub fn orbit_systems() -> PhaseSystems {
    PhaseSystems::default().with_clock(|mut step: Step| {
        step.pass_time(Ticks::ONE);
        step.finish_phase_if(true);
    })
}

pub fn systems() -> PhaseSystems {
    PhaseSystems::display_only()
        .on_enter(raise_mountains)
        .on_enter(place_landmarks)
        .on_enter(release_wildlife)
        .on_enter(hand_out_starting_estates)
        .on_enter(announce_fairness_verdict)
        .on_enter(score_players)
        .on_enter(rank_players)
        .on_matching_input(gifts::is_gift, gifts::apply_gifts)
}

fn raise_mountains(Step { rules, oracle, .. }: Step, mut plots: Plots) {
    let peaks = if rules.planet.has_preselected_peaks() {
        PerPlot::new(rules.grid(), |plot| if plot.is_river() { 0 } else { oracle.peaks(plot) })
    } else {
        planet::mountains(rules, |question, weights| oracle.weighted(question, weights))
    };
    for plot in rules.grid().plots() {
        plots[plot].peaks = peaks[plot];
    }
}

fn place_landmarks(Step { rules, oracle, .. }: Step, mut plots: Plots, mut features: Colony<Features>) {
    let (planet, dry): (_, Vec<_>) = (&rules.planet, rules.grid().plots_off_river().collect());
    let [lakes, mouths, storms] = Landmarks::wanted_counts(planet);
    for lake in oracle.landmark_plots(Purpose::Lake, lakes, &dry, |found| &found.lakes) {
        plots[lake].is_lake = true;
    }
    let mouths = oracle.landmark_plots(Purpose::Tunnel, mouths, &dry, |found| &found.mouths);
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
    features.storms = oracle.landmark_plots(Purpose::Storm, storms, &dry, |found| &found.storms);
    mark_stormy_plots(rules, &features, &mut plots);
}

fn release_wildlife(Step { rules, oracle, .. }: Step, plots: Plots, mut features: Colony<Features>) {
    let table = &rules.living;
    if table.enabled {
        let plains: Vec<_> = rules
            .grid()
            .plots_off_river()
            .filter(|&plot| plots[plot].peaks == 0 && !plots[plot].is_lake)
            .collect();
        features.herds =
            (0..table.herds).filter_map(|nth| oracle.pick(Purpose::Herd.for_subject(nth), &plains)).collect();
        let anywhere: Vec<_> = rules.grid().plots().collect();
        features.fliers = (0..table.fliers)
            .filter_map(|nth| oracle.pick(Purpose::Flier.for_subject(nth), &anywhere))
            .collect();
    }
}

fn announce_fairness_verdict(Step { rules, oracle, .. }: Step, mut history: Colony<ColonyHistory>) {
    let verdict = || if oracle.planet_failed_fairness() { Verdict::Failed(None) } else { Verdict::Passed };
    history.verdict = (rules.planet.fair && !rules.planet.is_fixed_by_seed()).then(verdict);
}

fn hand_out_starting_estates(Step { rules, oracle, .. }: Step, mut plots: Plots, mut mules: Mules) {
    let land = plots.land(rules, &mules);
    for seat in rules.seats() {
        let mut made = Vec::new();
        for nth in 0..rules.starting_plot_count(seat) {
            let free: Vec<_> = plots.free(rules.grid()).collect();
            let Some(plot) = oracle.starting_plot(seat, nth, &free) else { continue };
            plots[plot].owner = Some(seat);
            if nth < rules.start.mules[seat] {
                let outfit = Some(planet::best_paying_good(rules, &land, plot, &made).0);
                made.extend(outfit.filter(|_| rules.estates.mixed_outfits));
                *mules.slot(MuleLocation::Working(plot)) = Some(Mule { outfit, ..Mule::default() });
            }
        }
    }
}
