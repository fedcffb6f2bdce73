//! Asks each of several people in a game to press the keys or the pad that they will play with.

use bevy::prelude::*;
use faracre_core::{FrameSet, Key, Screen};
use faracre_scene::portrait;
use faracre_session::{LocalSeats, Navigation};
use faracre_ui::layout::column;
use faracre_ui::widgets::{Button, heading_and_text, paint_menu_backdrop, show_card};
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
    let (name, species) =
        (local_seats.presentation.player_name(seat), local_seats.presentation.setup.settlers[seat].species);
    let body =
        column().child(portrait(seat, species, 76.0).in_middle()).child(heading_and_text(name.into(), &text));
    show_card(
        c,
        0.35,
        560.0,
        body,
        [Button::new(t!("usual-keys"), Navigation::Pause).main().with_shortcut(Key::Back)],
    );
    c.set_default_focus(Navigation::Pause);
    c.focus.input_mode = InputMode::Joining;
}
