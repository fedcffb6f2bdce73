//! A table's key is found in whatever a chat or a mail program makes of its link, and a damaged one is refused.

use faracre_transport::{Invitation, LinkError, PageAddress, RelayChoice, TableKey};
use proptest::prelude::*;

use super::fuzz::proptest_config_with_cases;

fn key(relay: &str, byte: u8) -> TableKey {
    TableKey { relay: relay.parse().unwrap(), host: [byte; 32], pass: [!byte; 16] }
}

fn link_on_page(key: &TableKey, page: &str) -> String {
    key.link(Some(&page.parse::<PageAddress>().unwrap()))
}

proptest! {
    #![proptest_config(proptest_config_with_cases(300))]

    #[test]
    fn any_key_reads_back_and_no_shortened_one_is_taken(
        relay in "https?://[a-z][a-z0-9.-]{0,40}(:[1-9][0-9]{0,3})?", host: [u8; 32], pass: [u8; 16], cut in 1..80usize,
    ) {
        let key = TableKey { relay: relay.parse().unwrap(), host, pass };
        let link = link_on_page(&key, "example.org");
        prop_assert_eq!(link.parse(), Ok(Invitation::Key(key.clone())));
        prop_assert_eq!(key.link(None).parse(), Ok(Invitation::Key(key)));
        prop_assert_eq!(link[..link.len() - cut].parse::<Invitation>(), Err(LinkError::DamagedKey));
    }

    #[test]
    fn no_text_makes_the_search_for_a_key_panic(text in "(#table=)?[0-9A-Zé %=]{0,200}") {
        prop_assert!(!matches!(text.parse(), Ok(Invitation::Key(_))));
    }
}

#[test]
fn a_key_survives_chats_mail_and_redirectors() {
    let key = key("https://relay.example.org", 3);
    let link = link_on_page(&key, "https://example.org/t/");
    for text in [
        format!("Join us! {link}."),
        format!("<{link}>\r\n\r\nSee you at the table"),
        format!("[{link}]({link})"),
        format!("{}\r\n{}", &link[..72], &link[72..]),
        link.to_lowercase(),
        link.replace('#', "?utm_source=chat#"),
        format!("https://redirect.example/?to={}&id=1", link.replace('#', "%23").replace('=', "%3D")),
        format!("the key is {key}, hurry"),
    ] {
        assert_eq!(text.parse(), Ok(Invitation::Key(key.clone())), "{text}");
    }
}

#[test]
fn a_mistyped_key_and_two_different_tables_are_refused() {
    let [one, two] = [3, 4].map(|byte| link_on_page(&key("https://relay.example.org", byte), "example.org"));
    let mut mistyped = one.clone();
    mistyped.replace_range(70..71, if &one[70..71] == "7" { "8" } else { "7" });
    assert_eq!(mistyped.parse::<Invitation>(), Err(LinkError::DamagedKey));
    for other in [&two, "http://example.org/t/K3M9Q2"] {
        assert_eq!(format!("{one} or {other}").parse::<Invitation>(), Err(LinkError::Ambiguous));
    }
}

#[test]
fn a_page_and_a_relay_are_taken_as_people_paste_them() {
    let key = key("https://relay.example.org", 3);
    for page in
        ["example.org/acre", " https://example.org/acre/ ", "https://example.org/acre/index.html?x=1#play"]
    {
        assert_eq!(link_on_page(&key, page), format!("https://example.org/acre/#table={key}"));
    }
    for relay in ["relay.example.org", "https://Relay.Example.org/", "https://relay.example.org:443"] {
        assert_eq!(relay.parse(), Ok(RelayChoice::Own(key.relay.clone())));
    }
    for relay in ["", "https://relay.example.org/path", "ws://relay.example.org", &"a".repeat(300)] {
        assert_eq!(relay.parse::<RelayChoice>(), Err(LinkError::Relay));
    }
}
