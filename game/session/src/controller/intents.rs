//! Passes each of a person's intents to the part of their controller that the current phase needs.

use bevy::prelude::*;
use faracre_core::Key;
use faracre_rules::planet::Heading;
use faracre_rules::{Deal, Input, Phase, PlotId, Seat, Stage, Ticks, View};
use faracre_sound::Effect;

use super::attention::Attention;
use super::bid_plan::BidChoice;
use super::seat_controller::SeatController;
use crate::intent::PlayerIntent;

impl SeatController {
    /// Turns an intent into inputs, judging it by the `view` that the person was looking at. Returns the sound to play.
    pub fn handle_intent(&mut self, view: View, intent: PlayerIntent) -> Option<Effect> {
        if self.is_autoplayed() {
            return None;
        }
        if self.has_conceded {
            self.wants_skip |= matches!(intent, PlayerIntent::Skip | PlayerIntent::Press(Key::Act));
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
        self.has_just_pressed = true;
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
