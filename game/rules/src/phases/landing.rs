//! The ship lands: the mountains appear, the estates are handed out, and the opening scores set the first ranks.

use bevy_ecs::prelude::*;

use super::report::{rank, score};
use super::script::{Flow, Moment, Script, go_on};
use crate::entities::{Herd, Plots};
use crate::planet::PerPlot;
use crate::{Oracle, PlotId, Rules, Seat, Ticks, planet};

pub fn orbit() -> Script {
    Script::default()
        .on(Moment::Foresee, |mut flow: ResMut<Flow>| flow.due_in(Ticks::ONE))
        .on(Moment::Tick, go_on)
}

pub fn script() -> Script {
    Script::screen().on(Moment::Enter, (raise_mountains, settle_estates, score, rank))
}

fn raise_mountains(rules: Res<Rules>, mut oracle: ResMut<Oracle>, mut plots: Plots) {
    let peaks = if rules.planet.is_chosen() {
        PerPlot::from_fn(|plot| if plot.is_river() { 0 } else { oracle.peaks(plot) })
    } else {
        planet::mountains(&rules.planet, |question, weights| oracle.weighted(question, weights))
    };
    for plot in PlotId::all() {
        plots[plot].peaks = peaks[plot];
    }
}

fn settle_estates(rules: Res<Rules>, mut oracle: ResMut<Oracle>, mut plots: Plots, mut herd: Herd) {
    let land = plots.land(&herd);
    for seat in Seat::ALL {
        for nth in 0..rules.start.plots[seat] {
            let Some(plot) = oracle.estate(seat, nth, &plots.free()) else { continue };
            plots[plot].owner = Some(seat);
            if nth < rules.start.mules[seat] {
                herd.put_to_work(plot, planet::best_use(&rules, &land, plot).0);
            }
        }
    }
}
