//! Far Acre's computer players, and the autopilot that walks for them and for anyone who points.
//!
//! A bot is given a [`faracre_rules::View`] and nothing else, so it can't see what is hidden.

pub mod autopilot;
mod classic;
pub mod estimate;
mod stand_in;

use std::fmt;
use std::str::FromStr;

use faracre_rules::Pilot;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Bot {
    /// The 1983 computer player.
    #[default]
    Classic,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no bot called {0:?}; the bots are {names}", names = Bot::ALL.map(Bot::name).join(", "))]
pub struct UnknownBot(String);

impl Bot {
    const ALL: [Bot; 1] = [Bot::Classic];

    pub fn name(self) -> &'static str {
        match self {
            Bot::Classic => "classic",
        }
    }

    /// Give every bot at a table the same seed: classic bots work out each other's claims from it.
    pub fn pilot(self, seed: u64) -> Box<dyn Pilot> {
        match self {
            Bot::Classic => Box::new(classic::Classic::new(seed)),
        }
    }
}

/// Covers for an absent person: it keeps them fed and powered and installs mules, but takes no risks with their money.
pub fn stand_in(seed: u64) -> Box<dyn Pilot> {
    Box::new(stand_in::StandIn(classic::Classic::new(seed)))
}

impl FromStr for Bot {
    type Err = UnknownBot;
    fn from_str(name: &str) -> Result<Self, UnknownBot> {
        Bot::ALL
            .into_iter()
            .find(|bot| bot.name().eq_ignore_ascii_case(name.trim()))
            .ok_or_else(|| UnknownBot(name.into()))
    }
}

impl fmt::Display for Bot {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}
