//! Lists all that the title screen leaves out.

use bevy::prelude::*;
use faracre_core::{FrameSet, Screen};
use faracre_features::campaign::CampaignAction;
use faracre_features::daily::{DailyAction, todays_challenge};
use faracre_platform::{Backend, IS_BROWSER, Platform};
use faracre_scene::palette::*;
use faracre_session::online::ConnectAction;
use faracre_session::progress::Progress;
use faracre_session::{Navigation, StartGame};
use faracre_ui::layout::{column, grid, paragraph, picture};
use faracre_ui::widgets::{Button, Page, choice_card};
use faracre_ui::{Action, Actions, AnyAction, Canvas};

pub fn plugin(app: &mut App) {
    // The list stays open for the way back from the screens that it leads to, but not after a game.
    app.init_resource::<IsMoreOpen>()
        .add_systems(OnEnter(Screen::Game), |mut is_open: ResMut<IsMoreOpen>| is_open.0 = false);
    app.add_systems(Update, toggle.in_set(FrameSet::HandleActions));
    app.add_systems(
        Update,
        paint
            .in_set(FrameSet::Paint)
            .run_if(in_state(Screen::Title).and_then(resource_equals(IsMoreOpen(true)))),
    );
}

#[derive(Resource, Default, PartialEq)]
pub struct IsMoreOpen(pub bool);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ToggleMore;

impl Action for ToggleMore {}

fn toggle(mut actions: Actions<ToggleMore>, mut is_open: ResMut<IsMoreOpen>) {
    is_open.0 ^= actions.contains(ToggleMore);
}

fn paint(progress: Res<Progress>, mut canvas: Canvas) {
    let (c, today) = (&mut canvas, todays_challenge());
    let stars: usize = progress.campaign.values().map(|record| record.stars()).sum();
    let daily = if progress.daily(today).is_some() { "daily-note-played" } else { "daily-note" };
    let ways: [(_, AnyAction, _, _); 4] = [
        ("set-up", Screen::Setup.into(), ("species/tinker", 0.5, 27.0), t!("set-up-note")),
        (
            "campaign",
            CampaignAction::OpenStarMap.into(),
            ("space/ice", 1.0, 0.0),
            t!("campaign-note", stars = stars),
        ),
        (
            "daily",
            DailyAction::OpenToday.into(),
            ("icon/calendar", 1.7, 0.0),
            t!(daily, streak = progress.streak(today)),
        ),
        ("planet-editor", Screen::PlanetEditor.into(), ("icon/brush", 1.7, 0.0), t!("planet-editor-note")),
    ];
    let size = if c.viewport().is_roomy() { 2.2 } else { 1.0 };
    let way = |(key, action, (name, scale, y), note): (&str, AnyAction, (&'static str, f32, f32), String)| {
        let (card, ink, soft) = choice_card(action, false);
        let (scale, y) = (scale * size, y * size);
        let art = picture(name, 56.0 * size, scale, GOLD).painted_by(move |c, area| {
            _ = c.picture(name, area.center() + vec2(0.0, y)).raster_scale(scale).tint(GOLD)
        });
        let words = [paragraph(t!(key), 13.0 + 4.0 * size, ink), paragraph(note, 12.0 + size, soft)];
        card.gap(8.0 * size)
            .padding(8.0 * size, 6.0)
            .child(art)
            .child(column().gap(2.0).grow().children(words))
    };
    let others = [
        Some(Button::new(t!("play-online"), Screen::Online)),
        Platform::home_server().map(|_| Button::new(t!("community"), ConnectAction::Community)),
        Some(Button::new(t!("tutorial"), StartGame::Tutorial)),
        Some(Button::new(t!("book"), Screen::Book)),
        Some(Button::new(t!("library"), Screen::Library)),
        Some(Button::new(t!("settings"), Screen::Settings)),
        (!IS_BROWSER).then(|| Button::new(t!("quit"), Navigation::Quit)),
    ];
    let ways = grid(if c.viewport().is_narrow() { 260.0 } else { 340.0 }).expand().children(ways.map(way));
    let body = column().gap(12.0).child(ways).child(grid(140.0).children(others.into_iter().flatten()));
    Page::new(t!("more"), ToggleMore).show_scrolling(c, "more", body);
    c.set_default_focus(Screen::Setup);
}
