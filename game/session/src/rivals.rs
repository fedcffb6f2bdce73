//! Groups the bots that a player can pick as rivals by how hard they are to beat.

use std::fmt::Debug;

use faracre_bots::{Aim, Bot};
use faracre_rules::Seat;

/// Answers the set-up's question of how hard the game should be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difficulty {
    Kind,
    Classic,
    Clever,
    Ruthless,
}

impl Difficulty {
    pub const ALL: [Self; 4] = [Self::Kind, Self::Classic, Self::Clever, Self::Ruthless];

    /// Returns the bot that plays this seat. Clever rivals each have a character of their own.
    pub fn bot_for(self, seat: Seat) -> Bot {
        match self {
            Self::Kind => Bot::Gentle,
            Self::Classic => Bot::Classic,
            Self::Clever => [Bot::MINER, Bot::NEIGHBOUR, Bot::TRADER][seat.index() % 3],
            Self::Ruthless => Bot::EXPERT,
        }
    }

    /// Returns the difficulty that all these bots have, if they share one.
    pub fn of_all(bots: impl IntoIterator<Item = Bot>) -> Option<Self> {
        let mut strengths = bots.into_iter().map(bot_strength);
        strengths
            .next()
            .filter(|&first| strengths.all(|strength| strength == first))
            .map(|strength| Self::ALL[strength - 1])
    }
}

/// Rates a bot from 1 to 4, in the order of [`Difficulty::ALL`].
pub fn bot_strength(bot: Bot) -> usize {
    match bot {
        Bot::Gentle => 1,
        Bot::Expert(..) if bot.key() == Bot::EXPERT.key() => 4,
        Bot::Expert(..) => 3,
        _ => 2,
    }
}

/// Returns what a bot plays for. Only the expert has an aim.
pub fn aim_of(bot: Bot) -> Option<Aim> {
    if let Bot::Expert(_, aim) = bot { Some(aim) } else { None }
}
