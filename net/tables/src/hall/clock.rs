//! The loop that reads UDP and comes to each table when its tick is due.

use std::collections::BTreeSet;
use std::time::Duration;

use faracre_transport::Code;
use faracre_transport::native::udp::Arrival;

use super::Hall;

/// How often a table whose clock stands still is looked at.
const IDLE_TURN: Duration = Duration::from_millis(20);
/// Waking costs more than a tick does, so the ticks of this long share one turn.
const USUAL_REST: Duration = Duration::from_millis(1);
/// Never no rest at all, or the web thread would starve for the lock.
const SHORTEST_REST: Duration = Duration::from_micros(30);
/// Datagrams are polled for.
const LONGEST_REST: Duration = Duration::from_millis(4);
const RETRIES_EVERY: Duration = Duration::from_secs(10);
const LATENESS_BUCKETS: usize = 101;

pub struct Clock {
    /// Every table, soonest first, so that a turn touches only those that are due.
    agenda: BTreeSet<(Duration, Code)>,
    retried_at: Duration,
    lateness: [u64; LATENESS_BUCKETS],
}

impl Default for Clock {
    fn default() -> Self {
        Self { agenda: BTreeSet::new(), retried_at: Duration::ZERO, lateness: [0; LATENESS_BUCKETS] }
    }
}

impl Clock {
    pub fn book(&mut self, code: Code, due_at: Duration) {
        self.agenda.insert((due_at, code));
    }

    pub fn cancel(&mut self, code: Code, due_at: Duration) {
        self.agenda.remove(&(due_at, code));
    }

    pub fn lateness(&self) -> Vec<u64> {
        self.lateness.into()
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
    /// Does all that is due, and says how long it may then rest.
    pub fn turn(&mut self) -> Duration {
        let has_more = self.read_udp();
        let now = self.now();
        while let Some(code) = self.clock.take_due(now) {
            self.run(code);
        }
        if now >= self.clock.retried_at + RETRIES_EVERY {
            self.clock.retried_at = now;
            for (code, _) in self.shelf.failures() {
                self.shelf.retry(code);
                self.with_hub(code, |hub, _| hub.room.journal_afresh());
            }
        }
        match self.clock.next_due() {
            _ if has_more => SHORTEST_REST,
            Some(due_at) => {
                due_at.max(now + USUAL_REST).saturating_sub(self.now()).clamp(SHORTEST_REST, LONGEST_REST)
            }
            None => IDLE_TURN,
        }
    }

    /// Says whether more is waiting.
    fn read_udp(&mut self) -> bool {
        let mut arrivals = Vec::new();
        let has_more = self.switchboard.gate.poll(self.started.elapsed(), |arrival| arrivals.push(arrival));
        for arrival in arrivals {
            match arrival {
                Arrival::Connected(peer) => drop(self.connect(peer, None)),
                Arrival::Packet(peer, packet) => drop(self.receive(peer, &packet, true)),
                Arrival::Gone(peer) => self.disconnect(peer, true),
            }
        }
        has_more
    }

    fn run(&mut self, code: Code) {
        let (now, allows_games) = (self.now(), self.allows_games);
        self.with_hub(code, |hub, switchboard| {
            hub.room.allow_games(allows_games);
            hub.advance(now, switchboard);
        });
        let Some(table) = self.tables.get_mut(&code) else { return };
        let room = &mut table.hub.room;
        room.take_entries().into_iter().for_each(|entry| self.shelf.write(code, entry));
        if room.owes_result() {
            self.owing.insert(code);
        } else {
            self.owing.remove(&code);
        }
        let next_tick = room.next_tick_in();
        // Each tick of this turn, against the moment that it fell due.
        if let Some((first, length)) = table.tick_due_at.zip(room.tick_length()) {
            let sealed_at = self.started.elapsed();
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
    }
}
