//! Tests walking speeds, and how long the usual routes take.

use faracre_rules::planet::{Area, Zone};

use super::scenario::*;

const FULL_TURN_TICKS: i64 = 2828;

fn anns_spot(t: &Scenario) -> Spot {
    let Place::Map(spot) = t.view().turn(ANN).place else { panic!("the settler is in town") };
    spot
}

/// Returns how far Ann gets from a plot's centre, in thousandths of a plot.
fn distance_walked(t: &mut Scenario, from: u8, (x, y): (i8, i8), ticks: i64) -> i32 {
    let start = Spot::centre_of(plot(from));
    t.start_turn(ANN)
        .with_settler_at(ANN, Place::Map(start))
        .send(ANN, Input::Walk(Heading { x, y }))
        .wait(ticks - 1);
    anns_spot(t).distance(start) * 1000 / PLOT_SIDE
}

#[test]
fn every_species_crosses_a_plot_in_a_second_in_any_direction() {
    for species in Species::ALL {
        let mut t = Scenario::in_first_round(preset("standard"), &setup_of_people([species; 4]));
        for heading in [(1, 0), (-1, 0), (0, 1), (0, -127), (1, 1), (-50, 120), (127, -3)] {
            let distance = distance_walked(&mut t, 19, heading, 60);
            assert!((994..=1006).contains(&distance), "{species:?} went {distance} along {heading:?}");
        }
    }
}

#[test]
fn water_slows_a_settler_to_6_in_14_and_a_peak_to_6_in_21() {
    assert_eq!(distance_walked(&mut standard_scene(), 4, (0, 1), 14), 100);
    assert_eq!(distance_walked(standard_scene().with_peaks(19, 1), 19, (1, 0), 21), 100);
}

#[test]
fn a_settler_stops_at_the_edge_of_the_map() {
    assert_eq!(distance_walked(&mut standard_scene(), 0, (-1, 0), 200), 500);
}

#[test]
fn the_street_has_an_exit_at_each_end_and_is_re_entered_in_the_middle() {
    for (out, back, side) in [(WEST, EAST, -1), (EAST, WEST, 1)] {
        let mut t = standard_scene();
        t.start_turn(ANN).walk(ANN, out, |place| !place.is_in_town());
        assert_eq!((anns_spot(&t).x - Spot::centre_of(plot(22)).x).signum(), side);
        t.walk(ANN, back, Place::is_in_town);
        assert_eq!(t.view().turn(ANN).place, Place::Street(0));
    }
}

#[test]
fn a_bare_mule_cannot_leave_town() {
    let mut t = standard_scene();
    t.start_turn(ANN).with_led_mule(ANN, None).send(ANN, Input::Walk(EAST)).wait(500);
    assert!(t.view().turn(ANN).place.is_in_town());
    assert_eq!(t.last_refusal(), Some(Refusal::BareMule));
}

fn walk_to_and_visit(t: &mut Scenario, heading: Heading, shop: Shop) {
    t.walk(ANN, heading, |place| Grid::STANDARD.zone_at(place) == Some(Zone::Door(shop)));
    assert_eq!(t.send_and_wait(ANN, Input::Visit(shop)).last_refusal(), None);
}

fn fetch_mule(t: &mut Scenario, good: Good, exit: Heading) {
    walk_to_and_visit(t, EAST, Shop::Corral);
    walk_to_and_visit(t, WEST, Shop::Outfitter(good));
    t.walk(ANN, exit, |place| !place.is_in_town());
}

fn walk_into(t: &mut Scenario, area: Area, arrived: impl Fn(Place) -> bool) {
    let (from, to) = (anns_spot(t), area.nearest(anns_spot(t)));
    // The settler aims a little inside the area, so that rounding can't make them miss a corner.
    let to = area.grown(-40).nearest(to);
    t.walk(ANN, Heading::along(to.x - from.x, to.y - from.y), arrived);
}

#[test]
fn buying_and_outfitting_a_mule_and_leaving_takes_22_plain_turn_units() {
    for good in Good::ALL {
        let mut t = scene_from_preset("tournament");
        let began = t.start_turn(ANN).current_tick();
        fetch_mule(&mut t, good, WEST);
        assert!(
            (t.current_tick() - began - 22 * 28).abs() <= 6,
            "{good:?} took {}",
            t.current_tick() - began
        );
    }
}

#[test]
fn an_assays_two_visits_take_about_2_3_seconds() {
    let mut t = scene_from_preset("tournament");
    let began = t.start_turn(ANN).current_tick();
    t.visit(ANN, Shop::Assay).press_in_middle_of(ANN, 0).visit(ANN, Shop::Assay);
    assert!(t.grade(0).is_some());
    assert!((t.current_tick() - began - 138).abs() <= 6, "it took {}", t.current_tick() - began);
}

#[test]
fn a_fed_player_can_install_three_mules_on_the_nearest_plots_but_not_four() {
    // The turn is twice as long, so that the fourth trip is finished and can be timed.
    let mut t = scene_from_rule_file("turn_pace = 2");
    let began = t.with_plots(ANN, [21, 23, 13, 31]).start_turn(ANN).current_tick();
    let [.., third, fourth] = [(21, WEST), (23, EAST), (13, WEST), (31, WEST)].map(|(number, exit)| {
        fetch_mule(&mut t, Food, exit);
        if plot(number).is_river() {
            let past_town = |place| matches!(place, Place::Map(at) if !Grid::STANDARD.town_area().contains(at.moved(500, 0)));
            t.walk(ANN, Heading { x: 0, y: if number < 22 { -1 } else { 1 } }, past_town);
        }
        let middle = Some(Zone::Middle(plot(number)));
        walk_into(&mut t, Area::middle_of(plot(number)), |place| Grid::STANDARD.zone_at(place) == middle);
        let pressed = t.current_tick() - began;
        assert_eq!(t.send_and_wait(ANN, Input::Use(plot(number))).mule(number), Some(Food));
        walk_into(&mut t, Grid::STANDARD.town_area(), Place::is_in_town);
        pressed
    });
    assert!(
        third < FULL_TURN_TICKS - 300 && fourth > FULL_TURN_TICKS + 24,
        "the presses fell at {third} and {fourth}"
    );
}
