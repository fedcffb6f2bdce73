//! Tests that a double click, which sends a form twice, does no harm.

use serde_json::json;

use super::browser::Browser;
use super::{PASSWORD, TestCommunity, VISITOR, field_of_each};

#[test]
fn a_form_that_comes_twice_is_carried_out_once_and_answered_the_same() {
    let community = TestCommunity::start();
    let old = PASSWORD.replace(' ', "+");
    for (member, path, fields) in [
        (VISITOR, "/sign-up", format!("name=Ada&password={old}")),
        (&community.owner, "/tournaments", "name=Cup&class=1&rounds=3".into()),
        (&community.owner, "/chat", "message=Hello".into()),
        (&community.owner, "/account/password", format!("password={old}&new_password=long+enough")),
    ] {
        let mut browser = Browser::new(&community, member);
        let body = format!("proof={}&nonce=1&{fields}", browser.csrf_token());
        let send = |mut browser: Browser| {
            let answer = browser.send(&format!("POST {path}"), "Sec-Fetch-Site: same-origin", &body);
            (answer.status, answer.header("location").map(String::from))
        };
        let [first, second] = std::thread::scope(|scope| {
            [browser.clone(), browser]
                .map(|browser| scope.spawn(|| send(browser)))
                .map(|thread| thread.join().unwrap())
        });
        assert!(first.0 == 303 && first == second, "{path}: {first:?}, {second:?}");
    }
    assert_eq!(
        (
            community.count_rows("tournaments"),
            field_of_each(&community.get(VISITOR, "/lobby")["chat"], "text")
        ),
        (1, vec![json!("Hello")])
    );
}

#[test]
fn what_cannot_be_undone_is_behind_a_question() {
    let community = TestCommunity::start();
    community.create_tournament(&[]);
    community.open(&community.owner, json!({"class": 1}));
    let mut browser = Browser::new(&community, &community.owner);
    for (path, label) in
        [("/admin", "Drain and stop"), ("/admin", "End"), ("/tournaments/1", "Finish the tournament")]
    {
        assert!(browser.get_page_html(path).contains(&format!("<summary>{label}</summary>")), "{label}");
    }
}
