//! Keeping games: autosaves as they go, named saves, and replays when they end.

pub mod archive;
mod autosave;
mod opening;

use std::time::Duration;

use bevy::prelude::*;
use faracre_record::{GameFile, Hash};
use faracre_rules::{Seat, Stage};

pub use autosave::Autosave;
pub use opening::{open_kept, resume_latest};

use super::LocalGame;
use crate::Step;
use crate::bulletin::Bulletin;
use crate::controls::{Command, Fields, Menu};
use crate::platform::{Chore, Drawer};
use crate::screens::Screen;

pub const SAVES: &str = "saves";
pub const REPLAYS: &str = "replays";
const SAVES_EVERY: Duration = Duration::from_secs(2);

pub fn plugin(app: &mut App) {
    app.init_resource::<Scribe>();
    app.add_systems(
        Update,
        ((save_by_name, opening::open_offered).in_set(Step::Obey), autosave.in_set(Step::Present)),
    );
}

#[derive(Resource, Default)]
pub struct Scribe {
    writing: Option<Chore<Result<(), String>>>,
    written_at: Duration,
    /// How far the game had come by then.
    mark: Option<(usize, i64, usize)>,
    /// So that a full disk is complained of once, and not at every attempt.
    pub is_failing: bool,
}

fn random_name(start: &str) -> String {
    format!("{start}{:012x}.faracre", u64::from_le_bytes(faracre_transport::random()) >> 16)
}

/// The game files in a folder with their ages in seconds, latest first.
pub fn list(drawer: &Drawer, folder: &str) -> Vec<(String, f64)> {
    let mut files = drawer.list(folder);
    files.retain(|(name, _)| name.ends_with(".faracre"));
    files.sort_by(|a, b| a.1.total_cmp(&b.1));
    files
}

pub fn autosaves(drawer: &Drawer) -> Vec<String> {
    let is_latest_attempt =
        |name: &String| Autosave::named(name).is_some() && !Autosave::is_other_attempt(name);
    list(drawer, SAVES).into_iter().map(|(name, _)| name).filter(is_latest_attempt).collect()
}

pub fn replay_name(file: &GameFile) -> String {
    format!("{REPLAYS}/{}.faracre", file.seal.map(|seal| seal.hash.to_string()).unwrap_or_default())
}

pub fn keep_replay(drawer: &Drawer, file: &GameFile) -> Result<(), String> {
    drawer.write(&replay_name(file), &file.to_bytes())
}

/// What it takes to bring the drawer up to date with a game.
fn errand(drawer: &Drawer, game: &LocalGame) -> Option<impl FnOnce() -> Result<(), String> + use<>> {
    let (drawer, autosave) = (drawer.clone(), game.autosave.clone()?);
    let bytes = game.save(autosave.title());
    Some(move || autosave.keep(&drawer, &bytes))
}

impl Scribe {
    fn report(&mut self, outcome: Result<(), String>, bulletin: &mut Bulletin) {
        let was_failing = std::mem::replace(&mut self.is_failing, outcome.is_err());
        if let Err(cause) = outcome {
            self.mark = None;
            if !was_failing {
                bulletin.warn(t!("not-saved", cause = cause));
            }
        }
    }
}

fn autosave(
    game: If<Res<LocalGame>>,
    mut scribe: ResMut<Scribe>,
    mut bulletin: ResMut<Bulletin>,
    drawer: Res<Drawer>,
    screen: Res<State<Screen>>,
    time: Res<Time<Real>>,
) {
    if let Some(outcome) = scribe.writing.as_mut().and_then(Chore::outcome) {
        scribe.writing = None;
        scribe.report(outcome, &mut bulletin);
    }
    // Ticks in which the game only waits for a press aren't worth a write.
    let view = game.view();
    let is_briefing = Seat::ALL.iter().all(|&seat| view.turn(seat).stage != Stage::Walking)
        && view.phase() == faracre_rules::Phase::Development;
    let moment =
        if view.phase().is_screen() || is_briefing { view.calendar().phase_began } else { view.tick() };
    let title_length = game.autosave.as_ref().map_or(0, |autosave| autosave.title().len());
    let mark = Some((game.host.file().frames.len(), moment.0, title_length));
    let is_due = time.elapsed() >= scribe.written_at + SAVES_EVERY || screen.is_changed();
    if is_due && scribe.mark != mark && scribe.writing.is_none() {
        (scribe.mark, scribe.written_at) = (mark, time.elapsed());
        scribe.writing = errand(&drawer, &game).map(Chore::start);
    }
}

#[cfg(test)]
pub fn await_writing(world: &mut World) {
    let writing = world.resource_mut::<Scribe>().writing.take();
    if let Some(outcome) = writing.and_then(Chore::wait) {
        world.resource_scope(|world, mut scribe: Mut<Scribe>| {
            scribe.report(outcome, &mut world.resource_mut())
        });
    }
}

/// Writes the game down before it is cleared away.
pub fn put_aside(world: &mut World, game: &LocalGame) {
    let mut scribe = std::mem::take(&mut *world.resource_mut::<Scribe>());
    drop(scribe.writing.take().and_then(Chore::wait));
    if let Some(errand) = errand(world.resource(), game) {
        Scribe::default().report(errand(), &mut world.resource_mut());
    }
}

fn save_by_name(
    mut commands: MessageReader<Command>,
    mut fields: ResMut<Fields>,
    mut bulletin: ResMut<Bulletin>,
    mut next: ResMut<NextState<Screen>>,
    game: Option<Res<LocalGame>>,
    drawer: Res<Drawer>,
) {
    let is_asked = commands.read().filter(|&&command| command == Menu::Save.into()).count() > 0;
    let Some(game) = game.filter(|_| is_asked) else { return };
    let title = Some(fields.save_title.trim().to_owned())
        .filter(|title| !title.is_empty())
        .unwrap_or(t!("save-untitled"));
    // A save is named by its contents, so that none can replace another and a repeat adds nothing.
    let bytes = game.save(&title);
    match drawer.write(&format!("{SAVES}/save-{}.faracre", Hash::of_bytes(&bytes)), &bytes) {
        Err(cause) => bulletin.warn(t!("not-saved", cause = cause)),
        Ok(()) => {
            bulletin.tell(t!("saved", title = title));
            fields.save_title.clear();
            next.set(Screen::Paused);
        }
    }
}
