//! Turns clicks, taps and drags into actions.

use std::time::Duration;

use bevy::input::touch::TouchPhase;
use bevy::prelude::*;

use crate::action::{ActionKind, AnyAction};
use crate::devices::DeviceState;
use crate::focus::{Focus, Hotspot, InputMode};
use crate::keymap::DeviceKind;

/// A pointer that moves less than this far, in the board's units, counts as still.
const MAX_JITTER_DISTANCE: f32 = 12.0;
const DOUBLE_CLICK_TIME: Duration = Duration::from_millis(400);

#[derive(Default)]
pub struct PointerState {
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

impl PointerState {
    pub fn on_move(&mut self, at: Vec2, focus: &mut Focus, devices: &mut DeviceState) -> Option<AnyAction> {
        (self.at, devices.pointer) = (at, Some(at));
        devices.has_pointer_moved |= at.distance(self.clicked_at) > MAX_JITTER_DISTANCE;
        self.action_for_drag(focus)
    }

    pub fn on_mouse_button(
        &mut self,
        is_down: bool,
        focus: &mut Focus,
        devices: &mut DeviceState,
    ) -> Option<AnyAction> {
        (self.dragging, self.clicked_at, devices.has_pointer_moved) = (None, self.at, false);
        (devices.device, devices.pointer) = (DeviceKind::Mouse, Some(self.at));
        let hotspot = self.hotspot_under_pointer(focus, devices.device).filter(|_| is_down)?;
        self.press_hotspot(hotspot, focus)
    }

    /// Handles a touch. A tap counts when the finger lifts, so that it can be slid off, and because only then does a
    /// browser allow things like full screen.
    pub fn on_touch(
        &mut self,
        touch: &TouchInput,
        at: Vec2,
        focus: &mut Focus,
        devices: &mut DeviceState,
    ) -> Option<AnyAction> {
        (devices.device, devices.pointer) = (DeviceKind::Finger, None);
        if touch.phase != TouchPhase::Started && self.finger.as_ref().is_none_or(|&(id, _)| id != touch.id) {
            return None;
        }
        self.at = at;
        let target = self.hotspot_under_pointer(focus, devices.device);
        match touch.phase {
            TouchPhase::Started => {
                (self.finger, self.dragging) =
                    (Some((touch.id, target.as_ref().map(|hotspot| hotspot.action.clone()))), None);
                target
                    .filter(|hotspot| hotspot.is_draggable)
                    .and_then(|hotspot| self.press_hotspot(hotspot, focus))
            }
            TouchPhase::Moved => self.action_for_drag(focus),
            TouchPhase::Ended | TouchPhase::Canceled => {
                let (landed_on, was_dragging) = (self.finger.take()?.1, self.dragging.take().is_some());
                let is_tap = touch.phase == TouchPhase::Ended && !was_dragging;
                target
                    .filter(|hotspot| is_tap && Some(&hotspot.action) == landed_on.as_ref())
                    .and_then(|hotspot| self.press_hotspot(hotspot, focus))
            }
        }
    }

    fn hotspot_under_pointer(&self, focus: &Focus, device: DeviceKind) -> Option<Hotspot> {
        // A finger that just misses means the nearest thing, which makes up for a screen smaller than the board.
        const TOUCH_HIT_MARGIN: f32 = 10.0;
        let miss = |hotspot: &Hotspot| self.at.distance(self.at.max(hotspot.area.min).min(hotspot.area.max));
        let reach = if device == DeviceKind::Finger { TOUCH_HIT_MARGIN } else { 0.0 };
        let near =
            focus.hotspots.iter().rev().filter(|hotspot| !hotspot.area.is_empty() && miss(hotspot) <= reach);
        near.min_by(|a, b| miss(a).total_cmp(&miss(b))).cloned()
    }

    /// Returns whether this is the second half of a double click, whose first half has put another button here.
    fn is_stray_double_click(&self, action: &AnyAction) -> bool {
        let Some((time, at, first)) = &self.last_press else { return false };
        self.now < *time + DOUBLE_CLICK_TIME
            && self.at.distance(*at) < MAX_JITTER_DISTANCE
            && !first.is_same_variant(action)
    }

    fn press_hotspot(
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

    fn action_for_drag(&mut self, focus: &Focus) -> Option<AnyAction> {
        let last = self.dragging.as_mut()?;
        let over =
            focus.hotspots.iter().rfind(|hotspot| hotspot.is_draggable && hotspot.area.contains(self.at))?;
        (std::mem::replace(last, over.action.clone()) != over.action).then(|| over.action.clone())
    }
}
