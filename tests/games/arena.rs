//! Tests `faracre-lab arena` by running it as a user does.

use serde_json::{Value, json};

use crate::programs::{program, refusal};

fn lab_stdout(arguments: &str) -> String {
    let output = program("faracre-lab").args(arguments.split(' ')).output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

fn run_arena_for_json(arguments: &str) -> Value {
    serde_json::from_str(&lab_stdout(&format!("arena --json --rules beginner {arguments}"))).unwrap()
}

#[test]
fn the_figures_are_those_of_the_same_games_in_sim() {
    let mut scores = [0.0; 2];
    let (mut places, mut colonies) = ([0; 4], 0.0);
    for seat in 0..4 {
        let mut bots = ["classic"; 4];
        bots[seat] = "gentle";
        let games =
            lab_stdout(&format!("sim --json --rules beginner --seed 5 --games 2 --bots {}", bots.join(",")));
        for (line, score) in games.lines().zip(&mut scores) {
            let game: Value = serde_json::from_str(line).unwrap();
            *score += game["rounds"][5]["players"][seat]["score"].as_f64().unwrap() / 4.0;
            places[game["places"][seat].as_u64().unwrap() as usize - 1] += 1;
            colonies += game["total"].as_f64().unwrap() / 8.0;
        }
    }
    let result = run_arena_for_json("--seed 5 --seeds 2 --bots gentle,classic,classic,classic");
    let gentle = &result["bots"][0];
    assert_eq!(
        [&result["seeds"], &result["games"], &gentle["name"]],
        [&json!(2), &json!(8), &json!("gentle")]
    );
    assert_eq!((&gentle["places"], &result["colony"]["mean"]), (&json!(places), &json!(colonies)));

    // With two samples the standard error is half their gap, and Student's t is 12.706.
    let (mean, reach) = ((scores[0] + scores[1]) / 2.0, 12.706 * (scores[0] - scores[1]).abs() / 2.0);
    for (end, expected) in [mean - reach, mean + reach].into_iter().enumerate() {
        assert!((gentle["score"]["interval"][end].as_f64().unwrap() - expected).abs() < 0.01, "{gentle}");
    }
}

#[test]
fn each_seed_is_played_once_in_each_different_seating() {
    for (arguments, games) in [
        ("classic", 3),
        ("gentle,classic", 6),
        ("gentle,gentle,classic,classic", 12),
        ("gentle,classic --seating cycle", 3),
        ("gentle,classic --seating fixed", 3),
    ] {
        assert_eq!(
            run_arena_for_json(&format!("--seeds 3 --bots {arguments}"))["games"],
            games,
            "{arguments}"
        );
    }
}

#[test]
fn fixed_seats_are_reported_apart() {
    assert_eq!(
        run_arena_for_json("--seeds 1 --bots classic --seating fixed")["bots"].as_array().unwrap().len(),
        4
    );
}

#[test]
fn the_sequential_test_stops_early_and_alike_on_any_number_of_threads() {
    let stronger = run_arena_for_json("--sequential --bots expert,gentle --threads 1");
    assert_eq!(stronger["test"]["verdict"], "stronger");
    assert!((31..100).contains(&stronger["seeds"].as_u64().unwrap()), "{stronger}");
    assert_eq!(run_arena_for_json("--sequential --bots expert,gentle --threads 3"), stronger);
    assert_eq!(run_arena_for_json("--sequential --bots gentle,expert")["test"]["verdict"], "not_stronger");
    assert_eq!(
        run_arena_for_json("--sequential --bots expert,gentle --seeds 5")["test"]["verdict"],
        "undecided"
    );
}

#[test]
fn the_table_has_a_row_for_each_bot() {
    let printed = lab_stdout("arena --rules beginner --seeds 1 --bots expert:win,classic");
    let first_words: Vec<_> = printed.lines().filter_map(|line| line.split(' ').next()).collect();
    assert_eq!(first_words, ["games:", "bot", "expert:win", "classic", "colony"]);
    assert!(!printed.contains("NaN"), "{printed}");
}

#[test]
fn a_bad_argument_gets_one_clear_line() {
    for (arguments, words) in [
        ("--bots expert,classic,classic", "one name, two or four"),
        ("--bots expert:fame", "win-or-tie"),
        ("--bots expert --sequential", "two different bots"),
        ("--bots expert --sequential --seating fixed", "two different bots"),
        ("--bots expert --seeds 0", "--seeds"),
        ("--bots run:", "needs a command"),
        ("--bots run:\"bot", "unclosed quote"),
        ("--bots run:./no-such-bot", "can't run \"./no-such-bot\""),
    ] {
        let stderr =
            refusal(program("faracre-lab").arg("arena").args(arguments.split(' ')).output().unwrap());
        assert!(stderr.contains(words), "{stderr}");
    }
}
