//! A frame, and how a simulation that knows no secret follows one.

use std::fmt;

use faracre_rules::{Input, Oracle, Reveal, RevealError, Seat, Sim, Snapshot, Ticks};
use serde::{Deserialize, Serialize};

use crate::{StepObserver, codec};

/// One tick's inputs and reveals. Ticks with neither have no frame.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Frame {
    /// How many ticks had been played before it.
    pub tick: Ticks,
    pub inputs: Vec<(Seat, Input)>,
    pub reveals: Vec<Reveal>,
}

impl Frame {
    /// No game has more ticks than this: over 200 days.
    pub const LAST_TICK: Ticks = Ticks(1 << 30);
    /// From one seat in one tick. The host keeps any more for the next.
    pub const MOST_INPUTS: usize = 4;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FrameError {
    #[error("tick {} is out of order", .0.0)]
    OutOfOrder(Ticks),
    #[error("at tick {}, {error}", .tick.0)]
    Reveal { tick: Ticks, error: RevealError },
}

/// A fingerprint of the public state.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hash([u8; 8]);

impl Hash {
    pub fn of(snapshot: &Snapshot) -> Self {
        Self::of_bytes(&codec::encode(snapshot))
    }

    pub fn of_bytes(bytes: &[u8]) -> Self {
        Self(digest(bytes))
    }
}

impl fmt::Display for Hash {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|byte| write!(f, "{byte:02x}"))
    }
}

pub fn digest<const N: usize>(bytes: &[u8]) -> [u8; N] {
    let hash = blake3::hash(bytes);
    std::array::from_fn(|index| hash.as_bytes()[index])
}

/// Plays the empty ticks before a frame, then the frame.
pub fn follow(sim: &mut Sim, frame: &Frame, observer: &mut impl StepObserver) -> Result<(), FrameError> {
    idle_until(sim, frame.tick, observer)?;
    step(sim, Ticks::ONE, &frame.inputs, &mut Oracle::reading(&frame.reveals), observer)
}

/// Plays empty ticks until `tick` have been played.
pub fn idle_until(sim: &mut Sim, tick: Ticks, observer: &mut impl StepObserver) -> Result<(), FrameError> {
    if !(sim.view().tick()..=Frame::LAST_TICK).contains(&tick) {
        return Err(FrameError::OutOfOrder(tick));
    }
    while sim.view().tick() < tick {
        step(sim, tick - sim.view().tick(), &[], &mut Oracle::reading(&[]), observer)?;
    }
    Ok(())
}

pub(crate) fn step(
    sim: &mut Sim,
    most: Ticks,
    inputs: &[(Seat, Input)],
    oracle: &mut Oracle,
    observer: &mut impl StepObserver,
) -> Result<(), FrameError> {
    let result = sim.step_up_to(most, inputs, oracle);
    result.map_err(|error| FrameError::Reveal { tick: sim.view().tick() - Ticks::ONE, error })?;
    if !sim.events().is_empty() {
        observer.on_step(sim.view(), sim.events());
    }
    Ok(())
}
