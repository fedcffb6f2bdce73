//! Shows the title screen, where one press starts a first game.

use bevy::prelude::*;
use faracre_core::{FrameSet, Key, Screen, Settings};
use faracre_platform::{Backend, IS_BROWSER, Platform, Storage};
use faracre_rules::{Good, SeatCount, Species};
use faracre_scene::figures::{self, Figure};
use faracre_scene::palette::*;
use faracre_session::online::{ConnectAction, seat_tokens};
use faracre_session::{Navigation, StartGame, saves, tutorial};
use faracre_ui::motion::{ease_with_overshoot, progress, wave};
use faracre_ui::widgets::{Button, ButtonStyle, dialog, menu_backdrop};
use faracre_ui::{AnyAction, Canvas, Split, around};

pub fn plugin(app: &mut App) {
    app.init_resource::<UnfinishedGames>().add_systems(OnEnter(Screen::Title), look_for_unfinished);
    app.add_systems(Update, paint.in_set(FrameSet::Paint).run_if(in_state(Screen::Title)));
    app.add_systems(Update, paint_welcome.in_set(FrameSet::Paint).run_if(in_state(Screen::Welcome)));
    app.add_systems(OnExit(Screen::Welcome), |mut settings: ResMut<Settings>| settings.was_welcomed = true);
}

/// Records which unfinished games the player can go back to.
#[derive(Resource, Default)]
struct UnfinishedGames {
    has_local: bool,
    has_tutorial: bool,
    online: Option<seat_tokens::UnfinishedTable>,
}

fn look_for_unfinished(mut unfinished: ResMut<UnfinishedGames>, storage: Res<Storage>) {
    *unfinished = UnfinishedGames {
        has_local: !saves::autosaves(&storage).is_empty(),
        has_tutorial: tutorial::is_unfinished(&storage),
        online: seat_tokens::unfinished(&storage),
    };
}

fn paint(unfinished: Res<UnfinishedGames>, mut canvas: Canvas) {
    let c = &mut canvas;
    paint_scenery(c);
    let (x, gap) = (c.board().center().x, c.gap());
    let ([first, second, third], width, height) =
        c.by_layout(([344.0, 452.0, 520.0], 300.0, 68.0), ([152.0, 224.0, 280.0], 250.0, 54.0));
    let rejoin = |last: &seat_tokens::UnfinishedTable| {
        let note = if last.hosted_at.is_some() { t!("continue-hosting") } else { t!("continue-visiting") };
        (t!("rejoin"), AnyAction::from(ConnectAction::Rejoin), note)
    };
    let local = unfinished
        .has_local
        .then(|| t!("continue-local"))
        .or(unfinished.has_tutorial.then(|| t!("tutorial")));
    let offers = [
        unfinished.online.as_ref().map(rejoin),
        local.map(|note| (t!("continue"), StartGame::Continue.into(), note)),
        Some((t!("play"), StartGame::QuickPlay.into(), t!("play-explained"))),
    ];
    let offers: Vec<_> = offers.into_iter().flatten().collect();
    let (count, default_action) = (offers.len(), offers[0].1.clone());
    for ((label, action, note), area) in offers
        .into_iter()
        .zip(around(vec2(x, first), (width + gap) * count as f32 - gap, height).columns(count, gap))
    {
        c.menu_item(
            area,
            Button::new(label, action.clone()).style(if action == default_action {
                ButtonStyle::Main
            } else {
                ButtonStyle::Chosen
            }),
        );
        c.pill(
            note,
            vec2(area.center().x, area.max.y + c.by_layout(22.0, 10.0)),
            c.by_layout(14.0, 12.0),
            PLUM,
            CREAM,
        );
    }
    let mut games =
        vec![(t!("set-up"), AnyAction::from(Screen::Setup)), (t!("play-online"), Screen::Online.into())];
    games.extend(Platform::home_server().map(|_| (t!("community"), ConnectAction::Community.into())));
    let ways =
        around(vec2(x, second), (width + gap) * games.len() as f32 - gap, c.row()).columns(games.len(), gap);
    let others = [
        (t!("tutorial"), AnyAction::from(StartGame::Tutorial)),
        (t!("book"), Screen::Book.into()),
        (t!("library"), Screen::Library.into()),
        (t!("settings"), Screen::Settings.into()),
        (t!("quit"), Navigation::Quit.into()),
    ];
    for ((label, action), area) in games.into_iter().zip(ways) {
        c.menu_item(area, Button::new(label, action));
    }
    let count = others.len() - usize::from(IS_BROWSER);
    let row = around(vec2(x, third), c.by_layout(186.0, 156.0) * count as f32, 44.0);
    for ((label, action), area) in others.into_iter().zip(row.columns(count, gap)) {
        c.menu_item(area, Button::new(label, action));
    }
    c.focus_first_on(default_action);
}

fn paint_welcome(mut canvas: Canvas) {
    let c = &mut canvas;
    paint_scenery(c);
    let buttons = [
        Button::new(t!("welcome-yes"), StartGame::Tutorial),
        Button::new(t!("welcome-no"), Navigation::Title).key(Key::Back),
    ];
    dialog(c, 0.35, t!("welcome-question"), &t!("welcome-text"), buttons);
}

fn paint_scenery(c: &mut Canvas) {
    let (now, x, scale) = (c.now(), c.board().center().x, c.by_layout(1.0, 0.55));
    menu_backdrop(c);
    figures::paint_ship(c, vec2(0.3 * x, 150.0 * scale + 8.0 * wave(now, 0.25)), 0.9 * scale, true);
    let logo = vec2(x, c.by_layout(130.0, 50.0) + 3.0 * wave(now, 0.3));
    c.picture("title/logo", logo).scale(scale).grow(ease_with_overshoot(progress(now, 0.0, 0.8)));
    c.text(t!("tagline"), vec2(x, c.by_layout(242.0, 108.0)), c.by_layout(24.0, 15.0), CREAM).centre();
    c.announce("Far Acre");

    // The eight species lead their mules across the foot of the screen.
    let gap = 250.0 * scale;
    for (index, species) in Species::ALL.into_iter().enumerate() {
        let x = (now * 40.0 * scale + gap * index as f32) % (gap * Species::ALL.len() as f32) - 100.0 * scale;
        let at = vec2(x, c.board().max.y - 20.0 * scale);
        let figure = Figure {
            is_walking: true,
            ..Figure::new(SeatCount::STANDARD.as_slice()[index % 4], at, 0.85 * scale)
        };
        let mule = Figure { at: at - vec2(105.0 * scale, 0.0), scale: 0.75 * scale, ..figure };
        figures::paint_led_mule(c, mule, Some(Good::ALL[(index + index / 4) % 4]), figure);
        figures::paint_settler(c, figure, species);
    }
}
