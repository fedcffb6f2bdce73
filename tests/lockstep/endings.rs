//! An ending is on disk before anybody sees it, and every player gets to see it.

use faracre_lockstep::protocol::{Chair, Pause, Request};
use faracre_rules::Phase;

use super::test_table::{PERFECT_LINK, SEATS, TestTable, join_request, rules};

fn short_game() -> TestTable {
    TestTable::game(1, rules("standard", 1), 8.0, &[PERFECT_LINK; 2]).with_pilots()
}

#[test]
fn on_a_full_disk_nobody_gets_the_result_or_the_secret_until_there_is_room() {
    let mut table = short_game();
    table.host.is_disk_full = true;
    table.until(600, "the host has the result", |table| table.view().history().outcome.is_some());
    table.wait(60.0);
    for person in &table.people {
        assert!(person.view().history().outcome.is_none() && person.verdict().is_none());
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
        let mut table = short_game();
        table.people[1].is_frozen = !saw_it;
        table.play_to_end();
        table.people.pop();
        table.wait(seconds_away);
        table.join(join_request(1), PERFECT_LINK);
        table.until(20, "the ending comes", |table| table.people[1].verdict().is_some_and(Result::is_ok));
        assert_eq!(table.people[1].view().phase(), Phase::Ended);
    }
}

#[test]
fn a_pause_that_was_voted_for_outlasts_a_restart() {
    let mut table = TestTable::plain_game(2);
    (0..2).for_each(|who| _ = table.ask(who, Request::Pause));
    table.wait(2.0);
    table.host.crash();
    table.host.restart().unwrap();
    table.wait(90.0);
    assert_eq!((table.people[0].roster().pause, table.ticks_in(2.0)), (Some(Pause::Voted), 0));
}

#[test]
fn looking_in_at_the_end_does_not_undo_an_abandonment() {
    let mut config = faracre_lockstep::TableConfig::new(rules("standard", 3), 2, 8.0);
    config.terms.keeps_results = true;
    let mut table = TestTable::with_guests(faracre_lab::SimulatedHost::new(1, config), &[PERFECT_LINK; 2])
        .started()
        .with_pilots();
    table.people[1].is_frozen = true;
    table.until(600, "the last round", |table| table.view().round() == 3);
    table.people[1].is_frozen = false;
    table.play_to_end();
    let seats = table.room().unrecorded_result().unwrap().seats;
    assert_eq!([seats.as_slice()[0].has_abandoned, seats.as_slice()[1].has_abandoned], [false, true]);
}

#[test]
fn a_seat_whose_player_was_kicked_opens_when_the_game_ends() {
    let mut table = short_game();
    table.ask(0, Request::Kick(table.people[1].roster().you));
    table.people.pop();
    assert!(table.people[0].roster().is_lost(SEATS[1]));
    table.play_to_end();
    assert_eq!(table.people[0].roster().chairs[SEATS[1]], Chair::Open);
}
