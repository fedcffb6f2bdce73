//! The ship lands: the mountains appear, and the opening scores set the first ranks.

use bevy_ecs::prelude::*;

use super::report::{rank, score};
use super::script::{Flow, Moment, Script, go_on};
use crate::entities::Plots;
use crate::{Oracle, PlotId, Rules, Ticks, planet};

pub fn orbit() -> Script {
    Script::default()
        .on(Moment::Foresee, |mut flow: ResMut<Flow>| flow.due_in(Ticks::ONE))
        .on(Moment::Tick, go_on)
}

pub fn script() -> Script {
    Script::screen().on(Moment::Enter, (raise_mountains, score, rank))
}

fn raise_mountains(rules: Res<Rules>, mut oracle: ResMut<Oracle>, mut plots: Plots) {
    let peaks = planet::mountains(&mut oracle, &rules);
    for plot in PlotId::all() {
        plots[plot].peaks = peaks[plot];
    }
}
