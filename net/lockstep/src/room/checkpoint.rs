//! Keeps a game's result and secret from everybody until they are on disk.
//!
//! Otherwise a crash could rewind a game whose players have seen how it ends.

use faracre_rules::Ticks;

use super::Room;
use super::play::Play;
use crate::protocol::Commitment;

/// A point in a game. The caller hands it back to [`Room::confirm_stored`] once all before it is on disk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Checkpoint {
    game: Commitment,
    milestone: Milestone,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Milestone {
    #[default]
    Begun,
    /// The last report shows the result, some time before the game is over.
    Decided,
    Over,
}

#[derive(Default)]
pub struct Checkpoints {
    requested: Milestone,
    stored: Milestone,
    /// Guests may have every frame before this tick.
    pub released: Ticks,
}

impl Play {
    fn milestone(&self) -> Milestone {
        match self.view().chronicle().outcome {
            _ if self.is_over() => Milestone::Over,
            Some(_) => Milestone::Decided,
            None => Milestone::Begun,
        }
    }

    /// Whether the game has come to something that guests mustn't see yet.
    pub fn is_withheld(&self) -> bool {
        self.checkpoints.stored < self.milestone()
    }

    /// The checkpoint that the guests are waiting for.
    pub fn awaited_checkpoint(&self) -> Option<Checkpoint> {
        self.is_withheld().then(|| Checkpoint { game: self.commitment, milestone: self.milestone() })
    }

    /// Releases what the guests may see, and says whether a new checkpoint must be written now.
    pub fn reach_checkpoint(&mut self) -> bool {
        let milestone = self.milestone();
        if self.checkpoints.stored >= milestone {
            self.checkpoints.released = self.known();
        }
        std::mem::replace(&mut self.checkpoints.requested, milestone) < milestone
    }
}

impl Room {
    /// Whether a game is on, as far as its players know.
    pub(super) fn withholds_or_plays(&self) -> bool {
        self.play.as_ref().is_some_and(|play| !play.is_over() || play.is_withheld())
    }

    pub fn confirm_stored(&mut self, checkpoint: Checkpoint) {
        if let Some(play) = self.play.as_mut().filter(|play| play.commitment == checkpoint.game) {
            play.checkpoints.stored = checkpoint.milestone.max(play.checkpoints.stored);
            self.edition += 1;
        }
    }

    /// The members are told for as long as the table's files can't be written.
    pub fn set_cannot_save(&mut self, cannot_save: bool) {
        self.edition +=
            u64::from(std::mem::replace(&mut self.journal.is_failing, cannot_save) != cannot_save);
    }
}
