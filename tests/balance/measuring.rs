//! Tests `faracre-lab balance` on a single rule set.

use super::{
    balance_command, number_in_json, run_balance_for_json, run_meter_for_tally, short_game_rules, stdout_of,
    temp_folder_with_rules,
};
use crate::programs::refusal;

#[test]
fn the_lab_comes_to_the_meters_tally_on_any_number_of_threads() {
    let (folder, tally) = (temp_folder_with_rules(""), run_meter_for_tally(short_game_rules(""), 20));
    let record = run_balance_for_json(&folder, "--games 20 --threads 1");
    assert_eq!(record, run_balance_for_json(&folder, "--games 20 --threads 3"));
    assert_eq!(record["wins"], serde_json::json!(tally.wins));
    assert_eq!(record["fairness"]["interval"][1], f64::from(tally.fairness().high) / 1e3);
    let product: f64 =
        ["fairness", "decided", "skill"].map(|name| number_in_json(&record, name)).iter().product();
    assert!((number_in_json(&record, "merit") - product).abs() < 0.002, "{record}");
}

#[test]
fn a_few_games_are_not_passed_off_as_a_verdict() {
    let text = stdout_of(&mut balance_command(&temp_folder_with_rules(""), "--games 12"));
    assert!(text.contains("to 1.00): too few games to tell"), "{text}");
}

#[test]
fn a_handicap_is_not_taken_for_skill() {
    let record =
        run_balance_for_json(&temp_folder_with_rules("start.cash = [90000, 60000, 30000, 0]"), "--games 24");
    assert_eq!((number_in_json(&record, "skill"), &record["verdict"]), (0.0, &"uneven".into()), "{record}");
}

#[test]
fn impossible_settings_are_refused_before_any_game() {
    for (rules, reason) in [
        ("planet.crystite = true\nplanet.deposits = 45\nplanet.deposit_spacing = 8", "too little land"),
        ("store.mules = 0\nstore.builds_up_to = 0", "no mules"),
        ("turn.least_units = 1\nturn.fed_units = 1", "no time to outfit a mule"),
        ("production.most = 0", "no way to Food"),
        ("score.band = 10000000\nscore.band_rounds = 0", "none could pass"),
    ] {
        let stderr = refusal(balance_command(&temp_folder_with_rules(rules), "--games 1").output().unwrap());
        assert!(stderr.contains(reason), "{stderr}");
    }
}
