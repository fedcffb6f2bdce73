//! Tests a server's data folder as each release left it, when it was killed in the middle of Ada and Bo's second game.

use std::fs;

use rusqlite::Connection;
use serde_json::json;
use tempfile::TempDir;

use super::{PASSWORD, ServerProcess, TestAccount, TestCommunity, VISITOR, as_string, field_of_each};
use crate::stored;

fn copy_stored_data_folder(generation: &str) -> TempDir {
    let (folder, source) = (TempDir::new().unwrap(), stored::stored_file_path(generation).join("server"));
    for part in ["", "tables"] {
        fs::create_dir_all(folder.path().join(part)).unwrap();
        for file in
            fs::read_dir(source.join(part)).unwrap().map(Result::unwrap).filter(|file| file.path().is_file())
        {
            fs::copy(file.path(), folder.path().join(part).join(file.file_name())).unwrap();
        }
    }
    folder
}

fn start_community_in(folder: TempDir) -> TestCommunity {
    let mut community = TestCommunity {
        server: ServerProcess::start_in(folder),
        owner: TestAccount::default(),
        short_class: 0,
    };
    community.owner = community.sign_in("Owner", PASSWORD);
    community
}

#[test]
fn the_database_keeps_every_row_and_its_pages_say_what_they_said() {
    let folder = copy_stored_data_folder("1");
    let before = Connection::open(folder.path().join("community.sqlite")).unwrap();
    // Sign-ins are left out, because they expire.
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

    let community = start_community_in(folder);
    for (table, rows) in counts {
        assert!(rows > 0 && community.count_rows(&table) >= rows, "{table} had {rows} rows");
    }
    let pages_hold = || {
        for (path, then) in stored::read_stored_json("1/server/pages.json").as_object().unwrap() {
            stored::assert_contains_all_of(&community.get(&community.owner, path), then, path);
        }
    };
    pages_hold();
    community.run_admin_job("rebuild", json!({}));
    pages_hold();
}

#[test]
fn the_journalled_game_goes_on_to_a_rated_result() {
    let community = start_community_in(copy_stored_data_folder("1"));
    let [ada, bo] = ["Ada", "Bo"].map(|name| community.sign_in(name, PASSWORD));
    let tables = community.get(&ada, "/lobby")["mine"].clone();
    assert_eq!(field_of_each(&tables, "title"), ["Rematch"]);
    let mut group = community.join(&[&ada, &bo], &as_string(&tables[0]["code"]));
    assert!(community.fetch_result(&group.run_to_end())["unrated"].is_null());
    let frames = group.guests[0].verdict.as_ref().unwrap().as_ref().unwrap().frames.clone();
    let journal = fs::read(
        stored::stored_file_path("1/server/tables").join(format!("{}.game", as_string(&tables[0]["code"]))),
    );
    let stored_frames = faracre_record::GameFile::salvage(&journal.unwrap()).unwrap().0.frames;
    assert!(!stored_frames.is_empty() && frames.starts_with(&stored_frames));
    assert_eq!(community.get(VISITOR, &format!("/players/{}", ada.id))["standing"]["games"], 2);
}

#[test]
fn a_backup_of_release_1_restores() {
    let community = start_community_in(copy_stored_data_folder("1"));
    community.sign_up("Later");
    community.back_up();
    let backup = community.server.folder.path().join("backups/release-1.sqlite");
    fs::write(backup, fs::read(stored::stored_file_path("1/server/community.sqlite")).unwrap()).unwrap();
    assert!(community.restore("release-1.sqlite").starts_with("Restored"));
    assert!(!field_of_each(&community.get(VISITOR, "/players")["found"], "name").contains(&json!("Later")));
    assert_eq!(community.fetch_profile(&community.sign_in("Ada", PASSWORD))["standing"]["games"], 1);
}

#[test]
fn the_second_formats_keep_their_pages_and_their_game_of_six_in_teams() {
    let community = start_community_in(copy_stored_data_folder("2"));
    for (path, then) in stored::read_stored_json("2/server/pages.json").as_object().unwrap() {
        stored::assert_contains_all_of(&community.get(&community.owner, path), then, path);
    }
    let guests =
        ["Ada", "Bo"].map(|name| community.bot_guest_as(&community.sign_in(name, PASSWORD), "E4JYXB", true));
    let mut group = community.join(&[], "E4JYXB");
    group.guests.extend(guests);
    assert_eq!(
        field_of_each(&community.fetch_result(&group.run_to_end())["seats"], "team"),
        [0, 0, 1, 1, 2, 2]
    );
    let journal = fs::read(stored::stored_file_path("2/server/tables/E4JYXB.game")).unwrap();
    let stored_frames = faracre_record::GameFile::salvage(&journal).unwrap().0.frames;
    let frames = &group.guests[0].verdict.as_ref().unwrap().as_ref().unwrap().frames;
    assert!(!stored_frames.is_empty() && frames.starts_with(&stored_frames));
}
