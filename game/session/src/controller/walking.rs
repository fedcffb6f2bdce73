//! Walks a settler by keys, by pointing or by their orders. The last two use the bots' autopilot, which never presses
//! where a mule would bolt.

use bevy::prelude::*;
use faracre_bots::autopilot::{Goal, steer};
use faracre_core::Key;
use faracre_rules::planet::{Heading, Place, Shop, Spot, Zone};
use faracre_rules::{Event, Input, PlotId, Seat, Stage, Ticks, View};

use crate::orders::{CancelReason, LedMule, OrderQueue};

/// A tap that is shorter than a frame walks for this long.
const KEY_TAP_WALK_TIME: Ticks = Ticks(5);

#[derive(Default)]
pub struct WalkController {
    pub orders: OrderQueue,
    /// The settler walks to this spot before going on with their orders.
    detour: Option<Spot>,
    wakes_at: Ticks,
    /// Holds a tapped direction, and the tick at which it ends.
    tap: Option<(Vec2, Ticks)>,
}

impl WalkController {
    pub fn goal(&self, view: View, seat: Seat) -> Option<Goal> {
        let goal = self.detour.map(Goal::Stand).or_else(|| self.orders.current_step(view, seat));
        goal.filter(|_| view.turn(seat).stage == Stage::Walking)
    }

    pub fn is_under_way(&self, view: View, seat: Seat) -> bool {
        self.goal(view, seat).is_some() || self.tap.is_some()
    }

    pub fn walk_to(&mut self, spot: Spot) {
        self.detour = Some(spot);
        self.plan_again();
    }

    /// Sends the settler straight on with their orders, which have just changed.
    pub fn follow_orders(&mut self) {
        self.detour = None;
        self.plan_again();
    }

    /// Makes the settler choose their way afresh at the next tick.
    fn plan_again(&mut self) {
        self.wakes_at = Ticks::ZERO;
    }

    pub fn stop(&mut self, why: CancelReason) {
        self.detour = None;
        self.orders.cancel_all(why);
    }

    /// Returns the input that a key makes while the settler's clock runs.
    pub fn handle_key(&mut self, view: View, seat: Seat, key: Key) -> Option<Input> {
        match (key, view.turn(seat).place) {
            (Key::Act | Key::Up, Place::Street(position)) => Shop::with_door_at(position).map(Input::Visit),
            (Key::Act, Place::Map(spot)) => Some(input_for_map_press(view, seat, spot)),
            _ => {
                self.tap = key
                    .direction_vector()
                    .map(|direction| (direction.as_vec2(), view.tick() + KEY_TAP_WALK_TIME));
                None
            }
        }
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
            self.stop(CancelReason::TakenOver);
        }
        // A bare mule can't leave town, so the order that will outfit it comes first.
        if LedMule::of_seat(view, seat) == LedMule::Bare && !self.orders.is_empty() {
            self.detour = None;
        }
        if self.detour.is_none() && self.orders.is_empty() {
            // The direction is rounded to sixteenths, so that a trembling stick doesn't send an input every tick.
            let direction = (direction.normalize_or_zero() * 16.0).round().as_ivec2();
            return Some(Heading::along(direction.x, direction.y))
                .filter(|&heading| heading != turn.heading)
                .map(Input::Walk);
        }
        // An order's next step depends on what the last one did, which only the host can say.
        if view.tick() < self.wakes_at || view.has_unconfirmed_input(seat) || !turn.can_act() {
            return None;
        }
        let goal = self.detour.map(Goal::Stand).or_else(|| self.orders.next_step(view, seat))?;
        if goal.is_reached_at(view.grid(), turn.place) && self.detour.take().is_none() {
            self.orders.note_step_taken();
        }
        let decision = steer(view, seat, goal);
        self.wakes_at = view.tick() + decision.wait;
        decision.input
    }

    pub fn on_event(&mut self, own_seat: Seat, event: Event) {
        self.plan_again();
        self.orders.on_event(own_seat, event);
        if matches!(event, Event::TurnEnded(seat) | Event::Refused { seat, .. } | Event::WampusCaught { seat, .. } if seat == own_seat)
        {
            self.detour = None;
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
