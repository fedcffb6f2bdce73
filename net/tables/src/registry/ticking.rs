//! Runs each of a shard's tables when its next tick is due.

use std::time::Duration;

use faracre_transport::Code;

use super::shard::Shard;

/// Waking costs more than a tick does, so ticks that fall due within this time share one pass.
const MIN_SLEEP: Duration = Duration::from_millis(1);
/// The thread must wake this often to poll for datagrams.
const MAX_SLEEP: Duration = Duration::from_millis(4);
const MAX_SLEEP_WITHOUT_TABLES: Duration = Duration::from_millis(20);
/// A shard that has fallen behind stops after this long, to read its inbox and to let others have its lock.
const MAX_TIME_BETWEEN_INBOX_READS: Duration = Duration::from_millis(1);

impl Shard {
    /// Runs the tables that are due, and returns how long the shard's thread may then sleep.
    pub(super) fn run_due_tables(&mut self) -> Duration {
        self.drain_inbox();
        let began_at = self.now();
        while let Some(code) = self.schedule.pop_due_table(began_at) {
            if self.run_table(code) >= began_at + MAX_TIME_BETWEEN_INBOX_READS {
                return Duration::ZERO;
            }
        }
        self.schedule.next_due_time().map_or(MAX_SLEEP_WITHOUT_TABLES, |due_at| {
            due_at.max(began_at + MIN_SLEEP).saturating_sub(self.now()).min(MAX_SLEEP)
        })
    }

    /// Returns the time at which the table's ticks were done.
    fn run_table(&mut self, code: Code) -> Duration {
        let (now, allows_games) = (self.now(), self.allows_games);
        self.with_networked_room(code, |network, router| {
            network.room.set_new_games_allowed(allows_games);
            network.advance(now, router);
        });
        let ended_at = self.now();
        let Some(table) = self.tables.get_mut(&code) else { return ended_at };
        let room = &mut table.network.room;
        self.journals.write(code, room.take_storage_writes());
        if room.awaits_start_approval() {
            self.awaiting_approval.insert(code);
        }
        if room.has_unrecorded_result() {
            self.unrecorded_results.insert(code);
        } else {
            self.unrecorded_results.remove(&code);
        }
        if let Some((first_due_at, tick_length)) = table.tick_due_at.zip(room.tick_length()) {
            self.schedule.count_lateness(first_due_at, tick_length, now, ended_at);
        }
        table.tick_due_at = room.time_until_next_tick().map(|wait| now + wait);
        let has_expired = room.has_expired();
        table.due_at = now + table.network.time_until_next_run();
        self.schedule.insert(code, table.due_at);
        if has_expired {
            self.close(code);
        }
        ended_at
    }
}
