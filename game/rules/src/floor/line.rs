//! A player's price line, and how it walks.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::Scale;
use crate::{Money, Ticks};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    #[default]
    Out,
    Buyer,
    Seller,
}

#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Line {
    pub role: Role,
    pub price: Money,
    /// Where it is walking to; none for its resting place off the scale.
    pub target: Option<Money>,
    /// The most units that the player has agreed to trade in this market.
    pub most_units: i32,
    /// Until it may take another step.
    pub stride: Ticks,
    pub traded: i32,
    /// The money that those units cost or brought.
    pub turnover: Money,
}

/// What holds a line back.
#[derive(Clone, Copy)]
pub(crate) struct Limits {
    pub cash: Money,
    pub may_lift: bool,
    /// The price of the run in progress, which nobody may pass.
    pub barrier: Option<Money>,
}

impl Line {
    pub(crate) fn resting(role: Role, scale: Scale) -> Self {
        Self { role, price: scale.rest(role), ..Self::default() }
    }

    pub(crate) fn send_back(&mut self, scale: Scale) {
        (self.price, self.target) = (scale.rest(self.role), None);
    }

    /// Whether the player stands by this line's price. One who is stepping back doesn't, so that
    /// a late input can't make them trade at a price that they had left.
    pub fn is_firm(&self, scale: Scale) -> bool {
        let stands =
            |target| if self.role == Role::Buyer { target >= self.price } else { target <= self.price };
        self.role != Role::Out
            && scale.holds(self.price)
            && self.traded < self.most_units
            && self.target.is_some_and(stands)
    }

    /// Its next step, if it has one to take.
    pub(crate) fn next_price(&self, scale: Scale, limits: Limits) -> Option<Money> {
        let rest = scale.rest(self.role);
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

    /// Keeps a waiting line off the scale as that rises, unless it rises to the price that a seller asked.
    pub(super) fn follow_lift(&mut self, before: Scale, after: Scale) {
        let rest = after.rest(self.role);
        let waits_above = self.price > before.top() && self.target.is_none_or(|target| target > after.top());
        if self.role != Role::Seller {
            self.price = self.price.max(rest);
        } else if waits_above {
            self.price = rest;
        }
    }
}
