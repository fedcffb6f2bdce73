//! Imitates the 1983 computer player, flaws included.
//!
//! Every other bot is measured against this one, so it is never tuned, and its numbers don't follow the rule set.
//! `docs/modding/classic-bot.md` describes it.

mod bidding;
mod claims;
mod crystite;
mod dice;
mod market;
mod rating;
#[cfg(test)]
mod tests;
mod turn;

use faracre_rules::{Decision, Input, Money, Phase, Pilot, Seat, Ticks, View};

use crate::memo::Memo;
use crate::shared_moves::{confirm_ready, has_inherited_offer};
use dice::RoundDice;

pub struct Classic {
    seed: u64,
    plan: turn::TurnPlan,
    has_decided_before: bool,
    /// The cache key is the auction's first tick and its opening price.
    max_land_bid: Memo<(Ticks, Money), Money>,
    /// The cache key is the first tick of trading.
    floor_plan: Memo<Ticks, market::FloorPlan>,
}

impl Classic {
    pub fn new(seed: u64) -> Self {
        Self {
            seed,
            plan: turn::TurnPlan::default(),
            has_decided_before: false,
            max_land_bid: Memo::default(),
            floor_plan: Memo::default(),
        }
    }
}

impl Pilot for Classic {
    fn decide(&mut self, view: View, seat: Seat) -> Decision {
        let rolls = RoundDice { seed: self.seed, seat, round: view.round() };
        if !std::mem::replace(&mut self.has_decided_before, true) && has_inherited_offer(view, seat) {
            return Decision::send(Input::StepOff);
        }
        let input = match view.phase() {
            Phase::Orbit | Phase::NewPrices | Phase::Ended => return Decision::WAIT_FOR_EVENT,
            Phase::LandGrant => {
                return claims::choose_claim(view, rolls).map_or(Decision::WAIT_FOR_EVENT, Decision::send);
            }
            Phase::Bidding => return bidding::next_bid_move(view, rolls, &mut self.max_land_bid),
            Phase::Development => return self.plan.next_turn_move(view, rolls),
            Phase::Trading(_) => return market::next_floor_move(view, rolls, &mut self.floor_plan),
            Phase::RoundStart => claims::choose_claim(view, rolls),
            Phase::Declaration(_) => market::declare_role(view, rolls),
            _ => None,
        };
        input.map_or_else(|| confirm_ready(view, seat), Decision::send)
    }
}
