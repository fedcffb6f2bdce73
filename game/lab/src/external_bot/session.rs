//! Holds one game's conversation with a program, and turns its orders into inputs.

use std::time::{Duration, Instant};

use faracre_bots::autopilot::{Goal, steer};
use faracre_rules::economy::Land;
use faracre_rules::planet::Heading;
use faracre_rules::{Decision, Input, MuleLocation, Phase, Refusal, Seat, Stage, Ticks, View};
use serde_json::Value;

use super::events::EventLog;
use super::fault::ProtocolFault;
use super::hello::{Features, exchange_hello};
use super::limits::TimeLimits;
use super::order::{Order, OrderedAction};
use super::process::BotProcess;
use super::state;

/// A program that isn't ready after this much game time is replaced by the stand-in, since a briefing or a
/// display-only phase waits for every player.
const MAX_TICKS_BEFORE_READY: Ticks = Ticks(30 * 60);

pub struct ProgramSession {
    pub events: EventLog,
    process: BotProcess,
    features: Features,
    limits: TimeLimits,
    time_used: Duration,
    has_sent_rules: bool,
    /// This is the state that the program has, if it is sent only the changes.
    known_state: Value,
    /// The plots are most of the state and seldom change, so they are compared before they are turned into JSON.
    known_land: Option<Land>,
    /// The autopilot is walking the settler to this goal, until this tick at the latest.
    walk: Option<(Goal, Ticks)>,
}

impl ProgramSession {
    pub fn begin(mut process: BotProcess, seed: u64, limits: TimeLimits) -> Result<Self, ProtocolFault> {
        Ok(Self {
            features: exchange_hello(&mut process, seed, limits)?,
            process,
            limits,
            events: EventLog::default(),
            time_used: Duration::ZERO,
            has_sent_rules: false,
            known_state: Value::Null,
            known_land: None,
            walk: None,
        })
    }

    /// Tells the program the result, if it asked for that. Returns its process if that can play another game.
    pub fn end(mut self, view: View, seat: Seat) -> Result<Option<BotProcess>, ProtocolFault> {
        let Some(outcome) = view.history().outcome.filter(|_| self.features.end) else { return Ok(None) };
        let mut message = state::ending_json(view, seat, outcome);
        message["events"] = self.events.take();
        self.process.send_and_await_answer(message.to_string(), self.limits.hello())?;
        Ok(self.features.many_games.then_some(self.process))
    }

    fn has_question_for(&self, view: View, seat: Seat) -> bool {
        let is_involved = || view.has_offer_out(seat) || view.market().proposer_to(seat).is_some();
        view.awaits(seat)
            || matches!(view.phase(), Phase::Bidding | Phase::Trading(_))
                && (!self.features.events_only || is_involved())
    }

    pub fn decide(&mut self, view: View, seat: Seat) -> Result<Decision, ProtocolFault> {
        let (turn, now) = (view.turn(seat), view.tick());
        let is_walking = view.phase() == Phase::Development && turn.stage == Stage::Walking;
        self.walk = self.walk.filter(|&(_, until)| is_walking && now < until);
        if is_walking && turn.busy > Ticks::ZERO {
            return Ok(Decision::wait(turn.busy));
        }
        if !self.has_question_for(view, seat) {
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
                let pause = wait.unwrap_or(if self.features.events_only {
                    Order::MAX_WAIT
                } else {
                    view.rules().market.step_ticks
                });
                match action {
                    OrderedAction::Walk(goal) if can_reach(goal) => {
                        (goal, now + wait.unwrap_or(Ticks::NEVER))
                    }
                    OrderedAction::Press(input) => return Ok(Decision::send(input).then_wait(pause)),
                    OrderedAction::Nothing => return Ok(Decision { input: stop, wait: pause }),
                    OrderedAction::Walk(_) => {
                        match is_walking {
                            true => self.events.record_refusal(Refusal::BareMule),
                            false => self.events.record_refusal("not_walking"),
                        }
                        return Ok(Decision {
                            input: stop,
                            wait: wait.unwrap_or(view.rules().market.step_ticks),
                        });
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
        let mut question =
            state::game_state_json(view, seat, !std::mem::replace(&mut self.has_sent_rules, true));
        if self.features.changes_only {
            question = state::changed_fields(question, &mut self.known_state);
        }
        let land = view.land();
        if self.known_land.as_ref() != Some(&land) {
            question["plots"] = state::plots_json(view, &land);
            self.known_land = self.features.changes_only.then_some(land);
        }
        question["events"] = self.events.take();
        let asked = Instant::now();
        let answer = self.process.send_and_await_answer(question.to_string(), self.limits.answer)?;
        self.time_used += asked.elapsed();
        if self.time_used > self.limits.game {
            return Err(ProtocolFault::OutOfTime { seconds: self.limits.game.as_secs_f64() });
        }
        Order::parse(&answer)
            .and_then(|order| Ok((order.to_action(view)?, order.wait_ticks())))
            .map_err(|cause| ProtocolFault::NotAnOrder { answer, cause })
    }
}
