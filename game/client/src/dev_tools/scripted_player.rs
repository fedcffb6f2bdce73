//! Plays a local game on its real screens as a person would, by clicking, and counts the presses and the waiting.

use bevy::input::ButtonState;
use bevy::input::mouse::MouseButtonInput;
use bevy::prelude::*;
use bevy::window::WindowEvent;
use faracre_bots::autopilot::{Goal, travel_time};
use faracre_bots::{Hint, hint};
use faracre_core::Key;
use faracre_rules::economy::forecast_output;
use faracre_rules::planet::Shop;
use faracre_rules::{Claim, Good, Input, MuleLocation, Phase, PlotId, Role, Stage, Ticks, View};
use faracre_session::controller::{Attention, SeatController};
use faracre_session::orders::{Order, forecast_orders};
use faracre_session::{LocalGame, LocalSeats, PlayerIntent, advice};
use faracre_ui::layout::Viewport;
use faracre_ui::{AnyAction, DeviceEvent, Focus};

/// A person needs this many seconds between two presses, and to notice that they could skip.
const SECONDS_BETWEEN_PRESSES: f32 = 0.5;
const SECONDS_TO_READ_BRIEFING: f32 = 2.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PressKind {
    /// The press only goes on: Continue, Start, Skip, Pass or Done, or closing a card.
    Continue,
    OrderMule,
    BuyNeed,
    OtherDecision,
}

#[derive(Clone, Debug, Default)]
pub struct Tally {
    pub presses: Vec<PressKind>,
    pub mules_ordered: u32,
    pub needs_bought: u32,
    pub seconds: f32,
    /// Counts the seconds with nothing to decide, and those of them in which no button would have hurried the game.
    pub seconds_watching: f32,
    pub seconds_unskippable: f32,
}

impl Tally {
    pub fn count(&self, kind: PressKind) -> usize {
        self.presses.iter().filter(|&&press| press == kind).count()
    }
}

#[derive(Default)]
pub struct ScriptedPlayer {
    pub tally: Tally,
    /// For each person, holds the screen that they are on, and the seconds at which they reached it and last pressed.
    people: Vec<PersonState>,
}

#[derive(Clone, Copy, Default)]
struct PersonState {
    screen: (Ticks, Stage),
    arrived_at: f32,
    pressed_at: f32,
}

/// Returns how many seconds a person thinks before their last press on a screen.
fn thinking_seconds(phase: Phase) -> f32 {
    match phase {
        Phase::RoundStart => 10.0,
        Phase::Landing | Phase::Report => 8.0,
        Phase::Development => 6.0,
        Phase::LandOffer | Phase::Production | Phase::ColonyEvent => 5.0,
        Phase::LandGrant => 1.0,
        _ => 3.0,
    }
}

/// Returns the good that a plot should make: what the player lacks, or else what earns most.
fn best_good(view: View, person: &SeatController, plot: PlotId) -> Good {
    let (land, seat) = (view.land(), person.seat);
    let estate = land.estate(seat);
    let value = |&good: &Good| {
        let units = forecast_output(view.rules(), &land, plot, seat, good).unwrap_or_default();
        let is_lacking = match good {
            Good::Food => estate.mules.food == 0,
            Good::Energy => 3 * estate.mules.energy < estate.powered_mules(),
            Good::Smithore => 3 * estate.mules.smithore < estate.plots,
            Good::Crystite => false,
        };
        (is_lacking && units > 1, advice::earnings_per_round(view, good, units))
    };
    view.rules().goods_in_play().iter().copied().max_by_key(value).unwrap_or(Good::Food)
}

fn next_mule_order(view: View, person: &SeatController) -> Option<Order> {
    let (land, queued) = (view.land(), person.walking.orders.orders());
    let is_empty =
        |&plot: &PlotId| land[plot].mule.is_none() && queued.iter().all(|order| order.plot() != Some(plot));
    let is_possible = |&order: &Order| {
        forecast_orders(view, person.seat, queued.iter().copied().chain([order]))
            .iter()
            .all(|order| order.obstacle.is_none())
    };
    land.owned_by(person.seat)
        .filter(is_empty)
        .map(|plot| Order::Install { plot, good: best_good(view, person, plot) })
        .find(is_possible)
}

