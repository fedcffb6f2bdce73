//! One good's market: status, declaration, then the live double auction.

mod collusion;
pub(super) mod declaration;
mod run;
pub(super) mod status;
pub(super) mod trading;

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

pub use collusion::Deal;
pub use run::{Run, Trader};

use super::script::Inbox;
use crate::economy::Status;
use crate::entities::Players;
use crate::{Floor, Good, Money, PerSeat, Rules, Seat, Store};

#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Market {
    pub good: Good,
    /// False when there is nothing to trade, which skips the rest of it.
    pub is_open: bool,
    pub statuses: PerSeat<Status>,
    pub store_began_stocked: bool,
    pub run: Option<Run>,
    pub deals: PerSeat<Deal>,
    /// The pair who are trading alone.
    pub private: Option<[Seat; 2]>,
    /// The open floor, which stands still meanwhile.
    pub suspended: Floor,
    pub units_traded: i32,
    pub turnover: Money,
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

    /// Who may move and trade now.
    pub fn traders(&self) -> &[Seat] {
        self.private.as_ref().map_or(self.deals.seat_count().as_slice(), |pair| pair)
    }

    pub fn store_sells(&self, store: &Store) -> bool {
        self.private.is_none() && self.store_began_stocked && store.stock[self.good] > 0
    }

    pub fn store_buys(&self, floor: &Floor) -> bool {
        self.private.is_none() && floor.lifts == 0
    }

    /// Whether a buyer pushing at the top lifts the scale.
    pub fn may_lift(&self, rules: &Rules, store: &Store) -> bool {
        rules.market.lifting && !self.store_sells(store)
    }

    /// How many of a player's `stock` the rules let them sell.
    pub fn saleable(&self, rules: &Rules, seat: Seat, stock: i32) -> i32 {
        if rules.market.sell_below_need { stock } else { (stock - self.statuses[seat].need).max(0) }
    }
}

fn hide_stocks(rules: Res<Rules>, inbox: Res<Inbox>, mut players: Players) {
    inbox.0.iter().for_each(|&(seat, input)| players[seat].note_hiding(input, &rules));
}
