//! Reads the game in progress, whichever kind it is.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use faracre_record::GameFile;
use faracre_rules::View;

use crate::local_game::LocalGame;
use crate::local_seats::LocalSeats;
use crate::online::OnlineTable;
use crate::replay_player::ReplayPlayer;

/// Gives access to the game in progress, whether it is local, online or a replay.
#[derive(SystemParam)]
pub struct ActiveGame<'w> {
    pub local: Option<Res<'w, LocalGame>>,
    pub online: Option<Res<'w, OnlineTable>>,
    pub replay: Option<Res<'w, ReplayPlayer>>,
}

/// Gives access to the game on screen, and to the seats that are played at this machine.
#[derive(SystemParam, Deref)]
pub struct Session<'w> {
    #[deref]
    game: ActiveGame<'w>,
    pub local_seats: Option<Res<'w, LocalSeats>>,
}

impl ActiveGame<'_> {
    pub(crate) fn view(&self) -> Option<View<'_>> {
        let replayed = self.replay.as_ref().map(|replay| replay.index.view());
        self.local
            .as_deref()
            .map(LocalGame::view)
            .or(replayed)
            .or_else(|| self.online.as_ref()?.client.guest.view())
    }

    /// Returns the game's file. An online game has one only after it has ended and been verified.
    pub fn game_file(&self) -> Option<&GameFile> {
        let replayed = self.replay.as_ref().map(|replay| replay.index.file());
        let verified = || self.online.as_ref()?.verdict.as_ref()?.as_deref().ok();
        self.local.as_ref().map(|game| game.host.file()).or(replayed).or_else(verified)
    }

    pub fn is_fast_forwarding(&self) -> bool {
        self.local.as_ref().is_some_and(|local| local.is_fast_forwarding())
            || self.online.as_ref().is_some_and(|online| online.client.guest.is_fast_forwarding())
    }
}

impl Session<'_> {
    pub fn view(&self) -> Option<View<'_>> {
        self.game.view().filter(|_| self.local_seats.is_some())
    }
}
