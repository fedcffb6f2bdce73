//! How a program plays a seat: it sees what a player sees and sends the same inputs.

use crate::{Input, Seat, Ticks, View};

pub trait Pilot: Send + Sync {
    /// Called before the tick that the last decision named, and after any tick with an event.
    fn decide(&mut self, view: View, seat: Seat) -> Decision;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Decision {
    pub input: Option<Input>,
    /// How soon to ask again if nothing happens first; at least one tick.
    pub wait: Ticks,
}

impl Decision {
    /// Nothing to do until the next event.
    pub const REST: Self = Self::wait(Ticks::NEVER);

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
