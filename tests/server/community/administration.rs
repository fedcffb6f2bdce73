//! Tests blocks and sanctions, and running the server from its pages.

use std::fs;

use faracre_lockstep::protocol::Pause;
use serde_json::json;

use super::{PASSWORD, TestAccount, TestCommunity, VISITOR, as_string, field_of_each, poll_until_some};

#[test]
fn a_block_hides_a_player_and_a_mute_silences_them_and_a_ban_unseats_them() {
    let community = TestCommunity::start();
    let (owner, [ada, rude]) = (&community.owner, ["Ada", "Rude"].map(|name| community.sign_up(name)));
    let (on, hello) = (
        |member: &TestAccount, action: &str| format!("/players/{}/{action}", member.id),
        json!({"message": "Boo"}),
    );
    let chat = |who: &TestAccount| field_of_each(&community.get(who, "/lobby")["chat"], "text").len();
    community.post(&rude, "/chat", hello.clone());
    community.post(&rude, &on(owner, "whisper"), json!({"message": "Not for Ada"}));
    community.post(&ada, &on(&rude, "block"), json!({}));
    assert_eq!([&ada, VISITOR].map(chat), [0, 1]);
    community.assert_refused(&rude, &on(&ada, "whisper"), hello.clone(), 403, "no whispers");

    community.post(&ada, &on(&rude, "report"), json!({"reason": "Boos"}));
    assert_eq!(community.get(owner, "/moderation")["reports"][0]["evidence"], "Name: Rude\nLobby: Boo");
    community.post(owner, "/reports/1", json!({"action": "mute-day"}));
    community.assert_refused(&rude, "/chat", hello, 403, "muted");
    assert_eq!(chat(VISITOR), 0);
    assert!(as_string(&community.get(&ada, "/inbox")["messages"][0]["text"]).contains("acted on it"));

    let mut group = community.join(&[&rude], &community.open(&ada, json!({"class": 1})));
    assert_eq!(group.join_refusal(), None);
    community.post(owner, &on(&rude, "sanction"), json!({"action": "ban"}));
    group.run_until("he is sent away", |all| {
        matches!(all[0].client.state(), faracre_transport::ConnectionState::Ended(_))
    });
    assert_eq!(community.call_api(&rude, "GET /inbox", json!({})).0, 401);
    community.assert_refused(
        VISITOR,
        "/sign-in",
        json!({"name": "Rude", "password": PASSWORD}),
        403,
        "banned",
    );
    assert_eq!(
        field_of_each(&community.get(owner, "/admin/audit")["entries"], "action")[..2],
        ["banned", "muted for a day"]
    );
}

#[test]
fn an_administrator_pauses_and_ends_a_table_and_works_the_switches() {
    let community = TestCommunity::start();
    let code = community.open(&community.owner, json!({"class": 1, "people": 1}));
    let mut group = community.join(&[VISITOR], &code);
    group.run_until_started();
    for (action, pause) in [("pause", Some(Pause::Held)), ("resume", None)] {
        community.post(&community.owner, "/admin/table", json!({"table": code, "action": action}));
        group.run_until(action, |all| all[0].client.guest.roster().unwrap().pause == pause);
    }
    community.post(&community.owner, "/admin/table", json!({"table": code, "action": "end"}));
    assert_eq!(community.get(&community.owner, "/admin")["table_count"], 0);

    community.post(&community.owner, "/admin/switches", json!({"class": 1}));
    community.assert_refused(
        VISITOR,
        "/sign-up",
        json!({"name": "Ada", "password": PASSWORD}),
        403,
        "switched off",
    );
    community.assert_refused(VISITOR, "/quick", json!({}), 403, "switched off");
    crate::server::Process::start(&mut community.server.open_table_command(&community.server.url(), 1))
        .expect_failure("switched off");
}

#[test]
fn a_drained_server_records_its_games_and_stops_once_a_slow_player_has_the_ending() {
    let mut community = TestCommunity::start();
    let class = community.create_class("Two", "extends = \"quick\"\nrounds = 2", "20");
    let mut group = community
        .join(&[&community.owner], &community.open(&community.owner, json!({"class": class, "people": 1})));
    group.run_until_started();
    community.post(&community.owner, "/admin/drain", json!({}));
    community.assert_refused(VISITOR, "/quick", json!({}), 403, "about to stop");
    group.run_until("the last report", |all| {
        all[0].client.guest.view().is_some_and(|view| view.history().outcome.is_some())
    });
    // The player stalls for longer than the server takes to notice that no game is left.
    poll_until_some(|| (community.count_rows("results") == 1).then_some(())).unwrap();
    std::thread::sleep(std::time::Duration::from_secs(2));
    group.run_to_end();
    community.server.process.expect_success();
    assert_eq!(community.count_rows("results"), 1);
}

