//! A peer that misbehaves is told why it must go, and nobody else notices.

use faracre_lockstep::protocol::{
    Channel, GuestHeartbeat, InputBatch, JoinRefusal, JoinRequest, MAX_MESSAGE_BYTES, Request, Roster,
    StampedInput, VERSION,
};
use faracre_record::codec::encode;
use faracre_rules::{Input, Phase, Seat, Ticks};
use faracre_transport::packet;

use super::test_guest::TestGuest;
use super::test_table::{
    PERFECT_LINK, STANDARD_SEATS, TestTable, join_request, link_with_lag_and_loss, rules,
};

/// Checks that the game keeps time, and that the first guest follows it without a new sync.
fn assert_plays_on(table: &mut TestTable) {
    let events = table.people[0].events.clone();
    assert!((179..=181).contains(&table.ticks_played_in_seconds(3.0)));
    let guest = &table.people[0];
    assert_eq!((&guest.events, guest.goodbye), (&events, None));
    // While nothing happens, a guest is sent five heartbeats a second.
    assert!(table.view().tick() - guest.view().calendar().tick < Ticks(20));
    assert!(!table.view().player(guest.seat()).is_ready, "somebody pressed for them");
}

fn goodbye_reason_after(misbehave: impl FnOnce(&mut TestGuest)) -> Option<JoinRefusal> {
    let mut table = TestTable::standard_game_without_lag(2);
    table.run_for_seconds(0.5);
    misbehave(&mut table.people[1]);
    assert_plays_on(&mut table);
    table.people[1].goodbye
}

fn goodbye_reason_for_message(channel: Channel, message: Vec<u8>) -> Option<JoinRefusal> {
    goodbye_reason_after(|person| person.renet.send_message(channel as u8, message))
}

fn heartbeat_with_input_for(seat: Seat) -> Vec<u8> {
    let inputs =
        vec![StampedInput { input: Input::Ready(Phase::Landing), seen: Ticks(10), due: Ticks::ZERO }];
    let batches = vec![InputBatch { seat, first_number: 0, inputs }];
    encode(&GuestHeartbeat { timestamp: 0, ping: 0, epoch: 1, received_until: Ticks::ZERO, batches })
}

#[test]
fn a_malformed_empty_oversized_or_sliced_message_is_refused() {
    for channel in [Channel::Unreliable, Channel::Reliable] {
        for length in [0, 9, MAX_MESSAGE_BYTES + 1, 5000] {
            assert_eq!(
                goodbye_reason_for_message(channel, vec![0xff; length]),
                Some(JoinRefusal::Malformed),
                "{length} on {channel:?}"
            );
        }
    }
}

#[test]
fn a_message_with_trailing_bytes_is_refused() {
    assert_eq!(
        goodbye_reason_for_message(Channel::Reliable, [encode(&Request::Pause), vec![0]].concat()),
        Some(JoinRefusal::Malformed)
    );
}

#[test]
fn a_packet_that_renet_never_wrote_is_refused() {
    // The last packet is a renet slice whose index is out of range.
    let packets = [vec![], vec![9; 40], vec![4; 1400], vec![2, 0, 1, 0, 5, 1, 1, 7]];
    let bundles = packets.map(|packet| packet::bundle(&[packet]).remove(0));
    let (truncated, crowded) = (vec![3, 0, 4, 0], packet::bundle(&vec![vec![4, 0]; 17]).remove(0));
    for bundle in bundles.into_iter().chain([vec![], truncated, crowded]) {
        let goodbye = goodbye_reason_after(|person| person.packet_log.lock().unwrap().to_inject.push(bundle));
        assert_eq!(goodbye, Some(JoinRefusal::Malformed));
    }
}

#[test]
fn a_flood_of_packets_is_refused() {
    let goodbye = goodbye_reason_after(|person| {
        let mut packet_log = person.packet_log.lock().unwrap();
        packet_log.to_inject = vec![packet_log.last_sent.clone(); 3000];
    });
    assert_eq!(goodbye, Some(JoinRefusal::Flood));
}

#[test]
fn a_flood_of_requests_is_refused() {
    let goodbye =
        goodbye_reason_after(|person| (0..64).for_each(|_| person.send_request(Request::Ready(true))));
    assert_eq!(goodbye, Some(JoinRefusal::Flood));
}

#[test]
fn an_input_for_another_seat_is_refused() {
    assert_eq!(
        goodbye_reason_for_message(Channel::Unreliable, heartbeat_with_input_for(STANDARD_SEATS[1])),
        None
    );
    assert_eq!(
        goodbye_reason_for_message(Channel::Unreliable, heartbeat_with_input_for(Seat::FIRST)),
        Some(JoinRefusal::NotYourSeat)
    );
    assert_eq!(
        goodbye_reason_for_message(Channel::Unreliable, heartbeat_with_input_for(STANDARD_SEATS[3])),
        Some(JoinRefusal::NotYourSeat)
    );
}

#[test]
fn an_applicant_who_cannot_come_in_is_told_why() {
    let mut table = TestTable::standard_game_without_lag(2);
    for (applicant, why) in [
        (join_request(2), JoinRefusal::Full),
        (JoinRequest { is_return: true, ..join_request(2) }, JoinRefusal::UnknownToken),
        (JoinRequest { version: VERSION + 1, ..join_request(0) }, JoinRefusal::Version),
        (JoinRequest { name: "a\u{1b}[2J".into(), may_watch: true, ..join_request(2) }, JoinRefusal::BadName),
        (JoinRequest { name: "x".repeat(17), may_watch: true, ..join_request(2) }, JoinRefusal::BadName),
    ] {
        assert_eq!(table.join(applicant, PERFECT_LINK).refusal(), Some(why));
    }
    assert_plays_on(&mut table);
    assert_eq!(table.people[0].roster().members.len(), 2);
}

#[test]
fn spectators_are_limited() {
    let mut table = TestTable::standard_game_without_lag(1);
    let refusals: Vec<_> = (1..=Roster::MAX_MEMBERS)
        .map(|number| {
            table.join(JoinRequest { may_watch: true, ..join_request(number) }, PERFECT_LINK).refusal()
        })
        .collect();
    assert_eq!((refusals[0], refusals[Roster::MAX_MEMBERS - 1]), (None, Some(JoinRefusal::Full)));
    assert_plays_on(&mut table);
}

#[test]
fn the_newest_connection_wins_and_the_old_ones_packets_change_nothing() {
    let (mut table, seat) = (
        TestTable::game(1, rules("standard", 1), 1.0, &[PERFECT_LINK, link_with_lag_and_loss(1000, 0)]),
        STANDARD_SEATS[1],
    );
    table.run_for_seconds(1.5);
    table.people[1].press(Input::Ready(Phase::Landing));
    table.people[1].send_request(Request::Say("stale".into()));
    table.run_for_seconds(0.1);
    table.join(join_request(1), PERFECT_LINK);
    assert_plays_on(&mut table);
    assert_eq!(table.people[1].refusal(), Some(JoinRefusal::Replaced));
    assert!(!table.view().player(seat).is_ready && table.people[0].client.guest.chat().is_empty());

    table.people[2].press(Input::Ready(Phase::Landing));
    table.run_for_seconds(0.2);
    assert!(table.view().player(seat).is_ready);
}
