//! Maps keyboard keys and pad buttons to the game's [`Key`]s.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

use crate::key::Key;
use crate::text;

/// Names the keyboard key or pad button that was pressed, before any binding is applied.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PhysicalPress {
    Key(KeyCode),
    Button(GamepadButton),
}

/// Holds Bevy's names for the bound keys and buttons. Each list is in the order of [`Key::REBINDABLE`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Bindings {
    /// A zone is one person's group of keys on a shared keyboard, such as the arrows or WASD.
    pub zones: [[String; 6]; 4],
    pad: [String; 6],
    /// Holds the letter on each key that differs from an American keyboard's, by Bevy's name for the key.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    letters: BTreeMap<String, char>,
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
        Self {
            zones: zones.map(|zone| zone.map(String::from)),
            pad: pad.map(String::from),
            letters: BTreeMap::new(),
        }
    }
}

fn binding_index(key: Key) -> Option<usize> {
    Key::REBINDABLE.iter().position(|&personal| personal == key)
}

fn key_bound_to(names: &[String; 6], name: &str) -> Option<Key> {
    names.iter().position(|bound| bound == name).map(|index| Key::REBINDABLE[index])
}

impl Bindings {
    /// Returns the keyboard zone that a key is bound in, and what the key does there.
    pub fn zone_and_key_for(&self, code: KeyCode) -> Option<(usize, Key)> {
        let name = format!("{code:?}");
        self.zones.iter().enumerate().find_map(|(zone, names)| Some((zone, key_bound_to(names, &name)?)))
    }

    pub fn key_for_pad_button(&self, button: GamepadButton) -> Option<Key> {
        key_bound_to(&self.pad, &format!("{button:?}")).or(Key::fallback_for_pad_button(button))
    }

    /// Binds `key` in a keyboard zone, or on the pads if there is no zone. If the press is already in use, the two
    /// bindings are swapped, so that no key is left unbound.
    pub fn bind(&mut self, zone: Option<usize>, key: Key, press: PhysicalPress) {
        let (names, first, name) = match (zone, press) {
            (Some(zone), PhysicalPress::Key(code)) => {
                (self.zones.as_flattened_mut(), 6 * zone, format!("{code:?}"))
            }
            (None, PhysicalPress::Button(button)) => (&mut self.pad[..], 0, format!("{button:?}")),
            _ => return,
        };
        let Some(here) = binding_index(key).map(|index| first + index) else { return };
        match names.iter().position(|bound| *bound == name) {
            Some(there) => names.swap(here, there),
            None => names[here] = name,
        }
    }

    /// Goes back to the usual keys and buttons, and keeps what is known of the keyboard's layout.
    pub fn reset(&mut self) {
        *self = Self { letters: std::mem::take(&mut self.letters), ..Self::default() };
    }

    /// Records the letter that the key of this name types, so that its label follows the keyboard's layout. No system tells a window
    /// its layout, so one key that has moved stands for the usual layout that moves it.
    pub fn learn_letter(&mut self, name: &str, letter: char) {
        const AZERTY: [(char, char); 4] = [('Q', 'A'), ('W', 'Z'), ('A', 'Q'), ('Z', 'W')];
        const QWERTZ: [(char, char); 2] = [('Y', 'Z'), ('Z', 'Y')];
        let place = name.strip_prefix("Key").and_then(|place| place.chars().next());
        let (Some(place), Some(letter)) =
            (place, letter.to_uppercase().next().filter(|&letter| text::is_printable(letter)))
        else {
            return;
        };
        if self.letters.get(name).copied().unwrap_or(place) == letter {
            return;
        }
        let layout = [&AZERTY[..], &QWERTZ].into_iter().find(|layout| layout.contains(&(place, letter)));
        if layout.is_some() || place == letter {
            self.letters.clear();
        }
        let moved = layout
            .into_iter()
            .flatten()
            .copied()
            .chain([(place, letter)])
            .filter(|(place, letter)| place != letter);
        self.letters.extend(moved.map(|(place, letter)| (format!("Key{place}"), letter)));
    }

    /// Returns what is printed on a zone's key, or on the pad's button if there is no zone.
    pub fn binding_label(&self, zone: Option<usize>, key: Key) -> String {
        let Some(index) = binding_index(key) else {
            return t!(
                format!("key-{}", key.text_key()),
                device = if zone.is_some() { "keyboard" } else { "pad" }
            );
        };
        let name = &zone.map_or(&self.pad, |zone| &self.zones[zone % 4])[index];
        if let Some(letter) = self.letters.get(name) {
            return letter.to_string();
        }
        let short = name.trim_start_matches("Key").trim_start_matches("Digit").replace("Numpad", "Num ");
        text::translate_if_present(&format!("cap-{name}")).unwrap_or(short.chars().take(12).collect())
    }
}
