//! Asks each of several people in a game to press the keys or the pad that they will play with.

use bevy::prelude::*;
use faracre_core::{FrameSet, Key, Screen};
use faracre_scene::Badges;
use faracre_session::{LocalSeats, Navigation};
use faracre_ui::widgets::{Button, dialog, menu_backdrop};
use faracre_ui::{Actions, Canvas, DeviceEvent, Devices, InputMode};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::AssignDevices), |mut devices: ResMut<Devices>| {
        devices.keymap.set_people(0)
    });
    app.add_systems(
        Update,
        (assign_pressed_device.in_set(FrameSet::HandleActions), paint.in_set(FrameSet::Paint))
            .run_if(in_state(Screen::AssignDevices)),
    );
}

fn assign_pressed_device(mut events: Actions<DeviceEvent>, mut devices: ResMut<Devices>) {
    for event in events.read() {
        if let DeviceEvent::JoinPress(device, Key::Act) = event
            && devices.keymap.active_user_of(device).is_none()
        {
            devices.keymap.join(device);
        }
    }
}

fn paint(mut next: ResMut<NextState<Screen>>, mut canvas: Canvas, local_seats: If<Res<LocalSeats>>) {
    let c = &mut canvas;

    menu_backdrop(c);
    let Some(&seat) = local_seats.presentation.seats.get(c.devices.keymap.players.len()) else {
        return next.set(Screen::Paused);
    };
    let text = t!(
        "player-join",
        keys = c.devices.keymap.free_keys().join(", "),
        button = c.devices.keymap.bindings.label(None, Key::Act)
    );
    dialog(
        c,
        0.35,
        local_seats.presentation.name(seat).into(),
        &text,
        [Button::new(t!("usual-keys"), Navigation::Pause)],
    );
    c.portrait(
        seat,
        local_seats.presentation.setup.settlers[seat].species,
        vec2(c.board().center().x, c.by_layout(210.0, 76.0)),
        46.0,
    );
    c.focus.input_mode = InputMode::Joining;
}
