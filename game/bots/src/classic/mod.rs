//! The 1983 computer player, flaws included. It is the yardstick for every other bot, so it is never tuned,
//! and its numbers are its own rather than the rule set's. `docs/bots.md` describes it.

mod bidding;
mod claims;
mod crystite;
mod market;
mod rating;
mod turn;

use faracre_rules::{Decision, Dice, Input, Phase, Pilot, Seat, View};

pub struct Classic {
    seed: u64,
    plan: turn::Plan,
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
        Self { seed, plan: turn::Plan::default() }
    }
}

impl Pilot for Classic {
    fn decide(&mut self, view: View, seat: Seat) -> Decision {
        let whims = Whims { seed: self.seed, seat, round: view.round() };
        let wish = match view.phase() {
            Phase::Orbit | Phase::NewPrices | Phase::Ended => return Decision::REST,
            Phase::LandGrant => return claims::claim(view, whims).map_or(Decision::REST, Decision::send),
            Phase::Bidding => return bidding::bid(view, whims),
            Phase::Development => return self.plan.develop(view, whims),
            Phase::Trading(_) => return market::trade(view, whims),
            Phase::RoundStart => claims::claim(view, whims),
            Phase::Declaration(_) => market::declare(view, whims),
            _ => None,
        };
        wish.map_or_else(|| be_done(view, seat), Decision::send)
    }
}

/// Presses to go on, once.
fn be_done(view: View, seat: Seat) -> Decision {
    Decision { input: (!view.player(seat).is_ready).then_some(Input::Ready(view.phase())), ..Decision::REST }
}
