//! A bot that is somebody's own program, speaking JSON lines. `docs/bot-protocol.md` is its contract.

mod order;
mod process;
mod state;

use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use faracre_bots::autopilot::{Goal, steer};
use faracre_bots::stand_in;
use faracre_rules::planet::Heading;
use faracre_rules::{Decision, Input, Phase, Pilot, Post, Seat, Stage, Ticks, View};
use serde_json::{Value, json};

use crate::entrant::Replaced;
use order::{Act, Order};
use process::Process;
pub use process::Program;

const PROTOCOL: u32 = 1;
const TIME_TO_START: Duration = Duration::from_secs(10);
const TIME_TO_ANSWER: Duration = Duration::from_secs(2);
const TIME_A_GAME: Duration = Duration::from_secs(300);
/// Screens wait for every player, so one who never presses would stop the game.
const LONGEST_STALL: Ticks = Ticks(30 * 60);

pub struct Outsider {
    /// None once the stand-in has taken over.
    session: Option<Session>,
    stand_in: Box<dyn Pilot>,
    label: String,
    replaced: Replaced,
}

struct Session {
    process: Process,
    time_used: Duration,
    has_rules: bool,
    /// Where it is being walked to, and until which tick.
    errand: Option<(Goal, Ticks)>,
}

impl Outsider {
    /// Fails only if the program can't be started at all, which is the user's mistake rather than the bot's.
    pub fn start(program: &Program, seed: u64, game: &str, replaced: Replaced) -> Result<Self, String> {
        let mut process =
            Process::start(program).map_err(|cause| format!("can't run {:?}: {cause}", program.path()))?;
        let greeting = greet(&mut process, seed);
        let session = Some(Session { process, time_used: Duration::ZERO, has_rules: false, errand: None });
        let mut outsider =
            Self { session, stand_in: stand_in(seed), label: format!("{game}: run:{program}"), replaced };
        if let Err(fault) = greeting {
            outsider.dismiss(&fault);
        }
        Ok(outsider)
    }

    fn dismiss(&mut self, fault: &str) {
        eprintln!("{} {fault}; a stand-in plays on", self.label);
        self.session = None;
        self.replaced.store(true, Ordering::Relaxed);
    }
}

fn greet(process: &mut Process, seed: u64) -> Result<(), String> {
    // Many languages read JSON numbers as doubles, so the seed is cut to 32 bits.
    let hello = json!({ "type": "hello", "protocol": PROTOCOL, "seed": seed as u32 });
    let answer = process.ask(hello.to_string(), TIME_TO_START)?;
    let agrees = serde_json::from_str::<Value>(&answer).is_ok_and(|answer| answer["protocol"] == PROTOCOL);
    let fault = || format!("answered the hello with {}, not {{\"protocol\":{PROTOCOL}}}", excerpt(&answer));
    agrees.then_some(()).ok_or_else(fault)
}

/// Short, and safe to print.
fn excerpt(text: &str) -> String {
    format!("{:?}", text.trim().chars().take(80).collect::<String>())
}

impl Pilot for Outsider {
    fn decide(&mut self, view: View, seat: Seat) -> Decision {
        match self.session.as_mut().map(|session| session.decide(view, seat)) {
            Some(Ok(decision)) => return decision,
            Some(Err(fault)) => {
                self.dismiss(&format!("{fault} in round {}", view.round()));
                // Its offer would stand otherwise.
                if matches!(view.phase(), Phase::Bidding | Phase::Trading(_)) {
                    return Decision::send(Input::StepOff);
                }
            }
            None => {}
        }
        self.stand_in.decide(view, seat)
    }
}

impl Session {
    fn decide(&mut self, view: View, seat: Seat) -> Result<Decision, String> {
        let (turn, now) = (view.turn(seat), view.tick());
        let is_walking = view.phase() == Phase::Development && turn.stage == Stage::Walking;
        self.errand = self.errand.filter(|&(_, until)| is_walking && now < until);
        if is_walking && turn.busy > Ticks::ZERO {
            return Ok(Decision::wait(turn.busy));
        }
        if !view.awaits(seat) && !matches!(view.phase(), Phase::Bidding | Phase::Trading(_)) {
            return Ok(Decision::REST);
        }
        let (goal, until) = match self.errand {
            Some(errand) => errand,
            None => {
                let order = self.ask(view, seat)?;
                let has_bare_mule = view.mule(Post::LedBy(seat)).is_some_and(|mule| mule.outfit.is_none());
                let can_reach = |goal| is_walking && (!has_bare_mule || matches!(goal, Goal::Visit(_)));
                let stop =
                    (is_walking && turn.heading != Heading::STILL).then_some(Input::Walk(Heading::STILL));
                let pause = order.wait().unwrap_or(view.rules().market.step_ticks);
                match order.act(view.phase()) {
                    Act::Walk(goal) if can_reach(goal) => (goal, now + order.wait().unwrap_or(Ticks::NEVER)),
                    Act::Press(input) => return Ok(Decision::send(input).then_wait(pause)),
                    Act::Walk(_) | Act::Nothing => return Ok(Decision { input: stop, wait: pause }),
                }
            }
        };
        self.errand = (!goal.is_reached(turn.place)).then_some((goal, until));
        let step = steer(view, seat, goal);
        Ok(step.then_wait(step.wait.min(until - now)))
    }

    fn ask(&mut self, view: View, seat: Seat) -> Result<Order, String> {
        let waited_for_since = match view.phase() {
            Phase::Development if view.turn(seat).stage == Stage::Briefing => Some(view.turn(seat).opened_at),
            phase => phase.is_screen().then_some(view.calendar().phase_began),
        };
        if waited_for_since.is_some_and(|since| view.tick() - since > LONGEST_STALL) {
            return Err(format!("wasn't ready after {} s of the game's time", LONGEST_STALL / Ticks::SECOND));
        }
        let question = state::describe(view, seat, !std::mem::replace(&mut self.has_rules, true));
        let asked = Instant::now();
        let answer = self.process.ask(question.to_string(), TIME_TO_ANSWER)?;
        self.time_used += asked.elapsed();
        if self.time_used > TIME_A_GAME {
            return Err(format!("used up its {} s for the game", TIME_A_GAME.as_secs()));
        }
        let nonsense = |why: serde_json::Error| {
            format!("said {}, which is no order ({})", excerpt(&answer), excerpt(&why.to_string()))
        };
        serde_json::from_str(&answer).map_err(nonsense)
    }
}
