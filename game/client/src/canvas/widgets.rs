//! Buttons, pills and the other pieces that every screen is made of.

use bevy::prelude::*;
use faracre_rules::{Seat, Species};

use super::motion::wave;
use super::palette::*;
use super::{Canvas, around, font, text_width};
use crate::controls::{Command, Device, Field, Hotspot, Key, Menu};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Look {
    /// What most players want next.
    Main,
    Plain,
    Chosen,
}

pub struct Button {
    pub label: String,
    pub command: Command,
    pub look: Look,
    /// The key that does the same, shown on the button.
    pub key: Option<Key>,
}

impl Button {
    pub fn new(label: String, command: Command) -> Self {
        Self { label, command, look: Look::Plain, key: None }
    }

    pub fn look(self, look: Look) -> Self {
        Self { look, ..self }
    }

    pub fn key(self, key: Key) -> Self {
        Self { key: Some(key), ..self }
    }
}

impl Canvas {
    pub fn button(&mut self, area: Rect, button: Button) -> &mut Hotspot {
        let is_hidden = self.is_watching && matches!(button.command, Command::Table(_));
        self.group(Vec2::ZERO, if is_hidden { 0.0 } else { 1.0 }, |c| c.button_face(area, &button));
        let hotspot = self.hotspot(area, button.command);
        hotspot.key = button.key;
        hotspot
    }

    fn button_face(&mut self, area: Rect, button: &Button) {
        let (fill, ink) = match button.look {
            Look::Main => (GOLD, INK),
            Look::Plain => (DUSK, CREAM),
            Look::Chosen => (CREAM, INK),
        };
        let face = self.raised(area, button.command, fill);
        let size = (area.height() * 0.42).round().clamp(15.0, 28.0);
        let key = button.key.and_then(|key| key.name(self.device));
        let room = key.as_ref().map_or(0.0, |key| key_cap_width(key) + 8.0);
        let centre = face.center() - vec2(room / 2.0, 0.0);
        let width =
            self.text(&button.label, centre, size, ink).centre().fit(area.width() - 20.0 - room).width();
        if let Some(key) = key {
            self.key_cap(key, centre + vec2(width / 2.0 + 8.0, 0.0));
        }
    }

    /// A line of text to type in, with a hint while it is empty. Enter does `on_enter`.
    pub fn field(
        &mut self,
        area: Rect,
        field: Field,
        text: &str,
        hint: String,
        on_enter: impl Into<Command>,
    ) {
        let command = Menu::Field(field).into();
        let (is_typing, size) = (self.focus == Some(command), (area.height() * 0.4).round());
        self.panel(area, if is_typing { CREAM } else { PLUM })
            .corners(12.0)
            .border(3.0, if is_typing { GOLD } else { DUSK });
        let (start, room) = (vec2(area.min.x + 16.0, area.center().y), area.width() - 36.0);
        if text.is_empty() {
            self.text(hint, start + vec2(4.0, 0.0), size, HEATHER).fit(room);
        }
        // The end is where the typing is.
        let tail =
            text.char_indices().map(|(index, _)| &text[index..]).find(|tail| text_width(tail, size) <= room);
        let width =
            self.text(tail.unwrap_or_default(), start, size, if is_typing { INK } else { CREAM }).width();
        if is_typing && wave(self.now, 1.0) > -0.4 {
            self.panel(around(start + vec2(width + 2.0, 0.0), 2.0, size * 1.2), INK);
        }
        self.hotspot(area, command).in_menu().on_enter = Some(on_enter.into());
    }

