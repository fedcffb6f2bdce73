//! Runs the real host on a fake clock, with a disk and a network in memory.

use std::collections::VecDeque;
use std::time::Duration;

use faracre_bots::Bot;
use faracre_lockstep::protocol::Token;
use faracre_lockstep::{Room, RoomServices, StorageWrite, TableConfig};
use faracre_rules::Dice;
use faracre_transport::BotServices;
use faracre_transport::NetworkedRoom;

use super::failure::SoakFailure;
use super::network::{LinkConditions, SimulatedNetwork};
use crate::network::BotGuest;

pub struct SimulatedHost {
    pub now: Duration,
    pub network: SimulatedNetwork,
    /// The room is `None` while the host is down.
    pub networked_room: Option<NetworkedRoom>,
    /// While this is true, everything that the host writes is lost.
    pub is_disk_full: bool,
    ledger: Vec<u8>,
    journal: Vec<u8>,
    /// A crash would still lose these writes. Each is paired with the time at which it was made.
    unsynced: VecDeque<(Duration, StorageWrite)>,
    seed: u64,
    restarts: u64,
}

/// A write reaches the disk after this long.
const DISK_WRITE_DELAY: Duration = Duration::from_millis(250);

fn seeded_room_services(seed: u64, restarts: u64) -> Box<dyn RoomServices> {
    let mut dice = Dice::keyed(&[seed, restarts]);
    Box::new(BotServices(move || std::array::from_fn(|_| dice.below(256) as u8)))
}

impl SimulatedHost {
    pub fn new(seed: u64, config: TableConfig) -> Self {
        Self::with_services(seed, config, seeded_room_services(seed, 0))
    }

    pub fn with_services(seed: u64, config: TableConfig, services: Box<dyn RoomServices>) -> Self {
        let (now, networked_room) =
            (Duration::ZERO, NetworkedRoom::new(Room::new(config, services, Duration::ZERO), Duration::ZERO));
        let (ledger, journal, unsynced) = Default::default();
        let mut host = Self {
            now,
            network: SimulatedNetwork::new(seed),
            networked_room: Some(networked_room),
            is_disk_full: false,
            ledger,
            journal,
            unsynced,
            seed,
            restarts: 0,
        };
        // The table is stored at once, since a real host gives out its link only after that.
        host.advance(Duration::ZERO);
        host.flush_writes_through(host.now);
        host
    }

    /// Creates a guest played by the classic bot. The same number gives the same token, so that guest takes its old
    /// seat back.
    pub fn bot_guest(&self, number: u8, conditions: LinkConditions) -> BotGuest {
        let join_request = BotGuest::join_request(&format!("Guest {number}"), Token([number; 16]));
        let mut bot_guest = BotGuest::new(
            join_request,
            self.network.dialer(conditions),
            Bot::Classic.pilot(self.seed ^ u64::from(number)),
        );
        bot_guest.client.patience = Duration::MAX / 2;
        bot_guest
    }

    /// Moves the clock and runs the host. The caller then advances whichever guests are awake.
    pub fn advance(&mut self, time: Duration) {
        self.now += time;
        self.network.deliver_to_host_and_run_it(self.now, self.networked_room.as_mut());
        let writes = self
            .networked_room
            .iter_mut()
            .flat_map(|networked_room| networked_room.room.take_storage_writes());
        self.unsynced.extend(writes.filter(|_| !self.is_disk_full).map(|write| (self.now, write)));
        self.flush_writes_through(self.now.saturating_sub(DISK_WRITE_DELAY));
    }

    /// Kills the host. Its unsynced writes are lost, except for a torn piece of the first.
    pub fn crash(&mut self) {
        self.networked_room = None;
        if let Some((_, StorageWrite::JournalAppend(bytes))) = self.unsynced.front() {
            self.journal.extend(&bytes[..self.now.as_millis() as usize % bytes.len()]);
        }
        self.unsynced.clear();
    }

    pub fn restart(&mut self) -> Result<(), SoakFailure> {
        self.restarts += 1;
        let room = Room::restore(
            &self.ledger,
            &self.journal,
            seeded_room_services(self.seed, self.restarts),
            self.now,
        );
        self.networked_room = Some(NetworkedRoom::new(
            room.map_err(|cause| SoakFailure::CannotResume(cause.into()))?,
            self.now,
        ));
        Ok(())
    }

    fn flush_writes_through(&mut self, through: Duration) {
        while let Some((_, write)) = self.unsynced.pop_front_if(|&mut (written, _)| written <= through) {
            match write {
                StorageWrite::Ledger(bytes) => self.ledger = bytes,
                StorageWrite::Journal(bytes) => self.journal = bytes,
                StorageWrite::JournalAppend(bytes) => self.journal.extend(bytes),
                StorageWrite::Checkpoint(checkpoint) => self
                    .networked_room
                    .iter_mut()
                    .for_each(|networked_room| networked_room.room.confirm_stored(checkpoint)),
            }
        }
    }
}
