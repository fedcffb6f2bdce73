//! Tests the command `faracre-lab planet`.

use serde_json::Value;

use super::folder::Folder;

fn sum(map: &Value) -> f64 {
    map.as_array().unwrap().iter().map(|value| value.as_f64().unwrap()).sum()
}

#[test]
fn the_survey_maps_the_peaks_and_the_deposits() {
    let survey = Folder::new().json("planet --seeds 300 --given 10");
    for (map, total) in
        [(&survey["peaks"], 20.0), (&survey["deposits"], 4.0), (&survey["given"]["deposits"], 4.0)]
    {
        assert!((sum(map) - total).abs() < 1e-9, "{map}");
    }
    assert_eq!((&survey["peaks"][22], &survey["given"]["deposits"][10]), (&0.0.into(), &1.0.into()));
    assert_eq!(survey["checks"].as_array().unwrap().len(), 6);
    assert!(survey["tries"].is_null() && survey["warnings"] == Value::Array(vec![]), "{survey}");
}

#[test]
fn the_survey_is_printed_and_drawn() {
    let folder = Folder::new();
    let text = folder.printed("planet --rules fair --seeds 20 --svg survey.svg");
    assert!(
        ["20 planets", "Mean peaks", "blind_draft", "Tries needed"].iter().all(|words| text.contains(words))
    );
    let svg = folder.read("survey.svg");
    assert!(svg.starts_with("<svg ") && svg.matches("text-anchor").count() == 4 * 45, "{svg}");
}

#[test]
fn the_survey_warns_of_guessable_deposits() {
    let folder = Folder::new().with("twins.toml", "extends = 'tournament'\nplanet.mirrored = true");
    assert!(
        folder.printed("planet --rules twins.toml").contains("Warning: deposits are guessable: given one")
    );
}

#[test]
fn a_shown_planet_is_the_games_and_is_a_map_file() {
    let folder = Folder::new().with("copy.toml", "planet = { map = 'copy.txt', known = true }");
    let game = folder.json("sim --rules fair --seed 4");
    let map = folder.printed("planet --rules fair --seed 4 --show");
    let copy = folder.with("copy.txt", map).json("planet --rules copy.toml --show");
    assert_eq!((&copy["peaks"], &copy["crystite"]), (&game["peaks"], &game["crystite"]));
}

#[test]
fn a_new_code_can_be_shown() {
    let folder = Folder::new();
    let code = folder.printed("planet --rules fair --seed 12 --new-code");
    assert_eq!(folder.json(&format!("planet --show --code {}", code.trim()))["code"], code.trim());
    folder.assert_refused("planet --code hello", &["no planet code"]);
}

#[test]
fn rules_are_no_closer_than_themselves() {
    let folder = Folder::new().with("short.toml", "rounds = 1");
    let gaps = folder.json("planet --rules short.toml --against short.toml --seeds 30");
    assert!(gaps["dollars"]["rules"]["mean"].as_f64().unwrap() > 0.0);
    assert_eq!(gaps["dollars"]["difference"]["interval"], serde_json::json!([0.0, 0.0]));
}

#[test]
fn a_comparison_plays_the_games_that_sim_does() {
    let folder = Folder::new().with("one.toml", "rounds = 1").with("two.toml", "rounds = 2");
    let compared = folder.json("planet --rules one.toml --against two.toml --seed 5 --seeds 30");
    let games = folder.printed("sim --rules two.toml --seed 5 --games 30 --json");
    let totals: Value = games.lines().map(|game| game.parse::<Value>().unwrap()["total"].clone()).collect();
    assert!((compared["colony"]["against"]["mean"].as_f64().unwrap() - sum(&totals) / 30.0).abs() < 0.01);
}
