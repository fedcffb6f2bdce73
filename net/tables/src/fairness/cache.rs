//! Remembers each rule set's fairness estimate, and chooses which rule set to work on next.

use std::collections::BTreeMap;
use std::net::IpAddr;
use std::time::{Duration, Instant};

use faracre_bots::odds::{FairnessMeter, ThousandthsEstimate, WinTally};
use faracre_rules::Rules;
use faracre_transport::fairness::FairnessEstimate;

use crate::RuleCheckError;

/// Beyond this many rule sets, the one that was asked about longest ago is forgotten.
const MAX_CACHED_RULE_SETS: usize = 256;
/// Work on a rule set stops this long after the last request for it.
const UNREQUESTED_WORK_TIMEOUT: Duration = Duration::from_secs(5);
/// One rule set gets no more work than this, however slow its games are.
const MAX_WORK_TIME_PER_RULE_SET: Duration = Duration::from_secs(120);

/// Hashes the value of every rule key, so that two files which mean the same share an entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct RulesHash([u8; 32]);

impl RulesHash {
    pub fn from_rules(rules: &Rules) -> Self {
        Self(blake3::hash(rules.to_toml().as_bytes()).into())
    }
}

pub struct FairnessTask {
    pub key: RulesHash,
    pub rules: Rules,
    pub tally: WinTally,
}

struct CacheEntry {
    rules: Rules,
    tally: WinTally,
    refusal: Option<RuleCheckError>,
    time_spent: Duration,
    asked_by: IpAddr,
    asked_at: Instant,
    last_turn: u64,
}

impl CacheEntry {
    fn is_final(&self) -> bool {
        self.refusal.is_some()
            || self.tally.games >= FairnessMeter::GAMES_TO_PLAY
            || self.time_spent >= MAX_WORK_TIME_PER_RULE_SET
    }

    fn needs_more_work(&self, now: Instant) -> bool {
        !self.is_final() && now < self.asked_at + UNREQUESTED_WORK_TIMEOUT
    }
}

#[derive(Default)]
pub struct EstimateCache {
    entries: BTreeMap<RulesHash, CacheEntry>,
    turns: u64,
}

impl EstimateCache {
    pub fn request_estimate(
        &mut self,
        key: RulesHash,
        rules: Rules,
        caller: IpAddr,
        now: Instant,
    ) -> Result<FairnessEstimate, RuleCheckError> {
        if self.entries.len() >= MAX_CACHED_RULE_SETS && !self.entries.contains_key(&key) {
            let stalest = self.entries.iter().min_by_key(|(_, entry)| entry.asked_at).map(|(&key, _)| key);
            self.entries.retain(|&key, _| Some(key) != stalest);
        }
        let entry = self.entries.entry(key).or_insert(CacheEntry {
            tally: WinTally::new(rules.seats),
            rules,
            refusal: None,
            time_spent: Duration::ZERO,
            asked_by: caller,
            asked_at: now,
            last_turn: 0,
        });
        (entry.asked_by, entry.asked_at) = (caller, now);
        let (WinTally { games, wins }, ThousandthsEstimate { value, low, high }) =
            (entry.tally, entry.tally.fairness());
        let estimate = FairnessEstimate {
            games,
            wins,
            fairness: value,
            interval: [low, high],
            is_final: entry.is_final(),
        };
        entry.refusal.clone().map_or(Ok(estimate), Err)
    }

    /// Callers take turns, and so do one caller's rule sets. So asking about many rule sets wins no more of the
    /// thread's time.
    pub fn next_task(&mut self, now: Instant) -> Option<FairnessTask> {
        let mut last_turns = BTreeMap::<IpAddr, u64>::new();
        for entry in self.entries.values() {
            let last = last_turns.entry(entry.asked_by).or_default();
            *last = entry.last_turn.max(*last);
        }
        let wanted = self.entries.iter_mut().filter(|(_, entry)| entry.needs_more_work(now));
        let (&key, entry) = wanted.min_by_key(|(_, entry)| (last_turns[&entry.asked_by], entry.last_turn))?;
        self.turns += 1;
        entry.last_turn = self.turns;
        Some(FairnessTask { key, rules: entry.rules.clone(), tally: entry.tally })
    }

