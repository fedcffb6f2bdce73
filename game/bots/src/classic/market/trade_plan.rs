//! Decides whether the classic bot buys or sells in a market, and how much.

use faracre_rules::economy::{market_scale, stock_status};
use faracre_rules::{Good, Level, Money, Role, Seat, View};

use crate::classic::dice::{RollPurpose, RoundDice};

#[derive(Clone, Copy)]
pub struct TradePlan {
    pub role: Role,
    /// The bot wants to trade this many units in the whole market, counting those already traded.
    pub units: i32,
    /// A seller keeps these further units back until bids reach [`TradePlan::BID_THAT_RELEASES_HELD_STOCK`].
    pub held_back: i32,
    /// The bot won't spend this much of its cash.
    pub reserve: Money,
}

impl TradePlan {
    pub const BID_THAT_RELEASES_HELD_STOCK: Money = Money(200);

    /// Plans from the state in which the market opened, so the plan stays the same as units change hands.
    pub fn new(view: View, rolls: RoundDice) -> Self {
        let (seat, good) = (rolls.seat, view.market().good);
        let line = view.line(seat);
        let cash =
            view.player(seat).cash + if line.role == Role::Buyer { line.turnover } else { -line.turnover };
        let no_trade = Self { role: Role::Buyer, units: 0, held_back: 0, reserve: cash_reserve(view, seat) };
        match good {
            _ if view.round() >= view.rules().rounds => no_trade,
            Good::Food | Good::Energy => no_trade.for_food_or_energy(view, rolls, cash),
            Good::Smithore | Good::Crystite => no_trade.for_ore(view, seat, cash),
        }
    }

    fn for_food_or_energy(self, view: View, rolls: RoundDice, cash: Money) -> Self {
        let (good, status) = (view.market().good, view.market().statuses[rolls.seat]);
        let surplus = status.after - target_stock(good, status.need);
        if surplus <= 0 {
            return Self { units: -surplus, ..self };
        }
        let is_modest = surplus < if good == Good::Food { 6 } else { 9 };
        let holds_some_back = view.rules().level == Level::Tournament
            && is_modest
            && store_buy_price(view) <= Money(80)
            && cash > self.reserve;
        let held_back = if holds_some_back {
            rolls.dice_for(RollPurpose::Holdback, good as usize, 0).below(surplus + 1)
        } else {
            0
        };
        Self { role: Role::Seller, units: surplus - held_back, held_back, ..self }
    }

    fn for_ore(self, view: View, seat: Seat, cash: Money) -> Self {
        const MAX_ORE_HELD: i32 = 50;
        let (stock, price) = (view.market().statuses[seat].after, store_buy_price(view));
        let (sells_at, buys_under) = match (view.market().good, view.rules().level) {
            (Good::Crystite, _) => (100, 86),
            (_, Level::Beginner) => (50, 46),
            (_, Level::Standard) => (51, 46),
            (_, Level::Tournament) => (52, 46),
        };
        let for_cash = (Money(1000) - cash + price - Money(1)) / price;
        let to_sell = if price >= Money(sells_at) {
            stock
        } else {
            (stock - MAX_ORE_HELD).max(for_cash).clamp(0, stock)
        };
        let spendable = cash - self.reserve;
        if to_sell > 0 {
            Self { role: Role::Seller, units: to_sell, ..self }
        } else if spendable >= Money(1100) && price < Money(buys_under) {
            Self {
                units: ((spendable - Money(800)) / price).min(25).min(MAX_ORE_HELD - stock).max(0),
                ..self
            }
        } else {
            self
        }
    }
}

/// Returns the stock of Food or Energy that the bot aims to hold.
fn target_stock(good: Good, need: i32) -> i32 {
    need + i32::from(good == Good::Energy)
}

fn store_buy_price(view: View) -> Money {
    market_scale(view.rules(), view.market().good, view.store().prices[view.market().good]).low
}

fn cash_reserve(view: View, seat: Seat) -> Money {
    let (rules, store) = (view.rules(), view.store());
    let for_a_mule = store.mule_price + Money(75);
    if view.market().good != Good::Food {
        return for_a_mule;
    }
    let energy = stock_status(
        rules,
        view.round(),
        Good::Energy,
        view.player(seat).stock.energy,
        &view.land().estate(seat),
    );
    let lacking = (target_stock(Good::Energy, energy.need) - energy.after).max(0);
    for_a_mule + market_scale(rules, Good::Energy, store.prices.energy).top() * lacking
}
