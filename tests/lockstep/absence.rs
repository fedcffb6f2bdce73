//! The game copes with pauses, silent or idle players, and a host that restarts.

use faracre_lockstep::GuestEvent;
use faracre_lockstep::protocol::{Pause, Request};
use faracre_rules::planet::Heading;
use faracre_rules::{Event, Good, Input, Money, Phase, Seat, Stage, Ticks, Trader};

use super::test_guest::PassivePilot;
use super::test_table::{PERFECT_LINK, STANDARD_SEATS, TestTable, rules};

const FIRST: Seat = Seat::FIRST;

#[test]
fn anyone_may_pause_for_a_minute_twice_a_game() {
    let mut table = TestTable::standard_game_without_lag(3);
    for _ in 0..2 {
        table.send_request(2, Request::Pause);
        assert!(matches!(table.people[0].roster().pause, Some(Pause::Called { .. })));
        assert_eq!(table.ticks_played_in_seconds(59.0), 0);
        assert!(table.ticks_played_in_seconds(1.5) > 0);
    }
    table.send_request(2, Request::Pause);
    assert!(table.ticks_played_in_seconds(1.0) >= 59);
}

#[test]
fn whoever_paused_may_go_on_early_and_one_other_may_not() {
    let mut table = TestTable::standard_game_without_lag(3);
    table.send_request(2, Request::Pause);
    table.send_request(1, Request::Resume);
    assert_eq!(table.ticks_played_in_seconds(1.0), 0);
    table.send_request(2, Request::Resume);
    assert!(table.ticks_played_in_seconds(1.0) >= 59);
}

#[test]
fn a_majority_pauses_for_as_long_as_it_likes() {
    let mut table = TestTable::standard_game_without_lag(3);
    table.send_request(0, Request::Pause);
    table.send_request(1, Request::Pause);
    assert_eq!(table.ticks_played_in_seconds(150.0), 0);
    assert_eq!(table.people[2].roster().pause, Some(Pause::Voted));
    table.send_request(1, Request::Resume);
    assert!(table.ticks_played_in_seconds(1.0) >= 59);
}

#[test]
fn a_vote_that_pauses_nothing_lapses_after_half_a_minute() {
    let mut table = TestTable::standard_game_without_lag(3);
    for request in [Request::Pause, Request::Resume, Request::Pause, Request::Resume, Request::Pause] {
        table.send_request(2, request);
    }
    let vote = |table: &TestTable| table.people[0].roster().members[2].wants_pause;
    assert!(table.ticks_played_in_seconds(29.0) > 0);
    assert_eq!(vote(&table), Some(true));
    table.run_for_seconds(1.5);
    assert_eq!(vote(&table), None);
    table.send_request(1, Request::Pause);
    assert!(matches!(table.people[0].roster().pause, Some(Pause::Called { .. })), "it makes no majority");
}

#[test]
fn a_returning_guest_gets_the_chat_that_it_missed_and_is_told_no_line_twice() {
    let mut table = TestTable::standard_game_without_lag(2);
    let say = |table: &mut TestTable, text: &str| {
        table.people[0].send_request(Request::Say(text.into()));
        table.run_for_seconds(15.0);
    };
    say(&mut table, "hello");
    table.people[1].is_frozen = true;
    // The host closes a connection after ten seconds of silence.
    table.run_for_seconds(11.0);
    ["hello", "where are you?"].into_iter().for_each(|text| say(&mut table, text));
    table.people[1].is_frozen = false;
    table.run_for_seconds(5.0);
    let person = &table.people[1];
    let kept: Vec<_> = person.client.guest.chat().iter().map(|line| line.text.as_str()).collect();
    let told = person.events.iter().filter(|event| matches!(event, GuestEvent::Chat(_))).count();
    assert_eq!((kept, told), (vec!["hello", "hello", "where are you?"], 3));
}

#[test]
fn five_seconds_of_silence_show_as_away_and_the_tables_wait_brings_a_stand_in() {
    let mut table = TestTable::in_lobby(2, 2);
    table.send_request(0, Request::StandInWait(3));
    let mut table = table.with_game_started();
    table.run_for_seconds(0.5);
    table.people[1].is_frozen = true;
    for (seconds, expected) in
        [(4.8, (false, false)), (0.4, (true, false)), (2.6, (true, false)), (0.4, (true, true))]
    {
        table.run_for_seconds(seconds);
        let roster = table.people[0].roster();
        assert_eq!((roster.members[1].is_away, roster.stand_ins[STANDARD_SEATS[1]]), expected);
    }
    table.people[1].is_frozen = false;
    table.run_for_seconds(0.5);
    let roster = table.people[0].roster();
    assert!(!roster.members[1].is_away && !roster.stand_ins[STANDARD_SEATS[1]]);
}

