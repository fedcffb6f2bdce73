//! The title screen: one press starts a first game.

use bevy::prelude::*;
use faracre_rules::{Good, Seat, Species};

use super::Screen;
use super::backdrop::landscape;
use crate::Step;
use crate::canvas::motion::{progress, spring, wave};
use crate::canvas::palette::*;
use crate::canvas::{Button, Canvas, Look, around};
use crate::controls::Menu;
use crate::online::Notebook;
use crate::scene::figures::{self, Figure};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, paint.in_set(Step::Paint).run_if(in_state(Screen::Title)));
}

fn paint(notebook: Res<Notebook>, mut canvas: ResMut<Canvas>) {
    let (now, c) = (canvas.now, &mut *canvas);
    landscape(c);
    figures::ship(c, vec2(190.0, 150.0 + 8.0 * wave(now, 0.25)), 0.9, true);
    c.art("title/logo", vec2(640.0, 160.0 + 3.0 * wave(now, 0.3))).pop(spring(progress(now, 0.0, 0.8)));
    c.text(t!("tagline"), vec2(640.0, 272.0), 24.0, CREAM).centre();
    parade(c);

    c.button(
        around(vec2(640.0, 344.0), 300.0, 68.0),
        Button::new(t!("play"), Menu::QuickPlay.into()).look(Look::Main),
    )
    .in_menu();
    c.pill(t!("play-explained"), vec2(640.0, 402.0), 14.0, PLUM, CREAM);
    for (index, (label, menu)) in
        [(t!("set-up"), Menu::SetUp), (t!("play-online"), Menu::Online), (t!("quit"), Menu::Quit)]
            .into_iter()
            .enumerate()
    {
        c.button(
            around(vec2(640.0, 450.0 + 58.0 * index as f32), 300.0, 46.0),
            Button::new(label, menu.into()),
        )
        .in_menu();
    }
    if let Some(last) = &notebook.unfinished {
        c.button(
            around(vec2(930.0, 344.0), 230.0, 68.0),
            Button::new(t!("continue"), Menu::Continue.into()).look(Look::Chosen),
        )
        .in_menu();
        let what = if last.hosted_at.is_some() { t!("continue-hosting") } else { t!("continue-visiting") };
        c.pill(what, vec2(930.0, 402.0), 14.0, PLUM, CREAM);
    }
    c.focus_first_on(Menu::QuickPlay);
}

/// The eight species lead their mules across the foot of the screen.
fn parade(c: &mut Canvas) {
    const GAP: f32 = 250.0;
    for (index, species) in Species::ALL.into_iter().enumerate() {
        let x = (c.now * 40.0 + GAP * index as f32) % (GAP * Species::ALL.len() as f32) - 100.0;
        let figure = Figure { is_walking: true, ..Figure::new(Seat::ALL[index % 4], vec2(x, 700.0), 0.85) };
        let mule = Figure { at: figure.at - vec2(105.0, 0.0), scale: 0.75, ..figure };
        figures::led_mule(c, mule, Some(Good::ALL[(index + index / 4) % 4]), figure);
        figures::settler(c, figure, species);
    }
}
