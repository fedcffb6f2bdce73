//! Replays a game file, and checks each reveal against the secret.

use faracre_rules::{Oracle, Phase, Secret, Sim, Ticks};

use crate::frame::step;
use crate::{Frame, FrameError, GameFile, Hash, StepObserver, idle_until};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReplayError {
    #[error("its frames don't follow the rules: {0}")]
    Frame(#[from] FrameError),
    #[error("the reveals at tick {} aren't the ones that its secret gives", .0.0)]
    AlteredReveal(Ticks),
    #[error("its seed isn't the one that its secret came from")]
    WrongSeed,
    #[error("it doesn't end in the state that it was sealed with")]
    WrongEnding,
}

/// Returns the game as it stands at the file's ending, or at its last frame if it is unfinished.
pub fn replay(file: &GameFile, observer: &mut impl StepObserver) -> Result<Sim, ReplayError> {
    let game = &file.game;
    if game.seed.is_some_and(|seed| Secret::from_seed(seed) != game.secret) {
        return Err(ReplayError::WrongSeed);
    }
    let mut oracle = Oracle::new(game.secret, &game.rules);
    let mut sim = Sim::new(game.rules.clone(), &game.setup);
    for (index, frame) in file.frames.iter().enumerate() {
        idle_until(&mut sim, frame.tick, observer)?;
        // A frame with no reveals shares its step with the idle ticks after it.
        let next = file.frames.get(index + 1).filter(|_| frame.reveals.is_empty());
        let most = next.map_or(Ticks::ONE, |next| next.tick.clamp(frame.tick, Frame::LAST_TICK) - frame.tick);
        step(&mut sim, most, &frame.inputs, &mut oracle, observer)?;
        if oracle.reveals() != frame.reveals {
            return Err(ReplayError::AlteredReveal(sim.calendar().tick - Ticks::ONE));
        }
    }
    if let Some(ending) = file.ending {
        idle_until(&mut sim, ending.ticks, observer)?;
        if sim.view().phase() != Phase::Ended || Hash::of_snapshot(&sim.snapshot()) != ending.hash {
            return Err(ReplayError::WrongEnding);
        }
    }
    Ok(sim)
}
