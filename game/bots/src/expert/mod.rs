//! Plays the expert, and every bot that is the expert with another [`PlayStyle`]. `docs/modding/bots.md` describes how it
//! decides.

mod adjacency;
mod appraiser;
mod arithmetic;
mod bidding;
mod claims;
mod crystite;
mod depletion;
mod forecast;
mod income;
mod income_curve;
mod layout;
mod lookahead;
mod market;
mod profile;
mod risk;
mod style;
mod style_files;
mod tactics;
mod turn;

use faracre_rules::{Claim, Decision, Good, Input, Money, Phase, Pilot, PlotId, Seat, Ticks, View};

use crate::memo::Memo;
use crate::shared_moves::{claim_or_wait, confirm_ready, gift_for_teammate, has_inherited_offer};
use crate::{Aim, Hint};
pub use appraiser::Appraiser;
use crystite::CrystiteEstimateCache;
pub use lookahead::Master;
use market::TradePlan;
use profile::BotProfile;
pub use style::PlayStyle;
pub use style_files::style_named;

pub struct Expert {
    profile: BotProfile,
    has_decided_before: bool,
    crystite_estimate: CrystiteEstimateCache,
    /// The free plots for the land grant, best first. They are ranked once a round.
    ranked_free_plots: Memo<i32, Vec<PlotId>>,
    /// The cache key is the auction's first tick.
    max_land_bid: Memo<Ticks, Money>,
    trade_plan: Memo<(i32, Good), TradePlan>,
    turn_progress: turn::TurnInProgress,
}

impl Expert {
    pub fn new(seed: u64, style: PlayStyle, aim: Aim) -> Self {
        Self {
            profile: BotProfile { seed, seat: Seat::FIRST, style, aim },
            has_decided_before: false,
            crystite_estimate: CrystiteEstimateCache::default(),
            ranked_free_plots: Memo::default(),
            max_land_bid: Memo::default(),
            trade_plan: Memo::default(),
            turn_progress: turn::TurnInProgress::default(),
        }
    }

    pub fn hint_for_seat(&mut self, view: View, seat: Seat) -> Option<Hint> {
        self.profile.sit_at(view.rules(), seat);
        match view.phase() {
            Phase::RoundStart | Phase::LandGrant => self.best_plot_to_claim(view).map(Hint::Claim),
            Phase::LandOffer | Phase::Bidding => {
                let lot = view.land_sales().lot.filter(|lot| lot.seller != Some(seat))?;
                let most = self.max_land_bid(view);
                Some(if most >= bidding::bid_to_lead(view, &self.profile, lot) {
                    Hint::Bid { most }
                } else {
                    Hint::DontBid
                })
            }
            Phase::Development => turn::turn_hint(
                view,
                &self.profile,
                self.crystite_estimate.get_or_compute(view, self.profile.seed),
            ),
            phase => phase.market().map(|_| TradePlan::new(view, &self.profile).hint(view, seat)),
        }
    }

    fn best_plot_to_claim(&mut self, view: View) -> Option<PlotId> {
        let (profile, crystite_estimate) = (&self.profile, &mut self.crystite_estimate);
        let ranked_free_plots = self.ranked_free_plots.get_or_compute(view.round(), || {
            claims::free_plots_best_first(view, profile, crystite_estimate.get_or_compute(view, profile.seed))
        });
        claims::best_open_plot(view, profile, ranked_free_plots)
    }

    fn next_claim_move(&mut self, view: View) -> Decision {
        let plot =
            (view.claim(self.profile.seat) == Claim::None).then(|| self.best_plot_to_claim(view)).flatten();
        claim_or_wait(view, self.profile.seat, plot)
    }

    fn max_land_bid(&mut self, view: View) -> Money {
        let (profile, crystite_estimate) = (&self.profile, &mut self.crystite_estimate);
        let compute =
            || bidding::max_bid(view, profile, crystite_estimate.get_or_compute(view, profile.seed));
        *self.max_land_bid.get_or_compute(view.calendar().phase_began, compute)
    }
}

impl Pilot for Expert {
    fn decide(&mut self, view: View, seat: Seat) -> Decision {
        self.profile.sit_at(view.rules(), seat);
        if !std::mem::replace(&mut self.has_decided_before, true) && has_inherited_offer(view, seat) {
            return Decision::send(Input::StepOff);
        }
        let input = match view.phase() {
            Phase::Orbit | Phase::NewPrices | Phase::Ended => return Decision::WAIT_FOR_EVENT,
            Phase::RoundStart | Phase::LandGrant => return self.next_claim_move(view),
            Phase::Bidding => {
                let limit = self.max_land_bid(view);
                return bidding::next_bid_move(view, &self.profile, limit);
            }
            Phase::Development => {
                return self.turn_progress.decide(view, &self.profile, &mut self.crystite_estimate);
            }
            Phase::Trading(_) => {
                let trade_plan = TradePlan::remembered(&mut self.trade_plan, view, &self.profile);
                return market::next_floor_move(view, &self.profile, trade_plan);
            }
            Phase::Report => gift_for_teammate(view, seat),
            Phase::Declaration(_) => market::declare_role(
                view,
                &self.profile,
                TradePlan::remembered(&mut self.trade_plan, view, &self.profile),
            ),
            _ => None,
        };
        input.map_or_else(|| confirm_ready(view, seat), Decision::send)
    }
}

impl PlayStyle {
    pub fn pilot(self, seed: u64, aim: Aim) -> Box<dyn Pilot> {
        Box::new(Expert::new(seed, self, aim))
    }
}

/// Returns what the expert would do in a seat, or `None` if there is nothing to decide. Nothing is cached, so call it
/// on a key press rather than every frame.
pub fn hint(view: View, seat: Seat) -> Option<Hint> {
    Expert::new(0, style_named("expert"), Aim::Place).hint_for_seat(view, seat)
}
