//! A round opens. Its screen shows the map, and takes claims ahead of the land grant.

use bevy_ecs::prelude::*;

use super::script::{Flow, Moment, Script, go_on_when_ready, note_presses};
use super::{Calendar, ColonyHistory, drift, land_grant};
use crate::entities::{Plots, TheStore};
use crate::{Oracle, Rules};

pub fn script() -> Script {
    Script::default()
        .on(Moment::Enter, (turn_calendar, restock, drift::drift, land_grant::open, skip_if_no_land))
        .on_inputs((land_grant::take_claims, note_presses, go_on_when_ready))
}

fn turn_calendar(
    mut calendar: ResMut<Calendar>,
    mut oracle: ResMut<Oracle>,
    mut history: ResMut<ColonyHistory>,
) {
    calendar.round += 1;
    calendar.round_began = calendar.tick;
    oracle.round = calendar.round;
    history.happening = None;
}

fn restock(rules: Res<Rules>, mut store: TheStore) {
    if rules.store.restock_mules > 0 {
        store.stock.smithore = 0;
        store.mules = rules.store.restock_mules;
    }
}

pub(super) fn skip_if_no_land(plots: Plots, mut flow: ResMut<Flow>) {
    flow.finish_if(plots.free().is_empty());
}
