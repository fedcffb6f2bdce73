//! A server's accounts, timers and moderators control who sits at a table, and when it plays.

use faracre_lab::SimulatedHost;
use faracre_lockstep::protocol::{Chair, JoinRefusal, JoinRequest, Pause, Request, RequestError, Token};
use faracre_lockstep::{MemberProfile, PlayerIdentity, TableConfig, TableTerms};

use super::test_table::{PERFECT_LINK, STANDARD_SEATS, TestTable, join_request, rules};

fn account_profile(id: i64) -> MemberProfile {
    MemberProfile {
        identity: Some(PlayerIdentity::Account(id)),
        sign_in: Some(100 + id),
        ..MemberProfile::default()
    }
}

/// Opens a table with three seats for people. Each of the first `people` joins under the account of their index.
fn table_with_terms(terms: TableTerms, people: usize) -> TestTable {
    let mut config = TableConfig::new(rules("standard", 1), 3, 8.0);
    config.terms = terms;
    let mut table = TestTable::with_guests(SimulatedHost::new(1, config), &[]);
    (0..people).for_each(|number| {
        _ = refusal_when_joining_as(&mut table, join_request(number), account_profile(number as i64))
    });
    table
}

fn refusal_when_joining_as(
    table: &mut TestTable,
    request: JoinRequest,
    profile: MemberProfile,
) -> Option<JoinRefusal> {
    table.host.network.set_member_profile(request.token, profile);
    table.join(request, PERFECT_LINK).refusal()
}

#[test]
fn an_accounts_seat_follows_the_account_and_never_its_token_alone() {
    let mut table = table_with_terms(TableTerms::default(), 2);
    assert_eq!(
        refusal_when_joining_as(&mut table, join_request(1), MemberProfile::default()),
        Some(JoinRefusal::SignedOut)
    );
    let other_machine = JoinRequest { token: Token([9; 16]), ..join_request(1) };
    assert_eq!(refusal_when_joining_as(&mut table, other_machine, account_profile(1)), None);
    assert_eq!(
        (table.people[3].roster().your_seats(), table.people[1].refusal()),
        (vec![STANDARD_SEATS[1]], Some(JoinRefusal::Replaced))
    );
    assert_eq!(
        table.send_request(3, Request::Name(STANDARD_SEATS[1], "Alias".into())),
        Some(RequestError::Fixed)
    );
}

#[test]
fn ending_a_sign_in_closes_its_connection_and_keeps_its_seat() {
    let mut table = table_with_terms(TableTerms::default(), 2);
    table.networked_room().room.end_sign_ins(&[101]);
    table.run_for_seconds(0.3);
    assert_eq!([0, 1].map(|who| table.people[who].refusal()), [None, Some(JoinRefusal::SignedOut)]);
    assert_eq!(table.room().sign_ins().collect::<Vec<_>>(), [100]);
    assert!(table.people[0].roster().chairs[STANDARD_SEATS[1]].member().is_some());
}

#[test]
fn a_banned_account_is_refused_under_any_token_and_an_erased_one_loses_its_chat() {
    let mut table = table_with_terms(TableTerms::default(), 3);
    (1..3).for_each(|who| _ = table.send_request(who, Request::Say(format!("from {who}"))));
    table.networked_room().room.ban_account(1);
    table.networked_room().room.erase_account(2, "Deleted");
    assert_eq!(
        refusal_when_joining_as(&mut table, join_request(7), account_profile(1)),
        Some(JoinRefusal::Kicked)
    );
    assert_eq!(refusal_when_joining_as(&mut table, join_request(8), account_profile(8)), None);
    table.run_for_seconds(0.3);
    assert_eq!([1, 2].map(|who| table.people[who].refusal()), [Some(JoinRefusal::Banished); 2]);
    assert_eq!(
        table.people[4].client.guest.chat().iter().map(|message| &message.text).collect::<Vec<_>>(),
        ["from 1"]
    );
    assert_eq!([1, 2].map(|author| table.room().chat_texts_seen_by(author, 0).len()), [1, 0]);
    assert_eq!([0, 1, 5].map(|id| table.room().was_visited_by(id)), [true, true, false]);
}

#[test]
fn a_table_that_starts_by_itself_waits_its_time_and_drops_players_who_are_away() {
    let mut table = table_with_terms(TableTerms { starts_after: Some(10), ..TableTerms::default() }, 2);
    table.people[1].is_frozen = true;
    assert_eq!(table.send_request(0, Request::FastForward(false)), Some(RequestError::Fixed));
    assert_eq!(table.send_request(0, Request::Kick(table.people[1].roster().you)), Some(RequestError::Fixed));
    table.run_for_seconds(8.5);
    assert!(!table.room().is_playing());
    table.run_for_seconds(1.5);
    assert_eq!(STANDARD_SEATS.map(|seat| table.view().player(seat).is_bot), [false, true, true, true]);
}

