//! Every live table: opening and closing them, and bringing each its guests.

mod clock;

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::net::{IpAddr, Ipv6Addr, UdpSocket};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::{Duration, Instant};

use axum::http::HeaderValue;
use faracre_lockstep::protocol::{Application, Refusal, Settings, VERSION};
use faracre_lockstep::{Charter, Introduction, Peer, Room};
use faracre_rules::Seat;
use faracre_transport::native::api::{Status, Ticket};
use faracre_transport::native::udp::Gate;
use faracre_transport::{Code, Hub, Mouth};

use crate::services;
use crate::shelf::Shelf;
use crate::switchboard::{Pass, Spout, Switchboard};
use clock::Clock;

const MOST_TABLES: usize = 2000;
/// From one address, so that nobody takes them all.
const MOST_TABLES_EACH: usize = 64;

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

struct Table {
    hub: Hub,
    /// When the clock next comes to it.
    due_at: Duration,
    /// When its game's next tick is due, which may be sooner.
    tick_due_at: Option<Duration>,
    /// Not kept over a restart, so that no address is written down.
    opener: Option<IpAddr>,
}

pub struct Hall {
    tables: BTreeMap<Code, Box<Table>>,
    switchboard: Switchboard,
    shelf: Shelf,
    max_speed: f64,
    started: Instant,
    clock: Clock,
    /// The tables with a result that hasn't been recorded.
    pub owing: BTreeSet<Code>,
    pub allows_games: bool,
}

impl Hall {
    pub fn new(udp: UdpSocket, shelf: Shelf, max_speed: f64) -> io::Result<Self> {
        let mut hall = Self {
            tables: BTreeMap::new(),
            switchboard: Switchboard::new(Gate::new(udp, Duration::ZERO)?),
            shelf,
            max_speed: max_speed.min(*Settings::SPEEDS.end()),
            started: Instant::now(),
            clock: Clock::default(),
            owing: BTreeSet::new(),
            allows_games: true,
        };
        for (index, code) in hall.shelf.codes().into_iter().take(MOST_TABLES).enumerate() {
            let start = clock::staggered(index);
            let restore = |(ledger, journal): (Vec<u8>, Vec<u8>)| {
                Room::restore(&ledger, &journal, services::live(), start).map_err(io::Error::other)
            };
            match hall.shelf.read(code).and_then(restore) {
                Ok(room) => {
                    tracing::info!(
                        "table {code} resumed at tick {}",
                        room.view().map_or(0, |view| view.tick().0)
                    );
                    hall.seat(code, room, None, start);
                }
                Err(cause) => tracing::error!(
                    "table {code} can't be resumed, and its files are left as they are: {cause}"
                ),
            }
        }
        // Time starts now, so that resuming many tables doesn't count as their people's absence.
        hall.started = Instant::now();
        Ok(hall)
    }

    pub fn now(&self) -> Duration {
        self.started.elapsed()
    }

    pub fn codes(&self) -> Vec<Code> {
        self.tables.keys().copied().collect()
    }

    pub fn rooms(&mut self) -> impl Iterator<Item = (Code, &mut Room)> {
        self.tables.iter_mut().map(|(&code, table)| (code, &mut table.hub.room))
    }

    pub fn with_room<T>(&mut self, code: Code, work: impl FnOnce(&mut Room) -> T) -> Option<T> {
        self.with_hub(code, |hub, _| work(&mut hub.room))
    }

    fn has(&self, code: Code) -> bool {
        self.tables.contains_key(&code)
    }

    pub fn trouble(&self) -> Option<String> {
        self.shelf.failures().pop().map(|(_, cause)| cause)
    }

    pub fn status(&self) -> Status {
        Status {
            version: VERSION,
            tables: self.tables.len(),
            playing: self.tables.values().filter(|table| table.hub.room.is_ticking()).count(),
            connections: self.switchboard.connections(),
            bytes_sent: self.switchboard.bytes_sent(),
            memory: faracre_files::machine::resident_memory(),
            lateness: self.clock.lateness(),
        }
    }

