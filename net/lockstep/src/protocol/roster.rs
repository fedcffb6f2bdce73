//! Who is at a table, and how it is set.

use std::ops::RangeInclusive;

use faracre_rules::{Clocks, PerSeat, Seat, Settler, Species, Ticks};
use serde::{Deserialize, Serialize};

/// One machine at a table. It has any number of seats; with none, it watches.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct MemberId(pub u32);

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
    /// A preset's name, or none for custom rules.
    pub preset: Option<String>,
    pub rounds: i32,
    pub speed: f64,
    /// Whether the clock runs faster while only bots are acting.
    pub fast_forwards: bool,
    /// How many seconds a player may be away before a stand-in plays for them.
    pub stand_in_wait: u16,
    #[serde(default)]
    pub clocks: Clocks,
    /// Whether all develop at once, even under rules that take turns.
    #[serde(default)]
    pub simultaneous: bool,
    /// The name of the bot that plays each seat if no person does.
    #[serde(default)]
    pub bots: Box<PerSeat<String>>,
}

impl TableSettings {
    pub const SPEEDS: RangeInclusive<f64> = 0.1..=100.0;
    pub const STAND_IN_WAITS: RangeInclusive<u16> = 0..=300;
    pub const FAST_FORWARD: f64 = 4.0;

    /// About a second of play, which is how often guests compare a hash.
    pub(crate) fn check_period(&self) -> Ticks {
        Ticks::SECOND * (self.speed.ceil() as i32).max(1)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MemberInfo {
    pub id: MemberId,
    pub name: String,
    /// The round trip, in milliseconds.
    pub ping: u16,
    pub is_away: bool,
    pub pauses_left: u8,
    /// Their vote to pause, or to go on.
    pub wants_pause: Option<bool>,
    /// Their vote to go on without a leader who is away.
    pub wants_new_leader: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pause {
    Called {
        by: MemberId,
        seconds_left: u8,
    },
    Voted,
    /// The host has restarted, and waits for its people.
    Recovering,
    /// No player is connected.
    Deserted,
    /// By the server's administrator.
    Held,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Roster {
    pub you: MemberId,
    /// The first leads the table.
    pub members: Vec<MemberInfo>,
    pub chairs: PerSeat<Chair>,
    pub stand_ins: PerSeat<bool>,
    pub settings: TableSettings,
    pub is_playing: bool,
    /// A game that you were at is in progress, or its file is still to come.
    pub owes_you_a_game: bool,
    pub pause: Option<Pause>,
    /// The rules are fixed, a machine has one seat, and nobody is unseated in a game.
    pub is_public: bool,
    /// The leader has no say yet.
    pub starts_by_itself: bool,
    /// The host can't write this table to its disk, so a game's ending will wait until it can.
    pub cannot_save: bool,
}

impl Roster {
    /// Players' machines and spectators together.
    pub const MAX_MEMBERS: usize = 24;

    pub fn your_seats(&self) -> Vec<Seat> {
        Seat::ALL.into_iter().filter(|&seat| self.chairs[seat].member() == Some(self.you)).collect()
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
        self.members
            .iter()
            .filter(|member| self.chairs.0.iter().all(|chair| chair.member() != Some(member.id)))
    }

    /// Whether it is the seat of somebody who is away, or was kicked in this game.
    pub fn is_lost(&self, seat: Seat) -> bool {
        self.chairs[seat].member().is_some_and(|id| self.member(id).is_none_or(|member| member.is_away))
    }

    pub(crate) fn is_sound(&self) -> bool {
        let seated = self
            .chairs
            .0
            .iter()
            .filter_map(|chair| if let Chair::Person { name, .. } = chair { Some(name) } else { None });
        let mut names =
            self.members.iter().map(|member| &member.name).chain(seated).chain(&self.settings.preset);
        self.members.len() <= Self::MAX_MEMBERS
            && TableSettings::SPEEDS.contains(&self.settings.speed)
            && names.all(|name| Settler::check_name(name).is_ok())
    }
}
