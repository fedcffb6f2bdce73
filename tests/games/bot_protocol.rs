//! Tests external bots: the example, and shell scripts that break the protocol in each way.

use std::fs;
use std::path::Path;

use rayon::prelude::*;
use serde_json::{Value, json};
use tempfile::tempdir;

use crate::programs::program;

pub const EXAMPLE_BOT_SPEC: &str =
    concat!("run:python3 \"", env!("CARGO_MANIFEST_DIR"), "/../game/bots/examples/homesteader.py\"");
/// `living_planet_bot.py` farms this plot.
const FARMED_RIVER_PLOT: usize = 4;
const SHELL_HELLO_REPLY: &str = "read hello; echo '{\"protocol\":1}'";

/// Plays Beginner rules with the bot in seat 0, and returns the lab's JSON and its standard error.
fn play_with_external_bot(command: &str, bot: &str, folder: &Path) -> (Value, String) {
    let (mut lab, bots) = (program("faracre-lab"), format!("{bot},classic,classic,classic"));
    lab.current_dir(folder).args(command.split(' ')).args(["--json", "--rules", "beginner", "--bots", &bots]);
    let output = lab.output().unwrap();
    assert!(output.status.success(), "{output:?}");
    (serde_json::from_slice(&output.stdout).unwrap(), String::from_utf8(output.stderr).unwrap())
}

fn final_mule_count(game: &Value) -> usize {
    let plots = game["rounds"][5]["plots"].as_array().unwrap();
    plots.iter().filter(|plot| plot["owner"] == 0 && !plot["mule"].is_null()).count()
}

#[test]
fn the_example_works_its_land_and_plays_the_same_game_twice() {
    let (played, stderr) = play_with_external_bot("sim", EXAMPLE_BOT_SPEC, Path::new("."));
    assert_eq!(stderr, "");
    assert!(final_mule_count(&played) >= 4, "{played}");
    assert_eq!(play_with_external_bot("sim", EXAMPLE_BOT_SPEC, Path::new(".")).0["hash"], played["hash"]);
}

#[test]
fn a_program_sees_and_works_the_living_planet() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("bot.py"), include_str!("living_planet_bot.py")).unwrap();
    let rules = "extends = \"tournament\"\nrounds = 2\nliving = { enabled = true, regrowth = 0 }\n\
                 [start]\ncash = 5000\n[planet]\nlakes = 2\ntunnels = 1\nstorms = 1\n";
    fs::write(folder.path().join("wild.toml"), rules).unwrap();
    let mut lab = program("faracre-lab");
    let bots = "run:python3 bot.py,classic,classic,classic";
    let output =
        lab.current_dir(&folder).args(["sim", "--rules", "wild.toml", "--bots", bots]).output().unwrap();
    let stderr = String::from_utf8(output.stderr).unwrap();
    let states: Vec<Value> = stderr.lines().map(|line| serde_json::from_str(line).expect(&stderr)).collect();
    let [before, after] = &states[..] else { panic!("{stderr}") };

    // A river holds 15 Food and a mule takes from it. The program then reseeds it and sets it to a light harvest.
    let farm = |state: &Value| state["plots"][FARMED_RIVER_PLOT].clone();
    assert!(farm(before)["reserves"]["food"][0].as_i64().unwrap() < 15 && farm(before)["light"] == false);
    assert_eq!(
        farm(after)["reserves"],
        json!({ "food": [15, 15], "energy": null, "smithore": null, "crystite": null })
    );
    assert!(farm(after)["light"] == true && farm(after)["forecast"].as_i64().unwrap() >= 4);
    assert_eq!((&after["turn"]["leading"], &after["turn"]["rig"]), (&json!("smithore"), &json!("long")));

    let plots = after["plots"].as_array().unwrap();
    assert_eq!(plots.iter().filter(|plot| plot["lake"] == true).count(), 2);
    assert!(plots.iter().all(|plot| !plot["grade"].is_null() || plot["reserves"]["crystite"].is_null()));
    assert_eq!(plots[after["features"]["storms"][0].as_u64().unwrap() as usize]["storm"], true);
    assert_eq!(
        ["tunnels", "herds", "fliers"].map(|key| after["features"][key].as_array().unwrap().len()),
        [2, 2, 1]
    );
}

