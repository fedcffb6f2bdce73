//! Holds every live table. The tables are spread over shards, each with its own lock and thread, so that all cores
//! work.

mod schedule;
mod shard;
mod ticking;

use std::hash::{BuildHasher, RandomState};
use std::io;
use std::net::{IpAddr, UdpSocket};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use faracre_lockstep::protocol::{TableSettings, VERSION};
use faracre_lockstep::{PeerId, Room, TableConfig};
use faracre_transport::api::ServerStatus;
use faracre_transport::native::udp::{PeerEvent, UdpServer};
use faracre_transport::{Code, live_room_services};
use parking_lot::{Mutex, MutexGuard};
use tokio::sync::mpsc::{Sender, channel};

use crate::connection_router::ConnectionRouter;
use crate::journal_store::{JournalStore, StorageEvent};
use crate::rate_limit_key;
use shard::{InboxMessage, Shard};

pub const MAX_TABLES: usize = 2000;
/// This limit keeps one address from taking all the tables.
const MAX_TABLES_PER_ADDRESS: usize = 256;
/// Four shards are enough for a full server.
const MAX_SHARDS: usize = 4;
/// A full shard receives this many messages in a tenth of a second. Beyond it, datagrams are dropped and WebSockets
/// wait.
const INBOX_CAPACITY: usize = 8192;
/// A table whose files couldn't be written tries again this often.
const FAILED_WRITE_RETRY_INTERVAL: Duration = Duration::from_secs(3);

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum OpenError {
    #[error("the server has all the tables that it can hold")]
    Full,
    #[error("your address has {MAX_TABLES_PER_ADDRESS} tables open here, which is the most that one may")]
    TooMany,
    #[error("a table is for 1 to {0} people")]
    People(usize),
    #[error("this server allows speeds from {slowest} to {0}", slowest = TableSettings::SPEEDS.start())]
    Speed(f64),
    #[error("a table or its files have that code already")]
    CodeTaken,
}

/// No thread may hold two shards' locks at once.
pub struct TableRegistry {
    shards: Vec<Mutex<Shard>>,
    inboxes: Vec<Sender<InboxMessage>>,
    hasher: RandomState,
    udp: Arc<UdpServer>,
    journals: Arc<JournalStore>,
    max_speed: f64,
    started: Instant,
    /// This lock is held from counting the tables until the new one is inserted.
    opening: Mutex<()>,
    pub resume_errors: Vec<String>,
}

impl TableRegistry {
    pub fn new(udp: UdpSocket, journals: JournalStore, max_speed: f64) -> io::Result<Self> {
        let (resumed, resume_errors) = load_stored_tables(&journals);
        // Time starts only now, so that the time spent resuming tables doesn't count as their players' absence.
        let (udp, journals, started) = (Arc::new(UdpServer::new(udp)?), Arc::new(journals), Instant::now());
        let count = std::thread::available_parallelism().map_or(1, usize::from).min(MAX_SHARDS);
        let shard = |index| {
            let ((inbox, receiver), router) =
                (channel(INBOX_CAPACITY), ConnectionRouter::new(udp.clone(), index, count));
            (Mutex::new(Shard::new(router, receiver, journals.clone(), started)), inbox)
        };
        let (shards, inboxes) = (0..count).map(shard).unzip();
        let (max_speed, (hasher, opening)) =
            (max_speed.min(*TableSettings::SPEEDS.end()), Default::default());
        let registry =
            Self { shards, inboxes, hasher, udp, journals, max_speed, started, opening, resume_errors };
        for (code, room, start) in resumed {
            registry.lock_shard_of(code).insert_table(code, room, None, start);
        }
        Ok(registry)
    }

    pub fn now(&self) -> Duration {
        self.started.elapsed()
    }

    pub fn shard_count(&self) -> usize {
        self.shards.len()
    }

