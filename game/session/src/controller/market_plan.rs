//! Holds what a person has decided for one market, and takes them through its three phases accordingly.

use std::fmt::Debug;

use faracre_core::Key;
use faracre_rules::{Event, Good, Input, Money, Phase, Role, Seat, Ticks, Trader, View};

use crate::advice;
use crate::intent::PlayerIntent;
use crate::words::{format_money, good_name};

/// A person with nothing to trade has this long to step in before the market passes them by.
pub const TIME_TO_STEP_IN: Ticks = Ticks(100);
/// One press moves the limit by this many of the scale's steps.
const STEPS_PER_PRESS: i32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MarketChoice {
    /// The game buys what the person needs or sells what they can spare, within their limit.
    Automatic(UsualTrade),
    ByHand(Role),
    Pass,
}

/// Describes the trade that would leave a player with exactly what they need.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UsualTrade {
    pub role: Role,
    pub units: i32,
    /// A buyer pays at most this for a unit, and a seller takes at least this.
    pub limit: Money,
}

#[derive(Default)]
pub struct MarketPlan {
    pub choice: Option<MarketChoice>,
    /// Holds the limit once the person has moved it from the store's price.
    moved_limit: Option<Money>,
    has_offered: bool,
    /// Holds the units that the person has traded in this market, and their total price.
    traded: (i32, Money),
}

impl MarketPlan {
    /// Returns the trade that one press would make, or `None` if the person has nothing to do in this market.
    pub fn usual_trade(&self, view: View, seat: Seat) -> Option<UsualTrade> {
        let (market, scale) = (view.market(), view.floor().scale);
        let spare = view.player(seat).stock[market.good] - market.statuses[seat].need;
        let can_buy = view.player(seat).cash >= scale.low && advice::market_has_seller(view);
        let (role, store_price) = match spare {
            // In the last round nothing is needed, and a unit that is kept scores more than the store pays.
            _ if view.is_last_round() => return None,
            1.. => (Role::Seller, scale.low),
            ..=-1 if can_buy => (Role::Buyer, scale.top()),
            _ => return None,
        };
        Some(UsualTrade { role, units: spare.abs(), limit: self.moved_limit.unwrap_or(store_price) })
    }

    /// Returns what the main button does before trading opens.
    pub fn suggestion(&self, view: View, seat: Seat) -> PlayerIntent {
        let is_poor = advice::has_poor_price(view, view.market().good) && self.moved_limit.is_none();
        if self.usual_trade(view, seat).is_some() && !is_poor {
            PlayerIntent::Automatic
        } else {
            PlayerIntent::Pass
        }
    }

    /// Handles a press on the screen that comes before trading.
    pub fn handle_intent(&mut self, view: View, seat: Seat, intent: PlayerIntent) {
        let trade = self.usual_trade(view, seat);
        let intent = match intent {
            PlayerIntent::Press(Key::Act) => self.suggestion(view, seat),
            PlayerIntent::Press(Key::Other) => PlayerIntent::Pass,
            PlayerIntent::Press(Key::Up) => PlayerIntent::ByHand(Role::Seller),
            PlayerIntent::Press(Key::Down) => PlayerIntent::ByHand(Role::Buyer),
            PlayerIntent::Press(Key::Left) => PlayerIntent::Limit(-1),
            PlayerIntent::Press(Key::Right) => PlayerIntent::Limit(1),
            _ => intent,
        };
        match (intent, trade) {
            (PlayerIntent::Automatic, Some(trade)) => self.choice = Some(MarketChoice::Automatic(trade)),
            (PlayerIntent::ByHand(role), _) => self.choice = Some(MarketChoice::ByHand(role)),
            (PlayerIntent::Pass, _) => self.choice = Some(MarketChoice::Pass),
            (PlayerIntent::Limit(presses), Some(trade)) => {
                let scale = view.floor().scale;
                let may_lift =
                    trade.role == Role::Buyer && view.market().may_lift(view.rules(), view.store());
                let highest = if may_lift { view.player(seat).cash.max(scale.top()) } else { scale.top() };
                let limit = (trade.limit + scale.step * STEPS_PER_PRESS * presses).clamp(scale.low, highest);
                self.moved_limit = Some(limit);
                if let Some(MarketChoice::Automatic(chosen)) = &mut self.choice {
                    chosen.limit = limit;
                }
            }
            _ => {}
        }
    }

