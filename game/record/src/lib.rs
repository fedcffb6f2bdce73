//! A game as its log of inputs. The [`Host`] commits each tick to a [`Frame`], a [`GameFile`] stores the frames, and
//! anyone who steps through the same frames has the same game.
//!
//! Nothing here has a socket, a file or a clock. Callers pass in the bytes and the time.

pub mod codec;
mod file;
mod format1;
mod frame;
mod framing;
mod hash;
mod host;
mod observer;
mod pacer;
mod record;
mod replay;
mod replay_index;

pub use file::{Game, GameFile};
pub use frame::{Frame, FrameError, apply_frame, idle_until};
pub use framing::FileError;
pub use hash::{Hash, digest};
pub use host::{Host, InputSource};
pub use observer::StepObserver;
pub use pacer::TickPacer;
pub use record::{Ending, Progress, Record, SaveInfo};
pub use replay::{ReplayError, replay};
pub use replay_index::ReplayIndex;
