//! Says how two ways of making a decision differ, and why one is better.

use std::cmp::Ordering;

use faracre_bots::Appraiser;
use faracre_bots::estimate::{mules_idle, turn_time_lost};
use faracre_rules::economy::{Land, expected_output, next_round_need};
use faracre_rules::{Good, Money, PlotId, Seat, Ticks, View};

use crate::choice::Choice;
use crate::decision::Topic;
use crate::phrase::{Argument, Phrase};

/// The reason doesn't say whose choice was whose, so it suits a mistake and a good decision alike.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    pub worse: Phrase,
    pub better: Phrase,
    pub why: Phrase,
    /// These are the plots that the worse choice and the better one are about.
    pub plots: [Option<PlotId>; 2],
}

pub struct Explainer<'a> {
    /// This shows the game when the decision began.
    pub view: View<'a>,
    pub seat: Seat,
    pub appraiser: &'a Appraiser,
}

impl Explainer<'_> {
    pub fn explain(&self, topic: Topic, [worse, better]: &[Choice; 2], gain: Money) -> Explanation {
        match topic {
            Topic::Claim => self.explain_claim(worse.plot, better.plot),
            Topic::Auction(plot) => self.explain_auction(plot, worse, better, gain),
            Topic::Turn => self.explain_turn(worse, better),
            Topic::Market(good) => Explanation {
                worse: describe_trade(good, worse),
                better: describe_trade(good, better),
                why: self.reason_for_trade(good, worse, better).with("good", Argument::Good(good)),
                plots: [None; 2],
            },
        }
    }

    fn about(&self, key: &'static str, plot: PlotId) -> Phrase {
        Phrase::new(key).about_plot(plot, self.view.plot(plot).peaks)
    }

    fn rounds_left(&self) -> Argument {
        Argument::Count(self.view.rules().rounds - self.view.round() + 1)
    }

    /// Compares two yields, unless the one that is called better would sell for no more.
    fn richer_yield(
        &self,
        key: &'static str,
        worse: (PlotId, Good),
        better: (PlotId, Good),
    ) -> Option<Phrase> {
        let [(few, poor), (units, rich)] =
            [worse, better].map(|(plot, good)| self.appraiser.likely_yield(self.view, plot, good));
        let phrase = Phrase::new(key)
            .with("units", Argument::Count(units))
            .with("good", Argument::Good(better.1))
            .with("worth", Argument::Money(rich))
            .with("otherUnits", Argument::Count(few))
            .with("otherGood", Argument::Good(worse.1))
            .with("otherWorth", Argument::Money(poor));
        (rich > poor).then_some(phrase)
    }

    fn explain_claim(&self, worse: Option<PlotId>, better: Option<PlotId>) -> Explanation {
        let describe = |plot: Option<PlotId>| {
            plot.map_or(Phrase::new("review-no-claim"), |plot| self.about("review-claim", plot))
        };
        let why = match worse.zip(better) {
            None => Phrase::new("review-why-free-plot"),
            Some((worse, better)) => self.reason_for_plot(worse, better),
        };
        Explanation { worse: describe(worse), better: describe(better), why, plots: [worse, better] }
    }

    fn reason_for_plot(&self, worse: PlotId, better: PlotId) -> Phrase {
        let land = self.view.land();
        let adjoins = |plot: PlotId| land.neighbours(plot).any(|next| land[next].owner == Some(self.seat));
        let with_best_good = |plot: PlotId| {
            let goods = self.view.rules().goods_in_play().iter().copied();
            (
                plot,
                goods
                    .max_by_key(|&good| self.appraiser.likely_yield(self.view, plot, good).1)
                    .unwrap_or(Good::Food),
            )
        };
        let has_more_food = |one, other| {
            let [one, other] =
                [one, other].map(|plot| self.appraiser.likely_yield(self.view, plot, Good::Food).0);
            one > other
        };
        match self.richer_yield("review-why-richer-plot", with_best_good(worse), with_best_good(better)) {
            _ if better.is_river() && has_more_food(better, worse) => Phrase::new("review-why-river"),
            Some(richer) => richer,
            None if adjoins(better) && !adjoins(worse) => Phrase::new("review-why-adjoining"),
            None => Phrase::new("review-why-fits"),
        }
    }

    fn explain_auction(&self, plot: PlotId, worse: &Choice, better: &Choice, gain: Money) -> Explanation {
        let describe = |choice: &Choice| match choice.plot {
            Some(_) => self.about("review-buy-plot", plot).with("price", Argument::Money(choice.spent)),
            None => self.about("review-pass", plot),
        };
        let worth = |worth: Money| {
            let worth = Argument::Money(worth.max(self.view.rules().score.plot).rounded_down_to(Money(10)));
            Phrase::new("review-why-plot-worth").with("worth", worth).with("rounds", self.rounds_left())
        };
        let why = match (worse.plot, better.plot) {
            (Some(_), Some(_)) => {
                Phrase::new("review-why-outbid-nobody").with("price", Argument::Money(better.spent))
            }
            (Some(_), None) => worth(worse.spent - gain),
            _ => worth(better.spent + gain),
        };
        Explanation { worse: describe(worse), better: describe(better), why, plots: [Some(plot); 2] }
    }

    fn explain_turn(&self, worse: &Choice, better: &Choice) -> Explanation {
        let before = self.view.land();
        let [poor, rich] = [worse, better].map(|choice| choice.land.as_ref().unwrap_or(&before));
        let gain_from_copying = |&plot: &PlotId| {
            let mut copied = poor.clone();
            copied[plot] = rich[plot];
            self.appraiser.mules_worth(self.view, &copied) - self.appraiser.mules_worth(self.view, poor)
        };
        // What was done wrongly is a plainer lesson than what was left undone.
        let lesson = |plot: &PlotId| {
            let gain = gain_from_copying(plot);
            (gain > Money::ZERO && poor[*plot].mule.is_some() && poor[*plot].mule != before[*plot].mule, gain)
        };
        let differs = |&plot: &PlotId| (poor[plot].mule, poor[plot].rig) != (rich[plot].mule, rich[plot].rig);
        let plot = before.owned_by(self.seat).filter(differs).max_by_key(lesson);
        let pair = |worse, better, why| Explanation {
            worse: Phrase::new(worse),
            better: Phrase::new(better),
            why,
            plots: [plot; 2],
        };
        let wasted = Argument::Money(worse.spent - better.spent);
        let Some(plot) = plot else {
            return match () {
                _ if worse.mules_lost > better.mules_lost => pair(
                    "review-lose-mule",
                    "review-keep-mule",
                    Phrase::new("review-why-wasted").with("sum", wasted),
                ),
                _ if worse.spent > better.spent => pair(
                    "review-spend-more",
                    "review-spend-less",
                    Phrase::new("review-why-wasted").with("sum", wasted),
                ),
                _ => pair("review-skip-pub", "review-visit-pub", Phrase::new("review-why-pub")),
            };
        };
        let describe = |land: &Land| match land[plot].mule {
            None => self.about("review-leave-empty", plot),
            Some(good) => {
                let key = match () {
                    _ if before[plot].mule != Some(good) => "review-install",
                    _ if before[plot].rig != land[plot].rig => "review-rig",
                    _ => "review-keep",
                };
                self.about(key, plot).with("good", Argument::Good(good))
            }
        };
        let why = match (poor[plot].mule, rich[plot].mule) {
            (None, _) if worse.mules_lost > better.mules_lost => Phrase::new("review-why-ran-off"),
            (None, _) => Phrase::new("review-why-empty"),
            (Some(_), None) => Phrase::new("review-why-no-return").with("rounds", self.rounds_left()),
            (Some(made), Some(good)) if made == good => Phrase::new("review-why-rig"),
            (Some(made), Some(good)) => self.reason_for_good(plot, poor, made, good),
        };
        Explanation { worse: describe(poor), better: describe(rich), why, plots: [Some(plot); 2] }
    }

    fn reason_for_good(&self, plot: PlotId, land: &Land, worse: Good, better: Good) -> Phrase {
        let (rules, seat) = (self.view.rules(), self.seat);
        let made = expected_output(rules, land)[seat][better];
        let need = next_round_need(rules, self.view.round(), better, &land.estate(seat));
        let named = |key| Phrase::new(key).with("good", Argument::Good(better));
        match self.richer_yield("review-why-richer-good", (plot, worse), (plot, better)) {
            // A shortage idles other mules or shortens a turn, which costs far more than one plot earns.
            _ if made < need => named("review-why-own-need")
                .with("made", Argument::Count(made))
                .with("need", Argument::Count(need)),
            Some(richer) => richer,
            None if land.neighbours_making(plot, seat, better) > 0 => named("review-why-neighbour"),
            None => named("review-why-demand").with("otherGood", Argument::Good(worse)),
        }
    }

    fn reason_for_trade(&self, good: Good, worse: &Choice, better: &Choice) -> Phrase {
        let (view, seat) = (self.view, self.seat);
        let (stock, need) = (view.player(seat).stock[good] + worse.units, view.market().statuses[seat].need);
        let price = Argument::Money(
            (better.spent - worse.spent)
                / if better.units == worse.units { 1 } else { better.units - worse.units },
        );
        let at_price = |key| Phrase::new(key).with("price", price);
        let seconds_lost = turn_time_lost(view, seat, view.round() + 1, stock) / Ticks::SECOND;
        match (good, better.units.cmp(&worse.units)) {
            (_, Ordering::Equal) => {
                Phrase::new("review-why-price").with("sum", Argument::Money(worse.spent - better.spent))
            }
            _ if view.is_last_round() => {
                Phrase::new("review-why-last-round").with("price", Argument::Money(view.store().prices[good]))
            }
            (Good::Food, Ordering::Greater) if stock < need => Phrase::new("review-why-hunger")
                .with("short", Argument::Count(need - stock))
                .with("seconds", Argument::Count(seconds_lost)),
            (Good::Energy, Ordering::Greater) if stock < need => match mules_idle(view, seat, stock) {
                0 => Phrase::new("review-why-new-mule"),
                idle => Phrase::new("review-why-idle").with("mules", Argument::Count(idle)),
            },
            (Good::Food | Good::Energy, Ordering::Less) if stock > need => {
                at_price("review-why-spoils").with("spare", Argument::Count(stock - need))
            }
            (_, Ordering::Greater) => at_price("review-why-cheap"),
            (_, Ordering::Less) => at_price("review-why-dear"),
        }
    }
}

fn describe_trade(good: Good, choice: &Choice) -> Phrase {
    let phrase = match choice.units {
        0 => Phrase::new("review-no-trade"),
        units => Phrase::new(if units > 0 { "review-buy" } else { "review-sell" })
            .with("units", Argument::Count(units.abs()))
            .with("price", Argument::Money(choice.spent / units)),
    };
    phrase.with("good", Argument::Good(good))
}
