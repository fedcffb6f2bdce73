//! Times fair planets: `cargo run --release -p faracre-lab --example planets`.

use std::hint::black_box;
use std::time::{Duration, Instant};

use faracre_rules::planet::PlanetLayout;
use faracre_rules::{Rules, Secret};

/// Each planet is generated this many times and its shortest time is kept, which leaves out interruptions.
const TIMING_REPEATS: usize = 3;

fn main() {
    for (name, keys, planets) in [
        ("fair", "", 1000),
        ("with four deposits, unspaced", "planet = { deposits = 4, deposit_spacing = 1 }", 200),
        ("with two plots a seat", "start.plots = 2", 200),
        ("with checks that no try passes", "checks.grades = [300, 320]", 20),
    ] {
        let rules = Rules::from_toml(&format!("extends = 'fair'\n{keys}")).expect("the rules are valid");
        let mut times: Vec<_> = (0..planets).map(|seed| time_planet_generation(&rules, seed)).collect();
        times.sort();
        let (median, slowest) = (times[times.len() / 2], times[times.len() - 1]);
        println!("{name}: median {median:.1?} and slowest {slowest:.1?} of {planets}");
    }
}

fn time_planet_generation(rules: &Rules, seed: u64) -> Duration {
    let once = |_| {
        let began = Instant::now();
        black_box(PlanetLayout::roll(&Secret::from_seed(seed), rules));
        began.elapsed()
    };
    (0..TIMING_REPEATS).map(once).min().expect("there are repeats")
}
