//! Runs this checkout side by side with the first release, built the same way.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use super::live::{self, CoreSharing};
use crate::build::{build_programs, headless_release_build_command};
use crate::shell::{self, TaskResult, capture_stdout, cargo_command, target_dir};
use crate::web::{self, BuildKind};

const BASELINE_COMMIT: &str = "04b0c27";
/// The baseline is given the compiler settings that have been added to `Cargo.toml` since.
const CRATES_WITH_ONE_CODEGEN_UNIT: [&str; 3] = ["faracre-bots", "faracre-record", "faracre-rules"];
/// The two builds take turns this many times, and the best time of each counts.
const RUNS: usize = 5;

fn baseline_target_dir() -> PathBuf {
    target_dir().join("baseline")
}

/// Returns the folder with the baseline's source, which is taken from Git the first time.
fn baseline_source() -> TaskResult<PathBuf> {
    let source = baseline_target_dir().join("source");
    if !source.join("Cargo.toml").exists() {
        fs::create_dir_all(&source).map_err(|cause| format!("can't create {source:?}: {cause}"))?;
        let archive = baseline_target_dir().join("source.tar");
        let mut git = Command::new("git");
        git.current_dir(shell::checkout_root()).args(["archive", BASELINE_COMMIT, "--output"]).arg(&archive);
        shell::run(&mut git).map_err(|_| format!("this needs a clone that has commit {BASELINE_COMMIT}"))?;
        shell::run(Command::new("tar").current_dir(&source).arg("-xf").arg(archive))?;
    }
    Ok(source)
}

/// Builds the programs of both versions, and returns their folders with the baseline's first.
fn build_both() -> TaskResult<[PathBuf; 2]> {
    let mut builds = [(); 2].map(|()| headless_release_build_command());
    builds[0].current_dir(baseline_source()?).env("CARGO_TARGET_DIR", baseline_target_dir());
    for name in CRATES_WITH_ONE_CODEGEN_UNIT {
        builds[0].arg(format!("--config=profile.release.package.{name}.codegen-units=1"));
    }
    builds.iter_mut().try_for_each(|build| shell::run(build.args(["--bins", "--example", "rounds"])))?;
    Ok([baseline_target_dir(), target_dir()].map(|target| target.join("release")))
}

fn print_best_times(
    what: &str,
    programs: &[PathBuf; 2],
    milliseconds: impl Fn(&Path) -> TaskResult<f64>,
) -> TaskResult {
    let mut best = [f64::INFINITY; 2];
    for _ in 0..RUNS {
        for (best, folder) in best.iter_mut().zip(programs) {
            *best = best.min(milliseconds(folder)?);
        }
    }
    let [before, now] = best;
    println!(
        "{what}: {before:.1} ms at {BASELINE_COMMIT}, {now:.1} ms now, {:.1} times as fast",
        before / now
    );
    Ok(())
}

pub fn compare_lab() -> TaskResult {
    let programs = build_both()?;
    let classic = ["standard", "tournament", "quick", "living"].map(|rules| ("classic", rules, 200));
    let expert = ["standard", "tournament"].map(|rules| ("expert", rules, 60));
    for (bot, rules, games) in classic.into_iter().chain(expert) {
        // Nothing was tuned on these seeds.
        let sim = format!("sim --threads 1 --seed 1000000 --bots {bot} --rules {rules} --games {games}");
        print_best_times(&format!("a game of {rules} among {bot} bots"), &programs, |folder| {
            let began = Instant::now();
            capture_stdout(Command::new(folder.join("faracre-lab")).args(sim.split(' ')))?;
            Ok(1000.0 * began.elapsed().as_secs_f64() / f64::from(games))
        })?;
    }
    print_best_times("opening a replay", &programs, |folder| {
        let printed = capture_stdout(Command::new(folder.join("examples/rounds")).arg("12"))?;
        let time = printed.split_once("ms to open").and_then(|(before, _)| before.rsplit(' ').next());
        time.and_then(|time| time.parse().ok()).ok_or(format!("{printed:?} gives no time"))
    })
}

pub fn compare_server() -> TaskResult {
    let [baseline, current] = build_both()?;
    for options in ["--tables 250", "--tables 250 --ws"] {
        let before = live::measure_server_load(&baseline, options, CoreSharing::OneEach)?;
        let now = live::measure_server_load(&current, options, CoreSharing::OneEach)?;
        println!("\n{options}: {BASELINE_COMMIT} takes {:.1} times the processor time", before / now);
    }
    Ok(())
}

pub fn compare_browser_start() -> TaskResult {
    let source = baseline_source()?;
    let mut build = cargo_command("xtask");
    shell::run(build.arg("web").current_dir(&source).env("CARGO_TARGET_DIR", baseline_target_dir()))?;
    build_programs()?;
    let mut node = web::node_command(&web::build_browser_game(BuildKind::Release)?)?;
    shell::run(node.arg("tests/bench_start.js").arg(source.join("web/dist")))
}
