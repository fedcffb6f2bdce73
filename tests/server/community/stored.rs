//! A server's data folder as release 1 left it, killed in the middle of Ada and Bo's second game.

use std::fs;

use rusqlite::Connection;
use serde_json::json;
use tempfile::TempDir;

use super::{Club, GUEST, Member, PASSWORD, Server, each, text};
use crate::stored;

fn copy() -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::copy(stored::path("server/community.sqlite"), folder.path().join("community.sqlite")).unwrap();
    fs::create_dir(folder.path().join("tables")).unwrap();
    for file in fs::read_dir(stored::path("server/tables")).unwrap().map(Result::unwrap) {
        fs::copy(file.path(), folder.path().join("tables").join(file.file_name())).unwrap();
    }
    folder
}

fn reopened(folder: TempDir) -> Club {
    let mut club = Club { server: Server::start_in(folder), owner: Member::default(), sprint: 0 };
    club.owner = club.sign_in("Owner", PASSWORD);
    club
}

#[test]
fn the_database_keeps_every_row_and_its_pages_say_what_they_said() {
    let folder = copy();
    let before = Connection::open(folder.path().join("community.sqlite")).unwrap();
    // Sign-ins lapse.
    let lasting = "SELECT name FROM sqlite_schema WHERE type = 'table' AND name != 'sign_ins'";
    let counts: Vec<(String, i64)> =
        (before.prepare(lasting).unwrap().query_map([], |row| row.get(0)).unwrap())
            .map(Result::<String, _>::unwrap)
            .map(|table| {
                let rows = before.query_row(&format!("SELECT count(*) FROM {table}"), [], |row| row.get(0));
                (table, rows.unwrap())
            })
            .collect();
    drop(before);

    let club = reopened(folder);
    for (table, rows) in counts {
        assert!(rows > 0 && club.count(&table) >= rows, "{table} had {rows} rows");
    }
    let pages_hold = || {
        for (path, then) in stored::json("server/pages.json").as_object().unwrap() {
            stored::assert_holds(&club.get(&club.owner, path), then, path);
        }
    };
    pages_hold();
    club.chore("rebuild", json!({}));
    pages_hold();
}

#[test]
fn the_journalled_game_goes_on_to_a_rated_result() {
    let club = reopened(copy());
    let [ada, bo] = ["Ada", "Bo"].map(|name| club.sign_in(name, PASSWORD));
    let tables = club.get(&ada, "/lobby")["mine"].clone();
    assert_eq!(each(&tables, "title"), ["Rematch"]);
    let mut party = club.party(&[&ada, &bo], &text(&tables[0]["code"]));
    assert!(club.result(&party.finish())["unrated"].is_null());
    let frames = party.visitors[0].verdict.as_ref().unwrap().as_ref().unwrap().frames.clone();
    let journal = fs::read(stored::path("server/tables").join(format!("{}.game", text(&tables[0]["code"]))));
    let stored_frames = faracre_record::GameFile::salvage(&journal.unwrap()).unwrap().0.frames;
    assert!(!stored_frames.is_empty() && frames.starts_with(&stored_frames));
    assert_eq!(club.get(GUEST, &format!("/players/{}", ada.id))["standing"]["games"], 2);
}

#[test]
fn a_backup_of_release_1_restores() {
    let club = reopened(copy());
    club.sign_up("Later");
    club.back_up();
    let backup = club.server.folder.path().join("backups/release-1.sqlite");
    fs::write(backup, fs::read(stored::path("server/community.sqlite")).unwrap()).unwrap();
    assert!(club.restore("release-1.sqlite").starts_with("Restored"));
    assert!(!each(&club.get(GUEST, "/players")["found"], "name").contains(&json!("Later")));
    assert_eq!(club.profile(&club.sign_in("Ada", PASSWORD))["standing"]["games"], 1);
}
