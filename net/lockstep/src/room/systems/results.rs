//! Counts the players' absences, and hands each game's result to the server exactly once.

use faracre_rules::{Money, Outcome, PerSeat, Seat, Ticks};

use crate::protocol::Commitment;
use crate::room::state::{PlayerIdentity, Room};

/// The ledger is written each time that an absence grows by this much, so a crash forgives no more than this.
const ABSENCE_SAVE_INTERVAL_SECONDS: i32 = 5;

/// A game that has ended, and that the server hasn't recorded yet.
#[derive(Clone, Debug)]
pub struct FinishedGame {
    /// Identifies the game to [`Room::mark_result_recorded`].
    pub commitment: Commitment,
    pub outcome: Outcome,
    /// Counts the rounds that were played. A colony that fails plays fewer than the rules ask for.
    pub rounds: i32,
    pub seats: PerSeat<SeatResult>,
    /// Holds the encoded game file.
    pub file: Vec<u8>,
}

#[derive(Clone, Copy, Debug)]
pub struct SeatResult {
    pub identity: Option<PlayerIdentity>,
    pub is_person: bool,
    /// The player took the seat after the game had begun.
    pub is_latecomer: bool,
    /// The player was absent for over a third of their time in the game.
    pub has_abandoned: bool,
    pub has_conceded: bool,
    /// This is `None` in a game with no teams.
    pub team: Option<u8>,
    pub score: Money,
    /// This is the mean score of the player's team, or else their own.
    pub side_score: Money,
}

impl Room {
    pub(super) fn count_absent_time(&mut self) {
        let Some(game) = self.game.as_mut().filter(|game| !game.attendance.is_recorded) else { return };
        // Players are free to leave once the result is on the screen.
        if game.is_decided() {
            return;
        }
        let now = game.frames_made_until();
        let save_interval = self.settings.hash_check_period() * ABSENCE_SAVE_INTERVAL_SECONDS;
        let elapsed = now - std::mem::replace(&mut game.attendance.counted_until, now);
        for (seat, queue) in game.inputs.seats.entries() {
            let Some(id) = queue.member.filter(|_| !queue.has_conceded) else { continue };
            if queue.has_stand_in || !self.members.iter().any(|member| member.id == id && member.is_present())
            {
                let absent = &mut game.attendance.seats[seat].absent;
                let before = std::mem::replace(absent, Ticks(absent.0.saturating_add(elapsed.0)));
                self.storage.is_ledger_stale |= before.0 / save_interval.0 != absent.0 / save_interval.0;
            }
        }
    }

    /// While this is true, the table starts no rematch and doesn't expire.
    pub fn has_unrecorded_result(&self) -> bool {
        self.game.as_ref().is_some_and(|game| !game.attendance.is_recorded && game.is_over())
    }

    /// Returns true if the game is over, but a connected guest has yet to receive its ending or its file.
    pub fn is_still_sending_ending(&self) -> bool {
        !self.is_playing() && self.members.iter().any(|member| member.follows_game && member.feed.is_some())
    }

    pub fn unrecorded_result(&self) -> Option<FinishedGame> {
        // The result waits until the journal is on disk. Otherwise a crash could let a recorded game be played again.
        let game = self
            .game
            .as_ref()
            .filter(|game| self.has_unrecorded_result() && !game.has_unstored_milestone())?;
        let view = game.view();
        let seat_result = |seat: Seat| {
            let attendance = game.attendance.seats[seat];
            SeatResult {
                identity: attendance.identity,
                is_person: attendance.had_person,
                is_latecomer: attendance.is_latecomer,
                has_abandoned: attendance.has_abandoned(view.tick()),
                has_conceded: attendance.has_conceded,
                team: view.rules().has_teams().then(|| view.rules().side_of(seat)),
                score: view.player(seat).score.total(),
                side_score: view.side_score(seat),
            }
        };
        Some(FinishedGame {
            commitment: game.commitment,
            outcome: view.history().outcome?,
            rounds: view.round(),
            seats: view.per_seat(seat_result),
            file: game.file_bytes.clone(),
        })
    }

    pub fn mark_result_recorded(&mut self, commitment: Commitment) {
        if let Some(game) = self.game.as_mut().filter(|game| game.commitment == commitment && game.is_over())
        {
            (game.attendance.is_recorded, self.storage.is_ledger_stale) = (true, true);
        }
    }
}
