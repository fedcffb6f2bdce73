//! Reads the game in progress, whichever kind it is.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use faracre_record::GameFile;
use faracre_rules::{Seat, View};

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
    /// Returns the seat of the one person here, if they have played it themselves and at the first try. Only such a
    /// game counts for a record.
    pub fn seat_for_records(&self) -> Option<Seat> {
        let [person] = &self.local_seats.as_ref()?.people[..] else { return None };
        let is_retry = self.local.as_ref().is_some_and(|game| game.host.file().retry_luck().is_some());
        (!person.is_autoplayed() && !person.has_conceded && !is_retry).then_some(person.seat)
    }

    pub fn view(&self) -> Option<View<'_>> {
        self.game.view().filter(|_| self.local_seats.is_some())
    }
}
