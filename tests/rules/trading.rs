//! Tests trading, mostly in Food, where the need is 3 and the store buys at $35 and sells at $70.

use super::scenario::*;

fn food_market_scene(level: &str, stocks: [i32; 4], store: i32) -> Scenario {
    let mut t = scene_from_preset(level);
    t.start_food_trading(stocks, store);
    t
}

/// Ann has 20 to sell.
fn scene_with_food_surplus(store: i32) -> Scenario {
    food_market_scene("standard", [20, 0, 0, 0], store)
}

/// Ann has begun to sell to Bo at $50.
fn scene_during_run() -> Scenario {
    let mut t = scene_with_food_surplus(8);
    t.offer(ANN, 50).offer(BO, 50).until_run_starts();
    t
}

fn auction_ticks_left(t: &Scenario) -> i64 {
    t.view().floor().clock.time_left().0
}

#[test]
fn lines_start_off_the_scale_step_every_eight_ticks_and_stay_where_they_are_left() {
    let mut t = scene_with_food_surplus(8);
    assert_eq!([t.line(ANN), t.line(BO)], [71, 25]);
    assert_eq!([t.offer(ANN, 60).line(ANN), t.wait(7).line(ANN), t.wait(1).line(ANN)], [70, 70, 69]);
    assert_eq!(t.wait(300).line(ANN), 60);
}

#[test]
fn a_trade_starts_when_the_best_bid_meets_the_best_ask() {
    let mut t = food_market_scene("standard", [20, 20, 0, 0], 8);
    t.offer(ANN, 50).offer(BO, 51).offer_units(CY, 50, 2).offer(DI, 49).run_out_auction();
    assert_eq!(
        SEATS.map(|seat| (t.stock(seat, Food), t.cash(seat))),
        [(18, 1100), (20, 1000), (2, 900), (0, 1000)]
    );
}

#[test]
fn the_store_sells_at_its_line_until_it_is_empty() {
    let mut t = scene_with_food_surplus(3);
    assert_eq!((t.offer(BO, 70).run_out_auction().stock(BO, Food), t.cash(BO), t.store(Food)), (3, 790, 0));
}

#[test]
fn the_store_buys_any_amount_and_holds_up_to_255() {
    let mut t = scene_with_food_surplus(250);
    assert_eq!((t.offer_units(ANN, 0, 10).run_out_auction().cash(ANN), t.store(Food)), (1350, 255));
}

#[test]
fn a_player_at_the_stores_line_trades_before_the_store() {
    assert_eq!(
        scene_with_food_surplus(8).offer(ANN, 70).offer(BO, 70).until_run_starts().seller,
        Trader::Player(ANN)
    );
    assert_eq!(
        scene_with_food_surplus(8).offer(ANN, 35).offer(BO, 35).until_run_starts().buyer,
        Trader::Player(BO)
    );
}

#[test]
fn the_sellers_price_holds_if_lines_cross() {
    let mut t = scene_with_food_surplus(8);
    t.edit_state(|scene| (scene.lines[ANN].price, scene.lines[BO].price) = (Money(51), Money(50)));
    t.send_all(
        &[(ANN, 40), (BO, 60)].map(|(seat, price)| (seat, Input::Offer { price: Money(price), units: 1 })),
    );
    assert_eq!([t.run_out_auction().cash(ANN), t.cash(BO)], [1050, 950]);
}

#[test]
fn the_worse_rank_wins_a_tie_on_either_side() {
    let mut t = food_market_scene("standard", [20, 20, 0, 0], 8);
    t.with_ranks([2, 1, 4, 3])
        .send_all(&SEATS.map(|seat| (seat, Input::Offer { price: Money(50), units: 1 })));
    let run = t.until_run_starts();
    assert_eq!((run.seller, run.buyer), (Trader::Player(ANN), Trader::Player(CY)));
}

