//! Saves a local game as it goes, and once more when it is left.

use std::io;
use std::time::Duration;

use bevy::prelude::*;
use faracre_core::{FrameSet, Screen};
use faracre_platform::{BackgroundTask, Storage};
use faracre_rules::Stage;
use faracre_ui::Toast;

use crate::causes::describe_cause;
use crate::lifecycle::EndSession;
use crate::local_game::LocalGame;

const SAVE_INTERVAL: Duration = Duration::from_secs(2);

pub fn plugin(app: &mut App) {
    app.init_resource::<Autosaver>();
    app.add_systems(Update, autosave_periodically.in_set(FrameSet::Present))
        .add_systems(EndSession, save_and_remove_game);
}

#[derive(Resource, Default)]
pub struct Autosaver {
    writing: Option<BackgroundTask<io::Result<()>>>,
    written_at: Duration,
    /// Says how far the game had come at the last write, as its frame count, its tick and the length of its title.
    progress: Option<(usize, i64, usize)>,
    /// Is true if the last write failed. A full disk is then reported once, and not at every attempt.
    pub is_failing: bool,
}

/// Returns a closure that writes the game's autosave, or `None` if the game has no autosave.
fn autosave_write_closure(
    storage: &Storage,
    game: &LocalGame,
) -> Option<impl FnOnce() -> io::Result<()> + use<>> {
    let (storage, autosave) = (storage.clone(), game.autosave.clone()?);
    let bytes = game.to_save_bytes(autosave.title());
    Some(move || autosave.write_unless_behind(&storage, &bytes))
}

impl Autosaver {
    /// Blocks until the write that is under way, if any, has finished.
    pub fn wait_for_write(&mut self, toast: &mut Toast) {
        if let Some(outcome) = self.writing.take().and_then(BackgroundTask::wait) {
            self.report_write_outcome(outcome, toast);
        }
    }

    fn report_write_outcome(&mut self, outcome: io::Result<()>, toast: &mut Toast) {
        let was_failing = std::mem::replace(&mut self.is_failing, outcome.is_err());
        if let Err(cause) = outcome {
            self.progress = None;
            if !was_failing {
                toast.show_warning(t!("not-saved", cause = describe_cause(&cause)));
            }
        }
    }
}

fn autosave_periodically(
    game: If<Res<LocalGame>>,
    mut autosaver: ResMut<Autosaver>,
    mut toast: ResMut<Toast>,
    storage: Res<Storage>,
    screen: Res<State<Screen>>,
    time: Res<Time<Real>>,
) {
    if let Some(outcome) = autosaver.writing.as_mut().and_then(BackgroundTask::poll) {
        autosaver.writing = None;
        autosaver.report_write_outcome(outcome, &mut toast);
    }
    // Ticks in which the game only waits for a press aren't worth a write.
    let view = game.view();
    let is_briefing = view.seats().all(|seat| view.turn(seat).stage != Stage::Walking)
        && view.phase() == faracre_rules::Phase::Development;
    let moment =
        if view.phase().is_display_only() || is_briefing { view.calendar().phase_began } else { view.tick() };
    let title_length = game.autosave.as_ref().map_or(0, |autosave| autosave.title().len());
    let progress = Some((game.host.file().frames.len(), moment.0, title_length));
    let is_due = time.elapsed() >= autosaver.written_at + SAVE_INTERVAL || screen.is_changed();
    if is_due && autosaver.progress != progress && autosaver.writing.is_none() {
        (autosaver.progress, autosaver.written_at) = (progress, time.elapsed());
        autosaver.writing = autosave_write_closure(&storage, &game).map(BackgroundTask::start);
    }
}

fn save_and_remove_game(world: &mut World) {
    let Some(game) = world.remove_resource::<LocalGame>() else { return };
    let mut autosaver = std::mem::take(&mut *world.resource_mut::<Autosaver>());
    drop(autosaver.writing.take().and_then(BackgroundTask::wait));
    if let Some(write) = autosave_write_closure(world.resource(), &game) {
        Autosaver::default().report_write_outcome(write(), &mut world.resource_mut());
    }
}
