//! The JSON of a community server's routes that the game uses. `docs/hosting/api.md` lists them all.

use faracre_lockstep::protocol::Token;
use faracre_rules::{End, Species};
use serde::{Deserialize, Serialize};

/// Says who makes a request. The default is a stranger who reads English.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Credentials {
    pub sign_in: Option<Token>,
    /// This random token ties a guest to their games, as a cookie does in a browser.
    pub guest: Option<Token>,
    /// The server words its refusals in the language that has this tag.
    pub language: Option<&'static str>,
    /// A bot is playing, so its games aren't rated.
    pub is_program: bool,
}

impl Credentials {
    /// This header, with any value, marks a request for a ticket as a bot's.
    pub const PROGRAM_HEADER: &str = "faracre-program";
    pub const GUEST_HEADER: &str = "faracre-guest";
}

/// The body of `POST /api/sign-in` and `POST /api/sign-up`.
#[derive(Clone, Serialize, Deserialize)]
pub struct SignInRequest {
    pub name: String,
    pub password: String,
    /// If the server has terms of use, each account must accept them once.
    pub accepts_terms: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SignInResponse {
    pub token: Token,
    pub name: String,
}

/// The response to `GET /api/terms`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct TermsResponse {
    /// The text is empty if the server has no terms of use.
    pub terms: String,
}

/// The response to `GET /api/lobby`.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Lobby {
    pub server: String,
    pub you: Option<OwnAccount>,
    pub mine: Vec<ListedTable>,
    pub open: Vec<ListedTable>,
    pub to_watch: Vec<ListedTable>,
    pub classes: Vec<TableClass>,
    /// If the server would refuse to take a password from this caller, this says why.
    #[serde(default)]
    pub password_refusal: Option<String>,
}

/// The account that the caller is signed in to.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct OwnAccount {
    pub name: String,
    pub species: Species,
    pub rating: f64,
    pub is_provisional: bool,
    pub unread: i64,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ListedTable {
    pub code: String,
    pub title: String,
    /// A table with custom rules has no class.
    pub class: Option<String>,
    pub people: Vec<String>,
    pub open_seats: u8,
    /// Gives the current round, if a game is in progress.
    pub round: Option<i32>,
    pub rounds: i32,
    /// The table's game has ended, and no other has begun.
    #[serde(default)]
    pub is_over: bool,
    /// The game will be rated, provided that two or more signed-in people play.
    pub is_rated: bool,
    pub has_password: bool,
    /// Describes the table's other conditions of entry, for display.
    pub conditions: Vec<String>,
}

/// A named set of rules that the server offers for new tables.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct TableClass {
    pub id: i64,
    pub name: String,
    pub group: String,
}

/// The body of `POST /api/tables/CODE`. Like `POST /api/quick`, that route replies with a table's code, with which
/// the client then asks for a ticket.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct EnterTableRequest {
    pub password: String,
}

/// The response to `GET /api/results/HASH`, where HASH is the game's final hash. It exists soon after the game ends.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Scorecard {
    pub hash: String,
    pub class: Option<String>,
    /// Counts the seconds since 1970.
    pub ended_at: i64,
    pub end: End,
    pub colony: i64,
    pub rounds: i32,
    /// If the game isn't rated, this says why.
    pub unrated: Option<String>,
    pub has_replay: bool,
    /// The list is in seat order.
    pub seats: Vec<ScorecardSeat>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ScorecardSeat {
    pub name: String,
    pub account: Option<i64>,
    pub species: Species,
    pub is_bot: bool,
    pub place: u8,
    pub score: i64,
    pub has_abandoned: bool,
    #[serde(default)]
    pub has_conceded: bool,
    /// Teammates share this number. It is `None` in a game with no teams.
    #[serde(default)]
    pub team: Option<u8>,
    pub changes: Option<RatingChanges>,
}

/// A player's scores before and after a rated game.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct RatingChanges {
    pub rating: [f64; 2],
    pub career: [f64; 2],
    pub points: [f64; 2],
    /// Only a game between exactly two people changes the duel rating.
    pub duel: Option<[i32; 2]>,
    /// The game counted for this fraction of a full one, from 0 to 1. It is lower if the same players have met recently.
    pub weight: f64,
}
