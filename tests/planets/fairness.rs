//! Tests the six fairness checks, and the retries that make a fair planet.

use faracre_rules::planet::{Check, CheckResult};

use super::{min_steps_between, roll_planet, roll_planets, total_grade_in_columns, tournament_rules_with};

fn fairness_figures(keys: &str) -> Vec<(Check, i32)> {
    let rules = tournament_rules_with(keys);
    roll_planet(&rules, 0)
        .fairness_results(&rules)
        .into_iter()
        .map(|reading| (reading.check, reading.figure))
        .collect()
}

#[test]
fn the_checks_measure_a_small_example() {
    // With no cost of distance the plots are worth 500, 300, 200, 140 on the river, and 90.
    let flat = "....~....\n".repeat(5);
    let keys = format!(
        "rounds = 2\nchecks.distance_cost = 0\nplanet.known = true\nplanet.map = '''\n{flat}53......2\n{}'''",
        ".........\n".repeat(4)
    );
    // Round 1 gives the seats 1,000, 600, 400 and 280. Round 2 gives them 140, 140, 140 and 90, poorest first.
    let known = 420 * 1000 / 1090;
    let found = fairness_figures(&keys);
    for expected in
        [(Check::KnownDraft, known), (Check::FourthPlot, 280), (Check::Grades, 10), (Check::Banks, 250)]
    {
        assert!(found.contains(&expected), "{expected:?} in {found:?}");
    }
    assert_eq!(found.len(), 5, "a map has no centres to space");
}

#[test]
fn a_fair_planet_passes_all_six() {
    let rules = tournament_rules_with("planet.fair = true");
    for layout in roll_planets("planet.fair = true", 40) {
        let readings = layout.fairness_results(&rules);
        assert!(readings.len() == 6 && readings.iter().all(CheckResult::passes), "{readings:?}");
        let (west, east) = (
            total_grade_in_columns(&layout, |column| column < 4),
            total_grade_in_columns(&layout, |column| column > 4),
        );
        assert!((36..=48).contains(&(west + east)));
        assert!(5 * west.min(east) >= 3 * west.max(east));
        assert!(min_steps_between(&layout.deposits) >= 3);
    }
}

#[test]
fn checks_that_mean_nothing_are_skipped() {
    let checks = |keys| Vec::from_iter(fairness_figures(keys).into_iter().map(|(check, _)| check));
    assert_eq!(checks("planet.crystite = false"), [Check::KnownDraft, Check::FourthPlot]);
    assert!(!checks("planet.crystite_total = 80").contains(&Check::Grades));
    for keys in ["planet.deposits = 3", "planet.rich_chance = 100"] {
        assert!(!checks(keys).contains(&Check::FourthPlot), "{keys}");
    }
    assert!(!checks("planet.deposit_grade = 4").contains(&Check::Grades));
    assert!(!checks("planet.deposits = 1").contains(&Check::Spacing));
}

#[test]
fn the_tries_run_out_and_the_closest_planet_is_kept() {
    let lenient =
        "known_draft = 0\nblind_draft = 0\nfourth_plot = 0\nbanks = 0\nspacing = 0\ngrades = [300, 320]";
    let totals = [1, 5, 50].map(|tries| {
        let layout = roll_planet(
            &tournament_rules_with(&format!("planet.fair = true\n[checks]\ntries = {tries}\n{lenient}")),
            3,
        );
        assert_eq!(layout.tries, tries);
        total_grade_in_columns(&layout, |column| column != 4)
    });
    assert!(totals.is_sorted() && totals[0] < totals[2], "{totals:?}");
}

#[test]
fn the_draft_starts_from_the_estates_but_leaves_a_handicap_out() {
    let flat = "....~....\n".repeat(5);
    for (plots, known) in [("1", (500 + 140, 90 + 140)), ("[1, 0, 0, 0]", (140, 140))] {
        let keys = format!(
            "rounds = 1\nstart.plots = {plots}\nchecks.distance_cost = 0\nplanet.map = \'\'\'\n{flat}\'\'\'"
        );
        let rules = tournament_rules_with(&keys);
        let mut layout = roll_planet(&rules, 0);
        // Every seat picks a river plot, worth 140. The plains in the estates are worth 90, except for the first
        // seat's.
        layout.grades = faracre_rules::planet::PerPlot::filled(layout.grid(), 0);
        layout.grades[layout.estates[faracre_rules::Seat::FIRST][0]] = 5;
        let reading = layout.fairness_results(&rules)[0];
        assert_eq!((reading.check, reading.figure), (Check::KnownDraft, 1000 * known.1 / known.0), "{plots}");
    }
}

#[test]
fn the_sum_of_grades_is_measured_for_four_deposits() {
    let keys = "planet = { fair = true, deposits = 5, deposit_spacing = 3 }";
    assert_eq!(tournament_rules_with(keys), faracre_rules::Rules::preset("fair").unwrap());
    for layout in roll_planets(keys, 40) {
        let total = total_grade_in_columns(&layout, |column| column != 4);
        assert!(layout.failure.is_none() && (45..=61).contains(&total), "{total}");
    }
}

#[test]
fn lakes_and_estates_leave_the_checks_within_reach() {
    for keys in ["planet = { fair = true, lakes = 16 }", "planet.fair = true\nstart.plots = 2"] {
        assert_eq!(tournament_rules_with(keys).check_playable(), Ok(()), "{keys}");
    }
}
