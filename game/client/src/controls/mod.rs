//! Turns keys, pads, the mouse and fingers into [`Command`]s.
//!
//! Devices are read as events, in order, so a press shorter than a frame is never lost.

mod command;
#[cfg(not(target_family = "wasm"))]
mod errand;
mod fields;
mod focus;
mod keyboard;
mod keymap;
mod keys;
mod pads;
mod pointer;

use bevy::prelude::*;
use bevy::window::WindowEvent;

pub use command::{Ask, Command, Field, Hotspot, Menu, Wind, Wish};
#[cfg(not(target_family = "wasm"))]
pub use errand::{Errand, Listing};
pub use fields::Fields;
pub use keymap::{Bindings, Controller, Keymap, Press};
pub use keys::{Device, Key};

use crate::canvas::Canvas;
use crate::{Step, words};

pub fn plugin(app: &mut App) {
    app.init_resource::<Sticks>().add_message::<Command>().add_plugins(fields::plugin);
    app.add_systems(
        Update,
        (read_window, pads::read, read_sticks, fields::edit, begin_frame).chain().in_set(Step::ReadDevices),
    );
    app.add_systems(Update, focus::return_to_field.after(Step::PaintNews).before(Step::Present));
}

/// The direction that each person at this machine is holding, with y down.
#[derive(Resource, Default)]
pub struct Sticks(pub [Vec2; 4]);

/// What the screen on show wants of keys and buttons.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Listening {
    #[default]
    Commands,
    /// Whose they are.
    Joiners,
    /// Which they are.
    Binding,
}

fn read_window(
    mut events: MessageReader<WindowEvent>,
    window: Single<&Window>,
    mut canvas: ResMut<Canvas>,
    mut commands: MessageWriter<Command>,
    mut keyboard: Local<keyboard::Keyboard>,
    mut pointer: Local<pointer::Pointer>,
    mut has_focus: Local<bool>,
    time: Res<Time<Real>>,
) {
    pointer.now = time.elapsed();
    let (c, fit) = (&mut *canvas, |c: &Canvas| c.layout.fit(window.size()));
    for event in events.read() {
        let command = match event {
            WindowEvent::KeyboardInput(input) => keyboard.read(input, c),
            WindowEvent::CursorMoved(moved) => pointer.hover(fit(c).undo(moved.position), c),
            WindowEvent::MouseButtonInput(input) if input.button == MouseButton::Left => {
                pointer.click(input.state.is_pressed(), c)
            }
            WindowEvent::TouchInput(touch) => pointer.touch(touch, fit(c).undo(touch.position), c),
            WindowEvent::CursorLeft(_) => {
                c.pointer = None;
                None
            }
            // A new window reports that it lacks the focus before it gets it.
            WindowEvent::WindowFocused(window) => {
                let had_focus = std::mem::replace(&mut *has_focus, window.focused);
                *keyboard = default();
                (had_focus && !window.focused).then_some(Command::LookedAway)
            }
            _ => None,
        };
        commands.write_batch(command);
    }
}

fn read_sticks(
    keyboard: Res<ButtonInput<KeyCode>>,
    pads: Query<(Entity, &Gamepad)>,
    canvas: Res<Canvas>,
    mut sticks: ResMut<Sticks>,
) {
    const DEAD_ZONE: f32 = 0.35;
    let (keymap, mut held) = (&canvas.keymap, [IVec2::ZERO; 4]);
    let person = |controller| if keymap.is_shared() { keymap.owner(controller) } else { Some(0) };
    let mut hold = |controller, key: Key| {
        person(controller).into_iter().for_each(|person| held[person] += key.direction().unwrap_or_default())
    };
    for (zone, key) in keyboard.get_pressed().filter_map(|&code| keymap.bindings.zone_of(code)) {
        hold(Controller::Zone(zone), key);
    }
    for (entity, pad) in pads {
        let keys = pad.get_pressed().filter_map(|&button| keymap.bindings.on_pad(button));
        keys.for_each(|key| hold(Controller::Pad(entity), key));
    }
    sticks.0 = held.map(|keys| keys.signum().as_vec2());
    for (entity, pad) in pads.iter().filter(|(_, pad)| pad.left_stick().length() > DEAD_ZONE) {
        if let Some(person) = person(Controller::Pad(entity)) {
            sticks.0[person] += pad.left_stick() * vec2(1.0, -1.0);
        }
    }
    // Online the game goes on behind a menu, whose keys mustn't steer.
    if focus::focused(&canvas).is_some() || canvas.typing.is_some() {
        sticks.0 = default();
    }
}

fn begin_frame(mut commands: MessageReader<Command>, time: Res<Time<Real>>, mut canvas: ResMut<Canvas>) {
    /// After this many seconds without a letter, a field that is out of sight gives up the keys.
    const TYPING_ENDS: f32 = 2.0;
    canvas.armed = canvas.armed.map(|(guard, age)| (guard, age + time.delta_secs()));
    canvas.typing = canvas
        .typing
        .map(|(field, age)| (field, age + time.delta_secs()))
        .filter(|&(_, age)| age < TYPING_ENDS);
    for &command in commands.read() {
        canvas.armed = if let Command::Menu(Menu::Arm(guard)) = command { Some((guard, 0.0)) } else { None };
        let is_edit = matches!(command, Command::Menu(Menu::Type(_) | Menu::Erase | Menu::Paste));
        let field = canvas.typing_in().filter(|_| is_edit && canvas.keypad.is_none());
        canvas.typing = field.map(|field| (field, 0.0));
    }
    words::speak_of_taps(canvas.device == Device::Finger);
    canvas.begin_frame(&time);
}

/// A key works the menu if there is one, or else the button that shows it, or else goes to the game.
pub fn press(canvas: &mut Canvas, key: Key) -> Option<Command> {
    let button =
        canvas.hotspots.iter().rfind(|hotspot| hotspot.key == Some(key)).map(|hotspot| hotspot.command);
    match (focus::focused(canvas), key.direction()) {
        _ if key == Key::FullScreen => Some(Command::ToggleFullScreen),
        (Some(focused), _) if key == Key::Act && focused.on_enter == Some(Command::NextField) => {
            press(canvas, Key::Down)
        }
        (Some(focused), _) if key == Key::Act => focused.on_enter.or(Some(focused.command)),
        (Some(_), Some(direction)) => {
            focus::shift(canvas, direction);
            Some(Command::FocusMoved)
        }
        (Some(_), None) => button,
        (None, _) => button.or(Some(Command::Table(Wish::Press(key)))),
    }
}

/// With several people, each one's own keys go to their own seat, and not to the screen's buttons.
fn press_on(canvas: &mut Canvas, controller: Controller, key: Key) -> Option<Command> {
    let is_personal = !matches!(key, Key::Back | Key::Talk | Key::FullScreen);
    match canvas.listening {
        Listening::Joiners if is_personal => Some(Command::Joiner(controller, key)),
        _ if is_personal && canvas.keymap.is_shared() && focus::focused(canvas).is_none() => {
            canvas.keymap.owner(controller).map(|person| Command::Zone(person, key))
        }
        _ => press(canvas, key),
    }
}