#[test]
fn units_change_hands_ever_faster_while_the_is_clock_stopped_still() {
    let mut t = scene_during_run();
    let before = auction_ticks_left(&t);
    let waits = [(); 9].map(|()| t.ticks_until_event(|event| matches!(event, Event::Traded(_))));
    assert_eq!((waits, auction_ticks_left(&t)), ([48, 48, 40, 32, 24, 16, 8, 8, 8], before));
}

#[test]
fn nobody_may_pass_the_line_of_a_pair_that_is_trading() {
    let mut t = food_market_scene("standard", [40, 0, 20, 0], 8);
    t.offer(ANN, 50).offer(BO, 50).until_run_starts();
    t.offer(CY, 35).offer(DI, 70).wait(260);
    assert_eq!([CY, DI].map(|seat| (t.line(seat), t.cash(seat))), [(50, 1000); 2]);
}

#[test]
fn either_side_may_step_back_which_ends_the_run() {
    for (seat, price) in [(ANN, 51), (BO, 49)] {
        assert_eq!(scene_during_run().wait(100).offer(seat, price).run_out_auction().stock(BO, Food), 2);
    }
}

#[test]
fn only_a_run_in_which_no_unit_moved_is_charged_to_the_clock() {
    for (ticks, charge) in [(40, 40), (60, 0)] {
        let mut t = scene_during_run();
        let before = auction_ticks_left(&t);
        assert_eq!(auction_ticks_left(t.wait(ticks).send(BO, Input::StepOff)), before - charge - 1);
    }
}

#[test]
fn nobody_bids_above_their_cash() {
    assert_eq!(scene_with_food_surplus(8).with_cash(BO, 44).offer(BO, 70).wait(400).line(BO), 44);
}

#[test]
fn a_buyer_who_cannot_pay_for_another_unit_drops_off_the_scale() {
    let mut t = scene_during_run();
    t.with_cash(BO, 149).until_run_ends();
    assert_eq!((t.stock(BO, Food), t.cash(BO), t.line(BO)), (2, 49, 25));
}

#[test]
fn a_seller_is_sent_back_at_their_need_and_except_on_beginner_may_sell_on_until_out() {
    for (level, left, role) in
        [("beginner", 3, Role::Seller), ("standard", 0, Role::Out), ("tournament", 0, Role::Out)]
    {
        let mut t = food_market_scene(level, [5, 0, 0, 0], 8);
        t.offer(ANN, 35).until_run_ends();
        assert_eq!((t.stock(ANN, Food), t.line(ANN)), (3, 71), "{level}");
        t.offer(ANN, 35).wait(450);
        assert_eq!((t.stock(ANN, Food), t.view().line(ANN).role), (left, role), "{level}");
    }
}

#[test]
fn a_store_that_began_the_market_empty_sells_nothing() {
    let mut t = scene_with_food_surplus(0);
    t.offer_units(ANN, 35, 2).until_run_ends().offer(BO, 70).run_out_auction();
    assert_eq!((t.store(Food), t.stock(BO, Food)), (2, 0));
}

#[test]
fn a_stocked_stores_line_is_the_ceiling() {
    let mut t = scene_with_food_surplus(8);
    t.offer(BO, 99).offer(CY, 99).until_run_starts();
    assert_eq!((t.wait(100).scale(), t.line(BO), t.line(CY)), ((35, 70), 70, 70));
}

#[test]
fn without_store_stock_a_buyer_lifts_the_scale_except_on_beginner() {
    for (level, scale) in [("beginner", (35, 70)), ("standard", (45, 80)), ("tournament", (45, 80))] {
        for store in [0, 1] {
            let mut t = food_market_scene(level, [20, 0, 0, 0], store);
            assert_eq!(t.offer(BO, 80).wait(520).scale(), scale, "{level}, {store} in store");
        }
    }
}

#[test]
fn the_store_buys_no_more_once_the_scale_is_lifted() {
    let mut t = scene_with_food_surplus(0);
    t.offer(BO, 71).wait(380).send(BO, Input::StepOff).wait(380).offer(ANN, 0).wait(350);
    assert_eq!((t.line(ANN), t.run_out_auction().stock(ANN, Food)), (36, 20));
}

