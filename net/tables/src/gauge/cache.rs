//! What the meter knows of each rule set, and which is to be worked on next.

use std::collections::BTreeMap;
use std::net::IpAddr;
use std::time::{Duration, Instant};

use faracre_bots::odds::{Estimate, FairnessMeter, Tally};
use faracre_rules::Rules;
use faracre_transport::fairness::Reading;

/// Beyond this many rule sets, the one that was asked about longest ago is forgotten.
const MOST_ENTRIES: usize = 256;
/// Work on a rule set stops this long after the last request for it.
const INTEREST_LASTS: Duration = Duration::from_secs(5);
/// The most that one rule set gets, however slow its games.
const MOST_WORK: Duration = Duration::from_secs(120);

/// The hash of every key's value, so two files that mean the same share an entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Key([u8; 32]);

impl Key {
    pub fn of(rules: &Rules) -> Self {
        Self(blake3::hash(rules.to_toml().as_bytes()).into())
    }
}

pub struct Job {
    pub key: Key,
    pub rules: Rules,
    pub tally: Tally,
}

struct Entry {
    rules: Rules,
    tally: Tally,
    refusal: Option<String>,
    worked: Duration,
    asked_by: IpAddr,
    asked_at: Instant,
    /// The number of its last turn.
    served: u64,
}

impl Entry {
    fn is_final(&self) -> bool {
        self.refusal.is_some() || self.tally.games >= FairnessMeter::GAMES || self.worked >= MOST_WORK
    }

    fn is_wanted(&self, now: Instant) -> bool {
        !self.is_final() && now < self.asked_at + INTEREST_LASTS
    }
}

#[derive(Default)]
pub struct Cache {
    entries: BTreeMap<Key, Entry>,
    turns: u64,
}

impl Cache {
    pub fn ask(&mut self, key: Key, rules: Rules, caller: IpAddr, now: Instant) -> Result<Reading, String> {
        if self.entries.len() >= MOST_ENTRIES && !self.entries.contains_key(&key) {
            let stalest = self.entries.iter().min_by_key(|(_, entry)| entry.asked_at).map(|(&key, _)| key);
            self.entries.retain(|&key, _| Some(key) != stalest);
        }
        let entry = self.entries.entry(key).or_insert(Entry {
            rules,
            tally: Tally::default(),
            refusal: None,
            worked: Duration::ZERO,
            asked_by: caller,
            asked_at: now,
            served: 0,
        });
        (entry.asked_by, entry.asked_at) = (caller, now);
        let (Tally { games, wins }, Estimate { value, low, high }) = (entry.tally, entry.tally.fairness());
        let reading = Reading {
            games,
            wins: wins.0,
            fairness: value,
            interval: [low, high],
            is_final: entry.is_final(),
        };
        entry.refusal.clone().map_or(Ok(reading), Err)
    }

    /// Callers take turns, and so do one caller's rule sets: asking about many gains no more of the thread.
    pub fn next_job(&mut self, now: Instant) -> Option<Job> {
        let mut last_turns = BTreeMap::<IpAddr, u64>::new();
        for entry in self.entries.values() {
            let last = last_turns.entry(entry.asked_by).or_default();
            *last = entry.served.max(*last);
        }
        let wanted = self.entries.iter_mut().filter(|(_, entry)| entry.is_wanted(now));
        let (&key, entry) = wanted.min_by_key(|(_, entry)| (last_turns[&entry.asked_by], entry.served))?;
        self.turns += 1;
        entry.served = self.turns;
        Some(Job { key, rules: entry.rules.clone(), tally: entry.tally })
    }

    /// Takes a spell's result, and says whether more is wanted.
    pub fn note(&mut self, key: Key, tally: Tally, spell: Duration, now: Instant) -> bool {
        self.entries.get_mut(&key).is_some_and(|entry| {
            (entry.tally, entry.worked) = (tally, entry.worked + spell);
            entry.is_wanted(now)
        })
    }

    pub fn refuse(&mut self, key: Key, why: String) {
        self.entries.entry(key).and_modify(|entry| entry.refusal = Some(why));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn key(number: u16) -> Key {
        Key(blake3::hash(&number.to_le_bytes()).into())
    }

    fn ask(cache: &mut Cache, number: u16, caller: u8, now: Instant) -> Reading {
        static RULES: std::sync::LazyLock<Rules> =
            std::sync::LazyLock::new(|| Rules::preset("quick").unwrap());
        cache.ask(key(number), RULES.clone(), [192, 0, 2, caller].into(), now).unwrap()
    }

    #[test]
    fn work_stops_when_nobody_asks_and_goes_on_from_there() {
        let (mut cache, now) = (Cache::default(), Instant::now());
        let (tally, later) = (Tally { games: 7, ..Tally::default() }, now + INTEREST_LASTS);
        assert!(cache.next_job(now).is_none());
        ask(&mut cache, 0, 1, now);
        assert!(cache.note(key(0), tally, Duration::ZERO, now));
        assert!(!cache.note(key(0), tally, Duration::ZERO, later) && cache.next_job(later).is_none());
        assert_eq!(ask(&mut cache, 0, 1, later).games, 7);
        assert_eq!(cache.next_job(later).unwrap().tally, tally);
    }

    #[test]
    fn a_rule_set_is_final_after_its_games_or_its_time() {
        for (games, worked) in [(FairnessMeter::GAMES, Duration::ZERO), (1, MOST_WORK)] {
            let (mut cache, now) = (Cache::default(), Instant::now());
            assert!(!ask(&mut cache, 0, 1, now).is_final);
            assert!(!cache.note(key(0), Tally { games, ..Tally::default() }, worked, now));
            assert!(ask(&mut cache, 0, 1, now).is_final && cache.next_job(now).is_none());
        }
    }

    #[test]
    fn a_full_cache_forgets_what_was_asked_about_longest_ago() {
        let (mut cache, began) = (Cache::default(), Instant::now());
        for number in 1..1_000 {
            let now = began + Duration::from_millis(number.into());
            ask(&mut cache, 0, 1, now);
            ask(&mut cache, number, 2, now);
        }
        assert_eq!(cache.entries.len(), MOST_ENTRIES);
        assert_eq!([0, 1, 999].map(|number| cache.entries.contains_key(&key(number))), [true, false, true]);
    }

    #[test]
    fn a_caller_with_many_rule_sets_gets_no_more_turns_than_one_with_one() {
        let (mut cache, now) = (Cache::default(), Instant::now());
        (0..50).for_each(|number| _ = ask(&mut cache, number, number.min(1) as u8, now));
        assert_eq!((0..20).filter(|_| cache.next_job(now).unwrap().key == key(0)).count(), 10);
    }
}
