//! Walking by keys or by pointing. Pointing is the bots' autopilot, and never presses where a mule would bolt.

use std::collections::VecDeque;

use bevy::prelude::*;
use faracre_bots::autopilot::{Goal, steer};
use faracre_core::Key;
use faracre_rules::planet::{Heading, Place, Shop, Spot, Zone};
use faracre_rules::{Errand, Event, Input, MuleLocation, Phase, PlotId, Seat, Stage, Ticks, View};

use crate::intent::PlayerIntent;

/// How far a tap walks that was over before the frame was.
const TAP: Ticks = Ticks(5);

#[derive(Default)]
pub struct WalkController {
    goals: VecDeque<Goal>,
    wakes_at: Ticks,
    /// A tapped direction, and until when it holds.
    tap: Option<(Vec2, Ticks)>,
}

impl WalkController {
    pub fn goal(&self) -> Option<Goal> {
        self.goals.front().copied()
    }

    pub fn handle_intent(&mut self, view: View, seat: Seat, intent: PlayerIntent) -> Vec<Input> {
        let turn = view.turn(seat);
        if turn.stage != Stage::Walking {
            let starts = turn.stage == Stage::Briefing && intent == PlayerIntent::Press(Key::Act);
            return starts.then_some(Input::Ready(Phase::Development)).into_iter().collect();
        }
        match (intent, turn.place) {
            (PlayerIntent::Press(Key::Act | Key::Up), Place::Street(position)) => {
                return Shop::at(position).map(Input::Visit).into_iter().collect();
            }
            (PlayerIntent::Press(Key::Act), Place::Map(spot)) => return vec![press_at(view, seat, spot)],
            (PlayerIntent::Press(key), _) => {
                self.tap = key.direction().map(|way| (way.as_vec2(), view.tick() + TAP))
            }
            (PlayerIntent::Shop(shop), _) => self.point(view, seat, Goal::Visit(shop)),
            (PlayerIntent::Plot(plot), _) if has_business_at(view, seat, plot, self.goals.back()) => {
                self.point(view, seat, Goal::Use(plot))
            }
            (PlayerIntent::Plot(plot), _) => self.point(view, seat, Goal::Stand(Spot::centre_of(plot))),
            (PlayerIntent::Spot(spot), _) => self.point(view, seat, Goal::Stand(spot)),
            _ => {}
        }
        vec![]
    }

    /// A goal replaces the last, unless it is the natural next step: corral, outfitter, plot.
    fn point(&mut self, view: View, seat: Seat, goal: Goal) {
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
        let step = |goal: &Goal| match goal {
            Goal::Visit(Shop::Corral) => Some(0),
            Goal::Visit(Shop::Outfitter(_)) => Some(1),
            Goal::Use(_) => Some(2),
            _ => None,
        };
        self.goals.retain(|earlier| step(earlier).is_some() && step(earlier) < step(&goal));
        self.goals.push_back(goal);
        self.wakes_at = Ticks::ZERO;
    }

    pub fn input(&mut self, view: View, seat: Seat, stick: Vec2) -> Option<Input> {
        let turn = view.turn(seat);
        if turn.stage != Stage::Walking {
            return None;
        }
        let tapped = self.tap.filter(|&(_, until)| view.tick() < until).map(|(way, _)| way);
        let way = if stick == Vec2::ZERO { tapped.unwrap_or_default() } else { stick };
        if way != Vec2::ZERO {
            self.goals.clear();
        }
        let Some(goal) = self.goal() else {
            // In sixteenths, so that a trembling stick doesn't send an input every tick.
            let way = (way.normalize_or_zero() * 16.0).round().as_ivec2();
            return Some(Heading::along(way.x, way.y))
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

    pub fn on_step(&mut self, seat: Seat, event: Event) {
        self.wakes_at = Ticks::ZERO;
        if matches!(event, Event::Refused { seat: of, .. } | Event::TurnEnded(of) | Event::WampusCaught { seat: of, .. } if of == seat)
        {
            self.goals.clear();
        }
    }
}

/// A press means a tunnel's mouth, or the plot whose middle the settler is in or has only just left, or else the one underfoot.
fn press_at(view: View, seat: Seat, spot: Spot) -> Input {
    if let Some(plot) = view.tunnel_mouth_at(seat) {
        return Input::Tunnel(plot);
    }
    let is_reached = |&plot: &PlotId| view.turn(seat).reaches(Zone::Middle(plot), view.rules(), view.tick());
    view.plots().find(is_reached).map_or(Input::Use(view.grid().plot_at(spot)), Input::Install)
}

/// Whether a press there would do something, and lose nothing.
fn has_business_at(view: View, seat: Seat, plot: PlotId, after: Option<&Goal>) -> bool {
    let (turn, is_own) = (view.turn(seat), view.plot(plot).owner == Some(seat));
    if view.mule(MuleLocation::LedBy(seat)).is_some()
        || matches!(after, Some(Goal::Visit(Shop::Outfitter(_))))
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
