//! Tests `faracre-lab sim` and `replay` by running them as a user does.

use std::fs;
use std::path::Path;
use std::process::Output;

use serde_json::{Value, json};
use tempfile::tempdir;

use super::support::classic_game_file;
use crate::programs::{program, refusal};

pub fn run_lab(folder: &Path, arguments: &str) -> Output {
    program("faracre-lab").current_dir(folder).args(arguments.split(' ')).output().unwrap()
}

#[track_caller]
pub fn lab_stdout(folder: &Path, arguments: &str) -> String {
    let output = run_lab(folder, arguments);
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

fn run_sim_for_reports(arguments: &str) -> Vec<Value> {
    let lines = lab_stdout(Path::new("."), &format!("sim --json {arguments}"));
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[track_caller]
pub fn assert_refused(folder: &Path, arguments: &str, words: &[&str]) {
    let stderr = refusal(run_lab(folder, arguments));
    assert!(
        stderr.starts_with("faracre-lab: ") && words.iter().all(|word| stderr.contains(word)),
        "{stderr}"
    );
}

fn json_array(value: &Value) -> &[Value] {
    value.as_array().unwrap_or_else(|| panic!("{value} is no list"))
}

fn json_count(value: &Value) -> u64 {
    value.as_u64().unwrap_or_else(|| panic!("{value} is no count"))
}

fn sorted(values: impl Iterator<Item = u64>) -> Vec<u64> {
    let mut values: Vec<_> = values.collect();
    values.sort();
    values
}

#[test]
fn the_json_describes_the_planet_and_the_ending() {
    for game in run_sim_for_reports("--rules tournament --seed 7 --games 3") {
        assert_eq!(game["end"], "ship");
        assert!(json_count(&game["ticks"]) > 0);
        let hash = game["hash"].as_str().unwrap();
        assert!(hash.len() == 16 && hash.chars().all(|digit| digit.is_ascii_hexdigit()), "{hash}");

        let [peaks, crystite] =
            ["peaks", "crystite"].map(|key| sorted(json_array(&game[key]).iter().map(json_count)));
        assert_eq!((peaks.len(), peaks.iter().sum(), peaks[44] <= 3), (45, 20, true));
        assert_eq!(crystite[40..], [2, 3, 3, 3, 3]);
        assert_eq!(sorted(json_array(&game["opening_ranks"]).iter().map(json_count)), [1, 2, 3, 4]);

        let total: u64 = json_array(&game["rounds"][11]["players"])
            .iter()
            .map(|player| json_count(&player["score"]))
            .sum();
        assert_eq!(
            (json_count(&game["total"]), json_count(&game["rating"])),
            (total, (total / 20_000).min(6))
        );
    }
}

#[test]
fn the_json_describes_every_round() {
    let cards = "pests pirates acid_rain planetquake sunspots meteorite radiation store_fire";
    let game = &run_sim_for_reports("--rules tournament --seed 7")[0];
    let rounds = json_array(&game["rounds"]);
    assert_eq!(rounds.len(), 12);
    assert!(rounds.iter().any(|round| !json_array(&round["personal_events"]).is_empty()));
    for (round, number) in rounds.iter().zip(1..) {
        assert_eq!(round["round"], number);
        let mut events = if number == 12 { "ship" } else { cards }.split(' ');
        assert!(events.any(|event| round["colony_event"] == event), "{round}");
        for event in json_array(&round["personal_events"]) {
            assert!(
                json_count(&event["seat"]) < 4 && (1..=22).contains(&json_count(&event["number"])),
                "{event}"
            );
        }
        assert_eq!(
            json_count(&round["prices"]["mule"]),
            json_count(&round["prices"]["smithore"]) * 2 / 10 * 10
        );
        for stock in ["food", "energy", "smithore", "mules"] {
            assert!(json_count(&round["store"][stock]) <= 255);
        }
        assert_eq!(
            sorted(json_array(&round["players"]).iter().map(|player| json_count(&player["rank"]))),
            [1, 2, 3, 4]
        );
        for plot in json_array(&round["plots"]) {
            let most = if plot.get("mule") == Some(&Value::Null) { 0 } else { 8 };
            assert!(
                json_count(&plot["plot"]) < 45
                    && json_count(&plot["owner"]) < 4
                    && json_count(&plot["output"]) <= most
            );
        }
    }
}

#[test]
fn each_score_in_the_json_follows_from_the_rest_of_its_round() {
    let outfits = json!({ "food": 25, "energy": 50, "smithore": 75, "crystite": 100 });
    for round in json_array(&run_sim_for_reports("--rules tournament --seed 8")[0]["rounds"]) {
        for (seat, player) in json_array(&round["players"]).iter().enumerate() {
            let goods = ["food", "energy", "smithore", "crystite"]
                .map(|good| json_count(&player[good]) * json_count(&round["prices"][good]));
            let owned = json_array(&round["plots"]).iter().filter(|plot| plot["owner"] == seat);
            let land = owned
                .map(|plot| 500 + plot["mule"].as_str().map_or(0, |good| 35 + json_count(&outfits[good])));
            assert_eq!(
                json_count(&player["score"]),
                json_count(&player["cash"]) + land.chain(goods).sum::<u64>()
            );
        }
    }
}

#[test]
fn a_failed_colony_says_what_it_ran_out_of() {
    let folder = tempdir().unwrap();
    let penniless = "start = { cash = 0, food = 0 }\nstore.stock.food = 0\npersonal.chance = 0";
    fs::write(folder.path().join("famine.toml"), penniless).unwrap();
    let game: Value =
        serde_json::from_str(&lab_stdout(folder.path(), "sim --json --rules famine.toml")).unwrap();
    assert_eq!((&game["end"], json_array(&game["rounds"]).len()), (&json!("no_food"), 1));
    assert_eq!(game["winners"], json!([]));
}

#[test]
fn game_k_uses_seed_n_plus_k() {
    let series = run_sim_for_reports("--rules beginner --seed 40 --games 3");
    assert_eq!(series.iter().map(|game| json_count(&game["seed"])).collect::<Vec<_>>(), [40, 41, 42]);
    assert_eq!(
        series[2..],
        run_sim_for_reports("--rules beginner --seed 42 --bots classic,classic,classic,classic")
    );
    assert_eq!(series[1]["hash"], classic_game_file("beginner", 41).ending.unwrap().hash.to_string());
}

#[test]
fn the_number_of_threads_changes_nothing() {
    let [one, five] = [1, 5]
        .map(|threads| run_sim_for_reports(&format!("--rules beginner --games 66 --threads {threads}")));
    assert!(one.len() == 66 && one == five);
}

#[test]
fn several_games_end_with_a_summary() {
    let text = lab_stdout(Path::new("."), "sim --rules beginner --games 2");
    let lines: Vec<_> = text.lines().collect();
    assert!(
        matches!(lines[..], [_, second, last] if second.starts_with("seed 1: ") && last.starts_with("2 games"))
    );
}

#[test]
fn replay_prints_what_sim_printed() {
    let folder = tempdir().unwrap();
    for (rules, format) in [("tournament", " --json"), ("quick", "")] {
        let played = lab_stdout(folder.path(), &format!("sim --rules {rules} --seed 3 --save game{format}"));
        assert_eq!(played.lines().count(), 1);
        assert_eq!(lab_stdout(folder.path(), &format!("replay game{format}")), played);
    }
}

#[test]
fn a_secret_seed_is_null() {
    let (folder, mut file) = (tempdir().unwrap(), classic_game_file("beginner", 0));
    file.game.seed = None;
    fs::write(folder.path().join("game"), file.to_bytes()).unwrap();
    assert!(lab_stdout(folder.path(), "replay game --json").contains("\"seed\":null"));
}

#[test]
fn a_bad_game_file_gets_one_clear_line() {
    let (folder, file) = (tempdir().unwrap(), classic_game_file("beginner", 0));
    let bytes = file.to_bytes();
    let flipped = |at: usize| [&bytes[..at], &[bytes[at] ^ 4], &bytes[at + 1..]].concat();
    let (mut unsealed, mut forged) = (file.clone(), file);
    unsealed.ending = None;
    forged.frames[0].reveals[0].0 ^= 1;
    for (contents, cause) in [
        (Vec::new(), "not a Far Acre game file"),
        (b"rounds = 3\n".to_vec(), "not a Far Acre game file"),
        (bytes[..bytes.len() - 1].to_vec(), "truncated"),
        (unsealed.to_bytes(), "unfinished"),
        (flipped(100), "corrupt"),
        (flipped(8), "newer"),
        (flipped(10), "newer"),
        (forged.to_bytes(), "reveals"),
    ] {
        fs::write(folder.path().join("old.game"), contents).unwrap();
        assert_refused(folder.path(), "replay old.game", &["old.game", cause]);
    }
    assert_refused(folder.path(), "replay lost.game", &["can't read", "lost.game"]);
    fs::create_dir(folder.path().join("saves")).unwrap();
    assert_refused(folder.path(), "replay saves", &["saves", "not an ordinary file"]);
}

#[test]
fn a_bad_argument_gets_one_clear_line() {
    let folder = tempdir().unwrap();
    for (arguments, words) in [
        ("--rules expert", ["expert", "beginner, standard, tournament, quick"]),
        ("--rules lost.toml", ["lost.toml", "rule file"]),
        ("--bots classic,hal,classic,classic", ["hal", "the bots are gentle, classic"]),
        ("--bots classic,classic", ["--bots", "four"]),
        ("--games 0", ["--games", "0"]),
        ("--threads 0", ["--threads", "0"]),
        ("--seed seven", ["--seed", "seven"]),
        ("--games 2 --save game", ["--save", "one game"]),
    ] {
        assert_refused(folder.path(), &format!("sim {arguments}"), &words);
    }
}

#[test]
fn a_bad_rule_file_gets_one_clear_line() {
    let folder = tempdir().unwrap();
    for (contents, cause) in [
        (b"\nrounds = 0".to_vec(), "line 2: rounds is 0"),
        (b"ronds = 3".to_vec(), "the nearest is \"rounds\""),
        (b"rounds = = 3".to_vec(), "line 1"),
        (b"level = \"ea\\nsy\"".to_vec(), "level"),
        (b"# caf\xe9".to_vec(), "not UTF-8"),
        (vec![b'#'; 70_000], "longer than"),
    ] {
        fs::write(folder.path().join("house.toml"), contents).unwrap();
        assert_refused(folder.path(), "sim --rules house.toml", &["house.toml", cause]);
    }
}

#[test]
fn a_save_that_cannot_be_written_gets_one_clear_line_and_leaves_nothing_behind() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("note"), "").unwrap();
    for path in ["nowhere/game", "note/game", "."] {
        assert_refused(folder.path(), &format!("sim --rules beginner --save {path}"), &["can't write", path]);
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_rule_file_means_the_same_however_an_editor_saved_it() {
    let folder = tempdir().unwrap();
    let plain = "# Café rules\nextends = \"beginner\"\nrounds = 2\n";
    let windows = format!("\u{feff}{}", plain.replace('\n', "\r\n"));
    let utf16 = |bytes: fn(u16) -> [u8; 2]| windows.encode_utf16().flat_map(bytes).collect::<Vec<_>>();
    for contents in [plain.into(), windows.clone().into(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
        fs::write(folder.path().join("house.toml"), contents).unwrap();
        assert!(
            lab_stdout(folder.path(), "sim --rules house.toml").contains("the ship returned in round 2;")
        );
    }
}
