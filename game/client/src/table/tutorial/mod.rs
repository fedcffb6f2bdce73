//! The tutorial: two rounds of a real game, which stops for a lesson whenever something new comes up.
//! Lessons follow the game's state and not a script, so a player who strays can't get stuck.

mod land;
mod lessons;

use bevy::prelude::*;
use faracre_bots::Bot;
use faracre_record::{GameFile, Host, SaveInfo};
use faracre_rules::{Input, PerSeat, Rules, Seat, Species};

pub use lessons::LESSONS;

use super::local::sit_down;
use super::saves::Autosave;
use super::show::{Notice, Tone};
use super::{LocalGame, Plan, Seated};
use crate::Step;
use crate::platform::Drawer;
use crate::screens::Screen;

const PUPIL: Seat = Seat::ALL[0];
const SEED: u64 = 5;

pub fn plugin(app: &mut App) {
    let systems = (grant_a_plot, teach).after(Step::Play).before(Step::Paint);
    app.add_systems(Update, systems.run_if(in_state(Screen::Game).and_then(resource_exists::<Tutorial>)));
}

#[derive(Resource)]
pub struct Tutorial {
    /// By their places in [`LESSONS`], latest last.
    pub given: Vec<usize>,
    /// Whether the latest was given after its moment had passed.
    pub was_missed: bool,
    /// A lesson is about to be shown. A quick press could hurry the game past it, so none counts.
    pub is_lesson_due: bool,
}

/// Stands for a lesson in the autosave.
fn letter(lesson: usize) -> char {
    char::from(b'a' + lesson as u8)
}

fn plan() -> Plan {
    let rules = Rules::from_toml(include_str!("../../../../../assets/rules/tutorial.toml"));
    let usual = Plan::new(rules.expect("the tutorial's rules are valid"), Species::Pipwing);
    Plan { seed: Some(SEED), bots: PerSeat([Bot::Gentle; 4]), ..usual }
}

pub fn start(world: &mut World) {
    open(world, Host::new(plan().game()), String::new());
}

fn kept(drawer: &Drawer) -> Option<(GameFile, SaveInfo)> {
    let bytes = drawer.read(Autosave::TUTORIAL_FILE, GameFile::LONGEST).ok()??;
    SaveInfo::read(&bytes).ok().map(|(file, bookmark, _)| (file, bookmark))
}

/// Whether one has been left between its first lesson and its last.
pub fn is_unfinished(drawer: &Drawer) -> bool {
    kept(drawer).is_some_and(|(_, bookmark)| (1..LESSONS.len() - 1).contains(&bookmark.title.len()))
}

/// Goes on from where the last tutorial was left, or else starts one.
pub fn resume(world: &mut World) {
    let resumed = |(file, bookmark): (GameFile, SaveInfo)| {
        Some((Host::resume(file, bookmark.tick).ok()?, bookmark.title))
    };
    let Some((host, lessons)) = kept(world.resource()).and_then(resumed) else { return start(world) };
    open(world, host, lessons);
    Screen::Paused.show(world);
}

fn open(world: &mut World, host: Host, lessons: String) {
    let (plan, given) =
        (plan(), (0..LESSONS.len()).filter(|&index| lessons.contains(letter(index))).collect());
    let bots = PerSeat::from_fn(|seat| plan.bot_at(seat));
    sit_down(world, plan, host, bots, Some(Autosave::Tutorial { lessons }));
    for seat in Seat::ALL.into_iter().filter(|&seat| seat != PUPIL) {
        world.resource_mut::<LocalGame>().host.set_pilot(seat, Some(Box::new(land::Classmate::new(SEED))));
    }
    world.resource_mut::<Seated>().show.differences = None;
    world.insert_resource(Tutorial { given, was_missed: false, is_lesson_due: false });
}

fn grant_a_plot(mut game: ResMut<LocalGame>, mut seated: ResMut<Seated>, mut granted_in: Local<Option<i64>>) {
    let Some(plot) = land::last_chance(game.view()) else { return };
    game.host.submit(PUPIL, Input::Claim(plot));
    let grant = game.view().calendar().phase_began.0;
    if granted_in.replace(grant) != Some(grant) {
        seated.show.post(Notice { seat: Some(PUPIL), text: t!("lesson-claimed-for-you"), tone: Tone::Coach });
    }
}

fn teach(
    mut tutorial: ResMut<Tutorial>,
    mut game: ResMut<LocalGame>,
    seated: Res<Seated>,
    mut next: ResMut<NextState<Screen>>,
) {
    // Only lessons that have been read are written down, so a reload brings back one that was on show.
    game.autosave =
        Some(Autosave::Tutorial { lessons: tutorial.given.iter().copied().map(letter).collect() });
    let view = game.view();
    let is_open = |&index: &usize| index + 1 == LESSONS.len() || !tutorial.given.contains(&index);
    let has_come = |&index: &usize| (LESSONS[index].is_due)(view) || (LESSONS[index].is_missed)(view);
    let due = (0..LESSONS.len()).filter(is_open).find(has_come);
    tutorial.is_lesson_due = due.is_some();
    // First the player sees what the lesson is about.
    if let Some(index) = due.filter(|_| seated.show.now - seated.show.phase_began >= 0.3) {
        tutorial.given.retain(|&given| given != index);
        tutorial.given.push(index);
        tutorial.was_missed = !(LESSONS[index].is_due)(view);
        next.set(Screen::Lesson);
    }
}
