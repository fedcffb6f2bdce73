//! Every live table. They are spread over wings, each with a lock and a clock of its own, so that all cores work.

mod clock;
mod wing;

use std::hash::{BuildHasher, RandomState};
use std::io;
use std::net::{IpAddr, UdpSocket};
use std::sync::Arc;
use std::time::{Duration, Instant};

use faracre_lockstep::protocol::{Settings, VERSION};
use faracre_lockstep::{Peer, Room, TableConfig};
use faracre_rules::Seat;
use faracre_transport::Code;
use faracre_transport::native::api::Status;
use faracre_transport::native::udp::Gate;
use parking_lot::{Mutex, MutexGuard};
use tokio::sync::mpsc::{Sender, channel};

pub use wing::Mail;

use crate::shelf::Shelf;
use crate::switchboard::Switchboard;
use crate::{services, subscriber};
use wing::Wing;

const MOST_TABLES: usize = 2000;
/// From one address, so that nobody takes them all.
const MOST_TABLES_EACH: usize = 256;
/// Enough for a full server.
const MOST_WINGS: usize = 4;
/// A tenth of a second of a full wing's. More datagrams are dropped, and WebSockets wait.
const LONGEST_INBOX: usize = 8192;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum OpenError {
    #[error("the server has all the tables that it can hold")]
    Full,
    #[error("your address has {MOST_TABLES_EACH} tables open here, which is the most that one may")]
    TooMany,
    #[error("a table is for 1 to 4 people")]
    People,
    #[error("this server allows speeds from {slowest} to {0}", slowest = Settings::SPEEDS.start())]
    Speed(f64),
    #[error("a table or its files have that code already")]
    CodeTaken,
}

/// No thread holds two wings at once.
pub struct Hall {
    wings: Vec<Mutex<Wing>>,
    inboxes: Vec<Sender<Mail>>,
    spreader: RandomState,
    gate: Arc<Gate>,
    shelf: Arc<Shelf>,
    max_speed: f64,
    started: Instant,
    /// Held from counting the tables until the new one is seated.
    opening: Mutex<()>,
    /// A sentence for each table whose files couldn't be read at the start.
    pub unreadable: Vec<String>,
}

impl Hall {
    pub fn new(udp: UdpSocket, shelf: Shelf, max_speed: f64) -> io::Result<Self> {
        let (resumed, unreadable) = resume(&shelf);
        // Time starts now, so that resuming many tables doesn't count as their people's absence.
        let (gate, shelf, started) = (Arc::new(Gate::new(udp)?), Arc::new(shelf), Instant::now());
        let count = std::thread::available_parallelism().map_or(1, usize::from).min(MOST_WINGS);
        let wing = |index| {
            let ((inbox, mail), switchboard) =
                (channel(LONGEST_INBOX), Switchboard::new(gate.clone(), index, count));
            (Mutex::new(Wing::new(switchboard, mail, shelf.clone(), started)), inbox)
        };
        let (wings, inboxes) = (0..count).map(wing).unzip();
        let (max_speed, (spreader, opening)) = (max_speed.min(*Settings::SPEEDS.end()), Default::default());
        let hall = Self { wings, inboxes, spreader, gate, shelf, max_speed, started, opening, unreadable };
        for (code, room, start) in resumed {
            hall.wing_of(code).seat(code, room, None, start);
        }
        Ok(hall)
    }

    pub fn now(&self) -> Duration {
        self.started.elapsed()
    }

    pub fn wing_count(&self) -> usize {
        self.wings.len()
    }

