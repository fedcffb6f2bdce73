//! Tests the units of time, and the grace on every deadline.

use super::scenario::*;

fn turn_ticks(table: &mut Scenario, seat: Seat) -> i64 {
    1 + table.start_turn(seat).ticks_until_event(|&event| event == Event::TurnEnded(seat))
}

#[test]
fn a_turn_unit_follows_the_species_and_the_level() {
    let setup = setup_of_people([Species::Pipwing, Species::Sloam, Species::Drift, Species::Human]);
    for (level, beats) in
        [("beginner", [11, 9, 9, 7]), ("standard", [9, 7, 7, 5]), ("tournament", [9, 7, 7, 5])]
    {
        let mut t = Scenario::in_first_round(preset(level), &setup);
        assert_eq!(SEATS.map(|seat| turn_ticks(&mut t, seat)), beats.map(|beats| 101 * beats * 4 + 24));
    }
}

#[test]
fn turn_pace_stretches_each_seats_own_turn() {
    let mut t = scene_from_rule_file("turn_pace = [1, 2, 3, 4]");
    assert_eq!(SEATS.map(|seat| turn_ticks(&mut t, seat) - 24), [2828, 5656, 8484, 11312]);
}

#[test]
fn the_cursor_spends_one_cursor_unit_on_each_free_plot() {
    for (level, unit) in [("beginner", 32), ("standard", 16), ("tournament", 12)] {
        assert_eq!(
            scene_from_preset(level).enter_phase(Phase::LandGrant).ticks_until_next_phase(),
            44 * unit + 24,
            "{level}"
        );
    }
}

#[test]
fn a_declaration_lasts_thirty_auction_units_and_never_hurries() {
    let cases = [("beginner", 1, 100), ("beginner", 2, 50), ("standard", 1, 30), ("tournament", 1, 25)];
    for (level, round, unit) in cases {
        let ticks = scene_from_preset(level)
            .in_round(round)
            .enter_phase(Phase::Declaration(Food))
            .ticks_until_next_phase();
        assert_eq!(ticks, 30 * unit + 24, "{level}, round {round}");
    }
}

#[test]
fn auction_pace_stretches_the_auction_unit() {
    let ticks = scene_from_rule_file("auction_pace = 4")
        .enter_phase(Phase::Declaration(Food))
        .ticks_until_next_phase();
    assert_eq!(ticks, 30 * 120 + 24);
}

fn bidding_and_trading_scenes() -> [Scenario; 2] {
    [Phase::Bidding, Phase::Trading(Food)].map(|phase| {
        let mut t = standard_scene();
        t.rig_draw(Purpose::PlotsOffered, 0).enter_phase(phase);
        t
    })
}

#[test]
fn an_auction_hurries_once_nobody_has_moved_for_two_seconds() {
    for mut t in bidding_and_trading_scenes() {
        assert_eq!(t.ticks_until_next_phase(), 4 * 30 + 66 * 7 + 24);
    }
}

#[test]
fn the_hurry_shows_from_the_120th_still_tick() {
    for mut t in bidding_and_trading_scenes() {
        let is_hurrying = |t: &mut Scenario| t.view().floor().clock.is_hurrying(t.view().rules());
        assert_eq!((is_hurrying(t.wait(119)), is_hurrying(t.wait(1))), (false, true));
    }
}

#[test]
fn an_auction_lasts_seventy_full_units_while_somebody_moves() {
    for mut t in bidding_and_trading_scenes() {
        let (phase, next_step) = (t.phase(), t.line(DI) + 4);
        for _ in 0..21 {
            t.offer(DI, next_step).wait(49).send(DI, Input::StepOff).wait(49);
        }
        assert_eq!((t.phase(), t.ticks_until_next_phase()), (phase, 24));
    }
}

#[test]
fn a_move_ends_the_hurry() {
    for mut t in bidding_and_trading_scenes() {
        let next_step = t.line(DI) + 4;
        t.wait(120 + 10 * 7).offer(DI, next_step).wait(89);
        assert_eq!(t.view().floor().clock.units_left, 70 - 4 - 10 - 3);
    }
}

#[test]
fn an_auction_that_all_are_done_with_ends_once_nobody_has_moved_for_the_grace() {
    for mut t in bidding_and_trading_scenes() {
        let next_step = t.line(DI) + t.view().floor().scale.step.0;
        t.wait(50).offer(DI, next_step).all_press_ready();
        assert_eq!(1 + t.ticks_until_next_phase(), 25, "24 ticks in which to answer, and then the end");
    }
}

