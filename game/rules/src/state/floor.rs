//! The auction floor that land auctions and markets share. It has a scale of prices and a clock.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::auction_clock::AuctionClock;
use super::line::{Line, LineLimits};
use super::scale::{Role, Scale};

use crate::ruleset::Rules;
use crate::seat::Seat;
use crate::units::Ticks;

#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Floor {
    pub scale: Scale,
    pub clock: AuctionClock,
    /// The number of steps by which buyers have pushed the scale up.
    pub lifts: i32,
}

impl Floor {
    pub(crate) fn new(scale: Scale, clock: AuctionClock) -> Self {
        Self { scale, clock, lifts: 0 }
    }

    /// Moves a seat's line by one step if it is due. If that lifts the scale, the lines of the `carried` seats move
    /// up with it.
    pub(crate) fn step_line(
        &mut self,
        rules: &Rules,
        lines: &mut [Line],
        seat: Seat,
        limits: LineLimits,
        carried: &[Seat],
    ) {
        let line = &mut lines[seat];
        let Some(price) = (line.stride == Ticks::ZERO).then(|| line.next_price(self.scale, limits)).flatten()
        else {
            return;
        };
        (line.price, line.stride) = (price, rules.market.step_ticks);
        self.clock.note_movement();
        if line.role == Role::Buyer && price > self.scale.top() {
            let before = self.scale;
            self.scale.low += before.step;
            self.lifts += 1;
            carried.iter().for_each(|&other| lines[other].follow_scale_lift(before, self.scale));
        }
    }

    /// Returns the soonest that the auction can close. It closes when its clock runs out, or when all players are
    /// done and the others have had time to answer the last move.
    pub(crate) fn min_ticks_to_close(&self, rules: &Rules, all_done: bool) -> Ticks {
        let by_clock = self.clock.min_ticks_left(rules);
        let quiet = rules.time.grace.max(rules.market.step_ticks) + Ticks::ONE;
        if all_done { by_clock.min((quiet - self.clock.still_for).max(Ticks::ZERO)) } else { by_clock }
    }
}
