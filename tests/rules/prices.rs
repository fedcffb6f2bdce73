//! Tests the status, new prices and declaration phases.

use super::scenario::*;
use faracre_rules::Dice;
use faracre_rules::economy::{Balance, PriceChange};

#[test]
fn status_is_use_then_spoilage_then_output() {
    // Ann has one mule of each good, so three need Energy.
    let cases = [
        // The columns are the good, the round, and the stock before, made, after and needed.
        (Food, 1, 10, 2, 6, 3),
        (Food, 4, 2, 5, 5, 4),
        (Food, 5, 10, 0, 3, 4),
        (Food, 8, 5, 0, 1, 5),
        (Food, 9, 10, 1, 4, 5),
        (Food, 12, 5, 1, 1, 0),
        (Energy, 1, 14, 1, 10, 4),
        (Energy, 1, 2, 3, 3, 4),
        (Smithore, 1, 50, 4, 54, 0),
        (Smithore, 1, 70, 4, 54, 0),
        (Crystite, 1, 51, 0, 50, 0),
        (Crystite, 1, 50, 250, 255, 0),
    ];
    for (good, round, before, made, after, need) in cases {
        let mut t = scene_from_preset("tournament");
        for (number, outfit) in (0..).zip(Good::ALL) {
            t.with_output(ANN, outfit, number, made);
        }
        t.in_round(round).with_stock(ANN, good, before).enter_phase(Phase::Status(good));
        let shown = t.view().market().statuses[ANN];
        assert_eq!(
            (t.stock(ANN, good), shown.after, shown.need),
            (after, after, need),
            "{before} {good:?} in round {round}"
        );
    }
}

#[test]
fn the_status_screen_goes_on_after_180_ticks() {
    assert_eq!(standard_scene().enter_phase(Phase::Status(Food)).ticks_until_next_phase(), 180);
}

#[test]
fn foods_price_follows_demand_over_supply() {
    // The players will hold 1, 2, 0 and 0 after status, or nothing in round 12.
    let cases = [
        (1, 100, 9, 100),
        (1, 100, 3, 175),
        (1, 100, 21, 62),
        (4, 100, 9, 125),
        (1, 25, 21, 30),
        (1, 100, 0, 250),
        (12, 200, 0, 50),
    ];
    for (round, old, store, new) in cases {
        let mut t = standard_scene();
        t.in_round(round).with_stocks(Food, [4, 3, 2, 0]).with_output(
            BO,
            Food,
            0,
            if round < 12 { 2 } else { 0 },
        );
        t.with_store_stock(Food, store).with_price(Food, old).enter_phase(Phase::NewPrices);
        assert_eq!(t.price(Food), new, "round {round}, {store} in store");
    }
}

#[test]
fn energys_price_follows_demand_over_supply() {
    // Demand is 2 + 4, and the players will hold nothing.
    for (old, store, new) in [(40, 6, 40), (40, 4, 55), (40, 0, 190), (40, 100, 25), (60, 0, 250)] {
        let mut t = standard_scene();
        t.with_stocks(Energy, [1, 0, 0, 0]).with_mules(ANN, Food, [0]).with_mules(BO, Smithore, [1]);
        t.with_mules(CY, Energy, [2])
            .with_store_stock(Energy, store)
            .with_price(Energy, old)
            .enter_phase(Phase::NewPrices);
        assert_eq!(t.price(Energy), new, "{store} in store");
    }
}

#[test]
fn smithores_price_follows_the_mules_wanted() {
    let cases = [
        // The columns are the old price, the corral, the store's Smithore, the plots without a mule, and the new
        // price.
        (100, 2, 5, 0, 100),
        (160, 16, 0, 0, 70),
        (200, 17, 0, 0, 87),
        (60, 2, 0, 2, 150),
        (60, 0, 0, 0, 150),
        (100, 8, 0, 3, 90),
        (100, 8, 0, 20, 100),
        (100, 8, 0, 43, 100),
        (50, 14, 8, 0, 50),
        (200, 1, 0, 0, 250),
    ];
    for (old, corral, store, bare, new) in cases {
        let mut t = standard_scene();
        t.with_corral_mules(corral)
            .with_store_stock(Smithore, store)
            .with_plots(ANN, ownable_plot_numbers().take(bare));
        t.with_stock(BO, Smithore, 40).with_price(Smithore, old).enter_phase(Phase::NewPrices);
        assert_eq!(t.price(Smithore), new, "from {old} with {corral} mules");
    }
}

#[test]
fn no_more_mules_are_wanted_for_free_plots_than_there_are() {
    let mut t = standard_scene();
    t.with_mules(ANN, Energy, ownable_plot_numbers().take(42))
        .with_corral_mules(4)
        .with_store_stock(Smithore, 0);
    assert_eq!(t.with_price(Smithore, 160).enter_phase(Phase::NewPrices).price(Smithore), 100);
}

