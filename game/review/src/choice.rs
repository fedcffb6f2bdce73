//! Sums up what a seat did in one decision, and values that as the master would.

use faracre_bots::Appraiser;
use faracre_rules::economy::Land;
use faracre_rules::{Event, Money, PlotId, Seat, Trader, View};

use crate::decision::Topic;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Choice {
    pub first_claim: Option<PlotId>,
    /// The seat gained this plot, by a claim or at an auction.
    pub plot: Option<PlotId>,
    /// This is what the seat paid, or with a minus sign what it was paid.
    pub spent: Money,
    /// The seat bought this many units in a market, or with a minus sign sold them.
    pub units: i32,
    /// This is the land after a turn.
    pub land: Option<Land>,
    pub mules_lost: i32,
    pub has_visited_pub: bool,
    /// The Wampus and the pub paid this much by chance.
    pub winnings: Money,
}

impl Choice {
    pub fn record_event(&mut self, view: View, own: Seat, event: Event) {
        match event {
            Event::Claimed { seat, plot } if seat == own => {
                self.first_claim = self.first_claim.or(Some(plot))
            }
            Event::Granted { seat, plot } if seat == own => self.plot = Some(plot),
            Event::LandSold { lot, buyer, price } if buyer == own => {
                (self.plot, self.spent) = (Some(lot.plot), price)
            }
            Event::MuleBought { seat, price }
            | Event::Outfitted { seat, price, .. }
            | Event::Rigged { seat, price, .. }
                if seat == own =>
            {
                self.spent += price
            }
            Event::MuleReturned { seat, price } if seat == own => self.spent -= price,
            Event::MuleBolted { seat, .. } if seat == own => self.mules_lost += 1,
            Event::WampusCaught { seat, pay } if seat == own => self.winnings += pay,
            Event::PubPaid { seat, pay } if seat == own => {
                (self.has_visited_pub, self.winnings) = (true, self.winnings + pay - sure_pub_pay(view))
            }
            Event::TurnEnded(seat) if seat == own => self.land = Some(view.land()),
            Event::Traded(run) => {
                let bought = i32::from(run.buyer == Trader::Player(own))
                    - i32::from(run.seller == Trader::Player(own));
                (self.units, self.spent) = (self.units + bought, self.spent + run.price * bought);
            }
            _ => {}
        }
    }

    /// Returns how much better `self` is than `other`. `view` shows the game when the decision began.
    pub fn gain_over(
        &self,
        other: &Self,
        topic: Topic,
        view: View,
        seat: Seat,
        appraiser: &Appraiser,
    ) -> Money {
        let plot_worth =
            |plot: Option<PlotId>| plot.map_or(Money::ZERO, |plot| appraiser.plot_worth(view, plot));
        let worth = |choice: &Self| match topic {
            Topic::Claim => plot_worth(choice.plot),
            Topic::Auction(_) => choice.plot.map_or(Money::ZERO, |_| appraiser.max_bid(view)),
            Topic::Turn => {
                let mules = appraiser.mules_worth(view, choice.land.as_ref().unwrap_or(&view.land()));
                mules + sure_pub_pay(view) * i32::from(choice.has_visited_pub)
            }
            Topic::Market(good) => appraiser.stock_worth(view, view.player(seat).stock[good] + choice.units),
        };
        let gain = worth(self) - self.spent - (worth(other) - other.spent);
        match (topic, other.plot) {
            // A good claim that a rival happened to make too is no mistake, if the player then claimed another.
            (Topic::Claim, Some(_)) => gain.min(plot_worth(self.first_claim) - plot_worth(other.first_claim)),
            _ => gain,
        }
    }
}

fn sure_pub_pay(view: View) -> Money {
    let rules = view.rules();
    (rules.turn.pub_era_pay * rules.era(view.round())).min(rules.turn.pub_most)
}
