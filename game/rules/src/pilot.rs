//! The interface through which a program plays a seat. It sees what a player sees, and sends the same inputs.

use crate::event::VisibleEvents;
use crate::input::Input;
use crate::seat::Seat;
use crate::units::Ticks;
use crate::view::View;

pub trait Pilot: Send + Sync {
    /// The host calls this when the last decision's wait is over, and after any tick with an event.
    fn decide(&mut self, view: View, seat: Seat) -> Decision;

    /// Returns whether every tick now costs the pilot real work, so that the host shouldn't skip many in one frame.
    fn is_thinking(&self) -> bool {
        false
    }

    /// The host calls this with each tick's events, before the next decision.
    fn on_events(&mut self, _events: VisibleEvents) {}

    /// The host calls this once, after the game's last tick.
    fn on_game_end(&mut self, _view: View, _seat: Seat) {}
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Decision {
    pub input: Option<Input>,
    /// The host asks again after this long, unless an event comes first. It always waits at least one tick.
    pub wait: Ticks,
}

impl Decision {
    /// This decision does nothing until the next event.
    pub const WAIT_FOR_EVENT: Self = Self::wait(Ticks::NEVER);

    pub const fn wait(wait: Ticks) -> Self {
        Self { input: None, wait }
    }

    /// Sends an input, and asks again on the next tick.
    pub const fn send(input: Input) -> Self {
        Self { input: Some(input), wait: Ticks::ONE }
    }

    pub const fn then_wait(self, wait: Ticks) -> Self {
        Self { input: self.input, wait }
    }
}