#[test]
fn the_price_becomes_the_mean_of_the_units_traded_except_in_the_last_round() {
    let cases = [("", 1, 58), ("", 12, 50), ("closing_trades_set_price = true", 12, 58)];
    for (rules, round, price) in cases {
        let mut t = scene_from_rule_file(rules);
        t.in_round(round).start_food_trading([20, 0, 0, 0], 8).offer_units(ANN, 35, 1).until_run_ends();
        assert_eq!(t.offer_units(BO, 70, 2).run_out_auction().price(Food), price, "round {round}");
    }
    assert_eq!(scene_with_food_surplus(8).run_out_auction().price(Food), 50);
    assert!(Rules::PRESETS.iter().all(|name| !preset(name).closing_trades_set_price));
}

#[test]
fn crystite_moves_in_steps_of_four_and_the_stores_is_shipped_out() {
    let mut t = scene_from_preset("tournament");
    t.with_stock(ANN, Crystite, 3).with_price(Crystite, 103).enter_phase(Phase::Trading(Crystite));
    assert_eq!([t.line(ANN), t.line(BO), t.offer(ANN, 0).line(ANN)], [244, 60, 240]);
    assert_eq!((t.run_out_auction().cash(ANN), t.store(Crystite)), (1300, 0));
}

fn scene_for_private_deals() -> Scenario {
    let mut t = food_market_scene("tournament", [20, 0, 0, 0], 8);
    t.send(ANN, Input::ProposeDeal(BO)).send(BO, Input::AnswerDeal { from: ANN, accept: true });
    t
}

#[test]
fn a_private_deal_is_offered_on_tournament_to_the_other_side_once_a_market() {
    let refuses = |t: &mut Scenario, from, to| t.send(from, Input::ProposeDeal(to)).last_refusal().is_some();
    assert!(refuses(&mut scene_with_food_surplus(8), ANN, BO));
    let mut t = food_market_scene("tournament", [20, 0, 0, 0], 8);
    assert_eq!([refuses(&mut t, BO, CY), refuses(&mut t, ANN, BO)], [true, false]);
    assert_eq!(
        t.send(CY, Input::AnswerDeal { from: ANN, accept: true }).last_refusal(),
        Some(Refusal::NoDeal)
    );
    assert_eq!(t.send(BO, Input::AnswerDeal { from: ANN, accept: false }).view().market().private, None);
    assert_eq!([refuses(&mut t, ANN, CY), refuses(&mut t, CY, ANN)], [true, false]);
}

#[test]
fn a_private_pair_trade_alone() {
    let mut t = scene_for_private_deals();
    t.offer(CY, 60).offer_units(BO, 40, 2).offer(ANN, 40).until_run_ends();
    assert_eq!((t.cash(ANN), t.stock(BO, Food), t.line(CY)), (1080, 2, 25));
}

#[test]
fn the_store_has_no_part_in_a_private_deal() {
    for (seat, price) in [(ANN, 35), (BO, 70)] {
        let mut t = scene_for_private_deals();
        t.offer(seat, price).ticks_until_event(|&event| event == Event::DealEnded);
        assert_eq!((t.store(Food), t.cash(seat)), (8, 1000));
    }
}

#[test]
fn a_private_deal_has_fifty_units_while_the_main_is_clock_stopped_still() {
    let mut t = scene_for_private_deals();
    assert_eq!(auction_ticks_left(&t), 50 * 25);
    t.ticks_until_event(|&event| event == Event::DealEnded);
    assert_eq!((t.phase(), auction_ticks_left(&t)), (Phase::Trading(Food), 70 * 25 - 2));
}

#[test]
fn a_player_may_hide_their_stock_only_on_tournament() {
    for (level, hides) in [("beginner", false), ("standard", false), ("tournament", true)] {
        let mut t = scene_from_preset(level);
        assert_eq!(
            t.enter_phase(Phase::Status(Food))
                .send(ANN, Input::HideStock(true))
                .view()
                .player(ANN)
                .hides_stock,
            hides
        );
    }
}
