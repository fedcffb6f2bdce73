//! The requests that a guest sends to its table, and the reasons for refusing them.

use faracre_rules::{Clocks, Seat, Species, Ticks};
use serde::{Deserialize, Serialize};

use super::roster::MemberId;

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
    /// Leaves this seat to a stand-in for the rest of the game, and accepts last place.
    Concede(Seat),
    /// Votes to end the game after this round with its scores, or takes that vote back.
    VoteToEnd(bool),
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
    AllowSpectators(bool),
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
            | Self::Concede(seat)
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
    /// The message is for a team, and its author has none.
    NoTeam,
}
