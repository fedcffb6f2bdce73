//! Stores the log of an online game, so that it outlasts a reload.

use std::io;
use std::time::Duration;

use bevy::prelude::*;
use faracre_core::FrameSet;
use faracre_lockstep::protocol::Commitment;
use faracre_platform::{BackgroundTask, Storage};
use serde::{Deserialize, Serialize};

use super::table::OnlineTable;
use crate::game_log::GameLog;
use crate::holdings::Holdings;
use crate::local_seats::LocalSeats;

const STORED_LOG_FILE: &str = "seats/log.json";
const MAX_STORED_LOG_BYTES: usize = 8 << 20;
const STORE_INTERVAL: Duration = Duration::from_secs(3);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, store_log_periodically.in_set(FrameSet::Present));
}

/// A guest that comes back gets only the game's present state from the host, so it keeps the past itself.
#[derive(Serialize, Deserialize)]
pub struct StoredLog {
    game: Commitment,
    pub log: GameLog,
    pub holdings: Holdings,
}

impl StoredLog {
    /// Returns the stored log if it is this game's. One that can't be read is only a lost convenience.
    pub fn read(storage: &Storage, game: Commitment) -> Option<Self> {
        let bytes = storage.read(STORED_LOG_FILE, MAX_STORED_LOG_BYTES).ok()??;
        serde_json::from_slice(&bytes).ok().filter(|stored: &Self| stored.game == game)
    }
}

#[derive(Default)]
struct LogWriter {
    writing: Option<BackgroundTask<io::Result<()>>>,
    written_at: Duration,
    written_revision: u64,
}

fn store_log_periodically(
    online: If<Res<OnlineTable>>,
    local_seats: If<Res<LocalSeats>>,
    storage: Res<Storage>,
    mut writer: Local<LogWriter>,
) {
    let (Some(game), log) = (online.client.guest.commitment(), &local_seats.presentation.log) else { return };
    writer.writing.take_if(|task| task.poll().is_some());
    if writer.writing.is_some()
        || online.now < writer.written_at + STORE_INTERVAL
        || writer.written_revision == log.revision()
    {
        return;
    }
    let (stored, storage) =
        (StoredLog { game, log: log.clone(), holdings: online.last_seen.holdings.clone() }, storage.clone());
    let write = move || storage.write(STORED_LOG_FILE, &serde_json::to_vec(&stored)?);
    *writer = LogWriter {
        writing: Some(BackgroundTask::start(write)),
        written_at: online.now,
        written_revision: log.revision(),
    };
}
