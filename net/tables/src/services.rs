//! What a live table gets from outside: the system's randomness, and the bots.

use faracre_bots::Bot;
use faracre_lockstep::Services;
use faracre_rules::Pilot;

/// The game's bots, with secrets from the given source.
pub struct BotServices<Random>(pub Random);

impl<Random: FnMut() -> [u8; 32] + Send> Services for BotServices<Random> {
    fn random(&mut self) -> [u8; 32] {
        self.0()
    }

    fn offers(&self, name: &str) -> bool {
        let is_offered =
            |bot: Bot| bot.name() == name && Bot::OFFERED.iter().any(|kind| kind.key() == bot.key());
        name.parse().is_ok_and(is_offered)
    }

    fn bot(&mut self, name: &str, seed: u64) -> Box<dyn Pilot> {
        name.parse::<Bot>().unwrap_or_default().pilot(seed)
    }

    fn stand_in(&mut self, seed: u64) -> Box<dyn Pilot> {
        faracre_bots::stand_in(seed)
    }
}

pub fn live() -> Box<dyn Services> {
    Box::new(BotServices(faracre_transport::random))
}
