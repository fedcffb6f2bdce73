//! Blocks and sanctions, and running the server from its pages.

use std::fs;

use faracre_lockstep::protocol::Pause;
use serde_json::json;

use super::{Club, GUEST, Member, PASSWORD, each, poll, text};

#[test]
fn a_block_hides_a_player_and_a_mute_silences_them_and_a_ban_unseats_them() {
    let club = Club::start();
    let (owner, [ada, rude]) = (&club.owner, ["Ada", "Rude"].map(|name| club.sign_up(name)));
    let (on, hello) =
        (|member: &Member, deed: &str| format!("/players/{}/{deed}", member.id), json!({"message": "Boo"}));
    let chat = |who: &Member| each(&club.get(who, "/lobby")["chat"], "text").len();
    club.post(&rude, "/chat", hello.clone());
    club.post(&rude, &on(owner, "whisper"), json!({"message": "Not for Ada"}));
    club.post(&ada, &on(&rude, "block"), json!({}));
    assert_eq!([&ada, GUEST].map(chat), [0, 1]);
    club.refuses(&rude, &on(&ada, "whisper"), hello.clone(), 403, "no whispers");

    club.post(&ada, &on(&rude, "report"), json!({"reason": "Boos"}));
    assert_eq!(club.get(owner, "/moderation")["reports"][0]["evidence"], "Name: Rude\nLobby: Boo");
    club.post(owner, "/reports/1", json!({"action": "mute-day"}));
    club.refuses(&rude, "/chat", hello, 403, "muted");
    assert_eq!(chat(GUEST), 0);
    assert!(text(&club.get(&ada, "/inbox")["messages"][0]["text"]).contains("acted on it"));

    let mut party = club.party(&[&rude], &club.open(&ada, json!({"class": 1})));
    assert_eq!(party.objection(), None);
    club.post(owner, &on(&rude, "sanction"), json!({"action": "ban"}));
    party.until("he is sent away", |all| {
        matches!(all[0].client.standing(), faracre_transport::Standing::Ended(_))
    });
    assert_eq!(club.call(&rude, "GET /inbox", json!({})).0, 401);
    club.refuses(GUEST, "/sign-in", json!({"name": "Rude", "password": PASSWORD}), 403, "banned");
    assert_eq!(
        each(&club.get(owner, "/admin/audit")["entries"], "action")[..2],
        ["banned", "muted for a day"]
    );
}

#[test]
fn an_administrator_pauses_and_ends_a_table_and_works_the_switches() {
    let club = Club::start();
    let code = club.open(&club.owner, json!({"class": 1, "people": 1}));
    let mut party = club.party(&[GUEST], &code);
    party.begin();
    for (action, pause) in [("pause", Some(Pause::Held)), ("resume", None)] {
        club.post(&club.owner, "/admin/table", json!({"table": code, "action": action}));
        party.until(action, |all| all[0].client.guest.roster().unwrap().pause == pause);
    }
    club.post(&club.owner, "/admin/table", json!({"table": code, "action": "end"}));
    assert_eq!(club.get(&club.owner, "/admin")["table_count"], 0);

    club.post(&club.owner, "/admin/switches", json!({"class": 1}));
    club.refuses(GUEST, "/sign-up", json!({"name": "Ada", "password": PASSWORD}), 403, "switched off");
    club.refuses(GUEST, "/quick", json!({}), 403, "switched off");
    crate::server::Process::start(&mut club.server.opening(&club.server.url(), 1)).fails_with("switched off");
}

#[test]
fn a_drained_server_records_its_games_and_stops_once_a_slow_player_has_the_ending() {
    let mut club = Club::start();
    let class = club.class("Two", "extends = \"quick\"\nrounds = 2", "20");
    let mut party = club.party(&[&club.owner], &club.open(&club.owner, json!({"class": class, "people": 1})));
    party.begin();
    club.post(&club.owner, "/admin/drain", json!({}));
    club.refuses(GUEST, "/quick", json!({}), 403, "about to stop");
    party.until("the last report", |all| {
        all[0].client.guest.view().is_some_and(|view| view.chronicle().outcome.is_some())
    });
    // The player stalls for longer than the server takes to notice that no game is left.
    poll(|| (club.count("results") == 1).then_some(())).unwrap();
    std::thread::sleep(std::time::Duration::from_secs(2));
    party.finish();
    club.server.process.succeeds();
    assert_eq!(club.count("results"), 1);
}

