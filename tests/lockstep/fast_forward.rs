//! The clock runs eight times as fast while only bots act, and no longer.

use faracre_rules::{Phase, Seat, Ticks};

use super::table::{CALM, Table, rules};

const SEAT: Seat = Seat::ALL[0];

/// One person and three bots, on a host that steps only when it must.
fn among_bots() -> Table {
    let mut table = Table::game(3, rules("standard", 4), 1.0, &[CALM]).piloted();
    table.shows_every_tick = false;
    table
}

fn has_turn(table: &Table) -> bool {
    table.view().phase() == Phase::Development && table.view().turn(SEAT).is_open()
}

fn bot_has_turn(table: &Table) -> bool {
    table.view().phase() == Phase::Development && !has_turn(table)
}

#[test]
fn a_bots_turn_passes_eight_times_as_fast() {
    let mut table = among_bots();
    table.until(300, "a bot has its turn", bot_has_turn);
    let ticks = table.ticks_in(0.5);
    assert!(bot_has_turn(&table));
    // The view is as of the last beat, which is 24 such ticks long.
    assert!((240 - 32..=240 + 32).contains(&ticks), "{ticks} ticks in half a second");
}

#[test]
fn a_persons_turn_loses_no_tick_to_the_fast_forward_before_it() {
    let (mut table, mut turns) = (among_bots(), 0);
    while table.room().is_playing() {
        let was_fast = bot_has_turn(&table);
        table.frame();
        if was_fast && has_turn(&table) {
            let passed = table.view().tick() - table.view().turn(SEAT).opened_at;
            assert!(passed <= Ticks(4), "{passed:?} is more than a beat of true time");
            turns += 1;
        }
    }
    assert!(turns >= 2, "only {turns} turns came after a bot's");
}
