//! What a table writes down so that it can resume: a ledger of who sits where, and the game file as a journal.

use std::time::Duration;

use faracre_rules::{PerSeat, Rules, RulesError, Settler, Ticks};
use serde::{Deserialize, Serialize};

use super::checkpoint::Checkpoint;
use super::expiry::GAME_LASTS;
use super::member::Member;
use super::outcome::Register;
use super::play::Play;
use super::{PlayerIdentity, Room, RoomServices, TableTerms};
use crate::protocol::{Chair, Commitment, MemberId, Roster, TableSettings};
use faracre_record::{FileError, GameFile, Host, ReplayError};
use faracre_record::{Progress, Record};

const LEDGER_VERSION: u32 = 2;
/// A crash loses no more than this...
const WRITES_EVERY: Duration = Duration::from_millis(250);
/// ...or this, of ticks in which nobody did anything.
const IDLE_WRITES_EVERY: Duration = Duration::from_millis(750);

/// Something for the caller to put on disk, in the order given.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StorageWrite {
    /// Replaces the ledger.
    Ledger(Vec<u8>),
    /// Replaces the journal.
    Journal(Vec<u8>),
    /// Goes on the journal's end.
    More(Vec<u8>),
    /// All before it must reach the disk itself, and the room must then be told.
    Checkpoint(Checkpoint),
}

pub struct Journal {
    pub is_ledger_stale: bool,
    pub is_failing: bool,
    entries: Vec<StorageWrite>,
    written_at: Duration,
    ledger_written_at: Option<Duration>,
    written_through: Ticks,
}

impl Journal {
    pub fn new() -> Self {
        let (written_at, written_through) = (Duration::ZERO, Ticks::ZERO);
        Self {
            is_ledger_stale: true,
            is_failing: false,
            entries: Vec::new(),
            written_at,
            ledger_written_at: None,
            written_through,
        }
    }
}

/// JSON, so that it can gain fields.
#[derive(Serialize, Deserialize)]
struct Ledger {
    version: u32,
    rules: String,
    settings: TableSettings,
    chairs: PerSeat<Chair>,
    members: Vec<Listed>,
    admitted: u32,
    kicked: Vec<[u8; 16]>,
    /// In seconds.
    #[serde(default)]
    unattended: u64,
    game: Option<Played>,
    #[serde(default)]
    terms: TableTerms,
    #[serde(default)]
    is_held: bool,
    /// Who called the pause that is on, and how many seconds it has left.
    #[serde(default)]
    called_pause: Option<(MemberId, u8)>,
}

#[derive(Serialize, Deserialize)]
struct Listed {
    id: MemberId,
    fingerprint: [u8; 16],
    name: String,
    follows_game: bool,
    pauses_left: u8,
    #[serde(default)]
    patron: Option<PlayerIdentity>,
    #[serde(default)]
    only_watches: bool,
    /// Their vote for the pause that is on.
    #[serde(default)]
    wants_pause: bool,
}

#[derive(Serialize, Deserialize)]
struct Played {
    commitment: Commitment,
    bot_seed: u64,
    members: PerSeat<Option<MemberId>>,
    #[serde(default)]
    register: Register,
}

