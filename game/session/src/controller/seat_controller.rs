//! Holds the state of one person's seat, and makes its inputs tick by tick.

use bevy::prelude::*;
use faracre_rules::{Event, Good, Input, Phase, Pilot, PlotId, Seat, Ticks, View};

use super::autoplay::AutoplayBot;
use super::bid_plan::BidPlan;
use super::claim_control::ClaimController;
use super::coach::Coach;
use super::market_plan::MarketPlan;
use super::tending;
use super::trade_control::TradeController;
use super::walking::WalkController;
use crate::orders::CancelReason;

/// The harvest is shown for this long. The colony event that follows shows its figures again.
const HARVEST_TIME: Ticks = Ticks(150);

pub struct SeatController {
    pub seat: Seat,
    /// Holds the direction in which the person's keys or stick are pushed.
    pub stick: Vec2,
    /// Is true while the host's stand-in bot plays the seat. The bot gives it up at the first input.
    pub has_stand_in: bool,
    /// Is true once the person has left the seat to a stand-in for the rest of the game.
    pub has_conceded: bool,
    /// Is true if one press holds its direction until the next press.
    pub taps_hold_direction: bool,
    pub(super) held_by_tap: Option<Vec2>,
    pub coach: Coach,
    pub claim_control: ClaimController,
    pub walking: WalkController,
    pub trade_control: TradeController,
    pub market_plan: MarketPlan,
    pub bid_plan: BidPlan,
    /// Is true if no screen may go on without a press.
    pub stops_at_every_screen: bool,
    /// Is true once the person has asked to skip to their next decision.
    pub wants_skip: bool,
    /// Holds the news that the person has yet to be shown.
    pub(crate) news: Vec<String>,
    /// Names the good of the market that the person was last in.
    last_market: Option<Good>,
    /// Names the plot that the person has selected, on a screen that shows the map.
    pub inspected: Option<PlotId>,
    /// Says which of the orders on offer for that plot the keys have reached.
    pub highlighted_order: Option<usize>,
    /// Is true from a press until the next tick, since a press may change a plan and send nothing yet.
    pub(super) has_just_pressed: bool,
    /// Holds the inputs to send at the next tick.
    pub(super) outbox: Vec<Input>,
    autoplay_bot: Option<AutoplayBot>,
}

impl SeatController {
    pub fn new(seat: Seat, autoplay_bot: Option<Box<dyn Pilot>>) -> Self {
        Self {
            seat,
            stick: Vec2::ZERO,
            has_stand_in: false,
            has_conceded: false,
            taps_hold_direction: false,
            held_by_tap: None,
            coach: default(),
            claim_control: default(),
            walking: default(),
            trade_control: default(),
            inspected: None,
            highlighted_order: None,
            market_plan: default(),
            bid_plan: default(),
            stops_at_every_screen: false,
            wants_skip: false,
            news: Vec::new(),
            last_market: None,
            has_just_pressed: false,
            outbox: Vec::new(),
            autoplay_bot: autoplay_bot.map(|pilot| AutoplayBot { pilot, wakes_at: Ticks::ZERO }),
        }
    }

    /// Drops the plans that were made for a phase which has ended unseen.
    pub(crate) fn reset_after_jump(&mut self, view: View) {
        self.walking.stop(CancelReason::ConnectionLost);
        (self.market_plan, self.bid_plan) = (default(), BidPlan::new(view, self.seat));
    }

    pub fn is_autoplayed(&self) -> bool {
        self.autoplay_bot.is_some()
    }

    /// Returns the input that follows from a choice that the person has made, or that needs no choice.
    fn automatic_input(&mut self, view: View) -> Option<Input> {
        let (seat, phase) = (self.seat, view.phase());
        let has_seen_harvest =
            view.tick() >= view.calendar().phase_began + HARVEST_TIME && self.inspected.is_none();
        let goes_on = match phase {
            _ if view.has_unconfirmed_input(seat) => false,
            Phase::LandOffer | Phase::Bidding => return self.bid_plan.next_input(view, seat),
            _ if phase.market().is_some() => {
                return self.market_plan.next_input(view, seat, !self.stops_at_every_screen);
            }
            Phase::Production => has_seen_harvest && !self.stops_at_every_screen,
            // The last report would give the winner away before the ending does.
            Phase::Report => view.history().outcome.is_some(),
            _ => false,
        };
        (goes_on && view.awaits(seat)).then_some(Input::Ready(phase))
    }

    /// Returns whether the person has pressed or is holding something that the game has yet to act on.
    pub(crate) fn has_something_to_send(&self, view: View) -> bool {
        self.has_just_pressed
            || self.held_by_tap.unwrap_or(self.stick) != Vec2::ZERO
            || self.walking.is_under_way(view, self.seat)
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
        self.has_just_pressed = false;
        if self.has_conceded {
            return Vec::new();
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
        // An installation's cost and time, and an automatic trade's limit, were on the screen when they were ordered.
        let mut is_planned = self.walking.orders.is_installing();
        if inputs.is_empty() && !self.has_stand_in {
            inputs.extend(self.automatic_input(view));
            is_planned = matches!(inputs[..], [Input::Offer { .. }]);
        }
        let pressed = inputs.len();
        inputs.retain(|&input| is_planned || self.coach.allow_input_or_warn(view, self.seat, input));
        if inputs.len() < pressed {
            // The coach held a press back, so the walk or bid that would have followed it is cancelled too.
            self.walking.stop(CancelReason::CoachWarned);
            self.held_by_tap = None;
            self.trade_control.require_new_press();
            self.market_plan.take_over(view, self.seat);
        }
        inputs
    }

    pub fn on_step(&mut self, view: View, events: &[Event]) {
        if let Some(autoplay_bot) = &mut self.autoplay_bot {
            autoplay_bot.wakes_at = Ticks::ZERO;
        }
        for &event in events {
            self.walking.on_event(self.seat, event);
            self.trade_control.on_event(view, self.seat, event);
            self.coach.on_event(view, self.seat, event);
            self.news.extend(self.market_plan.on_event(self.seat, event, self.last_market));
            if let Event::Began(phase) = event {
                (self.wants_skip, self.last_market) = (false, phase.market());
            }
            self.wants_skip &= !matches!(event, Event::TurnOpened { seat, .. } if seat == self.seat);
            if event == Event::Began(Phase::LandOffer) {
                self.bid_plan = BidPlan::new(view, self.seat);
            }
            if matches!(event, Event::Began(_))
                || matches!(event, Event::SentBack { seat, .. } if seat == self.seat)
            {
                self.held_by_tap = None;
            }
            if matches!(event, Event::Began(_)) || event == Event::TurnStarted(self.seat) {
                (self.inspected, self.highlighted_order) = (None, None);
            }
            if event == Event::Began(Phase::RoundStart) {
                self.claim_control = ClaimController::new(view, self.seat);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use faracre_bots::Bot;
    use faracre_core::Key;
    use faracre_record::{Game, Host};
    use faracre_rules::planet::Heading;
    use faracre_rules::{Rules, Setup};

    use super::*;
    use crate::PlayerIntent;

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
