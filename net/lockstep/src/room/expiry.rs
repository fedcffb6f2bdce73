//! When a table that nobody comes to has been kept long enough.
//!
//! Time with the host down doesn't count, since nobody could have come.

use std::time::Duration;

use super::Room;

const LOBBY_LASTS: Duration = Duration::from_secs(60 * 60);
pub const GAME_LASTS: Duration = Duration::from_secs(7 * 24 * 60 * 60);
/// In seconds: how much of the count a crash can lose.
const NOTED_EVERY: u64 = 5 * 60;

impl Room {
    /// How long nobody has been connected.
    pub fn unattended(&self) -> Duration {
        self.unattended
    }

    pub fn has_expired(&self) -> bool {
        self.unattended >= if self.is_playing() { GAME_LASTS } else { LOBBY_LASTS } && !self.owes_result()
    }

    pub(super) fn age(&mut self, passed: Duration) {
        let before = self.unattended;
        self.unattended = if self.has_connections() { Duration::ZERO } else { before + passed };
        let is_back = self.unattended < before;
        self.journal.is_ledger_stale |=
            is_back || before.as_secs() / NOTED_EVERY != self.unattended.as_secs() / NOTED_EVERY;
    }
}
