//! Times the slices of the fairness meter and the win-chance graph, and shows how the graph settles:
//! `cargo run --release -p faracre-lab --example odds`.

use std::time::{Duration, Instant};

use faracre_bots::Bot;
use faracre_bots::odds::{FairnessMeter, WinChances};
use faracre_record::{Frame, Game, Host};
use faracre_rules::{Event, Phase, Rules, Setup, View};

const GAMES_TO_TIME: u32 = 10;
/// Each slice is run this many times and its shortest time is kept, which leaves out interruptions.
const TIMING_REPEATS: usize = 3;

fn main() {
    for name in ["tournament", "fair"] {
        let mut times = (0..TIMING_REPEATS)
            .map(|_| time_meter_slices(name))
            .reduce(shortest_of_each)
            .expect("there are repeats");
        times.sort();
        let (count, total) = (times.len(), times.iter().sum::<Duration>());
        let [median, slow, slowest] = [count / 2, count * 99 / 100, count - 1].map(|place| times[place]);
        let (game, slices) = (total / GAMES_TO_TIME, count as u32 / GAMES_TO_TIME);
        println!(
            "{name}: {game:.1?} and {slices} slices a game; median {median:.0?}, 99% {slow:.0?}, slowest {slowest:.1?}"
        );
    }
    print_win_chance_convergence();
}

fn preset(name: &str) -> Rules {
    Rules::preset(name).expect("it is a preset")
}

fn shortest_of_each(one: Vec<Duration>, other: Vec<Duration>) -> Vec<Duration> {
    one.into_iter().zip(other).map(|(one, other)| one.min(other)).collect()
}

fn time_meter_slices(name: &str) -> Vec<Duration> {
    let (mut meter, mut times) =
        (FairnessMeter::new(preset(name), &Setup::bots_for(&preset(name)), Bot::Classic), Vec::new());
    while meter.tally().games < GAMES_TO_TIME {
        let began = Instant::now();
        meter.advance();
        times.push(began.elapsed());
    }
    times
}

fn print_win_chance_convergence() {
    let game = Game::seeded(preset("tournament"), Setup::bots_for(&preset("tournament")), 0);
    let (mut host, mut positions) = (Host::new(game.clone()), Vec::new());
    game.rules.seats().for_each(|seat| host.set_pilot(seat, Some(Bot::Classic.pilot(0))));
    host.play_until(Frame::LAST_TICK, &mut |view: View, events: &[Event]| {
        if events.iter().any(|event| matches!(event, Event::Began(Phase::Landing | Phase::Report))) {
            positions.push(view.snapshot());
        }
    });
    let mut chances = WinChances::new(&game.rules, &game.setup, game.secret, positions, Bot::Classic);
    let began = Instant::now();
    let stages = [0, 4, 16, WinChances::GAMES_PER_POSITION].map(|games| {
        while chances.games_played_per_position() < games {
            chances.advance();
        }
        (games, began.elapsed(), chances.curve().iter().flat_map(|&point| point).collect::<Vec<_>>())
    });
    for (games, time, curve) in &stages {
        let gaps: i32 = curve.iter().zip(&stages[3].2).map(|(early, last)| (early - last).abs()).sum();
        let gap = f64::from(gaps) / curve.len() as f64 / 10.0;
        println!(
            "{games} games a position: {time:.1?}, and a mean of {gap:.1} points from the finished curve"
        );
    }
}
