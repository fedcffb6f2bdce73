//! The phase that starts a round. Its screen shows the map, and takes early claims for the land grant.

use super::{drift, gifts, land_grant};
use crate::entities::Colony;
use crate::phases::step::Step;
use crate::phases::systems::{PhaseSystems, finish_when_all_have_pressed};
use crate::state::ColonyHistory;
use crate::state::Store;

pub fn systems() -> PhaseSystems {
    PhaseSystems::default()
        .on_enter(start_next_round)
        .on_enter(restock_corral)
        .on_enter(drift::move_storms_and_tunnels)
        .on_enter(land_grant::open_grant)
        .on_enter(land_grant::skip_if_no_land)
        .on_input(land_grant::apply_claims)
        .on_matching_input(gifts::is_gift, gifts::apply_gifts)
        .on_input(finish_when_all_have_pressed)
}

fn start_next_round(Step { calendar, oracle, .. }: Step, mut history: Colony<ColonyHistory>) {
    calendar.round += 1;
    calendar.round_began = calendar.tick;
    oracle.round = calendar.round;
    history.happening = None;
}

fn restock_corral(Step { rules, .. }: Step, mut store: Colony<Store>) {
    if rules.store.restock_mules > 0 {
        store.stock.smithore = 0;
        store.mules = rules.store.restock_mules;
    }
}
