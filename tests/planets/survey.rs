//! Tests the command `faracre-lab planet`.

use serde_json::Value;

use super::folder::LabFolder;

fn sum_json_array(map: &Value) -> f64 {
    map.as_array().unwrap().iter().map(|value| value.as_f64().unwrap()).sum()
}

#[test]
fn the_survey_maps_the_peaks_and_the_deposits() {
    let survey = LabFolder::new().lab_json("planet --seeds 300 --given 10");
    for (map, total) in
        [(&survey["peaks"], 20.0), (&survey["deposits"], 4.0), (&survey["given"]["deposits"], 4.0)]
    {
        assert!((sum_json_array(map) - total).abs() < 1e-9, "{map}");
    }
    assert_eq!((&survey["peaks"][22], &survey["given"]["deposits"][10]), (&0.0.into(), &1.0.into()));
    assert_eq!(survey["checks"].as_array().unwrap().len(), 6);
    assert!(survey["tries"].is_null() && survey["warnings"] == Value::Array(vec![]), "{survey}");
}

#[test]
fn the_survey_is_printed_and_drawn() {
    let folder = LabFolder::new();
    let text = folder.lab_stdout("planet --rules fair --seeds 20 --svg survey.svg");
    assert!(
        ["20 planets", "Mean peaks", "blind_draft", "Tries needed"].iter().all(|words| text.contains(words))
    );
    let svg = folder.read("survey.svg");
    assert!(svg.starts_with("<svg ") && svg.matches("text-anchor").count() == 4 * 45, "{svg}");
}

#[test]
fn the_survey_warns_of_guessable_deposits() {
    let folder = LabFolder::new().with_file("twins.toml", "extends = 'tournament'\nplanet.mirrored = true");
    assert!(
        folder.lab_stdout("planet --rules twins.toml").contains("Warning: deposits are guessable: given one")
    );
}

#[test]
fn a_shown_planet_is_the_games_and_is_a_map_file() {
    let folder = LabFolder::new().with_file("copy.toml", "planet = { map = 'copy.txt', known = true }");
    let game = folder.lab_json("sim --rules fair --seed 4");
    let map = folder.lab_stdout("planet --rules fair --seed 4 --show");
    let copy = folder.with_file("copy.txt", map).lab_json("planet --rules copy.toml --show");
    assert_eq!((&copy["peaks"], &copy["crystite"]), (&game["peaks"], &game["crystite"]));
}

#[test]
fn a_new_code_can_be_shown() {
    let folder = LabFolder::new();
    let code = folder.lab_stdout("planet --rules fair --seed 12 --new-code");
    assert_eq!(folder.lab_json(&format!("planet --show --code {}", code.trim()))["code"], code.trim());
    folder.assert_refused("planet --code hello", &["no planet code"]);
}

#[test]
fn rules_are_no_closer_than_themselves() {
    let folder = LabFolder::new().with_file("short.toml", "rounds = 1");
    let gaps = folder.lab_json("planet --rules short.toml --against short.toml --seeds 30");
    assert!(gaps["dollars"]["rules"]["mean"].as_f64().unwrap() > 0.0);
    assert_eq!(gaps["dollars"]["difference"]["interval"], serde_json::json!([0.0, 0.0]));
}

#[test]
fn a_comparison_plays_the_games_that_sim_does() {
    let folder = LabFolder::new().with_file("one.toml", "rounds = 1").with_file("two.toml", "rounds = 2");
    let compared = folder.lab_json("planet --rules one.toml --against two.toml --seed 5 --seeds 30");
    let games = folder.lab_stdout("sim --rules two.toml --seed 5 --games 30 --json");
    let totals: Value = games.lines().map(|game| game.parse::<Value>().unwrap()["total"].clone()).collect();
    assert!(
        (compared["colony"]["against"]["mean"].as_f64().unwrap() - sum_json_array(&totals) / 30.0).abs()
            < 0.01
    );
}