    /// Stores the result of a slice of work, and returns whether more work on these rules is wanted.
    pub fn record_progress(
        &mut self,
        key: RulesHash,
        tally: WinTally,
        slice: Duration,
        now: Instant,
    ) -> bool {
        self.entries.get_mut(&key).is_some_and(|entry| {
            (entry.tally, entry.time_spent) = (tally, entry.time_spent + slice);
            entry.needs_more_work(now)
        })
    }

    pub fn record_rules_error(&mut self, key: RulesHash, why: RuleCheckError) {
        self.entries.entry(key).and_modify(|entry| entry.refusal = Some(why));
    }
}

#[cfg(test)]
mod tests {
    use faracre_rules::SeatCount;

    use super::*;

    fn numbered_rules_hash(number: u16) -> RulesHash {
        RulesHash(blake3::hash(&number.to_le_bytes()).into())
    }

    fn request_test_estimate(
        cache: &mut EstimateCache,
        number: u16,
        caller: u8,
        now: Instant,
    ) -> FairnessEstimate {
        static TEST_RULES: std::sync::LazyLock<Rules> =
            std::sync::LazyLock::new(|| Rules::preset("quick").unwrap());
        cache
            .request_estimate(
                numbered_rules_hash(number),
                TEST_RULES.clone(),
                [192, 0, 2, caller].into(),
                now,
            )
            .unwrap()
    }

    #[test]
    fn work_stops_when_nobody_asks_and_goes_on_from_there() {
        let (mut cache, now) = (EstimateCache::default(), Instant::now());
        let (tally, later) =
            (WinTally { games: 7, ..WinTally::new(SeatCount::STANDARD) }, now + Duration::from_secs(5));
        assert!(cache.next_task(now).is_none());
        request_test_estimate(&mut cache, 0, 1, now);
        assert!(cache.record_progress(numbered_rules_hash(0), tally, Duration::ZERO, now));
        assert!(
            !cache.record_progress(numbered_rules_hash(0), tally, Duration::ZERO, later)
                && cache.next_task(later).is_none()
        );
        assert_eq!(request_test_estimate(&mut cache, 0, 1, later).games, 7);
        assert_eq!(cache.next_task(later).unwrap().tally, tally);
    }

    #[test]
    fn a_rule_set_is_final_after_its_games_or_its_time() {
        for (games, time_spent) in
            [(FairnessMeter::GAMES_TO_PLAY, Duration::ZERO), (1, Duration::from_secs(120))]
        {
            let (mut cache, now) = (EstimateCache::default(), Instant::now());
            assert!(!request_test_estimate(&mut cache, 0, 1, now).is_final);
            assert!(!cache.record_progress(
                numbered_rules_hash(0),
                WinTally { games, ..WinTally::new(SeatCount::STANDARD) },
                time_spent,
                now
            ));
            assert!(request_test_estimate(&mut cache, 0, 1, now).is_final && cache.next_task(now).is_none());
        }
    }

    #[test]
    fn a_full_cache_forgets_what_was_asked_about_longest_ago() {
        let (mut cache, began) = (EstimateCache::default(), Instant::now());
        for number in 1..1_000 {
            let now = began + Duration::from_millis(number.into());
            request_test_estimate(&mut cache, 0, 1, now);
            request_test_estimate(&mut cache, number, 2, now);
        }
        assert_eq!(cache.entries.len(), 256);
        assert_eq!(
            [0, 1, 999].map(|number| cache.entries.contains_key(&numbered_rules_hash(number))),
            [true, false, true]
        );
    }

    #[test]
    fn a_caller_with_many_rule_sets_gets_no_more_turns_than_one_with_one() {
        let (mut cache, now) = (EstimateCache::default(), Instant::now());
        (0..50).for_each(|number| _ = request_test_estimate(&mut cache, number, number.min(1) as u8, now));
        assert_eq!(
            (0..20).filter(|_| cache.next_task(now).unwrap().key == numbered_rules_hash(0)).count(),
            10
        );
    }
}
