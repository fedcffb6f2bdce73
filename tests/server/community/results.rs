//! Tests what a finished game counts for, and that it counts once.

use std::fs;

use serde_json::{Value, json};

use super::{ONE_ROUND_RULES, TestAccount, TestCommunity, VISITOR, field_of_each};
use crate::server::poll_until_some;

fn seat_of_account<'a>(result: &'a Value, member: &TestAccount) -> &'a Value {
    result["seats"].as_array().unwrap().iter().find(|seat| seat["account"] == member.id).unwrap()
}

#[test]
fn a_duel_of_newcomers_moves_all_four_scores_and_shows_everywhere() {
    let community = TestCommunity::start();
    let mut pair = ["Ada", "Bo"].map(|name| community.sign_up(name));
    let (mut result, mut tries) = (Value::Null, 0);
    // The game is played again if the two bots tie, which can happen in one round.
    while result.is_null()
        || seat_of_account(&result, &pair[0])["place"] == seat_of_account(&result, &pair[1])["place"]
    {
        if !result.is_null() {
            tries += 1;
            pair = ["Ada", "Bo"].map(|name| community.sign_up(&format!("{name} {}", "x".repeat(tries))));
        }
        result = community.fetch_result(&community.play_short_game(&[&pair[0], &pair[1]]));
    }
    pair.sort_by_key(|member| seat_of_account(&result, member)["place"].as_i64());
    let [won, lost] = pair.each_ref().map(|member| &seat_of_account(&result, member)["changes"]);
    assert_eq!([&won["points"], &lost["points"]], [&json!([0.0, 1.5]), &json!([0.0, -0.5])]);
    assert_eq!([&won["career"], &lost["career"]], [&json!([10.0, 10.0 + 10.0 / 3.0]), &json!([10.0, 10.0])]);
    // The change is 10 × (10,000 + 950,000 − 50,000 − 750,000) ÷ 160,000.
    assert_eq!([&won["duel"], &lost["duel"]], [&json!([500, 510]), &json!([500, 490])]);
    assert!(won["rating"][1].as_f64() > lost["rating"][1].as_f64());
    assert_eq!(
        field_of_each(&result["seats"], "changes").iter().filter(|changes| changes.is_null()).count(),
        2
    );
    for list in ["rating", "career", "duel", "points"] {
        assert_eq!(
            community.get(VISITOR, &format!("/top/{list}"))["players"][0]["name"],
            pair[0].name,
            "{list}"
        );
    }
    assert_eq!(community.get(VISITOR, "/games")["games"][0]["hash"], result["hash"]);
    let profile = community.fetch_profile(&pair[1]);
    assert_eq!([&profile["history"][0]["hash"], &profile["completion"]], [&result["hash"], &json!(100)]);
}

#[test]
fn only_two_signed_in_people_in_a_listed_class_are_rated() {
    let community = TestCommunity::start();
    let [ada, bo] = ["Ada", "Bo"].map(|name| community.sign_up_with_role(name, "adept"));
    let own = community.post(
        &ada,
        "/classes",
        json!({"name": "Mine", "rules": ONE_ROUND_RULES, "speed": 20}),
    )["class"]
        .clone();
    let codes = [json!(community.short_class), json!(community.short_class), own]
        .map(|class| community.open(&ada, json!({"class": class, "people": 2})));
    let mut group = community.join(&[], "");
    for (code, (rival, is_program)) in codes.iter().zip([(VISITOR, false), (&bo, true), (&bo, false)]) {
        group
            .guests
            .extend([community.bot_guest(&ada, code), community.bot_guest_as(rival, code, is_program)]);
    }
    group.run_until_started();
    assert_eq!(community.fetch_profile(&ada)["history"], json!([]));
    group.run_to_end();
    for reason in ["two signed-in people", "two signed-in people", "listed class"] {
        let result = community.fetch_result(&group.run_to_end());
        assert!(super::as_string(&result["unrated"]).contains(reason), "{result}");
        group.guests.drain(..2);
    }
    assert_eq!(community.count_rows("standings"), 0);
}

