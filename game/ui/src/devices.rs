//! Tracks which device the player is using and where it points, and defines the events that no button takes.

use std::fmt::Debug;

use bevy::prelude::*;
use faracre_core::{FrameSet, Key, PhysicalPress, Settings};

use crate::action::{Action, ActionKind, ActionSound};
use crate::keymap::{DeviceKind, InputDevice, Keymap};

pub fn plugin(app: &mut App) {
    app.init_resource::<DeviceState>().init_resource::<HeldDirections>();
    app.add_systems(Update, copy_bindings_to_keymap.after(FrameSet::HandleActions).before(FrameSet::Paint));
}

#[derive(Resource, Default)]
pub struct DeviceState {
    /// Names the kind of device that was used last.
    pub device: DeviceKind,
    pub keymap: Keymap,
    /// Says where the mouse is on the screen, while it is in use.
    pub pointer: Option<Vec2>,
    /// Is true once the mouse has moved well away from its last click.
    pub has_pointer_moved: bool,
    /// Counts the times that a mouse button or a finger has gone down, which tells one drag from the next.
    pub pointer_presses: u64,
    /// Holds the key that was just pressed and the letter on it, until the key labels have learnt from it.
    pub(crate) pressed_letter: Option<(KeyCode, char)>,
}

/// Holds the direction that each person at this machine is pushing. The y axis points down.
#[derive(Resource, Default)]
pub struct HeldDirections(pub [Vec2; Keymap::MAX_PEOPLE]);

/// Reports a press that no button took, or a change in the devices themselves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DeviceEvent {
    Press(Key),
    /// One of several people at this machine pressed a key of their own.
    PersonPress(usize, Key),
    /// A key was pressed while people are choosing their devices.
    JoinPress(InputDevice, Key),
    /// A key was pressed while one is being rebound.
    BindPress(PhysicalPress),
    /// A pad that was in use has been unplugged.
    PadLost,
    /// The window or tab has lost the focus.
    LookedAway,
}

impl Action for DeviceEvent {
    const KIND: ActionKind = ActionKind::Game;

    fn sound(self) -> Option<ActionSound> {
        matches!(self, Self::JoinPress(..) | Self::BindPress(_)).then_some(ActionSound::Confirm)
    }
}

fn copy_bindings_to_keymap(mut settings: ResMut<Settings>, mut devices: ResMut<DeviceState>) {
    if let Some((code, letter)) = devices.pressed_letter.take() {
        settings.bindings.learn_letter(&format!("{code:?}"), letter);
    }
    if devices.keymap.bindings != settings.bindings {
        devices.keymap.bindings = settings.bindings.clone();
    }
}
