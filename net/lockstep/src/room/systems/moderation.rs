//! Lets a server's lobby and moderators inspect and control a table. Nothing here can reveal a game's secret.

use std::sync::Arc;

use faracre_rules::PerSeat;

use crate::protocol::{Chair, JoinRefusal};
use crate::room::state::{Member, MemberProfile, PlayerIdentity, Room, TableTerms};

/// What a server's lobby shows about a table.
#[derive(Clone, Debug)]
pub struct TableSummary {
    pub terms: Arc<TableTerms>,
    pub chairs: PerSeat<Chair>,
    /// Identifies the members that have seats.
    pub identities: Vec<PlayerIdentity>,
    /// Gives the current round, if a game is in progress.
    pub round: Option<i32>,
    pub rounds: i32,
    /// A game has begun at this table at some time.
    pub has_played: bool,
    /// An administrator has paused the table.
    pub is_held: bool,
    /// Somebody is connected.
    pub is_attended: bool,
}

impl Room {
    pub fn terms(&self) -> &TableTerms {
        &self.terms
    }

    pub fn set_terms(&mut self, terms: TableTerms) {
        if *self.terms != terms {
            self.terms = Arc::new(terms);
            self.mark_roster_and_ledger_changed();
        }
    }

    /// Returns the account of every member that has one, whether they play or watch.
    pub fn accounts(&self) -> impl Iterator<Item = i64> {
        self.members.iter().filter_map(Member::account)
    }

    /// Returns the sign-ins of the members that are connected.
    pub fn sign_ins(&self) -> impl Iterator<Item = i64> {
        self.members.iter().filter(|member| member.feed.is_some()).filter_map(|member| member.sign_in)
    }

    /// Disconnects the members that were using these sign-ins. They get their seats back by signing in again.
    pub fn end_sign_ins(&mut self, ended: &[i64]) {
        for index in 0..self.members.len() {
            if self.members[index].sign_in.is_some_and(|sign_in| ended.contains(&sign_in)) {
                self.disconnect_member(index, JoinRefusal::SignedOut);
            }
        }
    }

    /// Moves the place of a player who had no account to the account that they have just made.
    pub fn transfer_to_account(&mut self, visitor: PlayerIdentity, account: &MemberProfile) {
        if let Some(member) = self.members.iter_mut().find(|member| member.identity == Some(visitor)) {
            (member.identity, member.sign_in) = (account.identity, account.sign_in);
            self.update_profile(account);
            self.mark_roster_and_ledger_changed();
        }
    }

    pub fn seated_identities(&self) -> impl Iterator<Item = PlayerIdentity> {
        self.players().filter_map(|member| member.identity)
    }

    pub fn summary(&self) -> TableSummary {
        TableSummary {
            terms: self.terms.clone(),
            chairs: self.chairs.clone(),
            identities: self.seated_identities().collect(),
            round: self.game.as_ref().filter(|game| !game.is_over()).map(|game| game.round),
            rounds: self.rules.rounds,
            has_played: self.game.is_some(),
            is_held: self.pause.is_paused_by_admin,
            is_attended: self.has_connections(),
        }
    }

    /// The players can't end this pause by voting.
    pub fn set_admin_pause(&mut self, is_paused: bool) {
        self.pause.is_paused_by_admin = is_paused;
        self.mark_roster_and_ledger_changed();
    }

    /// While games aren't allowed, no new game starts. A game in progress goes on.
    pub fn set_new_games_allowed(&mut self, is_allowed: bool) {
        self.are_games_allowed = is_allowed;
    }

    /// Applies a change in an account's name, mute or list of blocked players.
    pub fn update_profile(&mut self, profile: &MemberProfile) {
        let Some(index) = profile.account().and_then(|id| self.index_of_account(id)) else { return };
        let member = &mut self.members[index];
        member.apply_profile(profile);
        if let Some(name) = profile.name.as_ref().filter(|name| **name != member.name) {
            self.rename_member(index, name);
        }
    }

    /// Unseats everybody else, and gives the spare seats to bots. It does nothing once the table has had a game.
    pub fn reserve_seats_for(&mut self, accounts: &[i64]) {
        if self.game.is_some() {
            return;
        }
        for index in (0..self.members.len()).rev() {
            let member = &self.members[index];
            if self.is_seated(member.id) && !member.account().is_some_and(|id| accounts.contains(&id)) {
                self.remove_member(index, JoinRefusal::Kicked);
            }
        }
        let spare =
            self.chairs.iter().filter(|chair| **chair != Chair::Bot).count().saturating_sub(accounts.len());
        let open: Vec<_> =
            self.chairs.seats().rev().filter(|&seat| self.chairs[seat] == Chair::Open).collect();
        for seat in open.into_iter().take(spare) {
            self.chairs[seat] = Chair::Bot;
            self.mark_roster_and_ledger_changed();
        }
    }

    /// Blanks a deleted account's chat, renames its seat, and removes it from the table.
    pub fn erase_account(&mut self, account: i64, new_name: &str) {
        self.chat.erase_account(account);
        if let Some(index) = self.index_of_account(account) {
            self.rename_member(index, new_name);
        }
        self.ban_account(account);
    }

    /// Removes an account from the table, and refuses it from then on.
    pub fn ban_account(&mut self, account: i64) {
        if let Some(index) = self.index_of_account(account) {
            self.kick(index, JoinRefusal::Banished);
        }
    }
}
