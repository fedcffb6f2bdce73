//! Moves the classic bot's bid line on the auction floor.

mod trade_plan;

use std::sync::OnceLock;

use faracre_rules::{
    Decision, DiceKey, Floor, Input, Level, Line, Market, Money, Player, Role, Store, Ticks, View,
};

use super::dice::{RollPurpose, RoundDice};
use crate::memo::Memo;
use crate::shared_moves::confirm_ready;
pub use trade_plan::TradePlan;

pub fn declare_role(view: View, rolls: RoundDice) -> Option<Input> {
    let role = TradePlan::new(view, rolls).role;
    (view.line(rolls.seat).role != role).then_some(Input::Declare(role))
}

pub fn next_floor_move(view: View, rolls: RoundDice, memo: &mut Memo<Ticks, FloorPlan>) -> Decision {
    let (seat, market) = (rolls.seat, view.market());
    if let Some(from) = market.proposer_to(seat) {
        return Decision::send(Input::AnswerDeal { from, accept: view.rules().are_teammates(from, seat) });
    }
    if market.run.is_some() || !market.traders().contains(&seat) {
        return Decision::WAIT_FOR_EVENT;
    }
    let floor = view.floor();
    let (step, age) = (view.rules().market.step_ticks, floor.clock.age);
    let to_next_step = step - Ticks(age.0 % step.0);
    if to_next_step != step {
        return Decision::wait(to_next_step);
    }
    let FloorPlan { trade_plan, advance_dice, last_lift } =
        memo.get_or_compute(view.calendar().phase_began, || FloorPlan::new(view, rolls));
    let (store, player, lines) = (view.store(), view.player(seat), view.lines());
    let trader = FloorTrader {
        view: &view,
        rolls,
        trade_plan,
        advance_dice: *advance_dice,
        last_lift,
        market,
        floor,
        store,
        player,
        lines,
    };
    match trader.next_move(age / step) {
        FloorMove::Offer(input) => Decision::send(input).then_wait(step),
        FloorMove::Pause { steps } => Decision::wait(step * steps),
        FloorMove::Stay if trade_plan.held_back > 0 => confirm_ready(view, seat).then_wait(step),
        FloorMove::Stay => confirm_ready(view, seat),
    }
}

/// Holds what stays the same throughout one market's trading.
pub struct FloorPlan {
    trade_plan: TradePlan,
    advance_dice: DiceKey,
    /// The bot lifts the scale at most this many times. It rolls for this only if it gets the chance to lift.
    last_lift: OnceLock<i32>,
}

impl FloorPlan {
    fn new(view: View, rolls: RoundDice) -> Self {
        let advance_dice = rolls.key_for(RollPurpose::Advance, view.market().good as usize);
        Self { trade_plan: TradePlan::new(view, rolls), advance_dice, last_lift: OnceLock::new() }
    }
}

enum FloorMove {
    Offer(Input),
    /// The bot means to go further, but has nothing to send for this many steps.
    Pause {
        steps: i32,
    },
    Stay,
}

/// Holds what one step's decision reads.
struct FloorTrader<'a> {
    view: &'a View<'a>,
    rolls: RoundDice,
    trade_plan: &'a TradePlan,
    advance_dice: DiceKey,
    last_lift: &'a OnceLock<i32>,
    market: &'a Market,
    floor: &'a Floor,
    store: &'a Store,
    player: &'a Player,
    lines: &'a [Line],
}

