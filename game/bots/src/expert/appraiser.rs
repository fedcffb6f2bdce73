//! Lends the master's valuation to a review of somebody else's game.

use faracre_rules::economy::{Land, base_yield};
use faracre_rules::planet::PerPlot;
use faracre_rules::{Dice, Good, Money, Pilot, PlotId, Seat, View};

use super::arithmetic::{SIXTEENTHS_PER_UNIT, percent_of};
use super::bidding::max_bid;
use super::crystite::{CrystiteEstimate, guess_grades};
use super::forecast::ColonyModel;
use super::income::IncomeModel;
use super::layout::MuleLayout;
use super::lookahead::{style_of_rival, value_of_position};
use super::market::TradePlan;
use super::profile::BotProfile;
use super::style::PlayStyle;
use super::style_files::master_style;
use crate::Aim;

/// Ore that can be stored is worth at least this percentage of its price, even to a player who needs cash.
const LEAST_ORE_WORTH: i64 = 85;

/// Values land, mules and goods for one seat, as the master would. A worth means something only beside another.
pub struct Appraiser {
    profile: BotProfile,
    crystite_estimate: CrystiteEstimate,
}

impl Appraiser {
    /// The appraiser knows of the Crystite only what the seat can see in this view.
    pub fn new(view: View, seat: Seat) -> Self {
        // Whims would blur the comparison.
        let style = PlayStyle { whim: 0, smithore_whim: 0, ..master_style(view, Aim::Place) };
        let mut profile = BotProfile { seed: 0, seat, style, aim: Aim::Place };
        profile.sit_at(view.rules(), seat);
        Self { profile, crystite_estimate: CrystiteEstimate::new(view.seen_by(seat), profile.seed) }
    }

    /// Returns one guess at the hidden grades that fits what the seat can see.
    pub fn guess_grades(&self, view: View, dice: &mut Dice) -> PerPlot<u8> {
        guess_grades(view.seen_by(self.profile.seat), dice)
    }

    /// Returns the master for the appraiser's own seat, or a model of the rival in another.
    pub fn pilot(&self, view: View, seat: Seat, seed: u64) -> Box<dyn Pilot> {
        let style = if seat == self.profile.seat { self.profile.style } else { style_of_rival(view, seat) };
        style.pilot(seed, Aim::Place)
    }

    /// Returns the master with its whims at their middle (0) or at either end (-1 or 1). In the middle it
    /// leaves the Wampus alone, as many people do.
    pub fn master_in_mood(&self, view: View, mood: i64) -> Box<dyn Pilot> {
        let (usual, whims) = (self.profile.style, master_style(view, self.profile.aim));
        let swayed = |bias: i64, whim: i64| bias * (100 + mood * whim) / 100;
        let style = PlayStyle {
            early_smithore_bias: swayed(usual.early_smithore_bias, whims.smithore_whim),

            early_land_bid: swayed(usual.early_land_bid, whims.whim),
            late_land_bid: swayed(usual.late_land_bid, whims.whim),
            hunts_wampus: mood != 0,
            ..usual
        };
        style.pilot(mood as u64, Aim::Place)
    }

    pub fn plot_worth(&self, view: View, plot: PlotId) -> Money {
        let colony = ColonyModel::new(view, &self.profile);
        IncomeModel::new(&colony, &self.crystite_estimate).plot_worth_function()(plot)
    }

    /// Returns the most that the master would pay for the plot that is up for auction.
    pub fn max_bid(&self, view: View) -> Money {
        max_bid(view, &self.profile, &self.crystite_estimate)
    }

    /// Values the seat's mules as they stand on `land`, which is the view's land after a turn.
    pub fn mules_worth(&self, view: View, land: &Land) -> Money {
        let (colony, seat) = (ColonyModel::new(view, &self.profile), self.profile.seat);
        let (model, layout) =
            (IncomeModel::new(&colony, &self.crystite_estimate), MuleLayout::from_land(land, seat));
        let later = Money(self.profile.style.new_mule_bonus)
            * (colony.rounds_left() - colony.forecast_rounds()).max(0);
        let mules = land.owned_by(seat).filter_map(|plot| layout.equipment_on(plot));
        let mules_worth: Money = mules.map(|mule| model.mule_score_value(Some(mule)) + later).sum();
        model.expected_income(&layout, &model.outputs(&layout)) + mules_worth
    }

    /// Values this many units of the open market's good, held when it closes.
    pub fn stock_worth(&self, view: View, units: i32) -> Money {
        let good = view.market().good;
        let price = view.store().prices[good];
        if view.is_last_round() {
            return price * units;
        }
        let plan = TradePlan::new(view, &self.profile);
        let is_storable = |unit: i32| good.is_mineral() && unit <= view.rules().goods.minerals_keep;
        let least = |unit: i32| percent_of(price, LEAST_ORE_WORTH) * i32::from(is_storable(unit));
        (1..=units).map(|unit| plan.worth_of_nth_unit(unit).max(least(unit))).sum()
    }

    /// Estimates the final score of the seat's side from a report. A failed colony is worth less than nothing.
    pub fn prospects(&self, view: View) -> Money {
        let rivalry =
            view.per_seat(|seat| -100 * i64::from(view.rules().are_teammates(seat, self.profile.seat)));
        value_of_position(view, &self.profile, &rivalry)
    }

    /// Returns a plot's likely yield of a good before bonuses, to the nearest unit, and what that usually sells for.
    pub fn likely_yield(&self, view: View, plot: PlotId, good: Good) -> (i32, Money) {
        let colony = ColonyModel::new(view, &self.profile);
        let is_hidden = good == Good::Crystite && colony.land[plot].grade.is_none();
        let guessed = (self.crystite_estimate.grade[plot] + SIXTEENTHS_PER_UNIT / 2) / SIXTEENTHS_PER_UNIT;
        let base = base_yield(view.rules(), &colony.land, plot, good);
        let units = base.map_or(0, |base| base + guessed * i32::from(is_hidden));
        (units, colony.price_without_shortage(good) * units)
    }

    /// Returns what a round of mining a plot of this grade pays, beyond what the seat could expect of the plot.
    pub fn crystite_surprise(&self, view: View, plot: PlotId, grade: u8) -> Money {
        let [least, most] = view.rules().prices.crystite_range;
        (least + most) / 2 * (SIXTEENTHS_PER_UNIT * i32::from(grade) - self.crystite_estimate.grade[plot])
            / SIXTEENTHS_PER_UNIT
    }
}