#[test]
fn a_stand_in_takes_over_with_one_message_whatever_goes_wrong() {
    let always = |answer: &str| format!("{SHELL_HELLO_REPLY}; while read state; do echo '{answer}'; done");
    let faults = [
        ("exit 3".into(), "ended (exit status: 3)"),
        ("read hello; echo hi".into(), "answered the hello with \"hi\""),
        (format!("{SHELL_HELLO_REPLY}; read state; kill -9 $$"), "ended (signal: 9"),
        (format!("{SHELL_HELLO_REPLY}; exec sleep 30"), "gave no answer within 2 s"),
        (format!("{SHELL_HELLO_REPLY}; exec sleep 30 >&-"), "closed its output"),
        (format!("{SHELL_HELLO_REPLY}; exec yes '{{\"do\":\"ready\"}}'"), "without reading a question"),
        (format!("{SHELL_HELLO_REPLY}; exec head -c 100000 /dev/zero"), "a line of over 4096 bytes"),
        (always("\u{1b}[2J"), "said \"\\u{1b}[2J\", which is no order"),
        (always("{\"do\":\"dance\"}"), "unknown variant `dance`"),
        (always("{\"do\":\"claim\",\"plot\":45}"), "there is no plot 45"),
        (always("{\"do\":\"wait\"}"), "wasn't ready after 30 s"),
    ];
    faults.into_par_iter().for_each(|(script, words): (String, &str)| {
        let folder = tempdir().unwrap();
        fs::write(folder.path().join("my bot.sh"), &script).unwrap();
        let (played, stderr) = play_with_external_bot("sim", "run:sh \"my bot.sh\"", folder.path());
        assert!(
            stderr.starts_with("seed 0, seat 0: run:sh") && stderr.ends_with("a stand-in plays on\n"),
            "{stderr}"
        );
        assert!(stderr.lines().count() == 1 && stderr.contains(words), "{script}: {stderr}");
        assert!(final_mule_count(&played) > 0, "{script}");
    });
}

#[test]
fn the_arena_counts_the_stand_ins() {
    let (result, stderr) = play_with_external_bot("arena --seeds 2", "run:true", Path::new("."));
    assert_eq!((stderr.lines().count(), &result["bots"][0]["stand_ins"]), (8, &8.into()));
    assert_eq!(result["bots"][1]["stand_ins"], 0);
}

#[test]
fn the_arena_gives_up_on_a_program_that_never_plays() {
    let arguments = [
        "arena",
        "--rules",
        "beginner",
        "--bots",
        "run:true,classic",
        "--seating",
        "fixed",
        "--threads",
        "1",
    ];
    let output = crate::programs::program("faracre-lab").args(arguments).output().unwrap();
    assert!(
        !output.status.success()
            && String::from_utf8_lossy(&output.stderr).contains("replaced in every game of 16 seeds")
    );
}

/// Plays Beginner games on one thread with `recording_bot.py` in seat 0. Returns the lab's reports and the bot's messages.
fn record_messages(features: &str, games: u32) -> [Vec<Value>; 2] {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("bot.py"), include_str!("recording_bot.py")).unwrap();
    fs::write(folder.path().join("homesteader.py"), include_str!("../../game/bots/examples/homesteader.py"))
        .unwrap();
    let bots = format!("run:python3 bot.py {features},classic,classic,classic");
    let arguments = format!("sim --rules beginner --json --threads 1 --games {games} --bots");
    let output =
        program("faracre-lab").current_dir(&folder).args(arguments.split(' ')).arg(bots).output().unwrap();
    let parse = |line: &str| serde_json::from_str(line).expect(line);
    [output.stdout, output.stderr].map(|text| str::from_utf8(&text).unwrap().lines().map(parse).collect())
}

