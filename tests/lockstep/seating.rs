//! Before and between games, members take seats, get ready and chat, and the leader sets up the table.

use faracre_lockstep::PeerId;
use faracre_lockstep::protocol::{Chair, ChatMessage, JoinRefusal, JoinRequest, Request, RequestError};
use faracre_rules::{Input, Phase, Settler, Species};
use faracre_transport::ConnectionState;

use super::test_table::{PERFECT_LINK, STANDARD_SEATS, TestTable, join_request, rules};

#[test]
fn people_take_the_open_seats_in_order_and_the_first_leads() {
    let mut table = TestTable::in_lobby(3, 2);
    table.run_for_seconds(0.3);
    let (first, second) = (table.people[0].roster(), table.people[1].roster());
    assert_eq!((first.your_seats(), second.your_seats()), (vec![STANDARD_SEATS[0]], vec![STANDARD_SEATS[1]]));
    assert_eq!((first.you_lead(), second.you_lead()), (true, false));
    assert_eq!(first.chairs.as_slice()[2..], [Chair::Open, Chair::Bot]);
}

#[test]
fn guests_who_chose_no_name_become_different_settlers_and_a_chosen_name_gets_a_number() {
    let (mut table, [first, second, ..]) = (TestTable::in_lobby(4, 0), Species::WITHOUT_HANDICAP);
    let [first_name, second_name] = [first, second].map(|species| Settler::bot(species).name);
    for (number, name) in [&first_name, &first_name, "Ada", "Ada"].into_iter().enumerate() {
        table.join(JoinRequest { name: name.into(), species: first, ..join_request(number) }, PERFECT_LINK);
        table.run_for_seconds(0.3);
    }
    let seated = table.people[0].roster().chairs.iter().filter_map(|chair| match chair {
        Chair::Person { name, species, .. } => Some((name.as_str(), *species)),
        _ => None,
    });
    assert_eq!(
        seated.collect::<Vec<_>>(),
        [(first_name.as_str(), first), (second_name.as_str(), second), ("Ada", first), ("Ada 2", first)]
    );
}

#[test]
fn a_chosen_colour_and_species_carry_into_the_game() {
    let (mut table, species) = (TestTable::in_lobby(2, 2), Species::ALL[7]);
    assert_eq!(
        table.send_request(1, Request::Move { from: STANDARD_SEATS[1], to: STANDARD_SEATS[0] }),
        Some(RequestError::SeatTaken)
    );
    assert_eq!(
        table.send_request(1, Request::Species(STANDARD_SEATS[0], species)),
        Some(RequestError::NotYourSeat)
    );
    assert_eq!(table.send_request(1, Request::Stand(STANDARD_SEATS[0])), Some(RequestError::NotYourSeat));
    assert_eq!(table.send_request(1, Request::Move { from: STANDARD_SEATS[1], to: STANDARD_SEATS[3] }), None);
    assert_eq!(table.send_request(1, Request::Species(STANDARD_SEATS[3], species)), None);
    let mut table = table.with_game_started();
    assert_eq!(
        (table.people[1].seat(), table.view().player(STANDARD_SEATS[3]).species),
        (STANDARD_SEATS[3], species)
    );
    assert_eq!(STANDARD_SEATS.map(|seat| table.view().player(seat).is_bot), [false, true, true, false]);
    assert_eq!(table.send_request(1, Request::Stand(STANDARD_SEATS[3])), Some(RequestError::GameInProgress));
}

#[test]
fn the_game_starts_when_no_seat_is_open_and_all_are_ready() {
    let mut table = TestTable::in_lobby(3, 2);
    for (who, request) in [
        (0, Request::Ready(true)),
        (1, Request::Ready(true)),
        (1, Request::Ready(false)),
        (0, Request::SetBot(STANDARD_SEATS[2], true)),
    ] {
        assert_eq!(table.send_request(who, request), None);
        assert!(!table.room().is_playing());
    }
    table.send_request(1, Request::Ready(true));
    assert!(table.room().is_playing());
}

