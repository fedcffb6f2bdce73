//! Keys: typing, the zones' keys, and those that everybody shares.

use bevy::input::keyboard::KeyboardInput;
use bevy::prelude::*;

use super::{Command, Controller, Device, Key, Listening, Menu, Press, focus, press, press_on};
use crate::canvas::Canvas;

#[derive(Default)]
pub struct Keyboard {
    holds_control: bool,
}

impl Keyboard {
    pub fn read(&mut self, input: &KeyboardInput, canvas: &mut Canvas) -> Option<Command> {
        use KeyCode::{ControlLeft, ControlRight, Escape, SuperLeft, SuperRight};
        let code = input.key_code;
        if matches!(code, ControlLeft | ControlRight | SuperLeft | SuperRight) {
            self.holds_control = input.state.is_pressed();
        }
        if !input.state.is_pressed() {
            return None;
        }
        (canvas.device, canvas.pointer) = (Device::Keyboard, None);
        let focused = focus::focused(canvas).map(|item| item.command);
        let is_interrupted =
            canvas.typing.is_some_and(|(field, _)| focused != Some(Menu::Field(field).into()));
        let is_typing = is_interrupted || (focused.is_some() && canvas.typing_in().is_some());
        match (self.typed(input).filter(|_| is_typing), canvas.keymap.bindings.zone_of(code)) {
            (Some(edit), _) => Some(edit.into()),
            _ if input.repeat => None,
            // This Enter was meant for the field, and not for what has just covered it.
            _ if is_interrupted && Key::on_keyboard(code) == Some(Key::Act) => Some(Command::FocusMoved),
            _ if canvas.listening == Listening::Binding && code != Escape => {
                Some(Command::Bind(Press::Key(code)))
            }
            (_, Some((zone, key))) if !is_typing => press_on(canvas, Controller::Zone(zone), key),
            _ => press(canvas, Key::on_keyboard(code)?),
        }
    }

    fn typed(&self, input: &KeyboardInput) -> Option<Menu> {
        match input.key_code {
            KeyCode::Backspace => Some(Menu::Erase),
            KeyCode::KeyV if self.holds_control => Some(Menu::Paste),
            _ => input
                .text
                .as_ref()?
                .chars()
                .next()
                .filter(|character| !character.is_control())
                .map(Menu::Type),
        }
    }
}
