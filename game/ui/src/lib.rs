//! Provides layout, widgets, text, focus and input devices. Nothing here knows the game.
//!
//! A screen describes itself afresh each frame as a tree of [`layout::Element`]s, shows that on the [`Canvas`], and
//! gives each button an [`Action`] of its own type. When a device presses the button, the screen reads that action
//! back through [`Actions`].

#[macro_use]
extern crate faracre_core;

mod accessibility;
mod action;
mod devices;
mod draw;
mod focus;
mod geometry;
mod hotspot;
mod input;
mod keymap;
mod keypad;
pub mod layout;
mod layout_solver;
pub mod motion;
pub mod palette;
pub mod render;
mod scroll;
mod standard_actions;
mod text;
mod text_editor;
mod text_field;
mod text_measure;
mod toast;
mod viewport;
pub mod widgets;

use bevy::prelude::*;

pub use accessibility::{AccessibleItem, AccessibleRole, accessible_items, focus_accessible_item};
pub use action::{Action, ActionKind, ActionSound, Actions, AnyAction};
pub use devices::{DeviceEvent, DeviceState, HeldDirections};
pub use draw::{Canvas, DrawList, PlacedShape, Shape};
pub use focus::{Arm, ArmedButton, Focus, FocusAction, InputMode, LastTypedField, PaintedField};
pub use hotspot::{CopyButton, Hotspot, MIN_TARGET_SIZE};
pub use input::action_for_key;
pub use keymap::{DeviceKind, InputDevice, Keymap};
pub use scroll::ScrollArea;
pub use standard_actions::{Open, SystemAction};
pub use text::{MIN_TEXT_SIZE, line_height, paragraph_height, text_width, wrap_text};
pub use text_editor::FIELD_TEXT_SIZE;
pub use text_field::{Field, FieldKind, Fields, TextAction};
pub use toast::{DismissToast, Toast};

/// Adds every plugin but [`render::plugin`], so that tests can run with no window.
pub fn plugin(app: &mut App) {
    app.add_message::<AnyAction>().init_resource::<Fields>().init_resource::<text_editor::TextEditor>();
    app.init_resource::<layout_solver::LayoutSolver>();
    app.add_plugins((
        text::plugin,
        viewport::plugin,
        devices::plugin,
        focus::plugin,
        draw::plugin,
        input::plugin,
    ));
    app.add_plugins((standard_actions::plugin, widgets::plugin, keypad::plugin, toast::plugin));
}
