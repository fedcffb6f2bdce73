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
