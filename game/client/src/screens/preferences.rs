//! The settings page.

use bevy::prelude::*;

use super::page::page;
use super::{Screen, way_back};
use crate::Step;
use crate::canvas::palette::*;
use crate::canvas::{Button, Canvas, Split, around};
use crate::controls::{Command, Menu};
use crate::settings::{Setting, Settings};
use crate::table::Table;

const COLUMNS: [[Setting; 5]; 2] = {
    use Setting::*;
    [
        [Language, Music, Effects, Coach, FastBots],
        [LargeText, HighContrast, ReducedMotion, Captions, TapToWalk],
    ]
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, paint.in_set(Step::Paint).run_if(in_state(Screen::Settings)));
}

fn paint(settings: Res<Settings>, table: Table, mut canvas: ResMut<Canvas>) {
    let c = &mut *canvas;
    let (mut head, body) = page(c, t!("settings"), way_back(&table));
    let (gap, width) = (c.gap(), c.pick(260.0, 190.0));
    if crate::platform::can_fill_screen() {
        c.item(head.cut_right(width, gap), Button::new(t!("full-screen"), Command::ToggleFullScreen));
    }
    c.item(head.cut_right(width, gap), Button::new(t!("keys"), Screen::Keys));
    for (column, area) in COLUMNS.into_iter().zip(body.columns(2, gap)) {
        for (setting, area) in column.into_iter().zip(area.rows(5, c.pick(16.0, 5.0))) {
            row(c, area, setting, &mut settings.clone());
        }
    }
    c.focus_first_on(Menu::Change(Setting::Language, 1));
}

fn row(c: &mut Canvas, area: Rect, setting: Setting, settings: &mut Settings) {
    c.panel(area, PLUM);
    let mut room =
        Rect::from_center_size(area.center(), area.size() - c.pick(vec2(36.0, 34.0), vec2(16.0, 4.0)));
    let width = if matches!(setting, Setting::Music | Setting::Effects) {
        c.pick(280.0, 210.0)
    } else {
        c.pick(170.0, 104.0)
    };
    let mut control = around(room.cut_right(width, 10.0).center() - vec2(0.0, 2.0), width, c.row());
    let (name, change) = (t!(format!("setting-{setting:?}")), |step| Menu::Change(setting, step));
    c.text(&name, room.cut_top(c.pick(30.0, 22.0), 0.0).left(), c.pick(22.0, 15.0), CREAM).fit(room.width());
    c.paragraph(&t!(format!("setting-{setting:?}-about")), room, c.pick(16.0, 12.0), DUNE, false);
    if matches!(c.focus, Some(Command::Menu(Menu::Change(focused, _))) if focused == setting) {
        c.announce(name);
    }
    match (setting, settings.switch(setting).copied()) {
        // A small screen has no other layout.
        (Setting::LargeText, Some(false)) if c.is_compact() => {
            _ = c.text(t!("on"), control.center(), 16.0, DUNE).centre()
        }
        (_, Some(is_on)) => {
            c.item(control, Button::new(if is_on { t!("on") } else { t!("off") }, change(1)).chosen(is_on))
        }
        (Setting::Language, _) => c.item(control, Button::new(t!("language"), change(1))),
        _ => {
            let volume = if setting == Setting::Music { settings.music } else { settings.effects };
            c.item(control.cut_left(c.row(), 10.0), Button::new("−".into(), change(-1)));
            c.item(control.cut_right(c.row(), 10.0), Button::new("+".into(), change(1)));
            for (step, bar) in control.columns(Settings::LOUDEST.into(), 3.0).into_iter().enumerate() {
                let bar = around(bar.center(), bar.width(), 10.0 + 2.4 * step as f32);
                c.panel(bar, if step < volume.into() { GOLD } else { INK }).corners(3.0);
            }
        }
    }
}
