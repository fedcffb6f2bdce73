//! The manual's figures.

mod lab;
mod live;
mod running;

use std::fs;
use std::process::Command;

use crate::build::{build_programs, release_without_window};
use crate::packages::Need;
use crate::shell::{self, Outcome, built};
use crate::web::{self, Finish};
use lab::{lab, lab_command};
use live::Cores;

type Part = (&'static str, fn() -> Outcome);
const PARTS: [Part; 12] = [
    ("lab", games),
    ("bots", bots),
    ("planets", planets),
    ("balance", balance),
    ("sound", || example("measure", &[])),
    ("network", network),
    ("server", server),
    ("recovery", || build_release().and_then(|()| live::recovery())),
    ("community", || example("crowd", &["100000"])),
    ("growth", growth),
    ("game", window),
    ("web", download),
];

/// No tuning used these.
const FRESH_SEEDS: &str = "--seed 1000000 --seating cycle";

pub fn run(only: Option<&str>) -> Outcome {
    let chosen: Vec<_> = PARTS.iter().filter(|(name, _)| only.is_none_or(|only| only == *name)).collect();
    if chosen.is_empty() {
        return Err(format!("the benchmarks are {}", PARTS.map(|(name, _)| name).join(", ")));
    }
    chosen.into_iter().try_for_each(|(_, part)| part())
}

fn games() -> Outcome {
    build_release()?;
    for level in ["beginner", "standard", "tournament"] {
        let printed =
            shell::output(&mut lab_command(&format!("sim --rules {level} --games 1000 --threads 1")))?;
        println!("{level}: {}", printed.lines().last().unwrap_or_default());
    }
    Ok(())
}

fn bots() -> Outcome {
    example("thinking", &[])?;
    let among_classics = ["expert", "gentle"].map(|bot| (bot, "classic"));
    let among_experts = ["cornerer", "monopolist", "bluffer"].map(|bot| (bot, "expert"));
    for level in ["standard", "tournament"] {
        for (bot, rival) in among_classics.into_iter().chain(among_experts) {
            lab(&format!("arena {FRESH_SEEDS} --rules {level} --bots {bot},{rival},{rival},{rival}"))?;
        }
    }
    lab(&format!("arena {FRESH_SEEDS} --rules tournament --bots expert"))?;
    ["standard", "tournament"].into_iter().try_for_each(from_behind)
}

fn from_behind(level: &str) -> Outcome {
    let rules = built("release", "behind.toml");
    fs::write(&rules, format!("extends = \"{level}\"\nstart.cash = [1000, 1000, 1000, 20000]\n"))
        .map_err(|cause| format!("can't write {rules:?}: {cause}"))?;
    ["place", "win"].into_iter().try_for_each(|aim| {
        println!("\n{level}, from far behind, playing for {aim}");
        let arena = format!("arena --seed 1000000 --seating fixed --bots expert:{aim},expert,expert,expert");
        shell::run(lab_command(&arena).arg("--rules").arg(&rules))
    })
}

fn planets() -> Outcome {
    example("planets", &[])?;
    lab("planet --rules fair --seeds 500")?;
    lab("planet --rules fair --against tournament --seeds 2000")?;
    lab("arena --rules living --bots classic --seeds 2000")?;
    lab("arena --rules tournament --bots classic --seeds 2000")?;
    lab(&format!("arena {FRESH_SEEDS} --rules living --bots expert,optimist --seeds 2000"))
}

fn balance() -> Outcome {
    example("odds", &[])?;
    let out = built("release", "heirs-search");
    drop(fs::remove_dir_all(&out));
    let mut search = lab_command("balance --rules assets/rules/lopsided.toml --games 2000");
    for range in ["cash.0=500..4000/50", "cash.1=100..1500/50", "smithore.3=10..50"] {
        search.arg(format!("--vary=start.{range}"));
    }
    shell::run(search.arg("--out").arg(out))
}

fn network() -> Outcome {
    build_release()?;
    lab("soak --games 2000")?;
    lab("soak --games 100 --whole")?;
    crate::test::run(&["--", "lockstep::la", "lockstep::stragglers", "--nocapture"].map(String::from))
}

fn server() -> Outcome {
    build_release()?;
    for options in ["--tables 250", "--tables 250 --ws", "--tables 250 --rival expert"] {
        live::load(options, Cores::OneEach)?;
    }
    live::load("--tables 500", Cores::Shared)
}

/// Each at a usual size, then at ten times that.
fn growth() -> Outcome {
    ["12", "120"].into_iter().try_for_each(|rounds| example("rounds", &[rounds]))?;
    for tables in [100, 1000] {
        live::load(&format!("--tables {tables} --rival classic"), Cores::Shared)?;
    }
    ["10000", "100000"].into_iter().try_for_each(|accounts| example("crowd", &[accounts]))
}

/// In the build that `cargo xtask play` runs.
fn window() -> Outcome {
    build_programs(Need::Play)?;
    shell::run(Command::new(built("debug", "faracre")).args(["dev", "bench"]))?;
    live::title_at_rest()
}

fn download() -> Outcome {
    build_programs(Need::Play)?;
    shell::run(web::node(&web::build(Finish::Benchmark)?)?.arg("tests/bench.js"))
}

fn build_release() -> Outcome {
    shell::run(&mut release_without_window())
}

fn example(name: &str, arguments: &[&str]) -> Outcome {
    shell::run(release_without_window().args(["--bins", "--example", name]))?;
    shell::run(Command::new(built("release", &format!("examples/{name}"))).args(arguments))
}
