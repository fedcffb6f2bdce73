//! Turns keys, pads, the mouse and fingers into actions, against the hotspots of the last frame.
//!
//! Devices are read as events, in order, so a press shorter than a frame is never lost.

mod held;
mod keyboard;
mod pads;
mod pointer;
mod presses;
mod typing;

use bevy::prelude::*;
use bevy::window::WindowEvent;
use faracre_core::FrameSet;

use crate::action::AnyAction;
use crate::devices::{DeviceEvent, Devices};
use crate::focus::{Arm, Focus};
use crate::keymap::Device;
use crate::layout::Layout;
use crate::text_field::TextAction;

pub use presses::press_key;

pub fn plugin(app: &mut App) {
    let systems = (read_window, pads::read, held::read, typing::edit_fields, track_presses);
    app.add_systems(Update, systems.chain().in_set(FrameSet::ReadDevices));
}

fn read_window(
    mut events: MessageReader<WindowEvent>,
    mut actions: MessageWriter<AnyAction>,
    mut focus: ResMut<Focus>,
    mut devices: ResMut<Devices>,
    mut keyboard: Local<keyboard::Keyboard>,
    mut pointer: Local<pointer::Pointer>,
    mut has_focus: Local<bool>,
    window: Single<&Window>,
    layout: Res<Layout>,
    time: Res<Time<Real>>,
) {
    pointer.now = time.elapsed();
    let (focus, devices, fit) = (&mut *focus, &mut *devices, layout.fit(window.size()));
    for event in events.read() {
        let action = match event {
            WindowEvent::KeyboardInput(input) => keyboard.read(input, focus, devices),
            WindowEvent::CursorMoved(moved) => pointer.hover(fit.unapply(moved.position), focus, devices),
            WindowEvent::MouseButtonInput(input) if input.button == MouseButton::Left => {
                pointer.click(input.state.is_pressed(), focus, devices)
            }
            WindowEvent::TouchInput(touch) => {
                pointer.touch(touch, fit.unapply(touch.position), focus, devices)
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
fn track_presses(
    mut actions: MessageReader<AnyAction>,
    mut focus: ResMut<Focus>,
    devices: Res<Devices>,
    time: Res<Time<Real>>,
) {
    /// After this many seconds without a letter, a field that is out of sight gives up the keys.
    const TYPING_TIMEOUT_SECONDS: f32 = 2.0;
    focus.armed = focus.armed.map(|(guard, age)| (guard, age + time.delta_secs()));
    focus.typing = focus
        .typing
        .map(|(field, age)| (field, age + time.delta_secs()))
        .filter(|&(_, age)| age < TYPING_TIMEOUT_SECONDS);
    for action in actions.read() {
        focus.armed = action.get().map(|Arm(guard)| (guard, 0.0));
        let is_edit =
            matches!(action.get(), Some(TextAction::Type(_) | TextAction::Erase | TextAction::Paste));
        let field = focus.typing_in().filter(|_| is_edit && focus.keypad.is_none());
        focus.typing = field.map(|field| (field, 0.0));
    }
    faracre_core::text::set_touch_wording(devices.device == Device::Finger);
}
