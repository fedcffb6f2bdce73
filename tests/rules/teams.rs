//! Tests teams, the cooperative game, gifts and private assays.

use super::scenario::*;

const TWO_TEAMS: &str = "extends = 'tournament'\nteams = [0, 1, 0, 1]";

/// Ends a game in which each player's score is just their cash.
fn outcome_with_scores(keys: &str, scores: [i64; 4]) -> Outcome {
    let mut t = scene_from_rule_file(keys);
    t.with_stocks(Food, [0; 4]).with_stocks(Energy, [0; 4]).in_round(12);
    for seat in SEATS {
        t.with_cash(seat, scores[seat.index()]);
    }
    t.enter_phase(Phase::Report).view().history().outcome.unwrap()
}

#[test]
fn teams_are_placed_by_their_mean_score() {
    assert_eq!(outcome_with_scores(TWO_TEAMS, [9000, 6000, 1000, 5000]).places.as_slice(), [2, 1, 2, 1]);
    // Three players with $4,000 each have more in all than one with $5,000, and still lose.
    let uneven = outcome_with_scores("teams = [0, 0, 0, 1]", [4000, 4000, 4000, 5000]);
    assert_eq!(uneven.places.as_slice(), [2, 2, 2, 1]);
}

#[test]
fn in_a_cooperative_game_all_win_if_the_colony_reaches_its_rating_and_else_nobody_does() {
    let keys = "cooperative = true\nscore.founder_rating = 4";
    assert_eq!(outcome_with_scores(keys, [90_000, 0, 0, 0]).places.as_slice(), [1; 4]);
    assert_eq!(outcome_with_scores(keys, [50_000, 0, 0, 0]).places.as_slice(), [2; 4]);
}

#[test]
fn a_gift_goes_only_to_a_teammate_and_is_at_most_what_the_giver_has() {
    for (to, units, stocks) in
        [(CY, 2, [3, 0, 2, 0]), (CY, 9, [0, 0, 5, 0]), (BO, 2, [5, 0, 0, 0]), (ANN, 2, [5, 0, 0, 0])]
    {
        let mut t = scene_from_rule_file(TWO_TEAMS);
        t.enter_phase(Phase::Report)
            .with_stocks(Food, [5, 0, 0, 0])
            .send(ANN, Input::Give { to, good: Food, units });
        assert_eq!(SEATS.map(|seat| t.stock(seat, Food)), stocks);
        assert_eq!(t.last_refusal(), (to != CY).then_some(Refusal::NoGift));
    }
}

#[test]
fn nothing_can_be_given_during_development() {
    let mut t = scene_from_rule_file(TWO_TEAMS);
    t.start_turn(ANN).with_stocks(Food, [5, 0, 0, 0]).send(ANN, Input::Give { to: CY, good: Food, units: 1 });
    assert_eq!(t.stock(CY, Food), 0);
}

#[test]
fn a_private_assay_is_shown_to_the_assayers_side_alone() {
    let mut t = scene_from_rule_file(&format!("{TWO_TEAMS}\nprivate_assays = true"));
    let grade = planet::starting_crystite_grades(&Secret::from_seed(0), t.view().rules())[plot(0)];
    t.start_turn(ANN).visit(ANN, Shop::Assay).press_in_middle_of(ANN, 0).visit(ANN, Shop::Assay);
    let seen = SEATS.map(|seat| t.view().seen_by(seat).known_grade(plot(0)).map(|known| known.grade));
    assert_eq!((seen, t.grade(0)), ([Some(grade), None, Some(grade), None], None));
}

#[test]
fn a_called_ship_ends_the_game_at_the_next_report_with_its_scores() {
    let mut t = standard_scene();
    t.in_round(3).with_cash(CY, 9000).enter_phase(Phase::Production).send(ANN, Input::CallShip);
    let outcome = t.enter_phase(Phase::Report).view().history().outcome.unwrap();
    // A total of about $12,000 is rated as it is, and not as if the colony had gone on at that pace.
    assert_eq!((outcome.end, outcome.places[CY], outcome.has_founder), (End::Ship, 1, false));
    assert!(outcome.rating <= 1);
}

#[test]
fn impossible_settings_are_refused_by_name() {
    for (keys, words) in [
        ("teams = [1, 1, 1, 1]", "single team"),
        ("teams = [0, 1]", "teams"),
        ("cooperative = true\nteams = [0, 0, 1, 1]", "cooperative"),
        ("seats = 8\nplanet = { rows = 3, columns = 5 }", "plots"),
    ] {
        let checked = Rules::from_toml(keys).map_err(|error| error.to_string());
        let error = checked
            .and_then(|rules| rules.check_playable_except_fairness().map_err(|error| error.to_string()));
        assert!(error.as_ref().is_err_and(|error| error.contains(words)), "{keys}: {error:?}");
    }
}

#[test]
fn several_bots_fill_a_teammates_shortage_once() {
    let rules = Rules::from_toml("teams = [0, 0, 0, 1]").unwrap();
    let mut t = Scenario::in_first_round(rules, &setup_of_four_bots());
    t.enter_phase(Phase::Report).with_stocks(Food, [0, 9, 8, 3]).with_stocks(Energy, [1; 4]);
    let gift = |seat| Some((seat, faracre_bots::Bot::Classic.pilot(0).decide(t.view(), seat).input?));
    let inputs: Vec<_> = SEATS.into_iter().filter_map(gift).collect();
    t.send_all(&inputs);
    assert_eq!(SEATS.map(|seat| t.stock(seat, Food)), [3, 6, 8, 3]);
}
