//! Who plays a seat in the lab: one of our bots, or somebody's program.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use faracre_bots::Bot;
use faracre_record::{Frame, Game, Host, StepObserver};
use faracre_rules::{Pilot, Rules, Seat, Setup};

use crate::outsider::{Outsider, Program};

#[derive(Clone, PartialEq, Eq)]
pub enum Entrant {
    Bot(Bot),
    Program(Program),
}

/// Set once a stand-in has taken over from a program.
pub type Replaced = Arc<AtomicBool>;

impl Entrant {
    /// `game` names the game in the message about a program that fails.
    pub fn pilot(&self, seed: u64, game: &str, replaced: Replaced) -> Result<Box<dyn Pilot>, String> {
        Ok(match self {
            Entrant::Bot(bot) => bot.pilot(seed),
            Entrant::Program(program) => Box::new(Outsider::start(program, seed, game, replaced)?),
        })
    }
}

/// Plays a seed to its end. Gives the host, and whether a stand-in took over in each seat.
pub fn play(
    rules: &Rules,
    line_up: [&Entrant; 4],
    seed: u64,
    witness: &mut impl StepObserver,
) -> Result<(Host, [bool; 4]), String> {
    let game = Game::seeded(rules.clone(), Setup::bots(), seed);
    let (bot_seed, replaced) = (game.secret.bot_seed(), Seat::ALL.map(|_| Replaced::default()));
    let mut host = Host::new(game);
    for (seat, entrant) in Seat::ALL.into_iter().zip(line_up) {
        let label = format!("seed {seed}, seat {seat}");
        host.set_pilot(seat, Some(entrant.pilot(bot_seed, &label, replaced[seat.index()].clone())?));
    }
    host.play_until(Frame::LAST_TICK, witness);
    if !host.is_over() {
        return Err(format!("the game on seed {seed} is stuck in round {}", host.view().round()));
    }
    Ok((host, replaced.map(|flag| flag.load(Ordering::Relaxed))))
}

impl FromStr for Entrant {
    type Err = String;
    fn from_str(name: &str) -> Result<Self, String> {
        match name.trim().strip_prefix("run:") {
            Some(command) => command.parse().map(Entrant::Program),
            None => name
                .parse()
                .map(Entrant::Bot)
                .map_err(|unknown| format!("{unknown}; run:COMMAND is your own")),
        }
    }
}

impl fmt::Display for Entrant {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Entrant::Bot(bot) => bot.fmt(f),
            Entrant::Program(program) => write!(f, "run:{program}"),
        }
    }
}
