//! A guest that is far behind, or frozen, costs the others no time and the host no memory.

use faracre_lab::LinkConditions;
use faracre_lockstep::protocol::Request;
use faracre_rules::{Event, Phase, Ticks};

use super::test_table::{PERFECT_LINK, STANDARD_SEATS, TestTable, join_request, link_with_lag_and_loss};

/// Starts a game of two people with fast-forward turned off.
fn game_without_fast_forward(second: LinkConditions) -> TestTable {
    let mut table = TestTable::in_lobby(2, 1);
    table.send_request(0, Request::FastForward(false));
    table.join(join_request(1), second);
    table.with_game_started().with_classic_bot_pilots()
}

/// Returns the ticks that the clock has stood still for: 1.8 s before each land auction.
fn ticks_of_count_ins(table: &TestTable) -> i64 {
    108 * table.people[0].count(|event| event == Event::Began(Phase::Bidding)) as i64
}

#[test]
fn a_guest_at_two_seconds_keeps_its_seat_and_slows_nobody() {
    let mut table = game_without_fast_forward(link_with_lag_and_loss(2000, 5));
    let (ticks, events) = (table.ticks_played_in_seconds(120.0), table.people[1].events.len());
    assert!((7199..=7201).contains(&(ticks + ticks_of_count_ins(&table))), "{ticks} ticks in two minutes");
    // A guest who waits for a turn is sent frames less often, so the guests are compared while both can act.
    table.run_until(300, "goods are traded", |table| {
        let view = table.view();
        matches!(view.phase(), Phase::Trading(_))
            && view.tick() > view.calendar().phase_began + Ticks(20)
            && table.people.iter().all(|person| view.awaits(person.seat()))
    });
    assert!(table.view().tick() - table.people[0].view().calendar().tick < Ticks(10));
    assert!(table.view().tick() - table.people[1].view().calendar().tick < Ticks(90));
    assert_eq!(events, 1, "it needed only its first sync");
    assert!(table.host.network.bytes_sent_by_host() < 2 * 3000 * table.host.now.as_secs() as usize);
}

#[test]
fn a_guest_frozen_for_six_minutes_slows_nobody_and_gets_its_seat_back_from_a_stand_in() {
    let (mut table, seat) = (game_without_fast_forward(PERFECT_LINK), STANDARD_SEATS[1]);
    table.people[1].is_frozen = true;
    let (sent, received) = (table.host.network.bytes_sent_by_host(), table.people[1].bytes_received());
    let ticks = table.ticks_played_in_seconds(360.0);
    assert!(
        (21_599..=21_601).contains(&(ticks + ticks_of_count_ins(&table))),
        "{ticks} ticks in six minutes"
    );
    assert!(table.people[0].roster().stand_ins[seat]);
    assert!(
        table.people[0].count(|event| matches!(event, Event::Installed { seat: by, .. } if by == seat)) > 0
    );
    assert!(
        table.host.network.bytes_sent_by_host() - sent < 3000 * 360,
        "more than one guest's share was sent"
    );

    table.people[1].is_frozen = false;
    table.run_until(5, "it is back", |table| {
        table.view().tick() - table.people[1].view().calendar().tick < Ticks(10)
            && !table.people[0].roster().stand_ins[seat]
    });
    let backlog_bytes = table.people[1].bytes_received() - received;
    println!("six frozen minutes and the return took {backlog_bytes} bytes");
    assert_eq!(table.people[1].seat(), seat);
    assert!(backlog_bytes < 32 << 10);
}

/// Returns the host's largest backlog in each of six minutes.
fn peak_backlog_per_minute(mut table: TestTable) -> [usize; 6] {
    let mut after_a_frame = || {
        table.run_one_frame();
        table.networked_room().backlog_bytes()
    };
    [(); 6].map(|()| (0..3600).map(|_| after_a_frame()).max().unwrap())
}

#[test]
fn the_host_holds_no_more_as_a_guest_stays_frozen_or_two_seconds_behind() {
    for (name, conditions, is_frozen) in [
        ("in step", PERFECT_LINK, false),
        ("at 2 s", link_with_lag_and_loss(2000, 5), false),
        ("frozen", PERFECT_LINK, true),
    ] {
        let mut table = game_without_fast_forward(conditions);
        table.run_for_seconds(3.0);
        table.people[1].is_frozen = is_frozen;
        let peak_backlogs = peak_backlog_per_minute(table);
        println!("with a guest {name}, the most bytes held in each minute: {peak_backlogs:?}");
        assert!(peak_backlogs.iter().all(|&bytes| bytes < 8 << 10));
        assert!(!is_frozen || peak_backlogs[1..].iter().all(|&bytes| bytes < 2 << 10));
    }
}
