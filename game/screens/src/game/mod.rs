//! Shows the game itself: its scene, and the buttons round it that open menus or act on the online table.

mod ending_menu;
mod online_overlay;
mod replay_bar;

use bevy::prelude::*;
use faracre_core::{FrameSet, Key, Screen};
use faracre_lockstep::protocol::Roster;
use faracre_rules::{PerSeat, Phase, Seat, Ticks};
use faracre_scene::{BarControls, ConnectionStatus, GameSource, Scene, ToggleCard};
use faracre_session::online::TableAction;
use faracre_session::{CHAT_FIELD, LocalSeats, Navigation, RequestHint, Session};
use faracre_ui::widgets::Button;
use faracre_ui::{Actions, Canvas, Fields};

pub fn plugin(app: &mut App) {
    let shows_game = |screen: Res<State<Screen>>| screen.shows_game();
    app.add_systems(Update, paint.in_set(FrameSet::Paint).run_if(shows_game));
}

fn paint(
    mut toggles: Actions<ToggleCard>,
    mut opened_card: Local<Option<(Seat, Ticks)>>,
    session: Session,
    screen: Res<State<Screen>>,
    fields: Res<Fields>,
    mut canvas: Canvas,
) {
    let (c, Some(view), Some(seats)) = (&mut canvas, session.view(), session.local_seats.as_deref()) else {
        return;
    };
    // An opened card closes by itself when the phase ends.
    let phase_began = view.calendar().phase_began;
    for ToggleCard(seat) in toggles.read() {
        *opened_card = Some((seat, phase_began)).filter(|&opened| *opened_card != Some(opened));
    }
    let news = session.online.as_deref().and_then(online_overlay::table_news);
    let mut scene = Scene::new(c, view, seats, game_source(&session), session.is_fast_forwarding());
    (scene.opened_card, scene.table_news) = (
        opened_card.filter(|&(_, opened_in)| opened_in == phase_began).map(|(seat, _)| seat),
        news.as_deref(),
    );
    if view.phase() == Phase::Ended {
        ending_menu::paint(c, scene, &session, &seats.presentation);
    } else {
        faracre_scene::paint_current_phase(c, scene, bar_controls(&session, seats));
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

fn bar_controls<'a>(session: &'a Session, seats: &LocalSeats) -> BarControls<'a> {
    let talk = match session.online {
        Some(_) => Some(Button::new(t!("tab-chat"), TableAction::OpenChat).with_icon("icon/chat", 0)),
        None => {
            (!seats.people.is_empty()).then(|| Button::new(t!("hint"), RequestHint).with_icon("icon/bulb", 0))
        }
    };
    BarControls {
        talk: talk.map(|button| button.with_shortcut(Key::Talk)),
        menu: Button::new(t!("menu"), Navigation::Pause).with_icon("icon/menu", 0).with_shortcut(Key::Back),
        replay: session.replay.as_deref().map(replay_bar::replay_controls),
    }
}
