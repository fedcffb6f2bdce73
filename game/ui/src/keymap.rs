//! Records which keys or pad each person at this machine plays with, and what to call them.

use bevy::prelude::*;
use faracre_core::{Bindings, Key};

/// Names a kind of device, so that prompts can suit the one that was used last.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum DeviceKind {
    #[default]
    Keyboard,
    Mouse,
    Finger,
    Pad,
}

impl DeviceKind {
    pub fn is_pointer(self) -> bool {
        matches!(self, DeviceKind::Mouse | DeviceKind::Finger)
    }

    /// Returns the name that the text files select on.
    pub fn text_key(self) -> &'static str {
        ["keyboard", "pointer", "pointer", "pad"][self as usize]
    }
}

/// Names the keyboard zone or the pad that one person plays with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InputDevice {
    KeyboardZone(usize),
    Pad(Entity),
}

/// Holds one person's devices. Somebody with a pad has a keyboard zone too, for when the pad runs flat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AssignedDevices {
    pub zone: usize,
    pub pad: Option<Entity>,
}

#[derive(Default)]
pub struct Keymap {
    pub bindings: Bindings,
    /// Lists each person's devices. With fewer than two people, every device serves the one person.
    pub players: Vec<AssignedDevices>,
    /// Lists the people whose pads were unplugged.
    pub people_who_lost_pads: Vec<usize>,
    /// Names the pad that was last pressed.
    pub latest_pad: Option<Entity>,
}

impl Keymap {
    /// The keyboard has a zone for each of this many people.
    pub const MAX_PEOPLE: usize = 4;

    /// Returns whether several people play at this machine.
    pub fn has_several_people(&self) -> bool {
        self.players.len() > 1
    }

    pub fn device_owner(&self, input_device: InputDevice) -> Option<usize> {
        self.players.iter().position(|player| match input_device {
            InputDevice::KeyboardZone(zone) => player.zone == zone,
            InputDevice::Pad(pad) => player.pad == Some(pad),
        })
    }

    /// Returns a device's owner, unless that is somebody with a pad who only has these keys in reserve.
    pub fn active_user_of(&self, input_device: InputDevice) -> Option<usize> {
        self.device_owner(input_device).filter(|&person| {
            matches!(input_device, InputDevice::Pad(_)) || self.players[person].pad.is_none()
        })
    }

    /// Returns the labels of the keys that another person could press to join.
    pub fn join_key_labels(&self) -> Vec<String> {
        let free = (0..Self::MAX_PEOPLE)
            .filter(|&zone| self.active_user_of(InputDevice::KeyboardZone(zone)).is_none());
        free.map(|zone| self.bindings.binding_label(Some(zone), Key::Act)).collect()
    }

    fn unused_keyboard_zones(&self) -> impl DoubleEndedIterator<Item = usize> {
        (0..Self::MAX_PEOPLE).filter(|&zone| self.device_owner(InputDevice::KeyboardZone(zone)).is_none())
    }

    /// Adds a person who plays with this device, if there is room.
    pub fn add_person(&mut self, input_device: InputDevice) {
        let Some(spare) = self.unused_keyboard_zones().next_back() else { return };
        let player = match input_device {
            InputDevice::Pad(pad) => AssignedDevices { zone: spare, pad: Some(pad) },
            InputDevice::KeyboardZone(zone) => {
                // Somebody with a pad may have had this zone in reserve, and gets a spare one instead.
                self.players
                    .iter_mut()
                    .filter(|player| player.zone == zone)
                    .for_each(|player| player.zone = spare);
                AssignedDevices { zone, pad: None }
            }
        };
        self.players.push(player);
    }

    /// Sets the number of people. Those who haven't chosen a device get the first free zones.
    pub fn set_person_count(&mut self, people: usize) {
        self.players.truncate(people);
        self.people_who_lost_pads.retain(|&person| person < people);
        let zones: Vec<_> = self.unused_keyboard_zones().take(people - self.players.len()).collect();
        self.players.extend(zones.into_iter().map(|zone| AssignedDevices { zone, pad: None }));
    }

    /// Returns a key's label on this device. There is none for a pointer, or for a personal key when several people
    /// play.
    pub fn key_label(&self, key: Key, device: DeviceKind) -> Option<String> {
        match device {
            _ if self.has_several_people() && Key::REBINDABLE.contains(&key) => None,
            DeviceKind::Mouse | DeviceKind::Finger => None,
            DeviceKind::Pad => Some(self.bindings.binding_label(None, key)),
            DeviceKind::Keyboard => {
                Some(self.bindings.binding_label(Some(usize::from(key.direction_vector().is_none())), key))
            }
        }
    }

    /// Returns a key's label for one of several people.
    pub fn key_label_for_person(&self, person: usize, key: Key) -> Option<String> {
        let player = self.players.get(person)?;
        Some(self.bindings.binding_label(player.pad.is_none().then_some(player.zone), key))
    }

    /// Returns a short name for a person's device.
    pub fn device_name_for(&self, person: usize) -> Option<String> {
        let player = self.players.get(person)?;
        Some(if player.pad.is_some() { t!("device-pad") } else { self.keyboard_zone_name(player.zone) })
    }

    pub fn keyboard_zone_name(&self, zone: usize) -> String {
        let keys = [Key::Up, Key::Left, Key::Down, Key::Right]
            .map(|key| self.bindings.binding_label(Some(zone), key));
        match self.bindings.zones[zone % Self::MAX_PEOPLE][0].as_str() {
            "ArrowUp" => t!("device-arrows"),
            name if name.starts_with("Numpad") => t!("device-numpad"),
            _ if keys.iter().all(|key| key.chars().count() == 1) => keys.concat(),
            _ => t!("device-zone", zone = zone + 1),
        }
    }
}
