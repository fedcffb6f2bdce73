//! What game to start, and who sits where.

use faracre_bots::{Aim, Bot};
use faracre_record::Game;
use faracre_rules::planet::PlanetCode;
use faracre_rules::{Clocks, Dice, PerSeat, Rules, Seat, Secret, Settler, Setup, Species};

#[derive(Clone)]
pub struct Plan {
    pub rules: Rules,
    /// In place of the rules' own.
    pub planet: Option<PlanetCode>,
    pub clocks: Clocks,
    /// Whether all develop at once, if the players have said.
    pub simultaneous: Option<bool>,
    /// From the first seat on. A blank name stands for the species' usual one.
    pub people: Vec<Settler>,
    /// In place of the first, for somebody who plays alone.
    pub seat: Seat,
    /// For the seats that are left.
    pub bots: PerSeat<Bot>,
    pub seed: Option<u64>,
    pub autoplay: bool,
    pub speed: f64,
}

impl Plan {
    pub fn new(rules: Rules, species: Species) -> Self {
        let mut plan = Self {
            rules,
            planet: None,
            clocks: Clocks::Normal,
            simultaneous: None,
            people: Vec::new(),
            seat: Seat::ALL[0],
            bots: PerSeat::default(),
            seed: None,
            autoplay: false,
            speed: 1.0,
        };
        plan.add_person(species);
        plan
    }

    pub fn add_person(&mut self, species: Species) {
        self.people.push(Settler { name: String::new(), species, is_bot: false });
    }

    pub fn name(&self, person: usize) -> String {
        let Settler { name, species, .. } = &self.people[person];
        if name.trim().is_empty() { Settler::bot(*species).name } else { name.trim().into() }
    }

    /// Several people needn't wait for each other's turns, unless they would rather.
    pub fn is_simultaneous(&self) -> bool {
        self.simultaneous.unwrap_or(self.rules.simultaneous || self.people.len() > 1)
    }

    pub fn house_rules(&self) -> Rules {
        let mut rules = self.rules.clone();
        self.planet.into_iter().for_each(|code| code.apply(&mut rules));
        rules
    }

    /// With the table's options.
    pub fn table_rules(&self) -> Rules {
        let mut rules = self.house_rules().with_clocks(self.clocks);
        rules.simultaneous = self.is_simultaneous();
        rules
    }

    /// The first person's.
    pub fn first_seat(&self) -> Seat {
        if self.people.len() == 1 { self.seat } else { Seat::ALL[0] }
    }

    /// Changes places with the bot in the next seat.
    pub fn move_on(&mut self) {
        let next = Seat::ALL[(self.seat.index() + 1) % Seat::ALL.len()];
        self.bots.0.swap(self.seat.index(), next.index());
        self.seat = next;
    }

    pub fn bot_at(&self, seat: Seat) -> Option<Bot> {
        let first = self.first_seat().index();
        (!(first..first + self.people.len()).contains(&seat.index())).then_some(self.bots[seat])
    }

    pub fn game(&self) -> Game {
        let secret =
            self.seed.map_or_else(|| Secret::from_bytes(faracre_transport::random()), Secret::from_seed);
        Game { rules: self.table_rules(), setup: self.setup(secret.bot_seed()), secret, seed: self.seed }
    }

    /// The bots differ from the people and from each other, in looks and in name.
    fn setup(&self, seed: u64) -> Setup {
        let person = |(index, person): (usize, &Settler)| Settler {
            name: self.name(index),
            species: person.species,
            is_bot: self.autoplay,
        };
        let mut settlers: Vec<_> = self.people.iter().enumerate().map(person).collect();
        let mut dice = Dice::keyed(&[seed]);
        while settlers.len() < Seat::ALL.len() {
            let likeness = |bot: &Settler| settlers.iter().filter(|other| other.resembles(bot)).count();
            let mut bots = Vec::from(Species::PLAIN.map(Settler::bot));
            let least = bots.iter().map(likeness).min();
            bots.retain(|bot| Some(likeness(bot)) == least);
            settlers.push(bots.remove(dice.below(bots.len() as i32) as usize));
        }
        settlers.swap(0, self.first_seat().index());
        Setup { settlers: PerSeat::from_fn(|seat| settlers[seat.index()].clone()) }
    }
}

/// The next of the bots that a player can pick.
pub fn next_rival(bot: Bot) -> Bot {
    let place = Bot::OFFERED.iter().position(|offered| offered.key() == bot.key());
    Bot::OFFERED[place.map_or(0, |place| (place + 1) % Bot::OFFERED.len())]
}

/// None for a bot that takes no aim.
pub fn aim_of(bot: Bot) -> Option<Aim> {
    if let Bot::Expert(_, aim) = bot { Some(aim) } else { None }
}

pub fn next_aim(bot: Bot) -> Bot {
    aim_of(bot).and_then(|aim| bot.aiming(Aim::ALL[(aim as usize + 1) % Aim::ALL.len()])).unwrap_or(bot)
}
