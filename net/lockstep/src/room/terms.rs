//! What a server may say of a table and of those who come to it. A friend's own table needs none of it.

use faracre_rules::{Seat, Species};
use serde::{Deserialize, Serialize};

/// The server sets them when the table opens, and no member can change them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct TableTerms {
    /// A finished game holds the table until [`super::Room::mark_recorded`].
    pub keeps_results: bool,
    /// Strangers meet here, so the leader can't change the rules or unseat anybody in a game, and stand-ins
    /// finish a game that everybody has left.
    pub is_public: bool,
    /// The first game has no leader. It starts by itself, with bots, this many seconds after the first player came.
    pub starts_after: Option<u16>,
    pub bars_whispers: bool,
    /// It is shown in the server's lobby, so nobody relies on its link and it needn't be kept for long.
    pub is_listed: bool,
    /// It is kept until it has had a game, however long nobody comes.
    pub is_reserved: bool,
    /// They lead the table when they come, even if a friend's game loaded sooner.
    pub opener: Option<PlayerIdentity>,
    /// The server's own, kept with the table.
    pub listing: String,
}

/// Who a member is to the server.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum PlayerIdentity {
    Account(i64),
    /// A bot that plays under an account.
    Program(i64),
    /// The hash of a browser's cookie.
    Guest([u8; 16]),
}

impl PlayerIdentity {
    pub fn account(self) -> Option<i64> {
        if let Self::Account(id) | Self::Program(id) = self { Some(id) } else { None }
    }

    /// An account is the same whether a person or a program plays under it.
    pub fn is(self, other: Self) -> bool {
        self == other || (self.account().is_some() && self.account() == other.account())
    }
}

/// What the server knows of somebody who asks for a place.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MemberProfile {
    pub patron: Option<PlayerIdentity>,
    /// The number of the account's sign-in. Their connection lasts only as long as that does.
    pub sign_in: Option<i64>,
    /// An account's, which stands whatever they ask to be called.
    pub name: Option<String>,
    /// The species and the colour that they like to have.
    pub look: Option<(Species, Seat)>,
    pub only_watches: bool,
    /// In a game that has begun, they take over from a bot.
    pub replaces_a_bot: bool,
    pub is_muted: bool,
    /// The accounts whose chat they aren't sent.
    pub ignores: Vec<i64>,
}
