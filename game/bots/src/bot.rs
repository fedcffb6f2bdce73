//! Lists the built-in bots, and the names by which tables and command lines know them.

use std::fmt;
use std::str::FromStr;

use faracre_rules::{Pilot, Rules};

use crate::Aim;
use crate::classic::Classic;
use crate::expert::{Master, style_named};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Bot {
    /// This bot is meant for children and first games.
    Gentle,

    /// This bot makes the mistakes of somebody who has played a few games.
    Amateur,
    /// This bot imitates the 1983 computer player.
    #[default]
    Classic,
    Expert(Personality, Aim),
    Veteran(Veteran),
    /// This test opponent plays a living planet as if nothing ran out.
    Optimist,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Personality {
    Plain,
    Miner,
    Trader,
    Neighbour,
    /// This is the expert with tuned values, which also plays the game forward to choose its tactics.
    Master,
}

/// A veteran is a test opponent that tries one of the tricks that good human players try.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Veteran {
    /// It buys up the Energy.
    Hoarder,
    /// It buys up the Food.
    Glutton,
    /// It hoards Smithore and sets mules free.
    Cornerer,
    /// It claims the river and buys up the Food.
    Monopolist,
    /// It bids land up and then walks away.
    Bluffer,
    /// It starts trades and steps back, to keep others from trading.
    Staller,
    /// It works together with any other colluder at the table.
    Colluder,
    /// It is a colluder that hands its cash to its partner in the last round, if it is behind.
    Briber,
}

impl Veteran {
    pub const ALL: [Self; 8] = [
        Self::Hoarder,
        Self::Glutton,
        Self::Cornerer,
        Self::Monopolist,
        Self::Bluffer,
        Self::Staller,
        Self::Colluder,
        Self::Briber,
    ];
    const NAMES: [&str; 8] =
        ["hoarder", "glutton", "cornerer", "monopolist", "bluffer", "staller", "colluder", "briber"];
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "there is no bot called {0:?}; the bots are {names}, and master, expert, miner, trader and neighbour may take an aim, as in expert:win ({aims})",
    names = Bot::all().map(Bot::name).collect::<Vec<_>>().join(", "),
    aims = Aim::ALL.map(Aim::name).join(", "),
)]
pub struct UnknownBot(String);

/// The table is indexed by personality, then by aim.
const EXPERT_NAMES: [[&str; 4]; 5] = [
    ["expert", "expert:win", "expert:win-or-tie", "expert:colony"],
    ["miner", "miner:win", "miner:win-or-tie", "miner:colony"],
    ["trader", "trader:win", "trader:win-or-tie", "trader:colony"],
    ["neighbour", "neighbour:win", "neighbour:win-or-tie", "neighbour:colony"],
    ["master", "master:win", "master:win-or-tie", "master:colony"],
];

impl Bot {
    pub const EXPERT: Bot = Bot::Expert(Personality::Plain, Aim::Place);
    pub const MINER: Bot = Bot::Expert(Personality::Miner, Aim::Place);
    pub const TRADER: Bot = Bot::Expert(Personality::Trader, Aim::Place);
    pub const NEIGHBOUR: Bot = Bot::Expert(Personality::Neighbour, Aim::Place);

    pub const MASTER: Bot = Bot::Expert(Personality::Master, Aim::Place);

    /// Players can choose these bots in the menus. The easiest comes first.
    pub const SELECTABLE: [Bot; 8] = [
        Bot::Gentle,
        Bot::Classic,
        Bot::Amateur,
        Bot::NEIGHBOUR,
        Bot::TRADER,
        Bot::MINER,
        Bot::EXPERT,
        Bot::MASTER,
    ];

    /// Lists every bot, each with its default aim. Those that aren't selectable are for measuring the others in the lab.
    pub fn all() -> impl Iterator<Item = Bot> {
        Bot::SELECTABLE.into_iter().chain(Veteran::ALL.map(Bot::Veteran)).chain([Bot::Optimist])
    }

    /// Returns the bot for each of a mission's rivals, in seat order. The list is empty if there is no mission.
    pub fn mission_rivals(rules: &Rules) -> Result<Vec<Bot>, UnknownBot> {
        rules.mission.iter().flat_map(|mission| &mission.rivals).map(|rival| rival.bot.parse()).collect()
    }

    /// Returns the name that parses back to this bot.
    pub fn name(self) -> &'static str {
        match self {
            Bot::Gentle => "gentle",
            Bot::Classic => "classic",
            Bot::Expert(personality, aim) => EXPERT_NAMES[personality as usize][aim as usize],

            Bot::Amateur => "amateur",
            Bot::Veteran(veteran) => Veteran::NAMES[veteran as usize],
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

    /// The 1983 computer player never takes a private deal. The others weigh each one.
    pub fn accepts_deals(self) -> bool {
        self != Bot::Classic
    }

    /// Creates the bot's player. Give every bot at a table the same seed, because classic bots work out each other's
    /// claims from it.
    pub fn pilot(self, seed: u64) -> Box<dyn Pilot> {
        match self {
            Bot::Classic => Box::new(Classic::new(seed)),
            Bot::Gentle => style_named("gentle").pilot(seed, Aim::Colony),
            Bot::Expert(Personality::Master, aim) => Box::new(Master::new(seed, aim)),
            Bot::Expert(_, aim) => style_named(self.key()).pilot(seed, aim),
            _ => style_named(self.key()).pilot(seed, Aim::Place),
        }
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
