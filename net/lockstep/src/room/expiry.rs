//! When a table that nobody comes to has been kept long enough.
//!
//! Time with the host down doesn't count, since nobody could have come.

use std::time::Duration;

use super::Room;

const LISTED_TABLE_LASTS: Duration = Duration::from_secs(60 * 60);
/// A link that is sent in the morning must still work in the evening.
const PRIVATE_TABLE_LASTS: Duration = Duration::from_secs(24 * 60 * 60);
pub const GAME_LASTS: Duration = Duration::from_secs(7 * 24 * 60 * 60);
/// In seconds: how much of the count a crash can lose.
const NOTED_EVERY: u64 = 5 * 60;

impl Room {
    /// How long nobody has been connected.
    pub fn unattended_for(&self) -> Duration {
        self.unattended
    }

    pub fn has_expired(&self) -> bool {
        let lasts = match () {
            _ if self.withholds_or_plays() => GAME_LASTS,
            _ if self.terms.is_listed => LISTED_TABLE_LASTS,
            _ => PRIVATE_TABLE_LASTS,
        };
        self.unattended >= lasts && !self.has_unrecorded_result() && !self.is_reserved()
    }

    /// Whether closing it now would cost nobody a game.
    pub fn is_disposable(&self) -> bool {
        !(self.withholds_or_plays()
            || self.has_unrecorded_result()
            || self.is_reserved()
            || self.has_connections())
    }

    /// Whether anybody has ever asked for a place at it.
    pub fn has_had_visitors(&self) -> bool {
        self.admitted > 0
    }

    fn is_reserved(&self) -> bool {
        self.terms.is_reserved && self.play.is_none()
    }

    pub(super) fn age(&mut self, passed: Duration) {
        let before = self.unattended;
        self.unattended = if self.has_connections() { Duration::ZERO } else { before + passed };
        let is_back = self.unattended < before;
        self.journal.is_ledger_stale |=
            is_back || before.as_secs() / NOTED_EVERY != self.unattended.as_secs() / NOTED_EVERY;
    }
}
