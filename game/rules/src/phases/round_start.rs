//! The phase that starts a round. Its screen shows the map, and takes early claims for the land grant.

use bevy_ecs::prelude::*;

use super::schedules::{Hook, PhaseSchedules, finish_when_all_ready, record_ready_presses};
use super::{drift, land_grant};
use crate::entities::StoreMut;
use crate::oracle::Oracle;
use crate::ruleset::Rules;
use crate::state::{Calendar, ColonyHistory};

pub fn schedules() -> PhaseSchedules {
    PhaseSchedules::default()
        .on(
            Hook::Enter,
            (
                start_next_round,
                restock_corral,
                drift::move_storms_and_tunnels,
                land_grant::open_grant,
                land_grant::skip_if_no_land,
            ),
        )
        .on_inputs((land_grant::apply_claims, record_ready_presses, finish_when_all_ready))
}

fn start_next_round(
    mut calendar: ResMut<Calendar>,
    mut oracle: ResMut<Oracle>,
    mut history: ResMut<ColonyHistory>,
) {
    calendar.round += 1;
    calendar.round_began = calendar.tick;
    oracle.round = calendar.round;
    history.happening = None;
}

fn restock_corral(rules: Res<Rules>, mut store: StoreMut) {
    if rules.store.restock_mules > 0 {
        store.stock.smithore = 0;
        store.mules = rules.store.restock_mules;
    }
}