#[test]
fn leaving_for_good_counts_as_last() {
    let community = TestCommunity::start();
    let [ada, bo] = ["Ada", "Bo"].map(|name| community.sign_up(name));
    let class = community.create_class("Two", "extends = \"quick\"\nrounds = 2", "20");
    let mut group = community.join(&[&ada, &bo], &community.open(&ada, json!({"class": class, "people": 2})));
    group.run_until_started();
    group.guests.pop().unwrap().leave();
    let result = community.fetch_result(&group.run_to_end());
    let left = seat_of_account(&result, &bo);
    assert_eq!(
        [&left["place"], &left["has_abandoned"], &left["changes"]["points"][1]],
        [&json!(4), &json!(true), &json!(-1.5)]
    );
    assert_eq!([&ada, &bo].map(|member| community.fetch_profile(member)["completion"].clone()), [100, 0]);
}

#[test]
fn a_result_counts_once_whether_the_server_is_killed_before_or_after_writing_it() {
    let mut community = TestCommunity::start();
    let [ada, bo] = ["Ada", "Bo"].map(|name| community.sign_up(name));
    let code = community.open(&ada, json!({"class": community.short_class, "people": 2}));
    let mut group = community.join(&[&ada, &bo], &code);
    group.run_until_started();
    // The last write of the recording's transaction keeps failing, so the kill finds the result half recorded.
    let trap = "CREATE TRIGGER trap BEFORE INSERT ON standings BEGIN SELECT RAISE(ABORT, 'trapped'); END";
    community.database().execute_batch(trap).unwrap();
    let game = group.run_to_end();
    community.server.process.wait_for_log("results can't be recorded");
    assert_eq!(super::http::get(&community.server, "/healthz", "").status, 503);
    let [ledger, journal] =
        ["table", "game"].map(|kind| community.server.folder.path().join(format!("tables/{code}.{kind}")));
    poll_until_some(|| faracre_record::GameFile::salvage(&fs::read(&journal).ok()?).ok()?.0.ending).unwrap();
    community.server.process.kill();
    assert_eq!([community.count_rows("results"), community.count_rows("seats")], [0, 0]);
    community.database().execute_batch("DROP TRIGGER trap").unwrap();
    let unrecorded = fs::read(&ledger).unwrap();

    community.server.restart();
    let (result, standing) =
        (community.fetch_result(&game), community.fetch_profile(&ada)["standing"].clone());
    assert_eq!(standing["games"], 1);
    // The old ledger makes it as if the server had been killed after the commit, but before the table was told.
    community.server.process.kill();
    fs::write(&ledger, &unrecorded).unwrap();
    community.server.restart();
    poll_until_some(|| {
        super::http::get(&community.server, "/metrics", "")
            .text()
            .contains("faracre_results_waiting 0\n")
            .then_some(())
    })
    .unwrap();
    poll_until_some(|| (fs::read(&ledger).unwrap() != unrecorded).then_some(())).unwrap();
    assert_eq!(
        (
            community.count_rows("results"),
            community.fetch_result(&game),
            &community.fetch_profile(&ada)["standing"]
        ),
        (1, result, &standing)
    );
}

#[test]
fn a_rebuild_gives_the_same_figures_and_mends_wrong_ones() {
    let community = TestCommunity::start();
    let [ada, bo, cy] = ["Ada", "Bo", "Cy"].map(|name| community.sign_up(name));
    let mut group = community.join(&[], "");
    for table in [&[&ada, &bo][..], &[&ada, &bo, &cy], &[&cy, &ada]] {
        let code = community.open(&ada, json!({"class": community.short_class, "people": table.len()}));
        group.guests.extend(table.iter().map(|member| community.bot_guest(member, &code)));
    }
    group.run_to_end();
    poll_until_some(|| (community.count_rows("results") == 3).then_some(())).unwrap();
    let figures = || {
        [&ada, &bo, &cy]
            .map(|member| ["standing", "history"].map(|part| community.fetch_profile(member)[part].clone()))
    };
    let before = figures();
    assert_eq!(
        community.run_admin_job("rebuild", json!({})),
        "Rated games counted: 3. Accounts corrected: 0."
    );
    let spoil = "DELETE FROM standings WHERE games = 3; UPDATE standings SET career = 99; UPDATE seats SET points_after = 7 WHERE points_after IS NOT NULL";
    community.database().execute_batch(spoil).unwrap();
    assert_eq!(
        community.run_admin_job("rebuild", json!({})),
        "Rated games counted: 3. Accounts corrected: 3."
    );
    assert_eq!(figures(), before);
}

