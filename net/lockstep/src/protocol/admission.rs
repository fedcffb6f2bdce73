//! The request to join a table, which travels over HTTP and never over UDP, and the reasons for refusing it.

use std::fmt;
use std::str::FromStr;

use faracre_rules::Species;
use serde::{Deserialize, Serialize};

/// A random 128-bit secret that proves who its holder is. A guest picks its own, and gets its seats back with it.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Token(pub [u8; 16]);

impl Token {
    /// The host stores only this hash, so that a reader of its files can't take a seat.
    pub(crate) fn fingerprint(&self) -> [u8; 16] {
        faracre_record::digest(&self.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a token is 32 hexadecimal digits")]
pub struct InvalidToken;

impl FromStr for Token {
    type Err = InvalidToken;
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let digits = Some(text.trim()).filter(|digits| digits.len() == 32 && !digits.starts_with('+'));
        let number = digits.and_then(|digits| u128::from_str_radix(digits, 16).ok());
        number.map(|number| Self(number.to_be_bytes())).ok_or(InvalidToken)
    }
}

impl TryFrom<String> for Token {
    type Error = InvalidToken;
    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl From<Token> for String {
    fn from(token: Token) -> Self {
        format!("{:032x}", u128::from_be_bytes(token.0))
    }
}

/// Hides the token, so that it can't reach a log.
impl fmt::Debug for Token {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("Token(..)")
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct JoinRequest {
    pub version: u32,
    pub token: Token,
    /// If this is set, the host refuses a token that it doesn't know, instead of seating a newcomer.
    pub is_return: bool,
    pub name: String,
    pub species: Species,
    /// If this is set and no seat is open, the guest joins as a spectator.
    pub may_watch: bool,
}

/// The reason that a host turns a guest away, or closes its connection.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
pub enum JoinRefusal {
    #[error("the host runs another version of Far Acre; you both need the same one")]
    Version,
    #[error("there is no such table; it may have closed")]
    NoTable,
    #[error("the table is full")]
    Full,
    #[error("the table doesn't know this seat token")]
    UnknownToken,
    #[error("a name has 1 to 16 printable characters")]
    BadName,
    #[error("the table's leader removed you")]
    Kicked,
    #[error("your seat was taken over from another window or machine")]
    Replaced,
    #[error("you left the table")]
    Left,
    #[error("the host got a message that it couldn't understand")]
    Malformed,
    #[error("the host got an input for somebody else's seat")]
    NotYourSeat,
    #[error("the host got too many messages at once")]
    Flood,
    #[error("the server is too busy; try again soon")]
    Busy,
    #[error("the table was closed")]
    Closed,
    #[error("the server has taken you off its tables")]
    Banished,
    #[error("this seat belongs to an account that is no longer signed in here; sign in to take it again")]
    SignedOut,
    #[error("the table has no seat free, and takes no spectators")]
    NoSpectators,
    #[error("this table has a password")]
    NeedsPassword,
}

impl JoinRefusal {
    /// Returns true if trying again could succeed.
    pub fn is_temporary(self) -> bool {
        matches!(self, Self::Busy | Self::Flood)
    }
}
