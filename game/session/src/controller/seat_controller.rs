//! Controls one person's seat, by passing each intent to the controller for the current phase.

use bevy::prelude::*;
use faracre_core::Key;
use faracre_rules::planet::Heading;
use faracre_rules::{Deal, Event, Input, Phase, Pilot, PlotId, Role, Seat, Stage, Ticks, View};
use faracre_sound::Effect;

use super::claim_control::ClaimController;
use super::coach::Coach;
use super::tending;
use super::trade_control::TradeController;
use super::walking::WalkController;
use crate::intent::PlayerIntent;

pub struct SeatController {
    pub seat: Seat,
    /// Holds the direction in which the person's keys or stick are pushed.
    pub stick: Vec2,
    /// Is true while the host's stand-in bot plays the seat. The bot gives it up at the first input.
    pub has_stand_in: bool,
    /// Is true if one press holds its direction until the next press.
    pub taps_hold_direction: bool,
    held_by_tap: Option<Vec2>,
    pub coach: Coach,
    pub claim_control: ClaimController,
    pub walking: WalkController,
    pub trade_control: TradeController,
    /// Names the plot that the person has selected, on a screen that shows the map.
    pub inspected: Option<PlotId>,
    /// Holds the inputs to send at the next tick.
    outbox: Vec<Input>,
    autoplay_bot: Option<AutoplayBot>,
}

/// Plays the seat in its person's place, and leaves each screen up long enough to be watched.
struct AutoplayBot {
    pilot: Box<dyn Pilot>,
    wakes_at: Ticks,
}

impl SeatController {
    pub fn new(seat: Seat, autoplay_bot: Option<Box<dyn Pilot>>) -> Self {
        Self {
            seat,
            stick: Vec2::ZERO,
            has_stand_in: false,
            taps_hold_direction: false,
            held_by_tap: None,
            coach: default(),
            claim_control: default(),
            walking: default(),
            trade_control: default(),
            inspected: None,
            outbox: Vec::new(),
            autoplay_bot: autoplay_bot.map(|pilot| AutoplayBot { pilot, wakes_at: Ticks::ZERO }),
        }
    }

    /// Turns an intent into inputs, judging it by the `view` that the person was looking at. Returns the sound to play.
    pub fn handle_intent(&mut self, view: View, intent: PlayerIntent) -> Option<Effect> {
        if self.autoplay_bot.is_some() {
            return None;
        }
        let (seat, phase) = (self.seat, view.phase());
        // Any press takes the seat back, and this input is harmless in any phase.
        self.outbox.extend(self.has_stand_in.then_some(Input::Walk(Heading::STILL)));
        let is_reading = phase.is_display_only()
            || (phase == Phase::Development && view.turn(seat).stage == Stage::Briefing);
        if self.taps_hold_direction && !is_reading && self.hold_tapped_direction(view, intent) {
            return None;
        }
        let inputs = match (phase, intent) {
            (_, PlayerIntent::Press(Key::Act) | PlayerIntent::Send(Input::Ready(_)))
                if is_late_press(view) =>
            {
                return None;
            }
            (_, PlayerIntent::Send(input)) => vec![input],
            (Phase::Development, PlayerIntent::Press(key @ (Key::Other | Key::Hide))) => {
                vec![tending::input_for_key(view, self.tendable_plot(view)?, key)?]
            }
            (_, PlayerIntent::Press(key @ (Key::Other | Key::Hide | Key::Rival(_)))) => {
                vec![secondary_key_input(view, seat, key)?]
            }
            (Phase::RoundStart | Phase::LandGrant, _) => self.claim_control.handle_intent(view, intent),
            (_, PlayerIntent::Press(key))
                if is_reading && phase.market().is_none() && key.direction_vector().is_some() =>
            {
                let (from, direction) =
                    (self.inspected.unwrap_or(view.grid().town()), key.direction_vector()?);
                self.inspected = from.shifted(direction.y, direction.x).or(Some(from));
                vec![]
            }
            (_, PlayerIntent::Plot(plot)) if is_reading => {
                self.inspected = Some(plot).filter(|&plot| self.inspected != Some(plot));
                vec![]
            }
            (Phase::Development, _) => self.walking.handle_intent(view, seat, intent),
            (_, PlayerIntent::Press(Key::Act)) => vec![Input::Ready(phase)],
            (Phase::Bidding | Phase::Trading(_), _) => {
                self.trade_control.handle_intent(view, seat, intent).into_iter().collect()
            }
            (Phase::Declaration(_), PlayerIntent::Press(Key::Up)) => vec![Input::Declare(Role::Seller)],
            (Phase::Declaration(_), PlayerIntent::Press(Key::Down)) => vec![Input::Declare(Role::Buyer)],
            _ => return None,
        };
        let effect = match (intent, &inputs[..]) {
            (_, [Input::Ready(_) | Input::HideStock(_) | Input::StepOff]) => Some(Effect::Confirm),
            (PlayerIntent::Press(_), _) if phase == Phase::Development => None,
            (_, [] | [Input::Declare(_)]) => Some(Effect::Move),
            _ => None,
        };
        self.outbox.extend(inputs);
        effect
    }

