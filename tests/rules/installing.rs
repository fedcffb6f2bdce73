//! Tests how mules are put to work, and how they are lost.

use super::scenario::*;

/// Ann owns plot 10 and the river's plot 13, and leads a mule.
fn scene_with_led_mule(level: &str, good: Good) -> Scenario {
    let mut t = scene_from_preset(level);
    t.with_plots(ANN, [10, 13]).with_plots(BO, [11]).start_turn(ANN).with_led_mule(ANN, Some(good));
    t
}

#[test]
fn a_mule_is_installed_inside_the_middle_half_of_the_plot_and_runs_away_outside_it() {
    let edge = PLOT_SIDE / 4;
    let cases =
        [(0, 0, true), (edge, edge, true), (-edge, -edge, true), (edge + 1, 0, false), (0, -edge - 1, false)];
    for (x, y, works) in cases {
        let mut t = scene_with_led_mule("standard", Energy);
        t.with_settler_at(ANN, Place::Map(Spot::centre_of(plot(10)).moved(x, y)))
            .send(ANN, Input::Use(plot(10)));
        assert_eq!(
            (t.mule(10), t.led_mule_outfit(ANN), t.corral_mules()),
            (works.then_some(Energy), None, 14),
            "{x}, {y}"
        );
    }
}

#[test]
fn installing_takes_72_ticks() {
    let mut t = scene_with_led_mule("standard", Energy);
    let began = t.current_tick();
    assert_eq!(t.press_in_middle_of(ANN, 10).current_tick() - began, 72);
}

#[test]
fn a_press_on_a_working_plot_swaps_mules() {
    let mut t = scene_with_led_mule("standard", Energy);
    t.with_mules(ANN, Food, [10]).press_in_middle_of(ANN, 10);
    assert_eq!((t.mule(10), t.led_mule_outfit(ANN)), (Some(Energy), Some(Some(Food))));
}

#[test]
fn a_settler_with_no_mule_picks_up_only_their_own() {
    let mut t = standard_scene();
    t.with_mules(ANN, Food, [10]).with_mules(BO, Energy, [11]).start_turn(ANN);
    t.press_in_middle_of(ANN, 11).press_in_middle_of(ANN, 10);
    assert_eq!((t.mule(10), t.mule(11), t.led_mule_outfit(ANN)), (None, Some(Energy), Some(Some(Food))));
}

#[test]
fn the_river_refuses_a_mining_mule_which_stays_on_its_lead() {
    for (good, works) in [(Food, true), (Energy, true), (Smithore, false), (Crystite, false)] {
        let mut t = scene_with_led_mule("tournament", good);
        t.press_in_middle_of(ANN, 13);
        assert_eq!((t.mule(13).is_some(), t.led_mule_outfit(ANN).is_none()), (works, works), "{good:?}");
    }
}

#[test]
fn a_press_on_any_other_plot_loses_the_mule_except_on_beginner() {
    for (level, keeps) in [("beginner", true), ("standard", false), ("tournament", false)] {
        for number in [11, 12] {
            let mut t = scene_with_led_mule(level, Food);
            t.press_in_middle_of(ANN, number);
            assert_eq!(
                (t.mule(number), t.led_mule_outfit(ANN).is_some(), t.last_refusal().is_some()),
                (None, keeps, keeps)
            );
        }
    }
}

#[test]
fn only_the_settlers_position_counts_and_not_the_plot_named() {
    let mut t = scene_with_led_mule("standard", Food);
    t.with_settler_at(ANN, Place::Map(Spot::centre_of(plot(12)))).send(ANN, Input::Use(plot(10)));
    assert_eq!((t.mule(10), t.led_mule_outfit(ANN)), (None, None));
}

#[test]
fn a_mule_still_led_when_time_ends_runs_away_on_every_level() {
    for level in Rules::PRESETS {
        let mut t = scene_with_led_mule(level, Food);
        assert_eq!(
            (t.run_out_auction().led_mule_outfit(ANN), t.corral_mules(), t.cash(ANN)),
            (None, 14, 1000)
        );
        assert!(t.events.contains(&Event::MuleBolted {
            seat: ANN,
            outfit: Some(Food),
            why: BoltReason::OutOfTime
        }));
    }
}