    /// A face that lifts under the pointer and is ringed under the keys' focus. Gives where it ended up.
    pub fn raised(&mut self, area: Rect, command: Command, fill: Srgba) -> Rect {
        let is_focused = self.focus == Some(command) && self.device != Device::Pointer;
        let is_lit = is_focused || self.is_hovered(area);
        let lift = self.glide_number(area.min.as_ivec2(), if is_lit { 3.0 } else { 0.0 }, 0.12);
        let face = Rect { min: area.min - vec2(0.0, lift), max: area.max - vec2(0.0, lift) };
        let radius = (area.height() / 2.0).min(16.0);
        self.panel(
            Rect { min: area.min + vec2(0.0, 4.0), max: area.max + vec2(0.0, 4.0) },
            fill.mix(&INK, 0.55),
        )
        .corners(radius);
        self.panel(face, fill.mix(&Srgba::WHITE, lift * 0.04)).corners(radius);
        if is_focused {
            self.panel(face.inflate(6.0), Srgba::NONE).corners(radius + 6.0).border(3.0, CREAM);
        }
        face
    }

    /// Starts at `at`.
    pub fn key_cap(&mut self, key: String, at: Vec2) {
        let width = key_cap_width(&key);
        self.panel(around(at + vec2(width / 2.0, 0.0), width, 24.0), PLUM).corners(7.0);
        self.text(key, at + vec2(width / 2.0, 0.0), 13.0, CREAM).centre();
    }

    /// Text on a rounded ground that fits it.
    pub fn pill(&mut self, text: String, centre: Vec2, size: f32, fill: Srgba, ink: Srgba) {
        self.panel(around(centre, text_width(&text, size) + size * 1.1, (size * 1.55).round()), fill).round();
        self.text(text, centre, size, ink).centre();
    }

    /// Lines from the top of `area`, shrunk until they fit its height.
    pub fn paragraph(&mut self, text: &str, area: Rect, mut size: f32, colour: Srgba, is_centred: bool) {
        while size > 12.0 && Self::paragraph_height(text, size, area.width()) > area.height() {
            size -= 1.0;
        }
        for (index, line) in font::wrap(text, size, area.width()).into_iter().enumerate() {
            let y = area.min.y + line_pitch(size) * (index as f32 + 0.5);
            let label =
                self.text(line, vec2(if is_centred { area.center().x } else { area.min.x }, y), size, colour);
            label.fit(area.width()).pivot = if is_centred { 0.5 } else { 0.0 };
        }
    }

    pub fn paragraph_height(text: &str, size: f32, width: f32) -> f32 {
        font::wrap(text, size, width).len() as f32 * line_pitch(size)
    }

    /// A seat's emblem on a disc of its colour.
    pub fn badge(&mut self, seat: Seat, centre: Vec2, radius: f32) {
        self.panel(around(centre, 2.0 * radius, 2.0 * radius), seat_colour(seat)).round();
        self.art(seat_emblem(seat), centre).scale(radius / 16.0).tint(INK);
    }

    pub fn portrait(&mut self, seat: Seat, species: Species, centre: Vec2, radius: f32) {
        self.panel(around(centre, 2.0 * radius, 2.0 * radius), seat_colour(seat)).round();
        self.art(format!("portrait/{}", species.key()), centre)
            .scale((radius - 3.0) / 30.0)
            .tint(seat_colour(seat));
        self.badge(seat, centre + Vec2::splat(radius * 0.7), (radius * 0.36).round());
    }

    /// A bar filled from the left.
    pub fn gauge(&mut self, area: Rect, share: f32, ground: Srgba, fill: Srgba) {
        self.panel(area, ground).round();
        if share > 0.0 {
            let width = (area.width() * share.min(1.0)).max(area.height());
            self.panel(Rect { max: vec2(area.min.x + width, area.max.y), ..area }, fill).round();
        }
    }

    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, colour: Srgba) {
        self.panel(around(from.midpoint(to), from.distance(to) + width, width), colour)
            .round()
            .turn((to - from).to_angle());
    }

    /// Dims all that is painted so far, and takes it out of reach.
    pub fn veil(&mut self, alpha: f32) {
        self.hotspots.clear();
        self.panel(super::SCREEN, INK.with_alpha(alpha)).corners(0.0);
    }
}

pub fn key_cap_width(key: &str) -> f32 {
    (text_width(key, 13.0) + 16.0).max(24.0)
}

fn line_pitch(size: f32) -> f32 {
    (size * 1.3).round()
}