fn next_press_in_turn(
    view: View,
    person: &SeatController,
    has_thought: bool,
) -> Option<(PlayerIntent, PressKind)> {
    let (seat, turn) = (person.seat, view.turn(person.seat));
    let to_pub = travel_time(view, turn.place, &[Goal::Visit(Shop::Pub)]);
    Some(match (turn.stage, next_mule_order(view, person)) {
        (Stage::Briefing, Some(order)) if person.inspected == order.plot() => {
            (PlayerIntent::Order(order), PressKind::OrderMule)
        }
        (Stage::Briefing, Some(order)) => (PlayerIntent::Plot(order.plot()?), PressKind::OrderMule),
        (Stage::Briefing, None) if has_thought => {
            (PlayerIntent::Send(Input::Ready(Phase::Development)), PressKind::Continue)
        }
        (Stage::Walking, _) if !person.walking.orders.is_empty() || !turn.can_act() => return None,
        (Stage::Walking, _) if view.mule(MuleLocation::LedBy(seat)).is_some() => {
            (PlayerIntent::Shop(Shop::Corral), PressKind::OtherDecision)
        }
        // A person also stops to think, and so reaches the Pub only when three quarters of their turn are gone.
        (Stage::Walking, _) if turn.clock - to_pub <= turn.length / 4 => {
            (PlayerIntent::Shop(Shop::Pub), PressKind::OtherDecision)
        }
        _ => return None,
    })
}

/// Returns what a person presses now, if anything, after this many seconds on the screen.
fn next_press(view: View, person: &SeatController, seconds: f32) -> Option<(PlayerIntent, PressKind)> {
    let (seat, phase) = (person.seat, view.phase());
    let chosen = |intent| {
        (
            intent,
            if intent == PlayerIntent::Automatic { PressKind::OtherDecision } else { PressKind::Continue },
        )
    };
    let has_thought = seconds >= thinking_seconds(phase);
    Some(match phase {
        Phase::Development => return next_press_in_turn(view, person, has_thought),
        _ if !has_thought || !view.awaits(seat) => return None,
        Phase::RoundStart | Phase::LandGrant if view.claim(seat) == Claim::None => {
            match hint(view.seen_by(seat), seat) {
                Some(Hint::Claim(plot)) => (PlayerIntent::Plot(plot), PressKind::OtherDecision),
                _ => (PlayerIntent::Send(Input::Ready(Phase::RoundStart)), PressKind::Continue),
            }
        }
        Phase::LandOffer => chosen(person.bid_plan.suggestion(view, seat)),
        Phase::Status(_) | Phase::Declaration(_) if person.market_plan.choice.is_none() => {
            let is_buying =
                person.market_plan.usual_trade(view, seat).is_some_and(|trade| trade.role == Role::Buyer);
            if is_buying {
                (PlayerIntent::Automatic, PressKind::BuyNeed)
            } else {
                chosen(person.market_plan.suggestion(view, seat))
            }
        }
        // The person gives up only once the floor has stood still for a while.
        Phase::Trading(_) if view.floor().clock.still_for < Ticks::SECOND || view.market().run.is_some() => {
            return None;
        }
        Phase::Landing | Phase::ColonyEvent | Phase::Report | Phase::Trading(_) => {
            (PlayerIntent::Send(Input::Ready(phase)), PressKind::Continue)
        }
        _ => return None,
    })
}

/// Returns whether the person has nothing to decide, though the game may still be waiting for its own clock.
fn is_watching(view: View, person: &SeatController) -> bool {
    let has_no_trade =
        person.market_plan.choice.is_some() || person.market_plan.usual_trade(view, person.seat).is_none();
    match view.phase() {
        Phase::Development => !view.turn(person.seat).is_open(),
        Phase::LandGrant => view.claim(person.seat) != Claim::None,
        Phase::Status(_) | Phase::Declaration(_) => has_no_trade,
        phase => matches!(phase, Phase::Bidding | Phase::Trading(_) | Phase::Production),
    }
}

