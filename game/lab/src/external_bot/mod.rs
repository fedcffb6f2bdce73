//! Lets an external program play a seat by exchanging lines of JSON. `docs/modding/bot-protocol.md` specifies the protocol.

mod command;
mod events;
mod fault;
mod hello;
mod limits;
mod names;
mod order;
mod process;
mod process_group;
mod program;
mod session;
mod state;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use faracre_bots::stand_in;
use faracre_rules::{Decision, Input, Phase, Pilot, Seat, View, VisibleEvents};

pub use command::CommandParseError;
pub use limits::TimeLimits;
pub use program::{ExternalProgram, ProgramStartError};
use session::ProgramSession;

/// This is set once a stand-in has taken over from a program.
pub type StandInTookOverFlag = Arc<AtomicBool>;

pub struct ExternalBot {
    program: ExternalProgram,
    /// The session is dropped once the stand-in has taken over.
    session: Option<ProgramSession>,
    stand_in: Box<dyn Pilot>,
    label: String,
    replaced: StandInTookOverFlag,
}

impl ExternalBot {
    /// Fails only if the program can't be started at all. A program that starts and then misbehaves is replaced by a
    /// stand-in.
    pub fn start(
        program: &ExternalProgram,
        seed: u64,
        limits: TimeLimits,
        game: &str,
        replaced: StandInTookOverFlag,
    ) -> Result<Self, ProgramStartError> {
        let label = format!("{game}: run:{}", program.command);
        let mut bot =
            Self { program: program.clone(), session: None, stand_in: stand_in(seed), label, replaced };
        match ProgramSession::begin(program.take_or_start_process()?, seed, limits) {
            Ok(session) => bot.session = Some(session),
            Err(fault) => bot.replace_with_stand_in(&fault.to_string()),
        }
        Ok(bot)
    }

    fn replace_with_stand_in(&mut self, fault: &str) {
        eprintln!("{} {fault}; a stand-in plays on", self.label);
        self.session = None;
        self.replaced.store(true, Ordering::Relaxed);
    }
}

impl Pilot for ExternalBot {
    fn decide(&mut self, view: View, seat: Seat) -> Decision {
        match self.session.as_mut().map(|session| session.decide(view, seat)) {
            Some(Ok(decision)) => return decision,
            Some(Err(fault)) => {
                self.replace_with_stand_in(&format!("{fault} in round {}", view.round()));
                // The program's last offer would stand unless it is withdrawn.
                if matches!(view.phase(), Phase::Bidding | Phase::Trading(_)) {
                    return Decision::send(Input::StepOff);
                }
            }
            None => {}
        }
        self.stand_in.decide(view, seat)
    }

    fn on_events(&mut self, events: VisibleEvents) {
        if let Some(session) = &mut self.session {
            events.iter().for_each(|event| session.events.record(event));
        }
    }

    fn on_game_end(&mut self, view: View, seat: Seat) {
        match self.session.take().map(|session| session.end(view, seat)) {
            Some(Ok(Some(process))) => self.program.keep_for_next_game(process),
            Some(Err(fault)) => eprintln!("{} {fault} at the end of the game", self.label),
            Some(Ok(None)) | None => {}
        }
    }
}
