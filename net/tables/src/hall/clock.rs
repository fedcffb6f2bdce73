//! The loop that reads UDP and comes to each of a wing's tables when its tick is due.

use std::collections::BTreeSet;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use faracre_transport::Code;

use super::{Hall, Mail, Wing};
use crate::shelf::Report;

/// How often a table whose clock stands still is looked at.
const IDLE_TURN: Duration = Duration::from_millis(20);
/// Waking costs more than a tick does, so the ticks of this long share one turn.
const USUAL_REST: Duration = Duration::from_millis(1);
/// A wing that has fallen behind still reads its mail, and lets others have its lock.
const LONGEST_TURN: Duration = Duration::from_millis(1);
/// Datagrams are polled for.
const LONGEST_REST: Duration = Duration::from_millis(4);
const RETRIES_EVERY: Duration = Duration::from_secs(3);
const LATENESS_BUCKETS: usize = 101;

pub struct Clock {
    /// Every table, soonest first, so that a turn touches only those that are due.
    agenda: BTreeSet<(Duration, Code)>,
    pub lateness: [u64; LATENESS_BUCKETS],
}

impl Default for Clock {
    fn default() -> Self {
        Self { agenda: BTreeSet::new(), lateness: [0; LATENESS_BUCKETS] }
    }
}

impl Clock {
    pub fn book(&mut self, code: Code, due_at: Duration) {
        self.agenda.insert((due_at, code));
    }

    pub fn cancel(&mut self, code: Code, due_at: Duration) {
        self.agenda.remove(&(due_at, code));
    }

    fn next_due(&self) -> Option<Duration> {
        self.agenda.first().map(|&(due_at, _)| due_at)
    }

    fn take_due(&mut self, now: Duration) -> Option<Code> {
        self.next_due().filter(|&due_at| due_at <= now)?;
        self.agenda.pop_first().map(|(_, code)| code)
    }
}

/// When a resumed table starts. Were they all to start together, their beats would always go out in one burst.
pub fn staggered(index: usize) -> Duration {
    Duration::from_millis(index as u64 % 50)
}

/// A table makes up at most a second of a stall, and no clock runs faster than this in one.
const MOST_TICKS_A_TURN: u32 = 24_000;

impl Hall {
    /// Runs a wing's tables until it is told to stop.
    pub fn keep_time(&self, wing: usize, stops: &AtomicBool) {
        let mut retried_at = Duration::ZERO;
        while !stops.load(Ordering::Relaxed) {
            // Whichever wing's thread comes first reads for them all.
            let has_more = self.gate.poll(self.now(), |peer, arrival| {
                drop(self.inbox_of(peer).try_send(Mail { peer, by_udp: true, arrival }));
            });
            let rest = self.wings[wing].lock().turn();
            if wing == 0 {
                self.deliver_reports();
                if self.now() >= retried_at + RETRIES_EVERY {
                    retried_at = self.now();
                    self.shelf
                        .failures()
                        .into_iter()
                        .for_each(|(code, _)| self.wing_of(code).write_afresh(code));
                }
            }
            if !has_more {
                std::thread::sleep(rest);
            }
        }
    }

    fn deliver_reports(&self) {
        for (code, report) in self.shelf.take_reports() {
            self.wing_of(code).with_room(code, |room| match report {
                Report::Stored(checkpoint) => room.confirm_stored(checkpoint),
                Report::CannotSave(cannot_save) => room.set_cannot_save(cannot_save),
            });
        }
    }
}

impl Wing {
    /// Does what is due, and says how long it may then rest.
    fn turn(&mut self) -> Duration {
        self.read_mail();
        let began = self.now();
        while let Some(code) = self.clock.take_due(began) {
            if self.run(code) >= began + LONGEST_TURN {
                return Duration::ZERO;
            }
        }
        self.clock.next_due().map_or(IDLE_TURN, |due_at| {
            due_at.max(began + USUAL_REST).saturating_sub(self.now()).min(LONGEST_REST)
        })
    }

    /// Gives the time when it was done.
    fn run(&mut self, code: Code) -> Duration {
        let (now, allows_games) = (self.now(), self.allows_games);
        self.with_hub(code, |hub, switchboard| {
            hub.room.allow_games(allows_games);
            hub.advance(now, switchboard);
        });
        let sealed_at = self.now();
        let Some(table) = self.tables.get_mut(&code) else { return sealed_at };
        let room = &mut table.hub.room;
        self.shelf.write(code, room.take_entries());
        if room.awaits_approval() {
            self.awaiting_approval.insert(code);
        }
        if room.owes_result() {
            self.owing.insert(code);
        } else {
            self.owing.remove(&code);
        }
        let next_tick = room.next_tick_in();
        // Each tick of this turn, against the moment that it fell due.
        if let Some((first, length)) = table.tick_due_at.zip(room.tick_length()) {
            for due_at in
                (0..MOST_TICKS_A_TURN).map(|tick| first + length * tick).take_while(|&due_at| due_at <= now)
            {
                self.clock.lateness[((sealed_at - due_at).as_millis() as usize).min(LATENESS_BUCKETS - 1)] +=
                    1;
            }
        }
        table.tick_due_at = next_tick.map(|wait| now + wait);
        // A fast clock plays several ticks a turn.
        table.due_at =
            now + next_tick.map_or(IDLE_TURN, |wait| wait.clamp(Duration::from_millis(8), IDLE_TURN));
        self.clock.book(code, table.due_at);
        if room.has_expired() {
            self.close(code);
        }
        sealed_at
    }
}