    /// Leaves the rest of the market to the person's own presses.
    pub fn take_over(&mut self, view: View, seat: Seat) {
        if matches!(view.phase(), Phase::Trading(_)) {
            self.choice = Some(MarketChoice::ByHand(view.line(seat).role));
        }
    }

    /// Returns the next input that the person's choice calls for. `may_pass_by` allows a choice to be made for them.
    pub fn next_input(&mut self, view: View, seat: Seat, may_pass_by: bool) -> Option<Input> {
        let (phase, line) = (view.phase(), view.line(seat));
        let has_waited = match phase {
            Phase::Status(_) => view.tick() >= view.calendar().phase_began + TIME_TO_STEP_IN,
            _ => matches!(phase, Phase::Declaration(_)),
        };
        if may_pass_by && has_waited && self.usual_trade(view, seat).is_none() {
            self.choice.get_or_insert(MarketChoice::Pass);
        }
        let ready = view.awaits(seat).then_some(Input::Ready(phase));
        match (phase, self.choice?) {
            (
                Phase::Declaration(_),
                MarketChoice::ByHand(role) | MarketChoice::Automatic(UsualTrade { role, .. }),
            ) if line.role != role => Some(Input::Declare(role)),
            (Phase::Trading(_), MarketChoice::ByHand(_)) => None,
            (Phase::Trading(_), MarketChoice::Automatic(trade)) if !self.has_offered => {
                self.has_offered = true;
                Some(Input::Offer { price: trade.limit, units: trade.units.min(u8::MAX.into()) as u8 })
            }
            // While the trade is in doubt the market stays open, so that the person can move their price.
            (Phase::Trading(_), MarketChoice::Automatic(trade)) => ready.filter(|_| {
                line.target.is_none()
                    || store_would_take(view, trade, line.traded)
                    || !has_other_side(view, trade.role)
            }),
            _ => ready,
        }
    }

    /// Follows the trading. When an automatic trade's market closes, this returns a line that says how it went.
    pub fn on_event(&mut self, seat: Seat, event: Event, good: Option<Good>) -> Option<String> {
        match event {
            Event::Traded(run) if [run.buyer, run.seller].contains(&Trader::Player(seat)) => {
                self.traded = (self.traded.0 + 1, self.traded.1 + run.price);
            }
            Event::Began(Phase::Status(_) | Phase::Report) => {
                let Self { choice: Some(MarketChoice::Automatic(trade)), traded: (units, sum), .. } =
                    std::mem::take(self)
                else {
                    return None;
                };
                let key = if trade.role == Role::Buyer { "automatic-bought" } else { "automatic-sold" };
                let done = t!(key, units = units, good = good_name(good?), sum = format_money(sum));
                return Some(if units < trade.units {
                    t!("automatic-partly", done = done, units = trade.units - units)
                } else {
                    done
                });
            }
            _ => {}
        }
        None
    }
}

/// Returns whether the store alone would complete a trade, whatever the other players do.
fn store_would_take(view: View, trade: UsualTrade, traded: i32) -> bool {
    let (market, scale) = (view.market(), view.floor().scale);
    match trade.role {
        Role::Buyer => {
            market.store_sells(view.store())
                && trade.limit >= scale.top()
                && view.store().stock[market.good] >= trade.units - traded
        }
        _ => market.store_buys(view.floor()) && trade.limit <= scale.low,
    }
}

fn has_other_side(view: View, role: Role) -> bool {
    role == Role::Seller || advice::market_has_seller(view)
}
