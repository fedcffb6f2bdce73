//! Moves a person's bid line by keys or by pointing, and stops trading after a chosen number of units.

use bevy::prelude::*;
use faracre_core::Key;
use faracre_rules::{Event, Input, Money, Phase, Role, Seat, SendBackReason, Ticks, View};

use crate::intent::PlayerIntent;

/// A key that is held for less than this moves one step.
const KEY_REPEAT_DELAY: Ticks = Ticks(14);

#[derive(Default)]
pub struct TradeController {
    /// Trading stops when the player has traded this many units in this market.
    stop_at: Option<i32>,
    pressed_at: Ticks,
    /// Holds the price that the last tap asked for, until the input has reached the rules.
    pending_price: Option<Money>,
}

impl TradeController {
    /// Returns how many more units the player will trade, or `None` if there is no limit.
    pub fn units_left_to_trade(&self, view: View, seat: Seat) -> Option<i32> {
        self.stop_at.map(|stop_at| stop_at - view.line(seat).traded)
    }

    pub fn handle_intent(&mut self, view: View, seat: Seat, intent: PlayerIntent) -> Option<Input> {
        match intent {
            PlayerIntent::Price(price) => Some(self.input_to_set_price(view, seat, price)),
            PlayerIntent::Units(change) => self.change_unit_limit(view, seat, change),
            PlayerIntent::Press(Key::Left) => self.change_unit_limit(view, seat, -1),
            PlayerIntent::Press(Key::Right) => self.change_unit_limit(view, seat, 1),
            PlayerIntent::Press(key) => {
                self.pressed_at = view.tick();
                let (here, step, direction) =
                    (current_price(view, seat), price_step(view, seat), -key.direction_vector()?.y);
                // Quick taps add up, but a far target that was pointed at is dropped.
                let is_near = |&target: &Money| (0..=3).contains(&((target - here) * direction / step));
                let from = self.pending_price.or(view.line(seat).target).filter(is_near).unwrap_or(here);
                self.move_price_one_step(view, seat, from, direction)
            }
            _ => None,
        }
    }

    /// Returns the input that a held direction makes in this tick, if it makes one.
    pub fn input_for_held_direction(&mut self, view: View, seat: Seat, stick: Vec2) -> Option<Input> {
        self.pending_price = None;
        let line = view.line(seat);
        let is_due = stick.y.abs() > 0.5
            && line.stride <= Ticks::ONE
            && view.tick() - self.pressed_at >= KEY_REPEAT_DELAY;
        let input = is_due.then(|| {
            self.move_price_one_step(view, seat, current_price(view, seat), -stick.y.signum() as i32)
        })??;
        let is_new = match input {
            Input::Offer { price, .. } => line.target != Some(price),
            _ => line.target.is_some(),
        };
        // A key that is still held mustn't repeat a refusal every tick.
        (is_new && can_move_price(view, seat)).then_some(input)
    }

    pub fn on_event(&mut self, view: View, seat: Seat, event: Event) {
        match event {
            Event::Began(Phase::Trading(_)) => {
                let status = view.market().statuses[seat];
                self.stop_at = Some(status.need - status.after)
                    .filter(|&short| short > 0 && view.line(seat).role == Role::Buyer);
            }
            Event::Began(_) => self.stop_at = None,
            Event::SentBack { seat: event_seat, why } if event_seat == seat => {
                // The key must be pressed afresh, or holding it would walk straight back into the trade.
                self.pressed_at = Ticks::NEVER;
                let is_met =
                    why == SendBackReason::Satisfied || self.units_left_to_trade(view, seat) == Some(0);
                self.stop_at = self.stop_at.filter(|_| !is_met);
            }
            _ => {}
        }
    }

    /// Ignores a held key until it is pressed again.
    pub fn require_new_press(&mut self) {
        (self.pressed_at, self.pending_price) = (Ticks::NEVER, None);
    }

    /// Returns the input that moves the price one step up (1) or down (-1).
    fn move_price_one_step(&mut self, view: View, seat: Seat, from: Money, direction: i32) -> Option<Input> {
        let (line, scale) = (view.line(seat), view.floor().scale);
        let price = from + price_step(view, seat) * direction;
        let advances = (line.role == Role::Buyer) == (direction > 0);
        let is_trading = view.market().run.is_some_and(|run| run.seats().any(|trader| trader == seat));
        match line.role {
            _ if advances && is_trading => None,
            Role::Buyer if price < scale.low && direction < 0 => Some(Input::StepOff),
            Role::Buyer => Some(self.input_to_set_price(view, seat, price.max(scale.low))),
            Role::Seller if price > scale.top() => Some(Input::StepOff),
            Role::Seller => Some(self.input_to_set_price(view, seat, price.max(scale.low))),
            Role::Out => Some(self.input_to_set_price(view, seat, price)),
        }
    }

    fn input_to_set_price(&mut self, view: View, seat: Seat, price: Money) -> Input {
        self.pending_price = Some(price);
        self.stop_at = self.stop_at.filter(|&stop_at| stop_at > view.line(seat).traded);
        Input::Offer {
            price,
            units: self.stop_at.map_or(u8::MAX, |stop_at| stop_at.min(u8::MAX.into()) as u8),
        }
    }

    /// Changes how many units to trade. Going below one removes the limit.
    fn change_unit_limit(&mut self, view: View, seat: Seat, change: i32) -> Option<Input> {
        let line = view.line(seat);
        let left = (self.units_left_to_trade(view, seat).unwrap_or(0) + change).min(99);
        self.stop_at = (left > 0).then_some(line.traded + left);
        line.target
            .filter(|_| view.phase() != Phase::Bidding)
            .map(|price| self.input_to_set_price(view, seat, price))
    }
}

fn is_selling_plot(view: View, seat: Seat) -> bool {
    view.phase() == Phase::Bidding && view.line(seat).role == Role::Out
}

/// Returns the price that this player moves. It is their line's, or the opening price of the plot that they are
/// selling.
fn current_price(view: View, seat: Seat) -> Money {
    view.land_sales()
        .lot
        .filter(|_| is_selling_plot(view, seat))
        .map_or(view.line(seat).price, |lot| lot.opening)
}

fn price_step(view: View, seat: Seat) -> Money {
    if is_selling_plot(view, seat) { view.rules().land.seller_step } else { view.floor().scale.step }
}

fn can_move_price(view: View, seat: Seat) -> bool {
    let market = view.market();
    match view.line(seat).role {
        Role::Buyer => true,
        Role::Seller => market.saleable_units(view.rules(), seat, view.player(seat).stock[market.good]) > 0,
        Role::Out => is_selling_plot(view, seat),
    }
}
