//! What a guest can ask of a table or say at it, and why it may be refused.

use faracre_rules::{Clocks, Seat, Settler, Species, Ticks};
use serde::{Deserialize, Serialize};

use super::MemberId;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ChatMessage {
    pub name: String,
    /// None for a spectator.
    pub seat: Option<Seat>,
    pub text: String,
    /// For a whisper, the only one who hears it.
    pub to: Option<String>,
}

impl ChatMessage {
    /// In characters.
    pub const MAX_CHARS: usize = 200;
    /// How many of the latest lines a guest is sent, and keeps.
    pub const HISTORY_LENGTH: usize = 30;
    /// The name on announcements, which no member may have.
    pub const SERVER_NAME: &str = "Server";

    pub(crate) fn is_sound(&self) -> bool {
        let is_readable = !self.text.trim().is_empty() && self.text.chars().all(Settler::is_printable);
        let are_names =
            [&self.name].into_iter().chain(&self.to).all(|name| Settler::check_name(name).is_ok());
        is_readable && are_names && self.text.chars().count() <= Self::MAX_CHARS
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Request {
    /// Take an open seat, for oneself or for someone else at this machine.
    Sit {
        seat: Seat,
        name: String,
        species: Species,
    },
    Stand(Seat),
    /// Change colour, by changing places with a bot or an open seat.
    Move {
        from: Seat,
        to: Seat,
    },
    Species(Seat, Species),
    Name(Seat, String),
    Ready(bool),
    Say(String),
    Pause,
    Resume,
    Leave,
    /// The guest's state differed from the host's at this tick.
    Desync(Ticks),
    /// The guest has the finished game's file.
    HasGameFile,
    /// Between games, a vote to go on without a leader who is away.
    ReplaceLeader(bool),

    // The leader's alone.
    SetBot(Seat, bool),
    Preset(String),
    FastForward(bool),
    StandInWait(u16),
    Kick(MemberId),
    GiveLead(MemberId),
    Clocks(Clocks),
    Simultaneous(bool),
    /// Which bot plays a seat.
    Rival(Seat, String),
    /// Hands a seat that [`super::Roster::is_lost`] to a spectator, with any others of the same machine.
    GiveSeat {
        seat: Seat,
        to: MemberId,
    },
    /// A rule file's text. A guest sends it as pieces.
    Rules(String),
    RulesPart {
        bytes: Vec<u8>,
        is_last: bool,
    },
}

impl Request {
    /// In bytes. Every key written out takes about a quarter of it.
    pub(crate) const MAX_RULES_BYTES: usize = 24 << 10;
}

/// Why a request did nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum RequestError {
    LeaderOnly,
    GameInProgress,
    SeatTaken,
    NotYourSeat,
    BadText,
    TooTalkative,
    OutOfRange,
    PlayersOnly,
    /// The server has settled this for the table.
    Fixed,
    Muted,
    NoWhispers,
    /// A whisper to somebody who isn't at the table.
    NoSuchName,
}
