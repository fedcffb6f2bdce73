//! Any change to the rules or to the classic bot shows here.
//!
//! If the change is meant, write the file again and commit it:
//! `FARACRE_REGENERATE=1 cargo test -p faracre-tests games::golden`

use std::{env, fs};

use faracre_rules::Rules;

use super::support::{classic_host, no_observer, play_to_end, preset};

#[test]
fn bot_games_end_as_they_always_have() {
    let mut found = String::from("preset seed hash ticks total\n");
    for name in Rules::ALL_PRESETS {
        for seed in 1..=3 {
            let host = play_to_end(classic_host(&preset(name), seed), &mut no_observer);
            let (seal, outcome) = (host.file().seal.unwrap(), host.view().chronicle().outcome.unwrap());
            found += &format!("{name} {seed} {} {} {}\n", seal.hash, seal.ticks.0, outcome.total.0);
        }
    }
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/games/golden.txt");
    if env::var_os("FARACRE_REGENERATE").is_some() {
        fs::write(path, &found).unwrap();
    }
    let golden = fs::read_to_string(path).unwrap();
    assert_eq!(found.lines().collect::<Vec<_>>(), golden.lines().collect::<Vec<_>>());
}
