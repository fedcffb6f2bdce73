//! Handles private deals, in which two players trade alone on a clock of their own.

use super::auction::Auction;
use crate::event::{Event, Refusal, require_or_refuse};
use crate::input::Input;
use crate::seat::Seat;
use crate::state::{AuctionClock, Deal, Market, Role};

pub(super) fn apply_deal_inputs(auction: &mut Auction) {
    for &(seat, input) in auction.step.inputs {
        let result = match input {
            Input::ProposeDeal(to) => propose_deal(auction, seat, to),
            Input::AnswerDeal { from, accept } => answer_deal(auction, from, seat, accept),
            _ => continue,
        };
        auction.step.events.emit_if_refused(seat, result);
    }
}

fn propose_deal(auction: &mut Auction, from: Seat, to: Seat) -> Result<(), Refusal> {
    let are_opposite = matches!(
        (auction.lines[from].role, auction.lines[to].role),
        (Role::Buyer, Role::Seller) | (Role::Seller, Role::Buyer)
    );
    require_or_refuse(
        auction.rules.market.collusion && are_opposite && auction.market.deals[from] == Deal::Unused,
        Refusal::NoDeal,
    )?;
    auction.market.deals[from] = Deal::Proposed(to);
    auction.step.events.emit(Event::DealProposed { from, to });
    Ok(())
}

fn answer_deal(auction: &mut Auction, from: Seat, to: Seat, accept: bool) -> Result<(), Refusal> {
    require_or_refuse(auction.market.deals[from] == Deal::Proposed(to), Refusal::NoDeal)?;
    auction.market.deals[from] = if accept { Deal::Agreed(to) } else { Deal::Spent };
    if !accept {
        auction.step.events.emit(Event::DealDeclined { from, to });
    }
    Ok(())
}

/// Returns the pair whose private deal can begin now.
pub(super) fn next_agreed_pair(market: &Market) -> Option<[Seat; 2]> {
    let pair = |from: Seat| if let Deal::Agreed(to) = market.deals[from] { Some([from, to]) } else { None };
    market.deals.seats().find_map(pair).filter(|_| market.run.is_none() && market.private.is_none())
}

pub(super) fn begin_agreed_deal(auction: &mut Auction) {
    let Some(pair @ [from, to]) = next_agreed_pair(auction.market) else { return };
    auction.market.deals[from] = Deal::Spent;
    (auction.market.private, auction.market.suspended) = (Some(pair), *auction.floor);
    auction.floor.clock = AuctionClock::hurrying(
        auction.rules,
        auction.step.calendar.round,
        auction.rules.market.collusion_units,
    );
    reset_lines_and_readiness(auction, pair);
    auction.step.events.emit(Event::DealBegan { from, to });
}

pub(super) fn end_private_deal(auction: &mut Auction, pair: [Seat; 2]) {
    auction.market.private = None;
    *auction.floor = std::mem::take(&mut auction.market.suspended);
    reset_lines_and_readiness(auction, pair);
    auction.step.events.emit(Event::DealEnded);
}

fn reset_lines_and_readiness(auction: &mut Auction, pair: [Seat; 2]) {
    for seat in pair {
        auction.lines[seat].send_off_scale(auction.floor.scale);
        auction.players[seat].is_ready = false;
    }
}
