//! Turns the keyboard's events into typing, presses in a person's zone, and presses of the keys that everybody shares.

use bevy::input::keyboard::KeyboardInput;
use bevy::prelude::*;
use faracre_core::{Key, PhysicalPress};

use super::presses::{press_key, press_key_on};
use crate::action::AnyAction;
use crate::devices::{DeviceEvent, Devices};
use crate::focus::{Focus, FocusAction, InputMode};
use crate::keymap::{Device, InputDevice};
use crate::text_field::TextAction;

#[derive(Default)]
pub struct Keyboard {
    holds_control: bool,
}

impl Keyboard {
    pub fn read(
        &mut self,
        input: &KeyboardInput,
        focus: &mut Focus,
        devices: &mut Devices,
    ) -> Option<AnyAction> {
        use KeyCode::{ControlLeft, ControlRight, Escape, SuperLeft, SuperRight};
        let code = input.key_code;
        if matches!(code, ControlLeft | ControlRight | SuperLeft | SuperRight) {
            self.holds_control = input.state.is_pressed();
        }
        if !input.state.is_pressed() {
            return None;
        }
        (devices.device, devices.pointer) = (Device::Keyboard, None);
        let focused = focus.focused_item().map(|item| &item.action);
        let is_interrupted =
            focus.typing.is_some_and(|(field, _)| focused != Some(&TextAction::Field(field).into()));
        let is_typing = is_interrupted || (focused.is_some() && focus.typing_in().is_some());
        match (self.typed(input).filter(|_| is_typing), devices.keymap.bindings.zone_of(code)) {
            (Some(edit), _) => Some(edit.into()),
            _ if input.repeat => None,
            // This Enter was meant for the field, and not for what has just covered it.
            _ if is_interrupted && Key::on_keyboard(code) == Some(Key::Act) => {
                Some(FocusAction::FocusMoved.into())
            }
            _ if focus.input_mode == InputMode::Binding && code != Escape => {
                Some(DeviceEvent::BindPress(PhysicalPress::Key(code)).into())
            }
            (_, Some((zone, key))) if !is_typing => {
                press_key_on(focus, &devices.keymap, InputDevice::Zone(zone), key)
            }
            _ => press_key(focus, Key::on_keyboard(code)?),
        }
    }

    fn typed(&self, input: &KeyboardInput) -> Option<TextAction> {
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
