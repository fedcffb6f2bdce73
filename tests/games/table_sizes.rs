//! Tests games with 2 to 8 seats, on maps from the smallest to the largest.

use std::fs;

use faracre_bots::odds::{Playout, WinTally};
use faracre_bots::{Aim, Bot};
use faracre_record::{GameFile, Hash, replay};
use faracre_rules::{Dice, Money, PerSeat, Rules, Seat, SeatCount, Setup};
use rayon::prelude::*;
use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

use super::audit::BookkeepingAudit;
use super::lab::{assert_refused, lab_stdout};
use super::planets::assert_a_guest_follows;
use super::support::{every_bot, host_with_bots, host_with_random_players, no_observer, play_to_end};

fn preset_with_keys(preset: &str, keys: &str) -> Rules {
    Rules::from_toml(&format!("extends = '{preset}'\nrounds = 3\n{keys}")).unwrap()
}

/// Plays the bots under audit, and checks that every seat works some land and that the file replays to its hash.
fn assert_plays_and_replays(rules: &Rules, seed: u64, bots: impl IntoIterator<Item = Bot>) {
    let host = play_to_end(host_with_bots(rules, seed, bots), &mut BookkeepingAudit::default());
    let land = host.view().land();
    for seat in rules.seats() {
        assert!(
            land.estate(seat).mules.total() > 0,
            "seat {seat} of {:?} on {:?}",
            rules.seats,
            rules.grid()
        );
    }
    let file = GameFile::from_bytes(&host.file().to_bytes()).unwrap();
    let replayed = replay(&file, &mut no_observer).unwrap();
    assert_eq!(Hash::of_snapshot(&replayed.snapshot()), Hash::of_snapshot(&host.snapshot()));
}

#[test]
fn every_bot_plays_with_every_number_of_seats() {
    let bots: Vec<_> = every_bot().collect();
    (2..=8).into_par_iter().for_each(|seats| {
        for (nth, line_up) in bots.chunks(seats).enumerate() {
            let rules = preset_with_keys(
                ["tournament", "living", "quick"][(seats + nth) % 3],
                &format!("seats = {seats}"),
            );
            assert_eq!(rules.seats().len(), seats);
            assert_plays_and_replays(&rules, nth as u64, line_up.iter().copied().cycle());
        }
    });
}

#[test]
fn bots_play_on_maps_of_odd_sizes() {
    let landmarks = "wrap = true\nlakes = 2\ntunnels = 1\nstorms = 1";
    let sizes = [(2, 3, 5), (2, 9, 15), (3, 4, 6), (4, 9, 5), (5, 3, 15), (7, 8, 14), (8, 9, 15)];
    sizes.into_par_iter().for_each(|(seats, rows, columns)| {
        for (preset, more) in [("tournament", ""), ("living", landmarks)] {
            let keys = format!("seats = {seats}\n[planet]\nrows = {rows}\ncolumns = {columns}\n{more}");
            let rules = preset_with_keys(preset, &keys);
            assert_eq!((rules.grid().rows(), rules.grid().columns()), (rows, columns));
            assert_plays_and_replays(&rules, 1, [Bot::EXPERT, Bot::Classic, Bot::MINER].into_iter().cycle());
        }
    });
}

#[test]
fn bots_develop_plots_in_the_last_rows_of_the_largest_map() {
    let keys = "seats = 8\nstart.plots = 3\nestates.spacing = 3\nplanet = { rows = 9, columns = 15 }";
    for bot in [Bot::Classic, Bot::EXPERT] {
        let host =
            play_to_end(host_with_bots(&preset_with_keys("tournament", keys), 0, [bot; 8]), &mut no_observer);
        assert!(host.view().land().working_mules().any(|(plot, ..)| plot.index() >= 90), "{bot}");
    }
}

#[test]
fn random_inputs_pass_the_audit_with_any_number_of_seats() {
    (2..=8).into_par_iter().for_each(|seats| {
        let host = host_with_random_players(
            &preset_with_keys("living", &format!("seats = {seats}")),
            seats,
            0b1011_0110,
        );
        assert_a_guest_follows(&play_to_end(host, &mut BookkeepingAudit::default()));
    });
}

