//! Paints the small pieces that can't be pressed: key caps, pills, bars and lines.

use bevy::color::Srgba;
use bevy::prelude::*;

use crate::draw::Canvas;
use crate::geometry::rect_centred_on;
use crate::palette::*;
use crate::text::text_width;

impl Canvas<'_> {
    /// Paints a key's label on a key cap, whose left edge is centred on `at`.
    pub fn paint_key_cap(&mut self, key: String, at: Vec2) {
        let width = key_cap_width(&key);
        self.panel(rect_centred_on(at + vec2(width / 2.0, 0.0), width, 24.0), PLUM).corner_radius(7.0);
        self.text(key, at + vec2(width / 2.0, 0.0), 13.0, CREAM).align_centre();
    }

    /// Paints text on a rounded background that fits it.
    pub fn paint_text_pill(&mut self, text: String, centre: Vec2, size: f32, fill: Srgba, ink: Srgba) {
        let size = self.readable_text_size(size);
        self.panel(
            rect_centred_on(centre, text_width(&text, size) + size * 1.1, (size * 1.55).round()),
            fill,
        )
        .fully_rounded();
        self.text(text, centre, size, ink).align_centre();
    }

    /// Paints a bar that is filled from the left by `share`, which runs from 0 to 1.
    pub fn paint_progress_bar(&mut self, area: Rect, share: f32, background: Srgba, fill: Srgba) {
        self.panel(area, background).fully_rounded();
        if share > 0.0 {
            let width = (area.width() * share.min(1.0)).max(area.height());
            self.panel(Rect { max: vec2(area.min.x + width, area.max.y), ..area }, fill).fully_rounded();
        }
    }

    pub fn paint_line(&mut self, from: Vec2, to: Vec2, width: f32, colour: Srgba) {
        self.panel(rect_centred_on(from.midpoint(to), from.distance(to) + width, width), colour)
            .fully_rounded()
            .rotate((to - from).to_angle());
    }

    /// Dims all that has been painted so far, and makes it unpressable.
    pub fn dim_background(&mut self, alpha: f32) {
        self.focus.forget_hotspots();
        self.list.announcements.clear();
        self.list.descriptions.clear();
        self.list.tooltip = None;
        self.list.overflows.clear();
        self.panel(Rect { min: Vec2::ZERO, max: self.viewport().size }, INK.with_alpha(alpha))
            .corner_radius(0.0);
    }
}

pub fn key_cap_width(key: &str) -> f32 {
    (text_width(key, 13.0) + 16.0).max(24.0)
}