#[test]
fn a_game_of_two_six_or_eight_seats_is_recorded_unrated_with_every_seat_in_its_place() {
    let community = TestCommunity::start();
    let (ada, mut group) = (community.sign_up("Ada"), community.join(&[], ""));
    let seat_counts = [2, 6, 8];
    for seats in seat_counts {
        let rules = format!("{ONE_ROUND_RULES}\nseats = {seats}");

        fs::write(community.server.folder.path().join("short.toml"), rules).unwrap();
        group.guests.push(community.bot_guest(&ada, &community.server.open(1).code.to_string()));
    }
    for seats in seat_counts {
        let hash = group.run_to_end();
        let result = community.fetch_result(&hash);
        let scores: Vec<_> = field_of_each(&result["seats"], "score").iter().map(Value::as_i64).collect();
        let places: Vec<_> =
            scores.iter().map(|own| 1 + scores.iter().filter(|other| *other > own).count()).collect();
        assert_eq!((scores.len(), json!(field_of_each(&result["seats"], "place"))), (seats, json!(places)));
        assert!(
            result["unrated"].is_string() && seat_of_account(&result, &ada)["changes"].is_null(),
            "{result}"
        );
        let last = ["1st", "2nd", "3rd", "4th", "5th", "6th", "7th", "8th"][places.iter().max().unwrap() - 1];
        assert!(super::http::get(&community.server, &format!("/results/{hash}"), "").text().contains(last));
        group.guests.remove(0);
    }
}

#[test]
fn eight_in_two_teams_share_their_teams_place_and_are_rated_by_it() {
    let community = TestCommunity::start();
    let rules = format!("seats = 8\nteams = [0, 0, 0, 0, 1, 1, 1, 1]\n{ONE_ROUND_RULES}");
    let class = community.create_class("Crowd", &rules, "20");
    let members = ["Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"].map(|name| community.sign_up(name));
    let code = community.open(&members[0], json!({"class": class, "people": 8}));
    let result = community.fetch_result(&community.join(&members.each_ref(), &code).run_to_end());
    let seats = result["seats"].as_array().unwrap();
    let totals: Vec<i64> =
        seats.chunks(4).map(|team| team.iter().map(|seat| seat["score"].as_i64().unwrap()).sum()).collect();
    for (index, seat) in seats.iter().enumerate() {
        let (own, rivals) = (totals[index / 4] / 4, totals[1 - index / 4] / 4);
        assert_eq!(seat["place"], if own < rivals { 2 } else { 1 }, "{result}");
        let rating = |seat: &Value| seat["changes"]["rating"][1].as_f64().unwrap();
        assert_eq!(rating(seat), rating(&seats[index / 4 * 4]));
        assert_eq!(rating(seat).total_cmp(&rating(&seats[(index + 4) % 8])), own.cmp(&rivals));
    }
}

#[test]
fn a_cooperative_game_is_never_called_rated_and_is_won_or_lost_by_all() {
    let community = TestCommunity::start();
    let class = community.create_class(
        "Us",
        &format!("cooperative = true\nscore.founder_rating = 6\n{ONE_ROUND_RULES}"),
        "20",
    );
    let ada = community.sign_up("Ada");
    let code = community.open(&ada, json!({"class": class, "people": 1}));
    let hash = community.join(&[&ada], &code).run_to_end();
    assert!(super::as_string(&community.fetch_result(&hash)["unrated"]).contains("together"));
    let page = super::http::get(&community.server, &format!("/results/{hash}"), "").text();
    assert_eq!((page.matches("<span>Lost</span>").count(), page.contains("team A")), (4, false));
}
