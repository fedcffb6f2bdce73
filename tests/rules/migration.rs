//! Tests seeds, fish, herds and fliers. Nothing regrows here, so they cause every change in Food.

use super::scenario::*;

fn wild(keys: &str) -> Scenario {
    let mut t = with_rule_file(&format!("[living]\nenabled = true\nregrowth = 0\n{keys}"));
    t.set(|scene| scene.features = Features::default());
    t
}

impl Scenario {
    fn about_to_send(&mut self, number: u8) -> &mut Self {
        self.set(|scene| scene.plots[plot(number)].reserves.stirring = 29)
    }

    /// Returns where each migrant of a kind went, and how much Food it added there.
    fn migrations(&mut self, kind: Migrant) -> Vec<(u8, i32)> {
        let arrival = |event: &Event| match *event {
            Event::Migrated { who, to, food, .. } if who == kind => Some((to.into(), food)),
            _ => None,
        };
        self.enter(Phase::Production).events.iter().filter_map(arrival).collect()
    }

    fn endings(&mut self, kind: Migrant) -> Vec<(u8, i32)> {
        let mut endings = self.trials(60, |t| t.migrations(kind)).concat();
        endings.sort();
        endings.dedup();
        endings
    }
}

#[test]
fn a_plain_sends_a_seed_for_each_30_at_no_loss() {
    let mut t = wild("");
    t.lacking_food(0, 8).rig(Purpose::Seed, 0);
    // A full plain holds 9, so each of the other 39 passes 30 in the fourth round.
    let rooted = [(); 4].map(|()| t.migrations(Migrant::Seed).len());
    assert_eq!((rooted, t.left(0, Food), t.left(1, Food)), ([0, 0, 0, 8], Some(9), Some(9)));
}

#[test]
fn a_seed_falls_by_the_inverse_square_and_roots_only_on_land() {
    const TRIALS: u64 = 1500;
    let mut t = wild("");
    for number in land() {
        t.lacking_food(number, 2);
    }
    let fell = t.about_to_send(0).trials(TRIALS, |t| t.migrations(Migrant::Seed)).concat();
    let weight = |at: PlotId| 1.0 / f64::from((at.row().pow(2) + at.column().pow(2)).max(1));
    let total: f64 = Grid::STANDARD.plots().map(weight).sum();
    for number in [0, 1, 9, 10, 2, 20] {
        let expected = TRIALS as f64 * weight(plot(number)) / total;
        let found = fell.iter().filter(|&&(to, _)| to == number).count() as f64;
        assert!((found - expected).abs() < 4.0 * expected.sqrt(), "{found} on plot {number}, not {expected}");
    }
    assert!(fell.iter().all(|&(to, food)| !plot(to).is_river() && food == 1));
}

#[test]
fn a_seed_flies_no_further_than_its_reach() {
    let mut t = wild("seed_reach = 1");
    for number in land() {
        t.lacking_food(number, 2);
    }
    assert_eq!(t.about_to_send(0).endings(Migrant::Seed), [(0, 1), (1, 1), (9, 1)]);
}

#[test]
fn a_fish_swims_up_to_three_steps_and_settles_or_dies() {
    for (has_room, ending) in [(13, (13, 1)), (31, (31, 1)), (40, (31, 0))] {
        let mut t = wild("");
        t.lacking_food(has_room, 3).about_to_send(4);
        assert_eq!(t.migrations(Migrant::Fish), [ending]);
        assert_eq!((t.left(4, Food), t.left(has_room, Food)), (Some(14), Some(12 + ending.1)));
    }
    assert_eq!(wild("").about_to_send(13).endings(Migrant::Fish), [(4, 0), (40, 0)], "it never turns back");
    assert_eq!(wild("").lacking_food(4, 14).about_to_send(4).migrations(Migrant::Fish), []);
}

#[test]
fn a_herd_keeps_to_the_plains_and_a_flier_does_not() {
    let mut t = wild("");
    t.with_peaks(9, 1).with_peaks(10, 1).set(|scene| {
        scene.plots[plot(11)].is_lake = true;
        (scene.features.herds, scene.features.fliers) = (vec![plot(0)], vec![plot(0)]);
    });
    assert_eq!(t.endings(Migrant::Herd), [(3, 0)]);
    t.lacking_food(2, 5).lacking_food(9, 5);
    assert_eq!(t.endings(Migrant::Herd), [(2, 2)]);
    assert!(t.endings(Migrant::Flier).contains(&(9, 1)));
    assert_eq!(t.enter(Phase::Production).view().features().herds, [plot(2)]);
}

#[test]
fn on_the_living_preset_a_fallow_neighbour_feeds_a_farm() {
    let harvest = |worn: &[u8]| -> i32 {
        let mut t = scenario("living");
        t.with_mules(ANN, Food, [10]).with_stock(ANN, Energy, 50).rig(Purpose::OutputSpread, 2);
        t.with_mules(BO, Food, worn.iter().copied()).with_stock(BO, Energy, 50);
        t.trials(20, |t| (0..12).map(|_| t.enter(Phase::Production).output(10)).sum::<i32>()).iter().sum()
    };
    let (fallow, farmed) = (harvest(&[]), harvest(&[1, 9, 11, 19]));
    assert!(fallow * 5 > farmed * 6, "{fallow} among fallow plots, and {farmed} among farms");
}

#[test]
fn the_busiest_round_fits_in_a_message() {
    let keys = "layers_a_yield = 6\nseed_every = 1\nfish_every = 1\nwander_steps = 5\nherd_food = 0";
    let mut t = wild(keys);
    t.with_mules(ANN, Smithore, land().filter(|number| number % 9 != 4)).with_stock(ANN, Energy, 0);
    t.set(|scene| (scene.features.herds, scene.features.fliers) = (vec![plot(0); 8], vec![plot(0); 8]));
    for number in (0..45).filter(|number| number % 9 != 4) {
        t.lacking_food(number, 12);
    }
    // The reveals are three seeds from each of 40 plots and each mine's luck. Each takes one byte.
    let reveals = t.enter(Phase::Production).reveals().len();
    assert!((160..faracre_lockstep::protocol::MAX_MESSAGE_BYTES / 2).contains(&reveals), "{reveals}");
}
