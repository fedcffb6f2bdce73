//! Turns the keyboard's events into typing, presses in a person's zone, and presses of the keys that everybody shares.

use bevy::input::keyboard::KeyboardInput;
use bevy::prelude::*;
use faracre_core::{Key, PhysicalPress};

use super::presses::{action_for_key, action_for_key_on_device};
use crate::action::AnyAction;
use crate::devices::{DeviceEvent, DeviceState};
use crate::focus::{Focus, FocusAction, InputMode};
use crate::keymap::{DeviceKind, InputDevice};
use crate::text_field::TextAction;

#[derive(Default)]
pub struct KeyboardReader {
    holds_control: bool,
}

impl KeyboardReader {
    pub fn action_for_key_event(
        &mut self,
        input: &KeyboardInput,
        focus: &mut Focus,
        devices: &mut DeviceState,
    ) -> Option<AnyAction> {
        use KeyCode::{ControlLeft, ControlRight, Escape, SuperLeft, SuperRight};
        let code = input.key_code;
        if matches!(code, ControlLeft | ControlRight | SuperLeft | SuperRight) {
            self.holds_control = input.state.is_pressed();
        }
        if !input.state.is_pressed() {
            return None;
        }
        (devices.device, devices.pointer) = (DeviceKind::Keyboard, None);
        let focused = focus.focused_item().map(|item| &item.action);
        let is_interrupted =
            focus.typing.is_some_and(|typing| focused != Some(&TextAction::Field(typing.field).into()));
        let is_typing = is_interrupted || (focused.is_some() && focus.field_taking_keys().is_some());
        match (
            self.text_action_for(input).filter(|_| is_typing),
            devices.keymap.bindings.zone_and_key_for(code),
        ) {
            (Some(edit), _) => Some(edit.into()),
            _ if input.repeat => None,
            // This Enter was meant for the field, and not for what has just covered it.
            _ if is_interrupted && Key::fallback_for_key_code(code) == Some(Key::Act) => {
                Some(FocusAction::FocusMoved.into())
            }
            _ if focus.input_mode == InputMode::Binding && code != Escape => {
                Some(DeviceEvent::BindPress(PhysicalPress::Key(code)).into())
            }
            (_, Some((zone, key))) if !is_typing => {
                action_for_key_on_device(focus, &devices.keymap, InputDevice::KeyboardZone(zone), key)
            }
            _ => action_for_key(focus, Key::fallback_for_key_code(code)?),
        }
    }

    fn text_action_for(&self, input: &KeyboardInput) -> Option<TextAction> {
        match input.key_code {
            KeyCode::Backspace => Some(TextAction::Erase),
            KeyCode::KeyV if self.holds_control => Some(TextAction::Paste),
            _ => input
                .text
                .as_ref()?
                .chars()
                .next()
                .filter(|character| !character.is_control())
                .map(TextAction::Type),
        }
    }
}
