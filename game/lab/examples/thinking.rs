//! Times the bots' decisions: `cargo run --release -p faracre-lab --example thinking`.

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use faracre_bots::Bot;
use faracre_record::{Frame, Game, Host};
use faracre_rules::{Decision, Event, Pilot, Rules, Seat, Setup, View};

const SEEDS: std::ops::Range<u64> = 1_000_000..1_000_010;
/// Each game is played this many times and each decision's shortest time is kept, which leaves out interruptions.
const TIMING_REPEATS: usize = 3;

struct TimedPilot(Box<dyn Pilot>, Arc<Mutex<Vec<Duration>>>);

impl Pilot for TimedPilot {
    fn decide(&mut self, view: View, seat: Seat) -> Decision {
        let asked = Instant::now();
        let decision = self.0.decide(view, seat);
        self.1.lock().unwrap().push(asked.elapsed());
        decision
    }
}

/// Returns the time of the whole game, followed by the time of each decision.
fn time_game_and_decisions(rules: &Rules, bot: Bot, seed: u64) -> Vec<Duration> {
    let (started, game) = (Instant::now(), Game::seeded(rules.clone(), Setup::bots_for(rules), seed));
    let (bot_seed, times) = (game.secret.bot_seed(), Arc::new(Mutex::new(Vec::new())));
    let mut host = Host::new(game);
    for seat in rules.seats() {
        host.set_pilot(seat, Some(Box::new(TimedPilot(bot.pilot(bot_seed), times.clone()))));
    }
    host.play_until(Frame::LAST_TICK, &mut |_: View, _: &[Event]| {});
    [&[started.elapsed()], &times.lock().unwrap()[..]].concat()
}

fn main() {
    let levels = |bot: Bot| ["standard", "tournament", "living"].map(|level| (bot, level));
    for (bot, level) in [Bot::EXPERT, Bot::MASTER].into_iter().flat_map(levels) {
        let rules = Rules::preset(level).unwrap();
        let [mut game, mut thinking, mut decision] = [Duration::ZERO; 3];
        for seed in SEEDS {
            let least =
                |one: Vec<_>, other| one.into_iter().zip(other).map(|(a, b)| Duration::min(a, b)).collect();
            let times = (0..TIMING_REPEATS)
                .map(|_| time_game_and_decisions(&rules, bot, seed))
                .reduce(least)
                .unwrap();
            game = game.max(times[0]);
            thinking = thinking.max(times[1..].iter().sum());
            decision = times[1..].iter().copied().fold(decision, Duration::max);
        }
        println!(
            "{level}, four of {bot}, at worst: a game {game:.0?}, its thinking {thinking:.0?}, a decision {decision:.2?}"
        );
    }
}
