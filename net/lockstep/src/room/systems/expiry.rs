//! Decides when a table that nobody is using may be closed.
//!
//! Time during which the host was down doesn't count, because nobody could have connected.

use std::time::Duration;

use crate::room::state::Room;

const LISTED_TABLE_LIFETIME: Duration = Duration::from_secs(60 * 60);
/// A link that is sent in the morning must still work in the evening.
const PRIVATE_TABLE_LIFETIME: Duration = Duration::from_secs(24 * 60 * 60);
pub const UNFINISHED_GAME_LIFETIME: Duration = Duration::from_secs(7 * 24 * 60 * 60);
/// The unattended time is saved this often, so a crash loses no more of it than this.
const UNATTENDED_TIME_SAVE_INTERVAL_SECONDS: u64 = 5 * 60;

impl Room {
    /// Returns the time for which nobody has been connected.
    pub fn unattended_time(&self) -> Duration {
        self.unattended_for
    }

    pub fn has_expired(&self) -> bool {
        let lifetime = match () {
            _ if self.is_playing_as_guests_see_it() => UNFINISHED_GAME_LIFETIME,
            _ if self.terms.is_listed => LISTED_TABLE_LIFETIME,
            _ => PRIVATE_TABLE_LIFETIME,
        };
        self.unattended_for >= lifetime && !self.has_unrecorded_result() && !self.is_reserved()
    }

    /// Returns true if closing the table now would cost nobody a game, a result or a connection.
    pub fn can_close_without_loss(&self) -> bool {
        !(self.is_playing_as_guests_see_it()
            || self.has_unrecorded_result()
            || self.is_reserved()
            || self.has_connections())
    }

    /// Returns true if the table has ever admitted anybody.
    pub fn has_admitted_anybody(&self) -> bool {
        self.admission_count > 0
    }

    fn is_reserved(&self) -> bool {
        self.terms.is_reserved && self.game.is_none()
    }

    pub(super) fn count_unattended_time(&mut self, elapsed: Duration) {
        let before = self.unattended_for;
        self.unattended_for = if self.has_connections() { Duration::ZERO } else { before + elapsed };
        let intervals = |time: Duration| time.as_secs() / UNATTENDED_TIME_SAVE_INTERVAL_SECONDS;
        self.storage.is_ledger_stale |=
            self.unattended_for < before || intervals(before) != intervals(self.unattended_for);
    }
}
