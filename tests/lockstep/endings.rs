//! An ending is on disk before anybody sees it, and every player gets to see it.

use faracre_lockstep::protocol::{Chair, Pause, Request};
use faracre_rules::Phase;

use super::test_table::{PERFECT_LINK, STANDARD_SEATS, TestTable, join_request, rules};

fn start_short_game() -> TestTable {
    TestTable::game(1, rules("standard", 1), 8.0, &[PERFECT_LINK; 2]).with_classic_bot_pilots()
}

#[test]
fn on_a_full_disk_nobody_gets_the_result_or_the_secret_until_there_is_room() {
    let mut table = start_short_game();
    table.host.is_disk_full = true;
    table.run_until(600, "the host has the result", |table| table.view().history().outcome.is_some());
    table.run_for_seconds(60.0);
    for person in &table.people {
        assert!(person.view().history().outcome.is_none() && person.verification_result().is_none());
    }
    table.host.is_disk_full = false;
    table.networked_room().room.rewrite_files();
    table.play_to_end();
    let shown = table.people[0].view().history().outcome;
    table.host.crash();
    table.host.restart().unwrap();
    assert_eq!(table.view().history().outcome, shown);
}

#[test]
fn a_player_who_reloads_on_the_ending_or_was_long_away_sees_it() {
    for (seconds_away, saw_it) in [(1.0, true), (600.0, false)] {
        let mut table = start_short_game();
        table.people[1].is_frozen = !saw_it;
        table.play_to_end();
        table.people.pop();
        table.run_for_seconds(seconds_away);
        table.join(join_request(1), PERFECT_LINK);
        table.run_until(20, "the ending comes", |table| {
            table.people[1].verification_result().is_some_and(Result::is_ok)
        });
        assert_eq!(table.people[1].view().phase(), Phase::Ended);
    }
}

#[test]
fn a_pause_that_was_voted_for_outlasts_a_restart() {
    let mut table = TestTable::standard_game_without_lag(2);
    (0..2).for_each(|who| _ = table.send_request(who, Request::Pause));
    table.run_for_seconds(2.0);
    table.host.crash();
    table.host.restart().unwrap();
    table.run_for_seconds(90.0);
    assert_eq!((table.people[0].roster().pause, table.ticks_played_in_seconds(2.0)), (Some(Pause::Voted), 0));
}

#[test]
fn looking_in_at_the_end_does_not_undo_an_abandonment() {
    let mut config = faracre_lockstep::TableConfig::new(rules("standard", 3), 2, 8.0);
    config.terms.keeps_results = true;
    let mut table = TestTable::with_guests(faracre_lab::SimulatedHost::new(1, config), &[PERFECT_LINK; 2])
        .with_game_started()
        .with_classic_bot_pilots();
    table.people[1].is_frozen = true;
    table.run_until(600, "the last round", |table| table.view().round() == 3);
    table.people[1].is_frozen = false;
    table.play_to_end();
    let seats = table.room().unrecorded_result().unwrap().seats;
    assert_eq!([seats.as_slice()[0].has_abandoned, seats.as_slice()[1].has_abandoned], [false, true]);
}

#[test]
fn a_seat_whose_player_was_kicked_opens_when_the_game_ends() {
    let mut table = start_short_game();
    table.send_request(0, Request::Kick(table.people[1].roster().you));
    table.people.pop();
    assert!(table.people[0].roster().is_seat_away_or_kicked(STANDARD_SEATS[1]));
    table.play_to_end();
    assert_eq!(table.people[0].roster().chairs[STANDARD_SEATS[1]], Chair::Open);
}
