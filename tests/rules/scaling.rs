//! Tests how the rules follow the number of seats, and how players who develop at once share scarce mules.

use super::scenario::*;

fn rules_for(seats: usize, keys: &str) -> Rules {
    Rules::from_toml(&format!("seats = {seats}\n{keys}")).unwrap()
}

#[test]
fn the_store_the_corral_and_the_rating_band_follow_the_seats() {
    for (seats, food, mules, band) in
        [(2, 4, 7, 10_000), (4, 8, 14, 20_000), (6, 12, 21, 30_000), (8, 16, 28, 40_000)]
    {
        let rules = rules_for(seats, "");
        assert_eq!((rules.store.stock.food, rules.store.mules, rules.score.band), (food, mules, Money(band)));
    }
}

#[test]
fn a_key_that_the_file_gives_is_not_scaled() {
    let rules = rules_for(8, "simultaneous = false\nstore.mules = 14");
    assert_eq!((rules.store.mules, rules.simultaneous), (14, false));
}

#[test]
fn everybody_develops_at_once_only_above_four_seats() {
    for seats in 2..=8 {
        assert_eq!(rules_for(seats, "").simultaneous, seats > 4);
    }
}

#[test]
fn adding_seats_and_removing_them_again_changes_nothing() {
    for name in ["standard", "quick", "blitz", "coop"] {
        let counts = [5, 7, 3, 4].map(|seats| SeatCount::new(seats).unwrap());
        let resized = counts.into_iter().fold(preset(name), |rules, seats| rules.with_seats(seats).unwrap());
        assert!(resized == preset(name), "{name}");
    }
}

#[test]
fn the_last_mule_is_kept_for_the_player_who_trails_and_nobody_waits_for_a_turn() {
    let mut t = scene_from_rule_file("simultaneous = true\nturn.shares_scarce_mules = true");
    t.with_plots(ANN, [0])
        .with_plots(DI, [8])
        .with_corral_mules(1)
        .enter_phase(Phase::Development)
        .all_press_ready();
    assert!(SEATS.iter().all(|&seat| t.view().turn(seat).is_open()));
    assert_eq!(t.visit(ANN, Shop::Corral).last_refusal(), Some(Refusal::MulesReserved));
    assert_eq!(t.visit(DI, Shop::Corral).led_mule_outfit(DI), Some(None));
}
