//! Tests mines that slow as they deepen, farms that regrow, and what settlers and events can do about it.

use faracre_rules::economy::{ReserveLevel, forecast_output, output_by_round, reserve_level, work_per_unit};

use super::scenario::*;

/// These keys keep the default numbers of a living planet, but stop all migration.
const NO_MIGRATION_KEYS: &str = "seed_reach = 0\nseed_every = 255\nfish_every = 255\nherds = 0\nfliers = 0";
const PLAIN_PLOT: u8 = 10;
const RIVER_PLOT: u8 = 13;

fn living_scene(keys: &str) -> Scenario {
    let mut t = scene_from_rule_file(&format!(
        "extends = 'tournament'\n{keys}\n[living]\nenabled = true\n{NO_MIGRATION_KEYS}"
    ));
    t.with_stock(ANN, Energy, 50);
    t
}

impl Scenario {
    pub fn reserve_units_left(&self, number: u8, good: Good) -> Option<i32> {
        reserve_level(self.view().rules(), &self.view().land(), plot(number), good)
            .map(|reserve_level| reserve_level.left)
    }

    pub fn with_food_missing(&mut self, number: u8, units: u16) -> &mut Self {
        self.edit_state(|scene| scene.plots[plot(number)].reserves.food_missing = units)
    }

    fn with_rig(&mut self, rig: Option<MiningRig>) -> &mut Self {
        self.edit_state(|scene| scene.mules.iter_mut().for_each(|(_, mule)| mule.rig = rig))
    }

    fn outputs_by_round<const ROUNDS: usize>(&mut self, number: u8) -> [i32; ROUNDS] {
        std::array::from_fn(|_| self.enter_phase(Phase::Production).output(number))
    }
}

#[test]
fn a_layers_work_is_the_difference_of_its_depths_squared() {
    const DEPTH: u64 = 360_360;
    let work = |layer: u64, of: u64| (layer * DEPTH / of).pow(2) - ((layer - 1) * DEPTH / of).pow(2);
    assert_eq!([work(1, 15), work(15, 15), work(1, 1)], [577_152_576, 16_737_424_704, 129_859_329_600]);
    for (level, hardness) in [("standard", 2), ("tournament", 3)] {
        let rules = preset(level);
        for (layer, of) in (1..=15).flat_map(|of| (1..=of).map(move |layer| (layer, of))) {
            assert_eq!(
                work_per_unit(&rules, layer as i32) as u64 * (DEPTH / of).pow(2),
                hardness * work(layer, of)
            );
        }
    }
}

#[test]
fn output_falls_round_by_round_as_in_the_manuals_table_and_as_forecast() {
    let rows = [
        (Crystite, PLAIN_PLOT, 0, None, [2, 2, 1, 1, 1, 1, 0, 0, 0, 0, 0, 0]),
        (Crystite, PLAIN_PLOT, 2, None, [4, 4, 4, 3, 3, 3, 3, 2, 2, 1, 2, 2]),
        (Crystite, PLAIN_PLOT, 4, None, [6, 6, 6, 6, 5, 5, 4, 4, 3, 3, 3, 3]),
        (Crystite, PLAIN_PLOT, 4, Some(MiningRig::Deep), [6, 6, 6, 6, 6, 6, 6, 6, 5, 6, 1, 0]),
        (Food, RIVER_PLOT, 0, None, [6, 6, 5, 4, 3, 4, 3, 3, 1, 1, 1, 1]),
        (Food, PLAIN_PLOT, 0, None, [4, 3, 3, 3, 2, 2, 1, 1, 1, 1, 1, 0]),
    ];
    for (good, number, grade, rig, outputs) in rows {
        // A neighbour on the same good and a bonus for two mules put the classic output 2 above the base yield.
        let mut t = living_scene("production.mules_a_bonus = 2");
        let known = Some(KnownGrade { grade, since: Ticks::ZERO, assayed_by: None });
        t.with_mules(ANN, good, [number, number - 9]).with_rig(rig);
        t.edit_state(|scene| scene.plots[plot(number)].known = known);
        let foreseen = output_by_round(t.view().rules(), &t.view().land(), plot(number), ANN, good);
        assert_eq!(Vec::from_iter(foreseen.take(12)), outputs, "{good:?} of grade {grade}");
        for (round, output) in outputs.into_iter().enumerate() {
            assert_eq!(
                forecast_output(t.view().rules(), &t.view().land(), plot(number), ANN, good),
                Some(output)
            );
            assert_eq!(
                t.outputs_by_round(number),
                [output],
                "{good:?} of grade {grade} after {round} rounds"
            );
        }
    }
}

