//! Tests seeking in a replay, and resuming from a save.

use faracre_record::{FileError, Host, ReplayIndex, SaveInfo};
use faracre_rules::{PerSeat, Ticks};

use super::support::{classic_game_file, classic_host, no_observer, preset};

#[test]
fn a_seek_in_any_order_gives_the_state_that_playing_there_gives() {
    let (mut index, mut straight) = (
        ReplayIndex::new(classic_game_file("tournament", 4)).unwrap(),
        classic_host(&preset("tournament"), 4),
    );
    let ticks: Vec<_> = (1..=60).map(|part| index.length() * part / 60).collect();
    let play = |&tick: &Ticks| {
        straight.play_until(tick, &mut no_observer);
        straight.snapshot()
    };
    let states: Vec<_> = ticks.iter().map(play).collect();
    for nth in (0..60).map(|step| step * 37 % 60) {
        index.seek(ticks[nth]);
        assert_eq!(index.view().snapshot(), states[nth]);
    }
    assert_eq!(index.round_starts().len(), 12);
}

#[test]
fn a_save_keeps_its_idle_ticks_its_title_and_its_bots() {
    let mut host = classic_host(&preset("standard"), 2);
    host.play_until(Ticks(20_001), &mut no_observer);
    let bots = PerSeat::from([None, Some("expert".into()), None, Some("gentle".into())]);
    let info = SaveInfo { tick: Ticks(20_001), round: host.view().round(), title: "Zoë".into(), bots };
    let bytes = info.to_save_bytes(host.file());
    let (file, read, damage) = SaveInfo::read(&bytes).unwrap();
    assert_eq!((&read, damage), (&info, None));
    assert_eq!(Host::resume(file, read.tick).unwrap().snapshot(), host.snapshot());

    let (file, _, damage) = SaveInfo::read(&bytes[..bytes.len() - 1]).unwrap();
    assert!(matches!(damage, Some(FileError::Truncated(_))) && file == *host.file());
}
