//! Tests the corral, the outfitters, the offices and the pub.

use super::scenario::*;

fn scene_in_town() -> Scenario {
    let mut t = scene_from_preset("tournament");
    t.with_plots(ANN, [0]).start_turn(ANN);
    t
}

fn anns_turn_ticks_left(t: &Scenario) -> i64 {
    t.view().turn(ANN).clock.0
}

#[test]
fn the_corral_sells_a_bare_mule_at_the_mule_price() {
    let mut t = scene_in_town();
    t.edit_state(|scene| scene.store.mule_price = Money(130)).visit(ANN, Shop::Corral);
    assert_eq!((t.led_mule_outfit(ANN), t.cash(ANN), t.corral_mules()), (Some(None), 870, 13));
}

#[test]
fn the_corral_needs_a_mule_to_sell_and_a_buyer_who_can_pay() {
    for (mules, cash, why) in
        [(0, 1000, Some(Refusal::CorralEmpty)), (1, 99, Some(Refusal::TooDear)), (1, 100, None)]
    {
        let mut t = scene_in_town();
        assert_eq!(
            t.with_corral_mules(mules).with_cash(ANN, cash).visit(ANN, Shop::Corral).last_refusal(),
            why
        );
        assert_eq!(t.led_mule_outfit(ANN).is_some(), why.is_none());
    }
}

#[test]
fn the_corral_takes_a_mule_back_without_paying_for_its_outfit() {
    let mut t = scene_in_town();
    t.visit(ANN, Shop::Corral).visit(ANN, Shop::Outfitter(Smithore)).visit(ANN, Shop::Corral);
    assert_eq!((t.led_mule_outfit(ANN), t.cash(ANN), t.corral_mules()), (None, 925, 14));
}

#[test]
fn each_outfit_has_its_price_and_replaces_the_last_without_refund() {
    let mut t = scene_in_town();
    t.with_led_mule(ANN, None);
    for (good, cash) in [(Food, 975), (Energy, 925), (Smithore, 850), (Crystite, 750)] {
        t.visit(ANN, Shop::Outfitter(good));
        assert_eq!((t.led_mule_outfit(ANN), t.cash(ANN)), (Some(Some(good)), cash));
    }
}

#[test]
fn an_outfitter_needs_a_led_mule_and_the_cash_and_does_not_charge_twice() {
    let (mut t, shop) = (scene_in_town(), Shop::Outfitter(Energy));
    assert_eq!(t.visit(ANN, shop).last_refusal(), Some(Refusal::NoMule));
    assert_eq!(
        t.with_led_mule(ANN, None).with_cash(ANN, 49).visit(ANN, shop).last_refusal(),
        Some(Refusal::TooDear)
    );
    assert_eq!(t.with_cash(ANN, 50).visit(ANN, shop).led_mule_outfit(ANN), Some(Some(Energy)));
    assert_eq!(t.with_cash(ANN, 50).visit(ANN, shop).last_refusal(), Some(Refusal::SameOutfit));
}

#[test]
fn a_shop_is_entered_only_from_its_door() {
    assert_eq!(
        scene_in_town().send(ANN, Input::Visit(Shop::Corral)).last_refusal(),
        Some(Refusal::NotAtDoor)
    );
}

#[test]
fn each_level_opens_its_own_shops() {
    let crystite = Shop::Outfitter(Crystite);
    let cases = [
        ("beginner", vec![crystite, Shop::Assay, Shop::LandOffice]),
        ("standard", vec![crystite, Shop::Assay]),
        ("tournament", vec![]),
    ];
    for (level, closed) in cases {
        let is_closed = |&shop: &Shop| {
            scene_from_preset(level).start_turn(ANN).visit(ANN, shop).last_refusal() == Some(Refusal::Closed)
        };
        assert_eq!(Shop::ALL.into_iter().filter(is_closed).collect::<Vec<_>>(), closed, "{level}");
    }
}

#[test]
fn the_pub_and_both_offices_refuse_a_settler_with_a_mule() {
    for shop in [Shop::Pub, Shop::Assay, Shop::LandOffice] {
        assert_eq!(
            scene_in_town().with_led_mule(ANN, Some(Food)).visit(ANN, shop).last_refusal(),
            Some(Refusal::MuleNotWelcome)
        );
    }
}