#[test]
fn a_fallow_river_regrows_fastest_at_half() {
    let mut t = living_scene("");
    t.with_food_missing(RIVER_PLOT, 14);
    let held =
        [(); 7].map(|()| t.enter_phase(Phase::Production).reserve_units_left(RIVER_PLOT, Food).unwrap());
    assert_eq!(held, [1, 2, 4, 7, 11, 14, 15]);
    assert_eq!(t.view().plot(plot(RIVER_PLOT)).reserves.growth, 0);
}

#[test]
fn the_last_food_is_never_taken_and_energy_never_runs_down() {
    let mut t = living_scene("");
    t.with_mules(ANN, Food, [RIVER_PLOT]).with_food_missing(RIVER_PLOT, 12).with_mules(ANN, Energy, [0]);
    assert_eq!((t.outputs_by_round(RIVER_PLOT), t.reserve_units_left(RIVER_PLOT, Food)), ([2], Some(1)));
    assert_eq!(t.view().mule(MuleLocation::Working(plot(RIVER_PLOT))).unwrap().harvest.unwrap().shortfall, 2);
    assert_eq!((t.outputs_by_round(0), t.reserve_units_left(0, Energy)), ([3; 12], None));
}

#[test]
fn an_idle_mule_takes_nothing() {
    let mut t = living_scene("");
    t.with_mules(ANN, Smithore, [PLAIN_PLOT]).with_stock(ANN, Energy, 0);
    assert_eq!((t.outputs_by_round(PLAIN_PLOT), t.reserve_units_left(PLAIN_PLOT, Smithore)), ([0], Some(24)));
}

#[test]
fn a_light_harvest_leaves_half_and_lasts() {
    let mut t = living_scene("");
    t.with_mules(ANN, Food, [RIVER_PLOT]).rig_draw(Purpose::OutputSpread, 2).open_turn(ANN);
    t.send(ANN, Input::HarvestLightly(plot(RIVER_PLOT), true));
    // Of the 15 units, 9 are left and grow to 12. Then 7 are left, which grow by 56/15 a round.
    assert_eq!(t.outputs_by_round(RIVER_PLOT), [6, 5, 4, 4, 3, 4, 4, 4]);
}

#[test]
fn reseeding_fills_a_plot_for_a_fee() {
    for (cash, change) in [(230, 30), (200, 0)] {
        let mut t = living_scene("");
        t.with_plots(ANN, [RIVER_PLOT])
            .with_food_missing(RIVER_PLOT, 11)
            .with_cash(ANN, cash)
            .start_turn(ANN);
        t.send(ANN, Input::Reseed(plot(RIVER_PLOT)));
        assert_eq!((t.reserve_units_left(RIVER_PLOT, Food), t.cash(ANN)), (Some(15), change));
    }
}

#[test]
fn farm_orders_are_refused_with_the_reason() {
    let mut t = living_scene("");
    t.with_mules(ANN, Energy, [0, 1]).with_mules(BO, Food, [2]).with_food_missing(1, 3).with_cash(ANN, 199);
    let cases = [
        (Input::Reseed(plot(0)), Refusal::SoilFull),
        (Input::Reseed(plot(1)), Refusal::TooDear),
        (Input::Reseed(plot(2)), Refusal::NotOwnPlot),
        (Input::HarvestLightly(plot(0), true), Refusal::NoFarm),
        (Input::HarvestLightly(plot(2), true), Refusal::NotOwnPlot),
    ];
    for (input, why) in cases {
        assert_eq!(t.start_turn(ANN).send(ANN, input).last_refusal(), Some(why));
        let mut classic = standard_scene();
        assert_eq!(classic.start_turn(ANN).send(ANN, input).last_refusal(), Some(Refusal::Closed));
    }
    t.with_food_missing(2, 3).start_turn(ANN).send(BO, Input::Reseed(plot(2)));
    assert_eq!(t.reserve_units_left(2, Food), Some(6), "it is not Bo's turn");
}

#[test]
fn a_mines_own_outfitter_sells_a_deep_rig_and_then_a_long_one() {
    let mut t = living_scene("");
    t.with_cash(ANN, 1000).start_turn(ANN).with_led_mule(ANN, Some(Smithore));
    let mut visit = |good| {
        t.visit(ANN, Shop::Outfitter(good));
        (t.view().mule(MuleLocation::LedBy(ANN)).unwrap().rig, t.cash(ANN), t.last_refusal())
    };
    assert_eq!(visit(Smithore), (Some(MiningRig::Deep), 700, None));
    assert_eq!(visit(Smithore), (Some(MiningRig::Long), 500, None));
    assert_eq!(visit(Smithore), (Some(MiningRig::Long), 500, Some(Refusal::SameOutfit)));
    assert_eq!(visit(Food), (None, 475, None));
    assert_eq!(visit(Food), (None, 475, Some(Refusal::SameOutfit)));
}

