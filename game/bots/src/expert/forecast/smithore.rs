//! Forecasts the number of mules in the corral and the price of Smithore.

use arrayvec::ArrayVec;
use faracre_rules::economy::{Balance, demand_adjusted_price, mule_price};
use faracre_rules::{Good, Money, MuleLocation, Seat};

use super::colony::{ColonyModel, MAX_LOOKAHEAD_ROUNDS};
use crate::expert::arithmetic::percent_of;

/// The rivals are expected to mine this many more units after each round in which Smithore is expensive.
const RIVAL_OUTPUT_RISE_PER_DEAR_ROUND: i32 = 4;

#[derive(Clone, Copy)]
pub struct SmithoreForecast<'a> {
    colony: &'a ColonyModel<'a>,
    rounds_played: i32,
    corral: i32,
    pub store_ore: i32,
    pub price: Money,
    /// This many plots in the colony are waiting for a mule.
    idle_plots: i32,
    /// The rivals hold this much Smithore, and will sell it once the price has peaked.
    pub rivals_stock: i32,
    rivals_output: i32,
    /// A hoarder is a rival who kept some Smithore back from the last market.
    hoarders_output: i32,
    pub hoarders_stock: i32,
}

impl<'a> SmithoreForecast<'a> {
    pub fn new(colony: &'a ColonyModel<'a>) -> Self {
        let led = colony.view.mule(MuleLocation::LedBy(colony.profile.seat)).iter().count() as i32;
        let output = |seat: Seat| colony.estates[seat].output.smithore;
        let stock = |seat: Seat| colony.view.player(seat).stock.smithore;
        let is_hoarding = |&seat: &Seat| match colony.view.phase().market() {
            Some(Good::Smithore) => colony.view.market().statuses[seat].before > 0,
            _ => colony.view.player(seat).stock.smithore > 0,
        };
        Self {
            colony,
            rounds_played: 0,
            hoarders_output: colony.rivals().filter(is_hoarding).map(output).sum(),
            hoarders_stock: colony.rivals().filter(is_hoarding).map(stock).sum(),
            corral: colony.store.mules + led,
            store_ore: colony.store.stock.smithore,
            price: colony.store.prices.smithore,
            idle_plots: colony.view.seats().map(|seat| colony.count_plots_without_mule(seat)).sum(),
            rivals_stock: colony.rivals().map(stock).sum(),
            rivals_output: colony.rivals().map(output).sum(),
        }
    }

    /// Returns whether the price is high enough for hoarders to sell.
    pub fn has_price_peaked(&self) -> bool {
        self.price >= percent_of(self.colony.rules.prices.smithore_range[1], 70)
    }

    /// Turns the store's Smithore into mules, as happens at the end of a round.
    pub fn build_mules(&mut self) {
        let table = &self.colony.rules.store;
        let built = (table.builds_up_to - self.corral).clamp(0, self.store_ore / table.smithore_a_mule);
        (self.corral, self.store_ore) = (self.corral + built, self.store_ore - built * table.smithore_a_mule);
        if table.restock_mules > 0 {
            (self.corral, self.store_ore) = (table.restock_mules, 0);
        }
    }

    /// Simulates a round in which the bot sells `sold` units, and returns that round's price.
    pub fn simulate_round(&mut self, sold: i32) -> Money {
        let (colony, rules) = (self.colony, self.colony.rules);
        self.idle_plots += colony.plots_given_out_in_round(self.rounds_played);
        let bought = self.idle_plots.min(self.corral);
        (self.corral, self.idle_plots, self.rounds_played) =
            (self.corral - bought, self.idle_plots - bought, self.rounds_played + 1);

        let wanted =
            colony.plots_given_out_in_round(self.rounds_played).min(colony.seat_count()) + self.idle_plots;
        let balance = Balance {
            supply: self.corral + self.store_ore / rules.store.smithore_a_mule,
            demand: wanted.min(rules.prices.most_mules_wanted),
        };
        let usual_price = colony.price_without_shortage(Good::Smithore);
        let pressed = demand_adjusted_price(rules, Good::Smithore, self.price, balance);
        self.price = pressed.max(usual_price).min(rules.prices.smithore_range[1]);

        let hoarded = if self.has_price_peaked() { -self.rivals_stock } else { self.hoarders_output };
        self.rivals_stock += hoarded;
        self.store_ore += sold + self.rivals_output - hoarded;
        if self.price > usual_price * 3 / 2 {
            // A high price makes the rivals take up mining too.
            self.rivals_output += RIVAL_OUTPUT_RISE_PER_DEAR_ROUND;
        }
        self.build_mules();
        self.price
    }

    /// Estimates what expensive or missing mules will cost the bot in the round after the last one simulated.
    pub fn mule_shortage_cost(&self) -> Money {
        let colony = self.colony;
        if self.rounds_played >= colony.rounds_left() {
            return Money::ZERO;
        }
        let wanted = self.idle_plots + colony.plots_given_out_in_round(self.rounds_played);
        let bought = wanted.min(self.corral);
        let lost = colony.mine_income[colony.profile.seat] * (wanted - bought);
        (mule_price(colony.rules, self.price) * bought + lost) / colony.seat_count()
    }

    /// Estimates what the bot earns over the horizon by mining `output` units a round.
    pub fn expected_income(mut self, output: i32) -> Money {
        let mut stock = self.colony.view.player(self.colony.profile.seat).stock.smithore;
        let rounds = self.colony.forecast_rounds();
        let (mut prices, mut income) =
            (ArrayVec::<Money, { MAX_LOOKAHEAD_ROUNDS as usize }>::new(), Money::ZERO);
        for _ in 0..rounds {
            prices.push(self.simulate_round(output + std::mem::take(&mut stock)));
            income -= self.mule_shortage_cost();
        }
        // Ore that is mined while the price is low can be held until it rises.
        let mut best = Money::ZERO;
        for price in prices.into_iter().rev() {
            best = price.max(best * 4 / 5);
            income += best * output;
        }
        income
    }
}
