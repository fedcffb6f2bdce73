//! Values the position at the end of a playout.

use faracre_rules::economy::{food_need, idle_mules};
use faracre_rules::{End, Good, Money, PerSeat, Seat, View};

use crate::expert::arithmetic::percent_of;
use crate::expert::forecast::ColonyModel;
use crate::expert::profile::BotProfile;

/// Returns the bot's prospects, less each rival's in proportion to the rivalry.
pub fn value_of_position(view: View, profile: &BotProfile, rivalry: &PerSeat<i64>) -> Money {
    if view.history().outcome.is_some_and(|outcome| outcome.end != End::Ship) {
        return -view.rules().score.plot * 40;
    }
    let colony = ColonyModel::new(view, profile);
    let weight = |seat: Seat| if seat == profile.seat { 100 } else { -rivalry[seat] };
    view.seats().map(|seat| percent_of(prospects(&colony, seat), weight(seat))).sum()
}

/// Returns a player's score at a report, plus what their land will earn, less what their shortages will cost.
fn prospects(colony: &ColonyModel, seat: Seat) -> Money {
    let (rules, player, estate) = (colony.rules, colony.view.player(seat), &colony.estates[seat]);
    if colony.view.history().outcome.is_some() {
        return player.score.total();
    }
    let rounds_left = rules.rounds - colony.view.round();
    let mine = colony.price_without_shortage(colony.best_paying_mineral()) * 3;
    let idle = idle_mules(estate, player.stock.energy) + colony.count_plots_without_mule(seat);
    let hunger = (food_need(rules, colony.view.round() + 1) - player.stock.food).max(0);
    player.score.total() + mine * estate.plots * rounds_left * 2 / 3
        - mine * idle
        - colony.shortage_cost(seat, Good::Food, 1, hunger)
}
