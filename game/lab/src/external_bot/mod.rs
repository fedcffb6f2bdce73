//! Lets an external program play a seat by exchanging lines of JSON. `docs/modding/bot-protocol.md` specifies the protocol.

mod fault;
mod order;
mod process;
mod state;

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use faracre_bots::autopilot::{Goal, steer};
use faracre_bots::stand_in;
use faracre_rules::planet::Heading;
use faracre_rules::{Decision, Input, MuleLocation, Phase, Pilot, Seat, Stage, Ticks, View};
use serde_json::{Value, json};

use fault::{OrderError, ProtocolFault};
use order::{Order, OrderedAction};
use process::BotProcess;
pub use process::{BotCommand, CommandParseError};

const PROTOCOL_VERSION: u32 = 1;
const HELLO_TIMEOUT: Duration = Duration::from_secs(10);
const ANSWER_TIMEOUT: Duration = Duration::from_secs(2);
const MAX_THINKING_TIME_PER_GAME: Duration = Duration::from_secs(300);
/// A program that isn't ready after this much game time is replaced by the stand-in, since a briefing or a
/// display-only phase waits for every player.
const MAX_TICKS_BEFORE_READY: Ticks = Ticks(30 * 60);

/// This is set once a stand-in has taken over from a program.
pub type StandInTookOverFlag = Arc<AtomicBool>;

#[derive(Debug, thiserror::Error)]
#[error("can't run {path:?}: {cause}")]
pub struct ProgramStartError {
    path: String,
    cause: io::Error,
}

pub struct ExternalBot {
    /// The session is dropped once the stand-in has taken over.
    session: Option<ProgramSession>,
    stand_in: Box<dyn Pilot>,
    label: String,
    replaced: StandInTookOverFlag,
}

struct ProgramSession {
    process: BotProcess,
    time_used: Duration,
    has_sent_rules: bool,
    /// The autopilot is walking the settler to this goal, until this tick at the latest.
    walk: Option<(Goal, Ticks)>,
}

impl ExternalBot {
    /// Fails only if the program can't be started at all. A program that starts and then misbehaves is replaced by a
    /// stand-in.
    pub fn start(
        program: &BotCommand,
        seed: u64,
        game: &str,
        replaced: StandInTookOverFlag,
    ) -> Result<Self, ProgramStartError> {
        let mut process = BotProcess::start(program)
            .map_err(|cause| ProgramStartError { path: program.executable_path().into(), cause })?;
        let greeting = exchange_hello(&mut process, seed);
        let session =
            Some(ProgramSession { process, time_used: Duration::ZERO, has_sent_rules: false, walk: None });
        let mut bot =
            Self { session, stand_in: stand_in(seed), label: format!("{game}: run:{program}"), replaced };
        if let Err(fault) = greeting {
            bot.replace_with_stand_in(&fault.to_string());
        }
        Ok(bot)
    }

    fn replace_with_stand_in(&mut self, fault: &str) {
        eprintln!("{} {fault}; a stand-in plays on", self.label);
        self.session = None;
        self.replaced.store(true, Ordering::Relaxed);
    }
}

fn exchange_hello(process: &mut BotProcess, seed: u64) -> Result<(), ProtocolFault> {
    // Many languages read JSON numbers as doubles, so the seed is cut to 32 bits.
    let hello = json!({ "type": "hello", "protocol": PROTOCOL_VERSION, "seed": seed as u32 });
    let answer = process.send_and_await_answer(hello.to_string(), HELLO_TIMEOUT)?;
    let agrees =
        serde_json::from_str::<Value>(&answer).is_ok_and(|answer| answer["protocol"] == PROTOCOL_VERSION);
    if agrees { Ok(()) } else { Err(ProtocolFault::WrongHello { answer, protocol: PROTOCOL_VERSION }) }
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
}

impl ProgramSession {
    fn decide(&mut self, view: View, seat: Seat) -> Result<Decision, ProtocolFault> {
        let (turn, now) = (view.turn(seat), view.tick());
        let is_walking = view.phase() == Phase::Development && turn.stage == Stage::Walking;
        self.walk = self.walk.filter(|&(_, until)| is_walking && now < until);
        if is_walking && turn.busy > Ticks::ZERO {
            return Ok(Decision::wait(turn.busy));
        }
        if !view.awaits(seat) && !matches!(view.phase(), Phase::Bidding | Phase::Trading(_)) {
            return Ok(Decision::WAIT_FOR_EVENT);
        }
        let (goal, until) = match self.walk {
            Some(walk) => walk,
            None => {
                let (action, wait) = self.ask_for_order(view, seat)?;
                let has_bare_mule =
                    view.mule(MuleLocation::LedBy(seat)).is_some_and(|mule| mule.outfit.is_none());
                let can_reach = |goal| is_walking && (!has_bare_mule || matches!(goal, Goal::Visit(_)));
                let stop =
                    (is_walking && turn.heading != Heading::STILL).then_some(Input::Walk(Heading::STILL));
                let pause = wait.unwrap_or(view.rules().market.step_ticks);
                match action {
                    OrderedAction::Walk(goal) if can_reach(goal) => {
                        (goal, now + wait.unwrap_or(Ticks::NEVER))
                    }
                    OrderedAction::Press(input) => return Ok(Decision::send(input).then_wait(pause)),
                    OrderedAction::Walk(_) | OrderedAction::Nothing => {
                        return Ok(Decision { input: stop, wait: pause });
                    }
                }
            }
        };
        self.walk = (!goal.is_reached_at(view.grid(), turn.place)).then_some((goal, until));
        let step = steer(view, seat, goal);
        Ok(step.then_wait(step.wait.min(until - now)))
    }

    /// Returns what the program wants done, and how soon it wants to be asked again if it said.
    fn ask_for_order(
        &mut self,
        view: View,
        seat: Seat,
    ) -> Result<(OrderedAction, Option<Ticks>), ProtocolFault> {
        let waited_for_since = match view.phase() {
            Phase::Development if view.turn(seat).stage == Stage::Briefing => Some(view.turn(seat).opened_at),
            phase => phase.is_display_only().then_some(view.calendar().phase_began),
        };
        if waited_for_since.is_some_and(|since| view.tick() - since > MAX_TICKS_BEFORE_READY) {
            return Err(ProtocolFault::NeverReady { seconds: MAX_TICKS_BEFORE_READY / Ticks::SECOND });
        }
        let question = state::game_state_json(view, seat, !std::mem::replace(&mut self.has_sent_rules, true));
        let asked = Instant::now();
        let answer = self.process.send_and_await_answer(question.to_string(), ANSWER_TIMEOUT)?;
        self.time_used += asked.elapsed();
        if self.time_used > MAX_THINKING_TIME_PER_GAME {
            return Err(ProtocolFault::OutOfTime { seconds: MAX_THINKING_TIME_PER_GAME.as_secs() });
        }
        let order = serde_json::from_str::<Order>(&answer).map_err(OrderError::from);
        order
            .and_then(|order| Ok((order.to_action(view)?, order.wait_ticks())))
            .map_err(|cause| ProtocolFault::NotAnOrder { answer, cause })
    }
}