impl ScriptedPlayer {
    /// Looks at the screen, and makes the presses that are due. Call it before each frame, which lasts `delta` seconds.
    pub fn play_frame(&mut self, world: &mut World, delta: f32) {
        self.tally.seconds += delta;
        let (view, seats, now) =
            (world.resource::<LocalGame>().view(), world.resource::<LocalSeats>(), self.tally.seconds);
        let is_offered = |intent: PlayerIntent| find_hotspot(world, intent).is_some();
        if seats.people.iter().all(|person| is_watching(view, person)) {
            let hurries =
                [PlayerIntent::Skip, PlayerIntent::Pass, PlayerIntent::Send(Input::Ready(view.phase()))];
            self.tally.seconds_watching += delta;
            // During a count-in, Done gives the plot up instead of hurrying.
            let is_counting_in = view.phase() == Phase::Bidding && view.floor().clock.age == Ticks::ZERO;
            self.tally.seconds_unskippable +=
                if hurries.into_iter().any(is_offered) && !is_counting_in { 0.0 } else { delta };
        }
        self.people.resize(seats.people.len(), default());
        let mut due = None;
        for (index, (person, state)) in seats.people.iter().zip(&mut self.people).enumerate() {
            // A market's status and declaration are one screen.
            let began = if matches!(view.phase(), Phase::Declaration(_)) {
                state.screen.0
            } else {
                view.calendar().phase_began
            };
            let screen = (began, view.turn(person.seat).stage);
            let before = std::mem::replace(&mut state.screen, screen);
            if before != screen {
                // Somebody who has thought about their turn while the others played only has to read their briefing.
                let has_planned = before == (screen.0, Stage::Queued)
                    && now - state.arrived_at >= thinking_seconds(Phase::Development);
                let head_start = if has_planned {
                    thinking_seconds(Phase::Development) - SECONDS_TO_READ_BRIEFING
                } else {
                    0.0
                };
                (state.arrived_at, state.pressed_at) = (now - head_start, now);
            }
            let skips = view.phase() == Phase::Development
                && seats.attention(view) == Attention::None
                && !seats.skips_bots;
            let press = || {
                if skips {
                    Some((PlayerIntent::Skip, PressKind::Continue))
                } else {
                    next_press(view, person, now - state.arrived_at)
                }
            };
            if due.is_none() && now >= state.pressed_at + SECONDS_BETWEEN_PRESSES {
                due = press().map(|press| (index, person.seat, press));
            }
        }
        let Some((index, seat, (intent, kind))) = due else { return };
        let is_shared = seats.people.len() > 1;
        // People who share a screen press their own Act key where they can, and pass the mouse round for the rest.
        if is_shared
            && matches!(
                intent,
                PlayerIntent::Send(_)
                    | PlayerIntent::Automatic
                    | PlayerIntent::Pass
                    | PlayerIntent::ByHand(_)
            )
        {
            let key = if view.phase() == Phase::RoundStart { Key::Other } else { Key::Act };
            world.write_message(AnyAction::from(DeviceEvent::PersonPress(index, key)));
        } else if seats.active_controller(view).seat != seat {
            world.write_message(AnyAction::from(PlayerIntent::Lead(seat)));
            return;
        } else if !click(world, intent) {
            // Something lies over the target, and the click has closed that instead.
            self.people[index].pressed_at = now;
            return self.tally.presses.push(PressKind::Continue);
        }
        self.people[index].pressed_at = now;
        self.tally.presses.push(kind);
        self.tally.mules_ordered += u32::from(matches!(intent, PlayerIntent::Order(_)));
        self.tally.needs_bought += u32::from(kind == PressKind::BuyNeed);
    }
}

fn find_hotspot(world: &World, intent: PlayerIntent) -> Option<Vec2> {
    let hotspots = &world.resource::<Focus>().hotspots;
    hotspots
        .iter()
        .rfind(|spot| spot.action.is(intent) && !spot.area.is_empty())
        .map(|spot| spot.area.center())
}

/// Clicks where the screen offers an intent, and returns whether that was on top there.
fn click(world: &mut World, intent: PlayerIntent) -> bool {
    let Some(at) = find_hotspot(world, intent) else { return false };
    let on_top = world.resource::<Focus>().hotspots.iter().rfind(|spot| spot.visible_area().contains(at));
    let is_hit = on_top.is_some_and(|spot| spot.action.is(intent));
    let size = world.query::<&Window>().iter(world).next().map_or(Vec2::ONE, Window::size);
    let (position, window) = (at * world.resource::<Viewport>().scale_in(size), Entity::PLACEHOLDER);
    world.write_message(WindowEvent::CursorMoved(CursorMoved { window, position, delta: None }));
    for state in [ButtonState::Pressed, ButtonState::Released] {
        world.write_message(WindowEvent::MouseButtonInput(MouseButtonInput {
            button: MouseButton::Left,
            state,
            window,
        }));
    }
    is_hit
}
