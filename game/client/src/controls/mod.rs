//! Turns keys, pads and the pointer into [`Command`]s.
//!
//! Devices are read as events, in order, so a press shorter than a frame is never lost.

mod command;
mod fields;
mod focus;
mod keys;

use bevy::input::ButtonState;
use bevy::input::keyboard::KeyboardInput;
use bevy::prelude::*;
use bevy::window::WindowEvent;

pub use command::{Ask, Command, Field, Hotspot, Menu, Wish};
pub use fields::{Clipboard, Fields};
pub use keys::{Device, Key};

use crate::Step;
use crate::canvas::{Canvas, SIZE};

pub fn plugin(app: &mut App) {
    app.init_resource::<Controls>().add_message::<Command>().add_plugins(fields::plugin);
    app.add_systems(
        Update,
        (read_window, read_pads, read_sticks, begin_frame).chain().in_set(Step::ReadDevices),
    );
}

#[derive(Resource, Default)]
pub struct Controls {
    /// The direction that each person at this machine is holding, with y down.
    pub sticks: [Vec2; 4],
    /// How many are playing here.
    pub people: usize,
    holds_control: bool,
    has_focus: bool,
    cursor: Vec2,
    /// The command that follows the pointer while its button is down.
    dragging: Option<Command>,
    /// Where a pad's stick was last pushed, so that each push counts as one press.
    pushed: [Option<Key>; 4],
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
            WindowEvent::KeyboardInput(input) => controls.key(input, &mut canvas),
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
                controls.holds_control = false;
                (had_focus && !window.focused).then_some(Command::LookedAway)
            }
            _ => None,
        };
        commands.write_batch(command);
    }
}

fn typed(input: &KeyboardInput, holds_control: bool) -> Option<Menu> {
    match input.key_code {
        KeyCode::Backspace => Some(Menu::Erase),
        KeyCode::KeyV if holds_control => Some(Menu::Paste),
        _ => input.text.as_ref()?.chars().next().filter(|character| !character.is_control()).map(Menu::Type),
    }
}

/// Pads go to the people who joined last, since the first has the mouse as well.
fn pads_in_order<'a>(
    pads: &'a Query<(Entity, &Gamepad)>,
    people: usize,
) -> impl Iterator<Item = (usize, &'a Gamepad)> {
    pads.iter()
        .sort::<Entity>()
        .enumerate()
        .map(move |(index, (_, pad))| (people.saturating_sub(index + 1), pad))
}

fn read_pads(
    pads: Query<(Entity, &Gamepad)>,
    mut controls: ResMut<Controls>,
    mut canvas: ResMut<Canvas>,
    mut commands: MessageWriter<Command>,
) {
    let mut pushed = [None; 4];
    for (person, pad) in pads_in_order(&pads, controls.people) {
        pushed[person] = pushed[person].or(Key::along(pad.left_stick() * vec2(1.0, -1.0)));
        let push = pushed[person].filter(|_| controls.pushed[person] != pushed[person]);
        controls.pushed[person] = pushed[person].or(controls.pushed[person]);
        for key in pad.get_just_pressed().filter_map(|&button| Key::on_pad(button)).chain(push) {
            (canvas.device, canvas.pointer) = (Device::Pad, None);
            commands.write_batch(controls.press_for(person, key, &mut canvas));
        }
    }
    controls.pushed = pushed;
}

fn read_sticks(
    keyboard: Res<ButtonInput<KeyCode>>,
    pads: Query<(Entity, &Gamepad)>,
    canvas: Res<Canvas>,
    mut controls: ResMut<Controls>,
) {
    const DEAD_ZONE: f32 = 0.35;
    let mut held = [IVec2::ZERO; 4];
    for (person, key) in keyboard.get_pressed().filter_map(|&code| Key::in_zone(code, controls.people)) {
        held[person] += key.direction().unwrap_or_default();
    }
    controls.sticks = held.map(|keys| keys.signum().as_vec2());
    for (person, pad) in pads_in_order(&pads, controls.people) {
        let stick = (pad.left_stick() + pad.dpad()) * vec2(1.0, -1.0);
        controls.sticks[person] += if stick.length() > DEAD_ZONE { stick } else { Vec2::ZERO };
    }
    // Online the game goes on behind a menu, whose keys mustn't steer.
    if focus::focused(&canvas).is_some() {
        controls.sticks = default();
    }
}

fn begin_frame(time: Res<Time<Real>>, mut canvas: ResMut<Canvas>) {
    canvas.begin_frame(&time);
}

/// A key works the menu if there is one, or else the button that shows it, or else goes to the game.
fn press(canvas: &mut Canvas, key: Key) -> Option<Command> {
    let button =
        canvas.hotspots.iter().rfind(|hotspot| hotspot.key == Some(key)).map(|hotspot| hotspot.command);
    match (focus::focused(canvas), key.direction()) {
        _ if key == Key::FullScreen => Some(Command::ToggleFullScreen),
        (Some(focused), _) if key == Key::Act => focused.on_enter.or(Some(focused.command)),
        (Some(_), Some(direction)) => {
            focus::shift(canvas, direction);
            Some(Command::FocusMoved)
        }
        (Some(_), None) => button,
        (None, _) => button.or(Some(Command::Table(Wish::Press(key)))),
    }
}

impl Controls {
    fn key(&mut self, input: &KeyboardInput, canvas: &mut Canvas) -> Option<Command> {
        use KeyCode::{ControlLeft, ControlRight, SuperLeft, SuperRight};
        let is_down = input.state == ButtonState::Pressed;
        if matches!(input.key_code, ControlLeft | ControlRight | SuperLeft | SuperRight) {
            self.holds_control = is_down;
        }
        if !is_down {
            return None;
        }
        (canvas.device, canvas.pointer) = (Device::Keyboard, None);
        let is_typing =
            focus::focused(canvas).is_some_and(|item| matches!(item.command, Command::Menu(Menu::Field(_))));
        match (
            typed(input, self.holds_control).filter(|_| is_typing),
            Key::in_zone(input.key_code, self.people),
        ) {
            (Some(edit), _) => Some(edit.into()),
            _ if input.repeat => None,
            (_, Some((person, key))) => self.press_for(person, key, canvas),
            _ => press(canvas, Key::on_keyboard(input.key_code)?),
        }
    }

    /// With several people, each one's own keys go to their own seat, and not to the screen's buttons.
    fn press_for(&self, person: usize, key: Key, canvas: &mut Canvas) -> Option<Command> {
        let is_personal = self.people > 1
            && (key == Key::Act || key.direction().is_some())
            && focus::focused(canvas).is_none();
        if is_personal { Some(Command::Zone(person, key)) } else { press(canvas, key) }
    }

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
