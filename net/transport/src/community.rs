//! The JSON of a community server's routes that the game uses. `docs/api.md` lists them all.

use faracre_lockstep::protocol::Token;
use faracre_rules::{End, Species};
use serde::{Deserialize, Serialize};

/// Who asks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Credentials {
    pub sign_in: Token,
    /// A bot is playing, so its games aren't rated.
    pub is_program: bool,
}

impl Credentials {
    /// With any value, it marks a request for a ticket as a bot's.
    pub const PROGRAM_HEADER: &str = "faracre-program";
}

/// `POST /api/sign-in` and `/api/sign-up`.
#[derive(Clone, Serialize, Deserialize)]
pub struct SignInRequest {
    pub name: String,
    pub password: String,
    /// Needed once, if the server has terms.
    pub accepts_terms: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SignInResponse {
    pub token: Token,
    pub name: String,
}

/// `GET /api/terms`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct TermsResponse {
    /// Empty if there are none.
    pub terms: String,
}

/// `GET /api/lobby`.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Lobby {
    pub server: String,
    pub you: Option<OwnAccount>,
    pub mine: Vec<ListedTable>,
    pub open: Vec<ListedTable>,
    pub to_watch: Vec<ListedTable>,
    pub classes: Vec<TableClass>,
    /// Why the server would refuse a password from this caller, if it would.
    #[serde(default)]
    pub password_refusal: Option<String>,
}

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
    /// The class's name, or none for custom rules.
    pub class: Option<String>,
    pub people: Vec<String>,
    pub open_seats: u8,
    /// Of the game in progress.
    pub round: Option<i32>,
    pub rounds: i32,
    /// Its game has ended, and no other has begun.
    #[serde(default)]
    pub is_over: bool,
    /// If two or more signed-in people play.
    pub is_rated: bool,
    pub has_password: bool,
    /// Its other conditions, in words.
    pub conditions: Vec<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct TableClass {
    pub id: i64,
    pub name: String,
    pub group: String,
}

/// `POST /api/tables`, which answers as [`crate::api::TableCodeResponse`]. The page's other fields may be given too.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct NewTableRequest {
    pub class: i64,
}

/// `POST /api/tables/CODE`, which answers as [`crate::api::TableCodeResponse`]. `POST /api/quick` takes `{}` and answers alike.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct EnterTableRequest {
    pub password: String,
}

/// `GET /api/results/HASH`, by the game's final hash. It is there a moment after the game ends.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Scorecard {
    pub hash: String,
    pub class: Option<String>,
    /// In seconds since 1970.
    pub ended_at: i64,
    pub end: End,
    pub colony: i64,
    pub rounds: i32,
    /// Why the game isn't rated, if it isn't.
    pub unrated: Option<String>,
    pub has_replay: bool,
    /// In seat order.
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
    pub changes: Option<RatingChanges>,
}

/// Each figure before and after a rated game.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct RatingChanges {
    pub rating: [f64; 2],
    pub career: [f64; 2],
    pub points: [f64; 2],
    /// For a game of exactly two people.
    pub duel: Option<[i32; 2]>,
    /// How much of a whole game it counted for, from 0 to 1. It is less among rivals who have met lately.
    pub weight: f64,
}

// TRANSITIONAL
pub use {
    crate::api::TableCodeResponse as Entered, EnterTableRequest as Entering, ListedTable as Listed,
    NewTableRequest as NewTable, OwnAccount as You, RatingChanges as Changes, ScorecardSeat as Placing,
    SignInRequest as SignIn, SignInResponse as SignedIn, TableClass as Class, TermsResponse as HostsTerms,
};
