//! Plays one game among bots, for `sim` and `arena`.

use std::sync::atomic::Ordering;

use faracre_record::{Frame, Game, Host, StepObserver};
use faracre_rules::{Outcome, Rules, Seat, Setup};

use crate::bot_spec::BotSpec;
use crate::external_bot::{ReplacedFlag, StartError};

pub struct FinishedGame {
    pub host: Host,
    pub outcome: Outcome,
    /// This says for each seat whether a stand-in took over from an external program.
    pub replaced: Vec<bool>,
}

#[derive(Debug, thiserror::Error)]
pub enum PlayError {
    #[error(transparent)]
    Start(#[from] StartError),
    #[error("the game on seed {seed} is stuck in round {round}")]
    Stuck { seed: u64, round: i32 },
}

/// `line_up` holds a bot for each seat.
pub fn play_to_end(
    rules: &Rules,
    line_up: &[&BotSpec],
    seed: u64,
    observer: &mut impl StepObserver,
) -> Result<FinishedGame, PlayError> {
    let game = Game::seeded(rules.clone(), Setup::bots(), seed);
    let bot_seed = game.secret.bot_seed();
    let flags: Vec<_> = line_up.iter().map(|_| ReplacedFlag::default()).collect();
    let mut host = Host::new(game);
    for (seat, bot) in Seat::ALL.into_iter().zip(line_up) {
        let label = format!("seed {seed}, seat {seat}");
        host.set_pilot(seat, Some(bot.pilot(bot_seed, &label, flags[seat.index()].clone())?));
    }
    host.play_until(Frame::LAST_TICK, observer);
    let view = host.view();
    let stuck = PlayError::Stuck { seed, round: view.round() };
    let outcome = view.chronicle().outcome.filter(|_| host.is_over()).ok_or(stuck)?;
    Ok(FinishedGame {
        host,
        outcome,
        replaced: flags.iter().map(|flag| flag.load(Ordering::Relaxed)).collect(),
    })
}
