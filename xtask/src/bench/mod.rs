//! `cargo xtask bench` measures the figures that the manual gives.

mod compare;
mod lab;
mod live;
mod process;

use std::fs;
use std::process::Command;

use crate::build::{
    DEV_TOOLS_FEATURE_FLAG, PROGRAM_PACKAGE_FLAGS, build_programs, headless_release_build_command,
};
use crate::packages::PackagePurpose;
use crate::shell::{self, TaskResult, built_program_path, release_dir};
use crate::web::{self, BuildKind};
use lab::{lab_command, run_lab};
use live::CoreSharing;

type Benchmark = (&'static str, fn() -> TaskResult);
const BENCHMARKS: [Benchmark; 18] = [
    ("lab", measure_bot_game_speed),
    ("bots", measure_bot_strength),
    ("veterans", measure_veterans),
    ("ladder", || run_example("ladder", &[])),
    ("planets", measure_planets),
    ("balance", measure_balance),
    ("sound", || run_example("measure", &[])),
    ("network", measure_network),
    ("relay", measure_lag_through_relay),
    ("server", measure_server),
    ("recovery", || build_release().and_then(|()| live::measure_recovery())),
    ("community", || run_example("crowd", &["100000"])),
    ("growth", measure_tenfold_growth),
    ("game", measure_game_window),
    ("web", measure_browser_game),
    ("compare-lab", compare::compare_lab),
    ("compare-server", compare::compare_server),
    ("compare-web", compare::compare_browser_start),
];

/// The bots were not tuned on these seeds.
const HELD_OUT_SEED_OPTIONS: &str = "--seed 1000000 --seating cycle";

pub fn run_benchmarks(only: Option<&str>) -> TaskResult {
    let chosen: Vec<_> =
        BENCHMARKS.iter().filter(|(name, _)| only.is_none_or(|only| only == *name)).collect();
    if chosen.is_empty() {
        return Err(format!("the benchmarks are {}", BENCHMARKS.map(|(name, _)| name).join(", ")));
    }
    chosen.into_iter().try_for_each(|(_, part)| part())
}

fn measure_bot_game_speed() -> TaskResult {
    build_release()?;
    for level in ["beginner", "standard", "tournament"] {
        let printed = shell::capture_stdout(&mut lab_command(&format!(
            "sim --rules {level} --games 1000 --threads 1"
        )))?;
        println!("{level}: {}", printed.lines().last().unwrap_or_default());
    }
    Ok(())
}

fn measure_bot_strength() -> TaskResult {
    run_example("thinking", &[])?;
    let arena = |options: &str| run_lab(&format!("arena {HELD_OUT_SEED_OPTIONS} --seeds 500 {options}"));
    for level in ["standard", "tournament"] {
        for (bot, rival) in [("master", "expert"), ("master", "classic"), ("expert", "classic")] {
            arena(&format!("--rules {level} --bots {bot},{rival},{rival},{rival}"))?;
        }
    }
    arena("--rules living --bots master,expert,expert,expert")?;
    ["expert", "master", "master:colony"]
        .into_iter()
        .try_for_each(|bot| arena(&format!("--rules tournament --bots {bot}")))?;
    ["standard", "tournament"].into_iter().try_for_each(compare_aims_from_behind)
}

fn measure_veterans() -> TaskResult {
    let arena = |bots: String| {
        run_lab(&format!("arena {HELD_OUT_SEED_OPTIONS} --seeds 500 --rules tournament --bots {bots}"))
    };
    for rival in ["expert", "master"] {
        for veteran in ["hoarder", "glutton", "cornerer", "monopolist", "bluffer", "staller"] {
            arena(format!("{veteran},{rival},{rival},{rival}"))?;
        }
        for pair in ["colluder", "briber"] {
            arena(format!("{pair},{pair},{rival},{rival}"))?;
        }
    }
    Ok(())
}

fn compare_aims_from_behind(level: &str) -> TaskResult {
    let rules = built_program_path("release", "behind.toml");
    fs::write(&rules, format!("extends = \"{level}\"\nstart.cash = [1000, 1000, 1000, 20000]\n"))
        .map_err(|cause| format!("can't write {rules:?}: {cause}"))?;
    ["place", "win"].into_iter().try_for_each(|aim| {
        println!("\n{level}, from far behind, playing for {aim}");
        let arena = format!("arena --seed 1000000 --seating fixed --bots expert:{aim},expert,expert,expert");
        shell::run(lab_command(&arena).arg("--rules").arg(&rules))
    })
}

fn measure_planets() -> TaskResult {
    run_example("planets", &[])?;
    run_lab("planet --rules fair --seeds 500")?;
    run_lab("planet --rules fair --against tournament --seeds 2000")?;
    run_lab("arena --rules living --bots classic --seeds 2000")?;
    run_lab("arena --rules tournament --bots classic --seeds 2000")?;
    run_lab(&format!("arena {HELD_OUT_SEED_OPTIONS} --rules living --bots expert,optimist --seeds 2000"))
}

fn measure_balance() -> TaskResult {
    run_example("odds", &[])?;
    let out = built_program_path("release", "heirs-search");
    drop(fs::remove_dir_all(&out));
    let mut search = lab_command("balance --rules assets/rules/lopsided.toml --games 2000");
    for range in ["cash.0=500..4000/50", "cash.1=100..1500/50", "smithore.3=10..50"] {
        search.arg(format!("--vary=start.{range}"));
    }
    shell::run(search.arg("--out").arg(out))
}

fn measure_network() -> TaskResult {
    build_release()?;
    run_lab("soak --games 2000")?;
    run_lab("soak --games 100 --whole")?;
    crate::test::run_tests(&["--", "lockstep::la", "lockstep::slow_guests", "--nocapture"].map(String::from))
}

/// Runs in a network namespace that drops UDP, so that iroh finds no direct path and nothing leaves the machine.
fn measure_lag_through_relay() -> TaskResult {
    const SCRIPT: &str = r#"set -e; PATH=$PATH:/usr/sbin; ip link set lo up
        nft 'add table inet t; add chain inet t c { type filter hook input priority 0; }; add rule inet t c meta l4proto udp drop'
        "$1" 127.0.0.1:3340 & trap "kill $!" EXIT; shift
        FARACRE_BENCH_RELAY=http://127.0.0.1:3340 RAYON_NUM_THREADS=16 "$@""#;
    const TESTS: [&str; 5] = [
        "ninety_nine_claims",
        "no_mule_is_lost",
        "no_unit_is_traded",
        "a_lagging_bid_for_land",
        "rivals_who_race",
    ];
    build_programs()?;
    crate::packages::ensure_installed(&[PackagePurpose::Namespaces])?;
    let mut unshare = shell::command_without_cargo_variables("unshare".into());
    unshare
        .args(["--map-root-user", "--net", "sh", "-c", SCRIPT, "sh"])
        .arg(built_program_path("debug", "test-relay"));
    unshare.args(["cargo", "test", "--offline"]).args(PROGRAM_PACKAGE_FLAGS).arg(DEV_TOOLS_FEATURE_FLAG);
    shell::run(
        unshare
            .args(["--test=all", "--", "--nocapture", "--test-threads=5"])
            .args(TESTS)
            .current_dir(shell::checkout_root()),
    )
}

fn measure_server() -> TaskResult {
    build_release()?;
    for options in ["--tables 250", "--tables 250 --ws", "--tables 250 --rival expert"] {
        live::measure_server_load(&release_dir(), options, CoreSharing::OneEach)?;
    }
    ["--tables 500", "--tables 1000"].into_iter().try_for_each(|options| {
        live::measure_server_load(&release_dir(), options, CoreSharing::Shared).map(drop)
    })
}

/// Measures rounds, tables and accounts at a usual size, and then at ten times that size.
fn measure_tenfold_growth() -> TaskResult {
    ["12", "120"].into_iter().try_for_each(|rounds| run_example("rounds", &[rounds]))?;
    for tables in [100, 1000] {
        live::measure_server_load(
            &release_dir(),
            &format!("--tables {tables} --rival classic"),
            CoreSharing::Shared,
        )?;
    }
    ["10000", "100000"].into_iter().try_for_each(|accounts| run_example("crowd", &[accounts]))
}

/// Measures the game's frames and idle processor use, in the build that `cargo xtask play` runs.
fn measure_game_window() -> TaskResult {
    build_programs()?;
    shell::run(Command::new(built_program_path("debug", "faracre")).args(["dev", "bench"]))?;
    live::measure_idle_title()
}

fn measure_browser_game() -> TaskResult {
    build_programs()?;
    let dist = web::build_browser_game(BuildKind::Benchmark)?;
    ["tests/bench_start.js", "tests/bench_frames.js"]
        .iter()
        .try_for_each(|script| shell::run(web::node_command(&dist)?.arg(script)))
}

fn build_release() -> TaskResult {
    shell::run(&mut headless_release_build_command())
}

fn run_example(name: &str, arguments: &[&str]) -> TaskResult {
    shell::run(headless_release_build_command().args(["--bins", "--example", name]))?;
    shell::run(Command::new(built_program_path("release", &format!("examples/{name}"))).args(arguments))
}