#[test]
fn every_better_place_is_worth_more_with_eight_seats() {
    let value = |own| {
        Aim::Place
            .value_of_final_scores(&PerSeat::from([own, 2, 4, 6, 8, 10, 12, 14].map(Money)), Seat::FIRST)
    };
    let values: Vec<_> = (1..=15).map(value).collect();
    assert!(values.is_sorted_by(|worse, better| worse < better), "{values:?}");
    assert_eq!((values[0], values[14]), (0, 56));
}

#[test]
fn equal_seats_are_seldom_called_unequal_however_many_there_are() {
    for seats in [2, 5, 8] {
        let reaches_one = |&trial: &u64| {
            let (mut dice, mut tally) =
                (Dice::keyed(&[trial]), WinTally::new(SeatCount::new(seats).unwrap()));
            tally.games = 400;
            (0..400).for_each(|_| tally.wins.as_mut_slice()[dice.below(seats as i32) as usize] += 1);
            tally.fairness().high == 1000
        };
        // The interval's top should miss the truth in 25 trials of 1,000.
        let held = (0..1_000).filter(reaches_one).count();
        assert!((955..=992).contains(&held), "{held} with {seats} seats");
    }
}

/// Makes a folder whose `rules.toml` is a short game with this many seats, on a map of 7 rows and 12 columns.
fn temp_folder_with_rules(seats: usize) -> TempDir {
    let folder = tempdir().unwrap();
    let text =
        format!("extends = 'tournament'\nrounds = 2\nseats = {seats}\nplanet = {{ rows = 7, columns = 12 }}");
    fs::write(folder.path().join("rules.toml"), text).unwrap();
    folder
}

fn run_lab_for_json(folder: &TempDir, arguments: &str) -> Value {
    serde_json::from_str(&lab_stdout(folder.path(), &format!("{arguments} --rules rules.toml --json")))
        .unwrap()
}

fn json_array_length(list: &Value) -> usize {
    list.as_array().unwrap().len()
}

#[test]
fn sim_reports_every_seat_and_replay_agrees() {
    for (seats, bots) in [(2, "expert,gentle"), (3, "gentle,expert,classic"), (8, "classic")] {
        let folder = temp_folder_with_rules(seats);
        let game = run_lab_for_json(&folder, &format!("sim --bots {bots} --save game"));
        let players = &game["rounds"][1]["players"];
        assert_eq!([&game["places"], &game["opening_ranks"], players].map(json_array_length), [seats; 3]);
        assert_eq!([&game["peaks"], &game["crystite"]].map(json_array_length), [84; 2]);
        let score = |seat: usize| players[seat]["score"].as_i64();
        let richest: Vec<_> =
            (0..seats).filter(|&seat| (0..seats).all(|other| score(other) <= score(seat))).collect();
        assert_eq!(game["winners"], json!(richest));
        assert_eq!(
            serde_json::from_str::<Value>(&lab_stdout(folder.path(), "replay game --json")).unwrap(),
            game
        );
    }
}

#[test]
fn the_arena_rotates_a_line_up_through_every_seat() {
    let result = run_lab_for_json(
        &temp_folder_with_rules(5),
        "arena --seeds 1 --bots gentle,classic,classic,classic,classic",
    );
    let taken =
        |bot: usize| result["bots"][bot]["places"].as_array().unwrap().iter().filter_map(Value::as_u64);
    assert_eq!((&result["games"], json_array_length(&result["bots"][0]["places"])), (&json!(5), 5));
    assert_eq!([0, 1].map(|bot| taken(bot).sum::<u64>()), [5, 20]);
}

