//! Tests each species' talent against a rival of the same species who has none.

use super::scenario::*;

/// Ann has her species' talent at this strength, and the others have none.
fn scene_with_talent(species: Species, strength: &str) -> Scenario {
    let text = format!("extends = 'tournament'\ntalents = [true, false, false, false]\ntalent.{strength}");
    let mut t = Scenario::in_first_round(Rules::from_toml(&text).unwrap(), &setup_of_people([species; 4]));
    for seat in SEATS {
        t.with_cash(seat, 1000).with_stock(seat, Energy, 20);
    }
    t
}

/// Returns how much more Ann's mule makes on the first of these plots than Bo's would.
fn extra_output(species: Species, strength: &str, good: Good, peaks: u8, plots: &[u8]) -> i32 {
    let [with, without] = [ANN, BO].map(|seat| {
        let mut t = scene_with_talent(species, strength);
        t.with_peaks(plots[0], peaks).with_mules(seat, good, plots.iter().copied());
        let output = t.enter_phase(Phase::Production).output(plots[0]);
        (output, t.events.iter().any(|event| matches!(event, Event::TalentActed { .. })))
    });
    assert_eq!((with.1, without.1), (with.0 > without.0, false), "a talent is announced when it acts");
    with.0 - without.0
}

#[test]
fn four_talents_add_to_the_output_of_the_mules_that_they_name() {
    assert_eq!(extra_output(Species::Sloam, "farm_bonus = 2", Food, 0, &[0]), 2);
    assert_eq!(extra_output(Species::Sloam, "farm_bonus = 2", Energy, 0, &[0]), 0);
    assert_eq!(extra_output(Species::Tinker, "energy_bonus = 2", Energy, 0, &[0]), 2);
    assert_eq!(extra_output(Species::Cairn, "mountain_bonus = 1", Smithore, 1, &[0]), 1);
    assert_eq!(extra_output(Species::Cairn, "mountain_bonus = 1", Smithore, 0, &[0]), 0);
    assert_eq!(extra_output(Species::Prickle, "lone_bonus = 1", Smithore, 0, &[0]), 1);
    assert_eq!(extra_output(Species::Prickle, "lone_bonus = 1", Smithore, 0, &[0, 1]), 0);
}

#[test]
fn a_drift_runs_some_mules_without_energy() {
    for (seat, working) in [(ANN, 2), (BO, 0)] {
        let mut t = scene_with_talent(Species::Drift, "unpowered_mules = 2");
        t.with_stock(seat, Energy, 0).with_mules(seat, Food, [0, 2, 6]).enter_phase(Phase::Production);
        assert_eq!([0, 2, 6].into_iter().filter(|&number| t.output(number) > 0).count(), working);
    }
}

#[test]
fn a_pipwing_gets_more_from_the_pub() {
    let mut t = scene_with_talent(Species::Pipwing, "luck_bonus = 50");
    t.start_turn(ANN)
        .with_settler_at(ANN, Place::Street(Shop::Pub.position()))
        .send(ANN, Input::Visit(Shop::Pub));
    let pay = t
        .events
        .iter()
        .find_map(|event| if let Event::PubPaid { pay, .. } = event { Some(pay.0) } else { None });
    assert_eq!(Some(t.cash(ANN)), pay.map(|pay| 1000 + pay + pay / 2));
}

#[test]
fn the_store_pays_a_velvet_more() {
    // Ten spare units at the store's $35 fetch $350.
    for (seat, cash) in [(ANN, 1385), (BO, 1350)] {
        let mut t = scene_with_talent(Species::Velvet, "sale_bonus = 10");
        t.start_food_trading(SEATS.map(|other| if other == seat { 13 } else { 3 }), 8);
        assert_eq!(t.offer_units(seat, 35, 10).run_out_auction().cash(seat), cash);
    }
}

#[test]
fn a_human_gets_part_of_a_winning_bid_back() {
    for (seat, cash) in [(ANN, 850), (BO, 800)] {
        let mut t = scene_with_talent(Species::Human, "land_rebate = 25");
        t.rig_draw(Purpose::PlotsOffered, 0).enter_phase(Phase::Bidding).offer(seat, 200).run_out_auction();
        assert_eq!(t.cash(seat), cash);
    }
}

#[test]
fn the_classic_levels_have_no_talents() {
    for name in ["beginner", "standard", "tournament", "1983"] {
        assert!(!preset(name).talents.contains(&true), "{name}");
    }
}
