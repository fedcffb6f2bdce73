//! Winding a replay, and going on from a save.

use faracre_record::{FileError, Host, ReplayIndex, SaveInfo};
use faracre_rules::{PerSeat, Ticks};

use super::table::{bot_game, bot_table, preset, unwatched};

#[test]
fn a_seek_in_any_order_gives_the_state_that_playing_there_gives() {
    let (mut reel, mut straight) =
        (ReplayIndex::new(bot_game("tournament", 4)).unwrap(), bot_table(&preset("tournament"), 4));
    let ticks: Vec<_> = (1..=60).map(|part| reel.length() * part / 60).collect();
    let play = |&tick: &Ticks| {
        straight.play_until(tick, &mut unwatched);
        straight.snapshot()
    };
    let states: Vec<_> = ticks.iter().map(play).collect();
    for index in (0..60).map(|step| step * 37 % 60) {
        reel.seek(ticks[index]);
        assert_eq!(reel.view().snapshot(), states[index]);
    }
    assert_eq!(reel.round_starts().len(), 12);
}

#[test]
fn a_save_keeps_its_idle_ticks_its_title_and_its_bots() {
    let mut host = bot_table(&preset("standard"), 2);
    host.play_until(Ticks(20_001), &mut unwatched);
    let bots = PerSeat([None, Some("expert".into()), None, Some("gentle".into())]);
    let bookmark = SaveInfo { tick: Ticks(20_001), round: host.view().round(), title: "Zoë".into(), bots };
    let bytes = bookmark.put_in(host.file());
    let (file, read, damage) = SaveInfo::read(&bytes).unwrap();
    assert_eq!((&read, damage), (&bookmark, None));
    assert_eq!(Host::resume(file, read.tick).unwrap().snapshot(), host.snapshot());

    let (file, _, damage) = SaveInfo::read(&bytes[..bytes.len() - 1]).unwrap();
    assert!(matches!(damage, Some(FileError::Truncated(_))) && file == *host.file());
}