#[test]
fn a_program_that_asks_for_no_feature_is_sent_only_whole_questions() {
    let [_, messages] = record_messages("", 2);
    let (hellos, questions): (Vec<_>, Vec<_>) =
        messages.iter().partition(|message| message["type"] == "hello");
    assert!(hellos.len() == 2 && hellos[0]["process"] != hellos[1]["process"]);
    assert!(questions.iter().all(|question| question["type"] == "decide" && question["plots"].is_array()));
    assert!(questions.iter().any(|question| question["market"]["trade"]["price"].is_number()));
    assert!(questions.iter().any(|question| {
        question["plots"]
            .as_array()
            .unwrap()
            .iter()
            .any(|plot| plot["output"].as_i64() > Some(0) && plot["forecast"].is_number())
    }));
}

#[test]
fn one_process_plays_many_games_and_is_told_each_result() {
    let [games, messages] = record_messages("many_games", 3);
    assert!(messages.iter().all(|message| message["process"] == messages[0]["process"]));
    let ends: Vec<_> = messages.iter().filter(|message| message["type"] == "end").collect();
    assert_eq!(ends.len(), 3);
    for (end, game) in ends.into_iter().zip(&games) {
        assert_eq!(
            ["end", "total", "rating", "places"].map(|key| &end[key]),
            ["end", "total", "rating", "places"].map(|key| &game[key])
        );
        assert_eq!(end["scores"][2], game["rounds"][5]["players"][2]["score"]);
    }
}

#[test]
fn changes_add_up_to_the_whole_state() {
    let [whole, changes] = ["events_only", "events_only changes_only"]
        .map(|features| record_messages(features, 1)[1].split_off(1));
    assert_eq!(whole.len(), changes.len());
    assert!(2 * json!(changes).to_string().len() < json!(whole).to_string().len());
    let mut state = serde_json::Map::new();
    for (whole, change) in whole.iter().zip(changes) {
        state.extend(change.as_object().unwrap().clone());
        for (key, value) in state.iter().filter(|(key, _)| !["process", "rules"].contains(&key.as_str())) {
            assert_eq!(value, &whole[key], "{key}");
        }
        assert!(whole.as_object().unwrap().keys().all(|key| state.contains_key(key)));
    }
}

#[test]
fn the_events_explain_refusals_and_every_change_in_every_players_cash() {
    let [games, messages] = record_messages("end events_only", 1);
    let events: Vec<_> =
        messages[1..].iter().flat_map(|message| message["events"].as_array().unwrap()).collect();
    for why in ["not_walking", "plot_taken"] {
        assert!(events.contains(&&json!({"type": "refused", "why": why})), "{why}");
    }
    for seat in 0..4 {
        let gain = |event: &&Value| {
            let number = |key: &str| event[key].as_i64().unwrap_or(1);
            let is = |role: &str| i64::from(event[role] == seat);
            match event["type"].as_str().unwrap() {
                "traded" | "land_sold" => (is("seller") - is("buyer")) * number("price") * number("units"),
                "mule_bought" | "outfitted" => -is("seat") * number("price"),
                "mule_returned" => is("seat") * number("price"),
                "pub" | "wampus" => is("seat") * number("pay"),
                "personal_event" => is("seat") * number("cash"),
                _ => 0,
            }
        };
        let cash =
            messages[1]["players"][seat]["cash"].as_i64().unwrap() + events.iter().map(gain).sum::<i64>();
        assert_eq!(games[0]["rounds"][5]["players"][seat]["cash"], cash);
    }
}

#[test]
fn time_limits_can_be_set_and_a_hung_programs_children_end_with_it() {
    let folder = tempdir().unwrap();
    // The child shares the lab's standard error, so the lab's output closes in time only if the child is ended too.
    let script = format!("{SHELL_HELLO_REPLY}; (sleep 60; echo survived >&2) & sleep 60");
    fs::write(folder.path().join("bot.sh"), script).unwrap();
    let (_, stderr) = play_with_external_bot("sim --answer-seconds 0.25", "run:sh bot.sh", folder.path());
    assert!(stderr.contains("no answer within 0.25 s") && !stderr.contains("survived"), "{stderr}");
    let (_, stderr) = play_with_external_bot("sim --game-seconds 0.001", EXAMPLE_BOT_SPEC, folder.path());
    assert!(stderr.contains("used up its 0.001 s"), "{stderr}");
}
