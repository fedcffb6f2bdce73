//! Tests whose turn it is and how long it lasts, both one at a time and in simultaneous play.

use super::scenario::*;

fn seats_with_open_turn(t: &Scenario) -> Vec<Seat> {
    SEATS.into_iter().filter(|&seat| t.view().turn(seat).is_open()).collect()
}

fn play_turn_order(t: &mut Scenario) -> [Vec<Seat>; 4] {
    t.with_ranks([3, 1, 4, 2]).enter_phase(Phase::Development).with_corral_mules(0);
    [(); 4].map(|()| {
        let seats = seats_with_open_turn(t);
        t.all_press_ready().visit(seats[0], Shop::Pub);
        seats
    })
}

#[test]
fn the_leader_goes_first_whatever_becomes_of_the_corral_later() {
    assert_eq!(play_turn_order(standard_scene().with_corral_mules(8)), [[BO], [DI], [ANN], [CY]]);
}

#[test]
fn the_last_goes_first_when_the_corral_holds_fewer_than_eight() {
    assert_eq!(play_turn_order(standard_scene().with_corral_mules(7)), [[CY], [ANN], [DI], [BO]]);
}

#[test]
fn a_turns_length_follows_the_food_held_against_the_rounds_need() {
    let cases = [
        (1, 0, 10),
        (1, 1, 40),
        (1, 2, 70),
        (4, 3, 101),
        (4, 50, 101),
        (5, 3, 78),
        (8, 1, 32),
        (8, 4, 101),
        (9, 4, 82),
        (12, 2, 46),
        (12, 5, 101),
    ];
    for (round, food, units) in cases {
        let mut t = standard_scene();
        let ticks =
            1 + t.in_round(round).with_stock(ANN, Food, food).start_turn(ANN).ticks_until_next_phase();
        assert_eq!(ticks, units * 28 + 24, "round {round}, {food} Food");
    }
}

#[test]
fn a_turn_starts_mid_street_on_the_players_own_press() {
    let mut t = standard_scene();
    t.enter_phase(Phase::Development)
        .send(BO, Input::Ready(Phase::Development))
        .send(ANN, Input::Walk(EAST))
        .wait(5000);
    assert_eq!((t.view().turn(ANN).stage, t.view().turn(BO).stage), (Stage::Briefing, Stage::Queued));
    let turn = *t.send(ANN, Input::Ready(Phase::Development)).view().turn(ANN);
    assert_eq!((turn.place, turn.time_left()), (Place::Street(0), Ticks(2827)));
}

fn quick_preset_scene() -> Scenario {
    let mut t = scene_from_preset("quick");
    t.with_corral_mules(8);
    t
}

#[test]
fn the_quick_preset_is_standard_with_eight_simultaneous_rounds() {
    assert_eq!(Rules::from_toml("simultaneous = true\nrounds = 8"), Ok(preset("quick")));
}

#[test]
fn in_quick_play_all_four_develop_at_once_on_their_own_clocks() {
    let mut t = quick_preset_scene();
    t.with_stocks(Food, [0, 1, 2, 3]).enter_phase(Phase::Development).all_press_ready();
    assert_eq!(seats_with_open_turn(&t), SEATS);
    let began = t.current_tick() - 1;
    for (seat, units) in SEATS.into_iter().zip([10, 40, 70, 101]) {
        t.ticks_until_event(|&event| event == Event::TurnEnded(seat));
        assert_eq!(t.current_tick() - began, units * 28 + 24);
    }
    assert_eq!(t.phase(), Phase::Production);
}

#[test]
fn in_quick_play_each_has_an_event_of_their_own() {
    let mut t = quick_preset_scene();
    t.rig_draw(Purpose::PersonalChance, 1)
        .rig_draw(Purpose::PersonalEvent, 0)
        .enter_phase(Phase::Development);
    assert_eq!(SEATS.map(|seat| t.view().turn(seat).fortune.unwrap().number), [14, 1, 2, 6]);
}

#[test]
fn in_quick_play_each_has_a_wampus_of_their_own() {
    let mut t = quick_preset_scene();
    t.with_peaks(0, 1).rig_draw(Purpose::WampusHides, 1).enter_phase(Phase::Development).all_press_ready();
    for seat in [ANN, DI] {
        t.with_settler_at(seat, Place::Map(Spot::centre_of(plot(0)))).wait(1);
    }
    assert_eq!(SEATS.map(|seat| t.cash(seat)), [1100, 1000, 1000, 1100]);
}

#[test]
fn in_quick_play_settlers_walk_through_each_other() {
    let mut t = quick_preset_scene();
    t.enter_phase(Phase::Development)
        .all_press_ready()
        .with_settler_at(ANN, Place::Street(-1000))
        .with_settler_at(BO, Place::Street(1000));
    t.send_all(&[(ANN, Input::Walk(EAST)), (BO, Input::Walk(WEST))]).wait(19);
    assert_eq!([ANN, BO].map(|seat| t.view().turn(seat).place), [Place::Street(1000), Place::Street(-1000)]);
}

#[test]
fn in_quick_play_presses_on_one_tick_are_served_worst_rank_first() {
    let mut t = quick_preset_scene();
    t.with_ranks([1, 4, 2, 3]).enter_phase(Phase::Development).all_press_ready().with_corral_mules(2);
    t.edit_state(|scene| {
        scene.turns.iter_mut().for_each(|turn| turn.place = Place::Street(Shop::Corral.position()))
    });
    t.send_all(&SEATS.map(|seat| (seat, Input::Visit(Shop::Corral))));
    assert_eq!(SEATS.map(|seat| t.led_mule_outfit(seat).is_some()), [false, true, false, true]);
}

#[test]
fn a_quick_round_with_fewer_than_eight_mules_is_played_in_turns() {
    assert_eq!(play_turn_order(quick_preset_scene().with_corral_mules(7)), [[CY], [ANN], [DI], [BO]]);
}