#[test]
fn a_restore_keeps_what_it_replaces_and_refuses_a_broken_backup() {
    let community = TestCommunity::start();
    let kept = community.sign_up("Kept");
    assert!(community.run_admin_job("backup", json!({})).starts_with("Saved"));
    let later = community.sign_up("Later");
    community.post(&kept, "/sign-out", json!({}));
    let names = || field_of_each(&community.get(VISITOR, "/players")["found"], "name");
    let restore =
        |backup: &str| community.run_admin_job("restore", json!({"backup": backup, "is_sure": true}));
    let backups = || {
        field_of_each(&community.get(&community.owner, "/admin")["backups"], "name")
            .iter()
            .map(as_string)
            .collect::<Vec<_>>()
    };
    assert!(restore(&backups()[0]).starts_with("Restored"));
    assert_eq!(names(), ["Kept", "Owner"]);
    assert_eq!([&kept, &later].map(|who| community.call_api(who, "GET /account", json!({})).0), [401, 401]);
    assert!(community.sign_up("Latest").id > later.id);

    fs::write(community.server.folder.path().join("backups/broken.sqlite"), [7; 4096]).unwrap();
    assert!(restore("broken.sqlite").contains("corrupt"));
    community.assert_refused(
        &community.owner,
        "/admin/restore",
        json!({"backup": "../community.sqlite", "is_sure": true}),
        404,
        "backup",
    );
    restore(backups().iter().find(|name| name.contains("before-restore")).unwrap());
    assert_eq!(names(), ["Later", "Kept", "Owner"]);
}

#[test]
fn a_restore_brings_back_no_old_password_role_or_deleted_account() {
    let community = TestCommunity::start();
    let (ada, bo) = (community.sign_up_with_role("Ada", "administrator"), community.sign_up("Bo"));
    community.run_admin_job("backup", json!({}));
    let backup = community.get(&community.owner, "/admin")["backups"][0]["name"].clone();
    community.post(&community.owner, &format!("/players/{}/role", ada.id), json!({"role": "novice"}));
    let password =
        community.run_command(&["password", "Ada"]).split_whitespace().next_back().unwrap().to_owned();
    community.post(&bo, "/account/delete", json!({"password": PASSWORD}));
    assert!(
        community
            .run_admin_job("restore", json!({"backup": backup, "is_sure": true}))
            .starts_with("Restored")
    );
    community.assert_refused(VISITOR, "/sign-in", json!({"name": "Bo", "password": PASSWORD}), 403, "Nobody");
    community.assert_refused(VISITOR, "/sign-in", json!({"name": "Ada", "password": PASSWORD}), 403, "wrong");
    assert_eq!(community.call_api(&community.sign_in("Ada", &password), "GET /admin", json!({})).0, 403);
}

#[test]
fn a_game_of_a_class_that_a_restore_took_away_spoils_no_profile() {
    let community = TestCommunity::start();
    community.run_admin_job("backup", json!({}));
    let backup = community.get(&community.owner, "/admin")["backups"][0]["name"].clone();
    let code = community.open(
        &community.owner,
        json!({"class": community.create_class("New", super::ONE_ROUND_RULES, "20"), "people": 1}),
    );
    community.run_admin_job("restore", json!({"backup": backup, "is_sure": true}));
    let hash = community.join(&[&community.owner], &code).run_to_end();
    community.fetch_result(&hash);
    assert_eq!(community.fetch_profile(&community.owner)["history"][0]["hash"], hash);
}

#[test]
fn an_order_that_cannot_be_written_down_is_not_carried_out() {
    let community = TestCommunity::start();
    let code = community.open(&community.owner, json!({"class": 1}));
    // A deferred foreign key fails at the commit, as a full disk does.
    let trap = "CREATE TABLE trap (account REFERENCES accounts DEFERRABLE INITIALLY DEFERRED);
        CREATE TRIGGER trap AFTER INSERT ON audit BEGIN INSERT INTO trap VALUES (-1); END";
    community.database().execute_batch(trap).unwrap();
    let orders = [
        ("table", json!({"table": code, "action": "end"})),
        ("drain", json!({})),
        ("switches", json!({"class": 1})),
    ];
    for (order, body) in orders {
        assert!(
            community.call_api(&community.owner, &format!("POST /admin/{order}"), body).0 >= 500,
            "{order}"
        );
    }
    assert_eq!(community.get(&community.owner, "/admin")["table_count"], 1);
    community.open(&community.owner, json!({"class": 1}));
}
