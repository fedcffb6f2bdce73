//! Says how much of a person's attention the game needs, so that a local game can hurry through the rest.

use std::fmt::Debug;

use faracre_rules::{Claim, Phase, View};

use super::bid_plan::BidChoice;
use super::market_plan::MarketChoice;
use super::seat_controller::SeatController;

/// The levels are in rising order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Attention {
    /// Only the others are acting, and nothing of the person's is at stake.
    None,
    /// The game is trading for the person.
    Trading,
    /// The person's claim or bid is in, and they want to see how it ends.
    Following,
    /// The game is waiting for the person, or they are moving by hand.
    Needed,
}

impl SeatController {
    pub fn attention(&self, view: View) -> Attention {
        let (seat, has_offer_out) = (self.seat, view.has_offer_out(self.seat));
        match view.phase() {
            phase if self.has_conceded && phase != Phase::Ended => Attention::None,
            Phase::LandGrant => match view.claim(seat) {
                Claim::Granted(_) => Attention::None,
                // The claimed plot itself goes by at the usual speed, since the claim may yet be lost.
                Claim::Made(plot) if view.grant().cursor().is_some_and(|cursor| cursor < plot) => {
                    Attention::Following
                }
                _ => Attention::Needed,
            },
            Phase::Bidding if self.bid_plan.choice == Some(BidChoice::Pass) => Attention::None,
            Phase::Bidding if self.bid_plan.choice == Some(BidChoice::UpToLimit) => {
                let may_raise = self.bid_plan.is_outbid() && view.awaits(seat);
                if may_raise || view.floor().clock.age.0 == 0 {
                    Attention::Needed
                } else {
                    Attention::Following
                }
            }
            _ if view.awaits(seat) || view.phase() == Phase::Ended => Attention::Needed,
            Phase::Trading(_) if matches!(self.market_plan.choice, Some(MarketChoice::Automatic(_))) => {
                Attention::Trading
            }
            // A person who is done but still has an offer out must be able to watch it, and to withdraw it.
            _ if has_offer_out => Attention::Needed,
            phase if phase.is_display_only() => Attention::Needed,
            _ => Attention::None,
        }
    }
}
