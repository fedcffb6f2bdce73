//! Tests that a game ends and passes the audit, whatever the players send and whatever the rule file says.

use std::collections::BTreeSet;

use faracre_bots::Bot;
use faracre_record::{GameFile, replay};
use faracre_rules::Rules;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use rayon::prelude::*;

use super::audit::{BookkeepingAudit, SITUATIONS_TO_COVER};
use super::extreme_rules::{with_keys_at_limits, with_random_values, with_some_keys_at_limits};
use super::planets::assert_a_guest_follows;
use super::support::{host_with_random_players, no_observer, play_to_end, preset, seat_at};

pub fn proptest_config(cases: u32) -> ProptestConfig {
    // A smaller seed doesn't make a simpler game, so shrinking is turned off.
    let usual = ProptestConfig::default();
    // Every run plays the same games, unless PROPTEST_RNG_SEED asks for others.
    let rng_seed = if usual.rng_seed == RngSeed::Random { RngSeed::Fixed(0) } else { usual.rng_seed };
    ProptestConfig { cases, rng_seed, failure_persistence: None, max_shrink_iters: 0, ..usual }
}

/// Plays a game under audit, then replays it from its file.
fn play_audited(rules: &Rules, seed: u64, random_seats: u8) -> BookkeepingAudit {
    let mut audit = BookkeepingAudit::default();
    let host = play_to_end(host_with_random_players(rules, seed, random_seats), &mut audit);
    let file = GameFile::from_bytes(&host.file().to_bytes()).unwrap();
    assert_eq!(replay(&file, &mut no_observer).unwrap().snapshot(), host.snapshot());
    audit
}

proptest! {
    #![proptest_config(proptest_config(32))]

    #[test]
    fn random_inputs_keep_the_books_on_every_preset(seed: u64, random_seats in 1..16_u8) {
        for name in Rules::PRESETS {
            play_audited(&preset(name), seed, random_seats);
        }
    }

    #[test]
    fn random_inputs_keep_the_books_with_numbers_at_their_limits(
        seed: u64,
        random_seats in 0..16_u8,
        name in select(&Rules::ALL_PRESETS[..]),
        rarity in select(&[1, 3, 10, 30][..]),
    ) {
        let mut rules = with_some_keys_at_limits(&preset(name), seed, rarity);
        rules.rounds = 4;
        play_audited(&rules, seed, random_seats);
    }

    #[test]
    fn any_valid_rules_give_a_game_that_ends_and_that_a_guest_can_follow(
        seed: u64,
        random_seats in 0..8_u8,
        bot in select(&Bot::SELECTABLE[..]),
        name in select(&Rules::ALL_PRESETS[..]),
        rarity in select(&[1, 3, 10, 30][..]),
        rounds in 1..=6,
    ) {
        let mut rules = with_random_values(&preset(name), seed, rarity);
        rules.rounds = rounds;
        // The check may give either answer, but it must not panic or hang.
        let _ = rules.check_playable();
        let mut host = host_with_random_players(&rules, seed, random_seats);
        host.set_pilot(seat_at(3), Some(bot.pilot(seed)));
        assert_a_guest_follows(&play_to_end(host, &mut BookkeepingAudit::default()));
    }
}

#[test]
fn the_books_balance_with_every_number_at_its_least() {
    let rules = with_keys_at_limits(&preset("standard"), |_| Some(0));
    assert_eq!((rules.rounds, rules.goods.most), (1, 1));
    for random_seats in 0..16 {
        play_audited(&rules, random_seats.into(), random_seats);
    }
}

#[test]
fn the_books_balance_with_every_number_at_its_most() {
    let rules = with_keys_at_limits(&preset("tournament"), |_| Some(1));
    assert_eq!((rules.rounds, rules.goods.most), (120, 255));
    play_audited(&rules, 1, 0b0101);
}

#[test]
fn random_players_reach_the_deep_states() {
    let rules = preset("tournament");
    let seen: BTreeSet<_> =
        (0..16).into_par_iter().flat_map(|seed| play_audited(&rules, seed, 0b0111).seen).collect();
    assert_eq!(seen, SITUATIONS_TO_COVER.into());
}
