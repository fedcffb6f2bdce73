//! Notices when an online table needs a player who is looking at something else.

use std::time::Duration;

use bevy::prelude::*;
use faracre_core::FrameSet;
use faracre_lockstep::protocol::{Chair, Roster};
use faracre_platform::{Backend, Platform};
use faracre_rules::{Phase, View};
use faracre_sound::Effect;
use faracre_transport::ConnectionState;

use super::table::OnlineTable;
use crate::sound_cue::SoundCue;

/// A game waits for a player many times a round, and one who stays away is called no more often than this.
const REPEAT_INTERVAL: Duration = Duration::from_secs(30);

pub fn plugin(app: &mut App) {
    app.init_resource::<PlayerAlert>().add_systems(Update, update_alert.in_set(FrameSet::ReactToEvents));
}

/// Holds what the player should be told outside the game. The window or the page shows it until they look.
#[derive(Resource, Clone, Default, PartialEq)]
pub struct PlayerAlert {
    pub text: Option<String>,
    /// Goes up each time that the player is called.
    pub count: u32,
}

fn update_alert(
    online: Option<Res<OnlineTable>>,
    window: Single<&Window>,
    mut alert: ResMut<PlayerAlert>,
    mut cues: MessageWriter<SoundCue>,
    mut last_call: Local<Option<(&'static str, Duration)>>,
) {
    let Some(online) = online.filter(|online| !online.autoplay && Platform::is_out_of_sight(&window)) else {
        let count = alert.count;
        alert.set_if_neq(PlayerAlert { text: None, count });
        *last_call = None;
        return;
    };
    let guest = &online.client.guest;
    let roster = guest.roster().filter(|_| *online.client.state() == ConnectionState::Connected);
    let Some(reason) = roster.and_then(|roster| reason_to_call(roster, guest.view())) else { return };
    let is_news =
        |(earlier, at)| (reason == STARTED && earlier != STARTED) || online.now >= at + REPEAT_INTERVAL;
    if last_call.is_none_or(is_news) {
        *last_call = Some((reason, online.now));
        *alert = PlayerAlert { text: Some(t!(reason)), count: alert.count + 1 };
        cues.write(Effect::TurnStart.into());
    }
}

const STARTED: &str = "alert-started";
const WAITING: &str = "alert-waiting";

/// Returns the key of the text that calls the player, if the table needs them.
fn reason_to_call(roster: &Roster, view: Option<View>) -> Option<&'static str> {
    let seats = roster.your_seats();
    if roster.is_playing {
        let view = view.filter(|view| !seats.is_empty() && view.phase() != Phase::Ended)?;
        let is_awaited = seats.iter().any(|&seat| view.awaits(seat) && !roster.stand_ins[seat]);
        return match view.phase() {
            Phase::Orbit | Phase::Landing => Some(STARTED),
            _ => (is_awaited && roster.pause.is_none()).then_some(WAITING),
        };
    }
    let others: Vec<_> = roster
        .chairs
        .iter()
        .filter(|chair| chair.member().is_some_and(|member| member != roster.you))
        .collect();
    let are_others_ready = !others.is_empty()
        && others.iter().all(|chair| matches!(chair, Chair::Person { is_ready: true, .. }));
    let has_step_to_take =
        !roster.you_are_ready() || (roster.you_lead() && roster.chairs.contains(&Chair::Open));
    (are_others_ready && has_step_to_take && !roster.starts_by_itself).then_some(WAITING)
}
