//! Tests missions: their rule files, their goals, the campaign and the daily challenge.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use faracre_bots::Bot;
use faracre_record::{Game, Host};
use faracre_rules::{Climate, DailyChallenge, Event, GoalProgress, GoalTally, Rules, Seat, Setup, View};

use super::lab::{assert_refused, lab_stdout};
use super::support::play_to_end;

const DUEL: &str = "extends = 'quick'\nseats = 2\nrounds = 2\n[mission]\nname = 'Duel'\n\
    rivals = [{ name = 'Gus', species = 'sloam', bot = 'gentle' }]\n";

fn assets_folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../assets")
}

fn file_names_in(folder: &Path) -> BTreeSet<String> {
    folder.read_dir().unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect()
}

fn mission_host(rules: &Rules) -> Host {
    let mut host = Host::new(Game::seeded(rules.clone(), Setup::for_mission(rules, "Player").unwrap(), 1));
    rules.seats().for_each(|seat| host.set_pilot(seat, Some(Bot::Classic.pilot(1))));
    host
}

fn play_for_goals(host: Host) -> (Vec<GoalProgress>, Host) {
    let mut tally = GoalTally::default();
    let host = play_to_end(host, &mut |view: View, events: &[Event]| tally.record_step(view, events));
    (tally.progress(host.view()), host)
}

/// Checks what every mission that comes with the game must have.
fn assert_playable_in_every_language(rules: &Rules) {
    let mission = rules.mission.as_ref().unwrap();
    assert!(rules.check_playable().is_ok() && Bot::mission_rivals(rules).is_ok(), "{:?}", mission.name);
    assert_eq!(BTreeSet::from(["en", "fr", "de"].map(|tag| mission.story.in_language(tag))).len(), 3);
    assert_eq!(Rules::from_toml(&rules.to_toml()).unwrap(), *rules);
    play_for_goals(mission_host(rules));
}

#[test]
fn the_campaign_has_twelve_planets_with_three_goals_each_in_all_four_climates() {
    let folder = assets_folder().join("campaign");
    let read =
        |name: &String| Rules::from_toml(&std::fs::read_to_string(folder.join(name)).unwrap()).unwrap();
    let planets: Vec<_> = file_names_in(&folder).iter().map(read).collect();
    assert_eq!(planets.len(), 12);
    planets.iter().for_each(assert_playable_in_every_language);
    assert!(planets.iter().all(|rules| rules.mission.as_ref().unwrap().goals.len() == 3));
    assert!(Climate::ALL.iter().all(|&climate| planets.iter().any(|rules| rules.climate == climate)));
}

#[test]
fn every_climate_replaces_the_same_pictures_and_tunes_of_the_desert() {
    let climates = assets_folder().join("climates");
    for part in file_names_in(&climates.join("ice")) {
        let files = file_names_in(&climates.join("ice").join(&part));
        assert!(
            ["jungle", "volcanic"]
                .iter()
                .all(|other| file_names_in(&climates.join(other).join(&part)) == files),
            "{part}"
        );
        assert!(
            part == "music" || files.is_subset(&file_names_in(&assets_folder().join("art").join(&part))),
            "{part}"
        );
    }
}

#[test]
fn each_of_twelve_days_has_another_twist_and_all_can_be_played() {
    let days: Vec<_> = (12..24).map(|number| DailyChallenge { number }.rules()).collect();
    days.iter().for_each(assert_playable_in_every_language);
    assert_eq!(
        BTreeSet::from_iter(days.iter().map(|rules| rules.mission.as_ref().unwrap().name.english())).len(),
        12
    );
    assert_eq!(DailyChallenge::of_rules(&days[0]), Some(DailyChallenge { number: 12 }));
    let mut shortened = days[0].clone();
    shortened.rounds = 3;
    assert_eq!(DailyChallenge::of_rules(&shortened), None);
}

#[test]
fn the_first_challenge_was_on_new_years_day_2027() {
    let new_years_day = 57 * 365 + 14;
    assert_eq!([0, 1, 365].map(|later| DailyChallenge::on_day(new_years_day + later).number), [1, 2, 366]);
}

#[test]
fn a_goal_is_met_only_by_its_figure_and_only_if_the_game_is_played_out() {
    let rules = Rules::from_toml(&format!(
        "{DUEL}goals = [{{ score = 1 }}, {{ plots = 20 }}, {{ hungry_turns = 2 }}]"
    ))
    .unwrap();
    let (goals, host) = play_for_goals(mission_host(&rules));
    assert_eq!(Vec::from_iter(goals.iter().map(|goal| goal.is_met)), [true, false, true]);
    assert_eq!(goals[0].figure, host.view().player(Seat::FIRST).score.total().0);
    assert_eq!(goals[1].figure, host.view().land().owned_by(Seat::FIRST).count() as i64);

    let mut cut_short = mission_host(&rules);
    cut_short.submit(Seat::FIRST, faracre_rules::Input::CallShip);
    assert!(play_for_goals(cut_short).0.iter().all(|goal| !goal.is_met));
}

#[test]
fn a_mission_that_cannot_be_played_is_refused_with_its_key() {
    let faults = [
        (format!("{DUEL}goals = [{{ place = 3 }}]"), "mission.goals"),
        (
            format!("{DUEL}goals = [{{ plots = 1 }}, {{ plots = 2 }}, {{ plots = 3 }}, {{ plots = 4 }}]"),
            "at most three",
        ),
        (format!("{DUEL}goals = [{{ mules = 200 }}]"), "than the map holds"),
        (format!("{DUEL}goals = [{{ wampuses = 200 }}]"), "than there are rounds"),
        (
            DUEL.replace("seats = 2", "seats = 3")
                .replace("rivals = [", "rivals = [{ name = 'GUS', species = 'sloam', bot = 'gentle' }, "),
            "a different name",
        ),
        (format!("{DUEL}goals = [{{ fame = 1 }}]"), "fame"),
        (format!("{DUEL}story = '{}'", "a".repeat(1001)), "mission.story"),
        (DUEL.replace("seats = 2", "seats = 3"), "mission.rivals"),
        (DUEL.replace("'Gus'", "\"G\\u0007\""), "mission.rivals"),
    ];
    for (text, cause) in faults {
        let error = Rules::from_toml(&text).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn the_lab_measures_a_mission_that_a_player_wrote() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(
        folder.path().join("duel.toml"),
        format!("{DUEL}goals = [{{ score = 1 }}, {{ score = 900000 }}]"),
    )
    .unwrap();
    let printed = lab_stdout(folder.path(), "campaign duel.toml --bots classic --games 4 --json");
    let measured: serde_json::Value = serde_json::from_str(&printed).unwrap();
    assert_eq!(measured["at_least"], serde_json::json!([1.0, 0.0]));
    std::fs::write(folder.path().join("typo.toml"), DUEL.replace("gentle", "gentel")).unwrap();
    assert_refused(folder.path(), "campaign typo.toml", &["gentel"]);
    assert_refused(folder.path(), "campaign standard", &["[mission]"]);
}
