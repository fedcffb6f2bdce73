//! Tables of 2 to 8 seats, on maps up to the largest.

use faracre_lab::SimulatedHost;
use faracre_lockstep::protocol::{
    Chair, Channel, GuestHeartbeat, InputBatch, JoinRefusal, Request, RequestError,
};
use faracre_lockstep::{GuestEvent, MemberProfile, TableConfig};
use faracre_record::codec::encode;
use faracre_rules::{Grid, Input, Phase, Rules, Seat, SeatCount, Species, Ticks};

use super::test_table::{PERFECT_LINK, POOR_LINK, TestTable, join_request};

fn seat_at_index(index: usize) -> Seat {
    SeatCount::MAX.seat(index).unwrap()
}

fn one_round_rules(seats: usize) -> Rules {
    Rules::from_toml(&format!("extends = 'standard'\nrounds = 1\nseats = {seats}")).unwrap()
}

fn set_seat_count(table: &mut TestTable, seats: usize) {
    assert_eq!(table.send_request(0, Request::Rules(one_round_rules(seats).to_toml())), None);
}

fn restart_host(table: &mut TestTable) {
    table.host.crash();
    table.host.restart().unwrap();
}

#[test]
fn games_of_two_and_of_eight_are_played_to_a_verified_end_through_a_restart() {
    for seats in [2, 8] {
        let mut table = TestTable::game(1, one_round_rules(seats), 20.0, &vec![PERFECT_LINK; seats - 1])
            .with_classic_bot_pilots();
        table.run_for_seconds(1.0);
        restart_host(&mut table);
        table.play_to_end();
        for (index, person) in table.people.iter().enumerate() {
            let file = person.verification_result().unwrap().as_ref().unwrap();
            assert_eq!(
                (person.seat(), person.roster().chairs.len(), file.game.setup.settlers.len()),
                (seat_at_index(index), seats, seats)
            );
        }
    }
}

#[test]
fn seven_bots_and_a_person_all_have_different_names() {
    let table = TestTable::game(1, one_round_rules(8), 1.0, &[PERFECT_LINK]);
    let settlers = &table.people[0].client.guest.setup().unwrap().settlers;
    assert_eq!(
        settlers.iter().map(|settler| &settler.name).collect::<std::collections::HashSet<_>>().len(),
        8
    );
}

#[test]
fn the_largest_game_and_the_repair_of_a_desync_in_it_fit_the_message_limits() {
    let text = "
        extends = 'living'
        rounds = 2
        seats = 8
        planet = { rows = 9, columns = 15 }
        start = { plots = 3, mules = 3 }
        living = { seed_every = 1, fish_every = 1, wander_steps = 5, herds = 8, fliers = 8 }";
    let mut table = TestTable::game(1, Rules::from_toml(text).unwrap(), 30.0, &[PERFECT_LINK, POOR_LINK])
        .with_classic_bot_pilots();
    // The sync that repairs a desync is the longest message, because it holds two snapshots.
    table.people[0].client.guest.corrupt_state_for_test(|state| state.store.mules += 1);
    table.play_to_end();
    let syncs = |who: usize| {
        table.people[who].events.iter().filter(|event| matches!(event, GuestEvent::Synced { .. })).count()
    };
    assert_eq!([0, 1].map(syncs), [2, 1]);
    assert!(
        table.people[0]
            .events
            .iter()
            .any(|event| matches!(event, GuestEvent::Desync(report) if report.contains("store.mules: ")))
    );
    assert!(table.people.iter().all(|person| person.verification_result().unwrap().is_ok()));
}

#[test]
fn new_rules_open_or_remove_chairs_and_the_displaced_move_up_or_watch() {
    let mut table = TestTable::in_lobby(3, 3);
    let seats = |table: &TestTable| [0, 1, 2].map(|who| table.people[who].roster().your_seats());
    set_seat_count(&mut table, 8);
    let roster = table.people[1].roster();
    assert_eq!(
        (&roster.chairs.as_slice()[4..], roster.settings.bots.len()),
        (&[const { Chair::Open }; 4][..], 8)
    );

    assert_eq!(table.send_request(1, Request::Move { from: seat_at_index(1), to: seat_at_index(7) }), None);
    assert_eq!(table.send_request(0, Request::SetBot(seat_at_index(1), true)), None);
    assert_eq!(table.send_request(0, Request::SetBot(seat_at_index(3), false)), None);
    set_seat_count(&mut table, 4);
    assert_eq!(
        seats(&table),
        [[seat_at_index(0)], [seat_at_index(3)], [seat_at_index(2)]],
        "an open seat is taken before a bot's"
    );
    set_seat_count(&mut table, 2);
    assert_eq!(seats(&table), [vec![seat_at_index(0)], vec![], vec![seat_at_index(1)]]);
}

