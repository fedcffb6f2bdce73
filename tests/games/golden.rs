//! Tests that bot games end exactly as recorded, so that any change to the rules or to a bot shows here.
//!
//! If the change is meant, write the files again and commit them:
//! `FARACRE_REGENERATE=1 cargo test -p faracre-tests games::golden`

use std::{env, fs};

use faracre_rules::Rules;

use super::support::{classic_host, host_with_bots, no_observer, play_to_end, preset};

#[test]
fn bot_games_end_as_they_always_have() {
    let mut found = String::from("preset seed hash ticks total\n");
    for name in Rules::ALL_PRESETS {
        for seed in 1..=3 {
            let host = play_to_end(classic_host(&preset(name), seed), &mut no_observer);
            let (seal, outcome) = (host.file().ending.unwrap(), host.view().history().outcome.unwrap());
            found += &format!("{name} {seed} {} {} {}\n", seal.hash, seal.ticks.0, outcome.total.0);
        }
    }
    assert_matches_golden_file("golden.txt", &found);
}

#[test]
fn the_other_bots_play_as_they_always_have() {
    let mut found = String::from("preset bots hash\n");
    for name in ["standard", "tournament", "living"] {
        for bots in [
            "gentle,neighbour,trader,miner",
            "expert,expert:win,expert:win-or-tie,expert:colony",
            "cornerer,monopolist,bluffer,optimist",
            "hoarder,staller,briber,briber",
            "master,glutton,amateur,colluder",
        ] {
            let line_up = bots.split(',').map(|bot| bot.parse().unwrap());
            let host = play_to_end(host_with_bots(&preset(name), 1, line_up), &mut no_observer);
            found += &format!("{name} {bots} {}\n", host.file().ending.unwrap().hash);
        }
    }
    assert_matches_golden_file("golden_experts.txt", &found);
}

fn assert_matches_golden_file(name: &str, found: &str) {
    let path = &format!("{}/games/{name}", env!("CARGO_MANIFEST_DIR"));
    if env::var_os("FARACRE_REGENERATE").is_some() {
        fs::write(path, found).unwrap();
    }
    let golden = fs::read_to_string(path).unwrap();
    assert_eq!(found.lines().collect::<Vec<_>>(), golden.lines().collect::<Vec<_>>());
}
