//! Gamepads, which may come and go at any time.

use bevy::input::gamepad::GamepadEvent;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use faracre_core::{Key, PhysicalPress};

use super::presses::press_key_on;
use crate::action::AnyAction;
use crate::devices::{DeviceEvent, Devices};
use crate::focus::{Focus, InputMode};
use crate::keymap::{Device, InputDevice, Keymap};
use crate::text_field::TextAction;

pub fn read(
    mut events: MessageReader<GamepadEvent>,
    pads: Query<(Entity, &Gamepad)>,
    mut focus: ResMut<Focus>,
    mut devices: ResMut<Devices>,
    mut actions: MessageWriter<AnyAction>,
    // Where each stick was pushed and which buttons were down, so that each push counts as one press.
    mut pushed: Local<HashMap<Entity, Key>>,
    mut down: Local<Vec<(Entity, GamepadButton)>>,
) {
    for event in events.read() {
        match event {
            GamepadEvent::Button(change) => {
                let id = (change.entity, change.button);
                let was_down = down.contains(&id);
                down.retain(|&held| held != id);
                down.extend(change.state.is_pressed().then_some(id));
                if change.state.is_pressed() && !was_down {
                    actions.write_batch(button(&mut focus, &mut devices, change.entity, change.button));
                }
            }
            GamepadEvent::Connection(change) if change.disconnected() => {
                down.retain(|&(pad, _)| pad != change.gamepad);
                let was_in_use = devices.keymap.owner(InputDevice::Pad(change.gamepad)).is_some()
                    || devices.device == Device::Pad;
                actions.write_batch(was_in_use.then(|| DeviceEvent::PadLost.into()));
            }
            _ => {}
        }
    }
    let along =
        |(entity, pad): (Entity, &Gamepad)| Some((entity, Key::along(pad.left_stick() * vec2(1.0, -1.0))?));
    let before = std::mem::replace(&mut *pushed, pads.iter().filter_map(along).collect());
    for (&pad, &key) in pushed.iter().filter(|(pad, key)| before.get(*pad) != Some(*key)) {
        actions.write_batch(key_of(&mut focus, &mut devices, pad, key));
    }
    forget_lost(&mut devices.keymap, |pad| pads.contains(pad));
}

fn button(focus: &mut Focus, devices: &mut Devices, pad: Entity, button: GamepadButton) -> Option<AnyAction> {
    if focus.input_mode == InputMode::Binding && button != GamepadButton::Start {
        return Some(DeviceEvent::BindPress(PhysicalPress::Button(button)).into());
    }
    key_of(focus, devices, pad, devices.keymap.bindings.on_pad(button)?)
}

fn key_of(focus: &mut Focus, devices: &mut Devices, pad: Entity, key: Key) -> Option<AnyAction> {
    (devices.device, devices.pointer) = (Device::Pad, None);
    let keymap = &mut devices.keymap;
    keymap.latest_pad = Some(pad);
    if keymap.is_shared()
        && focus.input_mode != InputMode::Joining
        && keymap.owner(InputDevice::Pad(pad)).is_none()
    {
        // To whoever lost theirs, or else to the last without one, since the first has the mouse as well.
        let heir = keymap
            .people_who_lost_pads
            .pop()
            .or(keymap.players.iter().rposition(|player| player.pad.is_none()));
        if let Some(player) = heir.and_then(|person| keymap.players.get_mut(person)) {
            player.pad = Some(pad);
        }
    }
    match focus.focused_item().and_then(|item| item.action.get()) {
        Some(TextAction::Field(field)) if key == Key::Act && focus.input_mode == InputMode::Buttons => {
            Some(TextAction::Keypad(field).into())
        }
        _ => press_key_on(focus, &devices.keymap, InputDevice::Pad(pad), key),
    }
}

fn forget_lost(keymap: &mut Keymap, is_connected: impl Fn(Entity) -> bool) {
    for (person, player) in keymap.players.iter_mut().enumerate() {
        if player.pad.take_if(|pad| !is_connected(*pad)).is_some() {
            keymap.people_who_lost_pads.push(person);
        }
    }
}
