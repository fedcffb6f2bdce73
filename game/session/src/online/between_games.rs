//! Does what happens by itself at an online table between games.

use std::time::Duration;

use bevy::prelude::*;
use faracre_core::{FrameSet, Screen};
use faracre_lockstep::protocol::{Request, Roster};
use faracre_rules::Phase;
use faracre_transport::ConnectionState;

use super::table::OnlineTable;

pub fn plugin(app: &mut App) {
    let systems = (return_to_lobby, ready_up_for_autoplay).chain();
    app.add_systems(Update, systems.in_set(FrameSet::ReactToEvents).run_if(resource_exists::<OnlineTable>));
}

impl OnlineTable {
    fn roster_between_games(&self) -> Option<&Roster> {
        self.client.guest.roster().filter(|roster| !roster.is_playing && !roster.owes_you_a_game)
    }

    fn shows_game_ending(&self) -> bool {
        self.client.guest.view().is_some_and(|view| view.phase() == Phase::Ended)
    }
}

/// Goes back to the table screen when there is no game to show any more.
fn return_to_lobby(
    online: Res<OnlineTable>,
    screen: Res<State<Screen>>,
    mut next: ResMut<NextState<Screen>>,
) {
    let is_disconnected = matches!(online.client.state(), ConnectionState::Ended(_));
    let is_stranded = is_disconnected && *screen == Screen::HouseRules;
    let has_no_game =
        !online.shows_game_ending() && (is_disconnected || online.roster_between_games().is_some());
    if is_stranded || (screen.shows_game() && has_no_game) {
        next.set(Screen::Lobby);
    }
}

fn ready_up_for_autoplay(mut online: ResMut<OnlineTable>, mut next_request_at: Local<Duration>) {
    let is_unready = online.roster_between_games().is_some_and(|roster| !roster.you_are_ready());
    if online.autoplay && is_unready && !online.shows_game_ending() && online.now >= *next_request_at {
        *next_request_at = online.now + Duration::from_secs(1);
        online.client.guest.request(Request::Ready(true));
    }
}
