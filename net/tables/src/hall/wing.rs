//! Some of the hall's tables: seating and closing them, and bringing each its guests.

use std::collections::{BTreeMap, BTreeSet};
use std::net::IpAddr;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::http::HeaderValue;
use faracre_lockstep::protocol::{Application, Refusal};
use faracre_lockstep::{Introduction, NameCheck, Patron, Peer, Room};
use faracre_transport::native::api::{Status, Ticket};
use faracre_transport::native::udp::Arrival;
use faracre_transport::{Code, Hub, PacketSink};
use tokio::sync::mpsc::Receiver;

use super::clock::Clock;
use crate::shelf::Shelf;
use crate::switchboard::{Pass, Spout, Switchboard};

pub struct Mail {
    pub peer: Peer,
    pub by_udp: bool,
    pub arrival: Arrival,
}

pub(super) struct Table {
    pub hub: Hub,
    /// When the clock next comes to it.
    pub due_at: Duration,
    /// When its game's next tick is due, which may be sooner.
    pub tick_due_at: Option<Duration>,
    /// Not kept over a restart, so that no address is written down.
    opener: Option<IpAddr>,
}

pub struct Wing {
    pub(super) tables: BTreeMap<Code, Box<Table>>,
    switchboard: Switchboard,
    inbox: Receiver<Mail>,
    pub(super) shelf: Arc<Shelf>,
    started: Instant,
    pub(super) clock: Clock,
    /// The tables with a result that hasn't been recorded.
    pub owing: BTreeSet<Code>,
    /// The tables that have asked to start a game since this was last emptied.
    pub awaiting_approval: BTreeSet<Code>,
    pub allows_games: bool,
    pub name_check: Option<NameCheck>,
}

impl Wing {
    pub(super) fn new(
        switchboard: Switchboard,
        inbox: Receiver<Mail>,
        shelf: Arc<Shelf>,
        started: Instant,
    ) -> Self {
        let (tables, clock, owing, awaiting_approval, name_check) = Default::default();
        Self {
            tables,
            switchboard,
            inbox,
            shelf,
            started,
            clock,
            owing,
            awaiting_approval,
            allows_games: true,
            name_check,
        }
    }

    pub(super) fn now(&self) -> Duration {
        self.started.elapsed()
    }

    pub fn rooms(&mut self) -> impl Iterator<Item = (Code, &mut Room)> {
        self.tables.iter_mut().map(|(&code, table)| (code, &mut table.hub.room))
    }

    pub fn with_room<T>(&mut self, code: Code, work: impl FnOnce(&mut Room) -> T) -> Option<T> {
        self.with_hub(code, |hub, _| work(&mut hub.room))
    }

    pub(super) fn has(&self, code: Code) -> bool {
        self.tables.contains_key(&code)
    }

    /// One for each table.
    pub(super) fn openers(&self) -> Vec<Option<IpAddr>> {
        self.tables.values().map(|table| table.opener).collect()
    }

    /// Of the tables that could be closed to make room, the one that would be missed least, and by how much.
    /// An address's own share gives up only those whose links nobody can be counting on.
    pub(super) fn most_spare(&self, opener: Option<IpAddr>) -> Option<((bool, bool, Duration), Code)> {
        let rank = |code: Code, table: &Table| {
            let room = &table.hub.room;
            let is_unwanted = !room.has_had_visitors() || room.view().is_some();
            let may_go = room.is_spare() && (opener.is_none() || (table.opener == opener && is_unwanted));
            let is_a_strangers = room.terms().opener.and_then(Patron::account).is_none();
            may_go.then(|| ((is_unwanted, is_a_strangers, room.unattended()), code))
        };
        self.tables.iter().filter_map(|(&code, table)| rank(code, table)).max()
    }

    pub(super) fn add_to(&self, status: &mut Status) {
        status.tables += self.tables.len();
        status.playing += self.tables.values().filter(|table| table.hub.room.is_ticking()).count();
        status.connections += self.switchboard.connections();
        status.bytes_sent += self.switchboard.bytes_sent;
        status.lateness.resize(self.clock.lateness.len(), 0);
        status.lateness.iter_mut().zip(self.clock.lateness).for_each(|(sum, ticks)| *sum += ticks);
    }

    pub(super) fn seat(&mut self, code: Code, mut room: Room, opener: Option<IpAddr>, now: Duration) {
        self.name_check.iter().for_each(|check| room.check_names_with(check.clone()));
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
        let member =
            self.with_room(code, |room| room.admit(application, introduction)).ok_or(Refusal::NoTable)??;
        self.switchboard.reserve(code, member, site, self.now())
    }

    pub fn connect_socket(&mut self, code: Code, pass: &Pass, spout: Spout) -> Option<Peer> {
        let peer = self.switchboard.holder_of(code, pass, self.now())?;
        self.connect(peer, Some(spout)).map(|_| peer)
    }

    fn connect(&mut self, peer: Peer, spout: Option<Spout>) -> Option<Code> {
        let (code, member) = self.switchboard.connect(peer, spout)?;
        let is_taken = self.with_hub(code, |hub, _| hub.connect(peer, member)) == Some(true);
        if !is_taken {
            self.switchboard.close(peer);
        }
        is_taken.then_some(code)
    }

    /// Only what is there now, so that a flood can't keep the clock waiting.
    pub(super) fn read_mail(&mut self) {
        for _ in 0..self.inbox.len() {
            let Ok(Mail { peer, by_udp, arrival }) = self.inbox.try_recv() else { return };
            let code = self.switchboard.table_of(peer, by_udp);
            match arrival {
                Arrival::Packets(packets) => {
                    let Some(code) = code.or_else(|| by_udp.then(|| self.connect(peer, None))?) else {
                        continue;
                    };
                    self.with_hub(code, |hub, _| packets.iter().for_each(|packet| hub.receive(peer, packet)));
                }
                Arrival::Gone => {
                    let Some(code) = code else { continue };
                    self.with_hub(code, |hub, _| hub.disconnect(peer));
                    self.switchboard.close(peer);
                }
            }
        }
    }

    /// A panic costs only its own table, whose files are kept for the next start.
    pub(super) fn with_hub<T>(
        &mut self,
        code: Code,
        work: impl FnOnce(&mut Hub, &mut Switchboard) -> T,
    ) -> Option<T> {
        let (hub, switchboard) = (&mut self.tables.get_mut(&code)?.hub, &mut self.switchboard);
        let result = catch_unwind(AssertUnwindSafe(|| work(hub, switchboard))).ok();
        if result.is_none() {
            tracing::error!("table {code} met a bug and was stopped");
            self.drop_table(code);
        }
        result
    }

    pub(super) fn write_afresh(&mut self, code: Code) {
        let entries = self.with_room(code, |room| {
            room.journal_afresh();
            room.take_entries()
        });
        entries.into_iter().for_each(|entries| self.shelf.write_afresh(code, entries));
    }

    pub(super) fn shut(&mut self) {
        self.tables.keys().copied().collect::<Vec<_>>().into_iter().for_each(|code| self.write_afresh(code));
        self.switchboard.peers_at(None).into_iter().for_each(|peer| self.switchboard.close(peer));
    }
}
