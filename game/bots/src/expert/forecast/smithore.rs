//! How the corral and the price of Smithore will go.

use faracre_rules::economy::{Balance, mule_price, pressed_price};
use faracre_rules::{Good, Money, Post, Seat};

use super::Colony;
use crate::expert::percent;

/// What the rivals add to their output after each round in which Smithore is dear.
const RUSH: i32 = 4;

#[derive(Clone, Copy)]
pub struct Foundry<'a> {
    colony: &'a Colony<'a>,
    /// Rounds since the next production.
    later: i32,
    corral: i32,
    /// The store's.
    pub ore: i32,
    pub price: Money,
    /// Plots that wait for a mule.
    idle: i32,
    /// What the rivals hold, and will sell once the price has peaked.
    pub hoards: i32,
    rivals_output: i32,
    /// The output and stock of those who kept some back from the last market.
    hoarders_output: i32,
    pub hoarders_stock: i32,
}

impl<'a> Foundry<'a> {
    pub fn new(colony: &'a Colony<'a>) -> Self {
        let led = colony.view.mule(Post::LedBy(colony.mind.seat)).iter().count() as i32;
        let output = |seat: Seat| colony.estates[seat].output.smithore;
        let stock = |seat: Seat| colony.view.player(seat).stock.smithore;
        let is_hoarding = |&seat: &Seat| match colony.view.phase().market() {
            Some(Good::Smithore) => colony.view.market().statuses[seat].before > 0,
            _ => colony.view.player(seat).stock.smithore > 0,
        };
        Self {
            colony,
            later: 0,
            hoarders_output: colony.rivals().filter(is_hoarding).map(output).sum(),
            hoarders_stock: colony.rivals().filter(is_hoarding).map(stock).sum(),
            corral: colony.store.mules + led,
            ore: colony.store.stock.smithore,
            price: colony.store.prices.smithore,
            idle: Seat::ALL.into_iter().map(|seat| colony.idle_plots(seat)).sum(),
            hoards: colony.rivals().map(stock).sum(),
            rivals_output: colony.rivals().map(output).sum(),
        }
    }

    /// Whether a hoarder would sell at this price.
    pub fn has_peaked(&self) -> bool {
        self.price >= percent(self.colony.rules.prices.smithore_range[1], 70)
    }

    /// The end of a round.
    pub fn build_mules(&mut self) {
        let table = &self.colony.rules.store;
        let built = (table.builds_up_to - self.corral).clamp(0, self.ore / table.smithore_a_mule);
        (self.corral, self.ore) = (self.corral + built, self.ore - built * table.smithore_a_mule);
        if table.restock_mules > 0 {
            (self.corral, self.ore) = (table.restock_mules, 0);
        }
    }

    /// Plays a round in which it sells so much, and gives that round's price.
    pub fn round(&mut self, sold: i32) -> Money {
        let (colony, rules) = (self.colony, self.colony.rules);
        self.idle += colony.new_plots(self.later);
        let bought = self.idle.min(self.corral);
        (self.corral, self.idle, self.later) = (self.corral - bought, self.idle - bought, self.later + 1);

        let wanted = colony.new_plots(self.later).min(Seat::COUNT) + self.idle;
        let balance = Balance {
            supply: self.corral + self.ore / rules.store.smithore_a_mule,
            demand: wanted.min(rules.prices.most_mules_wanted),
        };
        let usual = colony.usual(Good::Smithore);
        let pressed = pressed_price(rules, Good::Smithore, self.price, balance);
        self.price = pressed.max(usual).min(rules.prices.smithore_range[1]);

        let hoarded = if self.has_peaked() { -self.hoards } else { self.hoarders_output };
        self.hoards += hoarded;
        self.ore += sold + self.rivals_output - hoarded;
        if self.price > usual * 3 / 2 {
            // The others take up mining too.
            self.rivals_output += RUSH;
        }
        self.build_mules();
        self.price
    }

    /// What dear or missing mules will cost it in the round after the last one played.
    pub fn mule_trouble(&self) -> Money {
        let colony = self.colony;
        if self.later >= colony.rounds_left() {
            return Money::ZERO;
        }
        let wanted = self.idle + colony.new_plots(self.later);
        let bought = wanted.min(self.corral);
        let lost = colony.mine_income[colony.mind.seat] * (wanted - bought);
        (mule_price(colony.rules, self.price) * bought + lost) / Seat::COUNT
    }

    /// What it earns over the horizon by mining so much a round.
    pub fn income(mut self, output: i32) -> Money {
        let mut stock = self.colony.view.player(self.colony.mind.seat).stock.smithore;
        let rounds = self.colony.horizon();
        let (mut prices, mut income) = (Vec::new(), Money::ZERO);
        for _ in 0..rounds {
            prices.push(self.round(output + std::mem::take(&mut stock)));
            income -= self.mule_trouble();
        }
        // What is mined while it is cheap can wait for a rise.
        let mut best = Money::ZERO;
        for price in prices.into_iter().rev() {
            best = price.max(best * 4 / 5);
            income += best * output;
        }
        income
    }
}