#[test]
fn an_auction_goes_on_while_one_player_is_not_done() {
    for mut t in bidding_and_trading_scenes() {
        let phase = t.phase();
        t.send_all(&[ANN, BO, CY].map(|seat| (seat, Input::Ready(phase)))).wait(300);
        assert_eq!(t.phase(), phase);
        assert_ne!(t.send(DI, Input::Ready(phase)).phase(), phase);
    }
}

/// Returns whether an attempt works on the last tick of the grace, and whether it works on the tick after.
fn results_at_end_of_grace(attempt: impl Fn(i64) -> bool) -> [bool; 2] {
    [24, 25].map(|lateness| attempt(lateness - 1))
}

#[test]
fn a_claim_is_taken_for_the_grace_after_the_cursor_leaves() {
    let first = results_at_end_of_grace(|delay| {
        standard_scene()
            .enter_phase(Phase::LandGrant)
            .wait(16 + delay)
            .claim(ANN, 0)
            .wait(64)
            .owner(0)
            .is_some()
    });
    let last = results_at_end_of_grace(|delay| {
        standard_scene()
            .enter_phase(Phase::LandGrant)
            .wait(704 + delay)
            .claim(ANN, 44)
            .wait(64)
            .owner(44)
            .is_some()
    });
    assert_eq!([first, last], [[true, false]; 2]);
}

#[test]
fn a_bid_is_taken_for_the_grace_after_the_clock_runs_out() {
    let wins = results_at_end_of_grace(|delay| {
        let [mut t, _] = bidding_and_trading_scenes();
        t.wait(582 + delay).offer(ANN, 160).wait(30).cash(ANN) == 840
    });
    assert_eq!(wins, [true, false]);
}

#[test]
fn a_mule_can_be_installed_for_the_grace_after_time_ends() {
    let installs = results_at_end_of_grace(|delay| {
        let mut t = standard_scene();
        t.with_plots(ANN, [0]).start_turn(ANN).with_led_mule(ANN, Some(Food));
        t.wait(2827 + delay).press_in_middle_of(ANN, 0).mule(0).is_some()
    });
    assert_eq!(installs, [true, false]);
}

#[test]
fn a_mule_can_be_installed_for_the_grace_after_leaving_the_middle_of_the_plot() {
    let installs = results_at_end_of_grace(|delay| {
        let mut t = standard_scene();
        let edge = Spot::centre_of(plot(1)).moved(PLOT_SIDE / 4, 0);
        t.with_plots(ANN, [1])
            .start_turn(ANN)
            .with_led_mule(ANN, Some(Food))
            .with_settler_at(ANN, Place::Map(edge));
        t.send(ANN, Input::Walk(EAST)).wait(delay).send(ANN, Input::Use(plot(1))).mule(1).is_some()
    });
    assert_eq!(installs, [true, false]);
}

#[test]
fn a_shop_can_be_entered_for_the_grace_after_passing_its_door() {
    let buys = results_at_end_of_grace(|delay| {
        let mut t = standard_scene();
        t.start_turn(ANN).with_settler_at(ANN, Place::Street(Shop::Corral.doorstep(0)));
        t.send(ANN, Input::Walk(WEST))
            .wait(delay)
            .send(ANN, Input::Visit(Shop::Corral))
            .led_mule_outfit(ANN)
            .is_some()
    });
    assert_eq!(buys, [true, false]);
}

#[test]
fn a_player_can_switch_sides_for_the_grace_after_the_declaration_ends() {
    let switches = results_at_end_of_grace(|delay| {
        let mut t = standard_scene();
        t.enter_phase(Phase::Declaration(Food)).wait(900 + delay).send(ANN, Input::Declare(Role::Seller));
        t.view().line(ANN).role == Role::Seller
    });
    assert_eq!(switches, [true, false]);
}

#[test]
fn a_trade_can_start_in_the_grace() {
    let mut t = standard_scene();
    t.start_food_trading([9, 0, 0, 0], 8)
        .wait(582 + 20)
        .edit_state(|scene| scene.lines[BO].price = Money(69));
    assert_eq!(t.offer_units(BO, 70, 2).run_out_auction().stock(BO, Food), 2);
}

#[test]
fn slower_clocks_keep_a_seats_longer_turns() {
    let rules = Rules::from_toml("turn_pace = [2, 1, 1, 1]").unwrap().with_clocks(Clocks::Relaxed);
    assert_eq!(*rules.turn_pace, [4, 2, 2, 2]);
    assert_eq!(rules.clone().with_clocks(Clocks::Relaxed), rules);
}
