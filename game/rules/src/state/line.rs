//! A player's line on the auction floor, which marks the price that they bid or ask.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::scale::{Role, Scale};
use crate::units::{Money, Ticks};

#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Line {
    pub role: Role,
    pub price: Money,
    /// The price that the line is moving to. If this is `None`, it moves to its resting place off the scale.
    pub target: Option<Money>,
    /// The most units that the player has agreed to trade in this market.
    pub most_units: i32,
    /// The time until the line may take another step.
    pub stride: Ticks,
    pub traded: i32,
    /// The money that the traded units cost or brought in.
    pub turnover: Money,
}

/// The limits on how far a line may move.
#[derive(Clone, Copy)]
pub(crate) struct LineLimits {
    pub cash: Money,
    pub may_lift: bool,
    /// The price of the run in progress, which no line may pass.
    pub barrier: Option<Money>,
}

impl Line {
    pub(crate) fn resting(role: Role, scale: Scale) -> Self {
        Self { role, price: scale.resting_price(role), ..Self::default() }
    }

    pub(crate) fn send_off_scale(&mut self, scale: Scale) {
        (self.price, self.target) = (scale.resting_price(self.role), None);
    }

    /// Returns whether the player is willing to trade at the line's price. One who is stepping back isn't, so that a
    /// late input can't make them trade at a price that they had left.
    pub fn is_firm(&self, scale: Scale) -> bool {
        let stands =
            |target| if self.role == Role::Buyer { target >= self.price } else { target <= self.price };
        self.target.is_some_and(stands)
            && self.role != Role::Out
            && self.traded < self.most_units
            && scale.contains(self.price)
    }

    /// Returns the price after the line's next step, or `None` if it has no step to take.
    pub(crate) fn next_price(&self, scale: Scale, limits: LineLimits) -> Option<Money> {
        let rest = scale.resting_price(self.role);
        let (up, down, wanted) =
            (self.price + scale.step, self.price - scale.step, self.target.unwrap_or(rest));
        match self.role {
            Role::Out => None,
            Role::Buyer => {
                let affordable = wanted.min(limits.cash).max(rest);
                let ceiling = limits.barrier.or((!limits.may_lift).then_some(scale.top()));
                let may_rise = up <= affordable && ceiling.is_none_or(|ceiling| up <= ceiling);
                may_rise.then_some(up).or((self.price > affordable).then_some(down))
            }
            Role::Seller => {
                let may_fall = down >= wanted.max(limits.barrier.unwrap_or(scale.low));
                may_fall.then_some(down).or((self.price < wanted.min(rest)).then_some(up))
            }
        }
    }

    /// Returns the time until the line's next step, which is never if it has none to take.
    pub(crate) fn next_step_in(&self, scale: Scale, limits: LineLimits) -> Ticks {
        self.next_price(scale, limits).map_or(Ticks::NEVER, |_| self.stride)
    }

    /// Keeps a waiting line off the scale when the scale rises, unless it has risen to the price that a seller asked.
    pub(super) fn follow_scale_lift(&mut self, before: Scale, after: Scale) {
        let rest = after.resting_price(self.role);
        let waits_above = self.price > before.top() && self.target.is_none_or(|target| target > after.top());
        if self.role != Role::Seller {
            self.price = self.price.max(rest);
        } else if waits_above {
            self.price = rest;
        }
    }
}
