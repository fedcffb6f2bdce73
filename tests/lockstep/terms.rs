//! A table obeys its server's terms on whispers, mutes, blocks and custom rules.

use faracre_lab::SimulatedHost;
use faracre_lockstep::protocol::{Request, RequestError};
use faracre_lockstep::{GuestEvent, MemberProfile, PlayerIdentity, TableConfig, TableTerms};

use super::test_table::{PERFECT_LINK, TestTable, join_request, rules};

fn account_profile(number: usize) -> MemberProfile {
    MemberProfile { identity: Some(PlayerIdentity::Account(number as i64)), ..MemberProfile::default() }
}

/// Seats three people, each signed in to the account whose id is their index.
fn table_with_terms(terms: TableTerms) -> TestTable {
    let mut config = TableConfig::new(rules("standard", 12), 3, 1.0);
    config.terms = terms;
    let mut table = TestTable::with_guests(SimulatedHost::new(1, config), &[]);
    for number in 0..3 {
        table.host.network.set_member_profile(join_request(number).token, account_profile(number));
        table.join(join_request(number), PERFECT_LINK);
    }
    table
}

/// Returns, for each of the three people, whether they received the message.
fn say_and_see_who_hears(table: &mut TestTable, who: usize, text: &str) -> Result<[bool; 3], RequestError> {
    table.people.iter_mut().for_each(|person| person.events.clear());
    table.people[who].send_request(Request::Say(text.into()));
    table.run_for_seconds(2.0);
    let received = [0, 1, 2]
        .map(|who| table.people[who].events.iter().any(|event| matches!(event, GuestEvent::Chat(_))));
    table.people[who].take_request_error().map_or(Ok(received), Err)
}

#[test]
fn a_whisper_reaches_only_its_two_ends_unless_the_table_bars_it() {
    let mut open = table_with_terms(TableTerms::default());
    assert_eq!(say_and_see_who_hears(&mut open, 0, "/w guest 2 Sell me ore"), Ok([true, false, true]));
    assert_eq!(say_and_see_who_hears(&mut open, 0, "/w Nobody Sell me ore"), Err(RequestError::NoSuchName));
    assert_eq!([1, 2].map(|hearer| open.room().chat_texts_seen_by(0, hearer).len()), [0, 1]);
    let mut barred = table_with_terms(TableTerms { bars_whispers: true, ..TableTerms::default() });
    assert_eq!(
        say_and_see_who_hears(&mut barred, 0, "/w Guest 2 Sell me ore"),
        Err(RequestError::NoWhispers)
    );
}

#[test]
fn the_muted_are_not_heard_and_the_blocked_not_by_their_blocker() {
    let mut table = table_with_terms(TableTerms::default());
    table.networked_room().room.update_profile(&MemberProfile {
        is_muted: true,
        ignores: vec![0],
        ..account_profile(1)
    });
    assert_eq!(say_and_see_who_hears(&mut table, 1, "Hello"), Err(RequestError::Muted));
    assert_eq!(say_and_see_who_hears(&mut table, 0, "Hello"), Ok([true, false, true]));
    assert_eq!(say_and_see_who_hears(&mut table, 2, "Hello"), Ok([true; 3]));
}

#[test]
fn a_leaders_own_rules_reach_everybody_and_can_name_no_file() {
    let mut table = table_with_terms(TableTerms::default());
    let long = format!("extends = \"living\"\n#{}\nrounds = 7", "-".repeat(5000));
    assert_eq!(table.send_request(1, Request::Rules(long.clone())), Some(RequestError::LeaderOnly));
    assert_eq!(table.send_request(0, Request::Rules(long)), None);
    table.run_for_seconds(1.0);
    assert!(
        table.people.iter().all(|person| person
            .client
            .guest
            .rules()
            .is_some_and(|own| *own == rules("living", 7)))
    );
    for text in
        ["extends = \"../assets/rules/quick.toml\"", "[planet]\nmap = \"Cargo.toml\"", "rounds = 1000000"]
    {
        assert!(table.send_request(0, Request::Rules(text.into())).is_some(), "{text}");
    }
    assert_eq!(table.room().summary().rounds, 7);
}

#[test]
fn a_public_tables_leader_changes_no_rules_and_kicks_nobody_from_a_game() {
    let mut table = table_with_terms(TableTerms { is_public: true, ..TableTerms::default() });
    for request in
        [Request::Preset("quick".into()), Request::Rules("rounds = 1".into()), Request::Simultaneous(true)]
    {
        assert!(table.send_request(0, request).is_some());
    }
    let mut table = table.with_game_started();
    assert!(table.send_request(0, Request::Kick(table.people[1].roster().you)).is_some());
    assert_eq!((table.room().summary().rounds, table.room().seated_identities().count()), (12, 3));
}