    pub fn open(&mut self, charter: Charter, caller: IpAddr) -> Result<Code, OpenError> {
        if !(1..=Seat::ALL.len()).contains(&charter.people) {
            return Err(OpenError::People);
        }
        if !(*Settings::SPEEDS.start()..=self.max_speed).contains(&charter.speed) {
            return Err(OpenError::Speed(self.max_speed));
        }
        let opener = household(caller);
        let theirs = self.tables.values().filter(|table| opener.is_some() && table.opener == opener);
        if theirs.count() >= MOST_TABLES_EACH {
            return Err(OpenError::TooMany);
        }
        if self.tables.len() >= MOST_TABLES {
            // Tables that were opened and abandoned mustn't shut everybody else out.
            let unused = self
                .tables
                .iter()
                .filter(|(code, _)| !self.owing.contains(code))
                .filter(|(_, table)| !table.hub.room.is_playing() && !table.hub.room.has_connections());
            let (&oldest, _) =
                unused.max_by_key(|(_, table)| table.hub.room.unattended()).ok_or(OpenError::Full)?;
            self.close(oldest);
        }
        let is_free = |code: &Code| !self.has(*code) && !self.shelf.holds(*code);
        let (code, now) =
            (std::iter::repeat_with(Code::random).find(is_free).ok_or(OpenError::Full)?, self.now());
        self.seat(code, Room::new(charter, services::live(), now), opener, now);
        tracing::info!(table = %code, "opened");
        Ok(code)
    }

    fn seat(&mut self, code: Code, room: Room, opener: Option<IpAddr>, now: Duration) {
        self.tables.insert(
            code,
            Box::new(Table { hub: Hub::new(room, now), due_at: now, tick_due_at: None, opener }),
        );
        self.clock.book(code, now);
    }

    pub fn close(&mut self, code: Code) {
        let now = self.now();
        self.with_hub(code, |hub, switchboard| {
            hub.room.close();
            hub.advance(now, switchboard);
        });
        self.drop_table(code);
        self.shelf.remove(code);
        tracing::info!(table = %code, "closed");
    }

    fn drop_table(&mut self, code: Code) {
        self.owing.remove(&code);
        if let Some(table) = self.tables.remove(&code) {
            self.clock.cancel(code, table.due_at);
        }
        self.switchboard.peers_at(Some(code)).into_iter().for_each(|peer| self.switchboard.close(peer));
    }

    pub fn ticket(
        &mut self,
        code: Code,
        application: &Application,
        introduction: &Introduction,
        site: Option<HeaderValue>,
    ) -> Result<Ticket, Refusal> {
        let member = self
            .with_room(code, |room| room.admit_as(application, introduction))
            .ok_or(Refusal::NoTable)??;
        self.switchboard.reserve(code, member, site, self.now())
    }

    pub fn connect_socket(&mut self, code: Code, pass: &Pass, spout: Spout) -> Option<Peer> {
        let peer = self.switchboard.holder_of(code, pass, self.now())?;
        self.connect(peer, Some(spout)).then_some(peer)
    }

    fn connect(&mut self, peer: Peer, spout: Option<Spout>) -> bool {
        let by_udp = spout.is_none();
        let Some((code, member)) = self.switchboard.connect(peer, spout) else {
            if by_udp {
                self.switchboard.gate.close(peer);
            }
            return false;
        };
        let is_taken = self.with_hub(code, |hub, _| hub.connect(peer, member)) == Some(true);
        if !is_taken {
            self.switchboard.close(peer);
        }
        is_taken
    }

    /// False once the connection is closed.
    pub fn receive(&mut self, peer: Peer, packet: &[u8], by_udp: bool) -> bool {
        self.switchboard
            .table_of(peer, by_udp)
            .and_then(|code| self.with_hub(code, |hub, _| hub.receive(peer, packet)))
            .is_some()
    }

    pub fn disconnect(&mut self, peer: Peer, by_udp: bool) {
        if let Some(code) = self.switchboard.table_of(peer, by_udp) {
            self.with_hub(code, |hub, _| hub.disconnect(peer));
            self.switchboard.close(peer);
        }
    }

    /// A panic costs only its own table, whose files are kept for the next start.
    fn with_hub<T>(&mut self, code: Code, work: impl FnOnce(&mut Hub, &mut Switchboard) -> T) -> Option<T> {
        let (hub, switchboard) = (&mut self.tables.get_mut(&code)?.hub, &mut self.switchboard);
        let result = catch_unwind(AssertUnwindSafe(|| work(hub, switchboard))).ok();
        if result.is_none() {
            tracing::error!("table {code} met a bug and was stopped");
            self.drop_table(code);
        }
        result
    }

    /// Writes every table down as it stands, and hangs up.
    pub fn shut(&mut self) {
        for (&code, table) in &mut self.tables {
            table.hub.room.journal_afresh();
            table.hub.room.take_entries().into_iter().for_each(|entry| self.shelf.write(code, entry));
        }
        self.switchboard.peers_at(None).into_iter().for_each(|peer| self.switchboard.close(peer));
        self.shelf.finish();
    }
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
