//! The 1983 computer player, flaws included. It is the yardstick for every other bot, so it is never tuned,
//! and its numbers are its own rather than the rule set's. `docs/classic-bot.md` describes it.

mod bidding;
mod claims;
mod crystite;
mod market;
mod rating;
#[cfg(test)]
mod tests;
mod turn;

use faracre_rules::{Decision, Dice, Input, Money, Phase, Pilot, Seat, Ticks, View};

use crate::habits::{Memo, be_done, inherits_an_offer};

pub struct Classic {
    seed: u64,
    plan: turn::Plan,
    has_sat_down: bool,
    /// By the auction's first tick and its opening.
    land_limit: Memo<(Ticks, Money), Money>,
    /// By the first tick of trading.
    wish: Memo<Ticks, market::Wish>,
}

/// What a roll decides. The numbers key the dice.
#[derive(Clone, Copy)]
enum Whim {
    FirstGood = 0,
    EqualPlot = 1,
    Assay = 2,
    LandValue = 3,
    Holdback = 4,
    Advance = 5,
    StopLifting = 6,
}

/// One bot's dice in one round. The same question always gets the same roll, so it can plan afresh at any time.
#[derive(Clone, Copy)]
struct Whims {
    seed: u64,
    seat: Seat,
    round: i32,
}

impl Whims {
    fn dice(self, whim: Whim, about: usize, count: i32) -> Dice {
        Dice::keyed(&[
            self.seed,
            self.seat.index() as u64,
            self.round as u64,
            whim as u64,
            about as u64,
            count as u64,
        ])
    }
}

impl Classic {
    pub fn new(seed: u64) -> Self {
        Self {
            seed,
            plan: turn::Plan::default(),
            has_sat_down: false,
            land_limit: Memo::default(),
            wish: Memo::default(),
        }
    }
}

impl Pilot for Classic {
    fn decide(&mut self, view: View, seat: Seat) -> Decision {
        let whims = Whims { seed: self.seed, seat, round: view.round() };
        if !std::mem::replace(&mut self.has_sat_down, true) && inherits_an_offer(view, seat) {
            return Decision::send(Input::StepOff);
        }
        let wish = match view.phase() {
            Phase::Orbit | Phase::NewPrices | Phase::Ended => return Decision::REST,
            Phase::LandGrant => return claims::claim(view, whims).map_or(Decision::REST, Decision::send),
            Phase::Bidding => return bidding::bid(view, whims, &mut self.land_limit),
            Phase::Development => return self.plan.develop(view, whims),
            Phase::Trading(_) => return market::trade(view, whims, &mut self.wish),
            Phase::RoundStart => claims::claim(view, whims),
            Phase::Declaration(_) => market::declare(view, whims),
            _ => None,
        };
        wish.map_or_else(|| be_done(view, seat), Decision::send)
    }
}
