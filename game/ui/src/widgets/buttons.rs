//! Paints buttons, including those that ask for a second press.

use bevy::prelude::*;
use faracre_core::Key;

use super::basics::key_cap_width;
use crate::action::AnyAction;
use crate::draw::Canvas;
use crate::focus::{Arm, CopyButton, Hotspot};
use crate::font::text_width;
use crate::palette::*;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ButtonStyle {
    /// Marks the button that most players want next.
    Main,
    Plain,
    Chosen,
}

pub struct Button {
    pub label: String,
    pub action: AnyAction,
    pub style: ButtonStyle,
    /// This key presses the button too, and is shown on it.
    pub key: Option<Key>,
    /// This picture, turned by this angle, replaces the label. A screen reader still gets the label.
    pub icon: Option<(&'static str, f32)>,
    /// The button's action puts this text on the clipboard.
    pub copies: Option<String>,
}

impl Button {
    pub fn new(label: String, action: impl Into<AnyAction>) -> Self {
        Self { label, action: action.into(), style: ButtonStyle::Plain, key: None, icon: None, copies: None }
    }

    pub fn highlight_if(self, is_chosen: bool) -> Self {
        self.with_style(if is_chosen { ButtonStyle::Chosen } else { ButtonStyle::Plain })
    }

    /// Shows a picture in place of the label, turned clockwise by this many quarter turns.
    pub fn with_icon(self, picture: &'static str, quarters: i8) -> Self {
        Self { icon: Some((picture, f32::from(quarters) * std::f32::consts::FRAC_PI_2)), ..self }
    }

    pub fn with_style(self, style: ButtonStyle) -> Self {
        Self { style, ..self }
    }

    pub fn copies_to_clipboard(self, text: String) -> Self {
        Self { copies: Some(text), ..self }
    }

    pub fn with_shortcut(self, key: Key) -> Self {
        Self { key: Some(key), ..self }
    }
}

impl Canvas<'_> {
    pub fn paint_button(&mut self, area: Rect, button: Button) -> &mut Hotspot {
        self.paint_button_face(area, &button);
        let hotspot = self.add_hotspot(area, button.action);
        hotspot.key = button.key;
        hotspot.copies = button.copies.map(|text| CopyButton { label: button.label, text });
        hotspot
    }

    /// Paints a button that keys and pads can reach.
    pub fn paint_menu_item(&mut self, area: Rect, button: Button) {
        self.paint_button(area, button).make_menu_item();
    }

    /// Paints a menu item for something that can't be undone. The first press only asks whether the player is sure.
    pub fn paint_item_with_confirmation(&mut self, area: Rect, button: Button, guard: u32) {
        let action = self.arm_or_confirm(button.action.clone(), guard);
        let style = if action == button.action { ButtonStyle::Main } else { ButtonStyle::Chosen };
        match self.awaits_confirmation(guard) {
            true => {
                self.paint_menu_item(area, Button { label: t!("sure"), action, style, icon: None, ..button })
            }
            false => self.paint_menu_item(area, Button { action, ..button }),
        }
    }

    /// Returns whether the guarded button with this id has had the first of its two presses.
    pub fn awaits_confirmation(&self, guard: u32) -> bool {
        self.focus.armed.is_some_and(|armed| armed.id == guard)
    }

    /// Returns what a press on a guarded item does now. The second half of a double tap only asks again.
    pub fn arm_or_confirm(&mut self, action: AnyAction, guard: u32) -> AnyAction {
        const MAX_DOUBLE_TAP_SECONDS: f32 = 0.6;
        let arm = AnyAction::from(Arm(guard));
        let is_ready = self
            .focus
            .armed
            .is_some_and(|armed| armed.id == guard && armed.seconds_ago > MAX_DOUBLE_TAP_SECONDS);
        let (previous, current) = if is_ready { (arm, action) } else { (action, arm) };
        if self.focus.is_on(&previous) {
            self.focus.set(current.clone());
        }
        current
    }

    /// Binds a key to an action for this frame, without painting a button.
    pub fn add_shortcut(&mut self, key: Key, action: impl Into<AnyAction>) {
        self.focus.hotspots.push(Hotspot { key: Some(key), ..Hotspot::new(Rect::EMPTY, action.into()) });
    }

    fn paint_button_face(&mut self, area: Rect, button: &Button) {
        let (fill, ink) = match button.style {
            ButtonStyle::Main => (GOLD, INK),
            ButtonStyle::Plain => (DUSK, CREAM),
            ButtonStyle::Chosen => (CREAM, INK),
        };
        let face = self.paint_button_background(area, &button.action, fill);
        if self.focus.is_on(&button.action) {
            self.announce_to_screen_reader(&button.label);
        }
        if let Some((picture, angle)) = button.icon {
            self.picture(picture, face.center())
                .raster_scale(area.size().min_element().min(48.0) / 44.0)
                .tint(ink)
                .rotate(angle);
            return;
        }
        let size = (area.height() * self.wide_or_compact(0.42, 0.37))
            .round()
            .clamp(15.0, self.wide_or_compact(28.0, 18.0));
        let key = button.key.and_then(|key| self.devices.keymap.key_label(key, self.devices.device));
        let mut room = Rect::from_center_size(face.center(), face.size() - vec2(14.0, 6.0));
        // The words matter more than the key, which the prompt names too.
        let key =
            key.filter(|key| text_width(&button.label, 14.0) + key_cap_width(key) + 8.0 <= room.width());
        let cap = key.as_ref().map_or(0.0, |key| key_cap_width(key) + 8.0);
        room.max.x -= cap;
        self.vertically_centred_paragraph(&button.label, room, size, ink, true);
        if let Some(key) = key {
            let width = text_width(&button.label, size).min(room.width());
            self.paint_key_cap(key, room.center() + vec2(width / 2.0 + 8.0, 0.0));
        }
    }

    /// Paints a button's face, which lifts under the pointer and has a ring when it is focused. Returns the face's
    /// area.
    pub fn paint_button_background(&mut self, area: Rect, action: &AnyAction, fill: Srgba) -> Rect {
        let is_focused = self.focus.is_on(action) && !self.devices.device.is_pointer();
        let is_lit = is_focused || self.is_hovered(area);
        let lift = self.tween_number(area.min.as_ivec2(), if is_lit { 3.0 } else { 0.0 }, 0.12);
        let face = Rect { min: area.min - vec2(0.0, lift), max: area.max - vec2(0.0, lift) };
        let radius = (area.height() / 2.0).min(16.0);
        self.panel(
            Rect { min: area.min + vec2(0.0, 4.0), max: area.max + vec2(0.0, 4.0) },
            fill.mix(&INK, 0.55),
        )
        .corner_radius(radius);
        self.panel(face, if lift > 0.0 { fill.mix(&Srgba::WHITE, lift * 0.04) } else { fill })
            .corner_radius(radius);
        if is_focused {
            self.panel(face.inflate(5.0), Srgba::NONE).corner_radius(radius + 5.0).border(3.0, CREAM);
        }
        face
    }
}