#[test]
fn a_moved_mule_keeps_its_rig_but_not_its_work() {
    let mut t = living_scene("");
    t.with_mules(ANN, Smithore, [PLAIN_PLOT])
        .with_rig(Some(MiningRig::Deep))
        .edit_state(|scene| scene.mules[0].1.work = 20);
    t.start_turn(ANN).press_in_middle_of(ANN, PLAIN_PLOT).press_in_middle_of(ANN, PLAIN_PLOT);
    let mule = t.view().mule(MuleLocation::Working(plot(PLAIN_PLOT))).unwrap();
    assert_eq!((mule.rig, mule.work), (Some(MiningRig::Deep), 0));
}

#[test]
fn a_long_rig_takes_the_cheapest_unit_of_its_owners_adjacent_plots() {
    let mut t = living_scene("");
    t.with_mules(ANN, Crystite, [PLAIN_PLOT])
        .with_rig(Some(MiningRig::Long))
        .with_plots(ANN, [9, 0])
        .with_plots(BO, [11]);
    t.rig_draw(Purpose::Grade, 3).rig_draw(Purpose::OutputSpread, 3);
    // Each plot holds 48. The mule takes its own first layer, then its neighbour's, then its own second.
    assert_eq!(
        (
            t.outputs_by_round(PLAIN_PLOT),
            t.reserve_units_left(PLAIN_PLOT, Crystite),
            t.reserve_units_left(9, Crystite)
        ),
        ([6], Some(44), Some(46))
    );
    assert_eq!(
        (
            t.outputs_by_round(PLAIN_PLOT),
            t.reserve_units_left(PLAIN_PLOT, Crystite),
            t.reserve_units_left(9, Crystite)
        ),
        ([6], Some(40), Some(44))
    );
    assert_eq!([t.grade(0), t.grade(11)], [None, None]);
}

#[test]
fn crystites_gauge_is_hidden_until_an_assay() {
    let scenes = [0, 3].map(|grade| {
        let mut t = living_scene("");
        t.with_mules(ANN, Smithore, [PLAIN_PLOT])
            .rig_draw(Purpose::Grade, grade)
            .enter_phase(Phase::Production);
        assert_eq!(t.reserve_units_left(PLAIN_PLOT, Crystite), None);
        let scene = t.view().snapshot();
        t.start_turn(ANN).visit(ANN, Shop::Assay).press_in_middle_of(ANN, PLAIN_PLOT).visit(ANN, Shop::Assay);
        let (told, full) =
            (reserve_level(t.view().rules(), &t.view().land(), plot(PLAIN_PLOT), Crystite), 12 * (grade + 1));
        assert_eq!(told, Some(ReserveLevel { left: full, full }));
        scene
    });
    assert_eq!(scenes[0], scenes[1]);
}

#[test]
fn a_meteorite_brings_a_fresh_seam_and_leaves_a_crater() {
    let mut t = living_scene("");
    t.edit_state(|scene| scene.plots[plot(PLAIN_PLOT)].reserves.crystite_missing = 9);
    t.rig_draw(Purpose::MeteoriteSite, PLAIN_PLOT.into()).play_colony_event(ColonyEvent::Meteorite);
    assert_eq!(t.reserve_units_left(PLAIN_PLOT, Crystite), Some(60));
    assert_eq!(
        Vec::from_iter(Grid::STANDARD.plots().filter(|&at| t.view().plot(at).has_crater)),
        [plot(PLAIN_PLOT)]
    );
}

#[test]
fn a_quake_restores_two_layers_to_each_mine() {
    let mut t = living_scene("");
    t.with_mules(ANN, Smithore, [0, 1]).rig_draw(Purpose::QuakeMovesPeak, 0);
    for (number, missing) in [(0, 11), (1, 5), (2, 11)] {
        t.edit_state(|scene| scene.plots[plot(number)].reserves.smithore_missing = missing);
    }
    t.play_colony_event(ColonyEvent::Planetquake);
    assert_eq!([0, 1, 2].map(|number| t.reserve_units_left(number, Smithore).unwrap()), [21, 24, 13]);
}

#[test]
fn acid_rain_adds_two_food_along_its_row_and_its_bonus_costs_no_stock() {
    let mut t = living_scene("");
    t.with_output(ANN, Food, PLAIN_PLOT, 2)
        .with_food_missing(PLAIN_PLOT, 5)
        .with_food_missing(RIVER_PLOT, 1)
        .with_food_missing(0, 5);
    t.rig_draw(Purpose::EventTarget, 1).play_colony_event(ColonyEvent::AcidRain);
    assert_eq!(
        (
            [PLAIN_PLOT, RIVER_PLOT, 0].map(|number| t.reserve_units_left(number, Food).unwrap()),
            t.output(PLAIN_PLOT)
        ),
        ([6, 15, 4], 6)
    );
}
