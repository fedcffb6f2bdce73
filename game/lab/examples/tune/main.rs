//! Tunes a bot by its plan in `game/bots/tuning`, and rewrites its file in `game/bots/styles`.
//!
//! `cargo run --release -p faracre-lab --example tune -- master`

mod search;

use std::error::Error;
use std::{env, fs};

use faracre_bots::Bot;
use toml::Table;

fn main() -> Result<(), Box<dyn Error>> {
    let plan_name = env::args().nth(1).ok_or("name a plan in game/bots/tuning, such as master")?;
    let path =
        |folder: &str, name: &str| format!("{}/../bots/{folder}/{name}.toml", env!("CARGO_MANIFEST_DIR"));
    let read = |path: String| fs::read_to_string(&path).map_err(|error| format!("{path}: {error}"));
    let plan: search::Plan = toml::from_str(&read(path("tuning", &plan_name))?)?;
    let (expert, mut style): (Table, Table) =
        (read(path("styles", "expert"))?.parse()?, read(path("styles", &plan_name))?.parse()?);

    eprintln!("playing {} games", 2 * plan.pairs);
    let start = expert.into_iter().chain(style.clone()).collect();
    style.extend(search::tune(&plan, &start, |name, seed| {
        name.parse::<Bot>().expect("the plan names bots").pilot(seed)
    }));
    print!("{style}");
    Ok(fs::write(path("styles", &plan_name), style.to_string())?)
}
