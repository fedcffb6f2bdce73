//! Frames, and the functions that step a simulation through them without knowing the secret.

use faracre_rules::{Input, Oracle, Reveal, RevealError, Seat, Sim, Ticks};
use serde::{Deserialize, Serialize};

use crate::observer::StepObserver;

/// The inputs and reveals of one tick. A tick with neither has no frame.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Frame {
    /// The number of ticks that were played before this frame.
    pub tick: Ticks,
    pub inputs: Vec<(Seat, Input)>,
    pub reveals: Vec<Reveal>,
}

impl Frame {
    /// No game may run past this tick, which comes after more than 200 days.
    pub const LAST_TICK: Ticks = Ticks(1 << 30);
    /// The host holds back a seat's further inputs for the next tick.
    pub const MAX_INPUTS_PER_SEAT: usize = 4;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FrameError {
    #[error("tick {} is out of order", .0.0)]
    OutOfOrder(Ticks),
    #[error("at tick {}, {error}", .tick.0)]
    Reveal { tick: Ticks, error: RevealError },
}

/// Plays the empty ticks before a frame, and then the frame itself.
pub fn apply_frame(sim: &mut Sim, frame: &Frame, observer: &mut impl StepObserver) -> Result<(), FrameError> {
    idle_until(sim, frame.tick, observer)?;
    step(sim, Ticks::ONE, &frame.inputs, &mut Oracle::from_reveals(&frame.reveals), observer)
}

/// Plays empty ticks until the game has reached `tick`.
pub fn idle_until(sim: &mut Sim, tick: Ticks, observer: &mut impl StepObserver) -> Result<(), FrameError> {
    if !(sim.calendar().tick..=Frame::LAST_TICK).contains(&tick) {
        return Err(FrameError::OutOfOrder(tick));
    }
    while sim.calendar().tick < tick {
        step(sim, tick - sim.calendar().tick, &[], &mut Oracle::from_reveals(&[]), observer)?;
    }
    Ok(())
}

pub(crate) fn step(
    sim: &mut Sim,
    max_ticks: Ticks,
    inputs: &[(Seat, Input)],
    oracle: &mut Oracle,
    observer: &mut impl StepObserver,
) -> Result<(), FrameError> {
    let result = sim.step_up_to(max_ticks, inputs, oracle);
    result.map_err(|error| FrameError::Reveal { tick: sim.calendar().tick - Ticks::ONE, error })?;
    if !sim.events().is_empty() {
        observer.on_step(sim.view(), sim.events());
    }
    Ok(())
}
