//! Deleting an account, taking its data away, and reporting somebody after leaving their table.

use std::fs;

use faracre_lockstep::protocol::Request;
use serde_json::json;

use super::{Club, GUEST, PASSWORD, each, text};

#[test]
fn a_deleted_accounts_words_are_in_no_file_table_or_tournament_but_reports_of_it_stay() {
    let club = Club::start();
    let (ada, bo) = (club.appointed("Adalheid", "adept"), club.sign_up("Bo"));
    club.post(&bo, &format!("/players/{}/report", ada.id), json!({"reason": "Rude"}));
    for number in 0..4 {
        let whisper = json!({"message": format!("xyzzy {number} {}", "la ".repeat(50))});
        club.post(&ada, &format!("/players/{}/whisper", club.owner.id), whisper);
    }
    club.post(&ada, "/tournaments", json!({"name": "Cup", "description": "xyzzy", "class": 1}));
    let code = club.open(&ada, json!({"class": 1}));
    let export = club.post(&ada, "/account/export", json!({}));
    assert_eq!(
        [&export["tournaments_organised"][0]["name"], &export["messages"][0]["recipients_name"]],
        ["Cup", "Owner"]
    );

    club.post(&ada, "/account/delete", json!({"password": PASSWORD}));
    assert_eq!(club.get(&club.owner, "/moderation")["reports"][0]["reason"], "Rude");
    assert_eq!(club.get(GUEST, "/tournaments")["current"], json!([]));
    assert!(!club.get(GUEST, &format!("/tables/{code}")).to_string().contains("Adalheid"));
    let backup = format!("backups/{}", club.back_up());
    for file in ["community.sqlite", "community.sqlite-wal", "facts.sqlite", &backup] {
        let bytes = fs::read(club.server.folder.path().join(file)).unwrap_or_default();
        assert!(!bytes.windows(5).any(|window| window == b"xyzzy"), "{file}");
    }
}

#[test]
fn a_banned_player_can_export_and_delete() {
    let club = Club::start();
    let rude = club.sign_up("Rude");
    club.post(&club.owner, &format!("/players/{}/sanction", rude.id), json!({"action": "ban"}));
    club.refuses(GUEST, "/banned/export", json!({"name": "Rude", "password": "a guess"}), 403, "wrong");
    let proof = json!({"name": "Rude", "password": PASSWORD});
    assert_eq!(club.post(GUEST, "/banned/export", proof.clone())["account"]["name"], "Rude");
    club.post(GUEST, "/banned/delete", proof);
    assert_eq!(club.call(&club.owner, &format!("GET /players/{}", rude.id), json!({})).0, 404);
}

#[test]
fn a_report_made_after_leaving_has_the_tables_chat_and_title_which_a_moderator_can_remove() {
    let club = Club::start();
    let [ada, rude] = ["Ada", "Rude"].map(|name| club.sign_up(name));
    let code = club.open(&rude, json!({"class": 1, "title": "Fools only"}));
    let mut party = club.party(&[&rude, &ada], &code);
    party.until("both are in", |all| all.iter().all(|visitor| visitor.client.guest.roster().is_some()));
    party.visitors[0].client.guest.request(Request::Say("Boo".into()));
    party.until("she hears it", |all| !all[1].client.guest.chat().is_empty());
    party.visitors.pop().unwrap().leave();
    party.until("she has gone", |all| all[0].client.guest.roster().unwrap().members.len() == 1);
    club.post(&ada, &format!("/players/{}/report", rude.id), json!({"reason": "Boos"}));
    let evidence = text(&club.get(&club.owner, "/moderation")["reports"][0]["evidence"]);
    assert!(
        evidence.contains("At a table: Boo") && evidence.contains("Table title: Fools only"),
        "{evidence}"
    );
    club.post(&club.owner, &format!("/tables/{code}/title"), json!({}));
    assert!(!text(&each(&club.get(GUEST, "/lobby")["open"], "title")[0]).contains("Fools"));
}

#[test]
fn a_report_gives_up_a_deleted_accounts_words_once_it_is_settled_and_no_restore_reopens_it() {
    let club = Club::start();
    let [ada, bo] = ["Ada", "Bo"].map(|name| club.sign_up(name));
    club.post(&ada, "/chat", json!({"message": "xyzzy"}));
    club.post(&bo, &format!("/players/{}/report", ada.id), json!({"reason": "Rude"}));
    let backup = club.back_up();
    club.post(&ada, "/account/delete", json!({"password": PASSWORD}));
    club.post(&club.owner, "/reports/1", json!({"action": "dismiss"}));
    let has_words = || {
        let read = |file| fs::read(club.server.folder.path().join(file)).unwrap_or_default();
        ["community.sqlite", "community.sqlite-wal"]
            .map(read)
            .concat()
            .windows(5)
            .any(|window| window == b"xyzzy")
    };
    assert!(!has_words());
    assert!(club.restore(&backup).starts_with("Restored") && !has_words());
}
