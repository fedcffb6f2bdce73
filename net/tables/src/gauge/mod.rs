//! The server's fairness meter. It answers from its cache, and one thread plays for the rules that are being asked about.

mod cache;

use std::net::IpAddr;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::thread;
use std::time::{Duration, Instant};

use faracre_bots::Bot;
use faracre_bots::odds::FairnessMeter;
use faracre_rules::{Rules, Setup};
use faracre_transport::fairness::{Ask, Reading};

use cache::{Cache, Job, Key};

/// The thread works for this long, then rests for as long as it worked.
const SPELL: Duration = Duration::from_millis(2);
/// With several rule sets waiting, each gets about this much work before the next.
const TURN: Duration = Duration::from_millis(200);

#[derive(Default)]
struct Bench {
    cache: Cache,
    has_worker: bool,
}

/// The thread ends when nobody is asking, or when the last copy of this is dropped.
#[derive(Clone, Default)]
pub struct Gauge(Arc<Mutex<Bench>>);

impl Gauge {
    /// Rules that can't be played are refused from a later request on, since finding that out takes too long here.
    pub fn read(&self, ask: &Ask, caller: IpAddr) -> Result<Reading, String> {
        let invalid = |cause: String| format!("the rules are invalid: {cause}");
        let rules = Rules::from_toml(&ask.rules).map_err(|cause| invalid(cause.to_string()))?;
        let key = Key::of(&rules);
        let mut bench = self.bench();
        let reading = bench.cache.ask(key, rules, caller, Instant::now()).map_err(invalid)?;
        if !reading.is_final && !bench.has_worker {
            let worker = Worker(Arc::downgrade(&self.0));
            bench.has_worker = thread::Builder::new().name("gauge".into()).spawn(|| worker.run()).is_ok();
        }
        Ok(reading)
    }

    fn bench(&self) -> MutexGuard<'_, Bench> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

struct Worker(Weak<Mutex<Bench>>);

impl Worker {
    fn at_bench<T>(&self, act: impl FnOnce(&mut Bench) -> T) -> Option<T> {
        self.0.upgrade().map(|bench| act(&mut Gauge(bench).bench()))
    }

    fn run(self) {
        let next = |bench: &mut Bench| {
            let job = bench.cache.next_job(Instant::now());
            bench.has_worker = job.is_some();
            job
        };
        while let Some(job) = self.at_bench(next).flatten() {
            let key = job.key;
            let turn = catch_unwind(AssertUnwindSafe(|| self.take_turn(job)));
            if let Err(why) = turn.unwrap_or_else(|_| Err("a game with them couldn't be played".into())) {
                self.at_bench(|bench| bench.cache.refuse(key, why));
            }
        }
    }

    /// Ends between games, unless the rules are no longer wanted.
    fn take_turn(&self, Job { key, rules, tally }: Job) -> Result<(), String> {
        let (mut began, mut worked) = (Instant::now(), Duration::ZERO);
        if tally.games == 0 {
            rules
                .check_playable()
                .map_err(|why| why.to_string())
                .inspect_err(|_| thread::sleep(began.elapsed()))?;
        }
        let mut meter = FairnessMeter::new(rules, &Setup::bots(), Bot::Classic).after(tally);
        loop {
            let games = meter.tally().games;
            meter.advance();
            while began.elapsed() < SPELL && meter.tally().games == games && !meter.is_done() {
                meter.advance();
            }
            let spell = began.elapsed();
            worked += spell;
            let is_wanted =
                self.at_bench(|bench| bench.cache.note(key, meter.tally(), spell, Instant::now()));
            thread::sleep(spell);
            if is_wanted != Some(true) || (worked >= TURN && meter.tally().games > games) {
                return Ok(());
            }
            began = Instant::now();
        }
    }
}
