//! Controls one person's seat, by passing each intent to the controller for the current phase.

use bevy::prelude::*;
use faracre_core::Key;
use faracre_rules::planet::Heading;
use faracre_rules::{Deal, Event, Good, Input, Phase, Pilot, PlotId, Seat, Stage, Ticks, View};
use faracre_sound::Effect;

use super::attention::Attention;
use super::bid_plan::{BidChoice, BidPlan};
use super::claim_control::ClaimController;
use super::coach::Coach;
use super::market_plan::MarketPlan;
use super::tending;
use super::trade_control::TradeController;
use super::walking::WalkController;
use crate::intent::PlayerIntent;
use crate::orders::CancelReason;

/// The harvest is shown for this long. The colony event that follows shows its figures again.
const HARVEST_TIME: Ticks = Ticks(150);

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
            highlighted_order: None,
            market_plan: default(),
            bid_plan: default(),
            stops_at_every_screen: false,
            wants_skip: false,
            news: Vec::new(),
            last_market: None,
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
        let is_steering = match phase {
            Phase::Development => view.turn(seat).stage == Stage::Walking,
            _ => matches!(phase, Phase::Bidding | Phase::Trading(_)),
        };
        if self.taps_hold_direction && is_steering && self.hold_tapped_direction(view, intent) {
            return None;
        }
        let is_confirmation = matches!(
            intent,
            PlayerIntent::Press(Key::Act)
                | PlayerIntent::Send(Input::Ready(_))
                | PlayerIntent::Automatic
                | PlayerIntent::Pass
                | PlayerIntent::ByHand(_)
        );
        if is_confirmation && is_late_press(view) {
            return None;
        }
        let inputs = self.inputs_for_intent(view, intent);
        let effect = match (intent, &inputs[..]) {
            (_, [Input::Ready(_) | Input::HideStock(_) | Input::StepOff]) | (PlayerIntent::Order(_), _) => {
                Some(Effect::Confirm)
            }
            (PlayerIntent::Press(_), _) if is_steering && phase == Phase::Development => None,
            (_, []) => Some(if is_confirmation { Effect::Confirm } else { Effect::Move }),
            _ => None,
        };
        self.outbox.extend(inputs);
        effect
    }

    fn inputs_for_intent(&mut self, view: View, intent: PlayerIntent) -> Vec<Input> {
        let (seat, phase) = (self.seat, view.phase());
        let is_watching = self.attention(view) != Attention::Needed;
        match (phase, intent) {
            (Phase::Development, PlayerIntent::Press(_)) => {
                return Vec::from_iter(self.handle_development_intent(view, intent));
            }
            (_, PlayerIntent::Skip) => self.wants_skip = true,
            (_, PlayerIntent::Press(Key::Act)) if is_watching && phase != Phase::LandGrant => {
                self.wants_skip = true
            }
            (Phase::Bidding | Phase::Trading(_), _) => {
                return Vec::from_iter(self.handle_auction_intent(view, intent));
            }
            (_, PlayerIntent::Send(input)) => return vec![input],
            (Phase::Development, _) => return Vec::from_iter(self.handle_development_intent(view, intent)),
            (Phase::RoundStart, PlayerIntent::Press(Key::Other)) => return vec![Input::Ready(phase)],
            (Phase::RoundStart | Phase::LandGrant, _) => {
                return self.claim_control.handle_intent(view, intent);
            }
            (Phase::Status(_) | Phase::Declaration(_), PlayerIntent::Press(key @ Key::Hide)) => {
                return Vec::from_iter(auction_key_input(view, seat, key));
            }
            (Phase::Status(_) | Phase::Declaration(_), _) => {
                self.market_plan.handle_intent(view, seat, intent)
            }
            (Phase::LandOffer, _) if self.bid_plan.handle_intent(view, seat, intent) => {}
            (_, PlayerIntent::Press(Key::Act)) => return vec![Input::Ready(phase)],
            (_, PlayerIntent::Press(key)) => self.move_selection(view, key),
            (_, PlayerIntent::Plot(plot)) => self.toggle_selection(plot),
            _ => {}
        }
        Vec::new()
    }

    /// Any move on the auction floor takes over from the game's own bidding or trading.
    fn handle_auction_intent(&mut self, view: View, intent: PlayerIntent) -> Option<Input> {
        let (seat, is_land) = (self.seat, view.phase() == Phase::Bidding);
        if is_land && self.bid_plan.handle_intent(view, seat, intent) {
            return None;
        }
        let input = match intent {
            PlayerIntent::Send(input) => Some(input),
            PlayerIntent::Press(Key::Act) => Some(Input::Ready(view.phase())),
            PlayerIntent::Press(key @ (Key::Other | Key::Hide | Key::Rival(_))) => {
                auction_key_input(view, seat, key)
            }
            // An offer at the resting price moves nothing, but it keeps the market open for the person.
            PlayerIntent::ByHand(_) => Some(Input::Offer { price: view.line(seat).price, units: u8::MAX }),
            _ => self.trade_control.handle_intent(view, seat, intent),
        };
        match input {
            None | Some(Input::HideStock(_) | Input::Ready(_)) => {}
            Some(_) if is_land => self.bid_plan.choice = Some(BidChoice::ByHand),
            Some(_) => self.market_plan.take_over(view, seat),
        }
        input
    }

    pub(super) fn move_selection(&mut self, view: View, key: Key) {
        if let Some(direction) = key.direction_vector() {
            let from = self.inspected.unwrap_or(view.grid().town());
            self.inspected = from.shifted(direction.y, direction.x).or(Some(from));
        }
    }

    pub(super) fn toggle_selection(&mut self, plot: PlotId) {
        (self.inspected, self.highlighted_order) =
            (Some(plot).filter(|&plot| self.inspected != Some(plot)), None);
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
        !self.outbox.is_empty()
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

/// Returns the input for one of the keys `Other`, `Hide` and `Rival` in an auction.
fn auction_key_input(view: View, seat: Seat, key: Key) -> Option<Input> {
    let market = &view.rules().market;
    match (view.phase(), key) {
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
    let is_a_choice =
        matches!(view.phase(), Phase::RoundStart | Phase::LandOffer | Phase::Status(_) | Phase::Trading(_));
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
