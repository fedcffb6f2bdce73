//! Tests the game file, whole and damaged. `docs/developing/game-file.md` gives the layout that these tests rely on.

use std::sync::LazyLock;

use faracre_record::{FileError, Frame, GameFile, ReplayError, replay};
use faracre_rules::{Reveal, Rules, Secret, Ticks};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;
use rayon::prelude::*;

use super::properties::proptest_config;
use super::support::{classic_game_file, classic_host, no_observer, play_to_end};

const HEADER_BYTES: usize = 12;
const FRAMES_PER_RECORD: usize = 64;

/// This game has one round, so its file is small enough to damage at every byte.
static ONE_ROUND_GAME_FILE: LazyLock<GameFile> = LazyLock::new(|| {
    let rules = Rules::from_toml("extends = 'beginner'\nrounds = 1").unwrap();
    play_to_end(classic_host(&rules, 5), &mut no_observer).file().clone()
});

/// Returns the offset at which each record of a game file ends.
fn record_end_offsets(bytes: &[u8]) -> Vec<usize> {
    let end = |&at: &usize| Some(at + 8 + u32::from_le_bytes(*bytes[at..].first_chunk()?) as usize);
    std::iter::successors(Some(HEADER_BYTES), end).skip(1).collect()
}

fn replay_and_count_ticks(file: &GameFile) -> Result<Ticks, ReplayError> {
    let file = GameFile::from_bytes(&file.to_bytes()).unwrap();
    replay(&file, &mut no_observer).map(|sim| sim.view().tick())
}

#[test]
fn a_whole_game_reads_back_the_same_from_under_200_kb() {
    for name in Rules::PRESETS {
        for seed in 0..4 {
            let file = classic_game_file(name, seed);
            let bytes = file.to_bytes();
            assert!(bytes.len() < 200_000, "{name}: {} bytes", bytes.len());
            assert!(GameFile::from_bytes(&bytes).unwrap() == file, "{name}");
        }
    }
}

#[test]
fn a_file_starts_with_its_magic_its_versions_and_its_rules_as_text() {
    let bytes = ONE_ROUND_GAME_FILE.to_bytes();
    assert_eq!(bytes[..HEADER_BYTES], *b"FARACRE\n\x01\0\x02\0");
    let text = str::from_utf8(&bytes[HEADER_BYTES + 4..record_end_offsets(&bytes)[0] - 4]).unwrap();
    assert!(text.contains("rounds = 1\n") && text.contains("plot_ticks = 60\n"), "{text}");
}

#[test]
fn a_torn_tail_loses_only_the_tail() {
    let file = ONE_ROUND_GAME_FILE.clone();
    let bytes = file.to_bytes();
    let ends = record_end_offsets(&bytes);
    assert!(ends.len() >= 5, "the frames should fill several records");
    (1..bytes.len()).into_par_iter().for_each(|length| {
        let whole = ends.iter().filter(|&&end| end <= length).count();
        match GameFile::salvage(&bytes[..length]) {
            Err(error) => assert!(whole < 2 && matches!(error, FileError::Truncated(_)), "{length}: {error}"),
            Ok((saved, damage)) => {
                let frames = file.frames[..file.frames.len().min((whole - 2) * FRAMES_PER_RECORD)].to_vec();
                assert!(saved == GameFile { game: file.game.clone(), frames, ending: None }, "{length}");
                let torn_at = ends[whole - 1];
                assert_eq!(damage, (torn_at < length).then_some(FileError::Truncated(torn_at)));
            }
        }
    });
}

#[test]
fn an_unfinished_game_replays_to_its_last_frame() {
    let mut file = GameFile { ending: None, ..ONE_ROUND_GAME_FILE.clone() };
    file.frames.truncate(FRAMES_PER_RECORD);
    assert_eq!(replay_and_count_ticks(&file), Ok(file.frames[FRAMES_PER_RECORD - 1].tick + Ticks::ONE));
}

#[test]
fn every_flipped_byte_is_caught() {
    let bytes = ONE_ROUND_GAME_FILE.to_bytes();
    (0..bytes.len()).into_par_iter().for_each(|at| {
        let mut damaged = bytes.clone();
        damaged[at] ^= 1 << (at % 8);
        assert!(GameFile::from_bytes(&damaged).is_err(), "byte {at}");
    });
}

#[test]
fn a_newer_version_is_named_as_such() {
    for (at, kind, known) in [(8, "format", 2), (10, "rules", 2)] {
        let mut bytes = ONE_ROUND_GAME_FILE.to_bytes();
        bytes[at] = known as u8 + 1;
        assert_eq!(GameFile::from_bytes(&bytes), Err(FileError::Newer { kind, found: known + 1, known }));
    }
}

