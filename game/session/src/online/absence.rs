//! Tells the players what happened while their machine was out of touch, and keeps the game's log through a reload.

use std::io;
use std::time::Duration;

use bevy::prelude::*;
use faracre_core::FrameSet;
use faracre_lockstep::protocol::Commitment;
use faracre_platform::{BackgroundTask, Storage};
use faracre_rules::{Ticks, View};
use serde::{Deserialize, Serialize};

use super::table::OnlineTable;
use crate::game_log::GameLog;
use crate::holdings::{Holdings, Recap, RecapKind};
use crate::local_seats::LocalSeats;

/// A shorter gap is not reported, because the player saw what happened.
const MIN_REPORTED_ABSENCE: Duration = Duration::from_secs(5);
/// A machine that wakes first plays the stale frames that were waiting. It gets the host's state within this time.
const MAX_CATCH_UP_TIME_AFTER_SLEEP: Duration = Duration::from_secs(3);
const STORED_LOG_FILE: &str = "seats/log.json";
const MAX_STORED_LOG_BYTES: usize = 8 << 20;
const STORE_INTERVAL: Duration = Duration::from_secs(3);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, store_log_periodically.in_set(FrameSet::Present));
}

/// Remembers the players' holdings as of the last time that this machine saw the game move.
#[derive(Default)]
pub struct LastSeenHoldings {
    seen_at: Duration,
    woke_at: Option<Duration>,
    tick: Option<Ticks>,
    holdings: Holdings,
}

impl LastSeenHoldings {
    pub fn remember(&mut self, view: View, now: Duration) {
        let tick = Some(view.calendar().tick);
        if tick == self.tick {
            return;
        }
        if self.tick.is_none()
            || now < self.seen_at + MIN_REPORTED_ABSENCE
            || now >= *self.woke_at.get_or_insert(now) + MAX_CATCH_UP_TIME_AFTER_SLEEP
        {
            *self = Self { seen_at: now, woke_at: None, tick, holdings: Holdings::from_view(view) };
        }
    }

    /// Describes what has changed since, or returns `None` if the gap was brief or nothing changed.
    pub fn recap(&self, view: View, now: Duration) -> Option<Recap> {
        self.holdings.recap(view, RecapKind::Away).filter(|_| now >= self.seen_at + MIN_REPORTED_ABSENCE)
    }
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

#[cfg(test)]
mod tests {
    use faracre_rules::{Good, Money, Rules, Seat, Setup, Sim};

    use super::*;

    #[test]
    fn an_absence_is_summed_up_unless_it_was_brief_or_changed_nothing() {
        let rules = Rules::preset("standard").unwrap();
        let (setup, seat, second) = (Setup::bots_for(&rules), rules.seats.as_slice()[1], Duration::from_secs);
        let (mut sim, mut last_seen) = (Sim::new(rules, &setup), LastSeenHoldings::default());
        let mut state = sim.snapshot();
        state.calendar.tick = Ticks(300);
        sim.restore(&state);
        // The screen stands still from the 10th second on, until a stale frame is played.
        (10..15).for_each(|at| last_seen.remember(sim.view(), second(at)));
        state.calendar.tick += Ticks::ONE;
        sim.restore(&state);
        last_seen.remember(sim.view(), second(15));
        assert_eq!(last_seen.recap(sim.view(), second(15)), None);

        state.players[Seat::FIRST].cash += Money(1);
        state.players[seat].cash -= Money(125);
        state.players[seat].stock[Good::Food] += 3;
        state.plots[sim.view().plots().next().unwrap()].owner = Some(seat);
        sim.restore(&state);
        let lines = vec![(Seat::FIRST, "+$1".into()), (seat, "+1 plot, −$125, +3 Food".into())];
        assert_eq!(
            [14, 15].map(|at| last_seen.recap(sim.view(), second(at))),
            [None, Some(Recap { kind: RecapKind::Away, lines })]
        );
    }
}
