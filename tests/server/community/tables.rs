//! The lobby's lists, a table's conditions, and quick match.

use serde_json::json;

use super::{Club, GUEST, Member, each, text};

#[test]
fn the_lobby_lists_public_tables_and_ones_own() {
    let club = Club::start();
    let ada = club.sign_up("Ada");
    let slow = club.class("Slow", super::SPRINT, "1");
    let [public, private] = [false, true]
        .map(|is_private| club.open(&ada, json!({"class": slow, "people": 1, "is_private": is_private})));
    let lists = |who: &Member| {
        ["mine", "open", "to_watch"].map(|list| json!(each(&club.get(who, "/lobby")[list], "code")))
    };
    assert_eq!(lists(GUEST), [json!([]), json!([public]), json!([])]);
    assert!(lists(&ada)[0].to_string().contains(&private));
    club.party(&[&ada], &public).begin();
    assert_eq!(lists(GUEST)[1], json!([]));
    let mut party = club.party(&[&ada], &public);
    party.begin();
    assert_eq!(party.visitors[0].client.guest.seats().len(), 1, "her seat is hers from another machine");
    assert_eq!(lists(GUEST)[2], json!([public]));
}

#[test]
fn a_tables_conditions_hold_at_its_door() {
    let club = Club::start();
    let [host, bo] = ["Ada", "Bo"].map(|name| club.sign_up(name));
    let open = |field: &str, value| club.open(&host, json!({"class": 1, field: value}));
    let objection = |who: &Member, code: &str| club.party(&[who], code).objection().unwrap_or_default();

    let locked = open("password", json!("sesame"));
    assert!(objection(&bo, &locked).contains("password"));
    club.refuses(&bo, &format!("/tables/{locked}"), json!({"password": "barley"}), 403, "password");
    club.post(&bo, &format!("/tables/{locked}"), json!({"password": "sesame"}));
    assert_eq!(objection(&bo, &locked), "");

    assert!(objection(&bo, &open("lowest_rating", json!(5))).contains("rating, 0.0"));
    assert!(objection(&bo, &open("highest_rating", json!(-1))).contains("rating, 0.0"));
    let open_to_newcomers = open("lowest_completion", json!(90));
    assert!(objection(GUEST, &open_to_newcomers).contains("signed-in"));
    assert_eq!(objection(&bo, &open_to_newcomers), "");

    club.post(&host, &format!("/players/{}/block", bo.id), json!({}));
    assert!(objection(&bo, &open("uses_block_list", json!(true))).contains("blocked"));
    assert_eq!(objection(GUEST, &open("title", json!("All welcome"))), "");
}

#[test]
fn a_class_has_a_cap_and_its_rules_are_checked() {
    let club = Club::start();
    let slow = club.class("Slow", super::SPRINT, "1");
    club.post(&club.owner, &format!("/classes/{slow}"), json!({"cap": 1}));
    // Tables that only wait take up no room.
    let [first, second] = [(); 2].map(|()| club.open(&club.owner, json!({"class": slow, "people": 1})));
    let mut party = club.party(&[&club.owner], &first);
    party.begin();
    club.refuses(&club.owner, "/tables", json!({"class": slow}), 403, "room for 1");
    party.visitors.push(club.visitor(GUEST, &second));
    party.until("the second is refused", |all| {
        all[1].client.guest.chat().iter().any(|line| line.text.contains("room for 1"))
    });
    for rules in ["extends = \"short.toml\"", "rounds = 1000000", "colour = 3"] {
        club.refuses(
            &club.owner,
            "/classes",
            json!({"name": "Odd", "rules": rules}),
            400,
            "rules are invalid",
        );
        club.refuses(&club.owner, "/tables", json!({"rules": rules}), 400, "rules are invalid");
    }
    for class in each(&club.get(GUEST, "/classes")["classes"], "id").iter().filter(|id| **id != slow) {
        club.open(&club.owner, json!({"class": class}));
    }
}

#[test]
fn quick_match_fills_up_with_bots_and_a_latecomer_is_not_rated() {
    let club = Club::with_config("quick_match_wait = 2");
    let class = club.class("Three", "extends = \"quick\"\nrounds = 3", "20");
    club.post(
        &club.owner,
        "/admin/switches",
        json!({"allows_sign_ups": true, "allows_new_games": true, "class": class}),
    );
    let [ada, bo, late] = ["Ada", "Bo", "Late"].map(|name| club.sign_up(name));
    let [code, same] = [&ada, &bo].map(|member| text(&club.post(member, "/quick", json!({}))["code"]));
    assert_eq!(code, same);
    let mut party = club.party(&[&ada, &bo], &code);
    party.begin();
    assert_eq!(club.party(&[&late], &code).objection(), None, "they watch first");
    club.post(&late, &format!("/tables/{code}"), json!({"replaces_a_bot": true}));
    party.visitors.push(club.visitor(&late, &code));
    let result = club.result(&party.finish());
    let seats = result["seats"].as_array().unwrap();
    let rated = |member: &Member| {
        seats.iter().find(|seat| seat["account"] == member.id).map(|seat| !seat["changes"].is_null())
    };
    assert_eq!([&ada, &bo, &late].map(rated), [Some(true), Some(true), Some(false)]);
    assert_eq!(seats.iter().filter(|seat| seat["is_bot"] == true).count(), 1);
}