#[test]
fn only_the_leader_sets_the_table_and_new_rules_make_everyone_unready() {
    let mut table = TestTable::in_lobby(3, 2);
    table.send_request(1, Request::Ready(true));
    let choices = [
        Request::SetBot(STANDARD_SEATS[3], false),
        Request::Preset("beginner".into()),
        Request::FastForward(false),
        Request::StandInWait(30),
    ];
    let before = table.people[1].roster().clone();
    for request in choices.iter().cloned().chain([Request::Kick(before.members[0].id)]) {
        assert_eq!(table.send_request(1, request), Some(RequestError::LeaderOnly));
    }
    assert_eq!(table.people[1].roster().settings, before.settings);
    for request in choices {
        assert_eq!(table.send_request(0, request), None);
    }
    let after = table.people[1].roster();
    assert_eq!(
        (after.settings.rounds, after.settings.fast_forwards, after.settings.stand_in_wait),
        (6, false, 30)
    );
    assert_eq!((&after.chairs[STANDARD_SEATS[3]], after.you_are_ready()), (&Chair::Open, false));
    assert_eq!(table.send_request(0, Request::Preset("nonesuch".into())), Some(RequestError::OutOfRange));
    assert_eq!(table.send_request(0, Request::StandInWait(u16::MAX)), Some(RequestError::OutOfRange));
    assert_eq!(
        table.send_request(0, Request::SetBot(STANDARD_SEATS[1], true)),
        Some(RequestError::SeatTaken)
    );
}

#[test]
fn a_kicked_guest_is_told_loses_the_seat_and_stays_out() {
    let mut table = TestTable::in_lobby(2, 2);
    table.send_request(0, Request::Kick(table.people[1].roster().you));
    assert_eq!(table.people[1].refusal(), Some(JoinRefusal::Kicked));
    assert_eq!(table.people[0].roster().chairs[STANDARD_SEATS[1]], Chair::Open);
    assert_eq!(table.join(join_request(1), PERFECT_LINK).refusal(), Some(JoinRefusal::Kicked));
}

#[test]
fn a_spectator_follows_the_game_and_cannot_pause_it() {
    let mut table = TestTable::game(1, rules("standard", 1), 8.0, &[PERFECT_LINK]).with_classic_bot_pilots();
    table.run_for_seconds(2.0);
    table.join(JoinRequest { may_watch: true, ..join_request(1) }, PERFECT_LINK);
    assert_eq!(table.send_request(1, Request::Pause), Some(RequestError::PlayersOnly));
    assert_eq!(table.people[0].roster().spectators().count(), 1);
    table.play_to_end();
    assert!(
        table.people[1].client.guest.seats().is_empty()
            && table.people[1].verification_result().unwrap().is_ok()
    );
}

#[test]
fn several_people_on_one_machine_each_have_a_seat() {
    let mut table = TestTable::in_lobby(3, 2);
    let sit = |seat| Request::Sit { seat, name: "Sofa".into(), species: Species::WITHOUT_HANDICAP[0] };
    assert_eq!(table.send_request(0, sit(STANDARD_SEATS[1])), Some(RequestError::SeatTaken));
    assert_eq!(table.send_request(0, sit(STANDARD_SEATS[2])), None);
    let mut table = table.with_game_started();
    assert_eq!(table.people[0].client.guest.setup().unwrap().settlers[STANDARD_SEATS[2]].name, "Sofa");
    table.people[0].controls.presses =
        [0, 2].map(|index| (STANDARD_SEATS[index], Input::Ready(Phase::Landing))).into();
    table.run_for_seconds(0.5);
    assert_eq!(
        [0, 1, 2].map(|index| table.view().player(STANDARD_SEATS[index]).is_ready),
        [true, false, true]
    );
}

#[test]
fn chat_reaches_everyone_within_its_limits() {
    let mut table = TestTable::in_lobby(2, 2);
    for text in ["".into(), "  ".into(), "bell\u{7}".into(), "é".repeat(ChatMessage::MAX_CHARS + 1)] {
        assert_eq!(table.send_request(1, Request::Say(text)), Some(RequestError::BadText));
    }
    let text = "é".repeat(ChatMessage::MAX_CHARS);
    (0..9).for_each(|_| table.people[1].send_request(Request::Say(text.clone())));
    assert_eq!(table.send_request(1, Request::Say(text.clone())), Some(RequestError::TooTalkative));
    let line = ChatMessage {
        name: "Guest 1".into(),
        seat: Some(STANDARD_SEATS[1]),
        text,
        to: None,
        is_for_team: false,
    };
    assert_eq!(*table.people[0].client.guest.chat(), vec![line; 5]);

    for number in 0..=ChatMessage::HISTORY_LENGTH {
        table.run_for_seconds(2.0);
        assert_eq!(table.send_request(0, Request::Say(number.to_string())), None);
    }
    table.join(JoinRequest { may_watch: true, ..join_request(2) }, PERFECT_LINK);
    table.run_for_seconds(0.3);
    let remembered = table.people[2].client.guest.chat();
    assert_eq!((remembered.len(), remembered[0].text.as_str()), (ChatMessage::HISTORY_LENGTH, "1"));
}

