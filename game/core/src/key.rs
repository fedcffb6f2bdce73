//! Defines the keys that the game knows, whatever a player has bound them to.

use bevy::prelude::*;
use serde::Deserialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Key {
    Up,
    Down,
    Left,
    Right,
    /// Confirms, or does the main thing that a screen offers.
    Act,
    /// Picks the second choice on a screen.
    Other,
    Back,
    /// Hides the player's stock in a market, or reseeds a farm during a turn.
    Hide,
    /// Picks one of the three rivals, counted from the left.
    Rival(u8),
    FullScreen,
    /// Opens the chat in an online game, and asks for a hint in a local one.
    Talk,
}

impl Key {
    /// Each person has their own of these, and can rebind them.
    pub const REBINDABLE: [Key; 6] = [Key::Up, Key::Down, Key::Left, Key::Right, Key::Act, Key::Other];

    /// Returns what a key does if nobody has it bound, so that no binding can lock a player out of the menus.
    pub fn fallback_for_key_code(code: KeyCode) -> Option<Self> {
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

    /// Returns what a pad's button does if nobody has it bound.
    pub fn fallback_for_pad_button(button: GamepadButton) -> Option<Self> {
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

    /// Returns the direction key that a stick stands for, if the stick is pushed firmly.
    pub fn from_stick(stick: Vec2) -> Option<Self> {
        let is_that_way =
            |key: &Key| key.direction_vector().is_some_and(|way| way.as_vec2().dot(stick) > 0.7);
        Self::REBINDABLE.into_iter().find(is_that_way)
    }

    /// Returns the step that a direction key stands for. The y axis points down.
    pub fn direction_vector(self) -> Option<IVec2> {
        match self {
            Self::Up => Some(IVec2::NEG_Y),
            Self::Down => Some(IVec2::Y),
            Self::Left => Some(IVec2::NEG_X),
            Self::Right => Some(IVec2::X),
            _ => None,
        }
    }

    /// Returns the name that the text files use for this key.
    pub fn text_key(self) -> &'static str {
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
