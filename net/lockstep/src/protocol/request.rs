//! The requests and chat that a guest sends to its table, and the reasons for refusing them.

use faracre_rules::{Clocks, Seat, Settler, Species, Ticks};
use serde::{Deserialize, Serialize};

use super::roster::MemberId;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ChatMessage {
    pub name: String,
    /// A spectator has no seat.
    pub seat: Option<Seat>,
    pub text: String,
    /// A whisper names the one member who receives it.
    pub to: Option<String>,
}

impl ChatMessage {
    pub const MAX_CHARS: usize = 200;
    /// A guest is sent this many of the latest messages, and keeps as many.
    pub const HISTORY_LENGTH: usize = 30;
    /// Announcements carry this name, so no member may have it.
    pub const SERVER_NAME: &str = "Server";

    pub(crate) fn is_valid(&self) -> bool {
        let is_readable = !self.text.trim().is_empty() && self.text.chars().all(Settler::is_printable);
        let are_names =
            [&self.name].into_iter().chain(&self.to).all(|name| Settler::check_name(name).is_ok());
        is_readable && are_names && self.text.chars().count() <= Self::MAX_CHARS
    }
}

/// A message from a guest to the host that arrives once and in order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Request {
    /// Takes an open seat, for the member or for another person at the same machine.
    Sit {
        seat: Seat,
        name: String,
        species: Species,
    },
    Stand(Seat),
    /// Changes the player's colour, by swapping places with a bot or an open seat.
    Move {
        from: Seat,
        to: Seat,
    },
    Species(Seat, Species),
    Name(Seat, String),
    /// Renames a spectator, which is allowed during a game too.
    SpectatorName(String),
    Ready(bool),
    Say(String),
    Pause,
    Resume,
    Leave,
    /// The guest's state differed from the host's at this tick.
    Desync(Ticks),
    /// The guest has received the finished game's file.
    HasGameFile,
    /// Votes, between games, on replacing a leader who is away.
    ReplaceLeader(bool),

    // Only the leader may make the requests below.
    SetBot(Seat, bool),
    Preset(String),
    FastForward(bool),
    StandInWait(u16),
    Kick(MemberId),
    GiveLead(MemberId),
    Clocks(Clocks),
    Simultaneous(bool),
    /// Chooses, by name, the bot that plays a seat.
    ChooseBot(Seat, String),
    /// Gives an absent player's seat to a spectator, together with any other seats of the same machine.
    GiveSeat {
        seat: Seat,
        to: MemberId,
    },
    /// Sets the rules from a rule file's text. The guest sends it as a series of [`Self::RulesPart`].
    Rules(String),
    RulesPart {
        bytes: Vec<u8>,
        is_last: bool,
    },
}

impl Request {
    /// A rule file that spells out every key takes about a quarter of this.
    pub(crate) const MAX_RULES_BYTES: usize = 24 << 10;

    /// Returns the highest seat that the request names. The table may not have it.
    pub(crate) fn highest_seat_named(&self) -> Option<Seat> {
        match *self {
            Self::Move { from, to } => Some(from.max(to)),
            Self::Sit { seat, .. }
            | Self::Stand(seat)
            | Self::Species(seat, _)
            | Self::Name(seat, _)
            | Self::SetBot(seat, _)
            | Self::ChooseBot(seat, _)
            | Self::GiveSeat { seat, .. } => Some(seat),
            _ => None,
        }
    }
}

/// The reason that the host refused a request. The connection stays open.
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
    /// The server has fixed this setting for the table.
    Fixed,
    Muted,
    NoWhispers,
    /// The whisper names somebody who isn't at the table.
    NoSuchName,
}
