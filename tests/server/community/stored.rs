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
    let stored_frames = faracre_lockstep::GameFile::salvage(&journal.unwrap()).unwrap().0.frames;
    assert!(!stored_frames.is_empty() && frames.starts_with(&stored_frames));
    assert_eq!(club.get(GUEST, &format!("/players/{}", ada.id))["standing"]["games"], 2);
}

#[test]
fn zz_make() {
    let mut club = Club::start();
    let [ada, bo, cy] = ["Ada", "Bo", "Cy"].map(|name| club.sign_up(name));
    let owner = club.owner.clone();
    club.post(&ada, "/account/profile", json!({"species": 2, "colour": 1, "motto": "Größe <b>isn't</b> all", "victory_line": "Mind the mule"}));
    let hash = club.play(&[&ada, &bo]);
    club.result(&hash);
    club.post(&ada, "/chat", json!({"message": "Good game"}));
    club.post(&ada, &format!("/players/{}/whisper", owner.id), json!({"message": "Thanks for hosting"}));
    club.post(&bo, &format!("/players/{}/block", cy.id), json!({}));
    club.post(&bo, &format!("/players/{}/report", cy.id), json!({"reason": "Freed every mule"}));
    club.post(&owner, "/news", json!({"headline": "Open", "text": "The club is open."}));
    club.post(
        &owner,
        "/admin/switches",
        json!({"allows_sign_ups": true, "allows_new_games": true, "class": club.sprint}),
    );
    club.post(
        &owner,
        "/tournaments",
        json!({"name": "Cup", "class": club.sprint, "rounds": 1, "takes_requests": true}),
    );
    for member in [&owner, &cy] {
        club.post(member, "/tournaments/1/join", json!({}));
    }
    club.post(&owner, "/tournaments/1/entrant", json!({"player": cy.id, "action": "admit"}));
    club.post(&owner, "/tournaments/1/round", json!({}));
    let code = text(&club.get(&cy, "/lobby")["mine"][0]["code"]);
    club.result(&club.party(&[&owner, &cy], &code).finish());
    let class = club.class("Two", "extends = \"quick\"\nrounds = 2", "20");
    let code = club.open(&ada, json!({"class": class, "people": 2, "title": "Rematch"}));
    let mut party = club.party(&[&ada, &bo], &code);
    party.begin();
    let journal = club.server.folder.path().join(format!("tables/{code}.game"));
    party.until("x", |_| {
        fs::read(&journal)
            .ok()
            .and_then(|b| faracre_lockstep::GameFile::salvage(&b).ok())
            .is_some_and(|f| f.0.frames.len() > 150)
    });
    let mut pages = json!({});
    for path in [
        format!("/results/{hash}"),
        format!("/players/{}", ada.id),
        "/top/rating".into(),
        "/top/career".into(),
        "/tournaments/1".into(),
        "/news".into(),
        "/moderation".into(),
    ] {
        pages[&path] = club.get(&owner, &path);
    }
    club.server.process.kill();
    fs::create_dir_all("/tmp/lead/server/tables").unwrap();
    club.database().execute_batch("VACUUM INTO '/tmp/lead/server/community.sqlite'").unwrap();
    for kind in ["game", "table"] {
        fs::copy(journal.with_extension(kind), format!("/tmp/lead/server/tables/{code}.{kind}")).unwrap();
    }
    fs::write("/tmp/lead/server/pages.json", serde_json::to_string_pretty(&pages).unwrap()).unwrap();
}
