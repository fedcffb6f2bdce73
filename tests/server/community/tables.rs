//! Tests the lobby's lists, a table's conditions, and quick match.

use serde_json::json;

use super::{TestAccount, TestCommunity, VISITOR, as_string, field_of_each};

#[test]
fn the_lobby_lists_public_tables_and_ones_own() {
    let community = TestCommunity::start();
    let ada = community.sign_up("Ada");
    let slow = community.create_class("Slow", super::ONE_ROUND_RULES, "1");
    let [public, private] = [false, true].map(|is_private| {
        community.open(&ada, json!({"class": slow, "people": 1, "is_private": is_private}))
    });
    let lists = |who: &TestAccount| {
        ["mine", "open", "to_watch"]
            .map(|list| json!(field_of_each(&community.get(who, "/lobby")[list], "code")))
    };
    assert_eq!(lists(VISITOR), [json!([]), json!([public]), json!([])]);
    assert!(lists(&ada)[0].to_string().contains(&private));
    community.join(&[&ada], &public).run_until_started();
    assert_eq!(lists(VISITOR)[1], json!([]));
    let mut group = community.join(&[&ada], &public);
    group.run_until_started();
    assert_eq!(group.guests[0].client.guest.seats().len(), 1, "her seat is hers from another machine");
    assert_eq!(lists(VISITOR)[2], json!([public]));
}

#[test]
fn a_tables_conditions_decide_who_may_join() {
    let community = TestCommunity::start();
    let [host, bo] = ["Ada", "Bo"].map(|name| community.sign_up(name));
    let open = |field: &str, value| community.open(&host, json!({"class": 1, field: value}));
    let join_refusal =
        |who: &TestAccount, code: &str| community.join(&[who], code).join_refusal().unwrap_or_default();

    let locked = open("password", json!("sesame"));
    assert!(join_refusal(&bo, &locked).contains("password"));
    community.assert_refused(
        &bo,
        &format!("/tables/{locked}"),
        json!({"password": "barley"}),
        403,
        "password",
    );
    community.post(&bo, &format!("/tables/{locked}"), json!({"password": "sesame"}));
    assert_eq!(join_refusal(&bo, &locked), "");

    assert!(join_refusal(&bo, &open("lowest_rating", json!(5))).contains("rating, 0.0"));
    assert!(join_refusal(&bo, &open("highest_rating", json!(-1))).contains("rating, 0.0"));
    let open_to_newcomers = open("lowest_completion", json!(90));
    assert!(join_refusal(VISITOR, &open_to_newcomers).contains("signed-in"));
    assert_eq!(join_refusal(&bo, &open_to_newcomers), "");

    community.post(&host, &format!("/players/{}/block", bo.id), json!({}));
    assert!(join_refusal(&bo, &open("uses_block_list", json!(true))).contains("blocked"));
    assert_eq!(join_refusal(VISITOR, &open("title", json!("All welcome"))), "");
}

#[test]
fn a_class_has_a_cap_and_its_rules_are_checked() {
    let community = TestCommunity::start();
    let slow = community.create_class("Slow", super::ONE_ROUND_RULES, "1");
    community.post(&community.owner, &format!("/classes/{slow}"), json!({"cap": 1}));
    // Tables that are only waiting don't count against the cap.
    let [first, second] =
        [(); 2].map(|()| community.open(&community.owner, json!({"class": slow, "people": 1})));
    let mut group = community.join(&[&community.owner], &first);
    group.run_until_started();
    community.assert_refused(
        &community.owner,
        "/tables",
        json!({"class": slow}),
        403,
        "Its limit of games at once is 1",
    );
    group.guests.push(community.bot_guest(VISITOR, &second));
    group.run_until("the second is refused", |all| {
        all[1].client.guest.chat().iter().any(|line| line.text.contains("Its limit of games at once is 1"))
    });
    for rules in ["extends = \"short.toml\"", "rounds = 1000000", "colour = 3"] {
        community.assert_refused(
            &community.owner,
            "/classes",
            json!({"name": "Odd", "rules": rules}),
            400,
            "rules are invalid",
        );
        community.assert_refused(
            &community.owner,
            "/tables",
            json!({"rules": rules}),
            400,
            "rules are invalid",
        );
    }
    for class in
        field_of_each(&community.get(VISITOR, "/classes")["classes"], "id").iter().filter(|id| **id != slow)
    {
        community.open(&community.owner, json!({"class": class}));
    }
}

#[test]
fn quick_match_fills_up_with_bots_and_a_latecomer_is_not_rated() {
    let community = TestCommunity::with_config("quick_match_wait = 2");
    let class = community.create_class("Three", "extends = \"quick\"\nrounds = 3", "20");
    community.post(
        &community.owner,
        "/admin/switches",
        json!({"allows_sign_ups": true, "allows_new_games": true, "class": class}),
    );
    let [ada, bo, late] = ["Ada", "Bo", "Late"].map(|name| community.sign_up(name));
    let [code, same] =
        [&ada, &bo].map(|member| as_string(&community.post(member, "/quick", json!({}))["code"]));
    assert_eq!(code, same);
    let mut group = community.join(&[&ada, &bo], &code);
    group.run_until_started();
    assert_eq!(community.join(&[&late], &code).join_refusal(), None, "they watch first");
    community.post(&late, &format!("/tables/{code}"), json!({"replaces_a_bot": true}));
    group.guests.push(community.bot_guest(&late, &code));
    let result = community.fetch_result(&group.run_to_end());
    let seats = result["seats"].as_array().unwrap();
    let rated = |member: &TestAccount| {
        seats.iter().find(|seat| seat["account"] == member.id).map(|seat| !seat["changes"].is_null())
    };
    assert_eq!([&ada, &bo, &late].map(rated), [Some(true), Some(true), Some(false)]);
    assert_eq!(seats.iter().filter(|seat| seat["is_bot"] == true).count(), 1);
}