    /// Each is locked as it comes.
    pub fn wings(&self) -> impl Iterator<Item = MutexGuard<'_, Wing>> {
        self.wings.iter().map(Mutex::lock)
    }

    pub fn wing_of(&self, code: Code) -> MutexGuard<'_, Wing> {
        self.wings[self.spreader.hash_one(code) as usize % self.wings.len()].lock()
    }

    pub fn inbox_of(&self, peer: Peer) -> &Sender<Mail> {
        &self.inboxes[peer.0 as usize % self.inboxes.len()]
    }

    pub fn trouble(&self) -> Option<String> {
        self.shelf.failures().pop().map(|(_, cause)| cause)
    }

    pub fn status(&self) -> Status {
        let (bytes_sent, memory) = (self.gate.bytes_sent(), faracre_files::machine::resident_memory());
        let mut status = Status { version: VERSION, bytes_sent, memory, ..Status::default() };
        self.wings().for_each(|wing| wing.add_to(&mut status));
        status
    }

    /// Under the given code, or else a random one.
    pub fn open(&self, charter: TableConfig, caller: IpAddr, code: Option<Code>) -> Result<Code, OpenError> {
        if !(1..=Seat::ALL.len()).contains(&charter.people) {
            return Err(OpenError::People);
        }
        if !(*Settings::SPEEDS.start()..=self.max_speed).contains(&charter.speed) {
            return Err(OpenError::Speed(self.max_speed));
        }
        let (_opening, opener) = (self.opening.lock(), subscriber(caller));
        let openers: Vec<_> = self.wings().flat_map(|wing| wing.openers()).collect();
        if opener.is_some() && openers.iter().filter(|&&other| other == opener).count() >= MOST_TABLES_EACH {
            self.make_room(opener).ok_or(OpenError::TooMany)?;
        } else if openers.len() >= MOST_TABLES {
            self.make_room(None).ok_or(OpenError::Full)?;
        }
        let is_free = |&code: &Code| !self.shelf.holds(code) && !self.wing_of(code).has(code);
        let code = code.or_else(|| std::iter::repeat_with(Code::random).find(is_free));
        let code = code.filter(is_free).ok_or(OpenError::CodeTaken)?;
        let (mut wing, now) = (self.wing_of(code), self.now());
        wing.seat(code, Room::new(charter, services::live(), now), opener, now);
        tracing::info!(table = %code, "opened");
        Ok(code)
    }

    /// Tables that were opened and abandoned mustn't shut everybody else out.
    fn make_room(&self, opener: Option<IpAddr>) -> Option<()> {
        let (_, spare) = self.wings().filter_map(|wing| wing.most_spare(opener)).max()?;
        let mut wing = self.wing_of(spare);
        // Somebody may have come to it meanwhile.
        let (_, spare) = wing.most_spare(opener)?;
        wing.close(spare);
        Some(())
    }

    /// Writes every table down as it stands, and hangs up. Gives the tables that couldn't be written, and why.
    pub fn shut(&self) -> Vec<(Code, String)> {
        self.wings().for_each(|mut wing| wing.shut());
        self.shelf.finish();
        self.shelf.failures()
    }
}

/// The tables on the shelf, each with the time that it starts at, and a sentence for each that can't be read.
fn resume(shelf: &Shelf) -> (Vec<(Code, Room, Duration)>, Vec<String>) {
    let (mut resumed, mut unreadable) = (Vec::new(), Vec::new());
    for (index, code) in shelf.codes().into_iter().take(MOST_TABLES).enumerate() {
        let start = clock::staggered(index);
        let restore = |(ledger, journal): (Vec<u8>, Vec<u8>)| {
            Room::restore(&ledger, &journal, services::live(), start).map_err(io::Error::other)
        };
        match shelf.read(code).and_then(restore) {
            Ok(room) => {
                tracing::info!(
                    "table {code} resumed at tick {}",
                    room.view().map_or(0, |view| view.tick().0)
                );
                resumed.push((code, room, start));
            }
            Err(cause) => {
                let sentence =
                    format!("table {code} can't be resumed, and its files are left as they are: {cause}");
                tracing::error!("{sentence}");
                unreadable.push(sentence);
            }
        }
    }
    (resumed, unreadable)
}
