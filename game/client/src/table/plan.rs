//! What game to start, and who sits where.

use faracre_bots::Bot;
use faracre_lockstep::{Game, Host};
use faracre_rules::{Dice, PerSeat, Pilot, Rules, Seat, Secret, Settler, Setup, Species};

#[derive(Clone)]
pub struct Plan {
    pub rules: Rules,
    pub species: Species,
    /// Blank for the species' usual name.
    pub name: String,
    pub bots: [Bot; 3],
    pub seed: Option<u64>,
    pub autoplay: bool,
    pub speed: f64,
}

impl Plan {
    /// The person's.
    pub const SEAT: Seat = Seat::ALL[0];

    pub fn new(rules: Rules, species: Species) -> Self {
        Self {
            rules,
            species,
            name: String::new(),
            bots: Default::default(),
            seed: None,
            autoplay: false,
            speed: 1.0,
        }
    }

    pub fn name(&self) -> String {
        let name = self.name.trim();
        if name.is_empty() { Settler::bot(self.species).name } else { name.into() }
    }

    /// The host with its bots seated, and the bot that plays the person's seat under autoplay.
    pub(super) fn host(&self) -> (Host, Option<Box<dyn Pilot>>) {
        let secret =
            self.seed.map_or_else(|| Secret::from_bytes(faracre_transport::random()), Secret::from_seed);
        let seed = secret.bot_seed();
        let mut host =
            Host::new(Game { rules: self.rules.clone(), setup: self.setup(seed), secret, seed: self.seed });
        for (&seat, bot) in Seat::ALL[1..].iter().zip(self.bots) {
            host.set_pilot(seat, Some(bot.pilot(seed)));
        }
        (host, self.autoplay.then(|| Bot::Classic.pilot(seed)))
    }

    /// The bots differ from the person and from each other, in looks and in name.
    fn setup(&self, seed: u64) -> Setup {
        let person = Settler { name: self.name(), species: self.species, is_bot: self.autoplay };
        let is_distinct =
            |bot: &Settler| bot.species != person.species && !bot.name.eq_ignore_ascii_case(&person.name);
        let mut bots: Vec<_> = Species::PLAIN.into_iter().map(Settler::bot).filter(is_distinct).collect();
        let mut dice = Dice::keyed(&[seed]);
        let mut draw = || bots.remove(dice.below(bots.len() as i32) as usize);
        Setup { settlers: PerSeat::from_fn(|seat| if seat == Self::SEAT { person.clone() } else { draw() }) }
    }
}
