//! Keeps a player's stars in the campaign and their results in the daily challenge.

use std::collections::BTreeMap;
use std::io;

use bevy::prelude::*;
use faracre_platform::Storage;
use faracre_rules::{DailyChallenge, Mission, Money};
use faracre_ui::Toast;

use crate::causes::describe_cause;
use serde::{Deserialize, Serialize};

pub const PROGRESS_FILE: &str = "progress.toml";
const BROKEN_PROGRESS_FILE: &str = "progress.broken.toml";
/// This has room for a daily challenge on every day for 100 years.
const MAX_FILE_BYTES: usize = 4 << 20;

pub fn plugin(app: &mut App) {
    let world = app.world_mut();
    world.init_resource::<Progress>();
    keep_progress(world, Progress::default());
}

#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// Holds the best result on each campaign planet, by its file's name.
    pub campaign: BTreeMap<String, PlanetRecord>,
    /// Holds the best result in each daily challenge, by its number.
    daily: BTreeMap<String, DailyRecord>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PlanetRecord {
    /// Says of each goal whether any game has met it.
    pub goals: [bool; Mission::MAX_GOALS],
    pub score: Money,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct DailyRecord {
    pub score: Money,
    pub place: u8,
    pub tries: u32,
    /// Is true if it was finished on its own day, or on the next, since a game may run past midnight.
    pub on_time: bool,
}

impl PlanetRecord {
    pub fn stars(self) -> usize {
        self.goals.iter().filter(|&&is_met| is_met).count()
    }
}

impl Progress {
    pub fn of_planet(name: &str, record: PlanetRecord) -> Self {
        Self { campaign: [(name.into(), record)].into(), ..default() }
    }

    pub fn of_daily(challenge: DailyChallenge, record: DailyRecord) -> Self {
        Self { daily: [(challenge.number.to_string(), record)].into(), ..default() }
    }

    pub fn planet(&self, name: &str) -> PlanetRecord {
        self.campaign.get(name).copied().unwrap_or_default()
    }

    pub fn daily(&self, challenge: DailyChallenge) -> Option<DailyRecord> {
        self.daily.get(&challenge.number.to_string()).copied()
    }

    pub fn best_daily_score(&self) -> Option<Money> {
        self.daily.values().map(|record| record.score).max()
    }

    /// Counts the days in a row that were played on time. A streak lasts until today is over.
    pub fn streak(&self, today: DailyChallenge) -> usize {
        let was_played =
            |&number: &u32| self.daily(DailyChallenge { number }).is_some_and(|record| record.on_time);
        let last = if was_played(&today.number) { today.number } else { today.number - 1 };
        (1..=last).rev().take_while(was_played).count()
    }

    /// Keeps the better of each two records, so merging the same file twice changes nothing.
    fn merge(&mut self, other: Self) {
        for (name, theirs) in other.campaign {
            let own = self.campaign.entry(name).or_default();
            *own = PlanetRecord {
                goals: std::array::from_fn(|goal| own.goals[goal] || theirs.goals[goal]),
                score: own.score.max(theirs.score),
            };
        }
        for (number, theirs) in other.daily {
            let own = self.daily.entry(number).or_insert(theirs);
            let best = if theirs.score > own.score { theirs } else { *own };
            *own = DailyRecord {
                tries: own.tries.max(theirs.tries),
                on_time: own.on_time || theirs.on_time,
                ..best
            };
        }
    }

    pub(crate) fn parse(bytes: Vec<u8>) -> io::Result<Self> {
        let text = faracre_files::decode_text(bytes, MAX_FILE_BYTES)?;
        toml::from_str(&text).map_err(|error| io::Error::other(error.message()))
    }
}

/// Adds results to the player's progress and its file. The file is read first, since another window may have added to it.
pub fn keep_progress(world: &mut World, added: Progress) {
    let (storage, mut progress) = (world.resource::<Storage>().clone(), world.resource::<Progress>().clone());
    progress.merge(added);
    let stored = read_or_set_aside(&storage, &mut world.resource_mut());
    let written = stored.and_then(|stored| {
        progress.merge(stored.clone());
        let text = toml::to_string(&progress).expect("progress is plain tables");
        if progress == stored { Ok(()) } else { storage.write(PROGRESS_FILE, text.as_bytes()) }
    });
    if let Err(cause) = written {
        world.resource_mut::<Toast>().show_warning(t!("progress-not-kept", cause = describe_cause(&cause)));
    }
    world.insert_resource(progress);
}

fn read_or_set_aside(storage: &Storage, toast: &mut Toast) -> io::Result<Progress> {
    storage.read(PROGRESS_FILE, MAX_FILE_BYTES)?.map_or(Ok(default()), Progress::parse).or_else(|cause| {
        storage.rename(PROGRESS_FILE, BROKEN_PROGRESS_FILE)?;
        toast.show_warning(t!(
            "progress-broken",
            cause = describe_cause(&cause),
            file = BROKEN_PROGRESS_FILE
        ));
        Ok(default())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_streak_counts_days_in_a_row_that_were_played_on_time() {
        let mut progress = Progress::default();
        for (number, on_time) in [(1, true), (2, false), (3, true), (4, true), (5, true)] {
            progress
                .merge(Progress::of_daily(DailyChallenge { number }, DailyRecord { on_time, ..default() }));
        }
        assert_eq!([1, 4, 5, 6, 7].map(|number| progress.streak(DailyChallenge { number })), [1, 2, 3, 3, 0]);
    }
}
