// TRANSITIONAL: the whole file.
use crate::protocol::*;
use crate::*;
use std::time::Duration;
impl ChatMessage {
    pub const LONGEST: usize = Self::MAX_CHARS;
    pub const KEPT: usize = Self::HISTORY_LENGTH;
    pub const SERVER: &str = Self::SERVER_NAME;
}
impl TokenBucket {
    pub fn spend(&mut self, now: Duration) -> bool {
        self.try_take(now)
    }
    pub fn is_whole(&self, now: Duration) -> bool {
        self.is_full(now)
    }
}
impl Room {
    pub fn take_entries(&mut self) -> Vec<StorageWrite> {
        self.take_writes()
    }
    pub fn journal_afresh(&mut self) {
        self.rewrite_files()
    }
    pub fn reintroduce(&mut self, profile: &MemberProfile) {
        self.update_profile(profile)
    }
    pub fn overheard(&self, speaker: i64, hearer: i64) -> Vec<String> {
        self.chat_heard_by(speaker, hearer)
    }
    pub fn has_seen(&self, account: i64) -> bool {
        self.was_visited_by(account)
    }
    pub fn claim_place(&mut self, guest: PlayerIdentity, profile: &MemberProfile) {
        self.transfer_to_account(guest, profile)
    }
    pub fn is_spare(&self) -> bool {
        self.is_disposable()
    }
    pub fn owes_result(&self) -> bool {
        self.has_unrecorded_result()
    }
    pub fn owes_ending(&self) -> bool {
        self.is_delivering_ending()
    }
    pub fn answer_start(&mut self, answer: Result<(), &str>) {
        self.decide_start(answer)
    }
    pub fn check_names_with(&mut self, check: RegisteredNameCheck) {
        self.set_registered_name_check(check)
    }
    pub fn keep_seats_for(&mut self, accounts: &[i64]) {
        self.reserve_seats_for(accounts)
    }
    pub fn unattended(&self) -> Duration {
        self.unattended_for()
    }
    pub fn finished(&self) -> Option<FinishedGame> {
        self.unrecorded_result()
    }
    pub fn hold(&mut self, is_held: bool) {
        self.set_admin_pause(is_held)
    }
    pub fn erase(&mut self, account: i64, name: &str) {
        self.erase_account(account, name)
    }
    pub fn banish(&mut self, account: i64) {
        self.ban_account(account)
    }
    pub fn knows(&self, request: &JoinRequest, profile: &MemberProfile) -> bool {
        self.is_member(request, profile)
    }
    pub fn patrons(&self) -> impl Iterator<Item = PlayerIdentity> {
        self.seated_identities()
    }
}
