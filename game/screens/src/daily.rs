//! Shows the daily challenge, with the player's streak and best results.

use bevy::prelude::*;
use faracre_core::{FrameSet, Screen};
use faracre_features::daily::{DailyAction, OfferedDaily, todays_challenge};
use faracre_platform::{Backend, Platform};
use faracre_rules::Money;
use faracre_scene::palette::*;
use faracre_session::online::HostingSettings;
use faracre_session::progress::Progress;
use faracre_session::{Navigation, words};
use faracre_ui::Canvas;
use faracre_ui::layout::{Element, column, equal_columns, line, paragraph, picture};
use faracre_ui::widgets::{Button, Page, button_row};

use crate::mission_card::mission_card;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, paint.in_set(FrameSet::Paint).run_if(in_state(Screen::Daily)));
}

fn paint(
    offered: If<Res<OfferedDaily>>,
    progress: Res<Progress>,
    hosting: Res<HostingSettings>,
    mut canvas: Canvas,
) {
    let (c, Some(mission)) = (&mut canvas, &offered.mission.rules.mission) else { return };
    let (today, score) = (todays_challenge(), progress.daily(offered.challenge).map(|record| record.score));
    let or_dash = |score: Option<Money>| score.map_or("–".into(), words::format_money);
    let figures = [
        figure("icon/calendar", or_dash(score), t!("daily-this-best")),
        figure("icon/streak", progress.streak(today).to_string(), t!("daily-streak")),
        figure("icon/crown", or_dash(progress.best_daily_score()), t!("daily-best")),
    ];
    let challenge = offered
        .friends_score_text(&progress)
        .map(|text| paragraph(text, 15.0, INK).centred().panel(GOLD).announced());
    let elsewhere = [
        (offered.challenge != today).then(|| Button::new(t!("daily-today"), DailyAction::OpenToday)),
        Platform::home_server().map(|_| Button::new(t!("daily-on-server"), DailyAction::OpenServersList)),
    ];
    let record = column()
        .children(challenge)
        .child(equal_columns(figures.len()).gap(5.0).children(figures))
        .children((offered.challenge == today).then(|| paragraph(t!("daily-about"), 13.0, DUNE)))
        .child(button_row(elsewhere.into_iter().flatten()));
    let share = Button::new(t!("daily-share"), DailyAction::Share)
        .shares_link(offered.text_to_share(&progress, &hosting));
    let play = Button::new(if score.is_some() { t!("play-again") } else { t!("play") }, DailyAction::Play);
    let (first, buttons) = if score.is_some() {
        (DailyAction::Share, [play, share.main()])
    } else {
        (DailyAction::Play, [share, play.main()])
    };
    let title = t!(
        "daily-title",
        number = offered.challenge.number,
        twist = words::in_current_language(&mission.name)
    );
    let body = mission_card(c, &offered.mission, mission, record);
    Page::new(title, Navigation::Title).buttons(buttons).show_scrolling(c, "daily", body);
    c.set_default_focus(first);
}

fn figure<'a>(icon: &'static str, value: String, label: String) -> Element<'a> {
    let tile = column().gap(0.0).fill(PLUM).padding(3.0, 5.0).announced();
    tile.child(picture(icon, 26.0, 0.85, GOLD).in_middle())
        .child(line(value, 18.0, CREAM).centred())
        .child(paragraph(label, 12.0, DUNE).centred())
}
