//! Which key or button does what, and whose it is.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Device, Key};
use crate::words;

/// Something that one person can play with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Controller {
    Zone(usize),
    Pad(Entity),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Press {
    Key(KeyCode),
    Button(GamepadButton),
}

/// In the order of [`Key::PERSONAL`], by Bevy's names for keys and buttons.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Bindings {
    zones: [[String; 6]; 4],
    pad: [String; 6],
}

impl Default for Bindings {
    fn default() -> Self {
        let zones = [
            ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Enter", "Backspace"],
            ["KeyW", "KeyS", "KeyA", "KeyD", "Space", "KeyX"],
            ["KeyI", "KeyK", "KeyJ", "KeyL", "KeyO", "KeyU"],
            ["Numpad8", "Numpad5", "Numpad4", "Numpad6", "Numpad0", "Numpad7"],
        ];
        let pad = ["DPadUp", "DPadDown", "DPadLeft", "DPadRight", "South", "West"];
        Self { zones: zones.map(|zone| zone.map(String::from)), pad: pad.map(String::from) }
    }
}

fn place(key: Key) -> Option<usize> {
    Key::PERSONAL.iter().position(|&personal| personal == key)
}

fn key_named(names: &[String; 6], name: &str) -> Option<Key> {
    names.iter().position(|bound| bound == name).map(|place| Key::PERSONAL[place])
}

impl Bindings {
    pub fn zone_of(&self, code: KeyCode) -> Option<(usize, Key)> {
        let name = format!("{code:?}");
        self.zones.iter().enumerate().find_map(|(zone, names)| Some((zone, key_named(names, &name)?)))
    }

    pub fn on_pad(&self, button: GamepadButton) -> Option<Key> {
        key_named(&self.pad, &format!("{button:?}")).or(Key::on_pad(button))
    }

    /// Whatever had that key gets this one's old key, so that nothing is left without.
    pub fn bind(&mut self, zone: Option<usize>, key: Key, press: Press) {
        let (names, first, name) = match (zone, press) {
            (Some(zone), Press::Key(code)) => (self.zones.as_flattened_mut(), 6 * zone, format!("{code:?}")),
            (None, Press::Button(button)) => (&mut self.pad[..], 0, format!("{button:?}")),
            _ => return,
        };
        let Some(here) = place(key).map(|place| first + place) else { return };
        match names.iter().position(|bound| *bound == name) {
            Some(there) => names.swap(here, there),
            None => names[here] = name,
        }
    }

    /// What is printed on a zone's key, or with no zone on the pads' button.
    pub fn label(&self, zone: Option<usize>, key: Key) -> String {
        let Some(place) = place(key) else {
            return t!(
                format!("key-{}", key.key()),
                device = if zone.is_some() { "keyboard" } else { "pad" }
            );
        };
        let name = &zone.map_or(&self.pad, |zone| &self.zones[zone % 4])[place];
        let short = name.trim_start_matches("Key").trim_start_matches("Digit").replace("Numpad", "Num ");
        words::if_any(&format!("cap-{name}")).unwrap_or(short.chars().take(12).collect())
    }
}

/// One of the people at this machine. Somebody with a pad has a zone too, for when the pad runs flat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Player {
    pub zone: usize,
    pub pad: Option<Entity>,
}

#[derive(Default)]
pub struct Keymap {
    pub bindings: Bindings,
    /// With fewer than two, every device serves the one person.
    pub players: Vec<Player>,
    /// The people whose pads were unplugged.
    pub bereft: Vec<usize>,
    /// The pad that was last pressed.
    pub latest_pad: Option<Entity>,
}

impl Keymap {
    pub fn is_shared(&self) -> bool {
        self.players.len() > 1
    }

    pub fn owner(&self, controller: Controller) -> Option<usize> {
        self.players.iter().position(|player| match controller {
            Controller::Zone(zone) => player.zone == zone,
            Controller::Pad(pad) => player.pad == Some(pad),
        })
    }

    /// Its owner, unless that is somebody with a pad who only has these keys in reserve.
    pub fn user_of(&self, controller: Controller) -> Option<usize> {
        self.owner(controller)
            .filter(|&person| matches!(controller, Controller::Pad(_)) || self.players[person].pad.is_none())
    }

    /// The keys that somebody could join with.
    pub fn free_keys(&self) -> Vec<String> {
        let free = (0..4).filter(|&zone| self.user_of(Controller::Zone(zone)).is_none());
        free.map(|zone| self.bindings.label(Some(zone), Key::Act)).collect()
    }

    fn free_zones(&self) -> impl DoubleEndedIterator<Item = usize> {
        (0..4).filter(|&zone| self.owner(Controller::Zone(zone)).is_none())
    }

    /// Seats one more person, if there is room.
    pub fn join(&mut self, controller: Controller) {
        let Some(spare) = self.free_zones().next_back() else { return };
        let player = match controller {
            Controller::Pad(pad) => Player { zone: spare, pad: Some(pad) },
            Controller::Zone(zone) => {
                // Somebody with a pad only had it in reserve.
                self.players
                    .iter_mut()
                    .filter(|player| player.zone == zone)
                    .for_each(|player| player.zone = spare);
                Player { zone, pad: None }
            }
        };
        self.players.push(player);
    }

    /// Those who haven't chosen a device get the first free zones.
    pub fn seat(&mut self, people: usize) {
        self.players.truncate(people);
        self.bereft.retain(|&person| person < people);
        let zones: Vec<_> = self.free_zones().take(people - self.players.len()).collect();
        self.players.extend(zones.into_iter().map(|zone| Player { zone, pad: None }));
    }

    /// What to call a key for somebody alone on this device; nothing for one who points.
    pub fn name(&self, key: Key, device: Device) -> Option<String> {
        match device {
            _ if self.is_shared() && Key::PERSONAL.contains(&key) => None,
            Device::Mouse | Device::Finger => None,
            Device::Pad => Some(self.bindings.label(None, key)),
            Device::Keyboard => Some(self.bindings.label(Some(usize::from(key.direction().is_none())), key)),
        }
    }

    /// What to call a key for one of several people.
    pub fn name_for(&self, person: usize, key: Key) -> Option<String> {
        let player = self.players.get(person)?;
        Some(self.bindings.label(player.pad.is_none().then_some(player.zone), key))
    }

    /// A few letters for a person's device.
    pub fn device_of(&self, person: usize) -> Option<String> {
        let player = self.players.get(person)?;
        Some(if player.pad.is_some() { t!("device-pad") } else { self.zone_name(player.zone) })
    }

    pub fn zone_name(&self, zone: usize) -> String {
        let keys =
            [Key::Up, Key::Left, Key::Down, Key::Right].map(|key| self.bindings.label(Some(zone), key));
        match self.bindings.zones[zone % 4][0].as_str() {
            "ArrowUp" => t!("device-arrows"),
            name if name.starts_with("Numpad") => t!("device-numpad"),
            _ if keys.iter().all(|key| key.chars().count() == 1) => keys.concat(),
            _ => t!("device-zone", zone = zone + 1),
        }
    }
}
