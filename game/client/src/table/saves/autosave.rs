//! A game's autosave. Its name comes from the game, so one game is one entry however often it is opened.

use faracre_lockstep::{Bookmark, Game, GameFile, Hash};
use faracre_rules::Ticks;

use super::{keep_replay, random_name};
use crate::platform::Drawer;

const START: &str = "saves/auto-";
const END: &str = ".faracre";
/// A player who goes back to a named save and plays differently keeps their furthest other attempt under this.
const OTHER_END: &str = "-other.faracre";

#[derive(Clone)]
pub enum Autosave {
    /// The tag picks it out in `faracre continue`.
    Game { tag: String },
    /// With a letter for each lesson that has been read, which is kept as the save's title.
    Tutorial { lessons: String },
}

/// One way that a game has gone, up to some tick.
struct Attempt {
    file: GameFile,
    tick: Ticks,
}

impl Attempt {
    fn parse(bytes: &[u8]) -> Option<Self> {
        match Bookmark::read(bytes) {
            Ok((file, Bookmark { tick, .. }, None)) => Some(Self { file, tick }),
            _ => None,
        }
    }

    /// A damaged file is set aside, in case more of it can be saved.
    fn read(drawer: &Drawer, name: &str) -> Result<Option<Self>, String> {
        let Some(bytes) = drawer.read(name, GameFile::LONGEST)? else { return Ok(None) };
        let attempt = Self::parse(&bytes);
        if attempt.is_none() {
            drawer.rename(name, &random_name("saves/damaged-"))?;
        }
        Ok(attempt)
    }

    fn includes(&self, other: &Self) -> bool {
        self.file.game == other.file.game
            && self.tick >= other.tick
            && self.file.frames.starts_with(&other.file.frames)
    }
}

/// Whether the first save is the second one, played further.
pub fn continues(later: &[u8], earlier: &[u8]) -> bool {
    Attempt::parse(later)
        .zip(Attempt::parse(earlier))
        .is_some_and(|(later, earlier)| later.includes(&earlier))
}

impl Autosave {
    pub const TUTORIAL_TAG: &str = "tutorial";
    pub const TUTORIAL_FILE: &str = "tutorial.faracre";

    pub fn of(game: &Game) -> Self {
        let unplayed = GameFile { game: game.clone(), frames: Vec::new(), seal: None };
        Self::Game { tag: Hash::of_bytes(&unplayed.to_bytes()).to_string() }
    }

    /// None for a file that is no autosave.
    pub fn named(name: &str) -> Option<Self> {
        let rest = name.strip_prefix(START)?;
        Some(Self::Game { tag: rest.strip_suffix(OTHER_END).or(rest.strip_suffix(END))?.into() })
    }

    pub fn is_other_attempt(name: &str) -> bool {
        name.starts_with(START) && name.ends_with(OTHER_END)
    }

    pub fn tag(&self) -> &str {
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

    /// Writes a save, unless the autosave holds all of it already, as it does for a window that was left open.
    /// A finished game's autosave goes, but only once its replay is safe.
    pub fn keep(&self, drawer: &Drawer, bytes: &[u8]) -> Result<(), String> {
        let Self::Game { tag } = self else { return drawer.write(Self::TUTORIAL_FILE, bytes) };
        let (name, others_name) = (format!("{START}{tag}{END}"), format!("{START}{tag}{OTHER_END}"));
        let ours = Attempt::parse(bytes).ok_or_else(|| t!("file-unreadable"))?;
        let (latest, other) = (Attempt::read(drawer, &name)?, Attempt::read(drawer, &others_name)?);
        if ours.file.seal.is_none() && latest.as_ref().is_some_and(|latest| latest.includes(&ours)) {
            return Ok(());
        }
        let distinct = |attempt: &Option<Attempt>| {
            attempt.as_ref().filter(|kept| !ours.includes(kept)).map(|kept| kept.tick)
        };
        if distinct(&latest) > distinct(&other) {
            drawer.rename(&name, &others_name)?;
        } else if other.is_some() && distinct(&other).is_none() {
            drawer.remove(&others_name)?;
        }
        if ours.file.seal.is_some() && keep_replay(drawer, &ours.file).is_ok() {
            drop(drawer.remove(&name));
            return Ok(());
        }
        drawer.write(&name, bytes)
    }
}
