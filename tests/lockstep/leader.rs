//! The lead passes between members, and the leader can give an absent player's seat to a spectator.

use faracre_lockstep::protocol::{JoinRequest, Request, RequestError};
use faracre_rules::{Event, Input, Phase, Seat, Species};

use super::test_table::{PERFECT_LINK, STANDARD_SEATS, TestTable, join_request, rules};

/// Adds a spectator, and returns their index in `table.people`.
fn add_spectator(table: &mut TestTable) -> usize {
    let index = table.people.len();
    table.join(JoinRequest { may_watch: true, ..join_request(index) }, PERFECT_LINK);
    index
}

fn give_seat(table: &mut TestTable, who: usize, seat: Seat, to: usize) -> Option<RequestError> {
    table.send_request(who, Request::GiveSeat { seat, to: table.people[to].roster().you })
}

#[test]
fn the_lead_passes_on_after_half_a_minute_of_silence_and_stays_there() {
    let mut table = TestTable::standard_game_without_lag(3);
    (table.people[0].is_frozen, table.people[1].is_frozen) = (true, true);
    table.run_for_seconds(29.0);
    assert!(!table.people[2].roster().you_lead());
    table.run_for_seconds(1.5);
    assert!(table.people[2].roster().you_lead());
    table.people[0].is_frozen = false;
    table.run_for_seconds(5.0);
    assert_eq!([0, 2].map(|who| table.people[who].roster().you_lead()), [false, true]);
}

#[test]
fn a_leader_who_leaves_a_game_is_succeeded_at_once_and_by_a_player_before_a_spectator() {
    let mut table = TestTable::in_lobby(3, 3);
    table.send_request(1, Request::Stand(STANDARD_SEATS[1]));
    table.send_request(0, Request::SetBot(STANDARD_SEATS[1], true));
    let mut table = table.with_game_started();
    table.send_request(0, Request::Leave);
    assert_eq!([1, 2].map(|who| table.people[who].roster().you_lead()), [false, true]);
}

#[test]
fn only_the_leader_gives_a_seat_and_only_a_lost_one_to_a_spectator() {
    let mut table = TestTable::standard_game_without_lag(3);
    let spectator = add_spectator(&mut table);
    assert_eq!(give_seat(&mut table, 0, STANDARD_SEATS[1], spectator), Some(RequestError::SeatTaken));
    table.people[1].is_frozen = true;
    table.run_for_seconds(5.5);
    assert_eq!(
        STANDARD_SEATS.map(|seat| table.people[0].roster().is_seat_away_or_kicked(seat)),
        [false, true, false, false]
    );
    assert_eq!(
        give_seat(&mut table, spectator, STANDARD_SEATS[1], spectator),
        Some(RequestError::LeaderOnly)
    );
    assert_eq!(give_seat(&mut table, 0, STANDARD_SEATS[3], spectator), Some(RequestError::OutOfRange));
    assert_eq!(give_seat(&mut table, 0, STANDARD_SEATS[1], 2), Some(RequestError::OutOfRange));
    assert_eq!(give_seat(&mut table, 0, STANDARD_SEATS[1], spectator), None);
    assert!(!table.people[0].roster().is_seat_away_or_kicked(STANDARD_SEATS[1]));
}

#[test]
fn a_given_seat_is_played_to_the_end_through_a_restart_and_its_old_owner_watches() {
    let mut table =
        TestTable::game(1, rules("standard", 2), 1.0, &[PERFECT_LINK; 2]).with_classic_bot_pilots();
    table.run_for_seconds(20.0);
    // The guest sends this press when it unfreezes, over a connection that is still open.
    table.people[1].press(Input::Ready(Phase::Report));
    table.people[1].is_frozen = true;
    let new_holder = add_spectator(&mut table);
    table.run_for_seconds(5.5);
    assert_eq!(give_seat(&mut table, 0, STANDARD_SEATS[1], new_holder), None);
    table.people[1].is_frozen = false;
    let mut table = table.with_classic_bot_pilots();
    table.run_for_seconds(2.0);
    table.host.crash();
    table.host.restart().unwrap();
    table.play_to_end();
    assert_eq!(
        [1, new_holder].map(|who| table.people[who].client.guest.seats()),
        [&[][..], &[STANDARD_SEATS[1]]]
    );
    assert!(table.people.iter().all(|person| person.verification_result().unwrap().is_ok()));
    assert!(
        table.people[new_holder]
            .controls
            .pressed
            .iter()
            .any(|(_, input)| matches!(input, Input::UseIfInMiddle(_)))
    );
    assert!(
        table.people[0]
            .count(|event| matches!(event, Event::Installed { seat, .. } if seat == STANDARD_SEATS[1]))
            > 0
    );
}

#[test]
fn a_passer_by_never_leads_a_game_whose_players_are_away() {
    let mut table = TestTable::in_lobby(2, 1);
    table.send_request(
        0,
        Request::Sit { seat: STANDARD_SEATS[1], name: "Sofa".into(), species: Species::WITHOUT_HANDICAP[0] },
    );
    let mut table = table.with_game_started();
    table.people[0].is_frozen = true;
    let stranger = add_spectator(&mut table);
    table.run_for_seconds(45.0);
    assert_eq!(give_seat(&mut table, stranger, STANDARD_SEATS[0], stranger), Some(RequestError::LeaderOnly));
    table.people[0].is_frozen = false;
    table.run_for_seconds(5.0);
    assert_eq!(table.people[0].client.guest.seats(), &STANDARD_SEATS[..2]);
    table.people[0].press(Input::Ready(Phase::Landing));
    table.run_for_seconds(0.5);
    assert!(table.view().player(STANDARD_SEATS[0]).is_ready);
}

#[test]
fn before_a_game_an_absent_leader_keeps_the_lead_and_the_seat_unless_the_others_vote() {
    let mut table = TestTable::in_lobby(3, 3);
    let chair = table.people[0].roster().chairs[STANDARD_SEATS[0]].clone();
    let leader = table.people[0].roster().you;
    table.people[0].is_frozen = true;
    table.run_for_seconds(600.0);
    table.send_request(1, Request::ReplaceLeader(true));
    assert_eq!(
        (table.people[1].roster().members[0].id, &table.people[1].roster().chairs[STANDARD_SEATS[0]]),
        (leader, &chair)
    );
    table.send_request(2, Request::ReplaceLeader(true));
    assert!(
        table.people[1].roster().you_lead()
            && table.people[1].roster().chairs[STANDARD_SEATS[0]].member().is_none()
    );
}

#[test]
fn only_the_leader_hands_the_lead_over() {
    let mut table = TestTable::in_lobby(2, 2);
    let friend = table.people[1].roster().you;
    assert_eq!(table.send_request(1, Request::GiveLead(friend)), Some(RequestError::LeaderOnly));
    assert_eq!(table.send_request(0, Request::GiveLead(friend)), None);
    assert_eq!([0, 1].map(|who| table.people[who].roster().you_lead()), [false, true]);
}
