//! Provides the tour's building blocks: the stops, and ways to bring a game to a chosen moment.

use bevy::prelude::*;
use faracre_bots::Bot;
use faracre_core::{Key, Screen};
use faracre_record::Host;
use faracre_rules::planet::{Shop, Zone};
use faracre_rules::{
    Decision, Input, Money, Phase, Pilot, Rules, Seat, Settler, Species, Stage, Ticks, View,
};
use faracre_session::controller::tending;
use faracre_session::saves::Autosave;
use faracre_session::{GamePlan, LocalGame, LocalSeats, advice, enter_local_game};
use faracre_ui::AnyAction;

/// Wraps a bot so that it also buys every rig and rests the rivals' farms, which lets the tour show both.
pub struct RigBuyingBot(pub Box<dyn Pilot>);

/// Returns the outfitter at whose door this seat stands, if it offers them a rig.
pub fn shop_offering_rig(view: View, seat: Seat) -> Option<Shop> {
    let (turn, shop) = (view.turn(seat), Shop::Outfitter(advice::rig_on_offer(view, seat)?.0));
    (view.phase() == Phase::Development && turn.can_act() && view.zone(seat) == Some(Zone::Door(shop)))
        .then_some(shop)
}

impl Pilot for RigBuyingBot {
    fn decide(&mut self, view: View, seat: Seat) -> Decision {
        let rests = |plot| {
            tending::input_for_key(view, plot, Key::Other)
                .filter(|&input| matches!(input, Input::HarvestLightly(_, true)))
        };
        let is_briefed = view.phase() == Phase::Development && view.turn(seat).stage == Stage::Briefing;
        let rest =
            (is_briefed && seat != PLAYER_SEAT).then(|| view.land().owned_by(seat).find_map(rests)).flatten();
        let input = shop_offering_rig(view, seat).map(Input::Visit).or(rest);
        input.map_or_else(|| self.0.decide(view, seat), Decision::send)
    }
}

pub const LONGEST_PLAYER_NAMES: [&str; 8] = [
    "Wilhelmina-Marie",
    "Maximilian Moore",
    "Anna-Magdalena W",
    "Konstantinopolis",
    "Bartholomew Wood",
    "Gwendolyn Hammer",
    "Muhammad Mansour",
    "Ümmügülsüm Demir",
];

pub const PLAYER_SEAT: Seat = Seat::FIRST;

pub const SEED: u64 = 7;

/// A stop is one screen of the tour. Each stop goes on from the state that the one before it left.
pub struct TourStop {
    pub name: String,
    pub set_up: Box<dyn Fn(&mut World) + Send + Sync>,
    /// The stop's animations are left to play for this many seconds.
    pub settle_seconds: f32,
}

pub fn send_action(world: &mut World, action: impl Into<AnyAction>) {
    world.write_message(action.into());
}

/// Says how large the tour's games are. The largest also has every option that adds to a screen.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum GameSize {
    #[default]
    Standard,
    Largest,
}

impl GameSize {
    pub fn rules(self, preset: &str) -> Rules {
        const LARGEST: &str = "seats = 8\nplanet = { rows = 9, columns = 15 }\n\
                               teams = [0, 0, 0, 0, 1, 1, 1, 1]\ntalents = true\nprivate_assays = true";
        let size = if self == Self::Largest { LARGEST } else { "" };
        Rules::from_toml(&format!("extends = \"{preset}\"\n{size}")).expect("a preset plays at any size")
    }
}

pub fn tournament_level_plan(size: GameSize, people: usize) -> GamePlan {
    let mut rules = size.rules("tournament");
    (rules.start.cash, rules.personal.chance) = (rules.per_seat(|_| Money(18_888)), 1000);
    let person = |index: usize| Settler {
        name: LONGEST_PLAYER_NAMES[index].into(),
        species: Species::ALL[1 + 2 * index],
        is_bot: false,
    };
    let bots =
        rules.per_seat(|seat| [Bot::Classic, Bot::Classic, Bot::NEIGHBOUR, Bot::Gentle][seat.index() % 4]);
    GamePlan {
        people: (0..people).map(person).collect(),
        bots,
        seed: Some(SEED),
        ..GamePlan::new(rules, Species::Pipwing)
    }
}

/// Plays the local game on with bots in every seat until `condition` holds, and then stops its clock.
pub fn play_to(world: &mut World, condition: impl Fn(View) -> bool) {
    let mut local_seats = world.remove_resource::<LocalSeats>().expect("a game is staged");
    let mut game = world.resource_mut::<LocalGame>();
    game.view()
        .seats()
        .for_each(|seat| game.host.set_pilot(seat, Some(Box::new(RigBuyingBot(Bot::Classic.pilot(SEED))))));
    while !condition(game.view()) && !game.host.is_over() {
        let next = game.view().tick() + Ticks::ONE;
        local_seats.presentation.begin_frame(1.0 / 60.0);
        game.host.play_until(next, &mut local_seats);
    }
    local_seats.presentation.seats.iter().for_each(|&seat| game.host.set_pilot(seat, None));
    game.plan.speed = 0.0;
    // Whatever the coach said, and any order, was meant for a moment that is long past.
    local_seats.people.iter_mut().for_each(|controller| {
        controller.coach.speech = None;
        controller.walking = default();
    });
    world.insert_resource(local_seats);
    Screen::Game.switch_to(world);
}

pub fn start_staged_game(world: &mut World, plan: GamePlan) {
    let mut game = plan.create_game();
    game.setup
        .settlers
        .iter_mut()
        .zip(LONGEST_PLAYER_NAMES)
        .for_each(|(settler, name)| settler.name = name.into());
    let bots = plan.bots_by_seat();
    let autosave = Autosave::for_game(&game);
    enter_local_game(world, plan, Host::new(game), bots, Some(autosave));
}

/// Returns whether the game is in this phase, in round 6 or later.
pub fn is_late_game_phase(view: View, phase: Phase) -> bool {
    view.round() >= 6 && view.phase() == phase
}

#[derive(Default)]
pub struct TourBuilder {
    pub stops: Vec<TourStop>,
    pub size: GameSize,
}

impl TourBuilder {
    pub fn add_stop(
        &mut self,
        name: &str,
        settle_seconds: f32,
        set_up: impl Fn(&mut World) + Send + Sync + 'static,
    ) {
        self.stops.push(TourStop { name: name.into(), set_up: Box::new(set_up), settle_seconds });
    }

    pub fn send_action(&mut self, name: &str, action: impl Into<AnyAction>) {
        let action = action.into();
        self.add_stop(name, 0.6, move |world| send_action(world, action.clone()));
    }

    pub fn play_to(
        &mut self,
        name: &str,
        settle_seconds: f32,
        condition: impl Fn(View) -> bool + Copy + Send + Sync + 'static,
    ) {
        self.add_stop(name, settle_seconds, move |world| play_to(world, condition));
    }
}