#[test]
fn a_rematch_keeps_the_table_and_has_a_new_secret() {
    let mut table =
        TestTable::game(1, rules("standard", 1), 8.0, &[PERFECT_LINK; 2]).with_classic_bot_pilots();
    let before = |table: &TestTable| {
        let guest = &table.people[1].client.guest;
        (guest.commitment(), guest.setup().cloned(), guest.seats().to_vec())
    };
    let first = before(&table);
    table.play_to_end();
    table.run_for_seconds(1.0);
    assert!(!table.room().is_playing(), "it waits for them to be ready again");
    assert!(!table.room().is_still_sending_ending());
    table.people.iter_mut().for_each(|person| person.events.clear());
    let mut table = table.with_game_started();
    table.play_to_end();
    let second = before(&table);
    assert_ne!(first.0, second.0);
    assert_eq!((first.1, first.2), (second.1, second.2));
    assert!(table.people.iter().all(|person| person.verification_result().unwrap().is_ok()));
}

#[test]
fn a_guest_can_change_their_name_but_not_to_anothers() {
    let mut table = TestTable::in_lobby(2, 2);
    for (who, seat, name, error) in [
        (0, 0, " Ada ", None),
        (0, 0, "Ada", None),
        (1, 1, "Ada", None),
        (1, 0, "Bo", Some(RequestError::NotYourSeat)),
        (1, 1, "a\nb", Some(RequestError::BadText)),
    ] {
        assert_eq!(table.send_request(who, Request::Name(STANDARD_SEATS[seat], name.into())), error);
    }
    let names: Vec<_> = table.people[0].roster().members.iter().map(|member| member.name.clone()).collect();
    assert_eq!(names, ["Ada", "Ada 2"]);
}

#[test]
fn the_leaders_clocks_turns_and_bots_carry_into_the_game() {
    let mut table = TestTable::in_lobby(2, 2);
    for name in ["wizard", "classic:win", "miner:fun", "optimist"] {
        assert_eq!(
            table.send_request(0, Request::ChooseBot(STANDARD_SEATS[2], name.into())),
            Some(RequestError::OutOfRange)
        );
    }
    let choices = [
        Request::Preset("standard".into()),
        Request::Clocks(faracre_rules::Clocks::Relaxed),
        Request::Simultaneous(true),
        Request::ChooseBot(STANDARD_SEATS[2], "miner:win".into()),
    ];
    for request in choices {
        assert_eq!(table.send_request(1, request.clone()), Some(RequestError::LeaderOnly));
        assert_eq!(table.send_request(0, request), None);
    }
    assert_eq!(table.send_request(1, Request::Move { from: STANDARD_SEATS[1], to: STANDARD_SEATS[2] }), None);
    let table = table.with_game_started();
    let rules = table.view().rules();
    assert_eq!((rules.auction_pace, rules.turn_pace, rules.simultaneous), (2, [2; 4].into(), true));
    assert_eq!(table.people[1].roster().settings.bots[STANDARD_SEATS[1]], "miner:win");
}

#[test]
fn a_guest_whose_place_lapsed_as_it_connected_asks_again() {
    let mut table = TestTable::in_lobby(2, 1);
    (0..10).for_each(|peer| {
        table.networked_room().room.close_connection(PeerId(peer), JoinRefusal::UnknownToken)
    });
    table.run_until(1, "it is turned away", |table| {
        *table.people[0].client.state() != ConnectionState::Connected
    });
    table.run_for_seconds(2.0);
    assert_eq!(table.people[0].refusal(), None);
    assert_eq!(table.send_request(0, Request::Ready(true)), None);
    assert!(table.people[0].roster().you_are_ready());
}
