//! Cycles through the bots that a player can pick as rivals, and through their aims.

use faracre_bots::{Aim, Bot};

/// Returns the next of the bots that a player can pick.
pub fn next_selectable_bot(bot: Bot) -> Bot {
    let index = Bot::SELECTABLE.iter().position(|offered| offered.key() == bot.key());
    Bot::SELECTABLE[index.map_or(0, |index| (index + 1) % Bot::SELECTABLE.len())]
}

/// Returns what a bot plays for. Only the expert has an aim.
pub fn aim_of(bot: Bot) -> Option<Aim> {
    if let Bot::Expert(_, aim) = bot { Some(aim) } else { None }
}

pub fn with_next_aim(bot: Bot) -> Bot {
    aim_of(bot).and_then(|aim| bot.with_aim(Aim::ALL[(aim as usize + 1) % Aim::ALL.len()])).unwrap_or(bot)
}
