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

use faracre_rules::{Claim, Decision, Input, Money, Phase, Pilot, PlotId, Seat, Ticks, View};

use crate::memo::Memo;
use crate::shared_moves::{claim_or_wait, confirm_ready, gift_for_teammate, has_inherited_offer};
use dice::RoundDice;

pub struct Classic {
    seed: u64,
    plan: turn::TurnPlan,
    deductions: crystite::Deductions,
    /// The bot means to claim this plot in this round, once the cursor lets it.
    wanted_plot: Option<(i32, PlotId)>,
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
            deductions: crystite::Deductions::default(),
            wanted_plot: None,
            has_decided_before: false,
            max_land_bid: Memo::default(),
            floor_plan: Memo::default(),
        }
    }

    fn plot_to_claim(&mut self, view: View, rolls: RoundDice) -> Option<PlotId> {
        if view.claim(rolls.seat) != Claim::None {
            return None;
        }
        let is_open = |&(round, plot): &(i32, PlotId)| {
            round == rolls.round && view.plot(plot).owner.is_none() && view.grant().is_ahead(plot)
        };
        let choose = || Some((rolls.round, claims::choose_plot(view, rolls, &mut self.deductions)?));
        self.wanted_plot = self.wanted_plot.filter(is_open).or_else(choose);
        self.wanted_plot.map(|(_, plot)| plot)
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
            Phase::RoundStart | Phase::LandGrant => {
                return claim_or_wait(view, seat, self.plot_to_claim(view, rolls));
            }
            Phase::Bidding => {
                return bidding::next_bid_move(view, rolls, &mut self.deductions, &mut self.max_land_bid);
            }
            Phase::Development => return self.plan.next_turn_move(view, rolls, &mut self.deductions),
            Phase::Trading(_) => return market::next_floor_move(view, rolls, &mut self.floor_plan),
            Phase::Report => gift_for_teammate(view, seat),
            Phase::Declaration(_) => market::declare_role(view, rolls),
            _ => None,
        };
        input.map_or_else(|| confirm_ready(view, seat), Decision::send)
    }
}