#[test]
fn a_held_direction_lapses_after_a_quarter_second_of_silence() {
    let (mut table, heading) = (TestTable::standard_game_without_lag(1), Heading::along(1, 0));
    table.people[0].controls.pilot = Some(Box::new(PassivePilot));
    table.run_until(600, "their turn starts", |table| {
        table.people[0].view().turn(FIRST).stage == Stage::Walking
    });
    table.people[0].press(Input::Walk(heading));
    table.run_for_seconds(0.5);
    table.people[0].is_frozen = true;
    table.run_for_seconds(0.18);
    assert_eq!(table.view().turn(FIRST).heading, heading);
    table.run_for_seconds(0.12);
    assert_eq!(table.view().turn(FIRST).heading, Heading::STILL);
}

#[test]
fn the_host_presses_for_someone_who_keeps_the_others_waiting_255_beats() {
    let mut table = TestTable::standard_game_without_lag(1);
    let began = table.view().calendar().phase_began;
    table.run_until(60, "the landing ends", |table| table.view().phase() != Phase::Landing);
    let late = table.view().calendar().phase_began - began - table.view().rules().beats(255);
    assert!((0..4).contains(&late.0), "{late:?} late");
}

#[test]
fn an_idle_turn_brings_a_stand_in_until_the_next_press() {
    let mut table = TestTable::game(1, rules("standard", 2), 8.0, &[PERFECT_LINK]);
    table.run_until(600, "their turn starts", |table| table.view().turn(FIRST).stage == Stage::Walking);
    assert!(!table.people[0].roster().stand_ins[FIRST]);
    table.run_until(600, "their turn ends", |table| table.view().turn(FIRST).stage != Stage::Walking);
    table.run_for_seconds(0.2);
    assert!(table.people[0].roster().stand_ins[FIRST]);
    table.people[0].press(Input::Walk(Heading::STILL));
    table.run_for_seconds(0.2);
    assert!(!table.people[0].roster().stand_ins[FIRST]);
}

#[test]
fn a_stand_in_works_the_land_but_buys_no_dear_plot_and_no_minerals() {
    let mut table = TestTable::game(2, rules("tournament", 12), 40.0, &[PERFECT_LINK]);
    table.play_to_end();
    let (person, mut good) = (&table.people[0], None);
    assert!(person.count(|event| matches!(event, Event::Installed { seat: FIRST, .. })) >= 5);
    assert!(person.count(|event| matches!(event, Event::LandSold { price, .. } if price > Money(500))) > 0);
    for &(_, event) in &person.controls.events {
        match event {
            Event::Began(phase) => good = phase.market(),
            Event::LandSold { buyer: FIRST, price, .. } => assert!(price <= Money(500)),
            Event::Traded(run) if run.buyer == Trader::Player(FIRST) => {
                assert!(!good.is_some_and(Good::is_mineral))
            }
            _ => {}
        }
    }
}

/// Restarts the host of a game of three people, of whom the last doesn't come back.
fn restarted_without_third_guest() -> TestTable {
    let mut table = TestTable::standard_game_without_lag(3).with_classic_bot_pilots();
    table.run_for_seconds(20.0);
    let reached = table.view().tick();
    table.host.crash();
    table.people[2].is_frozen = true;
    table.run_for_seconds(2.0);
    table.host.restart().unwrap();
    assert!(reached - table.view().tick() <= Ticks::SECOND);
    assert_eq!(table.ticks_played_in_seconds(30.0), 0);
    assert_eq!(table.people[0].roster().pause, Some(Pause::Recovering));
    table
}

#[test]
fn a_restarted_host_loses_at_most_a_second_and_waits_until_its_people_are_back() {
    let mut table = restarted_without_third_guest();
    table.people[2].is_frozen = false;
    table.run_until(5, "play goes on", |table| table.room().is_ticking());
    table.run_for_seconds(1.0);
    for (person, seat) in table.people.iter().zip(STANDARD_SEATS) {
        assert_eq!((person.seat(), person.client.guest.is_in_sync_with_host()), (seat, true));
    }
}

#[test]
fn after_a_restart_a_majority_may_go_on_without_the_rest() {
    let mut table = restarted_without_third_guest();
    table.send_request(0, Request::Resume);
    assert_eq!(table.ticks_played_in_seconds(1.0), 0);
    table.send_request(1, Request::Resume);
    assert!(table.ticks_played_in_seconds(1.0) >= 59);
}