#[test]
fn smithores_noise_comes_after_its_floor_and_before_its_ceiling() {
    for (old, noise, new) in [(20, -4, 22), (20, 2, 64), (240, 2, 250), (240, -1, 233)] {
        let mut t = standard_scene();
        t.with_corral_mules(0).with_price(Smithore, old).rig_draw(Purpose::SmithoreNoise, noise);
        assert_eq!(t.enter_phase(Phase::NewPrices).price(Smithore), new);
    }
}

#[test]
fn the_stores_lines_follow_the_price() {
    for (good, price, lines) in
        [(Food, 61, (46, 81)), (Energy, 25, (10, 45)), (Smithore, 50, (50, 85)), (Crystite, 103, (100, 240))]
    {
        let mut t = scene_from_preset("tournament");
        t.with_stock(ANN, good, 1).with_price(good, price).enter_phase(Phase::Trading(good));
        assert_eq!(t.scale(), lines, "{good:?}");
    }
}

#[test]
fn a_market_opens_only_if_somebody_has_a_unit_after_status() {
    for (food, store, phase) in
        [(3, 0, Phase::Status(Energy)), (4, 0, Phase::Status(Food)), (0, 1, Phase::Status(Food))]
    {
        let mut t = standard_scene();
        t.with_stocks(Food, [0, food, 0, 0]).with_store_stock(Food, store);
        assert_eq!(t.enter_phase(Phase::Status(Food)).phase(), phase);
    }
}

#[test]
fn players_above_their_need_start_as_sellers_and_each_may_switch() {
    use Role::*;
    let roles = |t: &Scenario| SEATS.map(|seat| t.view().line(seat).role);
    let mut t = standard_scene();
    // The players have 4, 3, 1 and 0 left, against a need of 3.
    assert_eq!(
        roles(t.with_stocks(Food, [10, 9, 4, 0]).enter_phase(Phase::Declaration(Food))),
        [Seller, Buyer, Buyer, Buyer]
    );
    t.send(ANN, Input::Declare(Buyer)).send(CY, Input::Declare(Seller)).send(DI, Input::Declare(Seller));
    assert_eq!((roles(t.all_press_ready()), t.phase()), ([Buyer, Buyer, Seller, Out], Phase::Trading(Food)));
}

#[test]
fn trading_is_skipped_if_the_store_is_empty_and_no_seller_has_a_unit() {
    let mut t = standard_scene();
    t.with_stocks(Food, [4, 0, 0, 0]).with_store_stock(Food, 0).enter_phase(Phase::Declaration(Food));
    assert_eq!(t.send(BO, Input::Declare(Role::Seller)).all_press_ready().phase(), Phase::Status(Energy));
}

#[test]
fn the_parts_of_every_price_change_add_up_to_it_and_name_its_real_causes() {
    let (mut dice, mut lucky_changes) = (Dice::keyed(&[17]), 0);
    for seed in 0..400 {
        let mut t = scene_from_preset("tournament");
        t.reseed(seed).in_round(1 + dice.below(12)).with_corral_mules(dice.below(20));
        for good in Good::ALL {
            t.with_price(good, (1 + dice.below(400)).into()).with_store_stock(good, dice.below(30));
            t.with_stocks(good, [(); 4].map(|()| dice.below(10)));
        }
        let (before, roll) = (t.view().store().prices, dice.below(9) - 4);
        t.rig_draw(Purpose::SmithoreNoise, roll).enter_phase(Phase::NewPrices);
        let (view, history) = (t.view(), t.view().history());
        for good in Good::ALL {
            let new = view.store().prices[good];
            let change = PriceChange::between(
                view.rules(),
                good,
                history.old_prices[good],
                history.balances[good],
                new,
            );
            assert_eq!(
                before[good] + change.demand + change.limits + change.luck,
                new,
                "{good:?}, seed {seed}"
            );
            let Balance { supply, demand } = history.balances[good];
            assert!(
                change.demand.0.signum() * i64::from(demand - supply.max(1)) >= 0,
                "{good:?}, seed {seed}"
            );
            match good {
                Food | Energy => assert_eq!(change.luck, Money::ZERO),
                Crystite => assert_eq!((change.demand, change.limits), (Money::ZERO, Money::ZERO)),
                // Each step of luck is $7, unless the price has met its limits of $20 and $250.
                Smithore if (21..250).contains(&new.0) => {
                    assert_eq!(change.luck, Money(7) * roll, "seed {seed}");
                    lucky_changes += i32::from(roll != 0);
                }
                Smithore => assert!(change.luck.0.abs() <= 7 * i64::from(roll.abs()), "seed {seed}"),
            }
        }
    }
    assert!(lucky_changes > 100, "{lucky_changes}");
}
