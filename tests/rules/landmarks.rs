//! Tests lakes, tunnels, storms and a wrapping planet in play.

use faracre_rules::planet::Area;

use super::scenario::*;

/// Returns a game that has just landed on a map with these first and last rows.
fn scene_landed_on_map(keys: &str, first: &str, last: &str) -> Scenario {
    let map = format!("{first}\n{}{last}\n", "....~....\n".repeat(3));
    let rules =
        Rules::from_toml(&format!("extends = 'tournament'\n[planet]\n{keys}\nmap = \'\'\'\n{map}\'\'\'"));
    let mut t = Scenario::in_orbit(rules.unwrap(), &setup_of_people([Species::Tinker; 4]));
    t.wait(1).in_round(1);
    t
}

const FLAT_ROW: &str = "....~....";

fn stormy_plot_numbers(t: &Scenario) -> Vec<u8> {
    (0..45).filter(|&number| t.view().plot(plot(number)).is_stormy).collect()
}

#[test]
fn a_lake_can_be_neither_claimed_nor_assayed() {
    let mut t = scene_landed_on_map("", "L...~....", FLAT_ROW);
    assert_eq!(t.enter_phase(Phase::RoundStart).claim(ANN, 0).last_refusal(), Some(Refusal::PlotTaken));
    assert_eq!((t.view().grant().cursor(), t.view().land().free().count()), (Some(plot(1)), 43));
    assert_eq!(
        t.start_turn(ANN).visit(ANN, Shop::Assay).press_in_middle_of(ANN, 0).last_refusal(),
        Some(Refusal::AssayOnLake)
    );
}

#[test]
fn no_meteorite_or_peak_falls_in_a_lake() {
    let mut t = scene_landed_on_map("", "L1L.~LLLL", "LLLL~LLLL");
    t.rig_draw(Purpose::QuakeMovesPeak, 1);
    assert_eq!(
        t.play_for_each_seed(8, |t| t.play_colony_event(ColonyEvent::Planetquake).moved_to),
        [None; 8]
    );
    let struck = t.play_for_each_seed(40, |t| t.play_colony_event(ColonyEvent::Meteorite).plot.unwrap());
    assert!(struck.into_iter().all(|at| !t.view().plot(at).is_lake));
}

#[test]
fn a_lake_is_waded_as_slowly_as_the_river() {
    let mut t = scene_landed_on_map("", ".L..~....", FLAT_ROW);
    let centre = Spot::centre_of(plot(1));
    t.start_turn(ANN).with_settler_at(ANN, Place::Map(centre.moved(-PLOT_SIDE / 4, 0)));
    // Half a plot takes 30 ticks on land, and 14/6 as long in water.
    assert_eq!(t.walk(ANN, EAST, |place| place == Place::Map(centre.moved(PLOT_SIDE / 4, 0))), 70);
}

#[test]
fn on_a_planet_that_wraps_the_edges_adjoin() {
    for (wraps, output, reached) in [(true, 3, 17), (false, 2, 9)] {
        let mut t = scene_landed_on_map(&format!("wrap = {wraps}"), FLAT_ROW, FLAT_ROW);
        assert_eq!(t.with_mules(ANN, Food, [9, 17]).enter_phase(Phase::Production).output(9), output);
        t.start_turn(ANN).with_settler_at(ANN, Place::Map(Spot::centre_of(plot(9))));
        let Place::Map(spot) = t.send(ANN, Input::Walk(WEST)).wait(59).view().turn(ANN).place else {
            panic!()
        };
        assert_eq!(Grid::STANDARD.plot_at(spot), plot(reached));
    }
}

#[test]
fn a_tunnel_takes_a_settler_and_their_mule_from_mouth_to_mouth() {
    let mouth = |number| Place::Map(Spot::mouth_of(plot(number)));
    for (one_way, from, to) in [(0, 3, 44), (0, 44, 3), (1, 3, 44), (1, 44, 44)] {
        let mut t = scene_landed_on_map(&format!("one_way_tunnels = {one_way}"), "...A~....", "....~...A");
        t.start_turn(ANN).with_led_mule(ANN, Some(Food)).with_settler_at(ANN, mouth(from));
        assert_eq!(t.view().tunnel_mouth_at(ANN), (from != to).then_some(plot(from)));
        let began = t.current_tick();
        t.send_and_wait(ANN, Input::Tunnel(plot(from)));
        assert_eq!((t.view().turn(ANN).place, t.led_mule_outfit(ANN)), (mouth(to), Some(Some(Food))));
        assert_eq!(
            (t.current_tick() - began, t.last_refusal()),
            if from == to { (1, Some(Refusal::NotAtTunnel)) } else { (30, None) }
        );
    }
}

#[test]
fn a_mouth_is_clear_of_its_plots_middle_and_is_entered_only_from_within() {
    assert!(!Area::middle_of(plot(3)).contains(Area::mouth(plot(3)).max));
    let mut t = scene_landed_on_map("", "...A~....", "....~...A");
    t.start_turn(ANN).with_settler_at(ANN, Place::Map(Spot::centre_of(plot(3))));
    assert_eq!(t.send(ANN, Input::Tunnel(plot(3))).last_refusal(), Some(Refusal::NotAtTunnel));
}

#[test]
fn a_drifting_mouth_moves_a_plot_a_round_and_the_tunnel_stays_long() {
    let mut t = scene_landed_on_map("drifting_tunnels = 1", "A..B~....", "...A~L..B");
    for seed in 0..40 {
        let before = t.view().features().tunnels.clone();
        let after =
            &t.reseed(seed).in_round(2).enter_phase(Phase::RoundStart).view().features().tunnels.clone();
        assert_eq!((after[0], after[1].from, after[1].to.steps_to(before[1].to)), (before[0], plot(3), 1));
        let to = after[1].to;
        assert!(
            to.steps_to(plot(3)) >= 4
                && to.steps_to(Grid::STANDARD.town()) > 1
                && !to.is_river()
                && to != plot(41)
        );
    }
}

#[test]
fn a_storm_has_acid_rains_effect_beneath_it_as_forecast() {
    let mut t = scene_landed_on_map("", "S...~....", FLAT_ROW);
    t.with_mules(ANN, Food, [0, 2]).with_mules(ANN, Energy, [9]).with_mules(BO, Smithore, [1]);
    let expected = economy::expected_output(t.view().rules(), &t.view().land())[ANN];
    t.enter_phase(Phase::Production);
    assert_eq!(
        (stormy_plot_numbers(&t), [0, 9, 1, 2].map(|number| t.output(number))),
        (vec![0, 1, 9], [6, 1, 1, 2])
    );
    assert_eq!((expected.food, expected.energy), (8, 1));
}

#[test]
fn a_storm_drifts_a_plot_a_round_after_the_first() {
    let mut t = scene_landed_on_map("storm_reach = 0", "S...~....", FLAT_ROW);
    assert_eq!(stormy_plot_numbers(t.enter_phase(Phase::RoundStart)), [0]);
    let mut ends =
        t.in_round(2).play_for_each_seed(16, |t| stormy_plot_numbers(t.enter_phase(Phase::RoundStart)));
    ends.sort();
    ends.dedup();
    assert_eq!(ends, [[1], [9]]);
}