    /// Each shard is locked when the iterator reaches it.
    pub fn lock_each_shard(&self) -> impl Iterator<Item = MutexGuard<'_, Shard>> {
        self.shards.iter().map(Mutex::lock)
    }

    pub fn shard_index(&self, code: Code) -> usize {
        self.hasher.hash_one(code) as usize % self.shards.len()
    }

    pub fn lock_shard_of(&self, code: Code) -> MutexGuard<'_, Shard> {
        self.shards[self.shard_index(code)].lock()
    }

    /// Takes no lock. If the shard's inbox is full, only the calling task waits.
    pub async fn send_to_shard(&self, peer: PeerId, event: PeerEvent) {
        drop(self.shard_inbox_for_peer(peer).send(InboxMessage { peer, by_udp: false, event }).await);
    }

    fn shard_inbox_for_peer(&self, peer: PeerId) -> &Sender<InboxMessage> {
        &self.inboxes[peer.0 as usize % self.inboxes.len()]
    }

    /// Runs one shard's tables until `should_stop` is set. It never locks another shard, which might be stalled.
    pub fn run_shard(&self, index: usize, should_stop: &AtomicBool) {
        let (shard, is_own) = (&self.shards[index], |code| self.shard_index(code) == index);
        let mut rewritten_at = Duration::ZERO;
        while !should_stop.load(Ordering::Relaxed) {
            // Whichever shard's thread comes first reads the datagrams for them all.
            let has_more_datagrams = self.udp.poll(self.now(), |peer, event| {
                drop(self.shard_inbox_for_peer(peer).try_send(InboxMessage { peer, by_udp: true, event }));
            });
            let sleep = shard.lock().run_due_tables();
            for (code, event) in self.journals.take_storage_events(is_own) {
                shard.lock().with_room(code, |room| match event {
                    StorageEvent::Stored(checkpoint) => room.confirm_stored(checkpoint),
                    StorageEvent::CannotSave(cannot_save) => room.set_save_failure_warning(cannot_save),
                });
            }
            if self.now() >= rewritten_at + FAILED_WRITE_RETRY_INTERVAL {
                rewritten_at = self.now();
                let failed = self.journals.write_failures().into_iter().filter(|&(code, _)| is_own(code));
                failed.for_each(|(code, _)| shard.lock().rewrite(code));
            }
            if !has_more_datagrams {
                std::thread::sleep(sleep);
            }
        }
    }

    pub fn journal_error(&self) -> Option<String> {
        self.journals.write_failures().pop().map(|(_, cause)| cause)
    }

    pub fn status(&self) -> ServerStatus {
        let (bytes_sent, memory) = (self.udp.bytes_sent(), faracre_files::machine::resident_memory_kb());
        let mut status = ServerStatus { version: VERSION, bytes_sent, memory, ..ServerStatus::default() };
        self.lock_each_shard().for_each(|shard| shard.add_to_status(&mut status));
        status
    }

    pub fn open(&self, config: TableConfig, caller: IpAddr, code: Option<Code>) -> Result<Code, OpenError> {
        if !(1..=config.rules.seats.get()).contains(&config.people) {
            return Err(OpenError::People(config.rules.seats.get()));
        }
        if !(*TableSettings::SPEEDS.start()..=self.max_speed).contains(&config.speed) {
            return Err(OpenError::Speed(self.max_speed));
        }
        let (_opening, opener) = (self.opening.lock(), rate_limit_key(caller));
        let opener_addresses: Vec<_> =
            self.lock_each_shard().flat_map(|shard| shard.opener_addresses()).collect();
        if opener.is_some()
            && opener_addresses.iter().filter(|&&other| other == opener).count() >= MAX_TABLES_PER_ADDRESS
        {
            self.evict_one_unused_table(opener).ok_or(OpenError::TooMany)?;
        } else if opener_addresses.len() >= MAX_TABLES {
            self.evict_one_unused_table(None).ok_or(OpenError::Full)?;
        }
        let is_free =
            |&code: &Code| !self.journals.contains(code) && !self.lock_shard_of(code).contains(code);
        let code = code.or_else(|| std::iter::repeat_with(Code::random).find(is_free));
        let code = code.filter(is_free).ok_or(OpenError::CodeTaken)?;
        let (mut shard, now) = (self.lock_shard_of(code), self.now());
        shard.insert_table(code, Room::new(config, live_room_services(), now), opener, now);
        tracing::info!(table = %code, "opened");
        Ok(code)
    }

    /// Closes one unused table, so that abandoned tables can't shut everybody else out.
    fn evict_one_unused_table(&self, opener: Option<IpAddr>) -> Option<()> {
        let (_, victim) =
            self.lock_each_shard().filter_map(|shard| shard.eviction_candidate(opener)).max()?;
        let mut shard = self.lock_shard_of(victim);
        // The choice is made again under the lock, because somebody may have joined that table meanwhile.
        let (_, victim) = shard.eviction_candidate(opener)?;
        shard.close(victim);
        Some(())
    }

    /// Writes every table to disk and disconnects everybody. Returns each table that couldn't be written, with the
    /// error.
    pub fn shut_down(&self) -> Vec<(Code, String)> {
        self.lock_each_shard().for_each(|mut shard| shard.shut_down());
        self.journals.wait_for_writes();
        self.journals.write_failures()
    }
}

/// Returns the stored tables, each with the time at which it starts, and a message for each that can't be read.
fn load_stored_tables(journals: &JournalStore) -> (Vec<(Code, Room, Duration)>, Vec<String>) {
    let (mut resumed, mut resume_errors) = (Vec::new(), Vec::new());
    for (index, code) in journals.stored_table_codes().into_iter().take(MAX_TABLES).enumerate() {
        // If the tables all started together, they would always send their frames in one burst.
        let start = Duration::from_millis(index as u64 % 50);
        let restore = |(ledger, journal): (Vec<u8>, Vec<u8>)| {
            Room::restore(&ledger, &journal, live_room_services(), start).map_err(io::Error::other)
        };
        match journals.read(code).and_then(restore) {
            Ok(room) => {
                tracing::info!(
                    "table {code} resumed at tick {}",
                    room.view().map_or(0, |view| view.tick().0)
                );
                resumed.push((code, room, start));
            }
            Err(cause) => {
                let message =
                    format!("table {code} can't be resumed, and its files are left as they are: {cause}");
                tracing::error!("{message}");
                resume_errors.push(message);
            }
        }
    }
    (resumed, resume_errors)
}
