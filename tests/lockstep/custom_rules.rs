//! A table's leader can send custom rules, and every guest then plays by them.

use faracre_lockstep::protocol::{Request, RequestError};
use faracre_lockstep::{GuestEvent, TableConfig};
use faracre_record::Hash;
use faracre_rules::Rules;
use rayon::prelude::*;

use super::test_table::{PERFECT_LINK, POOR_LINK, TestTable, rules};
use crate::games::extreme_rules::with_random_values;

#[test]
fn host_and_guests_agree_on_games_under_random_rules() {
    (0..4).into_par_iter().for_each(|game: u64| {
        let base = rules(["living", "fair"][game as usize % 2], 2);
        let mut drawn = (game * 100..).map(|seed| with_random_values(&base, seed, 8));
        let sent = drawn.find(|rules| rules.check_playable().is_ok()).unwrap();
        let host = faracre_lab::SimulatedHost::new(game, TableConfig::new(rules("standard", 12), 2, 30.0));
        let mut table = TestTable::with_guests(host, &[PERFECT_LINK, POOR_LINK]);
        assert_eq!(table.send_request(0, Request::Rules(sent.to_toml())), None);
        table.run_for_seconds(2.0);
        let mut table = table.with_game_started().with_classic_bot_pilots();
        table.play_to_end();
        for person in &table.people {
            let file = person.verification_result().unwrap().as_ref().unwrap();
            assert_eq!(file.game.rules, sent);
            assert_eq!(file.ending.unwrap().hash, Hash::of_snapshot(&table.view().snapshot()));
            assert!(!person.events.iter().any(|event| matches!(event, GuestEvent::Desync(_))), "game {game}");
        }
    });
}

#[test]
fn rules_that_name_a_file_or_that_nobody_could_play_are_refused() {
    let real = concat!(env!("CARGO_MANIFEST_DIR"), "/../assets/rules/quick.toml");
    for request in [
        Request::Preset(real.into()),
        Request::Rules(format!("extends = '{real}'")),
        Request::Rules(format!("planet.map = '{real}'")),
        Request::Rules("rounds = 1000000".into()),
        Request::Rules("production.most = 0".into()),
    ] {
        let mut table = TestTable::in_lobby(1, 1);
        assert_eq!(table.send_request(0, request), Some(RequestError::OutOfRange));
        assert_eq!(table.with_game_started().view().rules(), &Rules::preset("standard").unwrap());
    }
}
