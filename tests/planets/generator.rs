//! Tests the generator's settings, and the starting estates.

use faracre_rules::planet::PerPlot;
use faracre_rules::{Good, Grid, Oracle, PlotId, Rules, Seat, Secret, Setup, Sim};

use super::{min_steps_between, roll_planet, roll_planets, total_grade_in_columns, tournament_rules_with};

/// Returns the landed game as a guest sees it, from the reveals alone.
fn landed_as_guest(rules: &Rules, seed: u64) -> Sim {
    let mut oracle = Oracle::new(Secret::from_seed(seed), rules);
    Sim::new(rules.clone(), &Setup::bots_for(rules)).step(&[], &mut oracle).unwrap();
    let mut guest = Sim::new(rules.clone(), &Setup::bots_for(rules));
    guest.step(&[], &mut Oracle::from_reveals(oracle.reveals())).unwrap();
    guest
}

#[test]
fn guests_land_on_the_peaks_that_were_rolled_and_learn_no_grade() {
    for keys in ["", "planet.fair = true", "planet.mirrored = true", "planet.seed = 5"] {
        let rules = tournament_rules_with(keys);
        for seed in 0..5 {
            let guest = landed_as_guest(&rules, seed);
            assert_eq!(
                PerPlot::new(Grid::STANDARD, |plot| guest.view().plot(plot).peaks),
                roll_planet(&rules, seed).peaks,
                "{keys}"
            );
            assert!(Grid::STANDARD.plots().all(|plot| guest.view().plot(plot).known.is_none()));
        }
    }
}

#[test]
fn deposits_keep_their_number_grade_and_spacing() {
    for layout in roll_planets("planet = { deposits = 5, deposit_grade = 2, deposit_spacing = 4 }", 100) {
        assert_eq!(layout.deposits.len(), 5);
        assert!(min_steps_between(&layout.deposits) >= 4);
        assert!(layout.deposits.iter().all(|&centre| layout.grades[centre] == 2));
    }
}

#[test]
fn a_rich_deposit_comes_with_its_chance() {
    let layouts = roll_planets("planet = { rich_chance = 25, rich_grade = 6 }", 1000);
    let best = layouts.iter().map(|layout| *layout.grades.values().iter().max().unwrap());
    assert!(best.clone().all(|grade| grade == 3 || grade == 6));
    // The expected count is 250, and the range is four standard deviations either way.
    assert!((195..=305).contains(&best.filter(|&grade| grade == 6).count()));
}

#[test]
fn crystite_is_scaled_to_its_total_on_the_plots_that_had_some() {
    for total in [10, 42, 60] {
        let scaled = roll_planets(&format!("planet.crystite_total = {total}"), 50);
        for (scaled, rolled) in scaled.iter().zip(roll_planets("", 50)) {
            assert_eq!(total_grade_in_columns(scaled, |column| column != 4), total);
            assert!(Grid::STANDARD.plots().all(|plot| rolled.grades[plot] > 0 || scaled.grades[plot] == 0));
        }
    }
}

#[test]
fn mirrored_banks_match_above_and_below_ground() {
    for keys in ["", "crystite_total = 40", "rich_chance = 100\ndeposit_spacing = 3"] {
        for layout in roll_planets(&format!("[planet]\nmirrored = true\n{keys}"), 50) {
            for plot in Grid::STANDARD.plots() {
                let twin = Grid::STANDARD.at(plot.row(), 8 - plot.column()).unwrap();
                assert_eq!(
                    (layout.peaks[plot], layout.grades[plot]),
                    (layout.peaks[twin], layout.grades[twin])
                );
            }
        }
    }
}

#[test]
fn each_seat_lands_with_its_plots_and_mules() {
    let rules = tournament_rules_with("start = { plots = [0, 1, 2, 3], mules = [0, 1, 0, 2] }");
    let land = landed_as_guest(&rules, 1).view().land();
    let estates = rules.per_seat(|seat| land.estate(seat));
    assert_eq!(*estates.map(|estate| (estate.plots, estate.mules.total())), [(0, 0), (1, 1), (2, 0), (3, 2)]);
    for (plot, _, good) in land.working_mules() {
        assert_eq!(good, if land[plot].peaks == 0 { Good::Energy } else { Good::Smithore });
    }
}

#[test]
fn estates_are_spaced_and_can_be_identical_in_terrain() {
    for layout in roll_planets("start.plots = 3\nestates.same_terrain = true", 20) {
        let terrains = layout
            .estates
            .each_ref()
            .map(|plots| Vec::from_iter(plots.iter().map(|&plot| layout.peaks[plot])));
        assert!(
            terrains.iter().all(|terrain| terrain.len() == 3 && *terrain == terrains[Seat::FIRST]),
            "{terrains:?}"
        );
        for (seat, plots) in layout.estates.iter().enumerate() {
            let rivals = layout.estates.as_slice()[..seat].concat();
            assert!(plots.iter().all(|plot| rivals.iter().all(|&rival| plot.steps_to(rival) >= 2)));
        }
    }
}

#[test]
fn estates_are_within_a_tenth_of_each_other_in_worth() {
    for layout in roll_planets("start.plots = 2", 20) {
        let worth = |&plot: &PlotId| {
            let pay = [90, 100, 150, 200][usize::from(layout.peaks[plot])];
            pay - 3 * (plot.column() - 4).abs().max(2 * (plot.row() - 2).abs())
        };
        let mut worths = layout.estates.each_ref().map(|plots| plots.iter().map(worth).sum::<i32>()).to_vec();
        worths.sort();
        assert!(10 * worths[0] >= 9 * worths[3], "{worths:?}");
    }
}

#[test]
fn estates_tell_nothing_of_the_crystite() {
    let [few, many] =
        [1, 9].map(|deposits| roll_planets(&format!("start.plots = 2\nplanet.deposits = {deposits}"), 5));
    assert!(few.iter().zip(many).all(|(few, many)| few.estates == many.estates));
}
