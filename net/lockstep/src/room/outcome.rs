//! Who played a table's game, and handing its result to a server exactly once.

use faracre_rules::{Money, Outcome, PerSeat, Seat};
use serde::{Deserialize, Serialize};

use super::{Patron, Room};
use crate::protocol::{Chair, Commitment};

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Attendance {
    /// As at the start.
    pub patron: Option<Patron>,
    /// A person sat here at some time.
    pub had_person: bool,
    pub is_latecomer: bool,
    /// The latest round in which they were connected.
    pub last_round: i32,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Register {
    pub seats: PerSeat<Attendance>,
    pub is_recorded: bool,
}

/// A game that has ended, and that the server hasn't recorded yet.
#[derive(Clone, Debug)]
pub struct Finished {
    /// Names the game.
    pub commitment: Commitment,
    pub outcome: Outcome,
    pub seats: PerSeat<Finisher>,
    /// The whole game file.
    pub file: Vec<u8>,
}

#[derive(Clone, Copy, Debug)]
pub struct Finisher {
    pub patron: Option<Patron>,
    pub is_person: bool,
    /// Took over from a bot.
    pub is_latecomer: bool,
    /// Was away for the whole of the last round.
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
        Register { seats: PerSeat::from_fn(attendance), is_recorded: !self.terms.keeps_results }
    }

    pub(super) fn note_attendance(&mut self) {
        let Some(play) = self.play.as_mut().filter(|play| !play.register.is_recorded && !play.is_over())
        else {
            return;
        };
        let round = play.round;
        for seat in Seat::ALL {
            let (noted, id) = (&mut play.register.seats[seat].last_round, play.inlets.seats[seat].member);
            if *noted < round && self.members.iter().any(|member| Some(member.id) == id && member.is_here()) {
                (*noted, self.journal.is_ledger_stale) = (round, true);
            }
        }
    }

    /// Until it doesn't, it starts no rematch and doesn't expire.
    pub fn owes_result(&self) -> bool {
        self.play.as_ref().is_some_and(|play| !play.register.is_recorded && play.is_over())
    }

    /// Whether somebody who is connected has yet to get the ending and the file of a game that is over.
    pub fn owes_ending(&self) -> bool {
        !self.is_playing() && self.members.iter().any(|member| member.follows_game && member.feed.is_some())
    }

    pub fn finished(&self) -> Option<Finished> {
        let play = self.play.as_ref().filter(|_| self.owes_result())?;
        // The archive is whole once the last frames have gone to the journal.
        let play = Some(play).filter(|play| self.journal.written_through >= play.known())?;
        let view = play.view();
        let finisher = |seat: Seat| {
            let Attendance { patron, had_person, is_latecomer, last_round } = play.register.seats[seat];
            Finisher {
                patron,
                is_person: had_person,
                is_latecomer,
                has_abandoned: had_person && last_round < view.round(),
                score: view.player(seat).score.total(),
            }
        };
        Some(Finished {
            commitment: play.commitment,
            outcome: view.chronicle().outcome?,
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
