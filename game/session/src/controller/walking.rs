//! Walks a settler by keys or by pointing. Pointing uses the bots' autopilot, which never presses where a mule would
//! bolt.

use std::collections::VecDeque;

use bevy::prelude::*;
use faracre_bots::autopilot::{Goal, steer};
use faracre_core::Key;
use faracre_rules::planet::{Heading, Place, Shop, Spot, Zone};
use faracre_rules::{Errand, Event, Input, MuleLocation, Phase, PlotId, Seat, Stage, Ticks, View};

use crate::intent::PlayerIntent;

/// A tap that is shorter than a frame walks for this long.
const KEY_TAP_WALK_TIME: Ticks = Ticks(5);

#[derive(Default)]
pub struct WalkController {
    goals: VecDeque<Goal>,
    wakes_at: Ticks,
    /// Holds a tapped direction, and the tick at which it ends.
    tap: Option<(Vec2, Ticks)>,
}

impl WalkController {
    pub fn goal(&self) -> Option<Goal> {
        self.goals.front().copied()
    }

    pub fn is_under_way(&self) -> bool {
        !self.goals.is_empty() || self.tap.is_some()
    }

    pub fn handle_intent(&mut self, view: View, seat: Seat, intent: PlayerIntent) -> Vec<Input> {
        let turn = view.turn(seat);
        if turn.stage != Stage::Walking {
            let starts = turn.stage == Stage::Briefing && intent == PlayerIntent::Press(Key::Act);
            return starts.then_some(Input::Ready(Phase::Development)).into_iter().collect();
        }
        match (intent, turn.place) {
            (PlayerIntent::Press(Key::Act | Key::Up), Place::Street(position)) => {
                return Shop::with_door_at(position).map(Input::Visit).into_iter().collect();
            }
            (PlayerIntent::Press(Key::Act), Place::Map(spot)) => {
                return vec![input_for_map_press(view, seat, spot)];
            }
            (PlayerIntent::Press(key), _) => {
                self.tap = key
                    .direction_vector()
                    .map(|direction| (direction.as_vec2(), view.tick() + KEY_TAP_WALK_TIME))
            }
            (PlayerIntent::Shop(shop), _) => self.add_goal(view, seat, Goal::Visit(shop)),
            (PlayerIntent::Plot(plot), _) if can_safely_use_plot(view, seat, plot, self.goals.back()) => {
                self.add_goal(view, seat, Goal::Use(plot))
            }
            (PlayerIntent::Plot(plot), _) => self.add_goal(view, seat, Goal::Stand(Spot::centre_of(plot))),
            (PlayerIntent::Spot(spot), _) => self.add_goal(view, seat, Goal::Stand(spot)),
            _ => {}
        }
        vec![]
    }

    /// A goal replaces the last, unless it is the natural next step: corral, outfitter, plot.
    fn add_goal(&mut self, view: View, seat: Seat, goal: Goal) {
        let turn = view.turn(seat);
        let is_there = match (goal, turn.busy_at) {
            (Goal::Visit(shop), Some(zone)) => zone == Zone::Door(shop),
            (Goal::Use(plot), Some(zone)) => zone == Zone::Middle(plot),
            _ => false,
        };
        // The second click of a double click would return the mule, or pick it up again.
        if (is_there && turn.busy > Ticks::ZERO) || self.goals.back() == Some(&goal) {
            return;
        }
        let trip_order = |goal: &Goal| match goal {
            Goal::Visit(Shop::Corral) => Some(0),
            Goal::Visit(Shop::Outfitter(_)) => Some(1),
            Goal::Use(_) => Some(2),
            _ => None,
        };
        self.goals.retain(|earlier| trip_order(earlier).is_some() && trip_order(earlier) < trip_order(&goal));
        self.goals.push_back(goal);
        self.wakes_at = Ticks::ZERO;
    }

    pub fn next_input(&mut self, view: View, seat: Seat, stick: Vec2) -> Option<Input> {
        let turn = view.turn(seat);
        self.tap.take_if(|&mut (_, until)| view.tick() >= until || turn.stage != Stage::Walking);
        if turn.stage != Stage::Walking {
            return None;
        }
        let tapped = self.tap.map(|(direction, _)| direction);
        let direction = if stick == Vec2::ZERO { tapped.unwrap_or_default() } else { stick };
        if direction != Vec2::ZERO {
            self.goals.clear();
        }
        let Some(goal) = self.goal() else {
            // The direction is rounded to sixteenths, so that a trembling stick doesn't send an input every tick.
            let direction = (direction.normalize_or_zero() * 16.0).round().as_ivec2();
            return Some(Heading::along(direction.x, direction.y))
                .filter(|&heading| heading != turn.heading)
                .map(Input::Walk);
        };
        if view.tick() < self.wakes_at {
            return None;
        }
        if turn.can_act() && goal.is_reached_at(view.grid(), turn.place) {
            self.goals.pop_front();
        }
        let decision = steer(view, seat, goal);
        self.wakes_at = view.tick() + decision.wait;
        decision.input
    }

    pub fn on_event(&mut self, seat: Seat, event: Event) {
        self.wakes_at = Ticks::ZERO;
        if matches!(event, Event::Refused { seat: event_seat, .. } | Event::TurnEnded(event_seat) | Event::WampusCaught { seat: event_seat, .. } if event_seat == seat)
        {
            self.goals.clear();
        }
    }
}

/// Returns the input for a press on the map. It prefers a tunnel's mouth, then the plot whose middle the settler is in
/// or has only just left, then the plot underfoot.
fn input_for_map_press(view: View, seat: Seat, spot: Spot) -> Input {
    if let Some(plot) = view.tunnel_mouth_at(seat) {
        return Input::Tunnel(plot);
    }
    let is_reached =
        |&plot: &PlotId| view.turn(seat).is_or_was_just_in(Zone::Middle(plot), view.rules(), view.tick());
    view.plots().find(is_reached).map_or(Input::Use(view.grid().plot_at(spot)), Input::UseIfInMiddle)
}

/// Returns whether a press at this plot would do something, and lose nothing.
fn can_safely_use_plot(view: View, seat: Seat, plot: PlotId, previous_goal: Option<&Goal>) -> bool {
    let (turn, is_own) = (view.turn(seat), view.plot(plot).owner == Some(seat));
    if view.mule(MuleLocation::LedBy(seat)).is_some()
        || matches!(previous_goal, Some(Goal::Visit(Shop::Outfitter(_))))
    {
        return is_own;
    }
    let takes_sample = turn.assay == Errand::Sent && !plot.is_town();
    // A first click only walks to a working mule. Picking it up takes a second, and time to put it back.
    let picks_up = view.mule(MuleLocation::Working(plot)).is_some()
        && view.zone(seat) == Some(Zone::Middle(plot))
        && turn.time_left() > Ticks::SECOND * 5;
    takes_sample || (is_own && (turn.sale != Errand::None || picks_up))
}
