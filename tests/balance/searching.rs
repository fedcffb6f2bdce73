//! Tests the genetic search.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::Stdio;

use faracre_rules::Rules;

use super::{balance_command, number_in_json, run_balance_for_json, stdout_of, temp_folder_with_rules};
use crate::programs::refusal;

const LOPSIDED_CASH_RULE: &str = "start.cash = [1000, 1000, 6000, 1000]";
const TINY_SEARCH_OPTIONS: &str =
    "--vary start.cash.2=0..6000/1000 --population 4 --heat 8 --generations 2 --finalists 1 --games 8";
/// These options let both candidates reach the finals, when the range holds only two.
const TWO_CANDIDATE_SEARCH_OPTIONS: &str = "--population 4 --heat 8 --generations 1 --finalists 2 --games 96";

#[test]
fn the_search_evens_out_a_lopsided_handicap_and_writes_its_files() {
    let folder = temp_folder_with_rules(LOPSIDED_CASH_RULE);
    let arguments =
        "--vary start.cash.2=0..6000/500 --population 6 --heat 8 --generations 3 --finalists 1 --games 40";
    let result = run_balance_for_json(&folder, arguments);
    let best = &result["finalists"][0];
    assert_eq!(
        (number_in_json(&result["start"], "fairness"), &best["values"]["start.cash.2"]),
        (0.0, &1000.into())
    );
    let read =
        |name: &serde_json::Value| fs::read_to_string(folder.path().join(name.as_str().unwrap())).unwrap();
    assert_eq!(Rules::from_toml(&read(&best["file"])).unwrap(), super::short_game_rules(""));
    assert!(read(&result["chart"]).contains("Start: fairness 0.00"));
}

#[test]
fn the_search_is_not_fooled_by_a_game_that_is_all_luck() {
    let lottery =
        "[personal]\nchance = 1000\nera_money = 0\nno_good_above_rank = 1\nno_bad_from_rank = 5\nevents = [";
    let prizes: String = (1..=22).map(|prize| format!("{{ cash = {} }},", prize * 4)).collect();
    let result = run_balance_for_json(
        &temp_folder_with_rules(&format!("{lottery}{prizes}]")),
        &format!("--vary personal.era_money=0..1000/1000 {TWO_CANDIDATE_SEARCH_OPTIONS}"),
    );
    let [best, lottery] = [0, 1].map(|place| &result["finalists"][place]);
    assert_eq!(lottery["values"]["personal.era_money"], 1000, "{result}");
    assert!(number_in_json(lottery, "decided") > 0.9 && lottery["verdict"] != "uneven", "{lottery}");
    assert!(number_in_json(lottery, "merit") < number_in_json(best, "merit") / 2.0, "{result}");
}

#[test]
fn the_search_is_not_fooled_by_a_game_that_nobody_can_win() {
    // Nobody can pay for a farm, so once the Food is eaten the colony fails.
    let famine = "start.food = 3\nstore.stock.food = 0\npersonal.chance = 0";
    let result = run_balance_for_json(
        &temp_folder_with_rules(famine),
        &format!("--vary store.outfits.food=25..9025/9000 {TWO_CANDIDATE_SEARCH_OPTIONS}"),
    );
    let [best, famine] = [0, 1].map(|place| &result["finalists"][place]);
    assert_eq!(
        (&famine["values"]["store.outfits.food"], &famine["verdict"]),
        (&9025.into(), &"unwinnable".into())
    );
    assert!(number_in_json(famine, "merit") == 0.0 && number_in_json(best, "merit") > 0.0, "{result}");
}

#[test]
fn a_killed_search_goes_on_and_ends_as_an_unbroken_one_does() {
    let (whole, broken) =
        (temp_folder_with_rules(LOPSIDED_CASH_RULE), temp_folder_with_rules(LOPSIDED_CASH_RULE));
    let mut child = balance_command(&broken, TINY_SEARCH_OPTIONS)
        .stdout(Stdio::null())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let news = BufReader::new(child.stderr.take().unwrap()).lines().next().unwrap().unwrap();
    assert!(news.starts_with("generation 1 of 2"), "{news}");
    child.kill().unwrap();
    child.wait().unwrap();

    let resumed = balance_command(&broken, TINY_SEARCH_OPTIONS).output().unwrap();
    let stderr = String::from_utf8(resumed.stderr).unwrap();
    assert!(
        stderr.starts_with("going on after generation") && !stderr.contains("generation 1 of"),
        "{stderr}"
    );
    assert_eq!(
        String::from_utf8(resumed.stdout).unwrap(),
        stdout_of(balance_command(&whole, TINY_SEARCH_OPTIONS).args(["--threads", "1"]))
    );
    let [whole, broken] =
        [&whole, &broken].map(|folder| fs::read(folder.path().join("balance/search.state")).unwrap());
    assert_eq!(whole, broken);
}

#[test]
fn a_state_file_that_is_damaged_or_from_another_search_is_refused_and_kept() {
    let folder = temp_folder_with_rules(LOPSIDED_CASH_RULE);
    let (path, result) = (
        folder.path().join("balance/search.state"),
        stdout_of(&mut balance_command(&folder, TINY_SEARCH_OPTIONS)),
    );
    let state = fs::read_to_string(&path).unwrap();
    for (text, more, reason) in [
        (state.clone(), "--seed 1", "another --seed"),
        (state.clone(), "--vary rounds=1..2", "another --vary"),
        (state.replace("\"games\":8", "\"games\":9"), "", "it is damaged"),
        (state[..state.len() / 2].into(), "", "it is damaged"),
        (String::new(), "", "no state file"),
    ] {
        fs::write(&path, &text).unwrap();
        let stderr =
            refusal(balance_command(&folder, &format!("{TINY_SEARCH_OPTIONS} {more}")).output().unwrap());
        assert!(stderr.contains("search.state") && stderr.contains(reason), "{stderr}");
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
    }
    fs::write(&path, state.replace('\n', "\r\n")).unwrap();
    assert_eq!(stdout_of(&mut balance_command(&folder, TINY_SEARCH_OPTIONS)), result);
    fs::write(folder.path().join("rules.toml"), "rounds = 1").unwrap();
    assert!(
        refusal(balance_command(&folder, TINY_SEARCH_OPTIONS).output().unwrap()).contains("another --rules")
    );
}

#[test]
fn a_field_that_cannot_be_varied_gets_its_reason() {
    for (fields, reason) in [
        ("start.cash", "KEY=LOW..HIGH"),
        ("start.cash=9..1", "must rise"),
        ("start.cash=1..9/0", "at least 1"),
        ("start.csah.1=0..9", "the nearest is \"start.cash\""),
        ("start.cash.4=0..9", "no key \"start.cash.4\""),
        ("rounds=1..1000000", "from 1 to 120"),
        ("rounds.each=1..2", "no list"),
        ("level=0..2", "no number"),
        ("simultaneous=0..2", "true or false"),
        ("start.cash=0..9 --vary start.cash.each=0..9", "twice"),
        ("start.mules=1..3", "each mule needs a plot"),
        ("rounds=1..2 --out rules.toml", "can't make the folder"),
    ] {
        let stderr = refusal(
            balance_command(&temp_folder_with_rules(""), &format!("--vary {fields}")).output().unwrap(),
        );
        assert!(stderr.contains(reason), "{stderr}");
    }
}
