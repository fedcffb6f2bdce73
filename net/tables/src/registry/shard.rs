//! Holds some of the registry's tables, and brings each table its guests' connections and packets.

use std::collections::{BTreeMap, BTreeSet};
use std::net::IpAddr;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::http::HeaderValue;
use faracre_lockstep::protocol::{JoinRefusal, JoinRequest};
use faracre_lockstep::{MemberProfile, PeerId, PlayerIdentity, RegisteredNameCheck, Room};
use faracre_transport::api::{ServerStatus, Ticket};
use faracre_transport::native::udp::PeerEvent;
use faracre_transport::{Code, NetworkedRoom, PacketSink};
use tokio::sync::mpsc::Receiver;

use super::schedule::TickSchedule;
use crate::connection_router::{ConnectionRouter, SocketCredentials, SocketSender};
use crate::journal_store::JournalStore;

pub struct InboxMessage {
    pub peer: PeerId,
    pub by_udp: bool,
    pub event: PeerEvent,
}

pub(super) struct HostedTable {
    pub network: NetworkedRoom,
    /// The shard runs the table again at this time.
    pub due_at: Duration,
    /// The game's next tick is due at this time, which may be before `due_at`.
    pub tick_due_at: Option<Duration>,
    /// This is not kept over a restart, so that no address is ever written to disk.
    opener: Option<IpAddr>,
}

pub struct Shard {
    pub(super) tables: BTreeMap<Code, Box<HostedTable>>,
    router: ConnectionRouter,
    inbox: Receiver<InboxMessage>,
    pub(super) journals: Arc<JournalStore>,
    started: Instant,
    pub(super) schedule: TickSchedule,
    pub unrecorded_results: BTreeSet<Code>,
    /// This holds the tables that have asked to start a game since it was last emptied.
    pub awaiting_approval: BTreeSet<Code>,
    pub allows_games: bool,
    pub name_check: Option<RegisteredNameCheck>,
}

impl Shard {
    pub(super) fn new(
        router: ConnectionRouter,
        inbox: Receiver<InboxMessage>,
        journals: Arc<JournalStore>,
        started: Instant,
    ) -> Self {
        let (tables, schedule, unrecorded_results, awaiting_approval, name_check) = Default::default();
        Self {
            tables,
            router,
            inbox,
            journals,
            started,
            schedule,
            unrecorded_results,
            awaiting_approval,
            allows_games: true,
            name_check,
        }
    }

    pub(super) fn now(&self) -> Duration {
        self.started.elapsed()
    }

    pub fn rooms(&mut self) -> impl Iterator<Item = (Code, &mut Room)> {
        self.tables.iter_mut().map(|(&code, table)| (code, &mut table.network.room))
    }

    pub fn with_room<T>(&mut self, code: Code, work: impl FnOnce(&mut Room) -> T) -> Option<T> {
        self.with_networked_room(code, |network, _| work(&mut network.room))
    }

    pub(super) fn contains(&self, code: Code) -> bool {
        self.tables.contains_key(&code)
    }

    /// Returns one entry for each table.
    pub(super) fn opener_addresses(&self) -> Vec<Option<IpAddr>> {
        self.tables.values().map(|table| table.opener).collect()
    }

    /// Returns the unused table that would be missed least, with a rank for comparing it to other shards' candidates.
    /// If `opener` is given, only that address's tables count, and only those that nobody came to or whose game is
    /// over.
    pub(super) fn eviction_candidate(
        &self,
        opener: Option<IpAddr>,
    ) -> Option<((bool, bool, Duration), Code)> {
        let rank = |code: Code, table: &HostedTable| {
            let room = &table.network.room;
            let is_unwanted = !room.has_admitted_anybody() || room.view().is_some();
            let may_go = room.can_close_without_loss()
                && (opener.is_none() || (table.opener == opener && is_unwanted));
            let is_anonymous = room.terms().opener.and_then(PlayerIdentity::account).is_none();
            may_go.then(|| ((is_unwanted, is_anonymous, room.unattended_time()), code))
        };
        self.tables.iter().filter_map(|(&code, table)| rank(code, table)).max()
    }

    pub(super) fn add_to_status(&self, status: &mut ServerStatus) {
        status.tables += self.tables.len();
        status.playing += self.tables.values().filter(|table| table.network.room.is_ticking()).count();
        status.connections += self.router.connection_count();
        status.bytes_sent += self.router.bytes_sent;
        status.lateness.resize(self.schedule.lateness.len(), 0);
        status.lateness.iter_mut().zip(self.schedule.lateness).for_each(|(sum, ticks)| *sum += ticks);
    }

