//! The auction floor that land auctions and markets share: a scale of prices, a clock, and a line for each player.

mod clock;
mod line;

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

pub use clock::AuctionClock;
pub(crate) use line::Limits;
pub use line::{Line, Role};

use crate::entities::Seats;
use crate::{Money, PerSeat, Rules, Seat, Ticks};

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Floor {
    pub scale: Scale,
    pub clock: AuctionClock,
    /// How many steps buyers have pushed the scale up.
    pub lifts: i32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scale {
    pub low: Money,
    pub step: Money,
    pub steps: i32,
    /// How many steps under the scale buyers start.
    pub buyers_below: i32,
}

impl Scale {
    pub fn top(self) -> Money {
        self.low + self.step * self.steps
    }

    pub fn holds(self, price: Money) -> bool {
        (self.low..=self.top()).contains(&price)
    }

    /// Where a line waits, off the scale.
    pub fn rest(self, role: Role) -> Money {
        match role {
            Role::Seller => self.top() + self.step,
            Role::Buyer | Role::Out => self.low - self.step * self.buyers_below,
        }
    }
}

pub(crate) type Lines<'w, 's> = Seats<'w, 's, Line>;

impl Floor {
    pub(crate) fn new(scale: Scale, clock: AuctionClock) -> Self {
        Self { scale, clock, lifts: 0 }
    }

    /// Runs a line's timer, and takes a step if one is due. `carried` are the lines that a lift moves too.
    pub(crate) fn walk(
        &mut self,
        rules: &Rules,
        lines: &mut PerSeat<&mut Line>,
        seat: Seat,
        limits: Limits,
        carried: &[Seat],
    ) {
        let line = &mut lines[seat];
        let Some(price) = line.next_price(self.scale, limits).filter(|_| line.stride == Ticks::ZERO) else {
            return;
        };
        (line.price, line.stride) = (price, rules.market.step_ticks);
        self.clock.stir();
        if line.role == Role::Buyer && price > self.scale.top() {
            let before = self.scale;
            self.scale.low += before.step;
            self.lifts += 1;
            carried.iter().for_each(|&other| lines[other].follow_lift(before, self.scale));
        }
    }

    /// Over when the clock is, or when all are done and a last step has had time to be answered.
    pub(crate) fn ticks_to_close(&self, rules: &Rules, all_done: bool) -> Ticks {
        let by_clock = self.clock.least_ticks_left(rules);
        let quiet = rules.time.grace.max(rules.market.step_ticks) + Ticks::ONE;
        if all_done { by_clock.min((quiet - self.clock.still).max(Ticks::ZERO)) } else { by_clock }
    }
}
