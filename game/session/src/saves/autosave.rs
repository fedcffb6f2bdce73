//! Writes a game's autosave. Its name comes from the game, so one game is one entry however often it is opened.

use std::io;

use faracre_platform::Storage;
use faracre_record::{Game, GameFile, Hash, SaveInfo};
use faracre_rules::Ticks;

use super::files::{SAVES_FOLDER, list_game_files, random_file_name, write_replay};

const FILE_NAME_PREFIX: &str = "saves/auto-";
const EXTENSION: &str = ".faracre";
/// A player who goes back to a named save and plays differently keeps the earlier attempt, with this in its name.
const OTHER_ATTEMPT_NAME_INFIX: &str = "-other-";
/// An attempt with less play of its own than this is a false start, and the next one takes its place.
const MIN_KEPT_ATTEMPT_TIME: Ticks = Ticks(30 * Ticks::SECOND.0);

#[derive(Clone)]
pub enum Autosave {
    /// Saves an ordinary game. The tag identifies it in `faracre continue`.
    Game { tag: String },
    /// Saves the tutorial. `lessons` has a letter for each lesson that has been read, and is stored as the save's
    /// title.
    Tutorial { lessons: String },
}

/// Holds one playthrough of a game, up to some tick.
struct Playthrough {
    file: GameFile,
    tick: Ticks,
}

impl Playthrough {
    fn parse(bytes: &[u8]) -> Option<Self> {
        match SaveInfo::read(bytes) {
            Ok((file, SaveInfo { tick, .. }, None)) => Some(Self { file, tick }),
            _ => None,
        }
    }

    /// Reads a stored attempt. A damaged file is set aside, in case some of it can be recovered.
    fn read_or_set_aside(storage: &Storage, name: &str) -> io::Result<Option<Self>> {
        let Some(bytes) = storage.read(name, GameFile::MAX_BYTES)? else { return Ok(None) };
        let attempt = Self::parse(&bytes);
        if attempt.is_none() {
            storage.rename(name, &random_file_name("saves/damaged-"))?;
        }
        Ok(attempt)
    }

    /// Returns how long this attempt went on after it began to differ from the other.
    fn ticks_since_diverging(&self, other: &Self) -> Ticks {
        let shared =
            self.file.frames.iter().zip(&other.file.frames).take_while(|(own, others)| own == others).count();
        let divergence = [self, other]
            .map(|attempt| attempt.file.frames.get(shared).map_or(attempt.tick, |frame| frame.tick));
        if self.file.game == other.file.game {
            self.tick - divergence[0].min(divergence[1])
        } else {
            Ticks::NEVER
        }
    }

    fn is_continuation_of(&self, other: &Self) -> bool {
        self.file.game == other.file.game
            && self.tick >= other.tick
            && self.file.frames.starts_with(&other.file.frames)
    }
}

/// Returns whether `later` is the same playthrough as `earlier`, at the same point or further on.
pub fn is_continuation(later: &[u8], earlier: &[u8]) -> bool {
    Playthrough::parse(later)
        .zip(Playthrough::parse(earlier))
        .is_some_and(|(later, earlier)| later.is_continuation_of(&earlier))
}

impl Autosave {
    pub const TUTORIAL_TAG: &str = "tutorial";
    pub const TUTORIAL_FILE: &str = "tutorial.faracre";

    pub fn for_game(game: &Game) -> Self {
        let unplayed = GameFile { game: game.clone(), frames: Vec::new(), ending: None };
        Self::Game { tag: Hash::of_bytes(&unplayed.to_bytes()).to_string() }
    }

    /// Returns the autosave that a file's name belongs to, or `None` if the file is not an autosave.
    pub fn from_file_name(name: &str) -> Option<Self> {
        let rest = name.strip_prefix(FILE_NAME_PREFIX)?.strip_suffix(EXTENSION)?;
        Some(Self::Game { tag: rest.split(OTHER_ATTEMPT_NAME_INFIX).next()?.into() })
    }

    /// Returns whether this autosave was kept when the player went back to a named save and played differently.
    pub fn is_other_attempt(name: &str) -> bool {
        name.starts_with(FILE_NAME_PREFIX) && name.contains(OTHER_ATTEMPT_NAME_INFIX)
    }

    pub fn file_name_tag(&self) -> &str {
        match self {
            Self::Game { tag } => tag,
            Self::Tutorial { .. } => Self::TUTORIAL_TAG,
        }
    }

    pub fn title(&self) -> &str {
        match self {
            Self::Game { .. } => "",
            Self::Tutorial { lessons } => lessons,
        }
    }

    /// Writes a save, unless the autosave already holds all of it, as when another window has played further. A
    /// finished game's autosave is removed, but only once its replay has been written.
    pub fn write_unless_behind(&self, storage: &Storage, bytes: &[u8]) -> io::Result<()> {
        let Self::Game { tag } = self else { return storage.write(Self::TUTORIAL_FILE, bytes) };
        let (name, others) = (
            format!("{FILE_NAME_PREFIX}{tag}{EXTENSION}"),
            format!("{FILE_NAME_PREFIX}{tag}{OTHER_ATTEMPT_NAME_INFIX}"),
        );
        let ours = Playthrough::parse(bytes).ok_or_else(|| io::Error::other(t!("file-unreadable")))?;
        let latest = Playthrough::read_or_set_aside(storage, &name)?;
        if ours.file.ending.is_none()
            && latest.as_ref().is_some_and(|latest| latest.is_continuation_of(&ours))
        {
            return Ok(());
        }
        if latest.is_some_and(|latest| {
            !ours.is_continuation_of(&latest) && latest.ticks_since_diverging(&ours) >= MIN_KEPT_ATTEMPT_TIME
        }) {
            storage.rename(&name, &random_file_name(&others))?;
        }
        if ours.file.ending.is_some() && write_replay(storage, &ours.file).is_ok() {
            drop(storage.remove(&name));
        } else {
            storage.write(&name, bytes)?;
        }
        // An earlier attempt that has been taken up again is now part of this one.
        for (other, _) in storage
            .list_newest_first(SAVES_FOLDER)
            .iter()
            .filter(|(other, _)| other.starts_with(&others) && other.ends_with(EXTENSION))
        {
            if Playthrough::read_or_set_aside(storage, other)?
                .is_some_and(|attempt| ours.is_continuation_of(&attempt))
            {
                storage.remove(other)?;
            }
        }
        Ok(())
    }
}

/// Returns the file name of each game's current autosave, with the latest first.
pub fn list_autosaves(storage: &Storage) -> Vec<String> {
    let is_latest_attempt =
        |name: &String| Autosave::from_file_name(name).is_some() && !Autosave::is_other_attempt(name);
    list_game_files(storage, SAVES_FOLDER)
        .into_iter()
        .map(|(name, _)| name)
        .filter(is_latest_attempt)
        .collect()
}
