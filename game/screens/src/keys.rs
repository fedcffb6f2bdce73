//! Lets the player rebind keys, with a card for each keyboard zone and one for the pads.

use std::fmt::Debug;

use bevy::prelude::*;
use faracre_core::{FrameSet, Key, Screen, Settings};
use faracre_scene::palette::*;
use faracre_ui::layout::{Element, column, grid, line, paragraph, row};
use faracre_ui::widgets::{Button, Page, paint_dialog};
use faracre_ui::{Action, AnyAction, Canvas, DeviceEvent, Focus, InputMode};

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
            (Some(KeyBindingAction::ResetKeys), ..) => {
                settings.bindings.reset();
                rebinding.0 = None;
            }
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
    let bindings = &c.devices.keymap.bindings;
    let card = |zone: Option<usize>| {
        let title = zone.map_or_else(|| t!("device-pad"), |zone| t!("device-zone", zone = zone + 1));
        let entry = |key: Key| {
            let (does, label) = (t!(format!("does-{}", key.text_key())), bindings.binding_label(zone, key));
            let button = Button::new(label.clone(), KeyBindingAction::Rebind(zone, key))
                .spoken_as(format!("{title}, {does}: {label}"));
            row()
                .gap(4.0)
                .child(paragraph(does, 14.0, DUNE).grow())
                .child(Element::from(button).padding(2.0, 0.0).width(92.0))
        };
        column()
            .gap(6.0)
            .fill(PLUM)
            .padding(8.0, 8.0)
            .child(line(title.as_str(), 17.0, CREAM))
            .children(Key::REBINDABLE.map(entry))
    };
    let zones = grid(186.0).children([Some(0), Some(1), Some(2), Some(3), None].map(card));
    let reset = Button::new(t!("reset-keys"), KeyBindingAction::ResetKeys).with_confirmation(0);
    Page::new(t!("keys"), Screen::Settings).buttons([reset]).show_scrolling(c, "keys", column().child(zones));
    c.set_default_focus(KeyBindingAction::Rebind(Some(0), Key::Up));
    if let Some((zone, key)) = rebinding.0 {
        let question = if zone.is_some() { t!("rebind-key") } else { t!("rebind-button") };
        let text = t!("rebind-text", does = t!(format!("does-{}", key.text_key())));
        paint_dialog(c, 0.9, question, &text, [Button::new(t!("rebind-keep"), KeyBindingAction::KeepKey)]);
        c.focus.input_mode = InputMode::Binding;
    }
}
