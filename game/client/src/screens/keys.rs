//! Rebinding: a column for each keyboard zone, and one for the pads.

use bevy::prelude::*;

use super::Screen;
use super::page::{ask, page};
use crate::Step;
use crate::canvas::palette::*;
use crate::canvas::{Button, Canvas, Split};
use crate::controls::{Command, Key, Listening, Menu};
use crate::settings::Settings;

pub fn plugin(app: &mut App) {
    app.init_resource::<Rebinding>();
    app.add_systems(
        Update,
        (rebind.in_set(Step::Obey), paint.in_set(Step::Paint).run_if(in_state(Screen::Keys))),
    );
}

/// The zone and the key that await a press.
#[derive(Resource, Default)]
struct Rebinding(Option<(Option<usize>, Key)>);

fn rebind(
    mut commands: MessageReader<Command>,
    mut rebinding: ResMut<Rebinding>,
    mut settings: ResMut<Settings>,
    mut canvas: ResMut<Canvas>,
) {
    for &command in commands.read() {
        match (command, rebinding.0) {
            (Command::Menu(Menu::Rebind(zone, key)), _) => rebinding.0 = Some((zone, key)),
            (Command::Bind(_) | Command::Menu(Menu::KeepKey), Some((zone, key))) => {
                if let Command::Bind(press) = command {
                    settings.bindings.bind(zone, key, press);
                }
                (rebinding.0, canvas.focus) = (None, Some(Menu::Rebind(zone, key).into()));
            }
            (Command::Menu(Menu::ResetKeys), _) => (settings.bindings, rebinding.0) = (default(), None),
            _ => continue,
        }
        canvas.keymap.bindings = settings.bindings.clone();
    }
}

fn paint(rebinding: Res<Rebinding>, mut canvas: ResMut<Canvas>) {
    let c = &mut *canvas;
    let (mut head, mut body) = page(c, t!("keys"), Screen::Settings);
    c.guarded(head.cut_right(c.pick(300.0, 220.0), 0.0), Button::new(t!("reset-keys"), Menu::ResetKeys), 0);
    let (gap, size) = (c.pick(16.0, 5.0), c.pick(20.0, 14.0));
    let titles = body.cut_top(c.pick(36.0, 20.0), 2.0).columns(6, c.gap());
    let zones = [Some(0), Some(1), Some(2), Some(3), None];
    for (zone, area) in zones.into_iter().zip(&titles[1..]) {
        let title = zone.map_or_else(|| t!("device-pad"), |zone| t!("device-zone", zone = zone + 1));
        c.text(title, area.center(), size, DUNE).centre().fit(area.width());
    }
    for (key, row) in Key::PERSONAL.into_iter().zip(body.rows(6, gap)) {
        let cells = row.columns(6, c.gap());
        c.blurb(&t!(format!("does-{}", key.key())), cells[0], size, CREAM, false);
        for (zone, &area) in zones.into_iter().zip(&cells[1..]) {
            c.item(area, Button::new(c.keymap.bindings.label(zone, key), Menu::Rebind(zone, key)));
        }
    }
    c.focus_first_on(Menu::Rebind(Some(0), Key::Up));
    if let Some((zone, key)) = rebinding.0 {
        let question = if zone.is_some() { t!("rebind-key") } else { t!("rebind-button") };
        let text = t!("rebind-text", does = t!(format!("does-{}", key.key())));
        ask(c, 0.9, question, &text, [Button::new(t!("rebind-keep"), Menu::KeepKey)]);
        c.listening = Listening::Binding;
    }
}