    /// Returns whether the person has pressed or is holding something that the game has yet to act on.
    pub(crate) fn has_something_to_send(&self) -> bool {
        !self.outbox.is_empty()
            || self.held_by_tap.unwrap_or(self.stick) != Vec2::ZERO
            || self.walking.is_under_way()
    }

    /// Gives the plot that this person can rest or reseed now.
    pub fn tendable_plot(&self, view: View) -> Option<PlotId> {
        tending::tendable_plot(view, self.seat, self.inspected)
    }

    /// Takes the inputs for this tick, without those that the coach holds back.
    pub fn take_inputs(&mut self, view: View) -> Vec<Input> {
        if let Some(autoplay_bot) = &mut self.autoplay_bot {
            return autoplay_bot.next_input(view, self.seat).into_iter().collect();
        }
        let stick = self.held_by_tap.unwrap_or(self.stick);
        if self.outbox.is_empty() && (!self.has_stand_in || stick != Vec2::ZERO) {
            self.outbox.extend(match view.phase() {
                Phase::Development => self.walking.next_input(view, self.seat, stick),
                Phase::Bidding | Phase::Trading(_) => {
                    self.trade_control.input_for_held_direction(view, self.seat, stick)
                }
                _ => None,
            });
        }
        let mut inputs = std::mem::take(&mut self.outbox);
        let pressed = inputs.len();
        inputs.retain(|&input| self.coach.allow_input_or_warn(view, self.seat, input));
        if inputs.len() < pressed {
            // The coach held a press back, so the walk or bid that would have followed it is cancelled too.
            (self.walking, self.held_by_tap) = (default(), None);
            self.trade_control.require_new_press();
        }
        inputs
    }

    /// Holds or releases the direction of a tapped key. Returns whether the press only stopped the settler.
    fn hold_tapped_direction(&mut self, view: View, intent: PlayerIntent) -> bool {
        let direction = if let PlayerIntent::Press(key) = intent {
            key.direction_vector().map(|direction| direction.as_vec2())
        } else {
            None
        };
        let is_walk = |direction: &Vec2| match view.phase() {
            Phase::Development => direction.y == 0.0 || !view.turn(self.seat).place.is_in_town(),
            phase => direction.x == 0.0 && matches!(phase, Phase::Bidding | Phase::Trading(_)),
        };
        let stops =
            self.held_by_tap.zip(direction).is_some_and(|(held, direction)| held.dot(direction) != 0.0);
        self.held_by_tap = direction.filter(is_walk).filter(|_| !stops);
        stops
    }

