//! Tests the eight colony events.

use faracre_rules::ColonyEvent::*;

use super::scenario::*;

/// Sets a scene in which Ann's mules on plots 0, 1, 2 and so on have just made these amounts.
fn scene_after_harvest(level: &str, made: &[(Good, i32)]) -> Scenario {
    let mut t = scene_from_preset(level);
    for (number, &(good, units)) in (0..).zip(made) {
        t.with_output(ANN, good, number, units);
    }
    t
}

fn first_plot_outputs<const N: usize>(t: &Scenario) -> [i32; N] {
    std::array::from_fn(|number| t.output(number as u8))
}

#[test]
fn pests_eat_a_leading_players_food_crop() {
    let mut t = scene_after_harvest("standard", &[(Food, 0), (Energy, 3)]);
    t.with_output(BO, Food, 2, 5).with_output(CY, Food, 3, 4).play_colony_event(Pests);
    assert_eq!(first_plot_outputs(&t), [0, 3, 0, 4]);
}

#[test]
fn an_event_with_no_target_does_nothing() {
    for event in [Pests, Radiation, Planetquake] {
        let mut t = standard_scene();
        t.with_output(CY, Food, 0, 4)
            .with_output(DI, Food, 1, 4)
            .with_peaks(3, 2)
            .rig_draw(Purpose::QuakeMovesPeak, 1);
        assert_eq!(
            (t.play_colony_event(event).plot, first_plot_outputs(&t), t.peaks(3)),
            (None, [4, 4], 2),
            "{event:?}"
        );
    }
}

#[test]
fn pirates_take_all_smithore_but_on_tournament_the_players_crystite() {
    let cases =
        [("beginner", [0, 3], [0, 5], 0), ("standard", [0, 3], [0, 5], 0), ("tournament", [2, 0], [5, 0], 8)];
    for (level, made, held, store) in cases {
        let mut t = scene_after_harvest(level, &[(Smithore, 2), (Crystite, 3)]);
        t.with_stock(DI, Smithore, 5).with_stock(DI, Crystite, 5).play_colony_event(Pirates);
        let stock = [t.stock(DI, Smithore), t.stock(DI, Crystite)];
        assert_eq!((first_plot_outputs(&t), stock, t.store(Smithore)), (made, held, store), "{level}");
    }
}

#[test]
fn acid_rain_helps_food_and_hurts_energy_most_in_its_row() {
    for (row, made) in [(0, [6, 8, 1, 0, 4, 2]), (3, [3, 8, 2, 0, 1, 2])] {
        let mut t = scene_after_harvest(
            "standard",
            &[(Food, 2), (Food, 8), (Energy, 3), (Energy, 0), (Food, 0), (Smithore, 2)],
        );
        t.rig_draw(Purpose::EventTarget, row).play_colony_event(AcidRain);
        assert_eq!(first_plot_outputs(&t), made);
    }
}

#[test]
fn an_event_applies_to_an_idle_mule_too() {
    let mut t = standard_scene();
    assert_eq!(
        t.with_mules(ANN, Food, [0]).with_stock(ANN, Energy, 0).enter_phase(Phase::Production).output(0),
        0
    );
    t.rig_draw(Purpose::EventTarget, 0).play_colony_event(AcidRain);
    assert_eq!(t.output(0), 4);
}

#[test]
fn a_planetquake_halves_what_mines_made() {
    let mut t = scene_after_harvest("tournament", &[(Smithore, 5), (Crystite, 1), (Food, 4), (Energy, 3)]);
    t.with_peaks(1, 2).rig_draw(Purpose::QuakeMovesPeak, 0).play_colony_event(Planetquake);
    assert_eq!((first_plot_outputs(&t), t.peaks(1)), ([2, 0, 4, 3], 2));
}

#[test]
fn a_peak_that_moves_costs_both_plots_their_mules() {
    for (way, peaks, mules) in
        [(0, [1, 2, 0], [None, None, Some(Food)]), (1, [0, 2, 1], [Some(Food), None, None])]
    {
        let mut t = scene_after_harvest("standard", &[(Food, 2); 3]);
        t.with_peaks(1, 3)
            .rig_draw(Purpose::QuakeMovesPeak, 1)
            .rig_draw(Purpose::QuakeDirection, way)
            .play_colony_event(Planetquake);
        assert_eq!(([0, 1, 2].map(|at| t.peaks(at)), [0, 1, 2].map(|at| t.mule(at))), (peaks, mules));
        assert_eq!(t.enter_phase(Phase::Status(Food)).view().market().statuses[ANN].made, 2);
    }
}

#[test]
fn sunspots_add_three_energy_up_to_eight() {
    let mut t = scene_after_harvest("standard", &[(Energy, 0), (Energy, 4), (Energy, 7), (Food, 2)]);
    t.play_colony_event(Sunspots);
    assert_eq!(first_plot_outputs(&t), [3, 7, 8, 2]);
}

#[test]
fn a_meteorite_kills_the_mule_and_leaves_grade_4_for_all_to_see() {
    let mut t = scene_after_harvest("tournament", &[(Food, 2)]);
    t.rig_draw(Purpose::MeteoriteSite, 0).play_colony_event(Meteorite);
    assert_eq!((t.mule(0), t.grade(0), t.owner(0)), (None, Some(4), Some(ANN)));
    assert_eq!(t.with_mules(ANN, Crystite, [0]).enter_phase(Phase::Production).output(0), 4);
}

#[test]
fn radiation_takes_a_leading_players_mule() {
    let mut t = standard_scene();
    t.with_output(BO, Energy, 0, 3).with_output(CY, Energy, 1, 3).play_colony_event(Radiation);
    assert_eq!((t.mule(0), t.mule(1), t.owner(0)), (None, Some(Energy), Some(BO)));
}

#[test]
fn a_fire_empties_the_store_but_spares_the_corral_and_the_players() {
    let mut t = standard_scene();
    t.play_colony_event(StoreFire);
    assert_eq!((Good::ALL.map(|good| t.store(good)), t.corral_mules(), t.stock(ANN, Food)), ([0; 4], 14, 4));
}
