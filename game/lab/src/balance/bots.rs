//! Provides the bots that `balance` can use: the built-in ones, and a careless one for them to beat.

use std::fmt;
use std::str::FromStr;

use faracre_bots::{Bot, UnknownBot};
use faracre_rules::{Decision, Dice, Phase, Pilot, Seat, Stage, View};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum BalanceBot {
    Bot(Bot),
    /// This is the classic bot, but it does nothing in one turn out of three. Like that bot, it is never tuned.
    Careless,
}

impl BalanceBot {
    pub fn pilot(self, seed: u64) -> Box<dyn Pilot> {
        match self {
            BalanceBot::Bot(bot) => bot.pilot(seed),
            BalanceBot::Careless => Box::new(CarelessPilot { awake: Bot::Classic.pilot(seed), seed }),
        }
    }
}

struct CarelessPilot {
    awake: Box<dyn Pilot>,
    seed: u64,
}

impl Pilot for CarelessPilot {
    fn decide(&mut self, view: View, seat: Seat) -> Decision {
        let is_walking = view.phase() == Phase::Development && view.turn(seat).stage == Stage::Walking;
        let is_nap_time =
            || (view.round() + Dice::keyed(&[self.seed, seat.index() as u64]).below(3)) % 3 == 0;
        if is_walking && is_nap_time() { Decision::WAIT_FOR_EVENT } else { self.awake.decide(view, seat) }
    }
}

#[derive(Debug, thiserror::Error)]
#[error("{0}; here there is also careless")]
pub struct UnknownBalanceBot(UnknownBot);

impl FromStr for BalanceBot {
    type Err = UnknownBalanceBot;
    fn from_str(name: &str) -> Result<Self, UnknownBalanceBot> {
        if name.trim().eq_ignore_ascii_case("careless") {
            return Ok(BalanceBot::Careless);
        }
        name.parse().map(BalanceBot::Bot).map_err(UnknownBalanceBot)
    }
}

impl fmt::Display for BalanceBot {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            BalanceBot::Bot(bot) => bot.fmt(f),
            BalanceBot::Careless => f.write_str("careless"),
        }
    }
}
