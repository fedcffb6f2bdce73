//! The parts of the state that a guest predicts ahead of the host.

use super::line::Line;
use super::turn::Turn;
use crate::per_seat::PerSeat;
use crate::units::Ticks;

/// Only the guest's own seats have a turn or a line here.
#[derive(Clone, Debug)]
pub(crate) struct PredictedState {
    pub tick: Ticks,
    pub turns: PerSeat<Option<Turn>>,
    pub lines: PerSeat<Option<Line>>,
    pub unanswered: PerSeat<bool>,
}
