//! Asks each of several people in a game to press the keys or the pad that they will play with.

use bevy::prelude::*;
use faracre_core::{FrameSet, Key, Screen};
use faracre_scene::PaintBadges;
use faracre_session::{LocalSeats, Navigation};
use faracre_ui::widgets::{Button, paint_dialog, paint_menu_backdrop};
use faracre_ui::{Actions, Canvas, DeviceEvent, DeviceState, InputMode};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::AssignDevices), |mut devices: ResMut<DeviceState>| {
        devices.keymap.set_person_count(0)
    });
    app.add_systems(
        Update,
        (assign_pressed_device.in_set(FrameSet::HandleActions), paint.in_set(FrameSet::Paint))
            .run_if(in_state(Screen::AssignDevices)),
    );
}

fn assign_pressed_device(mut events: Actions<DeviceEvent>, mut devices: ResMut<DeviceState>) {
    for event in events.read() {
        if let DeviceEvent::JoinPress(device, Key::Act) = event
            && devices.keymap.active_user_of(device).is_none()
        {
            devices.keymap.add_person(device);
        }
    }
}

fn paint(mut next: ResMut<NextState<Screen>>, mut canvas: Canvas, local_seats: If<Res<LocalSeats>>) {
    let c = &mut canvas;

    paint_menu_backdrop(c);
    let Some(&seat) = local_seats.presentation.seats.get(c.devices.keymap.players.len()) else {
        return next.set(Screen::Paused);
    };
    let text = t!(
        "player-join",
        keys = c.devices.keymap.join_key_labels().join(", "),
        button = c.devices.keymap.bindings.binding_label(None, Key::Act)
    );
    paint_dialog(
        c,
        0.35,
        local_seats.presentation.player_name(seat).into(),
        &text,
        [Button::new(t!("usual-keys"), Navigation::Pause)],
    );
    c.paint_portrait(
        seat,
        local_seats.presentation.setup.settlers[seat].species,
        vec2(c.full_area().center().x, c.wide_or_compact(210.0, 76.0)),
        46.0,
    );
    c.focus.input_mode = InputMode::Joining;
}
