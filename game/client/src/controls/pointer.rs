//! The mouse and fingers.

use bevy::input::touch::TouchPhase;
use bevy::prelude::*;

use super::{Command, Device, Hotspot, Listening};
use crate::canvas::Canvas;

#[derive(Default)]
pub struct Pointer {
    at: Vec2,
    clicked_at: Vec2,
    /// The command that follows the pointer while it is down.
    dragging: Option<Command>,
    /// The latest finger to land, and what it landed on.
    finger: Option<(u64, Option<Command>)>,
}

impl Pointer {
    pub fn hover(&mut self, at: Vec2, canvas: &mut Canvas) -> Option<Command> {
        const TREMOR: f32 = 12.0;
        (self.at, canvas.pointer) = (at, Some(at));
        canvas.has_pointer_moved |= at.distance(self.clicked_at) > TREMOR;
        self.drag(canvas)
    }

    pub fn click(&mut self, is_down: bool, canvas: &mut Canvas) -> Option<Command> {
        (self.dragging, self.clicked_at, canvas.has_pointer_moved) = (None, self.at, false);
        (canvas.device, canvas.pointer) = (Device::Mouse, Some(self.at));
        let hotspot = self.target(canvas).filter(|_| is_down)?;
        Some(self.take(hotspot, canvas))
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
                target.filter(|spot| spot.is_draggable).map(|spot| self.take(spot, canvas))
            }
            TouchPhase::Moved => self.drag(canvas),
            TouchPhase::Ended | TouchPhase::Canceled => {
                let (landed_on, was_dragging) = (self.finger.take()?.1, self.dragging.take().is_some());
                let is_tap = touch.phase == TouchPhase::Ended && !was_dragging;
                target
                    .filter(|spot| is_tap && Some(spot.command) == landed_on)
                    .map(|spot| self.take(spot, canvas))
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

    fn take(&mut self, hotspot: Hotspot, canvas: &mut Canvas) -> Command {
        if hotspot.takes_focus || canvas.listening == Listening::Joiners {
            canvas.focus = Some(hotspot.command);
        }
        self.dragging = hotspot.is_draggable.then_some(hotspot.command);
        hotspot.command
    }

    fn drag(&mut self, canvas: &Canvas) -> Option<Command> {
        let last = self.dragging?;
        let over =
            canvas.hotspots.iter().rfind(|hotspot| hotspot.is_draggable && hotspot.area.contains(self.at))?;
        self.dragging = Some(over.command);
        (over.command != last).then_some(over.command)
    }
}
