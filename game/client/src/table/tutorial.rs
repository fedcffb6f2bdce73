//! The tutorial: two rounds of a real game, which stops for a lesson whenever something new comes up.
//! Lessons follow the game's state and not a script, so a player who strays can't get stuck.

use bevy::prelude::*;
use faracre_bots::Bot;
use faracre_rules::{Good, PerSeat, Phase, Post, Role, Rules, Seat, Species, Stage, View};

use super::{LocalGame, Plan, Seated, start_local};
use crate::Step;
use crate::scene::figures::Plate;
use crate::screens::Screen;

const PUPIL: Seat = Seat::ALL[0];
const SEED: u64 = 5;

pub struct Lesson {
    /// Its text is `lesson-` and this.
    pub key: &'static str,
    pub picture: Plate,
    is_due: fn(View) -> bool,
}

fn is_walking(view: View) -> bool {
    view.phase() == Phase::Development && view.turn(PUPIL).can_act()
}

fn is_briefed(view: View) -> bool {
    view.phase() == Phase::Development && view.turn(PUPIL).stage == Stage::Briefing
}

fn led(view: View) -> Option<Option<Good>> {
    view.mule(Post::LedBy(PUPIL)).map(|mule| mule.outfit).filter(|_| is_walking(view))
}

fn trades_as(view: View, role: Role) -> bool {
    matches!(view.phase(), Phase::Trading(Good::Food | Good::Energy)) && view.line(PUPIL).role == role
}

const fn lesson(key: &'static str, picture: Plate, is_due: fn(View) -> bool) -> Lesson {
    Lesson { key, picture, is_due }
}

pub const LESSONS: [Lesson; 15] = [
    lesson("welcome", ("ship", 0.5, 0.0), |view| view.phase() == Phase::Landing),
    lesson("land", ("map/peak", 1.5, 0.0), |view| view.phase() == Phase::RoundStart),
    lesson("turn", ("icon/stopwatch", 3.0, 0.0), is_briefed),
    lesson("outfit", ("mule/bare", 0.85, 50.0), |view| led(view) == Some(None)),
    lesson("install", ("mule/food", 0.85, 50.0), |view| led(view).flatten().is_some()),
    lesson("pub", ("street/pub", 1.0, 44.0), |view| {
        is_walking(view) && view.land().estate(PUPIL).mules.total() > 0
    }),
    lesson("harvest", ("works/food", 1.3, 0.0), |view| view.phase() == Phase::Production),
    lesson("event", ("event/sunspots", 0.55, 0.0), |view| view.phase() == Phase::ColonyEvent),
    lesson("market", ("good/food", 2.0, 0.0), |view| matches!(view.phase(), Phase::Declaration(_))),
    lesson("sell", ("icon/coin", 3.2, 0.0), |view| trades_as(view, Role::Seller)),
    lesson("buy", ("icon/handshake", 3.0, 0.0), |view| trades_as(view, Role::Buyer)),
    lesson("scores", ("icon/crown", 3.0, 0.0), |view| view.phase() == Phase::Report),
    lesson("neighbours", ("map/town", 1.1, 0.0), |view| {
        view.phase() == Phase::RoundStart && view.round() == 2
    }),
    lesson("energy", ("works/energy", 1.3, 0.0), |view| is_briefed(view) && view.round() == 2),
    lesson("done", ("wampus", 1.7, 48.0), |view| view.phase() == Phase::Report && view.round() >= 2),
];

pub fn plugin(app: &mut App) {
    app.add_systems(Update, teach.after(Step::Play).before(Step::Paint).run_if(in_state(Screen::Game)));
}

#[derive(Resource, Default)]
pub struct Tutorial {
    /// By their places in [`LESSONS`], latest last.
    pub given: Vec<usize>,
}

pub fn start(world: &mut World) {
    let rules = Rules::from_toml(include_str!("../../../../assets/rules/tutorial.toml"));
    let plan = Plan::new(rules.expect("the tutorial's rules are valid"), Species::Pipwing);
    start_local(world, Plan { seed: Some(SEED), bots: PerSeat([Bot::Gentle; 4]), ..plan });
    world.resource_mut::<LocalGame>().autosave = None;
    world.resource_mut::<Seated>().show.differences = None;
    world.init_resource::<Tutorial>();
}

fn teach(
    mut tutorial: If<ResMut<Tutorial>>,
    game: If<Res<LocalGame>>,
    seated: If<Res<Seated>>,
    mut next: ResMut<NextState<Screen>>,
) {
    // First the player sees what the lesson is about.
    if seated.show.now - seated.show.phase_began < 0.3 {
        return;
    }
    let is_over = game.view().round() > 2;
    let is_due = |&index: &usize| (LESSONS[index].is_due)(game.view()) && !tutorial.given.contains(&index);
    if let Some(index) = is_over.then_some(LESSONS.len() - 1).or_else(|| (0..LESSONS.len()).find(is_due)) {
        tutorial.given.push(index);
        next.set(Screen::Lesson);
    }
}
