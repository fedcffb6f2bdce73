//! Gamepads, which may come and go at any time.

use bevy::input::gamepad::GamepadEvent;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;

use super::{Command, Controller, Device, Key, Keymap, Listening, Menu, Press, focus, press_on};
use crate::canvas::Canvas;

pub fn read(
    mut events: MessageReader<GamepadEvent>,
    pads: Query<(Entity, &Gamepad)>,
    mut canvas: ResMut<Canvas>,
    mut commands: MessageWriter<Command>,
    // Where each stick was pushed and which buttons were down, so that each push counts as one press.
    mut pushed: Local<HashMap<Entity, Key>>,
    mut down: Local<Vec<(Entity, GamepadButton)>>,
) {
    let c = &mut *canvas;
    for event in events.read() {
        match event {
            GamepadEvent::Button(change) => {
                let id = (change.entity, change.button);
                let was_down = down.contains(&id);
                down.retain(|&held| held != id);
                down.extend(change.state.is_pressed().then_some(id));
                if change.state.is_pressed() && !was_down {
                    commands.write_batch(button(c, change.entity, change.button));
                }
            }
            GamepadEvent::Connection(change) if change.disconnected() => {
                down.retain(|&(pad, _)| pad != change.gamepad);
                let was_in_use =
                    c.keymap.owner(Controller::Pad(change.gamepad)).is_some() || c.device == Device::Pad;
                commands.write_batch(was_in_use.then_some(Command::PadLost));
            }
            _ => {}
        }
    }
    let along =
        |(entity, pad): (Entity, &Gamepad)| Some((entity, Key::along(pad.left_stick() * vec2(1.0, -1.0))?));
    let before = std::mem::replace(&mut *pushed, pads.iter().filter_map(along).collect());
    for (&pad, &key) in pushed.iter().filter(|(pad, key)| before.get(*pad) != Some(*key)) {
        commands.write_batch(key_of(c, pad, key));
    }
    forget_lost(&mut c.keymap, |pad| pads.contains(pad));
}

fn button(canvas: &mut Canvas, pad: Entity, button: GamepadButton) -> Option<Command> {
    if canvas.listening == Listening::Binding && button != GamepadButton::Start {
        return Some(Command::Bind(Press::Button(button)));
    }
    key_of(canvas, pad, canvas.keymap.bindings.on_pad(button)?)
}

fn key_of(canvas: &mut Canvas, pad: Entity, key: Key) -> Option<Command> {
    (canvas.device, canvas.pointer) = (Device::Pad, None);
    let keymap = &mut canvas.keymap;
    keymap.latest_pad = Some(pad);
    if keymap.is_shared()
        && canvas.listening != Listening::Joiners
        && keymap.owner(Controller::Pad(pad)).is_none()
    {
        // To whoever lost theirs, or else to the last without one, since the first has the mouse as well.
        let heir = keymap.bereft.pop().or(keymap.players.iter().rposition(|player| player.pad.is_none()));
        if let Some(player) = heir.and_then(|person| keymap.players.get_mut(person)) {
            player.pad = Some(pad);
        }
    }
    match focus::focused(canvas).map(|item| item.command) {
        Some(Command::Menu(Menu::Field(field)))
            if key == Key::Act && canvas.listening == Listening::Commands =>
        {
            Some(Menu::Keypad(field).into())
        }
        _ => press_on(canvas, Controller::Pad(pad), key),
    }
}

fn forget_lost(keymap: &mut Keymap, is_connected: impl Fn(Entity) -> bool) {
    for (person, player) in keymap.players.iter_mut().enumerate() {
        if player.pad.take_if(|pad| !is_connected(*pad)).is_some() {
            keymap.bereft.push(person);
        }
    }
}
