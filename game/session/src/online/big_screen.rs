//! Keeps a big screen out of the game, so that the people around it need only their phones.

use std::time::Duration;

use bevy::prelude::*;
use faracre_core::{FrameSet, IsBigScreen};
use faracre_lockstep::protocol::Request;

use super::table::OnlineTable;

/// A request may be lost with its connection, so it is repeated this often until the roster shows its effect.
const REQUEST_INTERVAL: Duration = Duration::from_millis(500);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, give_up_seats_and_lead.in_set(FrameSet::ReactToEvents));
}

/// The lead goes to the first player, who then sets the game up from their phone.
fn give_up_seats_and_lead(
    online: Option<ResMut<OnlineTable>>,
    mut big_screen: ResMut<IsBigScreen>,
    mut next_request_at: Local<Duration>,
) {
    let online = online.filter(|online| online.is_big_screen);
    big_screen.set_if_neq(IsBigScreen(online.is_some()));
    let Some(mut online) = online.filter(|online| online.now >= *next_request_at) else { return };
    let Some(roster) = online.client.guest.roster().filter(|roster| !roster.is_playing) else { return };
    let players = roster.chairs.iter().filter_map(|chair| roster.member(chair.member()?));
    let successor = players
        .filter(|player| roster.you_lead() && player.id != roster.you && !player.is_away)
        .map(|player| player.id)
        .next();
    let requests: Vec<_> =
        roster.your_seats().into_iter().map(Request::Stand).chain(successor.map(Request::GiveLead)).collect();
    for request in requests {
        online.client.guest.request(request);
        *next_request_at = online.now + REQUEST_INTERVAL;
    }
}
