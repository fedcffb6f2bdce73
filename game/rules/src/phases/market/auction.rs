//! Everything that trading reads and changes, borrowed once for a whole system.

use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;

use crate::entities::two_columns_mut;
use crate::event::{Refusal, require_or_refuse};
use crate::phases::step::Step;
use crate::ruleset::Rules;
use crate::seat::Seat;
use crate::state::{ColonyHistory, Conduct, Floor, Line, LineLimits, Market, Player, Role, Store};
use crate::talent::Talents;
use crate::units::{Money, Ticks};

type ColonyParts = (
    &'static mut Market,
    &'static mut Floor,
    &'static mut Store,
    &'static mut ColonyHistory,
    &'static Talents,
);

#[derive(SystemParam)]
pub(super) struct AuctionParams<'w, 's> {
    colony: Query<'w, 's, ColonyParts>,
    traders: Query<'w, 's, (&'static mut Player, &'static mut Line)>,
}

pub(super) struct Auction<'a> {
    pub step: Step<'a>,
    pub rules: &'a Rules,
    pub market: &'a mut Market,
    pub floor: &'a mut Floor,
    pub store: &'a mut Store,
    pub conduct: &'a mut [Conduct],
    pub talents: &'a Talents,
    pub players: &'a mut [Player],
    pub lines: &'a mut [Line],
}

impl AuctionParams<'_, '_> {
    #[inline]
    pub fn auction<'a>(&'a mut self, step: Step<'a>) -> Auction<'a> {
        let (market, floor, store, history, talents) =
            self.colony.iter_mut().next().expect("there is a colony");
        let (market, floor, store) = (market.into_inner(), floor.into_inner(), store.into_inner());
        let (players, lines) = two_columns_mut(self.traders.reborrow());
        let conduct = &mut history.into_inner().conduct;
        Auction { rules: step.rules, step, market, floor, store, conduct, talents, players, lines }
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
