//! Parses the name that `--bots` and `--bot` give for a seat: a built-in bot, or `run:COMMAND`.

use std::fmt;
use std::str::FromStr;

use faracre_bots::{Bot, UnknownBot};
use faracre_rules::{PerSeat, Pilot, Rules, SeatCount};

use crate::external_bot::{
    CommandParseError, ExternalBot, ExternalProgram, ProgramStartError, StandInTookOverFlag, TimeLimits,
};

#[derive(Clone, PartialEq)]
pub enum BotSpec {
    BuiltIn(Bot),
    External(ExternalProgram),
}

#[derive(Debug, thiserror::Error)]
pub enum BotSpecError {
    #[error("{0}; run:COMMAND is your own")]
    Unknown(#[from] UnknownBot),
    #[error(transparent)]
    Command(#[from] CommandParseError),
}

impl BotSpec {
    /// `game` names the game in the message about a program that fails.
    pub fn pilot(
        &self,
        seed: u64,
        limits: TimeLimits,
        game: &str,
        replaced: StandInTookOverFlag,
    ) -> Result<Box<dyn Pilot>, ProgramStartError> {
        Ok(match self {
            BotSpec::BuiltIn(bot) => bot.pilot(seed),
            BotSpec::External(program) => {
                Box::new(ExternalBot::start(program, seed, limits, game, replaced)?)
            }
        })
    }
}

#[derive(Debug, thiserror::Error)]
#[error("--bots takes {allowed}, not {given}")]
pub struct LineUpError {
    allowed: String,
    given: usize,
}

/// Gives each seat its bot. `bots` holds one for all, one for each seat or, if `may_alternate`, two that alternate.
pub fn assign_bots_to_seats(
    bots: &[BotSpec],
    seats: SeatCount,
    may_alternate: bool,
) -> Result<PerSeat<&BotSpec>, LineUpError> {
    let given = bots.len();
    if given == 1 || given == seats.get() || (given == 2 && may_alternate) {
        return Ok(PerSeat::new(seats, |seat| &bots[seat.index() % given]));
    }
    let all = ["two", "three", "four", "five", "six", "seven", "eight"][seats.get() - 2];
    let two = if may_alternate && seats.get() > 2 { ", two" } else { "" };
    Err(LineUpError { allowed: format!("one name{two} or {all}"), given })
}

/// In a mission, one bot is the player's and the rivals are the mission's own. A bot for every seat replaces them.
pub fn with_mission_rivals(bots: &[BotSpec], rules: &Rules) -> Result<Vec<BotSpec>, UnknownBot> {
    let rivals = Bot::mission_rivals(rules)?.into_iter().map(BotSpec::BuiltIn).filter(|_| bots.len() == 1);
    Ok(bots.iter().cloned().chain(rivals).collect())
}

impl FromStr for BotSpec {
    type Err = BotSpecError;
    fn from_str(name: &str) -> Result<Self, BotSpecError> {
        Ok(match name.trim().strip_prefix("run:") {
            Some(command) => BotSpec::External(ExternalProgram::new(command.parse()?)),
            None => BotSpec::BuiltIn(name.parse()?),
        })
    }
}

impl fmt::Display for BotSpec {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            BotSpec::BuiltIn(bot) => bot.fmt(f),
            BotSpec::External(program) => write!(f, "run:{}", program.command),
        }
    }
}
