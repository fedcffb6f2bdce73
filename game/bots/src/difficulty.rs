//! Groups the bots that a player can pick as rivals by how hard they are to beat.

use faracre_rules::{PerSeat, Seat, SeatCount};

use crate::{Aim, Bot, Personality};

/// Answers the set-up's question of how hard the game should be. The levels are evenly spaced in strength.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Difficulty {
    Kind,
    Classic,
    Keen,
    Clever,
    Ruthless,
}

impl Difficulty {
    pub const ALL: [Self; 5] = [Self::Kind, Self::Classic, Self::Keen, Self::Clever, Self::Ruthless];

    /// Returns the bot that plays this seat. Clever rivals each have a character of their own.
    pub fn bot_for(self, seat: Seat) -> Bot {
        match self {
            Self::Kind => Bot::Gentle,
            Self::Classic => Bot::Classic,
            Self::Keen => Bot::Amateur,
            Self::Clever => [Bot::MINER, Bot::EXPERT, Bot::TRADER][seat.index() % 3],
            Self::Ruthless => Bot::MASTER,
        }
    }

    /// Returns a bot for every seat that a table may have.
    pub fn bots(self) -> PerSeat<Bot> {
        PerSeat::new(SeatCount::MAX, |seat| self.bot_for(seat))
    }

    /// Returns the difficulty that all these bots have, if they share one.
    pub fn of_all(bots: impl IntoIterator<Item = Bot>) -> Option<Self> {
        let mut strengths = bots.into_iter().map(bot_strength);
        strengths
            .next()
            .filter(|&first| strengths.all(|strength| strength == first))
            .map(|strength| Self::ALL[strength - 1])
    }

    /// Returns the level above after a win, and the level below after a last place. Otherwise this level is about right.
    pub fn suggestion_after(self, has_won: bool, is_last: bool) -> Option<Self> {
        let index = (self as usize).checked_add_signed(isize::from(has_won) - isize::from(is_last))?;
        Self::ALL.get(index).copied().filter(|&level| level != self)
    }
}

/// Rates a bot from 1 to 5, in the order of [`Difficulty::ALL`].
pub fn bot_strength(bot: Bot) -> usize {
    match bot {
        Bot::Gentle => 1,
        Bot::Amateur | Bot::Expert(Personality::Neighbour, _) => 3,
        Bot::Expert(Personality::Master, _) => 5,
        Bot::Expert(..) => 4,
        _ => 2,
    }
}

/// Returns what a bot plays for. Only the expert and its kin have an aim.
pub fn aim_of(bot: Bot) -> Option<Aim> {
    if let Bot::Expert(_, aim) = bot { Some(aim) } else { None }
}
