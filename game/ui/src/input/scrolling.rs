//! Scrolls, pans and zooms by dragging, by pinching, with the wheel and with a pad's right stick.

use std::time::Duration;

use bevy::input::mouse::{MouseScrollUnit, MouseWheel};
use bevy::prelude::*;

use crate::focus::Focus;
use crate::scroll::{SCROLL_STEP, ScrollAreas};

/// A pointer that moves less than this far counts as still.
pub const MAX_JITTER_DISTANCE: f32 = 12.0;

/// Follows a finger or a mouse that went down in an area that scrolls.
pub struct ScrollDrag {
    key: &'static str,
    at: Vec2,
    /// Is true once the pointer has moved too far for this to be a tap.
    pub has_begun: bool,
    /// Holds a recent time and place of the pointer, from which the speed of a flick is worked out.
    sample: (Duration, Vec2),
    velocity: Vec2,
}

impl ScrollDrag {
    pub fn start(at: Vec2, now: Duration, areas: &mut ScrollAreas) -> Option<Self> {
        let area = areas.under(at)?;
        area.velocity = Vec2::ZERO;
        Some(Self { key: area.key, at, has_begun: false, sample: (now, at), velocity: Vec2::ZERO })
    }

    pub fn move_to(&mut self, at: Vec2, now: Duration, areas: &mut ScrollAreas) {
        let Some(area) = areas.find(self.key) else { return };
        self.has_begun |= area.overflow != Vec2::ZERO && at.distance(self.at) > MAX_JITTER_DISTANCE;
        if self.has_begun {
            area.scroll_by(std::mem::replace(&mut self.at, at) - at);
        }
        if now > self.sample.0 {
            self.velocity = (self.sample.1 - at) / (now - self.sample.0).as_secs_f32();
            self.sample = (now, at);
        }
    }

    /// Zooms as a second finger moves from `from` to `to`.
    pub fn pinch(&mut self, anchor: Vec2, from: Vec2, to: Vec2, areas: &mut ScrollAreas) {
        self.has_begun = true;
        if let Some(area) = areas.find(self.key) {
            area.zoom_by(anchor.distance(to).max(1.0) / anchor.distance(from).max(1.0), anchor.midpoint(to));
        }
    }

    /// Lets the content glide on, unless the pointer had come to rest.
    pub fn release(self, now: Duration, areas: &mut ScrollAreas) {
        const MAX_FLICK_PAUSE: Duration = Duration::from_millis(80);
        if let Some(area) =
            areas.find(self.key).filter(|_| self.has_begun && now < self.sample.0 + MAX_FLICK_PAUSE)
        {
            area.velocity = self.velocity;
        }
    }
}

/// Zooms the map or scrolls the list under the pointer. Elsewhere it scrolls whatever can be scrolled.
pub fn turn_wheel(wheel: &MouseWheel, at: Vec2, areas: &mut ScrollAreas) {
    let distance =
        -vec2(wheel.x, wheel.y) * if wheel.unit == MouseScrollUnit::Line { SCROLL_STEP } else { 1.0 };
    match areas.under(at) {
        Some(area) if area.zoom.is_some() => {
            area.zoom_by(0.85_f32.powf((distance.y / SCROLL_STEP).clamp(-2.0, 2.0)), at)
        }
        Some(area) => _ = area.scroll_by(distance),
        None => areas.scroll_all_by(distance),
    }
}

pub fn scroll_by_right_stick(pads: Query<&Gamepad>, mut focus: ResMut<Focus>, time: Res<Time<Real>>) {
    const UNITS_PER_SECOND: f32 = 700.0;
    for stick in pads.iter().map(Gamepad::right_stick).filter(|stick| stick.length() > 0.25) {
        focus.scroll_areas.scroll_all_by(stick * vec2(1.0, -1.0) * UNITS_PER_SECOND * time.delta_secs());
    }
}
