//! Choosing among the bots that a player can pick as rivals.

use faracre_bots::{Aim, Bot};

/// The next of the bots that a player can pick.
pub fn next_rival(bot: Bot) -> Bot {
    let place = Bot::SELECTABLE.iter().position(|offered| offered.key() == bot.key());
    Bot::SELECTABLE[place.map_or(0, |place| (place + 1) % Bot::SELECTABLE.len())]
}

/// None for a bot that takes no aim.
pub fn aim_of(bot: Bot) -> Option<Aim> {
    if let Bot::Expert(_, aim) = bot { Some(aim) } else { None }
}

pub fn next_aim(bot: Bot) -> Bot {
    aim_of(bot).and_then(|aim| bot.with_aim(Aim::ALL[(aim as usize + 1) % Aim::ALL.len()])).unwrap_or(bot)
}
