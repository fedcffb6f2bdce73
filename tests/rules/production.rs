//! Tests how much the mules make.

use super::scenario::*;

#[test]
fn the_base_yield_follows_the_terrain() {
    let cases =
        [(0, 0, [2, 3, 1]), (0, 1, [1, 1, 2]), (0, 2, [1, 1, 3]), (0, 3, [1, 1, 4]), (4, 0, [4, 2, 0])];
    for (number, peaks, yields) in cases {
        for (good, units) in Good::ALL.into_iter().zip(yields).filter(|case| case.1 > 0) {
            let mut t = standard_scene();
            t.with_peaks(number, peaks).with_mules(ANN, good, [number]).enter_phase(Phase::Production);
            assert_eq!(t.output(number), units, "{good:?} on plot {number} with {peaks} peaks");
        }
    }
}

#[test]
fn mining_crystite_yields_the_grade_and_makes_it_public() {
    for (peaks, grade) in [(0, 0), (0, 3), (2, 1), (3, 2)] {
        let mut t = scene_from_preset("tournament");
        t.with_peaks(0, peaks).with_mules(ANN, Crystite, [0]).with_mules(ANN, Food, [1]);
        t.rig_draw(Purpose::Grade, grade).enter_phase(Phase::Production);
        assert_eq!((t.output(0), t.grade(0), t.grade(1)), (grade, Some(grade as u8), None));
    }
}

#[test]
fn every_three_of_an_owners_mules_of_one_good_add_one() {
    for (mules, output) in [(2, 3), (3, 4), (5, 4), (6, 5), (9, 6)] {
        let mut t = standard_scene();
        t.with_mules(ANN, Energy, (0..20).step_by(2).take(mules)).with_mules(ANN, Food, [44]);
        assert_eq!(
            t.with_mules(BO, Energy, [42]).enter_phase(Phase::Production).output(0),
            output,
            "{mules}"
        );
    }
}

#[test]
fn only_the_owners_like_mule_straight_alongside_adds_one() {
    let cases = [
        (ANN, Food, 0, 3),
        (ANN, Food, 10, 3),
        (ANN, Food, 1, 2),
        (ANN, Food, 8, 2),
        (ANN, Energy, 10, 2),
        (BO, Food, 10, 2),
    ];
    for (seat, good, number, output) in cases {
        let mut t = standard_scene();
        t.with_mules(ANN, Food, [9]).with_mules(seat, good, [number]).enter_phase(Phase::Production);
        assert_eq!(t.output(9), output, "{good:?} on plot {number}");
    }
}

#[test]
fn two_neighbours_add_no_more_than_one() {
    assert_eq!(
        standard_scene().with_mules(ANN, Energy, 0..3).enter_phase(Phase::Production).output(1),
        3 + 1 + 1
    );
}

#[test]
fn luck_is_added_and_output_held_from_0_to_8() {
    for (luck, outputs) in [(-4, [1, 0]), (-1, [4, 0]), (2, [7, 3]), (4, [8, 5])] {
        let mut t = scene_from_preset("tournament");
        t.with_mules(ANN, Energy, 0..3).with_mules(ANN, Smithore, [44]).rig_draw(Purpose::OutputSpread, luck);
        t.enter_phase(Phase::Production);
        assert_eq!([t.output(0), t.output(44)], outputs);
    }
}

#[test]
fn each_missing_unit_of_energy_idles_a_different_mule_that_needs_it() {
    for (energy, idle) in [(0, 3), (1, 2), (2, 1), (3, 0), (9, 0)] {
        let mut t = standard_scene();
        t.with_mules(ANN, Food, [0, 2]).with_mules(ANN, Smithore, [6]).with_mules(ANN, Energy, [8]);
        t.with_stock(ANN, Energy, energy).rig_draw(Purpose::IdleMule, 0).enter_phase(Phase::Production);
        let idled = [0, 2, 6].into_iter().filter(|&number| t.output(number) == 0).count();
        assert_eq!((idled, t.output(8)), (idle, 3), "{energy} Energy");
    }
}