#[test]
fn an_assay_is_free_and_shows_any_plots_grade_on_the_return() {
    let grades = planet::starting_crystite_grades(&Secret::from_seed(0), &preset("tournament"));
    for number in ownable_plot_numbers().filter(|number| number % 9 != 4) {
        let mut t = scene_in_town();
        assert_eq!(
            t.with_plots(BO, 30..45).visit(ANN, Shop::Assay).press_in_middle_of(ANN, number).grade(number),
            None
        );
        t.visit(ANN, Shop::Assay);
        assert_eq!((t.grade(number), t.cash(ANN)), (Some(grades[plot(number)]), 1000));
    }
}

#[test]
fn an_assay_needs_a_sample_from_dry_land() {
    let mut t = scene_in_town();
    assert_eq!(
        t.visit(ANN, Shop::Assay).press_in_middle_of(ANN, 13).last_refusal(),
        Some(Refusal::AssayOnRiver)
    );
    assert_eq!(t.visit(ANN, Shop::Assay).last_refusal(), Some(Refusal::ErrandUnfinished));
}

#[test]
fn a_plot_listed_at_the_land_office_is_auctioned_next_round() {
    let mut t = scene_in_town();
    t.visit(ANN, Shop::LandOffice).press_in_middle_of(ANN, 0).visit(ANN, Shop::LandOffice);
    let lot = t.in_round(2).enter_phase(Phase::LandOffer).view().land_sales().lot;
    assert_eq!(lot, Some(Lot { plot: plot(0), seller: Some(ANN), opening: Money(160) }));
}

#[test]
fn a_plot_is_not_listed_without_the_return() {
    let mut t = scene_in_town();
    t.visit(ANN, Shop::LandOffice).press_in_middle_of(ANN, 0).run_out_auction();
    assert_eq!(t.view().land_sales().listed, []);
}

#[test]
fn the_land_office_lists_only_ones_own_plot_once_and_not_in_the_last_round() {
    let mut t = scene_in_town();
    assert_eq!(
        t.visit(ANN, Shop::LandOffice).press_in_middle_of(ANN, 1).last_refusal(),
        Some(Refusal::NotOwnPlot)
    );
    t.press_in_middle_of(ANN, 0).visit(ANN, Shop::LandOffice).visit(ANN, Shop::LandOffice);
    assert_eq!(t.press_in_middle_of(ANN, 0).last_refusal(), Some(Refusal::AlreadyListed));
    assert_eq!(
        scene_in_town().in_round(12).visit(ANN, Shop::LandOffice).last_refusal(),
        Some(Refusal::NoNextRound)
    );
}

#[test]
fn the_is_clock_stopped_still_until_the_return_to_the_land_office() {
    let mut t = scene_in_town();
    assert_eq!(
        anns_turn_ticks_left(t.visit(ANN, Shop::LandOffice).wait(300).press_in_middle_of(ANN, 0).wait(300)),
        2827
    );
    let back = anns_turn_ticks_left(t.visit(ANN, Shop::LandOffice));
    assert_eq!(anns_turn_ticks_left(t.wait(100)), back - 100);
}

#[test]
fn the_is_clock_stopped_for_at_most_250_beats_in_a_turn() {
    let mut t = scene_in_town();
    let began = t.current_tick() - 1;
    t.visit(ANN, Shop::LandOffice)
        .wait(600)
        .visit(ANN, Shop::LandOffice)
        .visit(ANN, Shop::LandOffice)
        .run_out_auction();
    assert_eq!(t.current_tick() - began, 2828 + 1000 + 24);
}

#[test]
fn other_business_cancels_a_sale_and_restarts_the_clock() {
    for shop in [Shop::Corral, Shop::Assay] {
        let mut t = scene_in_town();
        let before =
            anns_turn_ticks_left(t.visit(ANN, Shop::LandOffice).press_in_middle_of(ANN, 0).visit(ANN, shop));
        assert!(t.events.contains(&Event::SaleCancelled(ANN)));
        assert_eq!(anns_turn_ticks_left(t.wait(100)), before - 100);
    }
}

#[test]
fn the_pub_ends_the_turn_and_pays_by_the_era_up_to_250() {
    for (round, luck, pay) in
        [(1, 0, 50), (3, 199, 249), (1, 201, 250), (4, 7, 107), (8, 0, 150), (12, 51, 250)]
    {
        let mut t = standard_scene();
        t.in_round(round)
            .with_stock(ANN, Food, 5)
            .rig_draw(Purpose::Pub, luck)
            .start_turn(ANN)
            .visit(ANN, Shop::Pub);
        assert_eq!((t.cash(ANN), t.view().turn(ANN).stage), (1000 + pay, Stage::Done), "round {round}");
    }
}
