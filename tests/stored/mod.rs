//! Every file that a release stored still opens. The files in `1` and `2` never change, and a new format gets a new folder.
//! The window's tests open the save and the settings, and the server's tests open the database and the journal.

use std::fs;
use std::path::{Path, PathBuf};

use faracre_lockstep::Room;
use faracre_record::GameFile;
use faracre_rules::Rules;
use faracre_transport::BotServices;
use serde_json::Value;

use crate::programs::program;

/// `name` starts with the folder of the formats' generation, as in `1/rules.toml`.
pub fn stored_file_path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("stored").join(name)
}

pub fn read_stored_json(name: &str) -> Value {
    serde_json::from_slice(&fs::read(stored_file_path(name)).unwrap()).unwrap()
}

/// Checks that `now` has everything that `then` had. It may have more, because later releases may add fields.
#[track_caller]
pub fn assert_contains_all_of(now: &Value, then: &Value, place: &str) {
    match (now, then) {
        (Value::Object(_), Value::Object(fields)) => {
            fields.iter().for_each(|(name, then)| {
                assert_contains_all_of(&now[name], then, &format!("{place}.{name}"))
            });
        }
        (Value::Array(now), Value::Array(then)) if now.len() == then.len() => {
            now.iter().zip(then).for_each(|(now, then)| assert_contains_all_of(now, then, place));
        }
        _ => assert_eq!(now, then, "{place}"),
    }
}

#[test]
fn each_replay_plays_to_the_same_result() {
    for folder in ["1", "2"] {
        let replay = stored_file_path(&format!("{folder}/replay.faracre"));
        let output = program("faracre-lab").args(["replay", "--json"]).arg(replay).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        let then = read_stored_json(&format!("{folder}/replay.json"));
        assert_contains_all_of(&serde_json::from_slice(&output.stdout).unwrap(), &then, folder);
    }
}

#[test]
fn each_rule_file_gives_the_rules_that_its_replay_was_played_by() {
    for folder in ["1", "2"].map(stored_file_path) {
        let rules = Rules::from_toml(&fs::read_to_string(folder.join("rules.toml")).unwrap()).unwrap();
        let replay = GameFile::from_bytes(&fs::read(folder.join("replay.faracre")).unwrap()).unwrap();
        assert_eq!(rules, replay.game.rules);
    }
}

#[test]
fn the_table_resumes_with_its_four_seats_and_its_two_accounts() {
    let [ledger, journal] = ["table", "game"]
        .map(|kind| fs::read(stored_file_path(&format!("1/server/tables/8W1GWV.{kind}"))).unwrap());
    let room =
        Room::restore(&ledger, &journal, Box::new(BotServices(|| [0; 32])), Default::default()).unwrap();
    assert_eq!((room.is_playing(), room.summary().chairs.len()), (true, 4));
    assert_eq!(room.accounts().collect::<Vec<_>>(), [2, 3]);
}
