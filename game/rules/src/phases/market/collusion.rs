//! Private deals: two players trade alone on a clock of their own.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::Market;
use super::trading::Hall;
use crate::event::require;
use crate::phases::Calendar;
use crate::phases::script::Inbox;
use crate::{AuctionClock, Event, Input, Refusal, Role, Seat};

/// A player's one offer of a private deal in this market.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Deal {
    #[default]
    Unused,
    Proposed(Seat),
    /// It begins when the run in progress, or another deal, is over.
    Agreed(Seat),
    Spent,
}

pub(super) fn negotiate(inbox: Res<Inbox>, mut hall: Hall) {
    for &(seat, input) in &inbox.0 {
        let result = match input {
            Input::ProposeDeal(to) => propose(&mut hall, seat, to),
            Input::AnswerDeal { from, accept } => answer(&mut hall, from, seat, accept),
            _ => continue,
        };
        hall.news.answer(seat, result);
    }
}

fn propose(hall: &mut Hall, from: Seat, to: Seat) -> Result<(), Refusal> {
    let are_opposite = matches!(
        (hall.lines[from].role, hall.lines[to].role),
        (Role::Buyer, Role::Seller) | (Role::Seller, Role::Buyer)
    );
    require(
        hall.rules.market.collusion && are_opposite && hall.market.deals[from] == Deal::Unused,
        Refusal::NoDeal,
    )?;
    hall.market.deals[from] = Deal::Proposed(to);
    hall.news.tell(Event::DealProposed { from, to });
    Ok(())
}

fn answer(hall: &mut Hall, from: Seat, to: Seat, accept: bool) -> Result<(), Refusal> {
    require(hall.market.deals[from] == Deal::Proposed(to), Refusal::NoDeal)?;
    hall.market.deals[from] = if accept { Deal::Agreed(to) } else { Deal::Spent };
    if !accept {
        hall.news.tell(Event::DealDeclined { from, to });
    }
    Ok(())
}

/// The pair whose deal can begin now.
pub(super) fn agreed(market: &Market) -> Option<[Seat; 2]> {
    let pair = |from: Seat| if let Deal::Agreed(to) = market.deals[from] { Some([from, to]) } else { None };
    Seat::ALL.into_iter().find_map(pair).filter(|_| market.run.is_none() && market.private.is_none())
}

pub(super) fn begin(calendar: Res<Calendar>, mut hall: Hall) {
    let Some(pair @ [from, to]) = agreed(&hall.market) else { return };
    hall.market.deals[from] = Deal::Spent;
    (hall.market.private, hall.market.suspended) = (Some(pair), *hall.floor);
    hall.floor.clock = AuctionClock::hurrying(&hall.rules, calendar.round, hall.rules.market.collusion_units);
    start_afresh(&mut hall, pair);
    hall.news.tell(Event::DealBegan { from, to });
}

pub(super) fn end(hall: &mut Hall, pair: [Seat; 2]) {
    hall.market.private = None;
    *hall.floor = std::mem::take(&mut hall.market.suspended);
    start_afresh(hall, pair);
    hall.news.tell(Event::DealEnded);
}

fn start_afresh(hall: &mut Hall, pair: [Seat; 2]) {
    for seat in pair {
        hall.lines[seat].send_back(hall.floor.scale);
        hall.players[seat].is_ready = false;
    }
}
