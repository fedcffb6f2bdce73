//! Tests what the classic bot wants from a market, and how it moves on the auction floor.

use faracre_rules::Good::{Crystite, Energy, Food, Smithore};
use faracre_rules::Role::{Buyer, Seller};
use faracre_rules::economy::market_scale;
use faracre_rules::{Deal, Good, Input, Line, Money, Phase, Role, Scale, Seat, Ticks};

use super::{BOT_SEAT, RIVAL_SEAT, SEATS, Scenario, assert_percent_matching};
use crate::classic::dice::RoundDice;
use crate::classic::market::TradePlan;

/// Sets up a market in round 2 with no mules, so each player needs 3 Food and 1 Energy. The rivals hold exactly that,
/// and are buyers.
fn market_scenario(preset: &str, good: Good, price: i64, stock: i32, cash: i64) -> Scenario {
    let mut scenario = Scenario::new(preset, 2, Phase::Trading(good));
    let scale = market_scale(scenario.sim.view().rules(), good, Money(price));
    let (state, need) = (&mut scenario.state, [3, 1, 0, 0][good as usize]);
    (state.market.good, state.market.store_began_stocked, state.floor.scale) = (good, true, scale);
    (state.store.prices[good], state.players[BOT_SEAT].cash) = (Money(price), Money(cash));
    for seat in SEATS.iter().copied() {
        let (status, held) = (&mut state.market.statuses[seat], if seat == BOT_SEAT { stock } else { need });
        (status.need, status.after, state.players[seat].stock[good]) = (need, held, held);
        state.lines[seat] = resting_line(Buyer, scale);
    }
    scenario
}

fn resting_line(role: Role, scale: Scale) -> Line {
    Line { role, price: scale.resting_price(role), ..Line::default() }
}

impl Scenario {
    fn with_sellers(mut self, seats: &[Seat]) -> Self {
        for &seat in seats {
            self.state.lines[seat] = resting_line(Seller, self.state.floor.scale);
        }
        self
    }

    fn trade_plan(&mut self, seed: u64) -> TradePlan {
        let view = self.view();
        TradePlan::new(view, RoundDice { seed, seat: BOT_SEAT, round: view.round() })
    }

    fn role_and_units(mut self) -> (Role, i32) {
        let trade_plan = self.trade_plan(0);
        (trade_plan.role, trade_plan.units)
    }
}

fn offer_input(price: i64, units: u8) -> Option<Input> {
    Some(Input::Offer { price: Money(price), units })
}

fn is_offer(input: &Option<Input>) -> bool {
    matches!(input, Some(Input::Offer { .. }))
}

#[test]
fn it_sells_its_surplus_and_buys_its_gap() {
    let role_and_units = |good, stock| market_scenario("standard", good, 30, stock, 1_000).role_and_units();
    assert_eq!([1, 3, 7].map(|stock| role_and_units(Food, stock)), [(Buyer, 2), (Buyer, 0), (Seller, 4)]);
    assert_eq!([0, 2, 3].map(|stock| role_and_units(Energy, stock)), [(Buyer, 2), (Buyer, 0), (Seller, 1)]);
}

#[test]
fn it_does_not_trade_in_the_last_round() {
    for (good, stock) in [(Food, 0), (Energy, 20), (Smithore, 20)] {
        let mut scenario = market_scenario("tournament", good, 100, stock, 9_000);
        scenario.state.calendar.round = 12;
        assert_eq!(scenario.bot_input(BOT_SEAT), Some(Input::Ready(Phase::Trading(good))));
        assert_eq!(scenario.role_and_units(), (Buyer, 0));
    }
}

#[test]
fn it_keeps_cash_for_a_mule_and_in_the_food_market_for_energy_too() {
    assert_eq!(market_scenario("standard", Energy, 30, 0, 175 + 99).bot_input(BOT_SEAT), offer_input(50, 1));
    assert_eq!(market_scenario("standard", Energy, 30, 0, 175 + 100).bot_input(BOT_SEAT), offer_input(50, 2));
    // The bot lacks 2 Energy, which the store sells at $45.
    let mut scenario = market_scenario("standard", Food, 30, 0, 175 + 90 + 149);
    scenario.state.players[BOT_SEAT].stock.energy = 0;
    assert_eq!(scenario.bot_input(BOT_SEAT), offer_input(50, 2));
}

#[test]
fn it_sells_all_its_ore_from_a_price_that_depends_on_the_level() {
    for (preset, good, price) in [
        ("beginner", Smithore, 50),
        ("standard", Smithore, 51),
        ("tournament", Smithore, 52),
        ("tournament", Crystite, 100),
    ] {
        assert_eq!(
            market_scenario(preset, good, price, 9, 1_000).with_sellers(&[BOT_SEAT]).bot_input(BOT_SEAT),
            offer_input(price, 9)
        );
        assert_eq!(market_scenario(preset, good, price - 1, 9, 1_000).role_and_units(), (Buyer, 0));
    }
}

#[test]
fn below_that_price_it_sells_what_exceeds_50_or_brings_its_cash_to_1000() {
    let role_and_units =
        |stock, cash| market_scenario("standard", Smithore, 40, stock, cash).role_and_units();
    assert_eq!(
        [role_and_units(53, 5_000), role_and_units(9, 920), role_and_units(9, 919), role_and_units(9, 0)],
        [3, 2, 3, 9].map(|units| (Seller, units))
    );
}

