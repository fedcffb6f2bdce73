//! Hosts a table. The worker's script runs its clock, and stores its files.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use faracre_lockstep::{Checkpoint, Room, StorageWrite, TableConfig};
use faracre_p2p::{Gateway, GatewayStatus, HostIdentity, StandaloneTable};
use faracre_rules::Rules;
use faracre_transport::{DialError, RelayChoice, live_room_services};
use n0_future::time::Instant;
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use crate::connection::{ConnectionListener, parse_request, report_to_listener};

#[wasm_bindgen]
extern "C" {
    /// Collects writes that the script then makes in one transaction.
    pub type WriteBatch;
    #[wasm_bindgen(method, js_name = replaceLedger)]
    fn replace_ledger(this: &WriteBatch, bytes: Vec<u8>);
    #[wasm_bindgen(method, js_name = replaceJournal)]
    fn replace_journal(this: &WriteBatch, bytes: Vec<u8>);
    #[wasm_bindgen(method, js_name = appendToJournal)]
    fn append_to_journal(this: &WriteBatch, bytes: Vec<u8>);
}

/// Freeing this takes the table off its relay.
#[wasm_bindgen]
pub struct HostedTable {
    table: Arc<Mutex<StandaloneTable>>,
    gateway: Gateway,
    started: Instant,
    /// The batch that is being written holds the game up to this point.
    checkpoint: Option<Checkpoint>,
}

#[wasm_bindgen]
impl HostedTable {
    /// `relay` is a relay's address, or "public".
    pub fn open(rules: &str, relay: &str) -> Result<Self, JsError> {
        let relay = relay
            .parse()
            .ok()
            .filter(|relay| *relay != RelayChoice::Off)
            .ok_or_else(|| JsError::new("no relay"))?;
        let rules = Rules::from_toml(rules)?;
        let people = rules.seats.get();
        let room = Room::new(TableConfig::new(rules, people, 1.0), live_room_services(), Duration::ZERO);
        Ok(Self::new(room, HostIdentity::random(), relay))
    }

    pub fn restore(identity: &str, ledger: &[u8], journal: &[u8]) -> Result<Self, JsError> {
        let mut room = Room::restore(ledger, journal, live_room_services(), Duration::ZERO)?;
        room.rewrite_files();
        Ok(Self::new(room, serde_json::from_str(identity)?, RelayChoice::Off))
    }

    /// Returns the milliseconds until the next call is due.
    pub fn advance(&self) -> f64 {
        self.lock().advance(self.started.elapsed(), self.is_at_relay()).as_secs_f64() * 1000.0
    }

    /// There is no key until a relay has answered.
    pub fn key(&self) -> Option<String> {
        self.gateway.status().key.map(|key| key.to_string())
    }

    pub fn identity(&self) -> Result<String, JsError> {
        Ok(serde_json::to_string(&self.gateway.status().identity)?)
    }

    #[wasm_bindgen(js_name = isAtRelay)]
    pub fn is_at_relay(&self) -> bool {
        matches!(self.gateway.status(), GatewayStatus { is_at_relay: true, .. })
    }

    /// Connects the host's own player, whose packets never leave the browser.
    pub fn connect(&self, request: &str, listener: ConnectionListener) {
        let outcome = parse_request(request).and_then(|request| {
            let mut table = self.lock();
            table.room().set_host_token(request.token);
            table.admit(&request).map_err(DialError::Refused)
        });
        faracre_p2p::spawn(report_to_listener(outcome, listener));
    }

    #[wasm_bindgen(js_name = takeWrites)]
    pub fn take_writes(&mut self, batch: &WriteBatch) {
        let writes = self.lock().room().take_storage_writes();
        for write in writes {
            match write {
                StorageWrite::Ledger(bytes) => batch.replace_ledger(bytes),
                StorageWrite::Journal(bytes) => batch.replace_journal(bytes),
                StorageWrite::JournalAppend(bytes) => batch.append_to_journal(bytes),
                StorageWrite::Checkpoint(checkpoint) => self.checkpoint = Some(checkpoint),
            }
        }
    }

    /// Says how the last batch went. After a failure the journal has a gap, so the next batch holds both files whole.
    #[wasm_bindgen(js_name = reportWrite)]
    pub fn report_write(&mut self, is_stored: bool) {
        let checkpoint = self.checkpoint.take();
        let mut table = self.lock();
        table.room().set_save_failure_warning(!is_stored);
        match is_stored {
            true => checkpoint.into_iter().for_each(|checkpoint| table.room().confirm_stored(checkpoint)),
            false => table.room().rewrite_files(),
        }
    }

    /// Tells the guests that the table is closing for good.
    pub fn close(&self) {
        self.lock().room().close();
    }
}

impl HostedTable {
    fn new(room: Room, identity: HostIdentity, relay: RelayChoice) -> Self {
        let table = Arc::new(Mutex::new(StandaloneTable::new(room)));
        let shared = table.clone();
        let gateway = Gateway::start(identity, relay, move |request| {
            shared.lock().unwrap_or_else(PoisonError::into_inner).admit(request)
        });
        Self { table, gateway, started: Instant::now(), checkpoint: None }
    }

    fn lock(&self) -> MutexGuard<'_, StandaloneTable> {
        self.table.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
