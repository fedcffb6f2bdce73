//! Turns keys, pads, the mouse and fingers into actions, against the hotspots of the last frame.
//!
//! Devices are read as events, in order, so a press shorter than a frame is never lost.

mod held;
mod keyboard;
mod pads;
mod pointer;
mod presses;
mod scrolling;
mod typing;

use bevy::prelude::*;
use bevy::window::WindowEvent;
use faracre_core::FrameSet;

use crate::action::AnyAction;
use crate::devices::{DeviceEvent, DeviceState};
use crate::focus::{Arm, ArmedButton, Focus, LastTypedField};
use crate::keymap::DeviceKind;
use crate::text_editor::TextEditor;
use crate::text_field::TextAction;
use crate::viewport::Viewport;

pub use presses::action_for_key;

pub fn plugin(app: &mut App) {
    let systems = (
        turn_window_events_into_actions,
        pads::turn_pad_events_into_actions,
        held::read_held_directions,
        scrolling::scroll_by_right_stick,
        typing::follow_input_method,
        typing::apply_text_actions,
        track_confirmation_and_typing,
    );
    app.add_systems(Update, systems.chain().in_set(FrameSet::ReadDevices));
}

fn turn_window_events_into_actions(
    mut events: MessageReader<WindowEvent>,
    mut actions: MessageWriter<AnyAction>,
    mut focus: ResMut<Focus>,
    mut devices: ResMut<DeviceState>,
    mut keyboard: Local<keyboard::KeyboardReader>,
    mut pointer: Local<pointer::PointerState>,
    mut has_focus: Local<bool>,
    window: Single<&Window>,
    viewport: Res<Viewport>,
    editor: Res<TextEditor>,
    time: Res<Time<Real>>,
) {
    pointer.now = time.elapsed();
    let (focus, devices, scale) = (&mut *focus, &mut *devices, viewport.scale_in(window.size()));
    for event in events.read() {
        let action = match event {
            // While an input method composes, the keys are its own.
            WindowEvent::KeyboardInput(input) if input.state.is_pressed() && editor.is_composing() => None,
            WindowEvent::KeyboardInput(input) => {
                actions.write_batch(keyboard.actions_for_key_event(input, focus, devices, &editor));
                None
            }
            WindowEvent::CursorMoved(moved) => pointer.on_move(moved.position / scale, focus, devices),
            WindowEvent::MouseButtonInput(input) => pointer.on_mouse_button(input, focus, devices),
            WindowEvent::TouchInput(touch) => pointer.on_touch(touch, touch.position / scale, focus, devices),
            WindowEvent::MouseWheel(wheel) => {
                scrolling::turn_wheel(wheel, pointer.at, &mut focus.scroll_areas);
                None
            }
            WindowEvent::CursorLeft(_) => {
                devices.pointer = None;
                None
            }
            // A new window reports that it lacks the focus before it gets it.
            WindowEvent::WindowFocused(window) => {
                let had_focus = std::mem::replace(&mut *has_focus, window.focused);
                *keyboard = default();
                (had_focus && !window.focused).then(|| DeviceEvent::LookedAway.into())
            }
            _ => None,
        };
        actions.write_batch(action);
    }
}

/// Keeps track of the armed button and of the field that is being typed in. Any other press ends both.
fn track_confirmation_and_typing(
    mut actions: MessageReader<AnyAction>,
    mut focus: ResMut<Focus>,
    devices: Res<DeviceState>,
    time: Res<Time<Real>>,
) {
    /// After this many seconds without a letter, a field that is out of sight gives up the keys.
    const TYPING_TIMEOUT_SECONDS: f32 = 2.0;
    focus.armed =
        focus.armed.map(|armed| ArmedButton { seconds_ago: armed.seconds_ago + time.delta_secs(), ..armed });
    focus.typing = focus
        .typing
        .map(|typing| LastTypedField { seconds_ago: typing.seconds_ago + time.delta_secs(), ..typing })
        .filter(|typing| typing.seconds_ago < TYPING_TIMEOUT_SECONDS);
    for action in actions.read() {
        focus.armed = action.downcast().map(|Arm(id)| ArmedButton { id, seconds_ago: 0.0 });
        let is_edit = matches!(
            action.downcast(),
            Some(TextAction::Type(_) | TextAction::Erase | TextAction::Paste | TextAction::Cut)
        );
        let field = focus.field_taking_keys().filter(|_| is_edit && focus.keypad.is_none());
        focus.typing = field.map(|field| LastTypedField { field, seconds_ago: 0.0 });
    }
    faracre_core::text::set_touch_wording(devices.device == DeviceKind::Finger);
}