    pub fn on_step(&mut self, view: View, events: &[Event]) {
        if let Some(autoplay_bot) = &mut self.autoplay_bot {
            autoplay_bot.wakes_at = Ticks::ZERO;
        }
        for &event in events {
            self.walking.on_event(self.seat, event);
            self.trade_control.on_event(view, self.seat, event);
            self.coach.on_event(view, self.seat, event);
            if matches!(event, Event::Began(_))
                || matches!(event, Event::SentBack { seat, .. } if seat == self.seat)
            {
                self.held_by_tap = None;
            }
            if matches!(event, Event::Began(_)) || event == Event::TurnStarted(self.seat) {
                self.inspected = None;
            }
            if event == Event::Began(Phase::RoundStart) {
                self.claim_control = ClaimController::new(view, self.seat);
            }
        }
    }
}

/// Returns the input for one of the keys `Other`, `Hide` and `Rival`, in the current phase.
fn secondary_key_input(view: View, seat: Seat, key: Key) -> Option<Input> {
    let market = &view.rules().market;
    match (view.phase(), key) {
        (Phase::RoundStart, Key::Other) => Some(Input::Ready(Phase::RoundStart)),
        (Phase::Bidding | Phase::Trading(_), Key::Other) => Some(Input::StepOff),
        (phase, Key::Hide) if market.hiding => {
            phase.market().map(|_| Input::HideStock(!view.player(seat).hides_stock))
        }
        (Phase::Trading(_), Key::Rival(index)) if market.collusion => {
            let rival = view.seats().filter(|&other| other != seat).nth(index.into())?;
            let is_offered = view.market().deals[rival] == Deal::Proposed(seat);
            Some(if is_offered {
                Input::AnswerDeal { from: rival, accept: true }
            } else {
                Input::ProposeDeal(rival)
            })
        }
        _ => None,
    }
}

/// Returns whether a press now was most likely meant for the previous screen, and would skip a choice on this one.
fn is_late_press(view: View) -> bool {
    const LATE_PRESS_WINDOW: Ticks = Ticks(20);
    let is_a_choice = matches!(
        view.phase(),
        Phase::RoundStart | Phase::Bidding | Phase::Declaration(_) | Phase::Trading(_)
    );
    is_a_choice && view.tick() < view.calendar().phase_began + LATE_PRESS_WINDOW
}

impl AutoplayBot {
    const SCREEN_READING_TIME: Ticks = Ticks(150);

    fn next_input(&mut self, view: View, seat: Seat) -> Option<Input> {
        let is_reading = view.phase().is_display_only()
            && view.tick() < view.calendar().phase_began + Self::SCREEN_READING_TIME;
        if is_reading || view.has_unconfirmed_input(seat) || view.tick() < self.wakes_at {
            return None;
        }
        let decision = self.pilot.decide(view.seen_by(seat), seat);
        self.wakes_at = view.tick() + if decision.input.is_some() { Ticks::ONE } else { decision.wait };
        decision.input
    }
}

#[cfg(test)]
mod tests {
    use faracre_bots::Bot;
    use faracre_record::{Game, Host};
    use faracre_rules::{Rules, Setup};

    use super::*;

    #[test]
    fn an_idle_controller_leaves_a_stand_in_alone_until_a_press() {
        let seat = Seat::FIRST;
        let rules = Rules::preset("beginner").unwrap();
        let mut host = Host::new(Game::seeded(rules.clone(), Setup::bots_for(&rules), 1));
        rules.seats().for_each(|seat| host.set_pilot(seat, Some(Bot::Classic.pilot(1))));
        while host.view().turn(seat).heading == Heading::STILL {
            host.play_until(host.view().tick() + Ticks::ONE, &mut |_: View, _: &[Event]| {});
        }
        let mut controller = SeatController { has_stand_in: true, ..SeatController::new(seat, None) };
        assert_eq!(controller.take_inputs(host.view()), []);
        controller.handle_intent(host.view(), PlayerIntent::Press(Key::Other));
        assert_eq!(controller.take_inputs(host.view()), [Input::Walk(Heading::STILL)]);
    }
}
