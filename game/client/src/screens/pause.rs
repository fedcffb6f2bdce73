//! The pause menu, with the standings and the controls.

use bevy::prelude::*;
use faracre_rules::Seat;

use super::Screen;
use crate::canvas::palette::*;
use crate::canvas::{Button, Canvas, Look, around, rect};
use crate::controls::{Command, Key, Menu};
use crate::sound::Speaker;
use crate::table::Table;
use crate::{Step, words};

pub fn plugin(app: &mut App) {
    let menus = (paint.run_if(in_state(Screen::Paused)), confirm_leaving.run_if(in_state(Screen::Leaving)));
    app.add_systems(Update, menus.in_set(Step::PaintMenus));
}

fn paint(table: Res<Table>, speaker: Res<Speaker>, mut canvas: ResMut<Canvas>) {
    let c = &mut *canvas;
    c.veil(0.9);
    c.panel(rect(170.0, 110.0, 940.0, 500.0), PLUM);
    c.text(t!("paused"), vec2(370.0, 160.0), 34.0, CREAM).centre();
    let buttons = [
        Button::new(t!("resume"), Menu::Resume.into()).look(Look::Main).key(Key::Back),
        Button::new(
            if speaker.is_muted { t!("sound-off") } else { t!("sound-on") },
            Menu::ToggleSound.into(),
        ),
        Button::new(
            if table.fast_forwards { t!("bots-fast") } else { t!("bots-slow") },
            Menu::ToggleFastForward.into(),
        ),
        Button::new(t!("full-screen"), Command::ToggleFullScreen),
        Button::new(t!("leave"), Menu::AskToLeave.into()),
    ];
    for (index, button) in buttons.into_iter().enumerate() {
        c.button(around(vec2(370.0, 236.0 + 76.0 * index as f32), 320.0, 56.0), button).in_menu();
    }
    c.focus_first_on(Menu::Resume);

    c.panel(rect(570.0, 134.0, 516.0, 214.0), INK);
    c.text(t!("pause-scores"), vec2(590.0, 158.0), 16.0, DUNE);
    for seat in Seat::ALL {
        let player = table.view().player(seat);
        let y = 156.0 + 41.0 * f32::from(player.rank);
        c.text(t!("rank", rank = player.rank), vec2(590.0, y), 18.0, DUNE);
        c.portrait(seat, player.species, vec2(660.0, y - 1.0), 17.0);
        c.text(table.seat.show.name(seat), vec2(692.0, y), 20.0, CREAM).fit(240.0);
        c.text(words::money(player.score.total()), vec2(1066.0, y), 20.0, CREAM).right();
    }
    c.panel(rect(570.0, 364.0, 516.0, 222.0), INK);
    c.text(t!("pause-controls"), vec2(590.0, 388.0), 16.0, DUNE);
    for (index, control) in ["move", "act", "point", "units", "pause"].into_iter().enumerate() {
        let y = 422.0 + 34.0 * index as f32;
        c.text(t!(format!("control-{control}")), vec2(590.0, y), 16.0, GOLD).fit(160.0);
        c.text(t!(format!("control-{control}-does")), vec2(760.0, y), 16.0, CREAM).fit(310.0);
    }
}

fn confirm_leaving(mut canvas: ResMut<Canvas>) {
    let c = &mut *canvas;
    c.veil(0.9);
    c.panel(around(vec2(640.0, 360.0), 600.0, 240.0), PLUM);
    c.text(t!("leave-question"), vec2(640.0, 292.0), 30.0, CREAM).centre();
    c.text(t!("leave-warning"), vec2(640.0, 336.0), 18.0, DUNE).centre().fit(560.0);
    let stay = Button::new(t!("leave-no"), Menu::Resume.into()).look(Look::Main).key(Key::Back);
    c.button(around(vec2(500.0, 416.0), 256.0, 56.0), stay).in_menu();
    c.button(around(vec2(780.0, 416.0), 256.0, 56.0), Button::new(t!("leave-yes"), Menu::Title.into()))
        .in_menu();
    c.focus_first_on(Menu::Resume);
}