#[test]
fn nothing_may_follow_the_seal() {
    let mut bytes = ONE_ROUND_GAME_FILE.to_bytes();
    let (length, ends) = (bytes.len(), record_end_offsets(&bytes));
    bytes.extend_from_within(ends[1]..ends[2]);
    assert_eq!(GameFile::from_bytes(&bytes), Err(FileError::Corrupt(length)));
}

#[test]
fn an_oversized_file_is_refused() {
    let mut bytes = ONE_ROUND_GAME_FILE.to_bytes();
    bytes.resize(GameFile::MAX_BYTES + 1, 0);
    assert_eq!(GameFile::from_bytes(&bytes), Err(FileError::TooLong));
}

#[test]
fn a_name_that_would_garble_the_screen_is_refused() {
    let mut file = ONE_ROUND_GAME_FILE.clone();
    file.game.setup.settlers.as_mut_slice()[2].name = "\u{1b}[2J".into();
    assert!(matches!(GameFile::from_bytes(&file.to_bytes()), Err(FileError::Name(_))));
}

#[test]
fn replay_catches_any_altered_reveal_behind_a_good_checksum() {
    let file = ONE_ROUND_GAME_FILE.clone();
    let mut altered = 0;
    for (index, frame) in file.frames.iter().enumerate() {
        for (nth, &Reveal(value)) in frame.reveals.iter().enumerate() {
            let mut forged = file.clone();
            forged.frames[index].reveals[nth] = Reveal(value ^ 1);
            assert_eq!(replay_and_count_ticks(&forged), Err(ReplayError::AlteredReveal(frame.tick)));
            altered += 1;
        }
    }
    assert!(altered >= 30, "the mountains alone take 30 reveals");
}

#[test]
fn replay_catches_a_false_seed_secret_or_seal() {
    let file = ONE_ROUND_GAME_FILE.clone();
    let forged = |forge: &dyn Fn(&mut GameFile)| {
        let mut file = file.clone();
        forge(&mut file);
        replay_and_count_ticks(&file).unwrap_err()
    };
    assert_eq!(forged(&|file| file.game.seed = Some(6)), ReplayError::WrongSeed);
    assert_eq!(
        forged(&|file| (file.game.seed, file.game.secret) = (None, Secret::from_seed(6))),
        ReplayError::AlteredReveal(Ticks::ZERO)
    );
    assert_eq!(forged(&|file| file.ending.as_mut().unwrap().ticks += Ticks::ONE), ReplayError::WrongEnding);
    assert_eq!(forged(&|file| file.game.rules.score.mule.0 += 1), ReplayError::WrongEnding);
}

#[test]
fn replay_refuses_ticks_that_go_back_or_run_away() {
    let file = ONE_ROUND_GAME_FILE.clone();
    for tick in [Ticks::ZERO, Ticks(-1), Frame::LAST_TICK + Ticks::ONE, Ticks(i64::MAX), Ticks(i64::MIN)] {
        let mut forged = file.clone();
        forged.frames[9].tick = tick;
        assert!(matches!(replay_and_count_ticks(&forged), Err(ReplayError::Frame(_))), "{tick:?}");
    }
}

proptest! {
    #![proptest_config(proptest_config(256))]

    #[test]
    fn arbitrary_bytes_are_refused(sound: Index, noise in vec(any::<u8>(), 1..200)) {
        let mut bytes = ONE_ROUND_GAME_FILE.to_bytes();
        bytes.truncate(sound.index(bytes.len() - 8));
        bytes.extend(&noise);
        prop_assert!(GameFile::from_bytes(&bytes).map_or(true, |file| file.ending.is_none()));
        prop_assert!(GameFile::from_bytes(&noise).is_err());
    }

    /// Random bytes never pass a checksum, so this writes valid records that hold the wrong frames.
    #[test]
    fn shuffled_frames_replay_to_the_sealed_ending_or_are_refused(
        swaps in vec(any::<(Index, Index)>(), 1..6),
        delay in prop_oneof![0..100_i64, 0..Frame::LAST_TICK.0],
    ) {
        let mut file = ONE_ROUND_GAME_FILE.clone();
        let count = file.frames.len();
        for (one, other) in &swaps {
            file.frames[one.index(count)].inputs = ONE_ROUND_GAME_FILE.frames[other.index(count)].inputs.clone();
        }
        file.frames[swaps[0].0.index(count)..].iter_mut().for_each(|frame| frame.tick += Ticks(delay));
        let reread = GameFile::from_bytes(&file.to_bytes()).unwrap();
        let ending = |file: &GameFile| replay(file, &mut no_observer).map(|sim| sim.snapshot());
        // Copied inputs can equal those they replace, or have no effect, so a forged file may still be the same game.
        if let Ok(ending_found) = ending(&reread) {
            prop_assert_eq!(ending_found, ending(&ONE_ROUND_GAME_FILE).unwrap());
        }
    }
}