#[test]
fn a_public_game_starts_only_while_games_are_allowed_and_once_the_server_approves() {
    let mut table =
        table_with_terms(TableTerms { keeps_results: true, is_public: true, ..TableTerms::default() }, 3);
    let all_get_ready =
        |table: &mut TestTable| (0..3).for_each(|who| _ = table.send_request(who, Request::Ready(true)));
    table.networked_room().room.set_new_games_allowed(false);
    all_get_ready(&mut table);
    table.networked_room().room.approve_or_refuse_start(Ok(()));
    assert!(!table.room().awaits_start_approval() && !table.room().is_playing());

    table.networked_room().room.set_new_games_allowed(true);
    table.networked_room().room.approve_or_refuse_start(Err("Not today."));
    table.run_for_seconds(0.3);
    assert!(
        !table.people[0].roster().you_are_ready()
            && table.people[0].client.guest.chat()[0].text == "Not today."
    );
    all_get_ready(&mut table);
    assert!(table.room().awaits_start_approval() && !table.room().is_playing());
    table.networked_room().room.approve_or_refuse_start(Ok(()));
    assert!(table.room().is_playing());
}

#[test]
fn no_vote_or_restart_ends_an_administrators_pause() {
    let mut table = table_with_terms(TableTerms::default(), 3).with_game_started();
    table.networked_room().room.set_admin_pause(true);
    table.run_for_seconds(1.0);
    table.host.crash();
    table.host.restart().unwrap();
    table.run_for_seconds(5.0);
    (0..3).for_each(|who| _ = table.send_request(who, Request::Resume));
    assert_eq!((table.people[0].roster().pause, table.ticks_played_in_seconds(1.0)), (Some(Pause::Held), 0));
    table.networked_room().room.set_admin_pause(false);
    assert!(table.ticks_played_in_seconds(1.0) > 0);
}

#[test]
fn reserving_seats_removes_other_players_and_gives_the_spare_seats_to_bots() {
    let mut table = table_with_terms(TableTerms::default(), 2);
    table.networked_room().room.reserve_seats_for(&[0, 5]);
    table.run_for_seconds(0.3);
    assert_eq!([0, 1].map(|who| table.people[who].refusal()), [None, Some(JoinRefusal::Kicked)]);
    assert_eq!(table.people[0].roster().chairs.as_slice()[1..], [Chair::Open, Chair::Bot, Chair::Bot]);
}

#[test]
fn the_opener_leads_on_arrival_and_a_visitor_cannot_use_an_accounts_name() {
    let mut table =
        table_with_terms(TableTerms { opener: Some(PlayerIdentity::Account(1)), ..TableTerms::default() }, 2);
    table.networked_room().room.set_registered_name_check(std::sync::Arc::new(|name| name.len() == 7));
    refusal_when_joining_as(&mut table, join_request(2), MemberProfile::default());
    let names: Vec<_> = table.people[2].roster().members.iter().map(|member| member.name.as_str()).collect();
    assert_eq!(names, ["Guest 1", "Guest 0", "Guest 2 (guest)"]);
}

#[test]
fn a_result_marks_the_latecomer_and_holds_back_a_rematch_until_it_is_recorded() {
    let mut table =
        table_with_terms(TableTerms { keeps_results: true, ..TableTerms::default() }, 3).with_game_started();
    refusal_when_joining_as(
        &mut table,
        join_request(3),
        MemberProfile { replaces_a_bot: true, ..account_profile(3) },
    );
    let mut table = table.with_classic_bot_pilots();
    table.play_to_end();
    let result = table.room().unrecorded_result().unwrap();
    let seats = STANDARD_SEATS.map(|seat| {
        (result.seats[seat].identity.and_then(PlayerIdentity::account), result.seats[seat].is_latecomer)
    });
    assert_eq!(seats, [(Some(0), false), (Some(1), false), (Some(2), false), (Some(3), true)]);
    (0..4).for_each(|who| _ = table.send_request(who, Request::Ready(true)));
    assert!(!table.room().awaits_start_approval() && !table.room().is_playing());
    table.networked_room().room.mark_result_recorded(result.commitment);
    assert!(table.room().awaits_start_approval() && table.room().unrecorded_result().is_none());
}

#[test]
fn a_spectator_who_asks_again_replaces_a_bot_but_a_player_gets_no_second_seat() {
    let mut table = table_with_terms(TableTerms::default(), 3).with_game_started();
    refusal_when_joining_as(
        &mut table,
        JoinRequest { may_watch: true, ..join_request(3) },
        account_profile(3),
    );
    for number in [0, 3] {
        refusal_when_joining_as(
            &mut table,
            join_request(number),
            MemberProfile { replaces_a_bot: true, ..account_profile(number as i64) },
        );
    }
    assert_eq!(
        [4, 5].map(|who| table.people[who].roster().your_seats()),
        [[STANDARD_SEATS[0]], [STANDARD_SEATS[3]]]
    );
}

#[test]
fn the_roster_warns_at_once_that_the_table_cannot_be_saved_and_shows_no_pause_between_games() {
    let mut table = table_with_terms(TableTerms::default(), 1);
    table.networked_room().room.set_admin_pause(true);
    table.run_for_seconds(0.1);
    for cannot_save in [true, false] {
        table.networked_room().room.set_save_failure_warning(cannot_save);
        table.run_for_seconds(0.1);
        assert_eq!(
            (table.people[0].roster().cannot_save, table.people[0].roster().pause),
            (cannot_save, None)
        );
    }
}
