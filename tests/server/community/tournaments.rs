//! A tournament's roster and scoring. The browser's tests run a whole one of eight.

use serde_json::json;

use super::{Club, GUEST, Member, each, text};
use crate::server::poll;

#[test]
fn bots_fill_a_missing_players_seat_and_they_get_nothing() {
    let club = Club::with_config("tournament_wait = 1");
    let [ada, absent, stranger] = ["Ada", "Absent", "Stranger"].map(|name| club.sign_up(name));
    let (owner, at) = (&club.owner, |deed: &str| format!("/tournaments/1/{deed}"));
    club.post(owner, "/tournaments", json!({"name": "Cup", "class": club.sprint, "rounds": 1}));
    club.refuses(&stranger, &at("join"), json!({}), 403, "by invitation");
    for member in [&ada, &absent] {
        club.refuses(owner, &at("round"), json!({}), 400, "two players");
        club.post(owner, &at("invite"), json!({"name": member.name}));
        club.post(member, &at("join"), json!({}));
        club.post(owner, &at("entrant"), json!({"player": member.id, "action": "team", "team": "Miners"}));
    }
    club.post(owner, &at("round"), json!({}));
    club.refuses(owner, &at("finish"), json!({}), 400, "no result yet");
    let code = text(&club.get(&ada, "/lobby")["mine"][0]["code"]);
    assert!(club.party(&[&stranger], &code).objection().unwrap().contains("paired"));
    let result = club.result(&club.party(&[&ada], &code).finish());

    let page =
        poll(|| Some(club.get(GUEST, "/tournaments/1")).filter(|page| page["tournament"]["is_over"] == true))
            .unwrap();
    let hers = result["seats"].as_array().unwrap().iter().find(|seat| seat["account"] == ada.id).unwrap();
    let tied = each(&result["seats"], "place").iter().filter(|place| **place == hers["place"]).count() as f64;
    let points = 4.0 - hers["place"].as_f64().unwrap() - (tied - 1.0) / 2.0;
    assert_eq!(each(&page["standings"], "name"), ["Ada", "Absent"]);
    assert_eq!(each(&page["standings"], "points"), [points, 0.0]);
    let share = hers["score"].as_f64().unwrap() / result["colony"].as_f64().unwrap();
    assert!((page["standings"][0]["share"].as_f64().unwrap() - share).abs() < 1e-9);
    assert_eq!((&page["teams"][0]["name"], &page["teams"][0]["points"]), (&json!("Miners"), &json!(points)));
}

#[test]
fn a_table_that_nobody_came_to_can_be_voided() {
    let club = Club::start();
    let (owner, ada) = (&club.owner, club.sign_up("Ada"));
    club.post(owner, "/tournaments", json!({"name": "Cup", "class": 1, "takes_requests": true}));
    [owner, &ada].into_iter().for_each(|member| drop(club.post(member, "/tournaments/1/join", json!({}))));
    assert_eq!(
        [owner, GUEST].map(|who| each(&club.get(who, "/tournaments/1")["waiting"], "name").len()),
        [1, 0]
    );
    club.post(owner, "/tournaments/1/entrant", json!({"player": ada.id, "action": "admit"}));
    club.post(owner, "/tournaments/1/round", json!({}));
    club.refuses(owner, "/tournaments/1/round", json!({}), 400, "no result yet");
    club.post(owner, "/tournaments/1/void", json!({"table": club.get(&ada, "/lobby")["mine"][0]["code"]}));
    assert_eq!(club.get(&ada, "/lobby")["mine"], json!([]));
    club.post(owner, "/tournaments/1/round", json!({}));
    assert_eq!(club.get(GUEST, "/tournaments/1")["tournament"]["round"], 2);
}

impl Club {
    /// Announces the server's first tournament, run by its owner, with these members in it.
    pub fn tournament(&self, members: &[&Member]) {
        let cup = json!({"name": "Cup", "class": self.sprint, "rounds": 2, "takes_requests": true});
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
    let club = Club::start();
    let (owner, [ada, bo]) = (&club.owner, ["Ada", "Bo"].map(|name| club.sign_up(name)));
    club.tournament(&[&ada, &bo]);
    assert!(club.inbox(owner).contains("Cup"), "{}", club.inbox(owner));
    for (member, team) in [(&ada, "Blues"), (&bo, "blues")] {
        club.post(
            owner,
            "/tournaments/1/entrant",
            json!({"player": member.id, "action": "team", "team": team}),
        );
    }
    assert_eq!(each(&club.get(GUEST, "/tournaments/1")["teams"], "name").len(), 1);
    club.post(owner, "/tournaments/1/round", json!({}));
    club.post(owner, "/tournaments/1/void", json!({"table": club.get(&ada, "/lobby")["mine"][0]["code"]}));
    assert!(club.inbox(&bo).contains("void"), "{}", club.inbox(&bo));
}

#[test]
fn a_player_who_is_removed_in_a_game_is_told_and_scores_nothing() {
    let club = Club::start();
    let (owner, [ada, bo]) = (&club.owner, ["Ada", "Bo"].map(|name| club.sign_up(name)));
    club.tournament(&[&ada, &bo]);
    club.post(owner, "/tournaments/1/round", json!({}));
    let mut party = club.party(&[&ada, &bo], &text(&club.get(&ada, "/lobby")["mine"][0]["code"]));
    party.begin();
    club.post(owner, "/tournaments/1/entrant", json!({"player": bo.id, "action": "remove"}));
    assert!(club.inbox(&bo).contains("removed"), "{}", club.inbox(&bo));
    club.result(&party.finish());
    let standings = club.get(GUEST, "/tournaments/1")["standings"].clone();
    let mut his = standings.as_array().unwrap().iter().filter(|entrant| entrant["name"] == "Bo");
    assert!(his.all(|entrant| entrant["points"] == 0.0 && entrant["share"] == 0.0), "{standings}");
    assert_eq!(club.get(&ada, "/lobby")["mine"], json!([]), "a finished game is no longer under My games");
}
