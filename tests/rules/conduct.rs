//! Tests the public record of how players have dealt with each other. Food's need is 3, and the store sells at $70.

use super::scenario::*;

fn food_market_scene(stocks: [i32; 4], store: i32) -> Scenario {
    let mut t = standard_scene();
    t.start_food_trading(stocks, store);
    t
}

#[test]
fn only_the_units_that_a_buyer_lacked_count_as_help_and_only_those_well_past_the_need_as_a_hoard() {
    let mut t = food_market_scene([20, 1, 3, 3], 0);
    t.offer(ANN, 50).offer_units(BO, 50, 9).run_out_auction();
    assert_eq!(t.view().conduct(ANN).helped[..4], [0, 2, 0, 0]);
    assert_eq!(t.view().conduct(BO).hoarded.food, 4, "he ends with 10, of which 3 + 3 are prudent");
}

#[test]
fn a_sale_above_the_stores_price_is_no_help() {
    let mut t = food_market_scene([20, 0, 3, 3], 0);
    t.offer(ANN, 75).offer_units(BO, 75, 3).run_out_auction();
    assert_eq!((t.stock(BO, Food), t.view().conduct(ANN).helped), (3, [0; 8]));
}

#[test]
fn a_hoard_starves_those_who_end_the_round_short_by_no_more_than_its_size() {
    let mut t = standard_scene();
    t.with_stocks(Food, [8, 0, 2, 6])
        .with_stocks(Energy, [1; 4])
        .with_stock(CY, Smithore, 1)
        .enter_phase(Phase::Report);
    let conduct = SEATS.map(|seat| *t.view().conduct(seat));
    assert_eq!((&conduct[0].starved[..4], conduct[3].starved), (&[0, 2, 1, 0][..], [0; 8]));
    assert_eq!(conduct.map(|conduct| conduct.ore_kept), [0, 0, 1, 0]);
}

#[test]
fn stepping_back_counts_only_before_the_first_unit() {
    let mut t = food_market_scene([20, 0, 3, 3], 0);
    t.offer(ANN, 50).offer(BO, 50).until_run_starts();
    t.send(ANN, Input::StepOff).offer(ANN, 50).ticks_until_event(|event| matches!(event, Event::Traded(_)));
    t.send(BO, Input::StepOff);
    assert_eq!([ANN, BO].map(|seat| t.view().conduct(seat).runs_abandoned), [1, 0]);
}
