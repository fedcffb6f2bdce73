//! Tests seeds, fish, herds and fliers. Nothing regrows here, so they cause every change in Food.

use super::scenario::*;

fn scene_without_regrowth(keys: &str) -> Scenario {
    let mut t = scene_from_rule_file(&format!("[living]\nenabled = true\nregrowth = 0\n{keys}"));
    t.edit_state(|scene| scene.features = Features::default());
    t
}

impl Scenario {
    fn with_migrant_due(&mut self, number: u8) -> &mut Self {
        self.edit_state(|scene| scene.plots[plot(number)].reserves.stirring = 29)
    }

    /// Returns where each migrant of a kind went, and how much Food it added there.
    fn play_migrations(&mut self, kind: Migrant) -> Vec<(u8, i32)> {
        let arrival = |event: &Event| match *event {
            Event::Migrated { who, to, food, .. } if who == kind => Some((to.into(), food)),
            _ => None,
        };
        self.enter_phase(Phase::Production).events.iter().filter_map(arrival).collect()
    }

    fn distinct_arrivals(&mut self, kind: Migrant) -> Vec<(u8, i32)> {
        let mut endings = self.play_for_each_seed(60, |t| t.play_migrations(kind)).concat();
        endings.sort();
        endings.dedup();
        endings
    }
}

#[test]
fn a_plain_sends_a_seed_for_each_30_at_no_loss() {
    let mut t = scene_without_regrowth("");
    t.with_food_missing(0, 8).rig_draw(Purpose::Seed, 0);
    // A full plain holds 9, so each of the other 39 passes 30 in the fourth round.
    let rooted = [(); 4].map(|()| t.play_migrations(Migrant::Seed).len());
    assert_eq!(
        (rooted, t.reserve_units_left(0, Food), t.reserve_units_left(1, Food)),
        ([0, 0, 0, 8], Some(9), Some(9))
    );
}

#[test]
fn a_seed_falls_by_the_inverse_square_and_roots_only_on_land() {
    const TRIAL_COUNT: u64 = 1500;
    let mut t = scene_without_regrowth("");
    for number in ownable_plot_numbers() {
        t.with_food_missing(number, 2);
    }
    let fell =
        t.with_migrant_due(0).play_for_each_seed(TRIAL_COUNT, |t| t.play_migrations(Migrant::Seed)).concat();
    let weight = |at: PlotId| 1.0 / f64::from((at.row().pow(2) + at.column().pow(2)).max(1));
    let total: f64 = Grid::STANDARD.plots().map(weight).sum();
    for number in [0, 1, 9, 10, 2, 20] {
        let expected = TRIAL_COUNT as f64 * weight(plot(number)) / total;
        let found = fell.iter().filter(|&&(to, _)| to == number).count() as f64;
        assert!((found - expected).abs() < 4.0 * expected.sqrt(), "{found} on plot {number}, not {expected}");
    }
    assert!(fell.iter().all(|&(to, food)| !plot(to).is_river() && food == 1));
}

#[test]
fn a_seed_flies_no_further_than_its_reach() {
    let mut t = scene_without_regrowth("seed_reach = 1");
    for number in ownable_plot_numbers() {
        t.with_food_missing(number, 2);
    }
    assert_eq!(t.with_migrant_due(0).distinct_arrivals(Migrant::Seed), [(0, 1), (1, 1), (9, 1)]);
}

#[test]
fn a_fish_swims_up_to_three_steps_and_settles_or_dies() {
    for (has_room, ending) in [(13, (13, 1)), (31, (31, 1)), (40, (31, 0))] {
        let mut t = scene_without_regrowth("");
        t.with_food_missing(has_room, 3).with_migrant_due(4);
        assert_eq!(t.play_migrations(Migrant::Fish), [ending]);
        assert_eq!(
            (t.reserve_units_left(4, Food), t.reserve_units_left(has_room, Food)),
            (Some(14), Some(12 + ending.1))
        );
    }
    assert_eq!(
        scene_without_regrowth("").with_migrant_due(13).distinct_arrivals(Migrant::Fish),
        [(4, 0), (40, 0)],
        "it never turns back"
    );
    assert_eq!(
        scene_without_regrowth("")
            .with_food_missing(4, 14)
            .with_migrant_due(4)
            .play_migrations(Migrant::Fish),
        []
    );
}

#[test]
fn a_herd_keeps_to_the_plains_and_a_flier_does_not() {
    let mut t = scene_without_regrowth("");
    t.with_peaks(9, 1).with_peaks(10, 1).edit_state(|scene| {
        scene.plots[plot(11)].is_lake = true;
        (scene.features.herds, scene.features.fliers) = (vec![plot(0)], vec![plot(0)]);
    });
    assert_eq!(t.distinct_arrivals(Migrant::Herd), [(3, 0)]);
    t.with_food_missing(2, 5).with_food_missing(9, 5);
    assert_eq!(t.distinct_arrivals(Migrant::Herd), [(2, 2)]);
    assert!(t.distinct_arrivals(Migrant::Flier).contains(&(9, 1)));
    assert_eq!(t.enter_phase(Phase::Production).view().features().herds, [plot(2)]);
}

#[test]
fn on_the_living_preset_a_fallow_neighbour_feeds_a_farm() {
    let harvest = |worn: &[u8]| -> i32 {
        let mut t = scene_from_preset("living");
        t.with_mules(ANN, Food, [10]).with_stock(ANN, Energy, 50).rig_draw(Purpose::OutputSpread, 2);
        t.with_mules(BO, Food, worn.iter().copied()).with_stock(BO, Energy, 50);
        t.play_for_each_seed(20, |t| {
            (0..12).map(|_| t.enter_phase(Phase::Production).output(10)).sum::<i32>()
        })
        .iter()
        .sum()
    };
    let (fallow, farmed) = (harvest(&[]), harvest(&[1, 9, 11, 19]));
    assert!(fallow * 5 > farmed * 6, "{fallow} among fallow plots, and {farmed} among farms");
}

#[test]
fn the_busiest_round_fits_in_a_message() {
    let keys = "layers_a_yield = 6\nseed_every = 1\nfish_every = 1\nwander_steps = 5\nherd_food = 0";
    let mut t = scene_without_regrowth(keys);
    t.with_mules(ANN, Smithore, ownable_plot_numbers().filter(|number| number % 9 != 4))
        .with_stock(ANN, Energy, 0);
    t.edit_state(|scene| {
        (scene.features.herds, scene.features.fliers) = (vec![plot(0); 8], vec![plot(0); 8])
    });
    for number in (0..45).filter(|number| number % 9 != 4) {
        t.with_food_missing(number, 12);
    }
    // The reveals are three seeds from each of 40 plots and each mine's luck. Each takes one byte.
    let reveals = t.enter_phase(Phase::Production).reveals().len();
    assert!((160..faracre_lockstep::protocol::MAX_MESSAGE_BYTES / 2).contains(&reveals), "{reveals}");
}
