//! What a finished game counts for, and that it counts once.

use std::fs;

use serde_json::{Value, json};

use super::{Club, GUEST, Member, SPRINT, each};
use crate::server::poll;

fn seat<'a>(result: &'a Value, member: &Member) -> &'a Value {
    result["seats"].as_array().unwrap().iter().find(|seat| seat["account"] == member.id).unwrap()
}

#[test]
fn a_duel_of_newcomers_moves_all_four_scores_and_shows_everywhere() {
    let club = Club::start();
    let mut pair = ["Ada", "Bo"].map(|name| club.sign_up(name));
    let (mut result, mut tries) = (Value::Null, 0);
    // Two bots can tie in one round.
    while result.is_null() || seat(&result, &pair[0])["place"] == seat(&result, &pair[1])["place"] {
        if !result.is_null() {
            tries += 1;
            pair = ["Ada", "Bo"].map(|name| club.sign_up(&format!("{name} {}", "x".repeat(tries))));
        }
        result = club.result(&club.play(&[&pair[0], &pair[1]]));
    }
    pair.sort_by_key(|member| seat(&result, member)["place"].as_i64());
    let [won, lost] = pair.each_ref().map(|member| &seat(&result, member)["changes"]);
    assert_eq!([&won["points"], &lost["points"]], [&json!([0.0, 1.5]), &json!([0.0, -0.5])]);
    assert_eq!([&won["career"], &lost["career"]], [&json!([10.0, 10.0 + 10.0 / 3.0]), &json!([10.0, 10.0])]);
    // 10 × (10,000 + 950,000 − 50,000 − 750,000) ÷ 160,000.
    assert_eq!([&won["duel"], &lost["duel"]], [&json!([500, 510]), &json!([500, 490])]);
    assert!(won["rating"][1].as_f64() > lost["rating"][1].as_f64());
    assert_eq!(each(&result["seats"], "changes").iter().filter(|changes| changes.is_null()).count(), 2);
    for list in ["rating", "career", "duel", "points"] {
        assert_eq!(club.get(GUEST, &format!("/top/{list}"))["players"][0]["name"], pair[0].name, "{list}");
    }
    assert_eq!(club.get(GUEST, "/games")["games"][0]["hash"], result["hash"]);
    let profile = club.profile(&pair[1]);
    assert_eq!([&profile["history"][0]["hash"], &profile["completion"]], [&result["hash"], &json!(100)]);
}

#[test]
fn only_two_signed_in_people_in_a_listed_class_are_rated() {
    let club = Club::start();
    let [ada, bo] = ["Ada", "Bo"].map(|name| club.appointed(name, "adept"));
    let own =
        club.post(&ada, "/classes", json!({"name": "Mine", "rules": SPRINT, "speed": 20}))["class"].clone();
    let codes = [json!(club.sprint), json!(club.sprint), own]
        .map(|class| club.open(&ada, json!({"class": class, "people": 2})));
    let mut party = club.party(&[], "");
    for (code, (rival, is_program)) in codes.iter().zip([(GUEST, false), (&bo, true), (&bo, false)]) {
        party.visitors.extend([club.visitor(&ada, code), club.visitor_as(rival, code, is_program)]);
    }
    party.begin();
    assert_eq!(club.profile(&ada)["history"], json!([]));
    party.finish();
    for reason in ["two signed-in people", "two signed-in people", "listed class"] {
        let result = club.result(&party.finish());
        assert!(super::text(&result["unrated"]).contains(reason), "{result}");
        party.visitors.drain(..2);
    }
    assert_eq!(club.count("standings"), 0);
}

