//! How the corral and the price of Smithore will go.

use faracre_rules::economy::{Balance, mule_price, pressed_price};
use faracre_rules::{Good, Money, Post, Seat};

use super::Colony;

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
    /// What the rivals hold, and will sell with their next output.
    pub hoards: i32,
    rivals_output: i32,
}

impl<'a> Foundry<'a> {
    pub fn new(colony: &'a Colony<'a>) -> Self {
        let led = colony.view.mule(Post::LedBy(colony.mind.seat)).iter().count() as i32;
        Self {
            colony,
            later: 0,
            corral: colony.store.mules + led,
            ore: colony.store.stock.smithore,
            price: colony.store.prices.smithore,
            idle: Seat::ALL.into_iter().map(|seat| colony.idle_plots(seat)).sum(),
            hoards: colony.rivals().map(|seat| colony.view.player(seat).stock.smithore).sum(),
            rivals_output: colony.rivals().map(|seat| colony.estates[seat].output.smithore).sum(),
        }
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

        self.ore += sold + self.rivals_output + std::mem::take(&mut self.hoards);
        if self.price > usual * 3 / 2 {
            // The others take up mining too.
            self.rivals_output += 3;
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
        let lost = colony.mine_income[colony.mind.seat] * (wanted - bought) * 100 / 100;
        (mule_price(colony.rules, self.price) * bought + lost) / Seat::COUNT
    }

    /// What it earns over the horizon by mining so much a round.
    pub fn income(mut self, output: i32) -> Money {
        let mut stock = self.colony.view.player(self.colony.mind.seat).stock.smithore;
        let rounds = self.colony.horizon();
        let round = |_| self.round(output + std::mem::take(&mut stock)) * output - self.mule_trouble();
        (0..rounds).map(round).sum()
    }
}
