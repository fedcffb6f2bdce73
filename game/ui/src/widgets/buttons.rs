//! Paints buttons, including those that ask for a second press.

use bevy::color::Srgba;
use bevy::prelude::*;
use faracre_core::Key;

use super::basics::key_cap_width;
use crate::action::AnyAction;
use crate::draw::Canvas;
use crate::focus::Arm;
use crate::hotspot::{CopyButton, Hotspot, MIN_TARGET_SIZE};
use crate::layout::{Element, column, paragraph};
use crate::palette::*;
use crate::text::text_width;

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
    /// Holds the text that the button copies, and whether a share sheet may take it instead.
    pub copies: Option<(String, bool)>,
    /// A screen reader gets these words in place of the label.
    pub spoken: Option<String>,
    /// Says whether this option is the chosen one, if it is one of several.
    pub is_chosen: Option<bool>,
    /// The button needs two presses, and this number tells it from the screen's other such buttons.
    pub guard: Option<u32>,
    pub takes_focus: bool,
}

impl Button {
    pub fn new(label: String, action: impl Into<AnyAction>) -> Self {
        Self {
            label,
            action: action.into(),
            style: ButtonStyle::Plain,
            key: None,
            icon: None,
            copies: None,
            spoken: None,
            is_chosen: None,
            guard: None,
            takes_focus: true,
        }
    }

    pub fn highlight_if(self, is_chosen: bool) -> Self {
        let style = if is_chosen { ButtonStyle::Chosen } else { ButtonStyle::Plain };
        Self { style, is_chosen: Some(is_chosen), ..self }
    }

    /// Makes it the screen's main button.
    pub fn main(self) -> Self {
        self.with_style(ButtonStyle::Main)
    }

    pub fn spoken_as(self, words: String) -> Self {
        Self { spoken: Some(words), ..self }
    }

    /// Makes the first press only ask whether the player is sure, for something that can't be undone.
    pub fn with_confirmation(self, guard: u32) -> Self {
        Self { guard: Some(guard), ..self }
    }

    /// Keeps the arrow keys away from the button, because in a game they steer.
    pub fn without_focus(self) -> Self {
        Self { takes_focus: false, ..self }
    }

    /// Shows a picture in place of the label, turned clockwise by this many quarter turns.
    pub fn with_icon(self, picture: &'static str, quarters: i8) -> Self {
        Self { icon: Some((picture, f32::from(quarters) * std::f32::consts::FRAC_PI_2)), ..self }
    }

    pub fn with_style(self, style: ButtonStyle) -> Self {
        Self { style, ..self }
    }

    pub fn copies_to_clipboard(self, text: String) -> Self {
        Self { copies: Some((text, false)), ..self }
    }

    /// Where there is no share sheet, the button copies the link.
    pub fn shares_link(self, link: String) -> Self {
        Self { copies: Some((link, true)), ..self }
    }

    pub fn with_shortcut(self, key: Key) -> Self {
        Self { key: Some(key), ..self }
    }
}

const LABEL_SIZE: f32 = 16.0;

impl From<Button> for Element<'_> {
    fn from(button: Button) -> Self {
        let room = match button.icon {
            Some(_) => column().width(MIN_TARGET_SIZE),
            // The padding leaves room for a key cap, where the button may show one, and widens a single character to
            // the size of a finger.
            None => {
                let is_roomy = button.style == ButtonStyle::Main || button.label.chars().count() == 1;
                paragraph(button.label.clone(), LABEL_SIZE, CREAM)
                    .wrapping_at(13.0)
                    .padding(if is_roomy { 18.0 } else { 11.0 }, 4.0)
            }
        };
        room.min_height(MIN_TARGET_SIZE).painted_by(move |c, area| _ = c.paint_button(area, button))
    }
}

impl Canvas<'_> {
    pub fn paint_button(&mut self, area: Rect, mut button: Button) -> &mut Hotspot {
        if let Some(guard) = button.guard {
            let action = self.arm_or_confirm(button.action.clone(), guard);
            if self.awaits_confirmation(guard) {
                button.style = if action == button.action { ButtonStyle::Main } else { ButtonStyle::Chosen };
                (button.label, button.spoken) = (t!("sure"), None);
                self.announce_to_screen_reader(&button.label);
            }
            button.action = action;
        }
        self.paint_button_face(area, &button);
        let Button { label, action, key, copies, spoken, is_chosen, takes_focus, .. } = button;
        let copies = copies.map(|(text, shares)| CopyButton { label: label.clone(), text, shares });
        let label = spoken.unwrap_or(label);
        self.push_hotspot(Hotspot {
            label,
            key,
            copies,
            is_chosen,
            takes_focus,
            ..Hotspot::new(area, action)
        })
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

        if let Some((picture, angle)) = button.icon {
            self.picture(picture, face.center())
                .raster_scale(area.size().min_element().min(48.0) / 44.0)
                .tint(ink)
                .rotate(angle);
            return;
        }
        let size = if area.height() >= 50.0 && button.style == ButtonStyle::Main {
            LABEL_SIZE + 4.0
        } else {
            LABEL_SIZE
        };
        let key = button.key.and_then(|key| self.devices.keymap.key_label(key, self.devices.device));
        let mut room = Rect::from_center_size(face.center(), face.size() - vec2(8.0, 6.0));
        // The words matter more than the key, which the prompt names too.
        let key =
            key.filter(|key| text_width(&button.label, size) + key_cap_width(key) + 16.0 <= room.width());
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
        let is_focused =
            self.focus.is_on(action) && self.focus.tab_stop.is_none() && !self.devices.device.is_pointer();
        let is_lit = is_focused || self.is_hovered(area);
        let lift = self.tween_number(area.min.as_ivec2(), if is_lit { 2.0 } else { 0.0 }, 0.12);
        let face = Rect { min: area.min - vec2(0.0, lift), max: area.max - vec2(0.0, lift) };
        let radius = (area.height() / 2.0).min(14.0);
        self.panel(
            Rect { min: area.min + vec2(0.0, 3.0), max: area.max + vec2(0.0, 3.0) },
            fill.mix(&INK, 0.55),
        )
        .corner_radius(radius);
        self.panel(face, if lift > 0.0 { fill.mix(&Srgba::WHITE, lift * 0.04) } else { fill })
            .corner_radius(radius);
        if is_focused {
            self.panel(face.inflate(4.0), Srgba::NONE).corner_radius(radius + 4.0).border(2.5, CREAM);
        }
        face
    }
}

/// Rings what Tab has reached in a game, where nothing else shows a focus.
pub(crate) fn paint_tab_stop_ring(mut canvas: Canvas) {
    if let Some(area) = canvas.focus.tabbed_hotspot().map(Hotspot::visible_area) {
        canvas.panel(area.inflate(3.0), Srgba::NONE).border(5.0, INK);
        canvas.panel(area.inflate(2.0), Srgba::NONE).border(3.0, CREAM);
    }
}
