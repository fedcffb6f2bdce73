//! Remembers which parts of the table screen are open.

use std::fmt::Debug;

use bevy::prelude::*;
use faracre_core::FrameSet;
use faracre_rules::Seat;
use faracre_session::EndSession;
use faracre_ui::{Action, Actions};

pub fn plugin(app: &mut App) {
    app.init_resource::<OpenedParts>().add_systems(Update, handle_actions.in_set(FrameSet::HandleActions));
    app.add_systems(EndSession, |mut opened: ResMut<OpenedParts>| *opened = default());
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LobbyTab {
    Seats,
    Game,
    Invite,
    Chat,
}

impl LobbyTab {
    pub const ALL: [Self; 4] = [Self::Seats, Self::Game, Self::Invite, Self::Chat];
}

/// Opens or closes a part of the table screen, and asks nothing of the table.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LobbyAction {
    OpenTab(LobbyTab),
    ToggleSeat(Seat),
    ToggleMore,
}

impl Action for LobbyAction {}

#[derive(Resource, Default)]
pub struct OpenedParts {
    /// Holds the tab that the player has chosen, if any.
    pub tab: Option<LobbyTab>,
    pub seat: Option<Seat>,
    pub more: bool,
}

fn handle_actions(mut actions: Actions<LobbyAction>, mut opened: ResMut<OpenedParts>) {
    for action in actions.read() {
        match action {
            LobbyAction::OpenTab(tab) => opened.tab = Some(tab),
            LobbyAction::ToggleSeat(seat) => {
                opened.seat = Some(seat).filter(|&seat| opened.seat != Some(seat))
            }
            LobbyAction::ToggleMore => opened.more ^= true,
        }
    }
}
