//! Tests the rules that set `blitz`, `wild` and `1983` apart.

use super::scenario::*;

#[test]
fn in_blitz_no_event_takes_a_players_only_plot() {
    for (plots, kept) in [(1, 1), (2, 1)] {
        let mut t = scene_from_preset("blitz");
        t.with_plots(ANN, 0..plots).draw_fortune_among(ANN, &[22]);
        assert_eq!(t.view().land().estate(ANN).plots, kept);
    }
}

#[test]
fn in_1983_a_plot_cannot_be_claimed_before_the_cursor_reaches_it() {
    for (name, refusal) in [("1983", Some(Refusal::CursorNotThere)), ("tournament", None)] {
        assert_eq!(
            scene_from_preset(name).enter_phase(Phase::LandGrant).claim(ANN, 40).last_refusal(),
            refusal
        );
    }
}

#[test]
fn in_1983_a_starving_colony_fails_even_as_the_ship_returns() {
    for (name, is_rescued) in [("1983", false), ("tournament", true)] {
        let mut t = scene_from_preset(name);
        t.in_round(12).with_stocks(Food, [0; 4]).with_store_stock(Food, 0).enter_phase(Phase::Report);
        assert_eq!(t.view().history().outcome.unwrap().end == End::Ship, is_rescued, "{name}");
    }
}

/// The herd stands on plot 0, and every chance of breeding or starving comes true.
fn wild_scene() -> Scenario {
    let mut t = scene_from_rule_file(
        "extends = 'wild'\n[living]\nbreed_chance = 100\nstarve_chance = 100\nfliers = 0",
    );
    t.edit_state(|scene| (scene.features.herds, scene.features.fliers) = (vec![plot(0)], vec![]));
    t
}

#[test]
fn a_wild_herd_multiplies_where_it_feeds_and_dies_where_it_cannot() {
    let herds = |t: &mut Scenario| t.enter_phase(Phase::Production).view().features().herds.len();
    assert_eq!(herds(&mut wild_scene()), 2);
    assert_eq!(herds(wild_scene().with_mules(ANN, Smithore, ownable_plot_numbers())), 0);
}

#[test]
fn reseeding_brings_a_lost_herd_back() {
    let mut t = wild_scene();
    t.edit_state(|scene| scene.features.herds.clear()).with_plots(ANN, [10]).with_food_missing(10, 4);
    t.start_turn(ANN).send(ANN, Input::Reseed(plot(10)));
    assert_eq!(t.view().features().herds, [plot(10)]);
}

#[test]
fn in_blitz_each_players_starting_mules_make_different_goods() {
    let mut t = Scenario::in_orbit(preset("blitz"), &setup_of_four_bots());
    for estate in t.wait(1).view().land().estates(SeatCount::STANDARD).iter() {
        assert_eq!(
            (estate.mules.total(), Good::ALL.map(|good| estate.mules[good]).into_iter().max()),
            (2, Some(1))
        );
    }
}
