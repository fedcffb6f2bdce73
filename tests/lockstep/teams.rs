//! Tests online games with teams and with more than four people.

use faracre_bots::Bot;
use faracre_lockstep::protocol::{JoinRefusal, Request, RequestError};
use faracre_record::Hash;
use faracre_rules::{Event, Rules, View};

use super::test_table::{PERFECT_LINK, POOR_LINK, TestTable, join_request};

#[test]
fn a_table_grows_for_each_friend_until_it_has_eight_seats() {
    let mut table = TestTable::in_lobby(4, 4);
    for number in 4..8 {
        let roster = table.join(join_request(number), PERFECT_LINK).roster();
        assert_eq!((roster.chairs.len(), roster.your_seats().len()), (number + 1, 1));
    }
    assert_eq!(table.join(join_request(8), PERFECT_LINK).refusal(), Some(JoinRefusal::Full));
}

#[test]
fn a_teams_chat_reaches_that_team_alone() {
    let mut table = TestTable::in_lobby(4, 3);
    assert_eq!(table.send_request(0, Request::Say("/t psst".into())), Some(RequestError::NoTeam));
    table.send_request(0, Request::Rules("teams = [0, 1, 0, 1]".into()));
    assert_eq!(table.send_request(0, Request::Say("/t psst".into())), None);
    let heard: Vec<_> = table.people.iter().map(|person| person.client.guest.chat().len()).collect();
    assert_eq!(heard, [1, 0, 1]);
}

#[test]
fn eight_guests_finish_a_team_game_under_lag_and_each_learns_only_its_own_sides_assays() {
    let text = "extends = 'tournament'\nrounds = 3\nseats = 8\nteams = [0, 1, 0, 1, 0, 1, 0, 1]\nprivate_assays = true";
    let mut table = TestTable::game(1, Rules::from_toml(text).unwrap(), 2.0, &[POOR_LINK; 8]);
    table.people.iter_mut().for_each(|person| person.controls.pilot = Some(Bot::Classic.pilot(7)));
    table.play_to_end();
    let (host, mut assays) = (table.view(), 0);
    for person in &table.people {
        let file = person.verification_result().unwrap().as_ref().unwrap();
        assert_eq!(file.ending.unwrap().hash, Hash::of_snapshot(&host.snapshot()));
        // Even a guest that asks for every seat's assays has none but its own side's to show.
        let prying = person.view().with_assays_of(host.rules().seats.as_slice());
        let grades =
            |view: View| Vec::from_iter(view.known_grades().map(|(plot, known)| (plot, known.grade)));
        assert_eq!(grades(prying), grades(host.seen_by(person.seat())));
        assays += person.count(|event| matches!(event, Event::AssayedPrivately { .. }));
    }
    assert!(assays > 0);
}