#[derive(Debug, thiserror::Error)]
pub enum RestoreError {
    #[error("its ledger is corrupt")]
    Ledger,
    #[error("its ledger was written by a newer Far Acre")]
    Newer,
    #[error("its rules are invalid: {0}")]
    Rules(#[from] RulesError),
    #[error("its journal can't be read: {0}")]
    Journal(#[from] FileError),
    #[error("its journal can't be replayed: {0}")]
    Replay(#[from] ReplayError),
}

impl Ledger {
    fn read(bytes: &[u8]) -> Result<Self, RestoreError> {
        let value: serde_json::Value = serde_json::from_slice(bytes).map_err(|_| RestoreError::Ledger)?;
        if value["version"].as_u64() > Some(LEDGER_VERSION.into()) {
            return Err(RestoreError::Newer);
        }
        let ledger: Self = serde_json::from_value(value).map_err(|_| RestoreError::Ledger)?;
        let is_sound = TableSettings::SPEEDS.contains(&ledger.settings.speed)
            && ledger.members.len() <= Roster::MAX_MEMBERS
            && ledger.members.iter().all(|member| Settler::check_name(&member.name).is_ok());
        is_sound.then_some(ledger).ok_or(RestoreError::Ledger)
    }
}

impl Room {
    /// Reopens a table from what it wrote. Its game waits until its people are back, or most of those go on.
    pub fn restore(
        ledger: &[u8],
        journal: &[u8],
        services: Box<dyn RoomServices>,
        now: Duration,
    ) -> Result<Self, RestoreError> {
        let ledger = Ledger::read(ledger)?;
        let mut room = Self::furnished(
            Rules::from_toml(&ledger.rules)?,
            ledger.terms,
            ledger.settings,
            ledger.chairs,
            services,
            now,
        );
        (room.admitted, room.kicked) = (ledger.admitted, ledger.kicked.into());
        room.unattended = Duration::from_secs(ledger.unattended).min(GAME_LASTS);
        let member = |listed: Listed| Member {
            pauses_left: listed.pauses_left,
            wants_pause: listed.wants_pause.then_some(true),
            has_come: true,
            patron: listed.patron,
            only_watches: listed.only_watches,
            ..Member::new(listed.id, listed.fingerprint, listed.name, listed.follows_game, now)
        };
        room.members = ledger.members.into_iter().map(member).collect();

        let Some(played) = ledger.game else { return Ok(room) };
        let (file, progress) = GameFile::read_journal(journal)?;
        // The crash came between a new game's journal and its ledger, so nobody has played it.
        if Commitment::to(&file.game.secret) == played.commitment {
            let (host, mut register) = (Host::resume(file, progress.tick)?, played.register);
            register.is_recorded |= !room.terms.keeps_results;
            register.resume_at(host.view());
            room.seat_game(host, played.bot_seed, played.members, progress.taken, register);
            room.pauses.called =
                ledger.called_pause.map(|(by, seconds)| (by, now + Duration::from_secs(seconds.into())));
            (room.pauses.is_recovering, room.pauses.is_held) = (true, ledger.is_held);
            if !room.is_playing() {
                room.finish();
            }
        }
        Ok(room)
    }

    /// What to write since the last call.
    pub fn take_writes(&mut self) -> Vec<StorageWrite> {
        std::mem::take(&mut self.journal.entries)
    }

    /// Writes everything again: at a game's start, and after a write has failed.
    pub fn rewrite_files(&mut self) {
        if let Some(play) = &mut self.play {
            play.archive_frames();
            let mut bytes = play.archive.clone();
            self.journal.written_through = play.known();
            Record::Progress(Progress { tick: play.known(), taken: play.taken() }).put(&mut bytes);
            self.journal.entries.push(StorageWrite::Journal(bytes));
        }
        self.write_ledger();
        self.request_checkpoint();
    }

    pub(super) fn write_journal(&mut self) {
        let (journal, now) = (&mut self.journal, self.now);
        let is_urgent = self.play.as_mut().is_some_and(Play::reach_checkpoint);
        if let Some(play) = self.play.as_mut().filter(|play| play.known() > journal.written_through) {
            let every = if play.unwritten.is_empty() { IDLE_WRITES_EVERY } else { WRITES_EVERY };
            if is_urgent || now >= journal.written_at + every {
                let mut bytes = play.archive_frames().to_vec();
                (journal.written_at, journal.written_through) = (now, play.known());
                Record::Progress(Progress { tick: play.known(), taken: play.taken() }).put(&mut bytes);
                journal.entries.push(StorageWrite::More(bytes));
            }
        }
        let is_due = journal.ledger_written_at.is_none_or(|written| now >= written + WRITES_EVERY);
        if is_urgent || (journal.is_ledger_stale && is_due) {
            self.write_ledger();
        }
        if is_urgent {
            self.request_checkpoint();
        }
    }

    /// The journal must have been brought up to date just before.
    fn request_checkpoint(&mut self) {
        self.journal
            .entries
            .extend(self.play.as_ref().and_then(Play::awaited_checkpoint).map(StorageWrite::Checkpoint));
    }

    fn write_ledger(&mut self) {
        (self.journal.is_ledger_stale, self.journal.ledger_written_at) = (false, Some(self.now));
        let ledger = serde_json::to_vec(&self.ledger()).expect("a ledger is plain data");
        self.journal.entries.push(StorageWrite::Ledger(ledger));
    }

    fn ledger(&self) -> Ledger {
        let listed = |member: &Member| {
            let Member { id, fingerprint, follows_game, pauses_left, patron, only_watches, .. } = *member;
            Listed {
                id,
                fingerprint,
                name: member.name.clone(),
                follows_game,
                pauses_left,
                patron,
                only_watches,
                wants_pause: member.wants_pause == Some(true) && self.pauses.is_on(),
            }
        };
        Ledger {
            version: LEDGER_VERSION,
            rules: self.rules.to_toml(),
            settings: self.settings.clone(),
            chairs: self.chairs.clone(),
            members: self.members.iter().map(listed).collect(),
            admitted: self.admitted,
            kicked: self.kicked.iter().copied().collect(),
            unattended: self.unattended.as_secs(),
            game: self.play.as_ref().map(|play| Played {
                commitment: play.commitment,
                bot_seed: play.bot_seed,
                members: PerSeat::from_fn(|seat| play.inlets.seats[seat].member),
                register: play.register.clone(),
            }),
            terms: TableTerms::clone(&self.terms),
            is_held: self.pauses.is_held,
            called_pause: self
                .pauses
                .called
                .map(|(by, until)| (by, until.saturating_sub(self.now).as_secs() as u8)),
        }
    }
}
