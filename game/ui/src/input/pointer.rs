//! Turns clicks, taps and drags into actions.

use std::time::Duration;

use bevy::input::mouse::MouseButtonInput;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;

use super::scrolling::{MAX_JITTER_DISTANCE, ScrollDrag};
use crate::action::{ActionKind, AnyAction};
use crate::devices::DeviceState;
use crate::focus::{Focus, InputMode};
use crate::hotspot::Hotspot;
use crate::keymap::DeviceKind;
use crate::text_field::{CaretEdit, TextAction};

const DOUBLE_CLICK_TIME: Duration = Duration::from_millis(400);

#[derive(Default)]
pub struct PointerState {
    pub now: Duration,
    /// Holds the time, the position and the action of the last press on a menu item.
    last_press: Option<(Duration, Vec2, AnyAction)>,
    pub at: Vec2,
    clicked_at: Vec2,
    /// Holds the action of the draggable hotspot that the pointer was last over while it is down.
    dragging: Option<AnyAction>,
    /// Is true while the mouse's button is down in a text field.
    is_selecting: bool,
    scroll_drag: Option<ScrollDrag>,
    /// Holds the id of the finger that presses, and the action of the hotspot that it landed on.
    finger: Option<(u64, Option<AnyAction>)>,
    /// Holds the id and the position of a second finger, which pinches.
    pinching_finger: Option<(u64, Vec2)>,
}

impl PointerState {
    pub fn on_move(&mut self, at: Vec2, focus: &mut Focus, devices: &mut DeviceState) -> Option<AnyAction> {
        (self.at, devices.pointer) = (at, Some(at));
        devices.has_pointer_moved |= at.distance(self.clicked_at) > MAX_JITTER_DISTANCE;
        match self.is_selecting {
            true => Some(TextAction::Edit(CaretEdit::Point { at, selects: true }).into()),
            false => self.action_for_drag(focus),
        }
    }

    /// Handles any button of the mouse. Only the left one presses, and each of them drags a list or the map.
    pub fn on_mouse_button(
        &mut self,
        input: &MouseButtonInput,
        focus: &mut Focus,
        devices: &mut DeviceState,
    ) -> Option<AnyAction> {
        (self.dragging, self.is_selecting, self.clicked_at, devices.has_pointer_moved) =
            (None, false, self.at, false);
        (devices.device, devices.pointer) = (DeviceKind::Mouse, Some(self.at));
        devices.pointer_presses += u64::from(input.state.is_pressed());
        self.scroll_drag = ScrollDrag::start(self.at, self.now, &mut focus.scroll_areas)
            .filter(|_| input.state.is_pressed());
        let is_press = input.state.is_pressed() && input.button == MouseButton::Left;
        let hotspot = self.hotspot_under_pointer(focus, devices.device).filter(|_| is_press)?;
        // The first click in a field puts the caret at its end, and a later one puts it under the pointer.
        self.is_selecting =
            focus.is_on(&hotspot.action) && matches!(hotspot.action.downcast(), Some(TextAction::Field(_)));
        match self.is_selecting {
            true => Some(TextAction::Edit(CaretEdit::Point { at: self.at, selects: false }).into()),
            false => self.press_hotspot(hotspot, focus),
        }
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
        let is_pressing_finger = self.finger.as_ref().is_some_and(|&(id, _)| id == touch.id);
        let can_pinch =
            self.finger.is_some() && focus.scroll_areas.under(at).is_some_and(|area| area.zoom.is_some());
        if !is_pressing_finger && (touch.phase != TouchPhase::Started || can_pinch) {
            self.follow_pinching_finger(touch, at, focus);
            return None;
        }
        if let (Some((_, other)), Some(drag), TouchPhase::Moved) =
            (self.pinching_finger, &mut self.scroll_drag, touch.phase)
        {
            drag.pinch(other, self.at, at, &mut focus.scroll_areas);
        }
        self.at = at;
        let target = self.hotspot_under_pointer(focus, devices.device);
        match touch.phase {
            TouchPhase::Started => {
                devices.pointer_presses += 1;
                self.finger = Some((touch.id, target.as_ref().map(|hotspot| hotspot.action.clone())));
                (self.dragging, self.pinching_finger) = (None, None);
                self.scroll_drag = ScrollDrag::start(at, self.now, &mut focus.scroll_areas);
                target
                    .filter(|hotspot| hotspot.is_draggable)
                    .and_then(|hotspot| self.press_hotspot(hotspot, focus))
            }
            TouchPhase::Moved => self.action_for_drag(focus),
            TouchPhase::Ended | TouchPhase::Canceled => {
                let has_scrolled = self.scroll_drag.as_ref().is_some_and(|drag| drag.has_begun);
                self.scroll_drag
                    .take()
                    .into_iter()
                    .for_each(|drag| drag.release(self.now, &mut focus.scroll_areas));
                let (landed_on, was_dragging) = (self.finger.take()?.1, self.dragging.take().is_some());
                let is_tap = touch.phase == TouchPhase::Ended && !was_dragging && !has_scrolled;
                target
                    .filter(|hotspot| is_tap && Some(&hotspot.action) == landed_on.as_ref())
                    .and_then(|hotspot| self.press_hotspot(hotspot, focus))
            }
        }
    }

    fn follow_pinching_finger(&mut self, touch: &TouchInput, at: Vec2, focus: &mut Focus) {
        let earlier = self.pinching_finger.filter(|&(id, _)| id == touch.id).map(|(_, at)| at);
        let Some(from) = earlier.or((touch.phase == TouchPhase::Started).then_some(at)) else { return };
        self.pinching_finger =
            matches!(touch.phase, TouchPhase::Started | TouchPhase::Moved).then_some((touch.id, at));
        self.scroll_drag.iter_mut().for_each(|drag| drag.pinch(self.at, from, at, &mut focus.scroll_areas));
    }

    fn hotspot_under_pointer(&self, focus: &Focus, device: DeviceKind) -> Option<Hotspot> {
        // A finger that just misses means the nearest thing.
        const TOUCH_HIT_MARGIN: f32 = 8.0;
        let miss = |hotspot: &Hotspot| {
            let area = hotspot.visible_area();
            if area.is_empty() { f32::MAX } else { self.at.distance(self.at.clamp(area.min, area.max)) }
        };
        let reach = if device == DeviceKind::Finger { TOUCH_HIT_MARGIN } else { 0.0 };
        let near = focus.hotspots.iter().rev().filter(|hotspot| miss(hotspot) <= reach);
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
        (self.dragging, focus.tab_stop) = (is_draggable.then(|| action.clone()), None);
        Some(action)
    }

    fn action_for_drag(&mut self, focus: &mut Focus) -> Option<AnyAction> {
        let Some(last) = self.dragging.as_mut() else {
            self.scroll_drag
                .iter_mut()
                .for_each(|drag| drag.move_to(self.at, self.now, &mut focus.scroll_areas));
            return None;
        };
        let over =
            focus.hotspots.iter().rfind(|hotspot| hotspot.is_draggable && hotspot.area.contains(self.at))?;
        (std::mem::replace(last, over.action.clone()) != over.action).then(|| over.action.clone())
    }
}
