//! Tests the Wampus on a map with a single peak.

use super::scenario::*;

const LAIR_SPOT: Spot = Spot::centre_of(Grid::STANDARD.town()).moved(-3 * PLOT_SIDE, 0);

fn scene_with_wampus() -> Scenario {
    let mut t = standard_scene();
    t.with_peaks(19, 1);
    t
}

/// Starts an open turn, and returns the tick of it on which the Wampus first shows.
fn tick_of_first_showing(t: &mut Scenario) -> i64 {
    1 + t.all_press_ready().ticks_until_event(|event| matches!(event, Event::WampusShowed(_)))
}

fn is_showing(t: &Scenario) -> bool {
    t.view().turn(ANN).wampus.visible_peak().is_some()
}

#[test]
fn it_first_shows_a_turn_unit_later_for_every_four_beats_waited() {
    for (beats, units) in [(4, 1), (43, 10), (255, 63), (900, 63)] {
        assert_eq!(
            tick_of_first_showing(scene_with_wampus().open_turn(ANN).wait(beats * 4)),
            units * 28,
            "{beats} beats"
        );
    }
    assert!(is_showing(scene_with_wampus().open_turn(ANN).wait(15).all_press_ready()));
}

#[test]
fn a_hundred_beats_are_allowed_for_reading_a_personal_event() {
    let after = |beats: i64| {
        let mut t = scene_with_wampus();
        t.draw_fortune_among(ANN, &[18]);
        t.wait(beats * 4);
        t
    };
    assert!(is_showing(after(60).all_press_ready()));
    assert_eq!(
        [tick_of_first_showing(&mut after(120)), tick_of_first_showing(&mut after(900))],
        [5 * 28, 38 * 28]
    );
}

#[test]
fn reaching_it_pays_100_times_the_era_once_a_turn() {
    for (round, pay) in [(1, 100), (3, 100), (4, 200), (7, 200), (8, 300), (11, 300), (12, 400)] {
        let mut t = scene_with_wampus();
        t.in_round(round)
            .start_turn(ANN)
            .with_settler_at(ANN, Place::Map(LAIR_SPOT.moved(0, PLOT_SIDE / 4)))
            .run_out_auction();
        assert_eq!(t.cash(ANN), 1000 + pay, "round {round}");
    }
}

#[test]
fn it_is_out_of_reach_beyond_a_quarter_plot_and_while_it_hides() {
    let mut t = scene_with_wampus();
    t.start_turn(ANN).with_settler_at(ANN, Place::Map(LAIR_SPOT.moved(0, PLOT_SIDE / 4 + 1)));
    assert_eq!(t.run_out_auction().cash(ANN), 1000);
    t.rig_draw(Purpose::WampusHides, 0).start_turn(ANN).wait(30).with_settler_at(ANN, Place::Map(LAIR_SPOT));
    assert_eq!(t.wait(20).cash(ANN), 1000);
}

#[test]
fn it_never_shows_while_the_player_leads_a_mule() {
    let mut t = scene_with_wampus();
    assert!(!is_showing(t.start_turn(ANN).with_led_mule(ANN, Some(Food)).send_all(&[])));
    assert!(!t.run_out_auction().events.contains(&Event::WampusShowed(ANN)));
}

#[test]
fn it_stays_hidden_from_a_player_who_stands_on_any_peak() {
    let mut t = scene_with_wampus();
    t.with_peaks(44, 1)
        .open_turn(ANN)
        .with_settler_at(ANN, Place::Map(Spot::centre_of(plot(44))))
        .all_press_ready();
    assert!(!t.run_out_auction().events.contains(&Event::WampusShowed(ANN)));
}

#[test]
fn catching_it_cancels_a_sale() {
    let mut t = scene_with_wampus();
    t.start_turn(ANN).with_settler_at(ANN, Place::Street(Shop::LandOffice.position()));
    assert!(t.send(ANN, Input::Visit(Shop::LandOffice)).view().turn(ANN).is_clock_stopped());
    t.with_settler_at(ANN, Place::Map(LAIR_SPOT)).wait(1);
    assert_eq!((t.cash(ANN), t.view().turn(ANN).sale), (1100, Errand::None));
}
