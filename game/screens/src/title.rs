//! Shows the title screen, where one press starts a first game.

use bevy::prelude::*;
use faracre_core::{FrameSet, Key, Screen, Settings};
use faracre_platform::{Backend, IS_BROWSER, Platform, Storage};
use faracre_rules::{Good, SeatCount, Species};
use faracre_scene::figures::{self, FigurePose};
use faracre_scene::palette::*;
use faracre_session::online::{ConnectAction, seat_tokens};
use faracre_session::{Navigation, StartGame, saves, tutorial};
use faracre_ui::motion::{animation_progress, ease_with_overshoot, sine_wave};
use faracre_ui::widgets::{Button, ButtonStyle, paint_dialog, paint_menu_backdrop};
use faracre_ui::{AnyAction, Canvas, SplitRect, rect_centred_on};

pub fn plugin(app: &mut App) {
    app.init_resource::<UnfinishedGames>().add_systems(OnEnter(Screen::Title), find_unfinished_games);
    app.add_systems(Update, paint.in_set(FrameSet::Paint).run_if(in_state(Screen::Title)));
    app.add_systems(Update, paint_welcome_screen.in_set(FrameSet::Paint).run_if(in_state(Screen::Welcome)));
    app.add_systems(OnExit(Screen::Welcome), |mut settings: ResMut<Settings>| settings.was_welcomed = true);
}

/// Records which unfinished games the player can go back to.
#[derive(Resource, Default)]
struct UnfinishedGames {
    has_local: bool,
    has_tutorial: bool,
    online: Option<seat_tokens::UnfinishedTable>,
}

fn find_unfinished_games(mut unfinished: ResMut<UnfinishedGames>, storage: Res<Storage>) {
    *unfinished = UnfinishedGames {
        has_local: !saves::list_autosaves(&storage).is_empty(),
        has_tutorial: tutorial::is_unfinished(&storage),
        online: seat_tokens::latest_unfinished_table(&storage),
    };
}

fn paint(unfinished: Res<UnfinishedGames>, mut canvas: Canvas) {
    let c = &mut canvas;
    paint_scenery(c);
    let (x, gap) = (c.full_area().center().x, c.menu_gap());
    let ([first, second, third], width, height) =
        c.wide_or_compact(([344.0, 452.0, 520.0], 300.0, 68.0), ([152.0, 224.0, 280.0], 250.0, 54.0));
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
    for ((label, action, note), area) in offers.into_iter().zip(
        rect_centred_on(vec2(x, first), (width + gap) * count as f32 - gap, height)
            .split_into_columns(count, gap),
    ) {
        c.paint_menu_item(
            area,
            Button::new(label, action.clone()).with_style(if action == default_action {
                ButtonStyle::Main
            } else {
                ButtonStyle::Chosen
            }),
        );
        c.paint_text_pill(
            note,
            vec2(area.center().x, area.max.y + c.wide_or_compact(22.0, 10.0)),
            c.wide_or_compact(14.0, 12.0),
            PLUM,
            CREAM,
        );
    }
    let mut games =
        vec![(t!("set-up"), AnyAction::from(Screen::Setup)), (t!("play-online"), Screen::Online.into())];
    games.extend(Platform::home_server().map(|_| (t!("community"), ConnectAction::Community.into())));
    let ways = rect_centred_on(vec2(x, second), (width + gap) * games.len() as f32 - gap, c.row_height())
        .split_into_columns(games.len(), gap);
    let others = [
        (t!("tutorial"), AnyAction::from(StartGame::Tutorial)),
        (t!("book"), Screen::Book.into()),
        (t!("library"), Screen::Library.into()),
        (t!("settings"), Screen::Settings.into()),
        (t!("quit"), Navigation::Quit.into()),
    ];
    for ((label, action), area) in games.into_iter().zip(ways) {
        c.paint_menu_item(area, Button::new(label, action));
    }
    let count = others.len() - usize::from(IS_BROWSER);
    let row = rect_centred_on(vec2(x, third), c.wide_or_compact(186.0, 156.0) * count as f32, 44.0);
    for ((label, action), area) in others.into_iter().zip(row.split_into_columns(count, gap)) {
        c.paint_menu_item(area, Button::new(label, action));
    }
    c.set_default_focus(default_action);
}

fn paint_welcome_screen(mut canvas: Canvas) {
    let c = &mut canvas;
    paint_scenery(c);
    let buttons = [
        Button::new(t!("welcome-yes"), StartGame::Tutorial),
        Button::new(t!("welcome-no"), Navigation::Title).with_shortcut(Key::Back),
    ];
    paint_dialog(c, 0.35, t!("welcome-question"), &t!("welcome-text"), buttons);
}

fn paint_scenery(c: &mut Canvas) {
    let (now, x, scale) = (c.animation_seconds(), c.full_area().center().x, c.wide_or_compact(1.0, 0.55));
    paint_menu_backdrop(c);
    figures::paint_ship(c, vec2(0.3 * x, 150.0 * scale + 8.0 * sine_wave(now, 0.25)), 0.9 * scale, true);
    let logo = vec2(x, c.wide_or_compact(130.0, 50.0) + 3.0 * sine_wave(now, 0.3));
    c.picture("title/logo", logo)
        .raster_scale(scale)
        .stretch_evenly(ease_with_overshoot(animation_progress(now, 0.0, 0.8)));
    c.text(t!("tagline"), vec2(x, c.wide_or_compact(242.0, 108.0)), c.wide_or_compact(24.0, 15.0), CREAM)
        .align_centre();
    c.announce_to_screen_reader("Far Acre");

    // The eight species lead their mules across the foot of the screen.
    let gap = 250.0 * scale;
    for (index, species) in Species::ALL.into_iter().enumerate() {
        let x = (now * 40.0 * scale + gap * index as f32) % (gap * Species::ALL.len() as f32) - 100.0 * scale;
        let at = vec2(x, c.full_area().max.y - 20.0 * scale);
        let figure = FigurePose {
            is_walking: true,
            ..FigurePose::new(SeatCount::STANDARD.as_slice()[index % 4], at, 0.85 * scale)
        };
        let mule = FigurePose { at: at - vec2(105.0 * scale, 0.0), scale: 0.75 * scale, ..figure };
        figures::paint_led_mule(c, mule, Some(Good::ALL[(index + index / 4) % 4]), figure);
        figures::paint_settler(c, figure, species);
    }
}
