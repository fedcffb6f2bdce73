//! Plays one game among bots, for `sim` and `arena`.

use std::sync::atomic::Ordering;

use faracre_record::{Frame, Game, Host, StepObserver};
use faracre_rules::{Outcome, PerSeat, Rules, Setup};

use crate::bot_spec::BotSpec;
use crate::external_bot::{ProgramStartError, StandInTookOverFlag, TimeLimits};

pub struct FinishedGame {
    pub host: Host,
    pub outcome: Outcome,
    /// This says for each seat whether a stand-in took over from an external program.
    pub replaced: PerSeat<bool>,
}

#[derive(Debug, thiserror::Error)]
pub enum PlayError {
    #[error(transparent)]
    Start(#[from] ProgramStartError),
    #[error("the game on seed {seed} is stuck in round {round}")]
    Stuck { seed: u64, round: i32 },
}

/// `spare` is the host of an earlier game, whose simulation is used again. Frames are kept only for a game to be saved.
pub fn play_to_end(
    spare: Option<Host>,
    keeps_frames: bool,
    rules: &Rules,
    setup: Setup,
    line_up: PerSeat<&BotSpec>,
    limits: TimeLimits,
    seed: u64,
    observer: &mut impl StepObserver,
) -> Result<FinishedGame, PlayError> {
    let game = Game::seeded(rules.clone(), setup, seed);
    let bot_seed = game.secret.bot_seed();
    let flags = rules.per_seat(|_| StandInTookOverFlag::default());
    let host = match spare {
        Some(spare) => spare.start_another(game),
        None => Host::new(game),
    };
    let mut host = if keeps_frames { host } else { host.without_frames() };
    for (seat, bot) in line_up.entries() {
        let label = format!("seed {seed}, seat {seat}");
        host.set_pilot(seat, Some(bot.pilot(bot_seed, limits, &label, flags[seat].clone())?));
    }
    host.play_until(Frame::LAST_TICK, observer);
    let view = host.view();
    let stuck = PlayError::Stuck { seed, round: view.round() };
    let outcome = view.history().outcome.filter(|_| host.is_over()).ok_or(stuck)?;
    Ok(FinishedGame { host, outcome, replaced: flags.map(|flag| flag.load(Ordering::Relaxed)) })
}
