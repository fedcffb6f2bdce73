//! Supplies a live table with the system's randomness and with the bots.

use faracre_bots::Bot;
use faracre_lockstep::RoomServices;
use faracre_rules::Pilot;

/// Gives a table the game's bots, and takes its secrets from the given source of randomness.
pub struct BotServices<Random>(pub Random);

impl<Random: FnMut() -> [u8; 32] + Send> RoomServices for BotServices<Random> {
    fn random(&mut self) -> [u8; 32] {
        self.0()
    }

    fn is_bot_offered(&self, name: &str) -> bool {
        let is_offered =
            |bot: Bot| bot.name() == name && Bot::SELECTABLE.iter().any(|kind| kind.key() == bot.key());
        name.parse().is_ok_and(is_offered)
    }

    fn bot(&mut self, name: &str, seed: u64) -> Box<dyn Pilot> {
        name.parse::<Bot>().unwrap_or_default().pilot(seed)
    }

    fn stand_in(&mut self, seed: u64) -> Box<dyn Pilot> {
        faracre_bots::stand_in(seed)
    }
}

pub fn live_room_services() -> Box<dyn RoomServices> {
    Box::new(BotServices(crate::random_bytes))
}
