//! Tests that a failure of the database, the disk or the config file is reported, and that nothing is lost.

use std::fs;

use serde_json::json;
use tempfile::tempdir;

use super::{PASSWORD, TestCommunity, VISITOR, field_of_each};
use crate::programs::program;
use crate::server::Process;

fn start_server_process(folder: &std::path::Path, more: &[&str]) -> Process {
    Process::start(
        program("faracre-server")
            .args(["--listen", "127.0.0.1:0", "--data", "."])
            .args(more)
            .current_dir(folder),
    )
}

#[test]
fn a_locked_newer_foreign_or_corrupt_database_is_named_and_left_alone() {
    let mut community = TestCommunity::start();
    community.server.process.kill();
    let (folder, file) =
        (community.server.folder.path(), community.server.folder.path().join("community.sqlite"));
    let lock = community.database();
    lock.execute_batch("BEGIN IMMEDIATE").unwrap();
    start_server_process(folder, &[]).expect_failure("locked");
    drop(lock);
    let sound = fs::read(&file).unwrap();
    let refused = |words: &str| {
        let before = fs::read(&file).unwrap();
        start_server_process(folder, &[]).expect_failure(words);
        assert!(fs::read(&file).unwrap() == before, "{words}");
        fs::write(&file, &sound).unwrap();
    };
    community.database().execute_batch("PRAGMA user_version = 999").unwrap();
    refused("newer Far Acre");
    community.database().execute_batch("PRAGMA application_id = 7").unwrap();
    refused("not a Far Acre database");
    for spoilt in [0..100, 8192..16384] {
        let mut bytes = sound.clone();
        bytes[spoilt].fill(0xAB);
        fs::write(&file, bytes).unwrap();
        refused("corrupt");
    }
    community.server.restart();
    assert_eq!(community.sign_in("Owner", PASSWORD).id, community.owner.id);
}

#[test]
fn while_the_database_is_locked_pages_are_read_and_changes_are_refused() {
    let community = TestCommunity::start();
    let lock = community.database();
    lock.execute_batch("BEGIN IMMEDIATE").unwrap();
    community.assert_refused(&community.owner, "/chat", json!({"message": "Lost"}), 503, "locked");
    assert_eq!(community.get(&community.owner, "/lobby")["you"]["name"], "Owner");
    drop(lock);
    community.post(&community.owner, "/chat", json!({"message": "Kept"}));
    assert_eq!(field_of_each(&community.get(VISITOR, "/lobby")["chat"], "text"), ["Kept"]);
}

/// A limit on each file's size stands in for a full disk.
#[cfg(unix)]
#[test]
fn a_full_disk_refuses_changes_and_keeps_all_that_was_accepted() {
    let mut community = TestCommunity::start();
    community.server.process.kill();
    assert_eq!(community.count_rows("news"), 0);
    let mut cramped = std::process::Command::new("sh");
    cramped.args(["-c", "trap '' XFSZ; ulimit -f 600; exec \"$0\" --listen 127.0.0.1:0 --data ."]);
    cramped
        .arg(program("faracre-server").get_program())
        .current_dir(community.server.folder.path())
        .env_remove("FARACRE_WEB");
    (community.server.process, community.server.address) =
        crate::server::ServerProcess::launch_and_read_address(&mut cramped).unwrap();
    let news = json!({"headline": "More", "text": "a".repeat(4000)});
    let accepted = (0..200)
        .take_while(|_| community.call_api(&community.owner, "POST /news", news.clone()).0 == 200)
        .count();
    assert!(accepted > 0);
    community.assert_refused(&community.owner, "/news", news, 503, "disk is full");
    assert_eq!(community.get(&community.owner, "/lobby")["news"][0]["headline"], "More");
    community.server.restart();
    assert_eq!(community.count_rows("news"), accepted as i64);
}

#[test]
fn a_bad_config_file_is_named_with_its_line() {
    let folder = tempdir().unwrap();
    start_server_process(folder.path(), &["--config", "none.toml"]).expect_failure("none.toml");
    for (text, words) in [
        ("name = \"Ours\"\nlisten = 7983", "line 2"),
        ("\u{feff}name = \"Ours\"\r\n\r\ncolour = 3", "line 3: unknown field `colour`"),
        ("name = \"Ours", "line 1"),
        ("sign_ups_an_hour = 0", "line 1"),
        ("max_speed = nan", "from 1 to 100"),
        ("name = \"\"", "name can't be empty"),
    ] {
        fs::write(folder.path().join("bad.toml"), text).unwrap();
        start_server_process(folder.path(), &["--config", "bad.toml"]).expect_failure(words);
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

/// Permissions don't stop root, so the test puts a file where the tables' folder should be.
#[cfg(unix)]
#[test]
fn a_table_that_cannot_write_says_so_keeps_its_secret_and_fails_the_stop() {
    let mut community = TestCommunity::start();
    let [ada, bo] = ["Ada", "Bo"].map(|name| community.sign_up(name));
    let [tables, aside] = ["tables", "aside"].map(|name| community.server.folder.path().join(name));
    let mut group = community
        .join(&[&ada, &bo], &community.open(&ada, json!({"class": community.short_class, "people": 2})));
    group.run_until_started();
    fs::rename(&tables, &aside).and_then(|()| fs::write(&tables, "")).unwrap();
    group.run_until("they are told", |all| {
        all.iter().all(|bot| bot.client.guest.roster().unwrap().cannot_save)
    });
    assert_eq!(super::http::get(&community.server, "/healthz", "").status, 503);
    assert!(group.guests.iter().all(|bot| bot.verdict.is_none()));
    assert!(!community.server.process.terminate(), "{}", community.server.process.log());

    fs::remove_file(&tables).and_then(|()| fs::rename(&aside, &tables)).unwrap();
    community.server.restart();
    let game = group.run_to_end();
    community.server.process.kill();
    community.server.restart();
    assert_eq!(community.fetch_result(&game)["hash"], game);
    assert!(community.server.process.terminate());
}
