//! Reads the direction that each person is holding on their keys or pad.

use bevy::prelude::*;
use faracre_core::Key;

use crate::devices::{DeviceState, HeldDirections};
use crate::focus::Focus;
use crate::keymap::{InputDevice, Keymap};

pub fn read_held_directions(
    keyboard: Res<ButtonInput<KeyCode>>,
    pads: Query<(Entity, &Gamepad)>,
    devices: Res<DeviceState>,
    focus: Res<Focus>,
    mut directions: ResMut<HeldDirections>,
) {
    const STICK_DEAD_ZONE: f32 = 0.35;
    let (keymap, mut held) = (&devices.keymap, [IVec2::ZERO; Keymap::MAX_PEOPLE]);
    let person = |device| if keymap.has_several_people() { keymap.device_owner(device) } else { Some(0) };
    let mut hold = |device, key: Key| {
        person(device)
            .into_iter()
            .for_each(|person| held[person] += key.direction_vector().unwrap_or_default())
    };
    for (zone, key) in keyboard.get_pressed().filter_map(|&code| keymap.bindings.zone_and_key_for(code)) {
        hold(InputDevice::KeyboardZone(zone), key);
    }
    for (entity, pad) in pads {
        let keys = pad.get_pressed().filter_map(|&button| keymap.bindings.key_for_pad_button(button));
        keys.for_each(|key| hold(InputDevice::Pad(entity), key));
    }
    directions.0 = held.map(|keys| keys.signum().as_vec2());
    for (entity, pad) in pads.iter().filter(|(_, pad)| pad.left_stick().length() > STICK_DEAD_ZONE) {
        if let Some(person) = person(InputDevice::Pad(entity)) {
            directions.0[person] += pad.left_stick() * vec2(1.0, -1.0);
        }
    }
    // An online game goes on behind a menu, and the keys that work the menu mustn't steer.
    if focus.focused_item().is_some() || focus.typing.is_some() {
        directions.0 = default();
    }
}
