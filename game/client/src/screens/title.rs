//! The title screen: one press starts a first game.

use bevy::prelude::*;
use faracre_rules::{Good, Seat, Species};

use super::Screen;
use super::page::{ask, landscape};
use crate::Step;
use crate::canvas::motion::{progress, spring, wave};
use crate::canvas::palette::*;
use crate::canvas::{Button, Canvas, Look, Split, around};
use crate::controls::{Key, Menu};
use crate::online::notebook;
use crate::platform::{Drawer, IS_BROWSER, home_server};
use crate::scene::figures::{self, Figure};
use crate::table::{saves, tutorial};

pub fn plugin(app: &mut App) {
    app.init_resource::<Unfinished>().add_systems(OnEnter(Screen::Title), look_for_unfinished);
    app.add_systems(Update, paint.in_set(Step::Paint).run_if(in_state(Screen::Title)));
    app.add_systems(Update, welcome.in_set(Step::Paint).run_if(in_state(Screen::Welcome)));
}

/// The games that can be gone back to.
#[derive(Resource, Default)]
struct Unfinished {
    has_local: bool,
    has_tutorial: bool,
    online: Option<notebook::Unfinished>,
}

fn look_for_unfinished(mut unfinished: ResMut<Unfinished>, drawer: Res<Drawer>) {
    *unfinished = Unfinished {
        has_local: !saves::autosaves(&drawer).is_empty(),
        has_tutorial: tutorial::is_unfinished(&drawer),
        online: notebook::unfinished(&drawer),
    };
}

fn paint(unfinished: Res<Unfinished>, mut canvas: ResMut<Canvas>) {
    let c = &mut *canvas;
    scenery(c);
    let (x, gap) = (c.board().center().x, c.gap());
    let ([first, second, third], width, height) =
        c.pick(([344.0, 452.0, 520.0], 300.0, 68.0), ([152.0, 224.0, 280.0], 250.0, 54.0));
    let rejoin = |last: &notebook::Unfinished| {
        let note = if last.hosted_at.is_some() { t!("continue-hosting") } else { t!("continue-visiting") };
        (t!("rejoin"), Menu::Rejoin, note)
    };
    let local = unfinished
        .has_local
        .then(|| t!("continue-local"))
        .or(unfinished.has_tutorial.then(|| t!("tutorial")));
    let offers = [
        unfinished.online.as_ref().map(rejoin),
        local.map(|note| (t!("continue"), Menu::Continue, note)),
        Some((t!("play"), Menu::QuickPlay, t!("play-explained"))),
    ];
    let offers: Vec<_> = offers.into_iter().flatten().collect();
    let (count, likeliest) = (offers.len(), offers[0].1);
    for ((label, menu, note), area) in offers
        .into_iter()
        .zip(around(vec2(x, first), (width + gap) * count as f32 - gap, height).columns(count, gap))
    {
        c.item(
            area,
            Button::new(label, menu).look(if menu == likeliest { Look::Main } else { Look::Chosen }),
        );
        c.pill(note, vec2(area.center().x, area.max.y + c.pick(22.0, 10.0)), c.pick(14.0, 12.0), PLUM, CREAM);
    }
    let mut games =
        vec![(t!("set-up"), Menu::Open(Screen::Setup)), (t!("play-online"), Menu::Open(Screen::Online))];
    games.extend(home_server().map(|_| (t!("community"), Menu::Community)));
    let ways =
        around(vec2(x, second), (width + gap) * games.len() as f32 - gap, c.row()).columns(games.len(), gap);
    let others = [
        (t!("tutorial"), Menu::Tutorial),
        (t!("book"), Menu::Open(Screen::Book)),
        (t!("library"), Menu::Open(Screen::Library)),
        (t!("settings"), Menu::Open(Screen::Settings)),
        (t!("quit"), Menu::Quit),
    ];
    for ((label, command), area) in games.into_iter().zip(ways) {
        c.item(area, Button::new(label, command));
    }
    let count = others.len() - usize::from(IS_BROWSER);
    let row = around(vec2(x, third), c.pick(186.0, 156.0) * count as f32, 44.0);
    for ((label, menu), area) in others.into_iter().zip(row.columns(count, gap)) {
        c.item(area, Button::new(label, menu));
    }
    c.focus_first_on(likeliest);
}

fn welcome(mut canvas: ResMut<Canvas>) {
    let c = &mut *canvas;
    scenery(c);
    let buttons = [
        Button::new(t!("welcome-yes"), Menu::Tutorial),
        Button::new(t!("welcome-no"), Menu::Title).key(Key::Back),
    ];
    ask(c, 0.35, t!("welcome-question"), &t!("welcome-text"), buttons);
}

fn scenery(c: &mut Canvas) {
    let (now, x, scale) = (c.now, c.board().center().x, c.pick(1.0, 0.55));
    landscape(c);
    figures::ship(c, vec2(0.3 * x, 150.0 * scale + 8.0 * wave(now, 0.25)), 0.9 * scale, true);
    let logo = vec2(x, c.pick(130.0, 50.0) + 3.0 * wave(now, 0.3));
    c.art("title/logo", logo).scale(scale).pop(spring(progress(now, 0.0, 0.8)));
    c.text(t!("tagline"), vec2(x, c.pick(242.0, 108.0)), c.pick(24.0, 15.0), CREAM).centre();
    c.announce("Far Acre");

    // The eight species lead their mules across the foot of the screen.
    let gap = 250.0 * scale;
    for (index, species) in Species::ALL.into_iter().enumerate() {
        let x = (now * 40.0 * scale + gap * index as f32) % (gap * Species::ALL.len() as f32) - 100.0 * scale;
        let at = vec2(x, c.board().max.y - 20.0 * scale);
        let figure = Figure { is_walking: true, ..Figure::new(Seat::ALL[index % 4], at, 0.85 * scale) };
        let mule = Figure { at: at - vec2(105.0 * scale, 0.0), scale: 0.75 * scale, ..figure };
        figures::led_mule(c, mule, Some(Good::ALL[(index + index / 4) % 4]), figure);
        figures::settler(c, figure, species);
    }
}
