//! A game as its log of inputs. The [`Host`] commits each tick to a [`Frame`], a [`GameFile`] stores the frames, and
//! anyone who steps through the same frames has the same game.
//!
//! Nothing here has a socket, a file or a clock. Callers pass in the bytes and the time.

pub mod codec;
mod file;
mod frame;
mod host;
mod observer;
mod pace;
mod replay;
mod replay_index;
mod save;

pub use file::{FileError, Game, GameFile, Progress, Record, Seal};
pub use frame::{Frame, FrameError, Hash, digest, follow, idle_until};
pub use host::{Host, People};
pub use observer::StepObserver;
pub use pace::Pace;
pub use replay::{ReplayError, replay};
pub use replay_index::ReplayIndex;
pub use save::SaveInfo;
