//! Provides layout, widgets, text, focus and input devices. Nothing here knows the game.
//!
//! A screen paints itself afresh on the [`Canvas`] each frame, and gives each button an [`Action`] of its own type.
//! When a device presses the button, the screen reads that action back through [`Actions`].

#[macro_use]
extern crate faracre_core;

mod action;
mod devices;
mod draw;
mod focus;
mod font;
mod input;
mod keymap;
mod keypad;
mod layout;
pub mod motion;
pub mod palette;
pub mod render;
mod standard_actions;
mod text_field;
mod toast;
pub mod widgets;

use bevy::prelude::*;

pub use action::{Action, ActionKind, ActionSound, Actions, AnyAction};
pub use devices::{DeviceEvent, DeviceState, HeldDirections};
pub use draw::{Canvas, DrawList, PlacedShape, Shape};
pub use focus::{
    Arm, ArmedButton, CopyButton, Focus, FocusAction, Hotspot, InputMode, LastTypedField, PaintedField,
};
pub use font::{text_width, wrap_text};
pub use input::action_for_key;
pub use keymap::{DeviceKind, InputDevice, Keymap};
pub use layout::{Layout, SplitRect, Zoom, rect, rect_centred_on};
pub use standard_actions::{Open, SystemAction};
pub use text_field::{Field, FieldKind, Fields, TextAction};
pub use toast::{DismissToast, Toast};

/// Adds every plugin but [`render::plugin`], so that tests can run with no window.
pub fn plugin(app: &mut App) {
    app.add_message::<AnyAction>().init_resource::<Fields>();
    app.add_plugins((layout::plugin, devices::plugin, focus::plugin, draw::plugin, input::plugin));
    app.add_plugins((standard_actions::plugin, keypad::plugin, toast::plugin));
}
