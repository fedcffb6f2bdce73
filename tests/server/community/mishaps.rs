//! A database, a disk or a config file in trouble: each is named, and nothing is lost.

use std::fs;

use serde_json::json;
use tempfile::tempdir;

use super::{Club, GUEST, PASSWORD, each};
use crate::programs::program;
use crate::server::Process;

fn start(folder: &std::path::Path, more: &[&str]) -> Process {
    Process::start(
        program("faracre-server")
            .args(["--listen", "127.0.0.1:0", "--data", "."])
            .args(more)
            .current_dir(folder),
    )
}

#[test]
fn a_locked_newer_foreign_or_corrupt_database_is_named_and_left_alone() {
    let mut club = Club::start();
    club.server.process.kill();
    let (folder, file) = (club.server.folder.path(), club.server.folder.path().join("community.sqlite"));
    let lock = club.database();
    lock.execute_batch("BEGIN IMMEDIATE").unwrap();
    start(folder, &[]).fails_with("locked");
    drop(lock);
    let sound = fs::read(&file).unwrap();
    let refused = |words: &str| {
        let before = fs::read(&file).unwrap();
        start(folder, &[]).fails_with(words);
        assert!(fs::read(&file).unwrap() == before, "{words}");
        fs::write(&file, &sound).unwrap();
    };
    club.database().execute_batch("PRAGMA user_version = 999").unwrap();
    refused("newer Far Acre");
    club.database().execute_batch("PRAGMA application_id = 7").unwrap();
    refused("not a Far Acre database");
    for spoilt in [0..100, 8192..16384] {
        let mut bytes = sound.clone();
        bytes[spoilt].fill(0xAB);
        fs::write(&file, bytes).unwrap();
        refused("corrupt");
    }
    club.server.restart();
    assert_eq!(club.sign_in("Owner", PASSWORD).id, club.owner.id);
}

#[test]
fn while_the_database_is_locked_pages_are_read_and_changes_are_refused() {
    let club = Club::start();
    let lock = club.database();
    lock.execute_batch("BEGIN IMMEDIATE").unwrap();
    club.refuses(&club.owner, "/chat", json!({"message": "Lost"}), 503, "locked");
    assert_eq!(club.get(&club.owner, "/lobby")["you"]["name"], "Owner");
    drop(lock);
    club.post(&club.owner, "/chat", json!({"message": "Kept"}));
    assert_eq!(each(&club.get(GUEST, "/lobby")["chat"], "text"), ["Kept"]);
}

/// A limit on each file's size stands in for the disk's.
#[cfg(unix)]
#[test]
fn a_full_disk_refuses_changes_and_keeps_all_that_was_accepted() {
    let mut club = Club::start();
    club.server.process.kill();
    assert_eq!(club.count("news"), 0);
    let mut cramped = std::process::Command::new("sh");
    cramped.args(["-c", "trap '' XFSZ; ulimit -f 600; exec \"$0\" --listen 127.0.0.1:0 --data ."]);
    cramped
        .arg(program("faracre-server").get_program())
        .current_dir(club.server.folder.path())
        .env_remove("FARACRE_WEB");
    (club.server.process, club.server.address) = crate::server::Server::launch(&mut cramped).unwrap();
    let news = json!({"headline": "More", "text": "a".repeat(4000)});
    let accepted =
        (0..200).take_while(|_| club.call(&club.owner, "POST /news", news.clone()).0 == 200).count();
    assert!(accepted > 0);
    club.refuses(&club.owner, "/news", news, 503, "disk is full");
    assert_eq!(club.get(&club.owner, "/lobby")["news"][0]["headline"], "More");
    club.server.restart();
    assert_eq!(club.count("news"), accepted as i64);
}

#[test]
fn a_bad_config_file_is_named_with_its_line() {
    let folder = tempdir().unwrap();
    start(folder.path(), &["--config", "none.toml"]).fails_with("none.toml");
    for (text, words) in [
        ("name = \"Ours\"\nlisten = 7983", "line 2"),
        ("\u{feff}name = \"Ours\"\r\n\r\ncolour = 3", "line 3: unknown field `colour`"),
        ("name = \"Ours", "line 1"),
        ("sign_ups_an_hour = 0", "line 1"),
        ("max_speed = nan", "from 1 to 100"),
        ("name = \"\"", "name can't be empty"),
    ] {
        fs::write(folder.path().join("bad.toml"), text).unwrap();
        start(folder.path(), &["--config", "bad.toml"]).fails_with(words);
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

/// Permissions don't bind root, so a file in the place of the tables' folder does the refusing.
#[cfg(unix)]
#[test]
fn a_table_that_cannot_write_says_so_keeps_its_secret_and_fails_the_stop() {
    let mut club = Club::start();
    let [ada, bo] = ["Ada", "Bo"].map(|name| club.sign_up(name));
    let [tables, aside] = ["tables", "aside"].map(|name| club.server.folder.path().join(name));
    let mut party = club.party(&[&ada, &bo], &club.open(&ada, json!({"class": club.sprint, "people": 2})));
    party.begin();
    fs::rename(&tables, &aside).and_then(|()| fs::write(&tables, "")).unwrap();
    party.until("they are told", |all| {
        all.iter().all(|visitor| visitor.client.guest.roster().unwrap().cannot_save)
    });
    assert_eq!(super::http::get(&club.server, "/healthz", "").status, 503);
    assert!(party.visitors.iter().all(|visitor| visitor.verdict.is_none()));
    assert!(!club.server.process.terminate(), "{}", club.server.process.log());

    fs::remove_file(&tables).and_then(|()| fs::rename(&aside, &tables)).unwrap();
    club.server.restart();
    let game = party.finish();
    club.server.process.kill();
    club.server.restart();
    assert_eq!(club.result(&game)["hash"], game);
    assert!(club.server.process.terminate());
}
