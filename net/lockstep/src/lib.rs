//! Lockstep: the host seals each tick into a frame, and anyone who steps through the same frames has the same game.
//!
//! Nothing here has a socket, a file or a clock. Callers pass in the bytes and the time.

mod allowance;
pub mod codec;
mod file;
mod frame;
mod guest;
mod host;
mod pace;
pub mod protocol;
mod reel;
mod replay;
mod room;
mod save;

pub use allowance::Allowance;
pub use file::{FileError, Game, GameFile, Seal};
pub use frame::{Frame, FrameError, Hash, follow, idle_until};
pub use guest::{Cheat, Guest, Tiding};
pub use host::{Host, People};
pub use pace::Pace;
pub use reel::Reel;
pub use replay::{ReplayError, replay};
pub use room::{
    Charter, Checkpoint, Entry, Finished, Finisher, Introduction, NameCheck, Patron, Peer, Post,
    RestoreError, Room, Services, Summary, Terms,
};
pub use save::Bookmark;

use faracre_rules::{Event, View};

/// Is shown each step that had events.
pub trait Witness {
    fn witness(&mut self, view: View, events: &[Event]);
}

impl<F: FnMut(View, &[Event])> Witness for F {
    fn witness(&mut self, view: View, events: &[Event]) {
        self(view, events);
    }
}
