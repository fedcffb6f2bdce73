//! Takes finished games from the tables to the database.
//!
//! A table holds its result until it is told that the result is recorded, and the database takes each game only once.
//! So a result counts exactly once, whenever the server is killed.

use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::Duration;

use faracre_transport::Code;

use super::recording;
use crate::database::ConnectionExt;
use crate::error::Result;
use crate::hosting::listing::TableListing;
use crate::state::AppState;

const POLL_INTERVAL: Duration = Duration::from_millis(100);
const RETRY_DELAY: Duration = Duration::from_secs(2);

pub struct ResultRecorder<'a> {
    pub state: &'a AppState,
}

impl ResultRecorder<'_> {
    /// Runs until the channel closes.
    pub fn run(&self, stop: Receiver<()>) {
        let mut delay = Duration::ZERO;
        while stop.recv_timeout(delay) == Err(RecvTimeoutError::Timeout) {
            delay = POLL_INTERVAL;
            // During a rebuild or a restore, the tables keep their results.
            let Some(_scoring) = self.state.scoring_lock.try_lock() else { continue };
            let codes = self.state.tables.tables_with_unrecorded_results().into_iter();
            // One table's failure doesn't keep the others from being recorded.
            let first_error =
                codes.filter_map(|code| self.record_result_of_table(code).err()).reduce(|first, _| first);
            if first_error.is_some() {
                delay = RETRY_DELAY;
            }
            self.state.metrics.set_recording_error(first_error);
        }
    }

    fn record_result_of_table(&self, code: Code) -> Result<()> {
        let AppState { tables, pool, config, metrics, .. } = self.state;
        let found = tables.with_room(code, |room| {
            Some((room.unrecorded_result()?, TableListing::from_terms(room.terms())))
        });
        let (Some((game, listing)), db) = (found.flatten(), pool.get()?) else { return Ok(()) };
        if db.in_transaction(|| recording::record_game(&db, code, &listing, &game, config.replays_kept))? {
            metrics.count_recorded_game();
            tracing::info!(table = %code, "recorded");
        }
        tables.with_room(code, |room| room.mark_result_recorded(game.commitment));
        Ok(())
    }
}
