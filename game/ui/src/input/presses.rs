//! Decides what a key does, once the keyboard or a pad has said which key it is.

use faracre_core::Key;

use crate::action::AnyAction;
use crate::devices::DeviceEvent;
use crate::focus::{Focus, FocusAction, InputMode};
use crate::keymap::{InputDevice, Keymap};
use crate::standard_actions::SystemAction;

/// A key works the menu if there is one, or else the button that shows that key, or else goes to the game.
pub fn action_for_key(focus: &mut Focus, key: Key) -> Option<AnyAction> {
    // Act presses what Tab has reached, and any other key goes back to steering.
    if let Some(action) =
        focus.tabbed_hotspot().map(|hotspot| hotspot.action.clone()).filter(|_| key == Key::Act)
    {
        return Some(action);
    }
    focus.tab_stop = None;
    let button =
        focus.hotspots.iter().rfind(|hotspot| hotspot.key == Some(key)).map(|hotspot| hotspot.action.clone());
    match (focus.focused_item().cloned(), key.direction_vector()) {
        _ if key == Key::FullScreen => Some(SystemAction::ToggleFullScreen.into()),
        (Some(item), _) if key == Key::Act => match item.on_enter {
            Some(action) if action.is(FocusAction::NextField) => action_for_key(focus, Key::Down),
            on_enter => on_enter.or(Some(item.action)),
        },
        (Some(_), Some(direction)) => {
            focus.move_towards(direction);
            Some(FocusAction::FocusMoved.into())
        }
        (Some(_), None) => button,
        (None, _) => button.or_else(|| Some(DeviceEvent::Press(key).into())),
    }
}

/// With several people at one machine, each one's own keys go to their own seat, and not to the screen's buttons.
pub(super) fn action_for_key_on_device(
    focus: &mut Focus,
    keymap: &Keymap,
    device: InputDevice,
    key: Key,
) -> Option<AnyAction> {
    let is_personal = !matches!(key, Key::Back | Key::Talk | Key::FullScreen);
    match focus.input_mode {
        _ if key == Key::Act && focus.tabbed_hotspot().is_some() => action_for_key(focus, key),
        InputMode::Joining if is_personal => Some(DeviceEvent::JoinPress(device, key).into()),
        _ if is_personal && keymap.has_several_people() && focus.focused_item().is_none() => {
            keymap.device_owner(device).map(|person| DeviceEvent::PersonPress(person, key).into())
        }
        _ => action_for_key(focus, key),
    }
}
