//! Tests the review of a game, and trying again from one of its moments.

use faracre_bots::Bot;
use faracre_lab::{Blunder, play_with_blunder};
use faracre_record::{GameFile, Host, replay};
use faracre_review::{Review, Reviewer, Topic};
use faracre_rules::{Good, Money, Seat, Ticks};
use serde_json::Value;
use tempfile::tempdir;

use super::lab::{assert_refused, lab_stdout};
use super::support::{classic_game_file, no_observer, play_to_end, preset};

fn review_of(file: &GameFile) -> Review {
    Reviewer::review(file, Seat::FIRST).unwrap()
}

fn play_on_with_classic_bots(mut host: Host) -> GameFile {
    host.view().seats().for_each(|seat| host.set_pilot(seat, Some(Bot::Classic.pilot(1))));
    play_to_end(host, &mut no_observer).file().clone()
}

#[test]
fn selling_the_energy_that_the_mules_need_is_named_with_its_round_and_market() {
    let planted_game = |seed| {
        let (file, planted) = play_with_blunder(
            &preset("quick"),
            seed,
            Seat::FIRST,
            [Bot::EXPERT; 2],
            Some(Blunder::SoldEnergy),
        );
        Some((file, planted?))
    };
    let (file, planted) = (0..20).find_map(planted_game).unwrap();
    let mistakes = review_of(&file).mistakes;
    assert_eq!(planted.topic, Topic::Market(Good::Energy));
    assert!(mistakes.iter().take(3).any(|moment| planted.is_named_by(moment)), "{planted:?}");
    assert!(mistakes.is_sorted_by(|first, second| first.difference >= second.difference));
}

/// The two games are the same up to a tick, and have different luck after it.
#[test]
fn what_a_decision_cost_does_not_depend_on_the_luck_that_followed() {
    let file = classic_game_file("quick", 5);
    let fork = Ticks(file.frames.last().unwrap().tick.0 * 2 / 3);
    let [first, second] =
        [1, 2].map(|luck| play_on_with_classic_bots(Host::retry_from(&file, fork, luck).unwrap()));
    assert_ne!(first.ending, second.ending);
    let fork_round = Host::retry_from(&file, fork, 1).unwrap().view().round();
    let [first, second] = [first, second].map(|file| review_of(&file));
    assert_ne!(first.luck, second.luck);
    let same_moments: Vec<_> =
        (first.mistakes.iter().filter(|moment| moment.position.calendar.round < fork_round))
            .filter_map(|moment| {
                Some((moment, second.mistakes.iter().find(|other| other.position == moment.position)?))
            })
            .collect();
    assert!(!same_moments.is_empty());
    assert!(same_moments.iter().all(|(one, other)| one == other));
}

#[test]
fn a_game_that_was_tried_again_is_stored_and_replays_to_the_same_end() {
    let original = classic_game_file("quick", 2);
    let retried = play_on_with_classic_bots(Host::retry_from(&original, Ticks::SECOND * 200, 9).unwrap());
    assert_eq!((original.retry_luck(), retried.retry_luck()), (None, Some(9)));
    let stored = GameFile::from_bytes(&retried.to_bytes()).unwrap();
    assert!(stored == retried && replay(&stored, &mut no_observer).is_ok());
}

#[test]
fn the_lab_prints_the_same_review_as_the_game_shows() {
    let (folder, file) = (tempdir().unwrap(), classic_game_file("quick", 3));
    std::fs::write(folder.path().join("game.faracre"), file.to_bytes()).unwrap();
    let printed: Value =
        serde_json::from_str(&lab_stdout(folder.path(), "review game.faracre --seat 0 --json")).unwrap();
    let moments = printed["moments"].as_array().unwrap();
    let costs: Vec<_> = moments.iter().map(|moment| Money(moment["cost"].as_i64().unwrap())).collect();
    assert_eq!(costs, Vec::from_iter(review_of(&file).mistakes.iter().map(|moment| moment.difference)));
    assert!((3..=5).contains(&moments.len()));
    for sentence in
        moments.iter().flat_map(|moment| ["played", "better", "why"].map(|key| moment[key].as_str().unwrap()))
    {
        assert!(sentence.contains(' ') && !sentence.contains('{'), "{sentence}");
    }
    assert_refused(folder.path(), "review game.faracre --seat 4", &["--seat is 4", "0 to 3"]);
}
