//! The roster, which tells each guest who is at the table and how the table is set up.

use std::ops::RangeInclusive;

use faracre_rules::{Clocks, PerSeat, Seat, Settler, Species, Ticks};
use serde::{Deserialize, Serialize};

use super::chat::ChatMessage;

/// Identifies a member, which is one machine at a table. A member may hold several seats, or none as a spectator.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct MemberId(pub u32);

/// Says who occupies one of a table's seats.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Chair {
    #[default]
    Open,
    Bot,
    Person {
        member: MemberId,
        name: String,
        species: Species,
        is_ready: bool,
    },
}

impl Chair {
    pub fn member(&self) -> Option<MemberId> {
        if let Chair::Person { member, .. } = self { Some(*member) } else { None }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TableSettings {
    /// Custom rules have no preset name.
    pub preset: Option<String>,
    pub rounds: i32,
    pub speed: f64,
    /// If this is set, the clock runs faster while only bots are acting.
    pub fast_forwards: bool,
    /// A stand-in plays for a player who has been away for this many seconds.
    pub stand_in_wait: u16,
    #[serde(default)]
    pub clocks: Clocks,
    /// If this is set, all players develop their land at once, even under rules that take turns.
    #[serde(default)]
    pub simultaneous: bool,
    #[serde(default)]
    pub refuses_spectators: bool,
    /// Names the bot that plays each seat if no person does.
    pub bots: Box<PerSeat<String>>,
}

impl TableSettings {
    pub const SPEEDS: RangeInclusive<f64> = 0.1..=100.0;
    pub const STAND_IN_WAIT_RANGE_SECONDS: RangeInclusive<u16> = 0..=300;
    pub const FAST_FORWARD_SPEED: f64 = 4.0;

    /// Guests compare their state's hash with the host's this often, which is about once a real second.
    pub(crate) fn hash_check_period(&self) -> Ticks {
        Ticks::SECOND * (self.speed.ceil() as i32).max(1)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MemberInfo {
    pub id: MemberId,
    pub name: String,
    /// A round trip to the member takes this many milliseconds.
    pub ping: u16,
    pub is_away: bool,
    pub pauses_left: u8,
    /// The member has voted to pause (true) or to resume (false), or hasn't voted.
    pub wants_pause: Option<bool>,
    /// The member has voted to replace a leader who is away.
    pub wants_new_leader: bool,
    /// The member has voted to end the game after this round.
    pub wants_to_end: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pause {
    /// One player has used one of their pauses.
    Called {
        by: MemberId,
        seconds_left: u8,
    },
    Voted,
    /// The host has restarted, and is waiting for the players to reconnect.
    Recovering,
    /// No player is connected.
    Deserted,
    /// The server's administrator has paused the table.
    Held,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Roster {
    pub you: MemberId,
    /// The first member leads the table.
    pub members: Vec<MemberInfo>,
    /// Names the member whose machine runs the table. A server's table has none.
    pub host: Option<MemberId>,
    pub chairs: PerSeat<Chair>,
    pub stand_ins: PerSeat<bool>,
    /// These seats' players have conceded the game in progress.
    pub conceded: Vec<Seat>,
    /// Once the latest game is decided, this holds what its winners like to say on winning.
    pub victory_lines: Vec<(Seat, String)>,
    pub settings: TableSettings,
    pub is_playing: bool,
    /// The receiving guest attended a game that is still in progress, or whose file it has yet to receive.
    pub owes_you_a_game: bool,
    pub pause: Option<Pause>,
    /// At a public table the rules are fixed, a machine has one seat, and nobody is unseated during a game.
    pub is_public: bool,
    /// The first game starts on a timer, and until then the leader can't change settings or kick anybody.
    pub starts_by_itself: bool,
    /// The host can't write this table to its disk, so a game's ending will wait until it can.
    pub cannot_save: bool,
}

impl Roster {
    /// Counts players' machines and spectators together.
    pub const MAX_MEMBERS: usize = 24;

    pub fn your_seats(&self) -> Vec<Seat> {
        self.chairs.seats().filter(|&seat| self.chairs[seat].member() == Some(self.you)).collect()
    }

    pub fn member(&self, id: MemberId) -> Option<&MemberInfo> {
        self.members.iter().find(|member| member.id == id)
    }

    pub fn you_lead(&self) -> bool {
        self.members.first().is_some_and(|leader| leader.id == self.you)
    }

    pub fn you_are_ready(&self) -> bool {
        self.your_seats()
            .iter()
            .all(|&seat| matches!(self.chairs[seat], Chair::Person { is_ready: true, .. }))
    }

    pub fn spectators(&self) -> impl Iterator<Item = &MemberInfo> {
        self.members.iter().filter(|member| self.chairs.iter().all(|chair| chair.member() != Some(member.id)))
    }

    /// Returns true if the seat's player is away, or was kicked during this game.
    pub fn is_seat_away_or_kicked(&self, seat: Seat) -> bool {
        let holder = self.chairs.get(seat).and_then(Chair::member);
        holder.is_some_and(|id| self.member(id).is_none_or(|member| member.is_away))
    }

    pub(crate) fn is_valid(&self) -> bool {
        let seated = self
            .chairs
            .iter()
            .filter_map(|chair| if let Chair::Person { name, .. } = chair { Some(name) } else { None });
        let mut names =
            self.members.iter().map(|member| &member.name).chain(seated).chain(&self.settings.preset);
        self.members.len() <= Self::MAX_MEMBERS
            && [self.stand_ins.len(), self.settings.bots.len()] == [self.chairs.len(); 2]
            && self.victory_lines.iter().all(|(_, line)| {
                line.chars().count() <= ChatMessage::MAX_CHARS
                    && line.chars().all(faracre_rules::is_printable)
            })
            && TableSettings::SPEEDS.contains(&self.settings.speed)
            && names.all(|name| Settler::check_name(name).is_ok())
    }
}
