//! An unused table is kept for a set time, and a closing table tells its guests.

use std::time::Duration;

use faracre_lab::SimulatedHost;
use faracre_lockstep::TableConfig;
use faracre_lockstep::protocol::JoinRefusal;

use super::test_table::{PERFECT_LINK, TestTable, join_request, rules};

const MINUTE: Duration = Duration::from_secs(60);

/// The host stays down for a month before it restarts, and that time must not count towards the table's expiry.
fn leave_unattended_then_restart(table: &mut TestTable, minutes: u32) {
    (0..minutes).for_each(|_| table.host.advance(MINUTE));
    table.host.advance(Duration::from_secs(1));
    table.host.crash();
    table.host.advance(MINUTE * 60 * 24 * 30);
    table.host.restart().unwrap();
    (0..2).for_each(|_| table.host.advance(Duration::from_millis(300)));
}

#[test]
fn an_empty_lobby_lasts_a_day_of_its_hosts_time_or_an_hour_if_it_is_listed_whatever_the_restarts() {
    for (is_listed, most) in [(false, 24 * 60), (true, 60)] {
        let mut config = TableConfig::new(rules("standard", 12), 2, 1.0);
        config.terms.is_listed = is_listed;
        let mut table = TestTable::with_guests(SimulatedHost::new(1, config), &[]);
        for (minutes, has_expired) in [(30, false), (most - 35, false), (5, true)] {
            leave_unattended_then_restart(&mut table, minutes);
            assert_eq!(table.room().has_expired(), has_expired);
        }
    }
}

#[test]
fn a_tournaments_table_waits_for_its_players() {
    let mut config = TableConfig::new(rules("standard", 12), 2, 1.0);
    (config.terms.is_listed, config.terms.is_reserved) = (true, true);
    let mut table = TestTable::with_guests(SimulatedHost::new(1, config), &[]);
    leave_unattended_then_restart(&mut table, 3 * 24 * 60);
    assert!(!table.room().has_expired());
}

#[test]
fn an_unfinished_game_is_kept_for_a_week_from_its_last_visit() {
    let (mut table, day) = (TestTable::standard_game_without_lag(1), 24 * 60);
    leave_unattended_then_restart(&mut table, 6 * day);
    table.people.clear();
    table.join(join_request(0), PERFECT_LINK);
    table.run_for_seconds(1.0);
    table.host.crash();
    table.host.restart().unwrap();
    for (minutes, has_expired) in [(7 * day - 10, false), (10, true)] {
        leave_unattended_then_restart(&mut table, minutes);
        assert_eq!(table.room().has_expired(), has_expired);
    }
}

#[test]
fn a_finished_game_is_kept_until_its_result_is_recorded() {
    let mut config = TableConfig::new(rules("standard", 1), 1, 8.0);
    config.terms.keeps_results = true;
    let mut table = TestTable::with_guests(SimulatedHost::new(1, config), &[PERFECT_LINK])
        .with_game_started()
        .with_classic_bot_pilots();
    table.play_to_end();
    let game = table.room().unrecorded_result().unwrap().commitment;
    leave_unattended_then_restart(&mut table, 25 * 60);
    assert!(!table.room().has_expired());
    table.networked_room().room.mark_result_recorded(game);
    assert!(table.room().has_expired());
}

#[test]
fn closing_a_table_says_goodbye_to_everybody() {
    let mut table = TestTable::standard_game_without_lag(2);
    table.networked_room().room.close();
    table.run_one_frame();
    table.host.crash();
    assert!(table.people.iter().all(|person| person.refusal() == Some(JoinRefusal::Closed)));
}

#[test]
fn a_table_is_unattended_and_disposable_only_while_nobody_is_connected() {
    let mut table = TestTable::in_lobby(2, 1);
    table.run_for_seconds(2.0);
    assert_eq!(
        (table.room().unattended_time(), table.room().can_close_without_loss()),
        (Duration::ZERO, false)
    );
    table.people.clear();
    // The host closes the silent connection after ten seconds.
    table.run_for_seconds(15.5);
    assert_eq!((table.room().unattended_time().as_secs(), table.room().can_close_without_loss()), (5, true));
}
