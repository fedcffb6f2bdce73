//! A table that a player hosts names that player, and waits when the fault is at the host's end.

use faracre_lockstep::protocol::{Pause, Request, RequestError};

use super::test_table::{TestTable, join_request};

#[test]
fn guests_learn_who_hosts_and_a_leader_cannot_kick_the_host() {
    let mut table = TestTable::in_lobby(4, 2);
    assert_eq!(table.people[0].roster().host, None);
    table.networked_room().room.set_host_token(join_request(1).token);
    let host = table.people[1].roster().you;
    assert_eq!(table.send_request(0, Request::Kick(host)), Some(RequestError::OutOfRange));
    assert_eq!(table.people[0].roster().host, Some(host));
}

#[test]
fn while_the_relay_is_lost_no_stand_in_plays_and_the_game_goes_on_when_the_guest_is_back() {
    let mut table = TestTable::standard_game_without_lag(2);
    let run_without_relay = |table: &mut TestTable, seconds: u32| {
        let before = table.view().tick();
        for _ in 0..60 * seconds {
            let now = table.host.now;
            table.networked_room().room.pause_for_silent_players(now);
            table.run_one_frame();
        }
        (table.view().tick() - before).0
    };
    // Players who are connected directly aren't held up.
    assert!(run_without_relay(&mut table, 2) >= 119);

    table.people[1].is_frozen = true;
    assert!(run_without_relay(&mut table, 60) <= 70);
    assert_eq!(table.people[0].roster().pause, Some(Pause::Recovering));
    table.people[1].is_frozen = false;
    table.run_until(10, "the game goes on", |table| table.people[0].roster().pause.is_none());
    assert_eq!(*table.people[0].roster().stand_ins, [false; 4]);
}
