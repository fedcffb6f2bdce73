//! The keys that the game knows, whatever a player has bound them to.

use bevy::prelude::*;
use serde::Deserialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Key {
    Up,
    Down,
    Left,
    Right,
    Act,
    /// The second choice on a screen.
    Other,
    Back,
    Hide,
    /// One of the three rivals, from the left.
    Rival(u8),
    FullScreen,
    /// Chat online, and a hint in a local game.
    Talk,
}

impl Key {
    /// Each person has their own of these, and can rebind them.
    pub const PERSONAL: [Key; 6] = [Key::Up, Key::Down, Key::Left, Key::Right, Key::Act, Key::Other];

    /// What a key does if nobody has it bound, so that no binding can lock a player out of the menus.
    pub fn on_keyboard(code: KeyCode) -> Option<Self> {
        use KeyCode::*;
        Some(match code {
            ArrowUp => Self::Up,
            ArrowDown => Self::Down,
            ArrowLeft => Self::Left,
            ArrowRight => Self::Right,
            Space | Enter | NumpadEnter => Self::Act,
            Escape => Self::Back,
            KeyH => Self::Hide,
            Digit1 => Self::Rival(0),
            Digit2 => Self::Rival(1),
            Digit3 => Self::Rival(2),
            KeyT => Self::Talk,
            F11 => Self::FullScreen,
            _ => return None,
        })
    }

    pub fn on_pad(button: GamepadButton) -> Option<Self> {
        use GamepadButton::*;
        Some(match button {
            Start | East => Self::Back,
            Select => Self::Talk,
            North => Self::Hide,
            LeftTrigger => Self::Rival(0),
            RightTrigger => Self::Rival(1),
            RightTrigger2 => Self::Rival(2),
            _ => return None,
        })
    }

    /// The way that a stick is pushed, if it is pushed firmly.
    pub fn along(stick: Vec2) -> Option<Self> {
        let is_that_way = |key: &Key| key.direction().is_some_and(|way| way.as_vec2().dot(stick) > 0.7);
        Self::PERSONAL.into_iter().find(is_that_way)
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

    /// The name that the text files use.
    pub fn key(self) -> &'static str {
        match self {
            Self::Up => "up",
            Self::Down => "down",
            Self::Left => "left",
            Self::Right => "right",
            Self::Act => "act",
            Self::Other => "other",
            Self::Back => "back",
            Self::Hide => "hide",
            Self::Rival(index) => ["rival-1", "rival-2", "rival-3"][usize::from(index) % 3],
            Self::FullScreen => "full-screen",
            Self::Talk => "talk",
        }
    }
}
