//! Opens a stored game. A save is resumed, and a replay is watched.

use crate::causes::describe_cause;
use crate::saves::archive;
use std::fmt::Debug;
use std::io;

use bevy::prelude::*;
use faracre_bots::Bot;
use faracre_core::{FrameSet, Screen};
use faracre_platform::{OfferedFile, Storage};
use faracre_record::{FileError, GameFile, Host, ReplayError, ReplayIndex, SaveInfo};
use faracre_rules::Seat;
use faracre_ui::Toast;

use crate::active_game::Session;
use crate::local_game::{LocalGame, enter_local_game};
use crate::plan::GamePlan;
use crate::progress::keep_progress;
use crate::replay_player::watch_replay;
use crate::saves::{Autosave, REPLAYS_FOLDER, SAVES_FOLDER, list_autosaves, list_game_files};
use crate::{settings_file, tutorial};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, open_offered_files.in_set(FrameSet::HandleActions));
}

/// Resumes the latest autosave whose name holds `tag`, or opens that game's replay if it has been finished since.
pub fn resume_or_replay_tagged_game(world: &mut World, tag: &str) {
    if tag == Autosave::TUTORIAL_TAG {
        return tutorial::resume(world);
    }
    let storage = world.resource::<Storage>();
    let is_its_replay = |name: &String| {
        let bytes = storage.read(name, GameFile::MAX_BYTES).ok().flatten().unwrap_or_default();
        SaveInfo::read(&bytes).is_ok_and(|(file, ..)| Autosave::for_game(&file.game).file_name_tag() == tag)
    };
    let replay = || {
        list_game_files(storage, REPLAYS_FOLDER)
            .into_iter()
            .map(|(name, _)| name)
            .filter(|_| !tag.is_empty())
            .find(is_its_replay)
    };
    match list_autosaves(storage).into_iter().find(|name| name.contains(tag)).or_else(replay) {
        Some(name) => open_stored_game(world, &name),
        None if tag.is_empty() && tutorial::is_unfinished(storage) => tutorial::resume(world),
        None => world.resource_mut::<Toast>().show_info(t!("game-not-here")),
    }
}

/// Resumes or replays the game file that is stored under this name.
pub fn open_stored_game(world: &mut World, name: &str) {
    let bytes = world.resource::<Storage>().read_existing(name, GameFile::MAX_BYTES);
    open_game_or_warn(world, name, bytes);
}

/// Returns whether a name is that of a rule file. It may end in `.txt`, which some editors add to any name.
pub fn is_rule_file(name: &str) -> bool {
    name.to_ascii_lowercase().trim_end_matches(".txt").ends_with(".toml")
}

/// A file dropped on a game in progress would end it, so only the menus take one.
fn open_offered_files(mut files: MessageReader<OfferedFile>, mut commands: Commands, session: Session) {
    let is_out_of_game = session.online.is_none() && session.local.is_none();
    if let Some(file) =
        files.read().filter(|file| is_out_of_game && !is_rule_file(&file.name)).last().cloned()
    {
        let name = file.name.replace(char::is_control, " ");
        commands.queue(move |world: &mut World| match archive::is_archive_name(&name) {
            true => import_archive(world, &name, file.read(archive::MAX_ARCHIVE_BYTES)),
            false => open_game_or_warn(world, &name, file.read(GameFile::MAX_BYTES)),
        });
    }
}

fn import_archive(world: &mut World, name: &str, bytes: io::Result<Vec<u8>>) {
    let storage = world.resource::<Storage>().clone();
    // Settings are imported only into a copy with no games, since somebody who has played here has settings of their
    // own.
    let has_never_played = list_game_files(&storage, SAVES_FOLDER).is_empty()
        && list_game_files(&storage, REPLAYS_FOLDER).is_empty();
    match bytes.map_err(archive::ArchiveError::from).and_then(|bytes| archive::import(&storage, &bytes)) {
        Err(cause) => world.resource_mut::<Toast>().show_warning(t!(
            "file-not-opened",
            file = name,
            cause = describe_cause(&cause)
        )),
        Ok(imported) => {
            imported
                .settings
                .filter(|_| has_never_played)
                .into_iter()
                .for_each(|bytes| settings_file::import(world, bytes));
            world.resource_mut::<Toast>().show_info(t!("archive-imported", count = imported.new_files));
            keep_progress(world, imported.progress);
            Screen::Library.switch_to(world);
        }
    }
}

#[derive(Debug, thiserror::Error)]
enum OpenGameError {
    #[error("{0}")]
    Io(#[from] io::Error),
    #[error("{0}")]
    File(#[from] FileError),
    #[error("{0}")]
    Replay(#[from] ReplayError),
}

fn open_game_or_warn(world: &mut World, name: &str, bytes: io::Result<Vec<u8>>) {
    let warning = match resume_or_replay(world, name, bytes) {
        Ok(None) => return,
        Ok(Some(damage)) => t!("file-salvaged", file = name, cause = describe_cause(&damage)),
        Err(cause) => t!("file-not-opened", file = name, cause = describe_cause(&cause)),
    };
    world.resource_mut::<Toast>().show_warning(warning);
}

/// Watches a finished game, or goes on with an unfinished one. A damaged file opens as far as it goes, and its
/// damage is returned.
fn resume_or_replay(
    world: &mut World,
    name: &str,
    bytes: io::Result<Vec<u8>>,
) -> Result<Option<FileError>, OpenGameError> {
    let (file, save_info, damage) = SaveInfo::read(&bytes?)?;

    let autosave = Autosave::from_file_name(name).unwrap_or_else(|| Autosave::for_game(&file.game));
    match file.ending {
        Some(_) => watch_replay(world, ReplayIndex::new(file)?),
        None => resume_saved_game(world, Host::resume(file, save_info.tick)?, &save_info, autosave),
    }
    Ok(damage)
}

fn resume_saved_game(world: &mut World, host: Host, save_info: &SaveInfo, autosave: Autosave) {
    let game = &host.file().game;
    let bot = |seat: Seat| {
        save_info.bots[seat].as_ref().and_then(|name| name.parse::<Bot>().ok()).unwrap_or_default()
    };
    // In a game that was tried again, people and bots needn't have the seats that they began with.
    let is_retry = host.file().retry_luck().is_some();
    let is_bot =
        |seat: Seat| if is_retry { save_info.bots[seat].is_some() } else { game.setup.settlers[seat].is_bot };
    let bots = game.rules.per_seat(|seat| is_bot(seat).then(|| bot(seat)));
    let plan = GamePlan::of_game(game, bots);
    let screen = if plan.people.len() > 1 { Screen::AssignDevices } else { Screen::Paused };
    let conceded = bots.seats().filter(|&seat| bots[seat].is_none() && save_info.bots[seat].is_some());
    enter_local_game(world, plan, host, bots, Some(autosave));
    conceded.for_each(|seat| world.resource_mut::<LocalGame>().concede(seat));
    screen.switch_to(world);
}
