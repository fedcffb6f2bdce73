//! Tests the economy's formulas directly, at their boundaries and with keys that no preset changes.

use faracre_rules::economy::{self, Balance, Land, ReserveLevel};

use super::scenario::*;

const PLAIN_PLOT: u8 = 0;
const RIVER_PLOT: u8 = 4;
const TOWN_PLOT: u8 = 22;

fn parse_rules(text: &str) -> Rules {
    Rules::from_toml(text).unwrap()
}

/// Returns flat land on which Ann has a mule of this good on each of these plots.
fn land_with_mules(good: Good, numbers: &[u8]) -> Land {
    let mut land = Land::empty(Grid::STANDARD);
    for &number in numbers {
        (land[plot(number)].owner, land[plot(number)].mule) = (Some(ANN), Some(good));
    }
    land
}

#[test]
fn nothing_is_made_in_town_or_on_a_lake_and_nothing_is_mined_on_the_river() {
    let (rules, mut land) = (preset("tournament"), Land::empty(Grid::STANDARD));
    land[plot(PLAIN_PLOT)].is_lake = true;
    let yields = |number| Good::ALL.map(|good| economy::base_yield(&rules, &land, plot(number), good));
    assert_eq!(
        [TOWN_PLOT, PLAIN_PLOT, RIVER_PLOT].map(yields),
        [[None; 4], [None; 4], [Some(4), Some(2), None, None]]
    );
}

#[test]
fn each_peak_adds_the_rules_amount_of_smithore() {
    let mut land = Land::empty(Grid::STANDARD);
    land[plot(PLAIN_PLOT)].peaks = 3;
    let rules = parse_rules("production.smithore_a_peak = 2");
    assert_eq!(economy::base_yield(&rules, &land, plot(PLAIN_PLOT), Smithore), Some(1 + 3 * 2));
}

#[test]
fn expected_output_counts_the_bonuses_for_three_mules_and_for_a_neighbour() {
    let (rules, land) = (parse_rules("production.neighbour_bonus = 2"), land_with_mules(Food, &[0, 1, 8]));
    // Each plain yields 2, and 1 more for the three mules. The two that are side by side get 2 more.
    let output = economy::expected_output(&rules, &land);
    assert_eq!((output[ANN].food, output[ANN].total(), output[BO].total()), (5 + 5 + 3, 13, 0));
}

#[test]
fn demand_is_counted_for_every_seat() {
    let rules = parse_rules("seats = 6\nplanet = { rows = 5, columns = 9 }\ngoods.spare_energy = 2");
    let (land, store) = (land_with_mules(Food, &[0]), *standard_scene().view().store());
    let demand = |good| economy::supply_and_demand(&rules, 1, good, &land, &store, 0).demand;
    assert_eq!([Food, Energy, Smithore].map(demand), [6 * 3, 1 + 6 * 2, 6]);
}

#[test]
fn smithore_has_a_glut_or_a_famine_only_beyond_its_ratios() {
    // The standard factors equal the usual formula at exactly these ratios, so this test needs other ones.
    let rules = parse_rules("prices = { glut_factor = [1, 4], famine_factor = [4, 1] }");
    let price = |(supply, demand)| {
        economy::demand_adjusted_price(&rules, Smithore, Money(160), Balance { supply, demand }).0
    };
    assert_eq!([(10, 3), (12, 3), (13, 3), (2, 6), (2, 7)].map(price), [76, 70, 40, 400, 640]);
}

#[test]
fn a_long_game_keeps_the_last_need_for_food() {
    let rules = parse_rules("rounds = 20");
    assert_eq!([8, 9, 13, 20, 21].map(|round| economy::food_need(&rules, round)), [4, 5, 5, 5, 0]);
}

#[test]
fn a_farm_whose_reserve_shrinks_keeps_its_last_food() {
    let (rules, mut land) = (parse_rules("living.enabled = true"), land_with_mules(Food, &[PLAIN_PLOT]));
    // The plain held 9 and lost 8. A peak has since moved onto it, and a mountain holds only 6.
    (land[plot(PLAIN_PLOT)].reserves.food_missing, land[plot(PLAIN_PLOT)].peaks) = (8, 1);
    assert_eq!(
        economy::reserve_level(&rules, &land, plot(PLAIN_PLOT), Food),
        Some(ReserveLevel { left: 1, full: 6 })
    );
}

#[test]
fn a_plot_whose_reserve_has_shrunk_to_one_food_cannot_be_reseeded() {
    let rules = parse_rules("living = { enabled = true, layers_a_yield = 1 }\nproduction.mountain.food = 0");
    let mut land = land_with_mules(Food, &[PLAIN_PLOT]);
    land[plot(PLAIN_PLOT)].reserves.food_missing = 2;
    assert_eq!(economy::may_reseed(&rules, &land, plot(PLAIN_PLOT), ANN, Money(200)), Ok(()));
    land[plot(PLAIN_PLOT)].peaks = 1;
    assert_eq!(economy::may_reseed(&rules, &land, plot(PLAIN_PLOT), ANN, Money(200)), Err(Refusal::SoilFull));
}
