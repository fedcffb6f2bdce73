//! Remembers who has been let into a table by its page, until their game asks for its ticket.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use faracre_lockstep::PlayerIdentity;
use faracre_transport::Code;
use parking_lot::Mutex;

/// A pass must last long enough for a browser to download the game.
const PASS_LIFETIME: Duration = Duration::from_secs(10 * 60);
/// Quick match keeps a seat this long for a player who hasn't connected yet.
const SEAT_HOLD_TIME: Duration = Duration::from_secs(45);
/// Beyond this many, the oldest pass is dropped.
const MAX_ENTRY_PASSES: usize = 4096;

#[derive(Clone, Copy)]
pub struct EntryPass {
    code: Code,
    identity: PlayerIdentity,
    pub replaces_a_bot: bool,
    granted_at: Instant,
}

#[derive(Default)]
pub struct EntryPasses(Mutex<VecDeque<EntryPass>>);

impl EntryPasses {
    pub fn grant(&self, code: Code, identity: PlayerIdentity, replaces_a_bot: bool) {
        let mut all = self.0.lock();
        all.retain(|pass| {
            pass.granted_at.elapsed() < PASS_LIFETIME
                && !(pass.code == code && pass.identity.is_same_player(identity))
        });
        all.push_front(EntryPass { code, identity, replaces_a_bot, granted_at: Instant::now() });
        all.truncate(MAX_ENTRY_PASSES);
    }

    pub fn find(&self, code: Code, identity: PlayerIdentity) -> Option<EntryPass> {
        let matches = |pass: &&EntryPass| {
            pass.code == code
                && pass.identity.is_same_player(identity)
                && pass.granted_at.elapsed() < PASS_LIFETIME
        };
        self.0.lock().iter().find(matches).copied()
    }

    pub fn players_expected_at(&self, code: Code) -> Vec<PlayerIdentity> {
        let all = self.0.lock();
        let recent = all.iter().take_while(|pass| pass.granted_at.elapsed() < SEAT_HOLD_TIME);
        recent.filter(|pass| pass.code == code).map(|pass| pass.identity).collect()
    }
}