    pub(super) fn insert_table(&mut self, code: Code, mut room: Room, opener: Option<IpAddr>, now: Duration) {
        self.name_check.iter().for_each(|check| room.set_registered_name_check(check.clone()));
        self.tables.insert(
            code,
            Box::new(HostedTable {
                network: NetworkedRoom::new(room, now),
                due_at: now,
                tick_due_at: None,
                opener,
            }),
        );
        self.schedule.insert(code, now);
    }

    pub fn close(&mut self, code: Code) {
        let now = self.now();
        self.with_networked_room(code, |network, router| {
            network.room.close();
            network.advance(now, router);
        });
        self.forget_table(code);
        self.journals.remove(code);
        tracing::info!(table = %code, "closed");
    }

    fn forget_table(&mut self, code: Code) {
        self.unrecorded_results.remove(&code);
        if let Some(table) = self.tables.remove(&code) {
            self.schedule.remove(code, table.due_at);
        }
        self.router.peers_at_table(Some(code)).into_iter().for_each(|peer| self.router.close(peer));
    }

    pub fn issue_ticket(
        &mut self,
        code: Code,
        join_request: &JoinRequest,
        profile: &MemberProfile,
        origin: Option<HeaderValue>,
    ) -> Result<Ticket, JoinRefusal> {
        let member =
            self.with_room(code, |room| room.admit(join_request, profile)).ok_or(JoinRefusal::NoTable)??;
        self.router.reserve_ticket(code, member, origin, self.now())
    }

    pub fn connect_socket(
        &mut self,
        code: Code,
        pass: &SocketCredentials,
        socket: SocketSender,
    ) -> Option<PeerId> {
        let peer = self.router.peer_for_socket_credentials(code, pass, self.now())?;
        self.connect(peer, Some(socket)).map(|_| peer)
    }

    fn connect(&mut self, peer: PeerId, socket: Option<SocketSender>) -> Option<Code> {
        let (code, member) = self.router.connect(peer, socket)?;
        let is_accepted =
            self.with_networked_room(code, |network, _| network.connect(peer, member)) == Some(true);
        if !is_accepted {
            self.router.close(peer);
        }
        is_accepted.then_some(code)
    }

    /// Handles only the messages that are already there, so that a flood can't keep the tables waiting.
    pub(super) fn drain_inbox(&mut self) {
        for _ in 0..self.inbox.len() {
            let Ok(InboxMessage { peer, by_udp, event }) = self.inbox.try_recv() else { return };
            let code = self.router.table_of_peer(peer, by_udp);
            match event {
                PeerEvent::Bundle(bundle) => {
                    let Some(code) = code.or_else(|| by_udp.then(|| self.connect(peer, None))?) else {
                        continue;
                    };
                    self.with_networked_room(code, |network, _| network.receive(peer, &bundle));
                }
                PeerEvent::Gone => {
                    let Some(code) = code else { continue };
                    self.with_networked_room(code, |network, _| network.disconnect(peer));
                    self.router.close(peer);
                }
            }
        }
    }

    /// A panic in `work` stops only that table, whose files are kept for the next start.
    pub(super) fn with_networked_room<T>(
        &mut self,
        code: Code,
        work: impl FnOnce(&mut NetworkedRoom, &mut ConnectionRouter) -> T,
    ) -> Option<T> {
        let (network, router) = (&mut self.tables.get_mut(&code)?.network, &mut self.router);
        let result = catch_unwind(AssertUnwindSafe(|| work(network, router))).ok();
        if result.is_none() {
            tracing::error!("table {code} met a bug and was stopped");
            self.forget_table(code);
        }
        result
    }

    pub(super) fn rewrite(&mut self, code: Code) {
        let writes = self.with_room(code, |room| {
            room.rewrite_files();
            room.take_storage_writes()
        });
        writes.into_iter().for_each(|writes| self.journals.rewrite(code, writes));
    }

    pub(super) fn shut_down(&mut self) {
        self.tables.keys().copied().collect::<Vec<_>>().into_iter().for_each(|code| self.rewrite(code));
        self.router.peers_at_table(None).into_iter().for_each(|peer| self.router.close(peer));
    }
}
