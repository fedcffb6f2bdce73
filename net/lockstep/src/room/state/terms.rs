//! What a community server tells a room about its table and its members. A table among friends uses the defaults.

use faracre_rules::{Seat, Species};
use serde::{Deserialize, Serialize};

/// The conditions that the server sets for a table. No member can change them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct TableTerms {
    /// After a game, the table neither starts another nor expires until the server calls `Room::mark_recorded`.
    pub keeps_results: bool,
    /// Strangers meet here, so the leader can't change the rules or unseat anybody during a game, and stand-ins
    /// finish a game that everybody has left.
    pub is_public: bool,
    /// The first game starts by itself, with bots in the open seats, this many seconds after the first player came.
    pub starts_after: Option<u16>,
    pub bars_whispers: bool,
    /// The server's lobby shows the table, so nobody relies on its link and it can expire sooner.
    pub is_listed: bool,
    /// The table doesn't expire before its first game, however long it stays empty.
    pub is_reserved: bool,
    /// The player who opened the table leads it when they arrive, even if a friend arrived sooner.
    pub opener: Option<PlayerIdentity>,
    /// The server keeps its own data about the table here. The room only stores it.
    pub listing: String,
}

/// Identifies a player to the server, across tables and connections.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum PlayerIdentity {
    Account(i64),
    /// A bot is playing under this account.
    Program(i64),
    /// A visitor has no account, and is known by the hash of their browser's cookie.
    #[serde(rename = "Guest")]
    Visitor([u8; 16]),
}

impl PlayerIdentity {
    pub fn account(self) -> Option<i64> {
        if let Self::Account(id) | Self::Program(id) = self { Some(id) } else { None }
    }

    /// Compares two identities. An account is the same whether a person or a bot plays under it.
    pub fn is_same_player(self, other: Self) -> bool {
        self == other || (self.account().is_some() && self.account() == other.account())
    }
}

/// What the server knows about somebody who asks to join a table.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MemberProfile {
    pub identity: Option<PlayerIdentity>,
    /// Identifies the account's sign-in. The room closes the member's connection when that sign-in ends.
    pub sign_in: Option<i64>,
    /// An account's name overrides the name in the join request.
    pub name: Option<String>,
    /// The player prefers this species, and this seat for its colour.
    pub look: Option<(Species, Seat)>,
    pub only_watches: bool,
    /// If a game has begun, the player takes over a bot's seat.
    pub replaces_a_bot: bool,
    pub is_muted: bool,
    /// The table is shown this if the player wins.
    pub victory_line: String,
    /// The player isn't sent chat from these accounts.
    pub ignores: Vec<i64>,
}

impl MemberProfile {
    pub(crate) fn account(&self) -> Option<i64> {
        self.identity?.account()
    }
}
