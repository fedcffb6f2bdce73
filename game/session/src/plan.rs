//! Describes the game to start, and who sits where.

use bevy::prelude::*;
use faracre_bots::{Bot, UnknownBot};
use faracre_core::FrameSet;
use faracre_record::Game;

use faracre_rules::{
    Clocks, DailyChallenge, Dice, PerSeat, Rules, Seat, SeatCount, Secret, Settler, Setup, Species,
};
use faracre_ui::Fields;

use crate::fields::name_field;

pub fn plugin(app: &mut App) {
    app.insert_resource(NextGameChoices { plan: GamePlan::new(preset_rules("standard"), Species::Tinker) });
    app.add_systems(
        Update,
        copy_typed_names_to_plan.after(FrameSet::ReadDevices).before(FrameSet::HandleActions),
    );
}

/// Holds what the player has chosen so far for their next game, local or online.
#[derive(Resource)]
pub struct NextGameChoices {
    pub plan: GamePlan,
}

fn copy_typed_names_to_plan(mut next_game: ResMut<NextGameChoices>, fields: Res<Fields>) {
    for (index, person) in next_game.plan.people.iter_mut().enumerate() {
        fields.text(name_field(index)).clone_into(&mut person.name);
    }
}

/// Returns a built-in preset's rules. It panics if there is no preset of that name.
pub fn preset_rules(name: &str) -> Rules {
    Rules::preset(name).expect("the built-in presets are valid")
}

#[derive(Clone)]
pub struct GamePlan {
    pub rules: Rules,

    pub clocks: Clocks,
    /// Says whether all take their turns at once. It is `None` until the players have chosen.
    pub simultaneous: Option<bool>,
    /// Lists the people in seat order. A blank name stands for the species' usual one.
    pub people: Vec<Settler>,
    /// Somebody who plays alone sits here. Several people sit from the first seat on.
    pub seat: Seat,
    /// Holds the bot for each seat that no person takes. It may list more seats than the rules have.
    pub bots: PerSeat<Bot>,
    pub seed: Option<u64>,
    /// Is true if bots play the people's seats too.
    pub autoplay: bool,
    pub speed: f64,
}

impl GamePlan {
    pub fn new(rules: Rules, species: Species) -> Self {
        let mut plan = Self {
            rules,

            clocks: Clocks::Normal,
            simultaneous: None,
            people: Vec::new(),
            seat: Seat::FIRST,
            bots: PerSeat::filled(SeatCount::MAX, Bot::default()),
            seed: None,
            autoplay: false,
            speed: 1.0,
        };
        plan.add_person(species);
        plan
    }

    /// Returns the plan of a game that has begun, which has these bots in it.
    pub(crate) fn of_game(game: &Game, bots: PerSeat<Option<Bot>>) -> Self {
        let mut plan = Self::new(game.rules.clone(), game.setup.settlers[Seat::FIRST].species);
        let seats: Vec<_> = bots.seats().filter(|&seat| bots[seat].is_none()).collect();
        if let Some(&first) = seats.first() {
            plan.people = seats
                .iter()
                .map(|&seat| Settler { is_bot: false, ..game.setup.settlers[seat].clone() })
                .collect();
            plan.seat = first;
        }
        Self {
            bots: bots.map(Option::unwrap_or_default),
            simultaneous: Some(game.rules.simultaneous),
            ..plan
        }
    }

    /// Seats the mission's own species and rivals. Rules with no mission leave the plan as it is.
    pub fn with_mission_cast(mut self) -> Result<Self, UnknownBot> {
        let Some(mission) = self.rules.mission.clone() else { return Ok(self) };
        let rivals = Bot::mission_rivals(&self.rules)?;
        self.bots = self.rules.per_seat(|seat| rivals[seat.index().saturating_sub(1)]);
        (self.people[0].species, self.seat, self.simultaneous) = (mission.species, Seat::FIRST, None);
        Ok(self)
    }

    pub fn add_person(&mut self, species: Species) {
        self.people.push(Settler { name: String::new(), species, is_bot: false });
    }

    pub fn person_name(&self, person: usize) -> String {
        let Settler { name, species, .. } = &self.people[person];
        if name.trim().is_empty() { Settler::bot(*species).name } else { name.trim().into() }
    }

    /// Returns whether all take their turns at once. The rules decide, unless the players have chosen.
    pub fn is_simultaneous(&self) -> bool {
        self.simultaneous.unwrap_or(self.rules.simultaneous)
    }

    /// Returns the house rules with the table's options: its clocks, and whether turns are simultaneous.
    pub fn rules_with_table_options(&self) -> Rules {
        let mut rules = self.rules.clone().with_clocks(self.clocks);
        rules.simultaneous = self.is_simultaneous();
        rules
    }

    /// Returns the first person's seat.
    pub fn first_person_seat(&self) -> Seat {
        if self.people.len() == 1 && self.rules.seats.contains(self.seat) { self.seat } else { Seat::FIRST }
    }

    /// Swaps a lone player with the bot in another seat.
    pub fn move_to_seat(&mut self, seat: Seat) {
        self.bots.swap(self.seat.index(), seat.index());
        self.seat = seat;
    }

    pub fn bot_at(&self, seat: Seat) -> Option<Bot> {
        let first = self.first_person_seat().index();
        (!(first..first + self.people.len()).contains(&seat.index())).then_some(self.bots[seat])
    }

    pub fn bots_by_seat(&self) -> PerSeat<Option<Bot>> {
        self.rules.per_seat(|seat| self.bot_at(seat))
    }

    pub fn create_game(&self) -> Game {
        let seed = self.seed.or_else(|| DailyChallenge::of_rules(&self.rules).map(DailyChallenge::seed));
        let secret =
            seed.map_or_else(|| Secret::from_bytes(faracre_transport::random_bytes()), Secret::from_seed);
        Game {
            rules: self.rules_with_table_options(),
            setup: self.build_setup(secret.bot_seed()),
            secret,
            seed,
        }
    }

    /// Seats the people, and picks bots that differ from them and from each other in looks and in name.
    fn build_setup(&self, seed: u64) -> Setup {
        if let Some(mut setup) = Setup::for_mission(&self.rules, &self.person_name(0)) {
            setup.settlers[Seat::FIRST].is_bot = self.autoplay;
            return setup;
        }
        let person = |(index, person): (usize, &Settler)| Settler {
            name: self.person_name(index),
            species: person.species,
            is_bot: self.autoplay,
        };
        let mut settlers: Vec<_> =
            self.people.iter().take(self.rules.seats.get()).enumerate().map(person).collect();
        let mut dice = Dice::keyed(&[seed]);
        while settlers.len() < self.rules.seats.get() {
            let lookalikes = |bot: &Settler| {
                let is_named_alike = settlers.iter().any(|other| other.name.eq_ignore_ascii_case(&bot.name));
                (is_named_alike, settlers.iter().filter(|other| other.resembles(bot)).count())
            };
            let mut bots = SeatCount::MAX
                .iter()
                .map(Settler::bot_at)
                .take(self.rules.seats.get().max(Species::WITHOUT_HANDICAP.len()))
                .collect::<Vec<_>>();
            let fewest = bots.iter().map(lookalikes).min();
            bots.retain(|bot| Some(lookalikes(bot)) == fewest);
            settlers.push(bots.remove(dice.below(bots.len() as i32) as usize));
        }
        settlers.swap(0, self.first_person_seat().index());
        Setup { settlers: self.rules.per_seat(|seat| settlers[seat.index()].clone()) }
    }
}
