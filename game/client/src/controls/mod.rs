//! Turns keys, pads and the pointer into [`Command`]s.
//!
//! Devices are read as events, in order, so a press shorter than a frame is never lost.

mod command;
mod focus;
mod keys;

use bevy::input::ButtonState;
use bevy::input::keyboard::KeyboardInput;
use bevy::prelude::*;
use bevy::window::WindowEvent;

pub use command::{Command, Hotspot, Menu, Wish};
pub use keys::{Device, Key};

use crate::Step;
use crate::canvas::{Canvas, SIZE};

pub fn plugin(app: &mut App) {
    app.init_resource::<Controls>().add_message::<Command>();
    app.add_systems(
        Update,
        (read_window, read_pads, read_stick, begin_frame).chain().in_set(Step::ReadDevices),
    );
}

#[derive(Resource, Default)]
pub struct Controls {
    /// The direction being held, with y down.
    pub stick: Vec2,
    /// While a screen sets this, keys write text.
    pub is_typing: bool,
    has_focus: bool,
    cursor: Vec2,
    /// The command that follows the pointer while its button is down.
    dragging: Option<Command>,
    /// Where a pad's stick was last pushed, so that each push counts as one press.
    pushed: Option<Key>,
}

fn read_window(
    mut events: MessageReader<WindowEvent>,
    window: Single<&Window>,
    scale: Res<UiScale>,
    mut controls: ResMut<Controls>,
    mut canvas: ResMut<Canvas>,
    mut commands: MessageWriter<Command>,
) {
    let on_board = |position: Vec2| (position - window.size() / 2.0) / scale.0 + SIZE / 2.0;
    for event in events.read() {
        let command = match event {
            WindowEvent::KeyboardInput(input) if input.state == ButtonState::Pressed => {
                (canvas.device, canvas.pointer) = (Device::Keyboard, None);
                typed(input).filter(|_| controls.is_typing).or_else(|| {
                    let key = Key::on_keyboard(input.key_code).filter(|_| !input.repeat)?;
                    press(&mut canvas, key)
                })
            }
            WindowEvent::CursorMoved(moved) => {
                controls.cursor = on_board(moved.position);
                canvas.pointer = Some(controls.cursor);
                controls.drag(&canvas)
            }
            WindowEvent::MouseButtonInput(input) if input.button == MouseButton::Left => {
                controls.dragging = None;
                input.state.is_pressed().then(|| controls.click(&mut canvas)).flatten()
            }
            WindowEvent::CursorLeft(_) => {
                canvas.pointer = None;
                None
            }
            // A new window reports that it lacks the focus before it gets it.
            WindowEvent::WindowFocused(window) => {
                let had_focus = std::mem::replace(&mut controls.has_focus, window.focused);
                (had_focus && !window.focused).then_some(Command::LookedAway)
            }
            _ => None,
        };
        commands.write_batch(command);
    }
}

fn typed(input: &KeyboardInput) -> Option<Command> {
    if input.key_code == KeyCode::Backspace {
        return Some(Command::Menu(Menu::Erase));
    }
    let character = input.text.as_ref()?.chars().next().filter(|character| !character.is_control())?;
    Some(Command::Menu(Menu::Type(character)))
}

fn read_pads(
    pads: Query<&Gamepad>,
    mut controls: ResMut<Controls>,
    mut canvas: ResMut<Canvas>,
    mut commands: MessageWriter<Command>,
) {
    let pushed = pads.iter().find_map(|pad| Key::along(pad.left_stick() * vec2(1.0, -1.0)));
    let push = pushed.filter(|_| std::mem::replace(&mut controls.pushed, pushed) != pushed);
    controls.pushed = pushed;
    for key in
        pads.iter().flat_map(Gamepad::get_just_pressed).filter_map(|&button| Key::on_pad(button)).chain(push)
    {
        (canvas.device, canvas.pointer) = (Device::Pad, None);
        commands.write_batch(press(&mut canvas, key));
    }
}

fn read_stick(keyboard: Res<ButtonInput<KeyCode>>, pads: Query<&Gamepad>, mut controls: ResMut<Controls>) {
    const DEAD_ZONE: f32 = 0.35;
    let keys = keyboard.get_pressed().filter_map(|&code| Key::on_keyboard(code)?.direction()).sum::<IVec2>();
    let sticks = pads.iter().map(|pad| (pad.left_stick() + pad.dpad()) * vec2(1.0, -1.0));
    controls.stick =
        keys.signum().as_vec2() + sticks.filter(|stick| stick.length() > DEAD_ZONE).sum::<Vec2>();
}

fn begin_frame(time: Res<Time<Real>>, mut canvas: ResMut<Canvas>) {
    canvas.begin_frame(&time);
}

/// A key works the button that shows it, or else the menu, or else goes to the game.
fn press(canvas: &mut Canvas, key: Key) -> Option<Command> {
    if key == Key::FullScreen {
        return Some(Command::ToggleFullScreen);
    }
    if let Some(hotspot) = canvas.hotspots.iter().rfind(|hotspot| hotspot.key == Some(key)) {
        return Some(hotspot.command);
    }
    match focus::focused(canvas) {
        Some(focused) if key == Key::Act => Some(focused.command),
        Some(_) => {
            focus::shift(canvas, key.direction()?);
            Some(Command::FocusMoved)
        }
        None => Some(Command::Table(Wish::Press(key))),
    }
}

impl Controls {
    fn click(&mut self, canvas: &mut Canvas) -> Option<Command> {
        (canvas.device, canvas.pointer) = (Device::Pointer, Some(self.cursor));
        let hotspot = *canvas.hotspots.iter().rfind(|hotspot| hotspot.area.contains(self.cursor))?;
        if hotspot.takes_focus {
            canvas.focus = Some(hotspot.command);
        }
        self.dragging = hotspot.is_draggable.then_some(hotspot.command);
        Some(hotspot.command)
    }

    fn drag(&mut self, canvas: &Canvas) -> Option<Command> {
        let last = self.dragging?;
        let over = canvas
            .hotspots
            .iter()
            .rfind(|hotspot| hotspot.is_draggable && hotspot.area.contains(self.cursor))?;
        self.dragging = Some(over.command);
        (over.command != last).then_some(over.command)
    }
}