#[test]
fn balance_measures_and_searches_with_three_seats() {
    let folder = temp_folder_with_rules(3);
    let rules = Rules::from_toml(&fs::read_to_string(folder.path().join("rules.toml")).unwrap()).unwrap();
    let (mut playout, mut tally) =
        (Playout::new(rules.clone(), &Setup::bots_for(&rules)), WinTally::new(rules.seats));
    (0..8)
        .for_each(|seed| tally.count_game(playout.play_whole_game(seed, |_, seed| Bot::Classic.pilot(seed))));
    assert_eq!(run_lab_for_json(&folder, "balance --games 8")["wins"], json!(tally.wins));

    let search = "balance --rules rules.toml --json --vary start.cash.2=500..1500/500 --population 4 --heat 8 \
                  --generations 1 --finalists 1 --games 8";
    let output = super::lab::run_lab(folder.path(), search);
    let result: Value = serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{output:?}"));
    assert_eq!(json_array_length(&result["finalists"][0]["chances"]), 3);
    assert_eq!(json_array_length(&json_of_finalist(&folder)["places"]), 3);
}

fn json_of_finalist(folder: &TempDir) -> Value {
    serde_json::from_str(&lab_stdout(folder.path(), "sim --rules balance/1.toml --json")).unwrap()
}

#[test]
fn the_survey_covers_the_whole_map() {
    let folder = temp_folder_with_rules(6);
    let survey = run_lab_for_json(&folder, "planet --seeds 40");
    assert_eq!([&survey["peaks"], &survey["given"]["deposits"]].map(json_array_length), [84; 2]);
    let text = lab_stdout(folder.path(), "planet --seeds 5 --rules rules.toml");
    let peaks =
        text.lines().skip_while(|&line| line != "Mean peaks").skip(1).take_while(|line| !line.is_empty());
    assert_eq!(peaks.map(|row| row.split_whitespace().count()).collect::<Vec<_>>(), [12; 7]);
}

#[test]
fn online_games_with_seven_seats_survive_the_soak() {
    let text = lab_stdout(temp_folder_with_rules(7).path(), "soak --games 2 --rules rules.toml");
    assert!(text.starts_with("2 games ended with equal hashes"), "{text}");
}

#[cfg(unix)]
#[test]
fn the_example_bot_plays_the_last_of_six_seats() {
    let folder = temp_folder_with_rules(6);
    let bots = format!("{}{}", "classic,".repeat(5), super::bot_protocol::EXAMPLE_BOT_SPEC);
    let mut lab = crate::programs::program("faracre-lab");
    let output = lab
        .current_dir(&folder)
        .args(["sim", "--json", "--rules", "rules.toml", "--bots", &bots])
        .output()
        .unwrap();
    assert!(output.stderr.is_empty(), "{output:?}");
    let game: Value = serde_json::from_slice(&output.stdout).unwrap();
    let plots = game["rounds"][1]["plots"].as_array().unwrap();
    assert!(plots.iter().any(|plot| plot["owner"] == 5 && !plot["mule"].is_null()), "{plots:?}");
}

#[test]
fn an_argument_that_does_not_fit_the_table_gets_one_clear_line() {
    let (folder, server) = (temp_folder_with_rules(6), std::net::TcpListener::bind("127.0.0.1:0").unwrap());
    let open = format!("open http://{} --people 7", server.local_addr().unwrap());
    for (arguments, words) in [
        ("sim --bots classic,classic,classic,classic", "one name or six, not 4"),
        ("arena --bots classic,classic,classic", "one name, two or six, not 3"),
        ("planet --given 84", "the plots are 0 to 83"),
        ("balance --vary seats=2..8", "the same seats"),
        (&open, "only 6 seats"),
    ] {
        assert_refused(folder.path(), &format!("{arguments} --rules rules.toml"), &[words]);
    }
}

#[test]
fn every_bot_plays_the_other_modes() {
    let teams = "teams = [0, 1, 1, 0]\ntalents = true\nprivate_assays = true";
    let modes = [("blitz", ""), ("wild", ""), ("coop", ""), ("1983", ""), ("tournament", teams)];
    modes.into_par_iter().for_each(|(preset, keys)| {
        for (nth, line_up) in every_bot().collect::<Vec<_>>().chunks(4).enumerate() {
            assert_plays_and_replays(
                &preset_with_keys(preset, keys),
                nth as u64,
                line_up.iter().copied().cycle(),
            );
        }
    });
}
