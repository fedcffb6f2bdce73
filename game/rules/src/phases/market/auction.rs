//! Everything that trading reads and changes, borrowed once for a whole system.

use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;

use crate::entities::{Lines, Players, StoreMut};
use crate::event::{EventQueue, Refusal, require_or_refuse};
use crate::per_seat::PerSeat;
use crate::ruleset::Rules;
use crate::seat::Seat;
use crate::state::{Floor, Line, LineLimits, Market, Player, Role, Store};
use crate::units::{Money, Ticks};

/// Half of a game's steps are spent trading, so each of its systems fetches all of these just once.
#[derive(SystemParam)]
pub(super) struct AuctionParams<'w, 's> {
    rules: Res<'w, Rules>,
    market: ResMut<'w, Market>,
    floor: ResMut<'w, Floor>,
    events: ResMut<'w, EventQueue>,
    store: StoreMut<'w, 's>,
    players: Players<'w, 's>,
    lines: Lines<'w, 's>,
}

pub(super) struct Auction<'a> {
    pub rules: &'a Rules,
    pub market: &'a mut Market,
    pub floor: &'a mut Floor,
    pub events: &'a mut EventQueue,
    pub store: &'a mut Store,
    pub players: PerSeat<&'a mut Player>,
    pub lines: PerSeat<&'a mut Line>,
}

impl AuctionParams<'_, '_> {
    pub fn auction(&mut self) -> Auction<'_> {
        let Self { rules, market, floor, events, store, players, lines } = self;
        Auction { rules, market, floor, events, store, players: players.all(), lines: lines.all() }
    }
}

impl Auction<'_> {
    pub fn stock(&self, seat: Seat) -> i32 {
        self.players[seat].stock[self.market.good]
    }

    pub fn line_limits(&self, seat: Seat) -> LineLimits {
        let may_lift = self.market.may_lift(self.rules, self.store);
        LineLimits { cash: self.players[seat].cash, may_lift, barrier: self.market.run.map(|run| run.price) }
    }

    pub fn min_ticks_to_close(&self) -> Ticks {
        let all_done = self.market.traders().iter().all(|&seat| self.players[seat].is_ready);
        self.floor.min_ticks_to_close(self.rules, all_done)
    }

    pub fn offer(&mut self, seat: Seat, price: Money, units: i32) -> Result<(), Refusal> {
        let (role, stock) = (self.lines[seat].role, self.stock(seat));
        require_or_refuse(role != Role::Out, Refusal::NothingToSell)?;
        require_or_refuse(
            role == Role::Buyer || self.market.saleable_units(self.rules, seat, stock) > 0,
            Refusal::BelowNeed,
        )?;
        let line = &mut self.lines[seat];
        let has_room_for_food = role == Role::Seller || stock < self.rules.goods.most;
        (line.target, line.most_units) = ((units > line.traded && has_room_for_food).then_some(price), units);
        Ok(())
    }
}
