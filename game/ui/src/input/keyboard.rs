//! Turns the keyboard's events into typing, presses in a person's zone, and presses of the keys that everybody shares.

use bevy::input::keyboard::{Key as LogicalKey, KeyboardInput};
use bevy::prelude::*;
use faracre_core::{Key, PhysicalPress};

use super::presses::{action_for_key, action_for_key_on_device};
use crate::action::AnyAction;
use crate::devices::{DeviceEvent, DeviceState};
use crate::focus::{Focus, FocusAction, InputMode};
use crate::keymap::{DeviceKind, InputDevice};
use crate::scroll::SCROLL_STEP;
use crate::text_editor::TextEditor;
use crate::text_field::{CaretEdit, TextAction};

#[derive(Default)]
pub struct KeyboardReader {
    holds_control: bool,
    holds_alt: bool,
    holds_shift: bool,
}

impl KeyboardReader {
    pub fn actions_for_key_event(
        &mut self,
        input: &KeyboardInput,
        focus: &mut Focus,
        devices: &mut DeviceState,
        editor: &TextEditor,
    ) -> Vec<AnyAction> {
        use KeyCode::*;
        match input.key_code {
            ControlLeft | ControlRight | SuperLeft | SuperRight => {
                self.holds_control = input.state.is_pressed()
            }
            AltLeft | AltRight => self.holds_alt = input.state.is_pressed(),
            ShiftLeft | ShiftRight => self.holds_shift = input.state.is_pressed(),
            _ => {}
        }
        if !input.state.is_pressed() {
            return Vec::new();
        }
        (devices.device, devices.pointer) = (DeviceKind::Keyboard, None);
        if let (LogicalKey::Character(printed), false) =
            (&input.logical_key, self.holds_alt || self.holds_shift)
        {
            devices.pressed_letter = printed.chars().next().map(|letter| (input.key_code, letter));
        }
        let focused = focus.focused_item().map(|item| &item.action);
        let is_interrupted =
            focus.typing.is_some_and(|typing| focused != Some(&TextAction::Field(typing.field).into()));
        let is_typing = is_interrupted || (focused.is_some() && focus.field_taking_keys().is_some());
        match Some(self.text_actions_for(input, focus, editor)).filter(|edits| is_typing && !edits.is_empty())
        {
            Some(edits) => edits.into_iter().map(AnyAction::from).collect(),
            // This Enter was meant for the field, and not for what has just covered it.
            None if is_interrupted && Key::fallback_for_key_code(input.key_code) == Some(Key::Act) => {
                vec![FocusAction::FocusMoved.into()]
            }
            None => Vec::from_iter(self.action_for_press(input, is_typing, focus, devices)),
        }
    }

    fn action_for_press(
        &self,
        input: &KeyboardInput,
        is_typing: bool,
        focus: &mut Focus,
        devices: &DeviceState,
    ) -> Option<AnyAction> {
        let code = input.key_code;
        match (code, devices.keymap.bindings.zone_and_key_for(code)) {
            _ if input.repeat => None,
            _ if focus.input_mode == InputMode::Binding && code != KeyCode::Escape => {
                Some(DeviceEvent::BindPress(PhysicalPress::Key(code)).into())
            }
            (_, Some((zone, key))) if !is_typing => {
                action_for_key_on_device(focus, &devices.keymap, InputDevice::KeyboardZone(zone), key)
            }
            (KeyCode::Tab, _) if !self.holds_alt && !self.holds_control => {
                focus.tab(self.holds_shift);
                Some(FocusAction::FocusMoved.into())
            }
            (KeyCode::PageUp | KeyCode::PageDown, _) => {
                let steps = if code == KeyCode::PageUp { -3.0 } else { 3.0 };
                focus.scroll_areas.scroll_all_by(Vec2::Y * steps * SCROLL_STEP);
                None
            }
            _ => action_for_key(focus, Key::fallback_for_key_code(code)?),
        }
    }

    fn text_actions_for(&self, input: &KeyboardInput, focus: &Focus, editor: &TextEditor) -> Vec<TextAction> {
        let is_mac = cfg!(target_os = "macos");
        let (by_word, selects) = (if is_mac { self.holds_alt } else { self.holds_control }, self.holds_shift);
        // At the end of the text an arrow leaves the field, as it leaves a button.
        let moves_caret =
            |is_right| focus.keypad.is_none() && (by_word || selects || !editor.is_at_end(is_right));
        let edit = match input.key_code {
            KeyCode::Backspace if by_word => CaretEdit::EraseWord,
            KeyCode::Backspace => return vec![TextAction::Erase],
            KeyCode::Delete => CaretEdit::Delete,
            KeyCode::ArrowLeft if moves_caret(false) => CaretEdit::Left { by_word, selects },
            KeyCode::ArrowRight if moves_caret(true) => CaretEdit::Right { by_word, selects },
            KeyCode::Home => CaretEdit::Home { selects },
            KeyCode::End => CaretEdit::End { selects },
            // Windows reports AltGr as Control with Alt, and that types a letter.
            _ if self.holds_control && !self.holds_alt => return Vec::from_iter(shortcut_for(input)),
            _ => {
                let letters = input.text.as_deref().unwrap_or_default().chars();
                return letters.filter(|letter| !letter.is_control()).map(TextAction::Type).collect();
            }
        };
        vec![TextAction::Edit(edit)]
    }
}

/// A shortcut goes by the letter on its key. On a keyboard with no Latin letters, it goes by the key's place.
fn shortcut_for(input: &KeyboardInput) -> Option<TextAction> {
    let letter = match &input.logical_key {
        LogicalKey::Character(printed) if printed.is_ascii() => printed.to_ascii_uppercase(),
        _ => format!("{:?}", input.key_code).replace("Key", ""),
    };
    Some(match letter.as_str() {
        "A" => TextAction::Edit(CaretEdit::SelectAll),
        "C" => TextAction::Copy,
        "X" => TextAction::Cut,
        "V" => TextAction::Paste,
        _ => return None,
    })
}
