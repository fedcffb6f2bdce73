//! Tests the parts of a plot's rating: distance, deduced grades, quality, urgency and yield.

use faracre_rules::Good::{Crystite, Energy, Food, Smithore};
use faracre_rules::{Good, Money, Phase, Ticks, View};

use super::{BOT_SEAT, RIVAL_SEAT, Scenario, plot};
use crate::classic::crystite::Deductions;
use crate::classic::rating::{
    ColonySummary, GoodWeights, PlotRater, PlotRatings, base_weights_from_prices, distance_from_town,
    weights_with_urgency,
};

fn development_scenario(round: i32) -> Scenario {
    Scenario::new("tournament", round, Phase::Development)
}

fn deduced_grades<const N: usize>(scenario: &mut Scenario, plots: [u8; N]) -> [Option<u8>; N] {
    let land = Deductions::default().land(scenario.view());
    plots.map(|number| land[plot(number)].grade)
}

fn plot_rating(scenario: &mut Scenario, number: u8, good: Good, weight: i32) -> Option<i32> {
    let view = scenario.view();
    plot_ratings(view, number, weight).0[good]
}

fn plot_ratings(view: View, number: u8, weight: i32) -> PlotRatings {
    let (rules, mut land) = (view.rules(), Deductions::default().land(view));
    let (weights, mules) =
        (GoodWeights::from_fn(|_| weight), ColonySummary::new(view, &land).mules(BOT_SEAT));
    PlotRater { rules, land: &mut land, seat: BOT_SEAT, weights, mules }.rate(plot(number))
}

#[test]
fn rows_count_double_and_the_river_adds_one() {
    assert_eq!(
        [21, 18, 12, 9, 3, 13, 40].map(|number| distance_from_town(plot(number))),
        [1, 4, 2, 4, 4, 3, 5]
    );
}

#[test]
fn threes_and_twos_imply_their_surroundings_and_fours_nothing() {
    let around = |grade| {
        deduced_grades(development_scenario(2).reveal_grade(18, grade, 0, None), [18, 19, 20, 10, 21])
    };
    assert_eq!(around(3), [Some(3), Some(2), Some(1), Some(1), None]);
    assert_eq!(around(2), [Some(2), Some(1), None, None, None]);
    assert_eq!(around(4), [Some(4), None, None, None, None]);
}

#[test]
fn a_persons_assay_is_thought_about_only_after_a_bots_or_in_the_next_round() {
    let mut scenario = development_scenario(2);
    scenario.state.players[RIVAL_SEAT].is_bot = false;
    assert_eq!(deduced_grades(scenario.reveal_grade(18, 3, 50, Some(RIVAL_SEAT)), [18, 19]), [Some(3), None]);
    scenario.state.calendar.round_began = Ticks(60);
    assert_eq!(deduced_grades(&mut scenario, [19]), [Some(2)]);
    scenario.state.calendar.round_began = Ticks(0);
    assert_eq!(deduced_grades(scenario.reveal_grade(44, 0, 55, Some(BOT_SEAT)), [19]), [Some(2)]);
}

#[test]
fn quality_is_an_eighth_of_the_mean_foreseen_price() {
    let mut scenario = development_scenario(1);
    scenario.state.store.mules = 6;
    // A Food supply of 12, 8, 8 against a demand of 12 gives prices of 25, 34, 46. An Energy supply of 16 against 4
    // gives 10 each time. A Smithore supply of 10, 5, 0 against 5 gives 50 (the floor), 50, 125. Crystite counts as
    // 104.
    let view = scenario.view();
    assert_eq!(
        base_weights_from_prices(view, &ColonySummary::new(view, &view.land()), 3),
        GoodWeights { food: 4, energy: 1, smithore: 9, crystite: 13 }
    );
}

#[test]
fn foreseen_output_lowers_quality_and_no_quality_passes_31() {
    let mut scenario = development_scenario(1);
    (scenario.state.store.prices.food, scenario.state.store.prices.energy) = (Money(200), Money(250));
    scenario.state.store.stock.energy = 0;
    scenario.state.players.iter_mut().for_each(|player| player.stock.energy = 0);
    // A Food supply of 16 and then 14, against a demand of 12, gives prices of 162 and 144.
    let view = scenario.give_plot(BOT_SEAT, 13, Some(Food)).view();
    let found = base_weights_from_prices(view, &ColonySummary::new(view, &view.land()), 2);
    assert_eq!((found.food, found.energy), (19, 31));
}

