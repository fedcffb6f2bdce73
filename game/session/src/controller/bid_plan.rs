//! Bids for land on a person's behalf, up to a limit that they can set before the bidding opens.

use std::fmt::Debug;

use faracre_core::Key;
use faracre_rules::{Input, Money, Phase, Role, Seat, Ticks, View};

use crate::advice;
use crate::intent::PlayerIntent;

/// One press moves the limit by this many of the scale's steps.
const STEPS_PER_PRESS: i32 = 10;
/// While a rival is walking, the bid aims this many steps above theirs, so that lag doesn't leave it behind.
const STEPS_AHEAD: i32 = 3;
/// A person who has been outbid has this long to raise their limit before they count as done.
const TIME_TO_RAISE: Ticks = Ticks(150);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BidChoice {
    UpToLimit,
    ByHand,
    Pass,
}

#[derive(Default)]
pub struct BidPlan {
    pub choice: Option<BidChoice>,
    pub limit: Money,
    /// Holds the highest bid of any rival, and the tick at which it last changed.
    rival_bid: (Money, Ticks),
    outbid_at: Option<Ticks>,
}

/// Returns the least that could buy the plot that is for sale, or `None` if this seat is its seller.
fn opening_for(view: View, seat: Seat) -> Option<Money> {
    view.land_sales().lot.filter(|lot| lot.seller != Some(seat)).map(|lot| lot.opening)
}

impl BidPlan {
    /// The limit starts at what the plot adds to a score, but leaves the cash for a mule.
    pub fn new(view: View, seat: Seat) -> Self {
        let (rules, spare_cash) =
            (view.rules(), view.player(seat).cash - advice::cheapest_outfitted_mule_cost(view));
        let opening = opening_for(view, seat).unwrap_or_default();
        let limit = opening
            + (rules.score.plot.min(spare_cash) - opening)
                .max(Money::ZERO)
                .rounded_down_to(rules.land.bid_step);
        Self { limit, ..Self::default() }
    }

    pub fn can_bid(view: View, seat: Seat) -> bool {
        opening_for(view, seat).is_some_and(|opening| opening <= view.player(seat).cash)
    }

    /// Returns what the main button does. It passes on a plot that opens above the usual limit, unless that was raised.
    pub fn suggestion(&self, view: View, seat: Seat) -> PlayerIntent {
        let spare_cash = view.player(seat).cash - advice::cheapest_outfitted_mule_cost(view);
        match opening_for(view, seat) {
            None => PlayerIntent::ByHand(Role::Seller),
            Some(opening) if opening <= spare_cash.min(view.rules().score.plot) || self.limit > opening => {
                PlayerIntent::Automatic
            }
            Some(_) => PlayerIntent::Pass,
        }
    }

    pub fn is_outbid(&self) -> bool {
        self.choice == Some(BidChoice::UpToLimit) && self.outbid_at.is_some()
    }

    /// Handles an intent that is about the plan, and returns whether it was one.
    pub fn handle_intent(&mut self, view: View, seat: Seat, intent: PlayerIntent) -> bool {
        let is_offer = view.phase() == Phase::LandOffer;
        let intent = match intent {
            PlayerIntent::Press(Key::Act) if is_offer => self.suggestion(view, seat),
            PlayerIntent::Press(Key::Other) if is_offer => PlayerIntent::Pass,
            PlayerIntent::Press(Key::Up) if is_offer => PlayerIntent::ByHand(Role::Buyer),
            PlayerIntent::Press(Key::Left) => PlayerIntent::Limit(-1),
            PlayerIntent::Press(Key::Right) => PlayerIntent::Limit(1),
            _ => intent,
        };
        match (intent, opening_for(view, seat).filter(|_| Self::can_bid(view, seat))) {
            (PlayerIntent::Automatic, Some(_)) => self.choice = Some(BidChoice::UpToLimit),
            (PlayerIntent::ByHand(_), _) => self.choice = Some(BidChoice::ByHand),
            (PlayerIntent::Pass, _) => self.choice = Some(BidChoice::Pass),
            (PlayerIntent::Limit(presses), Some(opening)) => {
                // A limit that has been left far behind goes straight to the leading bid.
                let from =
                    if presses > 0 && !is_offer { self.limit.max(self.rival_bid.0) } else { self.limit };
                self.limit = (from + view.rules().land.bid_step * STEPS_PER_PRESS * presses)
                    .clamp(opening, view.player(seat).cash);
            }
            _ => return false,
        }
        true
    }

    pub fn next_input(&mut self, view: View, seat: Seat) -> Option<Input> {
        let ready = view.awaits(seat).then_some(Input::Ready(view.phase()));
        if view.phase() == Phase::LandOffer {
            return self.choice.and(ready);
        }
        let (scale, line, now) = (view.floor().scale, view.line(seat), view.tick());
        let rivals = view.seats().filter(|&rival| rival != seat).map(|rival| view.line(rival));
        let best = rivals
            .filter(|line| line.role == Role::Buyer)
            .map(|line| line.price)
            .fold(scale.resting_price(Role::Buyer), Money::max);
        if best != self.rival_bid.0 {
            self.rival_bid = (best, now);
        }
        match self.choice? {
            BidChoice::ByHand => return None,
            BidChoice::Pass => return ready,
            BidChoice::UpToLimit => {}
        }
        let leads = view.land_sales().leader == Some(seat);
        let is_rival_walking =
            scale.contains(best) && now <= self.rival_bid.1 + view.rules().market.step_ticks * 2;
        let wanted = match () {
            _ if is_rival_walking => best + scale.step * STEPS_AHEAD,
            // A tie is enough for the player who is further behind.
            _ if leads && line.price == best => best,
            _ => best + scale.step,
        };
        let is_outbid = !leads && best + scale.step > self.limit;
        self.outbid_at = is_outbid.then(|| self.outbid_at.unwrap_or(now));
        let price = wanted.min(self.limit);
        match self.outbid_at {
            _ if line.target != Some(price) => Some(Input::Offer { price, units: 1 }),
            Some(outbid_at) => ready.filter(|_| now >= outbid_at + TIME_TO_RAISE),
            None => ready.filter(|_| leads && !is_rival_walking),
        }
    }
}