#[test]
fn a_restore_keeps_what_it_replaces_and_refuses_a_broken_backup() {
    let club = Club::start();
    let kept = club.sign_up("Kept");
    assert!(club.chore("backup", json!({})).starts_with("Saved"));
    let later = club.sign_up("Later");
    club.post(&kept, "/sign-out", json!({}));
    let names = || each(&club.get(GUEST, "/players")["found"], "name");
    let restore = |backup: &str| club.chore("restore", json!({"backup": backup, "is_sure": true}));
    let backups =
        || each(&club.get(&club.owner, "/admin")["backups"], "name").iter().map(text).collect::<Vec<_>>();
    assert!(restore(&backups()[0]).starts_with("Restored"));
    assert_eq!(names(), ["Kept", "Owner"]);
    assert_eq!([&kept, &later].map(|who| club.call(who, "GET /account", json!({})).0), [401, 401]);
    assert!(club.sign_up("Latest").id > later.id);

    fs::write(club.server.folder.path().join("backups/broken.sqlite"), [7; 4096]).unwrap();
    assert!(restore("broken.sqlite").contains("corrupt"));
    club.refuses(
        &club.owner,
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
    let club = Club::start();
    let (ada, bo) = (club.appointed("Ada", "administrator"), club.sign_up("Bo"));
    club.chore("backup", json!({}));
    let backup = club.get(&club.owner, "/admin")["backups"][0]["name"].clone();
    club.post(&club.owner, &format!("/players/{}/role", ada.id), json!({"role": "novice"}));
    let password = club.command(&["password", "Ada"]).split_whitespace().next_back().unwrap().to_owned();
    club.post(&bo, "/account/delete", json!({"password": PASSWORD}));
    assert!(club.chore("restore", json!({"backup": backup, "is_sure": true})).starts_with("Restored"));
    club.refuses(GUEST, "/sign-in", json!({"name": "Bo", "password": PASSWORD}), 403, "Nobody");
    club.refuses(GUEST, "/sign-in", json!({"name": "Ada", "password": PASSWORD}), 403, "wrong");
    assert_eq!(club.call(&club.sign_in("Ada", &password), "GET /admin", json!({})).0, 403);
}

#[test]
fn a_game_of_a_class_that_a_restore_took_away_spoils_no_profile() {
    let club = Club::start();
    club.chore("backup", json!({}));
    let backup = club.get(&club.owner, "/admin")["backups"][0]["name"].clone();
    let code = club.open(&club.owner, json!({"class": club.class("New", super::SPRINT, "20"), "people": 1}));
    club.chore("restore", json!({"backup": backup, "is_sure": true}));
    let hash = club.party(&[&club.owner], &code).finish();
    club.result(&hash);
    assert_eq!(club.profile(&club.owner)["history"][0]["hash"], hash);
}

#[test]
fn an_order_that_cannot_be_written_down_is_not_carried_out() {
    let club = Club::start();
    let code = club.open(&club.owner, json!({"class": 1}));
    // A deferred key fails at the commit, as a full disk does.
    let trap = "CREATE TABLE trap (account REFERENCES accounts DEFERRABLE INITIALLY DEFERRED);
        CREATE TRIGGER trap AFTER INSERT ON audit BEGIN INSERT INTO trap VALUES (-1); END";
    club.database().execute_batch(trap).unwrap();
    let orders = [
        ("table", json!({"table": code, "action": "end"})),
        ("drain", json!({})),
        ("switches", json!({"class": 1})),
    ];
    for (order, body) in orders {
        assert!(club.call(&club.owner, &format!("POST /admin/{order}"), body).0 >= 500, "{order}");
    }
    assert_eq!(club.get(&club.owner, "/admin")["table_count"], 1);
    club.open(&club.owner, json!({"class": 1}));
}