#[test]
fn leaving_for_good_counts_as_last() {
    let club = Club::start();
    let [ada, bo] = ["Ada", "Bo"].map(|name| club.sign_up(name));
    let class = club.class("Two", "extends = \"quick\"\nrounds = 2", "20");
    let mut party = club.party(&[&ada, &bo], &club.open(&ada, json!({"class": class, "people": 2})));
    party.begin();
    party.visitors.pop().unwrap().leave();
    let result = club.result(&party.finish());
    let left = seat(&result, &bo);
    assert_eq!(
        [&left["place"], &left["has_abandoned"], &left["changes"]["points"][1]],
        [&json!(4), &json!(true), &json!(-1.5)]
    );
    assert_eq!([&ada, &bo].map(|member| club.profile(member)["completion"].clone()), [100, 0]);
}

#[test]
fn a_result_counts_once_whether_the_server_is_killed_before_or_after_writing_it() {
    let mut club = Club::start();
    let [ada, bo] = ["Ada", "Bo"].map(|name| club.sign_up(name));
    let code = club.open(&ada, json!({"class": club.sprint, "people": 2}));
    let mut party = club.party(&[&ada, &bo], &code);
    party.begin();
    // The last write of its transaction fails, again and again, so that the kill finds it half recorded.
    let trap = "CREATE TRIGGER trap BEFORE INSERT ON standings BEGIN SELECT RAISE(ABORT, 'trapped'); END";
    club.database().execute_batch(trap).unwrap();
    let game = party.finish();
    club.server.process.says("results can't be recorded");
    assert_eq!(super::http::get(&club.server, "/healthz", "").status, 503);
    let [ledger, journal] =
        ["table", "game"].map(|kind| club.server.folder.path().join(format!("tables/{code}.{kind}")));
    poll(|| faracre_record::GameFile::salvage(&fs::read(&journal).ok()?).ok()?.0.seal).unwrap();
    club.server.process.kill();
    assert_eq!([club.count("results"), club.count("seats")], [0, 0]);
    club.database().execute_batch("DROP TRIGGER trap").unwrap();
    let unrecorded = fs::read(&ledger).unwrap();

    club.server.restart();
    let (result, standing) = (club.result(&game), club.profile(&ada)["standing"].clone());
    assert_eq!(standing["games"], 1);
    // As if it had been killed between the database's commit and the table's hearing of it.
    club.server.process.kill();
    fs::write(&ledger, &unrecorded).unwrap();
    club.server.restart();
    poll(|| {
        super::http::get(&club.server, "/metrics", "")
            .text()
            .contains("faracre_results_waiting 0\n")
            .then_some(())
    })
    .unwrap();
    poll(|| (fs::read(&ledger).unwrap() != unrecorded).then_some(())).unwrap();
    assert_eq!(
        (club.count("results"), club.result(&game), &club.profile(&ada)["standing"]),
        (1, result, &standing)
    );
}

#[test]
fn a_rebuild_gives_the_same_figures_and_mends_wrong_ones() {
    let club = Club::start();
    let [ada, bo, cy] = ["Ada", "Bo", "Cy"].map(|name| club.sign_up(name));
    let mut party = club.party(&[], "");
    for table in [&[&ada, &bo][..], &[&ada, &bo, &cy], &[&cy, &ada]] {
        let code = club.open(&ada, json!({"class": club.sprint, "people": table.len()}));
        party.visitors.extend(table.iter().map(|member| club.visitor(member, &code)));
    }
    party.finish();
    poll(|| (club.count("results") == 3).then_some(())).unwrap();
    let figures = || {
        [&ada, &bo, &cy].map(|member| ["standing", "history"].map(|part| club.profile(member)[part].clone()))
    };
    let before = figures();
    assert_eq!(club.chore("rebuild", json!({})), "Rated games counted: 3. Accounts corrected: 0.");
    let spoil = "DELETE FROM standings WHERE games = 3; UPDATE standings SET career = 99; UPDATE seats SET points_after = 7 WHERE points_after IS NOT NULL";
    club.database().execute_batch(spoil).unwrap();
    assert_eq!(club.chore("rebuild", json!({})), "Rated games counted: 3. Accounts corrected: 3.");
    assert_eq!(figures(), before);
}