#[test]
fn with_1100_to_spend_it_bids_the_stores_line_for_cheap_ore() {
    let bid = |good, price, stock, spendable: i64| {
        market_scenario("tournament", good, price, stock, spendable + 175)
            .with_sellers(&[RIVAL_SEAT])
            .bot_input(BOT_SEAT)
    };
    assert_eq!(bid(Smithore, 45, 0, 1_100), offer_input(45, 6));
    assert_eq!(bid(Crystite, 84, 0, 9_000), offer_input(84, 25));
    assert_eq!(bid(Crystite, 84, 40, 9_000), offer_input(84, 10));
    let refusals = [bid(Smithore, 45, 0, 1_099), bid(Smithore, 46, 0, 9_000), bid(Crystite, 88, 0, 9_000)];
    assert!(!refusals.iter().any(is_offer));
}

#[test]
fn on_tournament_it_holds_back_part_of_a_modest_surplus_while_it_is_cheap() {
    let holds_back = |preset, good, price, stock, cash| {
        let mut scenario = market_scenario(preset, good, price, stock, cash);
        (0..50).any(|seed| scenario.trade_plan(seed).held_back > 0)
    };
    assert!(
        holds_back("tournament", Food, 95, 3 + 5, 176) && holds_back("tournament", Energy, 30, 2 + 8, 176)
    );
    assert!(
        !holds_back("tournament", Food, 95, 3 + 6, 176) && !holds_back("tournament", Energy, 30, 2 + 9, 176)
    );
    assert!(!holds_back("tournament", Food, 96, 8, 176) && !holds_back("tournament", Food, 95, 8, 175));
    assert!(!holds_back("standard", Food, 95, 8, 176));
}

#[test]
fn a_bid_of_200_draws_out_the_rest() {
    let offered = |bid| {
        let mut scenario = market_scenario("tournament", Food, 95, 8, 1_000);
        scenario.state.floor.scale.low = Money(180);
        scenario.state.lines[RIVAL_SEAT] = Line {
            role: Buyer,
            price: Money(bid),
            target: Some(Money(bid)),
            most_units: 9,
            ..Line::default()
        };
        scenario.with_sellers(&[BOT_SEAT]).inputs_over_seeds(BOT_SEAT)
    };
    assert_percent_matching(&offered(200), 100, |&input| input == offer_input(215, 5));
    assert_percent_matching(&offered(199), 16, |&input| input == offer_input(215, 5));
}

#[test]
fn on_tournament_it_buys_out_a_small_store_when_all_four_are_buying() {
    for (preset, store_stock, spendable, units) in [
        ("tournament", 20, 1_000, 20),
        ("tournament", 21, 9_000, 1),
        ("tournament", 20, 999, 1),
        ("standard", 20, 9_000, 1),
    ] {
        let mut scenario = market_scenario(preset, Energy, 30, 1, spendable + 175);
        scenario.state.store.stock.energy = store_stock;
        assert_eq!(scenario.bot_input(BOT_SEAT), offer_input(50, units));
    }
}

#[test]
fn when_all_are_selling_it_walks_straight_to_the_stores_line() {
    assert_eq!(
        market_scenario("standard", Food, 30, 7, 1_000).with_sellers(SEATS).bot_input(BOT_SEAT),
        offer_input(15, 4)
    );
}

#[test]
fn a_buyer_advances_with_its_eagerness_over_a_falling_bound() {
    // The eagerness is 125 x 3 x 1 / (2 x 8) = 23. The bounds are 250, 150, 126 - 3 x 18 = 72, and 1.
    for (steps, percent) in [(0, 9), (50, 15), (80, 32), (200, 100)] {
        let mut scenario = market_scenario("standard", Food, 30, 2, 1_000).with_sellers(&[RIVAL_SEAT]);
        scenario.state.floor.clock.age = Ticks(8) * steps;
        assert_percent_matching(&scenario.inputs_over_seeds(BOT_SEAT), percent, |&input| {
            input == offer_input(6, 1)
        });
    }
    let starving = market_scenario("standard", Food, 30, 0, 1_000)
        .with_sellers(&[RIVAL_SEAT])
        .inputs_over_seeds(BOT_SEAT);
    assert_percent_matching(&starving, 100, is_offer);
}

#[test]
fn a_seller_advances_with_its_own_eagerness() {
    // The eagerness is 15 x 6 x 11 / (3 x 3) = 110, and the bound is 250.
    let mut scenario = market_scenario("standard", Food, 30, 6, 1_000).with_sellers(&[BOT_SEAT]);
    scenario.state.players[RIVAL_SEAT].stock.food = 0;
    assert_percent_matching(&scenario.inputs_over_seeds(BOT_SEAT), 44, |&input| input == offer_input(50, 3));
}

#[test]
fn a_buyer_lifts_the_scale_but_each_lift_may_be_its_last() {
    // The chance of getting through 35 lifts is (251 / 256) ^ 35, which is a half.
    for (lifts, cash, percent) in [(0, 1_000, 100), (35, 1_000, 50), (0, 175 + 50, 0)] {
        let mut scenario = market_scenario("standard", Food, 30, 0, cash).with_sellers(&[RIVAL_SEAT]);
        (scenario.state.store.stock.food, scenario.state.floor.lifts) = (0, lifts);
        scenario.state.lines[BOT_SEAT].price = Money(50);
        assert_percent_matching(&scenario.inputs_over_seeds(BOT_SEAT), percent, |input| {
            matches!(input, Some(Input::Offer { price: Money(51), .. }))
        });
    }
}

#[test]
fn it_turns_down_a_private_deal() {
    let mut scenario = market_scenario("tournament", Food, 30, 0, 1_000).with_sellers(&[RIVAL_SEAT]);
    scenario.state.market.deals[RIVAL_SEAT] = Deal::Proposed(BOT_SEAT);
    assert_eq!(scenario.bot_input(BOT_SEAT), Some(Input::AnswerDeal { from: RIVAL_SEAT, accept: false }));
}
