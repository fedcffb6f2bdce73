//! Shows the game itself: its scene, and the buttons round it that open menus or act on the online table.

mod ending_menu;
mod online_overlay;
mod replay_bar;

use bevy::prelude::*;
use faracre_core::{FrameSet, Key, Screen};
use faracre_features::campaign::Campaign;
use faracre_features::daily::OfferedDaily;
use faracre_lockstep::protocol::Roster;
use faracre_rules::{PerSeat, Phase, Seat, Ticks};
use faracre_scene::{BarControls, ConnectionStatus, GameSource, Scene};
use faracre_session::online::TableAction;
use faracre_session::progress::Progress;
use faracre_session::{CHAT_FIELD, LocalSeats, Navigation, RequestHint, Session};
use faracre_ui::widgets::Button;
use faracre_ui::{Canvas, Fields, Focus};

pub fn plugin(app: &mut App) {
    let shows_game = |screen: Res<State<Screen>>| screen.shows_game();
    app.add_systems(Update, (reset_tab_stop, paint).chain().in_set(FrameSet::Paint).run_if(shows_game));
}

/// Forgets what Tab had reached when the phase changes, so that Act does what the new prompt says.
fn reset_tab_stop(session: Session, mut focus: ResMut<Focus>, mut last_phase: Local<Ticks>) {
    let began = session.view().map(|view| view.calendar().phase_began).unwrap_or_default();
    if std::mem::replace(&mut *last_phase, began) != began {
        focus.tab_stop = None;
    }
}

fn paint(
    session: Session,
    screen: Res<State<Screen>>,
    fields: Res<Fields>,
    campaign: Res<Campaign>,
    progress: Res<Progress>,
    daily: Option<Res<OfferedDaily>>,
    mut canvas: Canvas,
) {
    let (c, Some(view), Some(seats)) = (&mut canvas, session.view(), session.local_seats.as_deref()) else {
        return;
    };
    let news = session.online.as_deref().and_then(online_overlay::table_news);
    let mut scene = Scene::new(c, view, seats, game_source(&session), session.is_fast_forwarding());
    scene.table_news = news.as_deref();
    if view.phase() == Phase::Ended {
        ending_menu::paint(c, scene, &session, &seats.presentation, &campaign, &progress, daily.as_deref());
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
