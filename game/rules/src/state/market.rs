//! The state of one good's market: who trades, the run in progress, and the private deals.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::accounts::Status;
use super::floor::Floor;
use super::store::Store;
use crate::good::Good;
use crate::per_seat::PerSeat;
use crate::ruleset::Rules;
use crate::seat::Seat;
use crate::units::{Money, Ticks};

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Market {
    pub good: Good,
    /// This is false when there is nothing to trade, and the market's remaining phases are then skipped.
    pub is_open: bool,
    pub statuses: PerSeat<Status>,
    pub store_began_stocked: bool,
    pub run: Option<Run>,
    pub deals: PerSeat<Deal>,
    /// The two seats that are in a private deal, if one is in progress.
    pub private: Option<[Seat; 2]>,
    /// The open floor is kept here, unchanged, while a private deal is in progress.
    pub suspended: Floor,
    pub units_traded: i32,
    pub turnover: Money,
}

/// The state of the one private deal that each player may propose in a market.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Deal {
    #[default]
    Unused,
    Proposed(Seat),
    /// The deal was accepted, and begins when no run or other deal is in progress.
    Agreed(Seat),
    Spent,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Trader {
    Player(Seat),
    Store,
}

/// A series of trades between one seller and one buyer at one price, a unit at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Run {
    pub seller: Trader,
    pub buyer: Trader,
    pub price: Money,
    /// The number of units that have changed hands so far.
    pub units: i32,
    /// The time until the next unit changes hands.
    pub timer: Ticks,
}

impl Market {
    pub(crate) fn new(rules: &Rules, good: Good) -> Self {
        Self {
            good,
            is_open: false,
            statuses: PerSeat::filled(rules.seats, Status::default()),
            store_began_stocked: false,
            run: None,
            deals: PerSeat::filled(rules.seats, Deal::Unused),
            private: None,
            suspended: Floor::default(),
            units_traded: 0,
            turnover: Money::ZERO,
        }
    }

    /// Returns the seats that may move and trade now.
    #[inline]
    pub fn traders(&self) -> &[Seat] {
        self.private.as_ref().map_or(self.deals.seat_count().as_slice(), |pair| pair)
    }

    /// Returns a seat whose proposal of a private deal this seat has yet to answer.
    #[inline]
    pub fn proposer_to(&self, seat: Seat) -> Option<Seat> {
        let index = self.deals.iter().position(|&deal| deal == Deal::Proposed(seat))?;
        self.deals.seat_count().seat(index)
    }

    #[inline]
    pub fn store_sells(&self, store: &Store) -> bool {
        self.private.is_none() && self.store_began_stocked && store.stock[self.good] > 0
    }

    pub fn store_buys(&self, floor: &Floor) -> bool {
        self.private.is_none() && floor.lifts == 0
    }

    /// Returns whether a buyer who pushes past the top of the scale lifts it.
    pub fn may_lift(&self, rules: &Rules, store: &Store) -> bool {
        rules.market.lifting && !self.store_sells(store)
    }

    /// Returns how many units of a player's `stock` the rules let them sell.
    pub fn saleable_units(&self, rules: &Rules, seat: Seat, stock: i32) -> i32 {
        if rules.market.sell_below_need { stock } else { (stock - self.statuses[seat].need).max(0) }
    }
}

impl Trader {
    pub fn seat(self) -> Option<Seat> {
        match self {
            Trader::Player(seat) => Some(seat),
            Trader::Store => None,
        }
    }
}

impl Run {
    /// Returns the players in the run, leaving out the store.
    pub fn seats(self) -> impl Iterator<Item = Seat> {
        [self.seller, self.buyer].into_iter().filter_map(Trader::seat)
    }
}
