//! The mouse and fingers.

use std::mem::discriminant;
use std::time::Duration;

use bevy::input::touch::TouchPhase;
use bevy::prelude::*;

use super::{Command, Device, Hotspot, Listening};
use crate::canvas::Canvas;

/// How far a hand moves without meaning to.
const TREMOR: f32 = 12.0;
const DOUBLE_CLICK: Duration = Duration::from_millis(400);

#[derive(Default)]
pub struct Pointer {
    pub now: Duration,
    /// When and where a menu's item was last pressed, and which.
    last_press: Option<(Duration, Vec2, Command)>,
    at: Vec2,
    clicked_at: Vec2,
    /// The command that follows the pointer while it is down.
    dragging: Option<Command>,
    /// The latest finger to land, and what it landed on.
    finger: Option<(u64, Option<Command>)>,
}

impl Pointer {
    pub fn hover(&mut self, at: Vec2, canvas: &mut Canvas) -> Option<Command> {
        (self.at, canvas.pointer) = (at, Some(at));
        canvas.has_pointer_moved |= at.distance(self.clicked_at) > TREMOR;
        self.drag(canvas)
    }

    pub fn click(&mut self, is_down: bool, canvas: &mut Canvas) -> Option<Command> {
        (self.dragging, self.clicked_at, canvas.has_pointer_moved) = (None, self.at, false);
        (canvas.device, canvas.pointer) = (Device::Mouse, Some(self.at));
        let hotspot = self.target(canvas).filter(|_| is_down)?;
        self.take(hotspot, canvas)
    }

    /// A tap counts when the finger lifts, so that it can be slid off, and a browser allows what it asks for.
    pub fn touch(&mut self, touch: &TouchInput, at: Vec2, canvas: &mut Canvas) -> Option<Command> {
        (canvas.device, canvas.pointer) = (Device::Finger, None);
        if touch.phase != TouchPhase::Started && self.finger.is_none_or(|(id, _)| id != touch.id) {
            return None;
        }
        self.at = at;
        let target = self.target(canvas);
        match touch.phase {
            TouchPhase::Started => {
                (self.finger, self.dragging) = (Some((touch.id, target.map(|spot| spot.command))), None);
                target.filter(|spot| spot.is_draggable).and_then(|spot| self.take(spot, canvas))
            }
            TouchPhase::Moved => self.drag(canvas),
            TouchPhase::Ended | TouchPhase::Canceled => {
                let (landed_on, was_dragging) = (self.finger.take()?.1, self.dragging.take().is_some());
                let is_tap = touch.phase == TouchPhase::Ended && !was_dragging;
                target
                    .filter(|spot| is_tap && Some(spot.command) == landed_on)
                    .and_then(|spot| self.take(spot, canvas))
            }
        }
    }

    fn target(&self, canvas: &Canvas) -> Option<Hotspot> {
        // A finger that just misses means the nearest thing, which makes up for a screen smaller than the board.
        const REACH: f32 = 10.0;
        let miss = |hotspot: &Hotspot| self.at.distance(self.at.max(hotspot.area.min).min(hotspot.area.max));
        let reach = if canvas.device == Device::Finger { REACH } else { 0.0 };
        let near =
            canvas.hotspots.iter().rev().filter(|hotspot| !hotspot.area.is_empty() && miss(hotspot) <= reach);
        near.min_by(|a, b| miss(a).total_cmp(&miss(b))).copied()
    }

    /// Whether this is the second half of a double click, whose first half has put another button here.
    fn is_stray(&self, command: Command) -> bool {
        let Some((time, at, first)) = self.last_press else { return false };
        let is_same_button = match (first, command) {
            (Command::Menu(first), Command::Menu(second)) => discriminant(&first) == discriminant(&second),
            (Command::Ask(first), Command::Ask(second)) => discriminant(&first) == discriminant(&second),
            _ => false,
        };
        self.now < time + DOUBLE_CLICK && self.at.distance(at) < TREMOR && !is_same_button
    }

    fn take(&mut self, hotspot: Hotspot, canvas: &mut Canvas) -> Option<Command> {
        if self.is_stray(hotspot.command) {
            return None;
        }
        // In the game itself, quick presses on one spot are meant.
        let is_menu = matches!(hotspot.command, Command::Menu(_) | Command::Ask(_));
        self.last_press = is_menu.then_some((self.now, self.at, hotspot.command));
        if hotspot.takes_focus || canvas.listening == Listening::Joiners {
            canvas.focus = Some(hotspot.command);
        }
        self.dragging = hotspot.is_draggable.then_some(hotspot.command);
        Some(hotspot.command)
    }

    fn drag(&mut self, canvas: &Canvas) -> Option<Command> {
        let last = self.dragging?;
        let over =
            canvas.hotspots.iter().rfind(|hotspot| hotspot.is_draggable && hotspot.area.contains(self.at))?;
        self.dragging = Some(over.command);
        (over.command != last).then_some(over.command)
    }
}