#[test]
fn urgency_follows_its_table_after_round_one() {
    let urgency = |round, mules: &[Good], stock, warned| {
        let mut scenario = development_scenario(round);
        for (number, &good) in (0..).step_by(2).zip(mules) {
            scenario.give_plot(BOT_SEAT, number, Some(good));
        }
        (scenario.state.players[BOT_SEAT].stock.food, scenario.state.players[BOT_SEAT].stock.energy) =
            (stock, stock);
        (scenario.state.history.shortages.food, scenario.state.history.shortages.energy) = (warned, warned);
        let view = scenario.view();
        let found = weights_with_urgency(
            view,
            &ColonySummary::new(view, &view.land()),
            BOT_SEAT,
            GoodWeights::default(),
        );
        (found.food, found.energy)
    };
    assert_eq!(urgency(1, &[Smithore], 0, true), (0, 0));
    assert_eq!(urgency(2, &[Smithore], 0, false), (10, 11));
    assert_eq!(urgency(2, &[Smithore], 0, true), (14, 15));
    assert_eq!(urgency(2, &[Smithore], 30, true), (11, 12));
    assert_eq!(urgency(2, &[Food, Food, Food, Energy], 30, false), (0, 11));
    assert_eq!(urgency(2, &[Food, Food, Food, Energy], 30, true), (0, 15));
    assert_eq!(urgency(2, &[Food, Food, Energy], 30, true), (0, 0));
}

#[test]
fn learning_leaps_for_the_mule_that_makes_three() {
    let mut scenario = development_scenario(2);
    let yields = [0, 1, 2, 3, 5, 6].map(|next| {
        let imagined = plot_rating(&mut scenario, 44, Smithore, 1);
        scenario.give_plot(BOT_SEAT, next, Some(Smithore));
        imagined.unwrap()
    });
    assert_eq!(yields, [1, 1, 1 + 1 + 2, 1 + 1, 1 + 1, 1 + 2 + 5]);
}

#[test]
fn neighbours_add_up_to_two_on_its_own_plot_and_three_on_a_new_one() {
    let mut scenario = development_scenario(2);
    assert_eq!(plot_rating(scenario.give_plot(RIVAL_SEAT, 1, Some(Food)), 10, Food, 1), Some(2));
    assert_eq!(plot_rating(scenario.give_plot(BOT_SEAT, 9, Some(Food)), 10, Energy, 1), Some(3 + 2));
    assert_eq!(plot_rating(&mut scenario, 10, Food, 1), Some(2 + 3));
    scenario.give_plot(BOT_SEAT, 11, Some(Food)).give_plot(BOT_SEAT, 19, Some(Food));
    assert_eq!(plot_rating(&mut scenario, 10, Food, 1), Some(2 + 1 + 3));
    assert_eq!(plot_rating(scenario.give_plot(BOT_SEAT, 10, None), 10, Food, 1), Some(2 + 1 + 2));
}

#[test]
fn a_rating_is_held_to_255_and_a_yield_to_8_and_nothing_is_mined_on_the_river() {
    let mut scenario = development_scenario(2);
    scenario.give_plot(BOT_SEAT, 4, Some(Food)).give_plot(BOT_SEAT, 12, Some(Food));
    assert_eq!([10, 40].map(|weight| plot_rating(&mut scenario, 13, Food, weight)), [Some(80), Some(255)]);
    assert_eq!([Smithore, Crystite].map(|good| plot_rating(&mut scenario, 13, good, 10)), [None, None]);
}

#[test]
fn crystite_counts_only_where_it_is_known_and_in_play() {
    for (preset, best) in [("tournament", (40, Crystite)), ("standard", (30, Energy))] {
        let mut scenario = Scenario::new(preset, 2, Phase::Development);
        let view = scenario.reveal_grade(0, 4, 0, None).view();
        assert_eq!(
            [0, 1].map(|number| plot_ratings(view, number, 10).best(view.rules())),
            [best, (30, Energy)]
        );
    }
}
