//! Tests `faracre-lab balance` on a single rule set.

use super::{balance, figure, json, meter_tally, printed, rules_folder, short_rules};
use crate::programs::refusal;

#[test]
fn the_lab_comes_to_the_meters_tally_on_any_number_of_threads() {
    let (folder, tally) = (rules_folder(""), meter_tally(short_rules(""), 20));
    let record = json(&folder, "--games 20 --threads 1");
    assert_eq!(record, json(&folder, "--games 20 --threads 3"));
    assert_eq!(record["wins"], serde_json::json!(tally.wins));
    assert_eq!(record["fairness"]["interval"][1], f64::from(tally.fairness().high) / 1e3);
    let product: f64 = ["fairness", "decided", "skill"].map(|name| figure(&record, name)).iter().product();
    assert!((figure(&record, "merit") - product).abs() < 0.002, "{record}");
}

#[test]
fn a_few_games_are_not_passed_off_as_a_verdict() {
    let text = printed(&mut balance(&rules_folder(""), "--games 12"));
    assert!(text.contains("to 1.00): too few games to tell"), "{text}");
}

#[test]
fn a_handicap_is_not_taken_for_skill() {
    let record = json(&rules_folder("start.cash = [90000, 60000, 30000, 0]"), "--games 24");
    assert_eq!((figure(&record, "skill"), &record["verdict"]), (0.0, &"uneven".into()), "{record}");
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
        let stderr = refusal(balance(&rules_folder(rules), "--games 1").output().unwrap());
        assert!(stderr.contains(reason), "{stderr}");
    }
}