#[test]
fn a_table_that_shrinks_after_a_game_survives_a_restart_and_a_returning_player() {
    let mut table = TestTable::in_lobby(2, 2);
    set_seat_count(&mut table, 8);
    table.send_request(1, Request::Move { from: seat_at_index(1), to: seat_at_index(7) });
    (1..7).for_each(|index| _ = table.send_request(0, Request::SetBot(seat_at_index(index), true)));
    table.send_request(1, Request::Say("hello".into()));
    let mut table = table.with_game_started().with_classic_bot_pilots();
    table.people.pop();
    table.play_to_end();
    table.run_for_seconds(125.0);
    set_seat_count(&mut table, 2);
    table.join(join_request(1), PERFECT_LINK);
    table.run_until(20, "the ending comes", |table| {
        table.people[1].verification_result().is_some_and(Result::is_ok)
    });
    assert_eq!(
        table.people[1].client.guest.chat()[0].seat,
        None,
        "the chat names no seat that the table lacks"
    );
    table.run_for_seconds(1.0);
    restart_host(&mut table);
    table.run_for_seconds(5.0);
    assert_eq!(table.with_game_started().view().rules().seats.get(), 2);
}

#[test]
fn a_request_for_a_seat_that_the_table_lacks_is_refused() {
    let host = SimulatedHost::new(1, TableConfig::new(one_round_rules(2), 2, 1.0));
    let (beyond, species) = (seat_at_index(2), Species::WITHOUT_HANDICAP[0]);
    host.network.set_member_profile(
        join_request(0).token,
        MemberProfile { look: Some((species, beyond)), ..Default::default() },
    );
    let mut table = TestTable::with_guests(host, &[PERFECT_LINK]);
    assert_eq!(table.people[0].roster().your_seats(), [seat_at_index(0)]);
    for request in [
        Request::Sit { seat: beyond, name: "Sofa".into(), species },
        Request::Stand(beyond),
        Request::Move { from: seat_at_index(0), to: beyond },
        Request::Move { from: beyond, to: seat_at_index(1) },
        Request::Species(beyond, species),
        Request::Name(beyond, "Ada".into()),
        Request::SetBot(beyond, true),
        Request::ChooseBot(beyond, "classic".into()),
        Request::GiveSeat { seat: beyond, to: table.people[0].roster().you },
    ] {
        assert_eq!(table.send_request(0, request.clone()), Some(RequestError::OutOfRange), "{request:?}");
    }
}

#[test]
fn an_input_for_a_plot_beyond_the_map_is_ignored_and_one_from_a_seat_beyond_the_game_is_refused() {
    let mut table = TestTable::game(1, one_round_rules(2), 8.0, &[PERFECT_LINK; 2]);
    let far_plot = Grid::new(9, 15).unwrap().plots().last().unwrap();
    table.run_until(60, "the grant opens", |table| table.people[0].view().phase() == Phase::LandGrant);
    [Input::Claim(far_plot), Input::Use(far_plot)].into_iter().for_each(|input| table.people[0].press(input));
    let batches = vec![InputBatch { seat: seat_at_index(7), first_number: 0, inputs: Vec::new() }];
    let heartbeat = GuestHeartbeat { timestamp: 0, ping: 0, epoch: 1, received_until: Ticks::ZERO, batches };
    table.people[1].renet.send_message(Channel::Unreliable as u8, encode(&heartbeat));
    assert!(table.ticks_played_in_seconds(1.0) > 0);
    assert_eq!([0, 1].map(|who| table.people[who].goodbye), [None, Some(JoinRefusal::NotYourSeat)]);
    assert_eq!(table.view().snapshot().check(table.view().rules()), Ok(()));
}
