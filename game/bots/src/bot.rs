//! Lists the built-in bots, and the names by which tables and command lines know them.

use std::fmt;
use std::str::FromStr;

use faracre_rules::Pilot;

use crate::Aim;
use crate::classic::Classic;
use crate::expert::{Expert, PlayStyle};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Bot {
    /// This bot is meant for children and first games.
    Gentle,
    /// This bot imitates the 1983 computer player.
    #[default]
    Classic,
    Expert(Personality, Aim),
    /// This test opponent hoards Smithore and sets mules free.
    Cornerer,
    /// This test opponent buys up the Food.
    Monopolist,
    /// This test opponent bids land up and then walks away.
    Bluffer,
    /// This test opponent plays a living planet as if nothing ran out.
    Optimist,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Personality {
    Plain,
    Miner,
    Trader,
    Neighbour,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "there is no bot called {0:?}; the bots are {names}, and an expert may take an aim, as in expert:win ({aims})",
    names = Bot::all().map(Bot::name).collect::<Vec<_>>().join(", "),
    aims = Aim::ALL.map(Aim::name).join(", "),
)]
pub struct UnknownBot(String);

/// The table is indexed by personality, then by aim.
const EXPERT_NAMES: [[&str; 4]; 4] = [
    ["expert", "expert:win", "expert:win-or-tie", "expert:colony"],
    ["miner", "miner:win", "miner:win-or-tie", "miner:colony"],
    ["trader", "trader:win", "trader:win-or-tie", "trader:colony"],
    ["neighbour", "neighbour:win", "neighbour:win-or-tie", "neighbour:colony"],
];

impl Bot {
    pub const EXPERT: Bot = Bot::Expert(Personality::Plain, Aim::Place);
    pub const MINER: Bot = Bot::Expert(Personality::Miner, Aim::Place);
    pub const TRADER: Bot = Bot::Expert(Personality::Trader, Aim::Place);
    pub const NEIGHBOUR: Bot = Bot::Expert(Personality::Neighbour, Aim::Place);

    /// Players can choose these bots in the menus. The easiest comes first.
    pub const SELECTABLE: [Bot; 6] =
        [Bot::Gentle, Bot::Classic, Bot::NEIGHBOUR, Bot::TRADER, Bot::MINER, Bot::EXPERT];

    /// These bots are for measuring the others in the lab, and aren't offered in the menus.
    const TEST_OPPONENTS: [Bot; 4] = [Bot::Cornerer, Bot::Monopolist, Bot::Bluffer, Bot::Optimist];

    /// Lists every bot, each with its default aim.
    pub fn all() -> impl Iterator<Item = Bot> {
        Bot::SELECTABLE.into_iter().chain(Bot::TEST_OPPONENTS)
    }

    /// Returns the name that parses back to this bot.
    pub fn name(self) -> &'static str {
        match self {
            Bot::Gentle => "gentle",
            Bot::Classic => "classic",
            Bot::Expert(personality, aim) => EXPERT_NAMES[personality as usize][aim as usize],
            Bot::Cornerer => "cornerer",
            Bot::Monopolist => "monopolist",
            Bot::Bluffer => "bluffer",
            Bot::Optimist => "optimist",
        }
    }

    /// Returns the name without its aim, as the files in `assets/text` spell it.
    pub fn key(self) -> &'static str {
        self.with_aim(Aim::Place).unwrap_or(self).name()
    }

    /// Returns `None` for a bot that takes no aim.
    pub fn with_aim(self, aim: Aim) -> Option<Bot> {
        if let Bot::Expert(personality, _) = self { Some(Bot::Expert(personality, aim)) } else { None }
    }

    pub fn accepts_deals(self) -> bool {
        matches!(self, Bot::Gentle | Bot::Expert(Personality::Neighbour, _) | Bot::Expert(_, Aim::Colony))
    }

    /// Creates the bot's player. Give every bot at a table the same seed, because classic bots work out each other's
    /// claims from it.
    pub fn pilot(self, seed: u64) -> Box<dyn Pilot> {
        let (style, aim) = match self {
            Bot::Classic => return Box::new(Classic::new(seed)),
            Bot::Gentle => (PlayStyle::GENTLE, Aim::Colony),
            Bot::Expert(Personality::Plain, aim) => (PlayStyle::PLAIN, aim),
            Bot::Expert(Personality::Miner, aim) => (PlayStyle::MINER, aim),
            Bot::Expert(Personality::Trader, aim) => (PlayStyle::TRADER, aim),
            Bot::Expert(Personality::Neighbour, aim) => (PlayStyle::NEIGHBOUR, aim),
            Bot::Cornerer => (PlayStyle::CORNERER, Aim::Place),
            Bot::Monopolist => (PlayStyle::MONOPOLIST, Aim::Place),
            Bot::Bluffer => (PlayStyle::BLUFFER, Aim::Place),
            Bot::Optimist => (PlayStyle::OPTIMIST, Aim::Place),
        };
        Box::new(Expert::new(seed, style, aim))
    }
}

impl FromStr for Bot {
    type Err = UnknownBot;
    fn from_str(name: &str) -> Result<Self, UnknownBot> {
        let matches_name = |known: &str, given: &str| known.eq_ignore_ascii_case(given.trim());
        let kind = |given| Bot::all().find(|bot| matches_name(bot.name(), given));
        let aim = |given| Aim::ALL.into_iter().find(|aim| matches_name(aim.name(), given));
        match name.split_once(':') {
            None => kind(name),
            Some((bot, wanted)) => kind(bot).zip(aim(wanted)).and_then(|(bot, aim)| bot.with_aim(aim)),
        }
        .ok_or_else(|| UnknownBot(name.into()))
    }
}

impl fmt::Display for Bot {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}
