//! Reads gamepads, which may be plugged in or unplugged at any time.

use bevy::input::gamepad::GamepadEvent;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use faracre_core::{Key, PhysicalPress};

use super::presses::action_for_key_on_device;
use crate::action::AnyAction;
use crate::devices::{DeviceEvent, DeviceState};
use crate::focus::{Focus, FocusAction, InputMode};
use crate::keymap::{DeviceKind, InputDevice, Keymap};
use crate::text_field::TextAction;

pub fn turn_pad_events_into_actions(
    mut events: MessageReader<GamepadEvent>,
    pads: Query<(Entity, &Gamepad)>,
    mut focus: ResMut<Focus>,
    mut devices: ResMut<DeviceState>,
    mut actions: MessageWriter<AnyAction>,
    // These remember where each stick was pushed and which buttons were down, so that each push counts as one press.
    mut stick_keys: Local<HashMap<Entity, Key>>,
    mut held_buttons: Local<Vec<(Entity, GamepadButton)>>,
) {
    for event in events.read() {
        match event {
            GamepadEvent::Button(change) => {
                let id = (change.entity, change.button);
                let was_down = held_buttons.contains(&id);
                held_buttons.retain(|&held| held != id);
                held_buttons.extend(change.state.is_pressed().then_some(id));
                if change.state.is_pressed() && !was_down {
                    actions.write_batch(action_for_pad_button(
                        &mut focus,
                        &mut devices,
                        change.entity,
                        change.button,
                    ));
                }
            }
            GamepadEvent::Connection(change) if change.disconnected() => {
                held_buttons.retain(|&(pad, _)| pad != change.gamepad);
                let was_in_use = devices.keymap.device_owner(InputDevice::Pad(change.gamepad)).is_some()
                    || devices.device == DeviceKind::Pad;
                actions.write_batch(was_in_use.then(|| DeviceEvent::PadLost.into()));
            }
            _ => {}
        }
    }
    let along = |(entity, pad): (Entity, &Gamepad)| {
        Some((entity, Key::from_stick(pad.left_stick() * vec2(1.0, -1.0))?))
    };
    let before = std::mem::replace(&mut *stick_keys, pads.iter().filter_map(along).collect());
    for (&pad, &key) in stick_keys.iter().filter(|(pad, key)| before.get(*pad) != Some(*key)) {
        actions.write_batch(handle_pad_key(&mut focus, &mut devices, pad, key));
    }
    release_unplugged_pads(&mut devices.keymap, |pad| pads.contains(pad));
}

fn action_for_pad_button(
    focus: &mut Focus,
    devices: &mut DeviceState,
    pad: Entity,
    button: GamepadButton,
) -> Option<AnyAction> {
    if focus.input_mode == InputMode::Binding && button != GamepadButton::Start {
        return Some(DeviceEvent::BindPress(PhysicalPress::Button(button)).into());
    }
    match devices.keymap.bindings.key_for_pad_button(button) {
        Some(key) => handle_pad_key(focus, devices, pad, key),
        // The left trigger is the pad's Tab, so that a button with no key of its own can be reached.
        None => (button == GamepadButton::LeftTrigger2).then(|| {
            focus.tab(false);
            FocusAction::FocusMoved.into()
        }),
    }
}

/// Makes the pad the active device, gives it to a player if it has none, and returns the key's action.
fn handle_pad_key(focus: &mut Focus, devices: &mut DeviceState, pad: Entity, key: Key) -> Option<AnyAction> {
    (devices.device, devices.pointer) = (DeviceKind::Pad, None);
    let keymap = &mut devices.keymap;
    keymap.latest_pad = Some(pad);
    if keymap.has_several_people()
        && focus.input_mode != InputMode::Joining
        && keymap.device_owner(InputDevice::Pad(pad)).is_none()
    {
        // A new pad goes to whoever lost theirs, or else to the last person without one, since the first has the mouse
        // too.
        let new_owner = keymap
            .people_who_lost_pads
            .pop()
            .or(keymap.players.iter().rposition(|player| player.pad.is_none()));
        if let Some(player) = new_owner.and_then(|person| keymap.players.get_mut(person)) {
            player.pad = Some(pad);
        }
    }
    match focus.focused_item().and_then(|item| item.action.downcast()) {
        Some(TextAction::Field(field)) if key == Key::Act && focus.input_mode == InputMode::Buttons => {
            Some(TextAction::Keypad(field).into())
        }
        _ => action_for_key_on_device(focus, &devices.keymap, InputDevice::Pad(pad), key),
    }
}

fn release_unplugged_pads(keymap: &mut Keymap, is_connected: impl Fn(Entity) -> bool) {
    for (person, player) in keymap.players.iter_mut().enumerate() {
        if player.pad.take_if(|pad| !is_connected(*pad)).is_some() {
            keymap.people_who_lost_pads.push(person);
        }
    }
}
