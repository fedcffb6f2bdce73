//! What a server's lists and moderators may see of a table, and do to it. None of it touches a game's secrets.

use std::sync::Arc;

use faracre_rules::PerSeat;

use super::{MemberProfile, PlayerIdentity, Room, TableTerms};
use crate::protocol::{Chair, Refusal};

#[derive(Clone, Debug)]
pub struct TableSummary {
    pub terms: Arc<TableTerms>,
    pub chairs: PerSeat<Chair>,
    /// Those who have seats.
    pub patrons: Vec<PlayerIdentity>,
    /// Of the game in progress.
    pub round: Option<i32>,
    pub rounds: i32,
    pub has_played: bool,
    pub is_held: bool,
    pub is_attended: bool,
}

impl Room {
    pub fn terms(&self) -> &TableTerms {
        &self.terms
    }

    pub fn set_terms(&mut self, terms: TableTerms) {
        if *self.terms != terms {
            self.terms = Arc::new(terms);
            self.note_change();
        }
    }

    /// Every member's account, whether they play or watch.
    pub fn accounts(&self) -> impl Iterator<Item = i64> {
        self.members.iter().filter_map(|member| member.account())
    }

    /// The sign-ins that its connections rest on.
    pub fn sign_ins(&self) -> impl Iterator<Item = i64> {
        self.members.iter().filter(|member| member.feed.is_some()).filter_map(|member| member.sign_in)
    }

    /// Hangs up on whoever rests on one of these. Their seats wait for their account to sign in again.
    pub fn end_sign_ins(&mut self, ended: &[i64]) {
        for index in 0..self.members.len() {
            if self.members[index].sign_in.is_some_and(|sign_in| ended.contains(&sign_in)) {
                self.dismiss(index, Refusal::SignedOut);
            }
        }
    }

    /// Gives a guest's place to the account that they have just made.
    pub fn transfer_to_account(&mut self, guest: PlayerIdentity, account: &MemberProfile) {
        if let Some(index) = self.members.iter().position(|member| member.patron == Some(guest)) {
            (self.members[index].patron, self.members[index].sign_in) = (account.patron, account.sign_in);
            self.update_profile(account);
            self.note_change();
        }
    }

    pub fn seated_identities(&self) -> impl Iterator<Item = PlayerIdentity> {
        self.members
            .iter()
            .filter(|member| self.first_seat(member.id).is_some())
            .filter_map(|member| member.patron)
    }

    pub fn summary(&self) -> TableSummary {
        TableSummary {
            terms: self.terms.clone(),
            chairs: self.chairs.clone(),
            patrons: self.seated_identities().collect(),
            round: self.play.as_ref().filter(|play| !play.is_over()).map(|play| play.round),
            rounds: self.rules.rounds,
            has_played: self.play.is_some(),
            is_held: self.pauses.is_held,
            is_attended: self.has_connections(),
        }
    }

    /// A pause that no vote ends.
    pub fn set_admin_pause(&mut self, is_held: bool) {
        self.pauses.is_held = is_held;
        self.note_change();
    }

    /// While it is false, no game starts.
    pub fn allow_games(&mut self, is_allowed: bool) {
        self.may_start = is_allowed;
    }

    /// Takes up a change in an account's name, mute or blocks.
    pub fn update_profile(&mut self, account: &MemberProfile) {
        let Some(index) = account.patron.and_then(PlayerIdentity::account).and_then(|id| self.index_for(id))
        else {
            return;
        };
        let member = &mut self.members[index];
        (member.is_muted, member.ignores) = (account.is_muted, account.ignores.clone());
        if let Some(name) = account.name.as_ref().filter(|name| **name != member.name) {
            self.rename(index, self.first_seat(self.members[index].id), name);
        }
    }

    /// Before its first game, leaves seats for just these accounts, and gives the rest to bots.
    pub fn reserve_seats_for(&mut self, accounts: &[i64]) {
        if self.play.is_some() {
            return;
        }
        for index in (0..self.members.len()).rev() {
            let member = &self.members[index];
            if self.first_seat(member.id).is_some()
                && !member.account().is_some_and(|id| accounts.contains(&id))
            {
                self.remove(index, Refusal::Kicked);
            }
        }
        let spare =
            self.chairs.0.iter().filter(|chair| **chair != Chair::Bot).count().saturating_sub(accounts.len());
        for chair in self.chairs.0.iter_mut().rev().filter(|chair| **chair == Chair::Open).take(spare) {
            *chair = Chair::Bot;
            (self.edition, self.journal.is_ledger_stale) = (self.edition + 1, true);
        }
    }

    /// Takes a deleted account's words off the table, and gives its seat another name.
    pub fn erase_account(&mut self, account: i64, name: &str) {
        self.talk.erase(account);
        if let Some(index) = self.index_for(account) {
            self.rename(index, self.first_seat(self.members[index].id), name);
        }
        self.ban_account(account);
    }

    pub fn ban_account(&mut self, account: i64) {
        if let Some(index) = self.index_for(account) {
            self.kick(index, Refusal::Banished);
        }
    }
}
