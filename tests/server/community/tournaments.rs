//! Tests a tournament's entrants and scoring. The browser's tests run a whole tournament of eight.

use serde_json::json;

use super::{TestAccount, TestCommunity, VISITOR, as_string, field_of_each};
use crate::server::poll_until_some;

#[test]
fn bots_fill_a_missing_players_seat_and_they_get_nothing() {
    let community = TestCommunity::with_config("tournament_wait = 1");
    let [ada, absent, stranger] = ["Ada", "Absent", "Stranger"].map(|name| community.sign_up(name));
    let (owner, at) = (&community.owner, |action: &str| format!("/tournaments/1/{action}"));
    community.post(
        owner,
        "/tournaments",
        json!({"name": "Cup", "class": community.short_class, "rounds": 1}),
    );
    community.assert_refused(&stranger, &at("join"), json!({}), 403, "by invitation");
    for member in [&ada, &absent] {
        community.assert_refused(owner, &at("round"), json!({}), 400, "two players");
        community.post(owner, &at("invite"), json!({"name": member.name}));
        community.post(member, &at("join"), json!({}));
        community.post(
            owner,
            &at("entrant"),
            json!({"player": member.id, "action": "team", "team": "Miners"}),
        );
    }
    community.post(owner, &at("round"), json!({}));
    community.assert_refused(owner, &at("finish"), json!({}), 400, "no result yet");
    let code = as_string(&community.get(&ada, "/lobby")["mine"][0]["code"]);
    assert!(community.join(&[&stranger], &code).join_refusal().unwrap().contains("paired"));
    let result = community.fetch_result(&community.join(&[&ada], &code).run_to_end());

    let page = poll_until_some(|| {
        Some(community.get(VISITOR, "/tournaments/1")).filter(|page| page["tournament"]["is_over"] == true)
    })
    .unwrap();
    let hers = result["seats"].as_array().unwrap().iter().find(|seat| seat["account"] == ada.id).unwrap();
    let tied =
        field_of_each(&result["seats"], "place").iter().filter(|place| **place == hers["place"]).count()
            as f64;
    let points = 4.0 - hers["place"].as_f64().unwrap() - (tied - 1.0) / 2.0;
    assert_eq!(field_of_each(&page["standings"], "name"), ["Ada", "Absent"]);
    assert_eq!(field_of_each(&page["standings"], "points"), [points, 0.0]);
    let share = hers["score"].as_f64().unwrap() / result["colony"].as_f64().unwrap();
    assert!((page["standings"][0]["share"].as_f64().unwrap() - share).abs() < 1e-9);
    assert_eq!((&page["teams"][0]["name"], &page["teams"][0]["points"]), (&json!("Miners"), &json!(points)));
}

#[test]
fn a_table_that_nobody_came_to_can_be_voided() {
    let community = TestCommunity::start();
    let (owner, ada) = (&community.owner, community.sign_up("Ada"));
    community.post(owner, "/tournaments", json!({"name": "Cup", "class": 1, "takes_requests": true}));
    [owner, &ada]
        .into_iter()
        .for_each(|member| drop(community.post(member, "/tournaments/1/join", json!({}))));
    assert_eq!(
        [owner, VISITOR]
            .map(|who| field_of_each(&community.get(who, "/tournaments/1")["waiting"], "name").len()),
        [1, 0]
    );
    community.post(owner, "/tournaments/1/entrant", json!({"player": ada.id, "action": "admit"}));
    community.post(owner, "/tournaments/1/round", json!({}));
    community.assert_refused(owner, "/tournaments/1/round", json!({}), 400, "no result yet");
    community.post(
        owner,
        "/tournaments/1/void",
        json!({"table": community.get(&ada, "/lobby")["mine"][0]["code"]}),
    );
    assert_eq!(community.get(&ada, "/lobby")["mine"], json!([]));
    community.post(owner, "/tournaments/1/round", json!({}));
    assert_eq!(community.get(VISITOR, "/tournaments/1")["tournament"]["round"], 2);
}

impl TestCommunity {
    /// Announces the server's first tournament, run by its owner, with these members in it.
    pub fn create_tournament(&self, members: &[&TestAccount]) {
        let cup = json!({"name": "Cup", "class": self.short_class, "rounds": 2, "takes_requests": true});
        self.post(&self.owner, "/tournaments", cup);
        for member in members {
            self.post(member, "/tournaments/1/join", json!({}));
            if member.id != self.owner.id {
                self.post(
                    &self.owner,
                    "/tournaments/1/entrant",
                    json!({"player": member.id, "action": "admit"}),
                );
            }
        }
    }
}

#[test]
fn the_organiser_hears_of_requests_and_players_of_a_void_and_teams_ignore_case() {
    let community = TestCommunity::start();
    let (owner, [ada, bo]) = (&community.owner, ["Ada", "Bo"].map(|name| community.sign_up(name)));
    community.create_tournament(&[&ada, &bo]);
    assert!(community.inbox_text(owner).contains("Cup"), "{}", community.inbox_text(owner));
    for (member, team) in [(&ada, "Blues"), (&bo, "blues")] {
        community.post(
            owner,
            "/tournaments/1/entrant",
            json!({"player": member.id, "action": "team", "team": team}),
        );
    }
    assert_eq!(field_of_each(&community.get(VISITOR, "/tournaments/1")["teams"], "name").len(), 1);
    community.post(owner, "/tournaments/1/round", json!({}));
    community.post(
        owner,
        "/tournaments/1/void",
        json!({"table": community.get(&ada, "/lobby")["mine"][0]["code"]}),
    );
    assert!(community.inbox_text(&bo).contains("void"), "{}", community.inbox_text(&bo));
}

#[test]
fn a_player_who_is_removed_in_a_game_is_told_and_scores_nothing() {
    let community = TestCommunity::start();
    let (owner, [ada, bo]) = (&community.owner, ["Ada", "Bo"].map(|name| community.sign_up(name)));
    community.create_tournament(&[&ada, &bo]);
    community.post(owner, "/tournaments/1/round", json!({}));
    let mut group =
        community.join(&[&ada, &bo], &as_string(&community.get(&ada, "/lobby")["mine"][0]["code"]));
    group.run_until_started();
    community.post(owner, "/tournaments/1/entrant", json!({"player": bo.id, "action": "remove"}));
    assert!(community.inbox_text(&bo).contains("removed"), "{}", community.inbox_text(&bo));
    community.fetch_result(&group.run_to_end());
    let standings = community.get(VISITOR, "/tournaments/1")["standings"].clone();
    let bos_row = standings.as_array().unwrap().iter().find(|entrant| entrant["name"] == "Bo").unwrap();
    assert_eq!([&bos_row["points"], &bos_row["share"]], [0.0, 0.0], "{standings}");
    assert_eq!(
        community.get(&ada, "/lobby")["mine"],
        json!([]),
        "a finished game is no longer under My games"
    );
}
