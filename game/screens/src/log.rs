//! Shows the game's log, with the latest entries first. With one player chosen, it shows their estate and history.

use std::fmt::Debug;

use bevy::prelude::*;
use faracre_core::{FrameSet, Screen};
use faracre_scene::palette::*;
use faracre_scene::{GameSource, Scene, estate, seat_badge};
use faracre_session::game_log::{LogEntry, LogFilter, OpenLog};
use faracre_session::{LocalSeats, Navigation, Session};
use faracre_ui::layout::{Element, column, paragraph, picture, row, scrolling};
use faracre_ui::widgets::{Button, Page, button_row, choice_card};
use faracre_ui::{Action, Actions, Canvas, Focus, MIN_TARGET_SIZE};

/// Every entry on a page is laid out in each frame, so a long log is split into pages.
const ENTRIES_PER_PAGE: usize = 80;
const SCROLL_KEY: &str = "log";

pub fn plugin(app: &mut App) {
    app.init_resource::<OpenedLog>();
    app.add_systems(Update, handle_actions.in_set(FrameSet::HandleActions));
    app.add_systems(Update, (mark_chat_as_read, paint).in_set(FrameSet::Paint).run_if(in_state(Screen::Log)));
}

/// Turns to this page of the log. The first page has the latest entries.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TurnLogPage(pub usize);

impl Action for TurnLogPage {}

#[derive(Resource, Default)]
struct OpenedLog {
    filter: LogFilter,
    page: usize,
}

fn handle_actions(
    mut openings: Actions<OpenLog>,
    mut turns: Actions<TurnLogPage>,
    mut opened: ResMut<OpenedLog>,
    mut next: ResMut<NextState<Screen>>,
    screen: Res<State<Screen>>,
    mut focus: ResMut<Focus>,
) {
    for OpenLog(filter) in openings.read() {
        *opened = OpenedLog { filter, page: 0 };
        if *screen != Screen::Log {
            next.set(Screen::Log);
        }
    }
    turns.read().for_each(|TurnLogPage(page)| opened.page = page);
    if opened.is_changed() {
        focus.scroll_areas.take(SCROLL_KEY);
    }
}

fn mark_chat_as_read(opened: Res<OpenedLog>, mut local_seats: If<ResMut<LocalSeats>>) {
    if !matches!(opened.filter, LogFilter::Seat(_)) {
        local_seats.presentation.log.unread_chat = 0;
    }
}

fn paint(opened: Res<OpenedLog>, session: Session, mut canvas: Canvas) {
    let (c, Some(view), Some(seats)) = (&mut canvas, session.view(), session.local_seats.as_deref()) else {
        return;
    };
    let (scene, presentation) = (Scene::new(c, view, seats, GameSource::Local, false), &seats.presentation);
    let seat = if let LogFilter::Seat(seat) = opened.filter {
        Some(seat).filter(|&seat| view.rules().seats.contains(seat))
    } else {
        None
    };
    let tab = |label: String, filter| {
        Element::from(Button::new(label, OpenLog(filter)).highlight_if(filter == opened.filter)).expand()
    };
    let seat_tab = |own| {
        let card = choice_card(OpenLog(LogFilter::Seat(own)), seat == Some(own))
            .0
            .labelled(presentation.player_name(own));
        card.centred().padding(0.0, 0.0).width(MIN_TARGET_SIZE).child(seat_badge(own, 26.0))
    };
    let tabs = row().wrap().gap(5.0).child(tab(t!("log-everything"), LogFilter::Everything));
    let tabs = tabs
        .children(session.online.is_some().then(|| tab(t!("tab-chat"), LogFilter::Chat)))
        .children(view.seats().map(seat_tab));

    let mut entries: Vec<_> = presentation
        .log
        .entries(view, opened.filter)
        .skip(opened.page * ENTRIES_PER_PAGE)
        .take(ENTRIES_PER_PAGE + 1)
        .collect();
    let has_earlier = entries.drain(entries.len().min(ENTRIES_PER_PAGE)..).count() > 0;
    let rounds = entries.chunk_by(|one, next| one.round == next.round).map(|entries| {
        let heading = paragraph(t!("round", round = entries[0].round.max(1)), 15.0, GOLD);
        column().gap(4.0).panel(PLUM).child(heading).children(entries.iter().map(|entry| entry_row(entry)))
    });
    let page_buttons = [
        opened.page.checked_sub(1).map(|page| Button::new(t!("log-later"), TurnLogPage(page))),
        has_earlier.then(|| Button::new(t!("log-earlier"), TurnLogPage(opened.page + 1))),
    ];
    let body = column()
        .child(tabs)
        .children(seat.map(|seat| estate(scene, seat)))
        .children(entries.is_empty().then(|| paragraph(t!("log-empty"), 15.0, DUNE).centred()))
        .children(rounds)
        .child(button_row(page_buttons.into_iter().flatten()));
    let title = seat.map_or_else(|| t!("log"), |seat| presentation.player_name(seat).into());
    let is_running =
        session.online.as_ref().is_some_and(|online| online.accepts_inputs() && online.is_mid_game());
    let is_awaited = seats.people.iter().any(|person| view.awaits(person.seat));
    let note = (is_running && is_awaited).then(|| {
        paragraph(t!("log-game-needs-you"), 14.0, INK).centred().fill(GOLD).padding(8.0, 3.0).announced()
    });
    Page::new(title, Navigation::Resume).note(note).show(c, scrolling(SCROLL_KEY, body));
    c.set_default_focus(Navigation::Resume);
}

fn entry_row<'a>(entry: &LogEntry) -> Element<'a> {
    let mark = match entry.seats.first() {
        Some(&seat) => seat_badge(seat, 16.0),
        None => picture(if entry.is_chat { "icon/eye" } else { "icon/scales" }, 16.0, 0.55, DUNE),
    };
    let text = paragraph(entry.text.as_str(), 14.0, if entry.is_chat { LAGOON } else { CREAM });
    row().gap(6.0).child(mark).child(text.grow())
}
