//! The clock runs four times as fast while only bots act, and no longer.

use faracre_lockstep::{MemberProfile, Room, StorageWrite};
use faracre_rules::{Phase, Seat, Ticks};
use faracre_transport::BotServices;

use super::test_table::{PERFECT_LINK, TestTable, join_request, rules};

const SEAT: Seat = Seat::FIRST;

/// The host simulates only when it must, as on a server.
fn game_with_three_bots() -> TestTable {
    let mut table = TestTable::game(3, rules("standard", 4), 1.0, &[PERFECT_LINK]).with_classic_bot_pilots();
    table.simulates_every_tick = false;
    table
}

fn person_has_turn(table: &TestTable) -> bool {
    table.view().phase() == Phase::Development && table.view().turn(SEAT).is_open()
}

fn bot_has_turn(table: &TestTable) -> bool {
    table.view().phase() == Phase::Development && !person_has_turn(table)
}

#[test]
fn a_bots_turn_passes_four_times_as_fast() {
    let mut table = game_with_three_bots();
    table.run_until(300, "a bot has its turn", bot_has_turn);
    table.networked_room().room.catch_up();
    let before = table.view().tick();
    table.run_for_seconds(0.5);
    table.networked_room().room.catch_up();
    let ticks = (table.view().tick() - before).0;
    assert!(bot_has_turn(&table));
    assert!((119..=121).contains(&ticks), "{ticks} ticks in half a second");
}

#[test]
fn a_persons_turn_loses_no_tick_to_the_fast_forward_before_it() {
    let (mut table, mut turns) = (game_with_three_bots(), 0);
    while table.room().is_playing() {
        let was_fast = bot_has_turn(&table);
        table.run_one_frame();
        if was_fast && person_has_turn(&table) {
            let passed = table.view().tick() - table.view().turn(SEAT).opened_at;
            assert!(passed <= Ticks(4), "{passed:?} is more than a heartbeat at normal speed");
            turns += 1;
        }
    }
    assert!(turns >= 2, "only {turns} turns came after a bot's");
}

#[test]
fn a_table_written_down_just_as_a_latecomer_sits_resumes_as_it_stood() {
    // At some of these moments, a bot has an input in a tick that is committed but not yet simulated.
    for frames in 0..40 {
        let mut table = game_with_three_bots();
        table.run_until(300, "a bot has its turn", bot_has_turn);
        (0..frames).for_each(|_| table.run_one_frame());
        let room = &mut table.networked_room().room;
        room.admit(&join_request(1), &MemberProfile { replaces_a_bot: true, ..Default::default() }).unwrap();
        room.rewrite_files();
        let [StorageWrite::Journal(journal), StorageWrite::Ledger(ledger)] = &room.take_storage_writes()[..]
        else {
            panic!()
        };
        let mut resumed =
            Room::restore(ledger, journal, Box::new(BotServices(|| [0; 32])), Default::default()).unwrap();
        resumed.catch_up();
        assert_eq!(
            resumed.view().unwrap().snapshot(),
            room.view().unwrap().snapshot(),
            "after {frames} frames"
        );
    }
}
