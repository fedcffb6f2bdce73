//! Buttons, pills and the other pieces that every screen is made of.

use bevy::prelude::*;
use faracre_rules::{Seat, Species};

use super::motion::wave;
use super::palette::*;
use super::{Canvas, Split, around, text_width};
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
    /// Shown in place of the label, which a screen reader still gets.
    pub icon: Option<(&'static str, f32)>,
}

/// A text field, over which a browser lays a real one.
#[cfg_attr(not(target_family = "wasm"), expect(dead_code))]
pub struct FieldSpot {
    pub field: Field,
    pub area: Rect,
    /// As it is shown.
    pub text: String,
    pub hint: String,
}

impl Button {
    pub fn new(label: String, command: impl Into<Command>) -> Self {
        Self { label, command: command.into(), look: Look::Plain, key: None, icon: None }
    }

    pub fn chosen(self, is_chosen: bool) -> Self {
        self.look(if is_chosen { Look::Chosen } else { Look::Plain })
    }

    /// Turned clockwise by so many quarters.
    pub fn icon(self, picture: &'static str, quarters: i8) -> Self {
        Self { icon: Some((picture, f32::from(quarters) * std::f32::consts::FRAC_PI_2)), ..self }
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
        self.button_face(area, &button);
        let hotspot = self.hotspot(area, button.command);
        hotspot.key = button.key;
        hotspot
    }

    /// A button that keys and pads can reach.
    pub fn item(&mut self, area: Rect, button: Button) {
        self.button(area, button).in_menu();
    }

    /// A menu item for something that can't be undone: the first press only turns it into the real one.
    pub fn guarded(&mut self, area: Rect, button: Button, guard: u32) {
        let command = self.guard(button.command, guard);
        let look = if command == button.command { Look::Main } else { Look::Chosen };
        match self.is_armed(guard) {
            true => self.item(area, Button { label: t!("sure"), command, look, icon: None, ..button }),
            false => self.item(area, Button { command, ..button }),
        }
    }

    pub fn is_armed(&self, guard: u32) -> bool {
        self.armed.is_some_and(|(armed, _)| armed == guard)
    }

    /// What a press on a guarded item does now. The second half of a double tap only asks again.
    pub fn guard(&mut self, command: Command, guard: u32) -> Command {
        const LONGEST_DOUBLE_TAP: f32 = 0.6;
        let arm = Menu::Arm(guard).into();
        let is_ready = self.armed.is_some_and(|(armed, age)| armed == guard && age > LONGEST_DOUBLE_TAP);
        let (was, is) = if is_ready { (arm, command) } else { (command, arm) };
        self.focus = self.focus.map(|focus| if focus == was { is } else { focus });
        is
    }

    /// A key with no button of its own.
    pub fn shortcut(&mut self, key: Key, command: impl Into<Command>) {
        self.hotspots.push(Hotspot { key: Some(key), ..Hotspot::new(Rect::EMPTY, command.into()) });
    }

    fn button_face(&mut self, area: Rect, button: &Button) {
        let (fill, ink) = match button.look {
            Look::Main => (GOLD, INK),
            Look::Plain => (DUSK, CREAM),
            Look::Chosen => (CREAM, INK),
        };
        let face = self.raised(area, button.command, fill);
        if self.focus == Some(button.command) {
            self.announce(&button.label);
        }
        if let Some((picture, angle)) = button.icon {
            self.art(picture, face.center())
                .scale(area.size().min_element().min(48.0) / 44.0)
                .tint(ink)
                .turn(angle);
            return;
        }
        let size = (area.height() * self.pick(0.42, 0.37)).round().clamp(15.0, self.pick(28.0, 18.0));
        let key = button.key.and_then(|key| self.keymap.name(key, self.device));
        let mut room = Rect::from_center_size(face.center(), face.size() - vec2(14.0, 6.0));
        // The words matter more than the key, which the prompt names too.
        let key =
            key.filter(|key| text_width(&button.label, 14.0) + key_cap_width(key) + 8.0 <= room.width());
        let cap = key.as_ref().map_or(0.0, |key| key_cap_width(key) + 8.0);
        room.max.x -= cap;
        self.blurb(&button.label, room, size, ink, true);
        if let Some(key) = key {
            let width = text_width(&button.label, size).min(room.width());
            self.key_cap(key, room.center() + vec2(width / 2.0 + 8.0, 0.0));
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
        let (is_typing, mut room) = (self.focus == Some(command), area);
        self.panel(area, if is_typing { CREAM } else { PLUM })
            .corners(12.0)
            .border(3.0, if is_typing { GOLD } else { DUSK });
        self.hotspot(area, command).in_menu().on_enter = Some(on_enter.into());
        self.fields.push(FieldSpot { field, area, text: text.into(), hint: hint.clone() });
        if crate::platform::IS_BROWSER {
            return;
        }
        if is_typing && self.device != Device::Keyboard {
            let corner = room.cut_right(44.0, -14.0);
            self.art("icon/keyboard", corner.center()).tint(DUSK);
            self.hotspot(corner, Menu::Keypad(field).into());
        }
        self.typed(room, text, hint, is_typing);
    }

    /// What a field holds.
    pub fn typed(&mut self, area: Rect, text: &str, hint: String, is_typing: bool) {
        let size = (area.height() * 0.4).round();
        let (start, room) = (area.left() + vec2(16.0, 0.0), area.width() - 36.0);
        if text.is_empty() {
            self.text(hint, start + vec2(4.0, 0.0), size, HEATHER).fit(room);
        }
        let size = (size * room / text_width(text, size).max(1.0)).floor().min(size).max(14.0);
        // The end is where the typing is.
        let tail =
            text.char_indices().map(|(index, _)| &text[index..]).find(|tail| text_width(tail, size) <= room);
        let width =
            self.text(tail.unwrap_or_default(), start, size, if is_typing { INK } else { CREAM }).width();
        if is_typing && (self.is_calm || self.is_resting || wave(self.now, 1.0) > -0.4) {
            self.panel(around(start + vec2(width + 2.0, 0.0), 2.0, size * 1.2), INK);
        }
    }

    /// A face that lifts under the pointer and is ringed under the keys' focus. Gives where it ended up.
    pub fn raised(&mut self, area: Rect, command: Command, fill: Srgba) -> Rect {
        let is_focused = self.focus == Some(command) && !self.device.points();
        let is_lit = is_focused || self.is_hovered(area);
        let lift = self.glide_number(area.min.as_ivec2(), if is_lit { 3.0 } else { 0.0 }, 0.12);
        let face = Rect { min: area.min - vec2(0.0, lift), max: area.max - vec2(0.0, lift) };
        let radius = (area.height() / 2.0).min(16.0);
        self.panel(
            Rect { min: area.min + vec2(0.0, 4.0), max: area.max + vec2(0.0, 4.0) },
            fill.mix(&INK, 0.55),
        )
        .corners(radius);
        self.panel(face, if lift > 0.0 { fill.mix(&Srgba::WHITE, lift * 0.04) } else { fill })
            .corners(radius);
        if is_focused {
            self.panel(face.inflate(5.0), Srgba::NONE).corners(radius + 5.0).border(3.0, CREAM);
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
        let size = self.legible(size);
        self.panel(around(centre, text_width(&text, size) + size * 1.1, (size * 1.55).round()), fill).round();
        self.text(text, centre, size, ink).centre();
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
        self.withdraw();
        self.panel(self.board(), INK.with_alpha(alpha)).corners(0.0);
    }
}

pub fn key_cap_width(key: &str) -> f32 {
    (text_width(key, 13.0) + 16.0).max(24.0)
}
