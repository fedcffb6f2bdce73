//! Shows the game itself: its scene, and the buttons round it that open menus or act on the online table.

mod ending_menu;
mod online_overlay;
mod replay_bar;
mod round_button;

use bevy::prelude::*;
use faracre_core::{FrameSet, Key, Screen};
use faracre_lockstep::protocol::Roster;
use faracre_rules::{PerSeat, Phase, Seat};
use faracre_scene::{ConnectionStatus, GameSource, Scene, top_bar};
use faracre_session::online::TableAction;
use faracre_session::{CHAT_FIELD, LocalSeats, Navigation, RequestHint, Session};
use faracre_ui::widgets::Button;
use faracre_ui::{Canvas, Fields};

pub fn plugin(app: &mut App) {
    let shows_game = |screen: Res<State<Screen>>| screen.shows_game();
    app.add_systems(Update, paint.in_set(FrameSet::Paint).run_if(shows_game));
}

fn paint(session: Session, screen: Res<State<Screen>>, fields: Res<Fields>, mut canvas: Canvas) {
    let (c, Some(view), Some(seats)) = (&mut canvas, session.view(), session.local_seats.as_deref()) else {
        return;
    };
    let scene = Scene::new(c, view, seats, game_source(&session), session.is_fast_forwarding());
    faracre_scene::paint_current_phase(c, scene);
    if view.phase() == Phase::Ended {
        ending_menu::paint(c, &session, &seats.presentation);
    } else {
        paint_top_bar_buttons(c, &session, seats);
    }
    // The overlay would take the focus from a menu, so it is painted only while no menu is open.
    if let Some(online) = session.online.as_deref().filter(|_| *screen == Screen::Game) {
        online_overlay::paint(
            c,
            online,
            &seats.presentation,
            seats.active_controller(view).seat,
            fields.text(CHAT_FIELD),
        );
    }
}

fn game_source<'a>(session: &'a Session) -> GameSource<'a> {
    match (&session.replay, session.online.as_ref().and_then(|online| online.client.guest.roster())) {
        (Some(replay), _) => GameSource::Replay { grades: &replay.grades },
        (_, Some(roster)) => GameSource::Online {
            attendance: PerSeat::new(roster.chairs.seat_count(), |seat| connection_status(roster, seat)),
        },
        _ => GameSource::Local,
    }
}

fn connection_status(roster: &Roster, seat: Seat) -> ConnectionStatus {
    match roster.chairs[seat].member().and_then(|id| roster.member(id)) {
        _ if roster.stand_ins[seat] => ConnectionStatus::StandIn,
        Some(member) if member.is_away => ConnectionStatus::Away,
        _ => ConnectionStatus::Present,
    }
}

fn paint_top_bar_buttons(c: &mut Canvas, session: &Session, seats: &LocalSeats) {
    if let Some(replay) = &session.replay {
        replay_bar::paint(c, top_bar::prompt_area(c), replay);
    }
    let [talk, menu] = top_bar::button_areas(c);
    if session.online.is_some() {
        round_button::paint(
            c,
            talk,
            Button::new(t!("tab-chat"), TableAction::OpenChat)
                .with_icon("icon/chat", 0)
                .with_shortcut(Key::Talk),
        );
    } else if !seats.people.is_empty() {
        round_button::paint(
            c,
            talk,
            Button::new(t!("hint"), RequestHint).with_icon("icon/bulb", 0).with_shortcut(Key::Talk),
        );
    }
    round_button::paint(
        c,
        menu,
        Button::new(t!("menu"), Navigation::Pause).with_icon("icon/menu", 0).with_shortcut(Key::Back),
    );
}
