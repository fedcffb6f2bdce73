//! What a server's lists and moderators may see of a table, and do to it. None of it touches a game's secrets.

use std::sync::Arc;

use faracre_rules::PerSeat;

use super::{Patron, Room, Terms};
use crate::protocol::{Chair, Refusal};

#[derive(Clone, Debug)]
pub struct Summary {
    pub terms: Arc<Terms>,
    pub chairs: PerSeat<Chair>,
    /// Those who have seats.
    pub patrons: Vec<Patron>,
    /// Of the game in progress.
    pub round: Option<i32>,
    pub rounds: i32,
    pub has_played: bool,
    pub is_held: bool,
    pub is_attended: bool,
}

impl Room {
    pub fn terms(&self) -> &Terms {
        &self.terms
    }

    pub fn patrons(&self) -> impl Iterator<Item = Patron> {
        self.members
            .iter()
            .filter(|member| self.first_seat(member.id).is_some())
            .filter_map(|member| member.patron)
    }

    pub fn summary(&self) -> Summary {
        Summary {
            terms: self.terms.clone(),
            chairs: self.chairs.clone(),
            patrons: self.patrons().collect(),
            round: self.play.as_ref().filter(|play| !play.is_over()).map(|play| play.round),
            rounds: self.rules.rounds,
            has_played: self.play.is_some(),
            is_held: self.pauses.is_held,
            is_attended: self.has_connections(),
        }
    }

    /// A pause that no vote ends.
    pub fn hold(&mut self, is_held: bool) {
        self.pauses.is_held = is_held;
        self.note_change();
    }

    /// While it is false, no game starts.
    pub fn allow_games(&mut self, is_allowed: bool) {
        self.may_start = is_allowed;
    }

    /// Takes up a change in an account's mute or blocks.
    pub fn reintroduce(&mut self, account: i64, is_muted: bool, ignores: &[i64]) {
        if let Some(index) = self.index_for(account) {
            (self.members[index].is_muted, self.members[index].ignores) = (is_muted, ignores.into());
        }
    }

    pub fn banish(&mut self, account: i64) {
        if let Some(index) = self.index_for(account) {
            self.kick(index, Refusal::Banished);
        }
    }
}
