//! Every live table. They are spread over wings, each with a lock and a clock of its own, so that all cores work.

mod clock;
mod wing;

use std::hash::{BuildHasher, RandomState};
use std::io;
use std::net::{IpAddr, Ipv6Addr, UdpSocket};
use std::sync::Arc;
use std::time::{Duration, Instant};

use faracre_lockstep::protocol::{Settings, VERSION};
use faracre_lockstep::{Charter, Peer, Room};
use faracre_rules::Seat;
use faracre_transport::Code;
use faracre_transport::native::api::Status;
use faracre_transport::native::udp::Gate;
use parking_lot::{Mutex, MutexGuard};
use tokio::sync::mpsc::{Sender, channel};

pub use wing::Mail;

use crate::services;
use crate::shelf::Shelf;
use crate::switchboard::Switchboard;
use wing::Wing;

const MOST_TABLES: usize = 2000;
/// From one address, so that nobody takes them all.
const MOST_TABLES_EACH: usize = 64;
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
}

impl Hall {
    pub fn new(udp: UdpSocket, shelf: Shelf, max_speed: f64) -> io::Result<Self> {
        let resumed = resume(&shelf);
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
        let hall = Self { wings, inboxes, spreader, gate, shelf, max_speed, started, opening };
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

    pub fn open(&self, charter: Charter, caller: IpAddr) -> Result<Code, OpenError> {
        if !(1..=Seat::ALL.len()).contains(&charter.people) {
            return Err(OpenError::People);
        }
        if !(*Settings::SPEEDS.start()..=self.max_speed).contains(&charter.speed) {
            return Err(OpenError::Speed(self.max_speed));
        }
        let (_opening, opener) = (self.opening.lock(), household(caller));
        let openers: Vec<_> = self.wings().flat_map(|wing| wing.openers()).collect();
        if opener.is_some() && openers.iter().filter(|&&other| other == opener).count() >= MOST_TABLES_EACH {
            return Err(OpenError::TooMany);
        }
        if openers.len() >= MOST_TABLES {
            self.make_room()?;
        }
        let is_free = |&code: &Code| !self.shelf.holds(code) && !self.wing_of(code).has(code);
        let code = std::iter::repeat_with(Code::random).find(is_free).ok_or(OpenError::Full)?;
        let (mut wing, now) = (self.wing_of(code), self.now());
        wing.seat(code, Room::new(charter, services::live(), now), opener, now);
        tracing::info!(table = %code, "opened");
        Ok(code)
    }

    /// Tables that were opened and abandoned mustn't shut everybody else out.
    fn make_room(&self) -> Result<(), OpenError> {
        let (_, oldest) =
            self.wings().filter_map(|wing| wing.longest_unused()).max().ok_or(OpenError::Full)?;
        let mut wing = self.wing_of(oldest);
        // Somebody may have come to it meanwhile.
        let (_, oldest) = wing.longest_unused().ok_or(OpenError::Full)?;
        wing.close(oldest);
        Ok(())
    }

    /// Writes every table down as it stands, and hangs up.
    pub fn shut(&self) {
        self.wings().for_each(|mut wing| wing.shut());
        self.shelf.finish();
    }
}

/// The tables on the shelf, each with the time that it starts at.
fn resume(shelf: &Shelf) -> Vec<(Code, Room, Duration)> {
    let mut resumed = Vec::new();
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
                tracing::error!("table {code} can't be resumed, and its files are left as they are: {cause}")
            }
        }
    }
    resumed
}

/// Whose share of the tables a caller uses. Loopback has none, since a proxy brings everybody from there.
pub fn household(caller: IpAddr) -> Option<IpAddr> {
    match caller.to_canonical() {
        address if address.is_loopback() => None,
        // One IPv6 subscriber has a whole /64.
        IpAddr::V6(address) => Some(Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into()),
        address => Some(address),
    }
}
