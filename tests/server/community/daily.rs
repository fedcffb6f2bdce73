//! Tests the daily challenge at a server's tables.

use faracre_lockstep::protocol::Request;
use faracre_rules::Seat;
use serde_json::json;

use super::{TestAccount, TestCommunity, VISITOR, as_string, field_of_each};

/// Starts today's challenge, and calls the ship or gives up. Returns the game's hash.
fn play_briefly(community: &TestCommunity, member: &TestAccount, request: Request) -> String {
    let [code, second_code] = [0, 1].map(|_| as_string(&community.post(member, "/daily", json!({}))["code"]));
    assert_eq!(code, second_code, "a second table would let the player choose the better start");
    let mut table = community.join(&[member], &code);
    table.run_until_started();
    table.guests[0].client.guest.request(request);
    let hash = table.run_to_end();
    community.fetch_result(&hash);
    hash
}

#[test]
fn only_each_accounts_first_try_is_listed_and_each_has_luck_of_its_own() {
    let community = TestCommunity::with_config("daily_speed = 20");
    let [ada, bea] = ["Ada", "Bea"].map(|name| community.sign_up(name));
    assert_eq!(community.call_api(VISITOR, "POST /daily", json!({})).0, 401);
    let hashes = [
        (&ada, Request::VoteToEnd(true)),
        (&ada, Request::VoteToEnd(true)),
        (&bea, Request::Concede(Seat::FIRST)),
    ]
    .map(|(member, request)| play_briefly(&community, member, request));
    assert_ne!(hashes[0], hashes[1]);

    let page = community.get(VISITOR, "/daily");
    assert_eq!(field_of_each(&page["entries"], "hash"), [json!(hashes[0]), json!(hashes[2])]);
    let first_score = community.fetch_result(&hashes[0])["seats"][0]["score"].clone();
    assert!(first_score.is_i64());
    assert_eq!(field_of_each(&page["entries"], "score"), [first_score, json!(null)]);
    assert_eq!(community.fetch_result(&hashes[0])["has_replay"], true);
    let tomorrow = format!("GET /daily?number={}", page["number"].as_i64().unwrap() + 1);
    assert_eq!(community.call_api(VISITOR, &tomorrow, json!({})).0, 400);
}
