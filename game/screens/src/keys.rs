//! Lets the player rebind keys, with a column for each keyboard zone and one for the pads.

use bevy::prelude::*;
use faracre_core::{FrameSet, Key, Screen, Settings};
use faracre_scene::palette::*;
use faracre_ui::widgets::{Button, dialog, page};
use faracre_ui::{Action, AnyAction, Canvas, DeviceEvent, Focus, InputMode, Split};

pub fn plugin(app: &mut App) {
    app.init_resource::<Rebinding>();
    app.add_systems(
        Update,
        (
            rebind.in_set(FrameSet::HandleActions),
            paint.in_set(FrameSet::Paint).run_if(in_state(Screen::Keys)),
        ),
    );
}

/// These actions change the key bindings.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum KeysAction {
    /// Waits for a new key for a keyboard zone, or with no zone for a new button for the pads.
    Rebind(Option<usize>, Key),
    /// Stops waiting, and leaves the binding as it was.
    KeepKey,
    ResetKeys,
}

impl Action for KeysAction {}

/// Holds the keyboard zone and the key that are waiting for a new binding, if any.
#[derive(Resource, Default)]
struct Rebinding(Option<(Option<usize>, Key)>);

fn rebind(
    mut actions: MessageReader<AnyAction>,
    mut rebinding: ResMut<Rebinding>,
    mut settings: ResMut<Settings>,
    mut focus: ResMut<Focus>,
) {
    for action in actions.read() {
        match (action.get(), action.get(), rebinding.0) {
            (Some(KeysAction::Rebind(zone, key)), ..) => rebinding.0 = Some((zone, key)),
            (Some(KeysAction::ResetKeys), ..) => (settings.bindings, rebinding.0) = (default(), None),
            (Some(KeysAction::KeepKey), event, Some((zone, key)))
            | (_, event @ Some(DeviceEvent::BindPress(_)), Some((zone, key))) => {
                if let Some(DeviceEvent::BindPress(press)) = event {
                    settings.bindings.bind(zone, key, press);
                }
                rebinding.0 = None;
                focus.set(KeysAction::Rebind(zone, key));
            }
            _ => {}
        }
    }
}

fn paint(rebinding: Res<Rebinding>, mut canvas: Canvas) {
    let c = &mut canvas;
    let (mut head, mut body) = page(c, t!("keys"), Screen::Settings);
    c.guarded_item(
        head.cut_right(c.by_layout(300.0, 220.0), 0.0),
        Button::new(t!("reset-keys"), KeysAction::ResetKeys),
        0,
    );
    let (gap, size) = (c.by_layout(16.0, 5.0), c.by_layout(20.0, 14.0));
    let titles = body.cut_top(c.by_layout(36.0, 20.0), 2.0).columns(6, c.gap());
    let zones = [Some(0), Some(1), Some(2), Some(3), None];
    for (zone, area) in zones.into_iter().zip(&titles[1..]) {
        let title = zone.map_or_else(|| t!("device-pad"), |zone| t!("device-zone", zone = zone + 1));
        c.text(title, area.center(), size, DUNE).centre().fit(area.width());
    }
    for (key, row) in Key::PERSONAL.into_iter().zip(body.rows(6, gap)) {
        let cells = row.columns(6, c.gap());
        c.centred_paragraph(&t!(format!("does-{}", key.key())), cells[0], size, CREAM, false);
        for (zone, &area) in zones.into_iter().zip(&cells[1..]) {
            c.menu_item(
                area,
                Button::new(c.devices.keymap.bindings.label(zone, key), KeysAction::Rebind(zone, key)),
            );
        }
    }
    c.focus_first_on(KeysAction::Rebind(Some(0), Key::Up));
    if let Some((zone, key)) = rebinding.0 {
        let question = if zone.is_some() { t!("rebind-key") } else { t!("rebind-button") };
        let text = t!("rebind-text", does = t!(format!("does-{}", key.key())));
        dialog(c, 0.9, question, &text, [Button::new(t!("rebind-keep"), KeysAction::KeepKey)]);
        c.focus.input_mode = InputMode::Binding;
    }
}
