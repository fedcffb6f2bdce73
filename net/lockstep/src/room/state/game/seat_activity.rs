//! Says how closely a seat's player must be able to follow the game, which decides how often they are sent frames.

use faracre_rules::{Phase, Seat, Stage, View};

/// A machine with several seats takes the greatest of their activities.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum SeatActivity {
    /// The player has nothing to decide until the phase changes, so they may see the game a little later.
    Waiting,
    /// The player can act, but nothing moves on their screen between events except what their own machine predicts.
    ActingAlone,
    /// The player is racing a cursor, a clock or the other players.
    Racing,
}

impl SeatActivity {
    pub fn of_seat(view: View, seat: Seat) -> Self {
        let is_other_walking = |other: Seat| other != seat && view.turn(other).stage == Stage::Walking;
        match view.phase() {
            _ if !view.awaits(seat) && !view.has_offer_out(seat) => Self::Waiting,
            Phase::Development if !view.seats().any(is_other_walking) => Self::ActingAlone,
            phase if phase.is_display_only() => Self::ActingAlone,
            _ => Self::Racing,
        }
    }
}
