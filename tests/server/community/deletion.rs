//! Tests deleting an account, exporting its data, and reporting somebody after leaving their table.

use std::fs;

use faracre_lockstep::protocol::Request;
use serde_json::json;

use super::{PASSWORD, TestCommunity, VISITOR, as_string, field_of_each};

#[test]
fn a_deleted_accounts_words_are_in_no_file_table_or_tournament_but_reports_of_it_stay() {
    let community = TestCommunity::start();
    let (ada, bo) = (community.sign_up_with_role("Adalheid", "adept"), community.sign_up("Bo"));
    community.post(&bo, &format!("/players/{}/report", ada.id), json!({"reason": "Rude"}));
    for number in 0..4 {
        let whisper = json!({"message": format!("xyzzy {number} {}", "la ".repeat(50))});
        community.post(&ada, &format!("/players/{}/whisper", community.owner.id), whisper);
    }
    community.post(&ada, "/tournaments", json!({"name": "Cup", "description": "xyzzy", "class": 1}));
    let code = community.open(&ada, json!({"class": 1}));
    let export = community.post(&ada, "/account/export", json!({}));
    assert_eq!(
        [&export["tournaments_organised"][0]["name"], &export["messages"][0]["recipients_name"]],
        ["Cup", "Owner"]
    );

    community.post(&ada, "/account/delete", json!({"password": PASSWORD}));
    assert_eq!(community.get(&community.owner, "/moderation")["reports"][0]["reason"], "Rude");
    assert_eq!(community.get(VISITOR, "/tournaments")["current"], json!([]));
    assert!(!community.get(VISITOR, &format!("/tables/{code}")).to_string().contains("Adalheid"));
    let backup = format!("backups/{}", community.back_up());
    for file in ["community.sqlite", "community.sqlite-wal", "facts.sqlite", &backup] {
        let bytes = fs::read(community.server.folder.path().join(file)).unwrap_or_default();
        assert!(!bytes.windows(5).any(|window| window == b"xyzzy"), "{file}");
    }
}

#[test]
fn a_banned_player_can_export_and_delete() {
    let community = TestCommunity::start();
    let rude = community.sign_up("Rude");
    community.post(&community.owner, &format!("/players/{}/sanction", rude.id), json!({"action": "ban"}));
    community.assert_refused(
        VISITOR,
        "/banned/export",
        json!({"name": "Rude", "password": "a guess"}),
        403,
        "wrong",
    );
    let proof = json!({"name": "Rude", "password": PASSWORD});
    assert_eq!(community.post(VISITOR, "/banned/export", proof.clone())["account"]["name"], "Rude");
    community.post(VISITOR, "/banned/delete", proof);
    assert_eq!(community.call_api(&community.owner, &format!("GET /players/{}", rude.id), json!({})).0, 404);
}

#[test]
fn a_report_made_after_leaving_has_the_tables_chat_and_title_which_a_moderator_can_remove() {
    let community = TestCommunity::start();
    let [ada, rude] = ["Ada", "Rude"].map(|name| community.sign_up(name));
    let code = community.open(&rude, json!({"class": 1, "title": "Fools only"}));
    let mut group = community.join(&[&rude, &ada], &code);
    group.run_until("both are in", |all| all.iter().all(|bot| bot.client.guest.roster().is_some()));
    group.guests[0].client.guest.request(Request::Say("Boo".into()));
    group.run_until("she hears it", |all| !all[1].client.guest.chat().is_empty());
    group.guests.pop().unwrap().leave();
    group.run_until("she has gone", |all| all[0].client.guest.roster().unwrap().members.len() == 1);
    community.post(&ada, &format!("/players/{}/report", rude.id), json!({"reason": "Boos"}));
    let evidence = as_string(&community.get(&community.owner, "/moderation")["reports"][0]["evidence"]);
    assert!(
        evidence.contains("At a table: Boo") && evidence.contains("Table title: Fools only"),
        "{evidence}"
    );
    community.post(&community.owner, &format!("/tables/{code}/title"), json!({}));
    assert!(
        !as_string(&field_of_each(&community.get(VISITOR, "/lobby")["open"], "title")[0]).contains("Fools")
    );
}

#[test]
fn a_report_gives_up_a_deleted_accounts_words_once_it_is_settled_and_no_restore_reopens_it() {
    let community = TestCommunity::start();
    let [ada, bo] = ["Ada", "Bo"].map(|name| community.sign_up(name));
    community.post(&ada, "/chat", json!({"message": "xyzzy"}));
    community.post(&bo, &format!("/players/{}/report", ada.id), json!({"reason": "Rude"}));
    let backup = community.back_up();
    community.post(&ada, "/account/delete", json!({"password": PASSWORD}));
    community.post(&community.owner, "/reports/1", json!({"action": "dismiss"}));
    let has_words = || {
        let read = |file| fs::read(community.server.folder.path().join(file)).unwrap_or_default();
        ["community.sqlite", "community.sqlite-wal"]
            .map(read)
            .concat()
            .windows(5)
            .any(|window| window == b"xyzzy")
    };
    assert!(!has_words());
    assert!(community.restore(&backup).starts_with("Restored") && !has_words());
}
