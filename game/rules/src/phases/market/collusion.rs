//! Handles private deals, in which two players trade alone on a clock of their own.

use super::auction::Auction;
use crate::event::{Event, Refusal, require};
use crate::input::Input;
use crate::phases::schedules::TickInputs;
use crate::seat::Seat;
use crate::state::{AuctionClock, Deal, Market, Role};

pub(super) fn negotiate(inputs: &TickInputs, auction: &mut Auction) {
    for &(seat, input) in &inputs.0 {
        let result = match input {
            Input::ProposeDeal(to) => propose(auction, seat, to),
            Input::AnswerDeal { from, accept } => answer(auction, from, seat, accept),
            _ => continue,
        };
        auction.events.emit_if_refused(seat, result);
    }
}

fn propose(auction: &mut Auction, from: Seat, to: Seat) -> Result<(), Refusal> {
    let are_opposite = matches!(
        (auction.lines[from].role, auction.lines[to].role),
        (Role::Buyer, Role::Seller) | (Role::Seller, Role::Buyer)
    );
    require(
        auction.rules.market.collusion && are_opposite && auction.market.deals[from] == Deal::Unused,
        Refusal::NoDeal,
    )?;
    auction.market.deals[from] = Deal::Proposed(to);
    auction.events.emit(Event::DealProposed { from, to });
    Ok(())
}

fn answer(auction: &mut Auction, from: Seat, to: Seat, accept: bool) -> Result<(), Refusal> {
    require(auction.market.deals[from] == Deal::Proposed(to), Refusal::NoDeal)?;
    auction.market.deals[from] = if accept { Deal::Agreed(to) } else { Deal::Spent };
    if !accept {
        auction.events.emit(Event::DealDeclined { from, to });
    }
    Ok(())
}

/// Returns the pair whose private deal can begin now.
pub(super) fn next_agreed_pair(market: &Market) -> Option<[Seat; 2]> {
    let pair = |from: Seat| if let Deal::Agreed(to) = market.deals[from] { Some([from, to]) } else { None };
    market.deals.seats().find_map(pair).filter(|_| market.run.is_none() && market.private.is_none())
}

pub(super) fn begin(auction: &mut Auction, round: i32) {
    let Some(pair @ [from, to]) = next_agreed_pair(auction.market) else { return };
    auction.market.deals[from] = Deal::Spent;
    (auction.market.private, auction.market.suspended) = (Some(pair), *auction.floor);
    auction.floor.clock = AuctionClock::hurrying(auction.rules, round, auction.rules.market.collusion_units);
    reset_pair(auction, pair);
    auction.events.emit(Event::DealBegan { from, to });
}

pub(super) fn end(auction: &mut Auction, pair: [Seat; 2]) {
    auction.market.private = None;
    *auction.floor = std::mem::take(&mut auction.market.suspended);
    reset_pair(auction, pair);
    auction.events.emit(Event::DealEnded);
}

fn reset_pair(auction: &mut Auction, pair: [Seat; 2]) {
    for seat in pair {
        auction.lines[seat].send_back(auction.floor.scale);
        auction.players[seat].is_ready = false;
    }
}
