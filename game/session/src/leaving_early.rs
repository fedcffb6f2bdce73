//! Lets a player concede to a stand-in, or end the game after this round, whether it is local or online.

use bevy::prelude::*;
use faracre_core::{FrameSet, Screen};
use faracre_lockstep::protocol::Request;
use faracre_rules::{Input, Seat};
use faracre_ui::{Action, Actions};

use crate::local_game::LocalGame;

use crate::online::OnlineTable;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, handle_actions.in_set(FrameSet::HandleActions));
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LeaveEarly {
    Concede(Seat),
    /// Online this casts a vote, or takes it back. A local game needs no vote.
    EndAfterRound(bool),
}

impl Action for LeaveEarly {}

fn handle_actions(
    mut actions: Actions<LeaveEarly>,
    mut local: Option<ResMut<LocalGame>>,
    mut online: Option<ResMut<OnlineTable>>,

    mut next: ResMut<NextState<Screen>>,
) {
    for action in actions.read() {
        match (action, local.as_deref_mut(), online.as_deref_mut()) {
            (LeaveEarly::Concede(seat), Some(game), _) => game.concede(seat),
            (LeaveEarly::EndAfterRound(_), Some(game), _) => game.host.submit(Seat::FIRST, Input::CallShip),
            (LeaveEarly::Concede(seat), _, Some(table)) => table.client.guest.request(Request::Concede(seat)),
            (LeaveEarly::EndAfterRound(wants), _, Some(table)) => {
                table.client.guest.request(Request::VoteToEnd(wants))
            }
            _ => continue,
        }
        next.set(Screen::Game);
    }
}
