//! Runs the tutorial, which is two rounds of a real game that stop for a lesson whenever something new comes up.
//! Lessons follow the game's state and not a script, so a player who strays can't get stuck.

mod land;
mod lessons;

use bevy::prelude::*;
use faracre_bots::Bot;
use faracre_core::{FrameSet, Screen};
use faracre_platform::Storage;
use faracre_record::{GameFile, Host, SaveInfo};
use faracre_rules::{Input, Rules, Species};

use crate::lifecycle::EndSession;
use crate::local_game::{LocalGame, enter_local_game};
use crate::local_seats::LocalSeats;
use crate::plan::GamePlan;
use crate::presentation::{Notice, NoticeTone};
use crate::saves::Autosave;
use lessons::PUPIL_SEAT;

pub use lessons::{Illustration, LESSONS};

const SEED: u64 = 5;

pub fn plugin(app: &mut App) {
    app.add_systems(EndSession, |mut commands: Commands| commands.remove_resource::<Tutorial>());
    let systems =
        (claim_fallback_plot_for_pupil, show_due_lesson).after(FrameSet::Play).before(FrameSet::Paint);
    app.add_systems(Update, systems.run_if(in_state(Screen::Game).and_then(resource_exists::<Tutorial>)));
}

#[derive(Resource)]
pub struct Tutorial {
    /// Lists the lessons given so far by their indices in [`LESSONS`], with the latest last.
    pub given: Vec<usize>,
    /// Is true if the latest lesson was given after its moment had passed.
    pub was_missed: bool,
    /// Is true when a lesson is about to be shown. Presses are ignored then, since one could hurry the game past it.
    pub is_lesson_due: bool,
}

/// Returns the letter that stands for a lesson in the autosave.
fn lesson_save_letter(lesson: usize) -> char {
    char::from(b'a' + lesson as u8)
}

fn tutorial_plan() -> GamePlan {
    let rules = Rules::from_toml(include_str!("../../../../assets/rules/tutorial.toml"));
    let usual = GamePlan::new(rules.expect("the tutorial's rules are valid"), Species::Pipwing);
    GamePlan { seed: Some(SEED), bots: usual.bots.map(|_| Bot::Gentle), ..usual }
}

pub fn start(world: &mut World) {
    enter_tutorial(world, Host::new(tutorial_plan().create_game()), String::new());
}

fn read_autosave(storage: &Storage) -> Option<(GameFile, SaveInfo)> {
    let bytes = storage.read(Autosave::TUTORIAL_FILE, GameFile::MAX_BYTES).ok()??;
    SaveInfo::read(&bytes).ok().map(|(file, save_info, _)| (file, save_info))
}

/// Returns whether a tutorial was left between its first lesson and its last.
pub fn is_unfinished(storage: &Storage) -> bool {
    read_autosave(storage)
        .is_some_and(|(_, save_info)| (1..LESSONS.len() - 1).contains(&save_info.title.len()))
}

/// Goes on from where the last tutorial was left, or else starts one.
pub fn resume(world: &mut World) {
    let resumed = |(file, save_info): (GameFile, SaveInfo)| {
        Some((Host::resume(file, save_info.tick).ok()?, save_info.title))
    };
    let Some((host, lessons)) = read_autosave(world.resource()).and_then(resumed) else {
        return start(world);
    };
    enter_tutorial(world, host, lessons);
    Screen::Paused.switch_to(world);
}

fn enter_tutorial(world: &mut World, host: Host, lessons: String) {
    let (plan, given) = (
        tutorial_plan(),
        (0..LESSONS.len()).filter(|&index| lessons.contains(lesson_save_letter(index))).collect(),
    );
    let bots = plan.bots_by_seat();
    enter_local_game(world, plan, host, bots, Some(Autosave::Tutorial { lessons }));
    for seat in bots.seats().filter(|&seat| seat != PUPIL_SEAT) {
        world
            .resource_mut::<LocalGame>()
            .host
            .set_pilot(seat, Some(Box::new(land::TutorialRival::new(SEED))));
    }
    world.resource_mut::<LocalSeats>().presentation.differences = None;
    world.insert_resource(Tutorial { given, was_missed: false, is_lesson_due: false });
}

fn claim_fallback_plot_for_pupil(
    mut game: ResMut<LocalGame>,
    mut local_seats: ResMut<LocalSeats>,
    mut granted_in: Local<Option<i64>>,
) {
    let Some(plot) = land::cursor_plot_if_last_suggested(game.view()) else { return };
    game.host.submit(PUPIL_SEAT, Input::Claim(plot));
    let grant = game.view().calendar().phase_began.0;
    if granted_in.replace(grant) != Some(grant) {
        local_seats.presentation.add_notice(Notice {
            seat: Some(PUPIL_SEAT),
            text: t!("lesson-claimed-for-you"),
            tone: NoticeTone::Coach,
        });
    }
}

fn show_due_lesson(
    mut tutorial: ResMut<Tutorial>,
    mut game: ResMut<LocalGame>,
    local_seats: Res<LocalSeats>,
    mut next: ResMut<NextState<Screen>>,
) {
    // Only lessons that have been read are saved, so a reload brings back one that was on screen.
    game.autosave = Some(Autosave::Tutorial {
        lessons: tutorial.given.iter().copied().map(lesson_save_letter).collect(),
    });
    let view = game.view();
    let may_be_given = |&index: &usize| index + 1 == LESSONS.len() || !tutorial.given.contains(&index);
    let has_come = |&index: &usize| (LESSONS[index].is_due)(view) || (LESSONS[index].is_missed)(view);
    let due = (0..LESSONS.len()).filter(may_be_given).find(has_come);
    tutorial.is_lesson_due = due.is_some();
    // The lesson waits a moment, so that the player first sees what it is about.
    if let Some(index) =
        due.filter(|_| local_seats.presentation.now - local_seats.presentation.phase_began >= 0.3)
    {
        tutorial.given.retain(|&given| given != index);
        tutorial.given.push(index);
        tutorial.was_missed = !(LESSONS[index].is_due)(view);
        next.set(Screen::Lesson);
    }
}
