//! Decides when a table's ledger and journal are written, and what goes in them.

use std::time::Duration;

use crate::room::state::{
    Checkpoint, HostedGame, Ledger, Member, Room, StorageWrite, StoredGame, StoredMember, TableTerms,
};

/// A crash loses at most this much of a game.
const WRITE_INTERVAL: Duration = Duration::from_millis(250);
/// The journal is written less often while nobody is doing anything.
const IDLE_WRITE_INTERVAL: Duration = Duration::from_millis(750);

impl Room {
    /// Takes the writes that the room has queued since the last call.
    pub fn take_storage_writes(&mut self) -> Vec<StorageWrite> {
        std::mem::take(&mut self.storage.pending_writes)
    }

    /// Queues both files to be written whole. That happens at a game's start, and the caller asks for it after a failed write.
    pub fn rewrite_files(&mut self) {
        if let Some(game) = &mut self.game {
            self.storage.journal_written_until = game.frames_made_until();
            self.storage.pending_writes.push(StorageWrite::Journal(game.journal_bytes(0)));
        }
        self.queue_ledger();
        self.queue_checkpoint();
    }

    /// Tells the room that a checkpoint is on disk, so that the guests may see the game up to it.
    pub fn confirm_stored(&mut self, checkpoint: Checkpoint) {
        if let Some(game) = &mut self.game {
            game.confirm_stored(checkpoint);
            self.roster_revision += 1;
        }
    }

    /// While this is set, the roster warns the members that the table's files can't be written.
    pub fn set_save_failure_warning(&mut self, cannot_save: bool) {
        self.roster_revision +=
            u64::from(std::mem::replace(&mut self.storage.is_failing, cannot_save) != cannot_save);
    }

    pub(super) fn queue_due_writes(&mut self) {
        let (storage, now) = (&mut self.storage, self.now);
        let is_at_checkpoint = self.game.as_mut().is_some_and(HostedGame::release_frames_to_guests);
        if let Some(game) =
            self.game.as_mut().filter(|game| game.frames_made_until() > storage.journal_written_until)
        {
            let interval =
                if game.unwritten_frames.is_empty() { IDLE_WRITE_INTERVAL } else { WRITE_INTERVAL };
            if is_at_checkpoint || now >= storage.journal_written_at + interval {
                (storage.journal_written_at, storage.journal_written_until) = (now, game.frames_made_until());
                storage
                    .pending_writes
                    .push(StorageWrite::JournalAppend(game.journal_bytes(game.file_bytes.len())));
            }
        }
        let is_ledger_due = storage.ledger_written_at.is_none_or(|written| now >= written + WRITE_INTERVAL);
        if is_at_checkpoint || (storage.is_ledger_stale && is_ledger_due) {
            self.queue_ledger();
        }
        if is_at_checkpoint {
            self.queue_checkpoint();
        }
    }

    /// The caller must have brought the journal up to date first.
    fn queue_checkpoint(&mut self) {
        let checkpoint = self.game.as_ref().and_then(HostedGame::checkpoint_awaiting_storage);
        self.storage.pending_writes.extend(checkpoint.map(StorageWrite::Checkpoint));
    }

    fn queue_ledger(&mut self) {
        (self.storage.is_ledger_stale, self.storage.ledger_written_at) = (false, Some(self.now));
        let ledger = serde_json::to_vec(&self.to_ledger()).expect("a ledger is plain data");
        self.storage.pending_writes.push(StorageWrite::Ledger(ledger));
    }

    fn to_ledger(&self) -> Ledger {
        // A restored table counts as paused even before its first update has set `current`.
        let is_paused = self.pause.current.is_some() || self.pause.is_recovering;
        let stored_member = |member: &Member| StoredMember {
            id: member.id,
            fingerprint: member.token_fingerprint,
            name: member.name.clone(),
            follows_game: member.follows_game,
            pauses_left: member.pauses_left,
            identity: member.identity,
            only_watches: member.only_watches,
            wants_pause: member.wants_pause == Some(true) && is_paused,
        };
        Ledger {
            version: Ledger::VERSION,
            rules: self.rules.to_toml(),
            settings: self.settings.clone(),
            chairs: self.chairs.clone(),
            members: self.members.iter().map(stored_member).collect(),
            admission_count: self.admission_count,
            kicked: self.kicked.iter().copied().collect(),
            unattended_seconds: self.unattended_for.as_secs(),
            game: self.game.as_ref().map(|game| StoredGame {
                commitment: game.commitment,
                bot_seed: game.bot_seed,
                members: game.inputs.seats.each_ref().map(|queue| queue.member),
                attendance: game.attendance.clone(),
            }),
            terms: TableTerms::clone(&self.terms),
            is_paused_by_admin: self.pause.is_paused_by_admin,
            called_pause: self
                .pause
                .called
                .map(|(by, until)| (by, until.saturating_sub(self.now).as_secs() as u8)),
        }
    }
}
