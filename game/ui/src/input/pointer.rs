//! Turns clicks, taps and drags into actions.

use std::time::Duration;

use bevy::input::touch::TouchPhase;
use bevy::prelude::*;

use crate::action::{ActionKind, AnyAction};
use crate::devices::Devices;
use crate::focus::{Focus, Hotspot, InputMode};
use crate::keymap::Device;

/// A pointer that moves less than this far, in the board's units, counts as still.
const JITTER_DISTANCE: f32 = 12.0;
const DOUBLE_CLICK_TIME: Duration = Duration::from_millis(400);

#[derive(Default)]
pub struct Pointer {
    pub now: Duration,
    /// Holds the time, the position and the action of the last press on a menu item.
    last_press: Option<(Duration, Vec2, AnyAction)>,
    at: Vec2,
    clicked_at: Vec2,
    /// Holds the action of the draggable hotspot that the pointer was last over while it is down.
    dragging: Option<AnyAction>,
    /// Holds the id of the latest finger to land, and the action of the hotspot that it landed on.
    finger: Option<(u64, Option<AnyAction>)>,
}

impl Pointer {
    pub fn hover(&mut self, at: Vec2, focus: &mut Focus, devices: &mut Devices) -> Option<AnyAction> {
        (self.at, devices.pointer) = (at, Some(at));
        devices.has_pointer_moved |= at.distance(self.clicked_at) > JITTER_DISTANCE;
        self.drag(focus)
    }

    pub fn click(&mut self, is_down: bool, focus: &mut Focus, devices: &mut Devices) -> Option<AnyAction> {
        (self.dragging, self.clicked_at, devices.has_pointer_moved) = (None, self.at, false);
        (devices.device, devices.pointer) = (Device::Mouse, Some(self.at));
        let hotspot = self.target(focus, devices.device).filter(|_| is_down)?;
        self.press(hotspot, focus)
    }

    /// Handles a touch. A tap counts when the finger lifts, so that it can be slid off, and because only then does a
    /// browser allow things like full screen.
    pub fn touch(
        &mut self,
        touch: &TouchInput,
        at: Vec2,
        focus: &mut Focus,
        devices: &mut Devices,
    ) -> Option<AnyAction> {
        (devices.device, devices.pointer) = (Device::Finger, None);
        if touch.phase != TouchPhase::Started && self.finger.as_ref().is_none_or(|&(id, _)| id != touch.id) {
            return None;
        }
        self.at = at;
        let target = self.target(focus, devices.device);
        match touch.phase {
            TouchPhase::Started => {
                (self.finger, self.dragging) =
                    (Some((touch.id, target.as_ref().map(|hotspot| hotspot.action.clone()))), None);
                target.filter(|hotspot| hotspot.is_draggable).and_then(|hotspot| self.press(hotspot, focus))
            }
            TouchPhase::Moved => self.drag(focus),
            TouchPhase::Ended | TouchPhase::Canceled => {
                let (landed_on, was_dragging) = (self.finger.take()?.1, self.dragging.take().is_some());
                let is_tap = touch.phase == TouchPhase::Ended && !was_dragging;
                target
                    .filter(|hotspot| is_tap && Some(&hotspot.action) == landed_on.as_ref())
                    .and_then(|hotspot| self.press(hotspot, focus))
            }
        }
    }

    fn target(&self, focus: &Focus, device: Device) -> Option<Hotspot> {
        // A finger that just misses means the nearest thing, which makes up for a screen smaller than the board.
        const FINGER_REACH: f32 = 10.0;
        let miss = |hotspot: &Hotspot| self.at.distance(self.at.max(hotspot.area.min).min(hotspot.area.max));
        let reach = if device == Device::Finger { FINGER_REACH } else { 0.0 };
        let near =
            focus.hotspots.iter().rev().filter(|hotspot| !hotspot.area.is_empty() && miss(hotspot) <= reach);
        near.min_by(|a, b| miss(a).total_cmp(&miss(b))).cloned()
    }

    /// Returns whether this is the second half of a double click, whose first half has put another button here.
    fn is_stray_double_click(&self, action: &AnyAction) -> bool {
        let Some((time, at, first)) = &self.last_press else { return false };
        self.now < *time + DOUBLE_CLICK_TIME
            && self.at.distance(*at) < JITTER_DISTANCE
            && !first.is_same_variant(action)
    }

    fn press(
        &mut self,
        Hotspot { action, takes_focus, is_draggable, .. }: Hotspot,
        focus: &mut Focus,
    ) -> Option<AnyAction> {
        if self.is_stray_double_click(&action) {
            return None;
        }
        self.last_press = (action.kind() == ActionKind::Menu).then(|| (self.now, self.at, action.clone()));
        if takes_focus || focus.input_mode == InputMode::Joining {
            focus.set(action.clone());
        }
        self.dragging = is_draggable.then(|| action.clone());
        Some(action)
    }

    fn drag(&mut self, focus: &Focus) -> Option<AnyAction> {
        let last = self.dragging.as_mut()?;
        let over =
            focus.hotspots.iter().rfind(|hotspot| hotspot.is_draggable && hotspot.area.contains(self.at))?;
        (std::mem::replace(last, over.action.clone()) != over.action).then(|| over.action.clone())
    }
}
