//! Records who played each seat of a game, and for how long they were absent.

use faracre_rules::{PerSeat, Ticks, View};
use serde::{Deserialize, Serialize};

use crate::room::state::terms::PlayerIdentity;

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct SeatAttendance {
    /// The player had this identity when they took the seat.
    #[serde(rename = "patron")]
    pub identity: Option<PlayerIdentity>,
    /// A person held the seat for at least part of the game.
    pub had_person: bool,
    pub is_latecomer: bool,
    pub has_conceded: bool,
    /// The player took the seat at this tick.
    pub since: Ticks,
    /// The player has been away, or replaced by a stand-in, for this long in all.
    pub absent: Ticks,
    /// Instead of `absent`, a version 1 ledger gives the last round in which the player was connected.
    #[serde(skip_serializing)]
    last_round: Option<i32>,
}

impl SeatAttendance {
    pub fn from_start(identity: Option<PlayerIdentity>) -> Self {
        Self { identity, had_person: true, ..Self::default() }
    }

    pub fn for_latecomer(identity: Option<PlayerIdentity>, since: Ticks) -> Self {
        Self { is_latecomer: true, since, ..Self::from_start(identity) }
    }

    /// A player has abandoned the game if they were absent for over a third of their time in it.
    pub fn has_abandoned(&self, end: Ticks) -> bool {
        self.had_person && self.absent.0.saturating_mul(3) > end.0.saturating_sub(self.since.0)
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Attendance {
    pub seats: PerSeat<SeatAttendance>,
    /// The server has recorded the game's result, or doesn't want it.
    pub is_recorded: bool,
    /// Absences have been counted up to this tick.
    #[serde(skip)]
    pub counted_until: Ticks,
}

impl Attendance {
    /// Prepares a stored record for a game that resumes from its journal. Absences count on from the view's tick, and a
    /// version 1 ledger's `last_round` becomes `absent`.
    pub fn resume_at(&mut self, view: View) {
        self.counted_until = view.tick();
        for seat in &mut self.seats {
            if let Some(last_round) = seat.last_round.take() {
                let rounds = view.round().max(1);
                seat.absent = view.tick() / rounds * view.round().saturating_sub(last_round).clamp(0, rounds);
            }
        }
    }
}
