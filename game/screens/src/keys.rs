//! Lets the player rebind keys, with a column for each keyboard zone and one for the pads.

use bevy::prelude::*;
use faracre_core::{FrameSet, Key, Screen, Settings};
use faracre_scene::palette::*;
use faracre_ui::widgets::{Button, paint_dialog, paint_page_frame};
use faracre_ui::{Action, AnyAction, Canvas, DeviceEvent, Focus, InputMode, SplitRect};

pub fn plugin(app: &mut App) {
    app.init_resource::<PendingRebinding>();
    app.add_systems(
        Update,
        (
            handle_rebinding_actions.in_set(FrameSet::HandleActions),
            paint_key_bindings.in_set(FrameSet::Paint).run_if(in_state(Screen::Keys)),
        ),
    );
}

/// These actions change the key bindings.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum KeyBindingAction {
    /// Waits for a new key for a keyboard zone, or with no zone for a new button for the pads.
    Rebind(Option<usize>, Key),
    /// Stops waiting, and leaves the binding as it was.
    KeepKey,
    ResetKeys,
}

impl Action for KeyBindingAction {}

/// Holds the keyboard zone and the key that are waiting for a new binding, if any.
#[derive(Resource, Default)]
struct PendingRebinding(Option<(Option<usize>, Key)>);

fn handle_rebinding_actions(
    mut actions: MessageReader<AnyAction>,
    mut rebinding: ResMut<PendingRebinding>,
    mut settings: ResMut<Settings>,
    mut focus: ResMut<Focus>,
) {
    for action in actions.read() {
        match (action.downcast(), action.downcast(), rebinding.0) {
            (Some(KeyBindingAction::Rebind(zone, key)), ..) => rebinding.0 = Some((zone, key)),
            (Some(KeyBindingAction::ResetKeys), ..) => (settings.bindings, rebinding.0) = (default(), None),
            (Some(KeyBindingAction::KeepKey), event, Some((zone, key)))
            | (_, event @ Some(DeviceEvent::BindPress(_)), Some((zone, key))) => {
                if let Some(DeviceEvent::BindPress(press)) = event {
                    settings.bindings.bind(zone, key, press);
                }
                rebinding.0 = None;
                focus.set(KeyBindingAction::Rebind(zone, key));
            }
            _ => {}
        }
    }
}

fn paint_key_bindings(rebinding: Res<PendingRebinding>, mut canvas: Canvas) {
    let c = &mut canvas;
    let (mut head, mut body) = paint_page_frame(c, t!("keys"), Screen::Settings);
    c.paint_item_with_confirmation(
        head.cut_right(c.wide_or_compact(300.0, 220.0), 0.0),
        Button::new(t!("reset-keys"), KeyBindingAction::ResetKeys),
        0,
    );
    let (gap, size) = (c.wide_or_compact(16.0, 5.0), c.wide_or_compact(20.0, 14.0));
    let titles = body.cut_top(c.wide_or_compact(36.0, 20.0), 2.0).split_into_columns(6, c.menu_gap());
    let zones = [Some(0), Some(1), Some(2), Some(3), None];
    for (zone, area) in zones.into_iter().zip(&titles[1..]) {
        let title = zone.map_or_else(|| t!("device-pad"), |zone| t!("device-zone", zone = zone + 1));
        c.text(title, area.center(), size, DUNE).align_centre().fit_width(area.width());
    }
    for (key, row) in Key::REBINDABLE.into_iter().zip(body.split_into_rows(6, gap)) {
        let cells = row.split_into_columns(6, c.menu_gap());
        c.vertically_centred_paragraph(&t!(format!("does-{}", key.text_key())), cells[0], size, CREAM, false);
        for (zone, &area) in zones.into_iter().zip(&cells[1..]) {
            c.paint_menu_item(
                area,
                Button::new(
                    c.devices.keymap.bindings.binding_label(zone, key),
                    KeyBindingAction::Rebind(zone, key),
                ),
            );
        }
    }
    c.set_default_focus(KeyBindingAction::Rebind(Some(0), Key::Up));
    if let Some((zone, key)) = rebinding.0 {
        let question = if zone.is_some() { t!("rebind-key") } else { t!("rebind-button") };
        let text = t!("rebind-text", does = t!(format!("does-{}", key.text_key())));
        paint_dialog(c, 0.9, question, &text, [Button::new(t!("rebind-keep"), KeyBindingAction::KeepKey)]);
        c.focus.input_mode = InputMode::Binding;
    }
}
