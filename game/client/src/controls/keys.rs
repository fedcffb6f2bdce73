//! Which key and which pad button do what.

use bevy::prelude::*;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    #[default]
    Keyboard,
    Pointer,
    Pad,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Up,
    Down,
    Left,
    Right,
    Act,
    Back,
    /// The second choice on a screen.
    Other,
    Hide,
    /// One of the three rivals, from the left.
    Rival(u8),
    FullScreen,
    Chat,
}

/// For several people at one keyboard: up, down, left, right and act for each.
const ZONES: [[KeyCode; 5]; 4] = {
    use KeyCode::*;
    [
        [ArrowUp, ArrowDown, ArrowLeft, ArrowRight, Enter],
        [KeyW, KeyS, KeyA, KeyD, Space],
        [KeyI, KeyK, KeyJ, KeyL, KeyO],
        [Numpad8, Numpad5, Numpad4, Numpad6, Numpad0],
    ]
};

impl Key {
    pub(super) fn on_keyboard(code: KeyCode) -> Option<Self> {
        use KeyCode::*;
        Some(match code {
            ArrowUp | KeyW => Self::Up,
            ArrowDown | KeyS => Self::Down,
            ArrowLeft | KeyA => Self::Left,
            ArrowRight | KeyD => Self::Right,
            Space | Enter | NumpadEnter => Self::Act,
            Escape => Self::Back,
            KeyX => Self::Other,
            KeyH => Self::Hide,
            Digit1 => Self::Rival(0),
            Digit2 => Self::Rival(1),
            Digit3 => Self::Rival(2),
            KeyT => Self::Chat,
            F11 => Self::FullScreen,
            _ => return None,
        })
    }

    /// Whose key it is, among this many people, and what it does. Alone, a person has the arrows and WASD.
    pub(super) fn in_zone(code: KeyCode, people: usize) -> Option<(usize, Self)> {
        const KEYS: [Key; 5] = [Key::Up, Key::Down, Key::Left, Key::Right, Key::Act];
        if people <= 1 {
            return Self::on_keyboard(code).filter(|key| KEYS.contains(key)).map(|key| (0, key));
        }
        let find = |(zone, codes): (usize, &[KeyCode; 5])| {
            Some((zone, KEYS[codes.iter().position(|&known| known == code)?]))
        };
        ZONES.iter().take(people).enumerate().find_map(find)
    }

    pub(super) fn on_pad(button: GamepadButton) -> Option<Self> {
        use GamepadButton::*;
        Some(match button {
            DPadUp => Self::Up,
            DPadDown => Self::Down,
            DPadLeft => Self::Left,
            DPadRight => Self::Right,
            South => Self::Act,
            Start => Self::Back,
            West => Self::Other,
            North => Self::Hide,
            LeftTrigger => Self::Rival(0),
            RightTrigger => Self::Rival(1),
            RightTrigger2 => Self::Rival(2),
            _ => return None,
        })
    }

    /// The way that a stick is pushed, if it is pushed firmly.
    pub(super) fn along(stick: Vec2) -> Option<Self> {
        let is_that_way = |key: &Key| key.direction().is_some_and(|way| way.as_vec2().dot(stick) > 0.7);
        [Self::Up, Self::Down, Self::Left, Self::Right].into_iter().find(is_that_way)
    }

    /// With y down.
    pub fn direction(self) -> Option<IVec2> {
        match self {
            Self::Up => Some(IVec2::NEG_Y),
            Self::Down => Some(IVec2::Y),
            Self::Left => Some(IVec2::NEG_X),
            Self::Right => Some(IVec2::X),
            _ => None,
        }
    }

    /// What to call it for someone on this device; nothing for one who points.
    pub fn name(self, device: Device) -> Option<String> {
        let key = match self {
            Self::Up => "up",
            Self::Down => "down",
            Self::Left => "left",
            Self::Right => "right",
            Self::Act => "act",
            Self::Back => "back",
            Self::Other => "other",
            Self::Hide => "hide",
            Self::Rival(index) => ["rival-1", "rival-2", "rival-3"][usize::from(index)],
            Self::FullScreen => "full-screen",
            Self::Chat => "chat",
        };
        (device != Device::Pointer).then(|| t!(format!("key-{key}"), device = device.key()))
    }
}

impl Device {
    /// The name that the text files select on.
    pub fn key(self) -> &'static str {
        ["keyboard", "pointer", "pad"][self as usize]
    }
}