impl FloorTrader<'_> {
    fn next_move(&self, steps_gone: i32) -> FloorMove {
        let (line, scale) = (&self.lines[self.rolls.seat], self.floor.scale);
        let is_buying = line.role == Role::Buyer;
        let is_one_sided = self.lines.iter().all(|other| (other.role == Role::Buyer) == is_buying);
        let is_direct = self.market.good.is_mineral() || is_one_sided;
        let furthest = if is_buying { self.max_affordable_bid(is_one_sided) } else { Some(scale.low) };
        let Some(furthest) = furthest.filter(|_| line.role == self.trade_plan.role) else {
            return FloorMove::Stay;
        };

        let price = match () {
            _ if is_direct => furthest,
            _ if is_buying => furthest.min(line.price + scale.step),
            _ => furthest.max(line.price - scale.step),
        };
        let units = self.units_to_trade_at(price.max(scale.low));
        let offer = FloorMove::Offer(Input::Offer { price, units: units.min(u8::MAX.into()) as u8 });
        match () {
            _ if units <= line.traded => FloorMove::Stay,
            _ if line.target == Some(price) && line.price == price => FloorMove::Stay,
            _ if line.target == Some(price) && is_direct && self.trade_plan.held_back == 0 => {
                FloorMove::Pause { steps: self.steps_with_no_news(price) }
            }
            _ if line.target == Some(price) => FloorMove::Pause { steps: 1 },
            _ if is_direct => offer,
            _ => match self.eagerness_to_trade() {
                0 => FloorMove::Stay,
                eagerness if self.advances_this_step(eagerness, steps_gone) => offer,
                _ => FloorMove::Pause { steps: 1 },
            },
        }
    }

    /// Returns how many steps must pass before the bot's line can reach `target`, or anybody can lift the scale. Only
    /// those, and events, change the mind of a bot that is walking straight to its price.
    fn steps_with_no_news(&self, target: Money) -> i32 {
        let scale = self.floor.scale;
        let to_target = ((target - self.lines[self.rolls.seat].price) / scale.step).abs();
        let buyers = self.lines.iter().filter(|line| line.role == Role::Buyer);
        buyers.map(|line| (scale.top() - line.price) / scale.step).fold(to_target, i32::min).max(1)
    }

    fn spendable_cash(&self) -> Money {
        self.player.cash - self.trade_plan.reserve
    }

    /// Returns `None` if there is nothing to bid on, or the bot can't afford the lowest price.
    fn max_affordable_bid(&self, all_are_buying: bool) -> Option<Money> {
        let Self { market, floor, store, .. } = self;
        let (scale, store_sells) = (floor.scale, market.store_sells(store));
        let has_sellers = self.lines.iter().any(|line| line.role == Role::Seller);
        let ceiling = match () {
            _ if market.good.is_mineral() => (has_sellers && floor.lifts == 0).then_some(scale.low)?,
            _ if all_are_buying => return store_sells.then_some(scale.top()),
            _ if !has_sellers && !store_sells => return None,
            _ if market.may_lift(self.view.rules(), store) => self.max_lifted_bid(),
            _ => scale.top(),
        };
        let highest =
            ceiling.min(scale.low + (self.spendable_cash() - scale.low).rounded_down_to(scale.step));
        (highest >= scale.low).then_some(highest)
    }

    /// Returns how high the bot lifts the scale. Each step above the store's price is its last with a chance of 5 in
    /// 256.
    fn max_lifted_bid(&self) -> Money {
        let floor = self.floor;
        let last_lift = self.last_lift.get_or_init(|| {
            let mut dice = self.rolls.dice_for(RollPurpose::StopLifting, self.market.good as usize, 0);
            (1..).find(|_| dice.below(256) < 5).unwrap_or(i32::MAX)
        });
        let lifts = (floor.lifts + 1).min(*last_lift);
        floor.scale.top() + floor.scale.step * (lifts - floor.lifts)
    }

    /// Returns how many units the bot would trade at this price in the whole market, counting those already traded.
    fn units_to_trade_at(&self, price: Money) -> i32 {
        let (view, trade_plan, traded) = (self.view, self.trade_plan, self.lines[self.rolls.seat].traded);
        let lines = self.lines;
        let (good, scale) = (self.market.good, self.floor.scale);
        if trade_plan.role == Role::Seller {
            let is_tempted = lines.iter().any(|line| {
                line.role == Role::Buyer
                    && line.is_firm(scale)
                    && line.price >= TradePlan::BID_THAT_RELEASES_HELD_STOCK
            });
            return trade_plan.units + if is_tempted { trade_plan.held_back } else { 0 };
        }
        let (affordable, store_stock) = (self.spendable_cash() / price, self.store.stock[good]);
        let buys_out_store = view.rules().level == Level::Tournament
            && view.round() < view.rules().rounds
            && !good.is_mineral()
            && lines.iter().all(|line| line.role == Role::Buyer)
            && store_stock <= 20.min(affordable);
        let room = view.rules().goods.most - self.player.stock[good];
        traded
            + if buys_out_store { store_stock } else { (trade_plan.units - traded).min(affordable) }.min(room)
    }

    /// Returns how keen the bot is to trade, from 0 to 255. `docs/modding/classic-bot.md` gives the formula.
    fn eagerness_to_trade(&self) -> i32 {
        let (view, market) = (self.view, self.market);
        let held = |seat| view.player(seat).stock[market.good];
        let (mut demand, mut supply) = (0, self.store.stock[market.good]);
        for seat in view.seats() {
            let spare = held(seat) - market.statuses[seat].need;
            match self.lines[seat].role {
                Role::Buyer => demand += (-spare).max(0),
                Role::Seller | Role::Out => supply += spare.max(0),
            }
        }
        let (held, need) = (held(self.rolls.seat), market.statuses[self.rolls.seat].need);
        let (times, over) = match self.trade_plan.role {
            Role::Buyer => (125 * need * demand, held * supply),
            _ => (15 * held * supply, need * demand),
        };
        times.checked_div(over).unwrap_or(255).min(255)
    }

    fn advances_this_step(&self, eagerness: i32, steps_gone: i32) -> bool {
        // The bound falls from 250 by 2 a step until it is under 128, and then by 3 a step.
        const STEPS_BEFORE_FASTER_DECAY: i32 = 62;
        let bound = (250 - 2 * steps_gone - (steps_gone - STEPS_BEFORE_FASTER_DECAY).max(0)).max(1);
        self.advance_dice.then(steps_gone as u64).dice().below(bound) < eagerness
    }
}
