//! Tests conceding, voting to end a game, and keeping spectators out.

use faracre_lab::SimulatedHost;
use faracre_lockstep::TableConfig;
use faracre_lockstep::protocol::{JoinRefusal, JoinRequest, Request, RequestError};
use faracre_rules::{End, Event, Input};

use super::test_table::{PERFECT_LINK, STANDARD_SEATS, TestTable, join_request, rules};

fn fast_game(rounds: i32) -> TestTable {
    TestTable::game(1, rules("quick", rounds), 20.0, &[PERFECT_LINK; 2]).with_classic_bot_pilots()
}

#[test]
fn a_stand_in_plays_on_for_a_player_who_concedes() {
    let mut table = fast_game(1);
    assert_eq!(table.send_request(1, Request::Concede(STANDARD_SEATS[0])), Some(RequestError::NotYourSeat));
    assert_eq!(table.send_request(1, Request::Concede(STANDARD_SEATS[1])), None);
    let roster = table.people[0].roster();
    assert_eq!((&roster.conceded[..], roster.stand_ins[STANDARD_SEATS[1]]), (&STANDARD_SEATS[1..2], true));
    table.play_to_end();
    assert!(table.people.iter().all(|person| person.verification_result().unwrap().is_ok()));
}

#[test]
fn a_game_ends_after_this_round_only_when_everybody_votes_for_it() {
    let mut table = fast_game(12);
    table.send_request(0, Request::VoteToEnd(true));
    table.people[0].press(Input::CallShip);
    table.run_until(600, "round 2 begins", |table| table.view().round() == 2);
    table.send_request(1, Request::VoteToEnd(true));
    table.play_to_end();
    assert_eq!((table.view().round(), table.view().history().outcome.unwrap().end), (2, End::Ship));
    assert!(table.people.iter().all(|person| person.verification_result().unwrap().is_ok()));
}

#[test]
fn the_leader_can_keep_spectators_out() {
    let mut table = TestTable::standard_game_without_lag(4);
    assert_eq!(table.send_request(1, Request::AllowSpectators(false)), Some(RequestError::LeaderOnly));
    for (number, are_allowed) in [(4, false), (5, true)] {
        assert_eq!(table.send_request(0, Request::AllowSpectators(are_allowed)), None);
        let refusal =
            table.join(JoinRequest { may_watch: true, ..join_request(number) }, PERFECT_LINK).refusal();
        assert_eq!(refusal, (!are_allowed).then_some(JoinRefusal::NoSpectators));
    }
}

#[test]
fn where_results_are_kept_a_player_whose_connection_has_dropped_keeps_their_vote() {
    let mut config = TableConfig::new(rules("quick", 12), 2, 4.0);
    config.terms.keeps_results = true;
    let mut table = TestTable::with_guests(SimulatedHost::new(1, config), &[PERFECT_LINK; 2])
        .with_game_started()
        .with_classic_bot_pilots();
    table.run_until(600, "round 4 begins", |table| table.view().round() == 4);
    table.people[1].is_frozen = true;
    table.run_until(30, "the guest is away", |table| table.people[0].roster().members[1].is_away);
    table.send_request(0, Request::VoteToEnd(true));
    let is_called = |table: &TestTable| table.people[0].count(|event| event == Event::ShipCalled) > 0;
    table.run_for_seconds(2.0);
    assert!(!is_called(&table));
    table.run_until(600, "the guest has abandoned the game", is_called);
}
