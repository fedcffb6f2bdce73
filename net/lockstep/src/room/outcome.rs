//! Who played a table's game, and handing its result to a server exactly once.

use faracre_rules::{Money, Outcome, PerSeat, Seat, Ticks, View};
use serde::{Deserialize, Serialize};

use super::{PlayerIdentity, Room};
use crate::protocol::{Chair, Commitment};

/// An absence is written to the ledger each time that it has grown by this much.
const SECONDS_A_CRASH_FORGIVES: i32 = 5;

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Attendance {
    /// As at the start.
    pub patron: Option<PlayerIdentity>,
    /// A person sat here at some time.
    pub had_person: bool,
    pub is_latecomer: bool,
    /// The tick at which they took the seat.
    pub since: Ticks,
    /// How long they have been away or covered by a stand-in.
    pub absent: Ticks,
    /// A ledger of version 1 has only this: the latest round in which they were connected.
    #[serde(skip_serializing)]
    last_round: Option<i32>,
}

impl Attendance {
    pub fn latecomer(patron: Option<PlayerIdentity>, since: Ticks) -> Self {
        Self { patron, had_person: true, is_latecomer: true, since, ..Self::default() }
    }

    /// Playing less than two thirds of one's game is abandoning it.
    fn has_abandoned(&self, end: Ticks) -> bool {
        self.had_person && self.absent.0.saturating_mul(3) > end.0.saturating_sub(self.since.0)
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Register {
    pub seats: PerSeat<Attendance>,
    pub is_recorded: bool,
    /// Absences are counted up to this tick.
    #[serde(skip)]
    counted_until: Ticks,
}

impl Register {
    /// For a game that goes on from its journal.
    pub fn resume_at(&mut self, view: View) {
        self.counted_until = view.tick();
        for seat in &mut self.seats.0 {
            if let Some(last_round) = seat.last_round.take() {
                let rounds = view.round().max(1);
                seat.absent = view.tick() / rounds * view.round().saturating_sub(last_round).clamp(0, rounds);
            }
        }
    }
}

/// A game that has ended, and that the server hasn't recorded yet.
#[derive(Clone, Debug)]
pub struct FinishedGame {
    /// Names the game.
    pub commitment: Commitment,
    pub outcome: Outcome,
    /// How many were played, which is fewer than the rules ask for if the colony failed.
    pub rounds: i32,
    pub seats: PerSeat<SeatResult>,
    /// The whole game file.
    pub file: Vec<u8>,
}

#[derive(Clone, Copy, Debug)]
pub struct SeatResult {
    pub patron: Option<PlayerIdentity>,
    pub is_person: bool,
    /// Took over from a bot.
    pub is_latecomer: bool,
    /// They played less than two thirds of the game.
    pub has_abandoned: bool,
    pub score: Money,
}

impl Room {
    /// For a game that is starting. A machine's further seats are its guests'.
    pub(super) fn call_register(&self) -> Register {
        let attendance = |seat: Seat| {
            let Chair::Person { member, .. } = self.chairs[seat] else { return Attendance::default() };
            let own = self.index_of(member).filter(|_| self.first_seat(member) == Some(seat));
            let patron = own.and_then(|index| self.members[index].patron);
            Attendance { patron, had_person: true, ..Attendance::default() }
        };
        Register {
            seats: PerSeat::from_fn(attendance),
            is_recorded: !self.terms.keeps_results,
            ..Register::default()
        }
    }

    pub(super) fn note_attendance(&mut self) {
        let Some(play) = self.play.as_mut().filter(|play| !play.register.is_recorded) else { return };
        // Nobody need stay once the result is on the screen.
        if play.view().chronicle().outcome.is_some() {
            return;
        }
        let (now, noted_every) = (play.known(), self.settings.check_period() * SECONDS_A_CRASH_FORGIVES);
        let passed = now - std::mem::replace(&mut play.register.counted_until, now);
        for seat in Seat::ALL {
            let inlet = &play.inlets.seats[seat];
            let Some(id) = inlet.member else { continue };
            if inlet.has_stand_in || !self.members.iter().any(|member| member.id == id && member.is_here()) {
                let absent = &mut play.register.seats[seat].absent;
                let before = std::mem::replace(absent, Ticks(absent.0.saturating_add(passed.0)));
                self.journal.is_ledger_stale |= before.0 / noted_every.0 != absent.0 / noted_every.0;
            }
        }
    }

    /// Until it doesn't, it starts no rematch and doesn't expire.
    pub fn has_unrecorded_result(&self) -> bool {
        self.play.as_ref().is_some_and(|play| !play.register.is_recorded && play.is_over())
    }

    /// Whether somebody who is connected has yet to get the ending and the file of a game that is over.
    pub fn is_delivering_ending(&self) -> bool {
        !self.is_playing() && self.members.iter().any(|member| member.follows_game && member.feed.is_some())
    }

    pub fn unrecorded_result(&self) -> Option<FinishedGame> {
        // A result that was recorded before its journal is on disk could be played again after a crash.
        let play = self.play.as_ref().filter(|play| self.has_unrecorded_result() && !play.is_withheld())?;
        let view = play.view();
        let finisher = |seat: Seat| {
            let attendance = play.register.seats[seat];
            SeatResult {
                patron: attendance.patron,
                is_person: attendance.had_person,
                is_latecomer: attendance.is_latecomer,
                has_abandoned: attendance.has_abandoned(view.tick()),
                score: view.player(seat).score.total(),
            }
        };
        Some(FinishedGame {
            commitment: play.commitment,
            outcome: view.chronicle().outcome?,
            rounds: view.round(),
            seats: PerSeat::from_fn(finisher),
            file: play.archive.clone(),
        })
    }

    pub fn mark_recorded(&mut self, game: Commitment) {
        if let Some(play) = self.play.as_mut().filter(|play| play.commitment == game && play.is_over()) {
            (play.register.is_recorded, self.journal.is_ledger_stale) = (true, true);
        }
    }
}
