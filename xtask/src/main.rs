//! `cargo xtask`: builds, tests and runs Far Acre. It has no dependencies, so it runs before anything is installed.

mod bench;
mod packages;
mod shell;

use std::env;
use std::process::{Command, ExitCode};

use packages::Need;
use shell::{Outcome, built, cargo, run};

const USAGE: &str = "\
usage: cargo xtask COMMAND

  play [ARGS]   install what is missing, build, and open the game; ARGS go to `faracre play`
  test [ARGS]   install what is missing, and run every test; ARGS go to `cargo test`
  lint          check the formatting, and run clippy and shellcheck
  bench         measure the lab and the server, in a release build";

fn main() -> ExitCode {
    let arguments: Vec<_> = env::args().skip(1).collect();
    let outcome = match arguments.split_first().map(|(command, rest)| (command.as_str(), rest)) {
        Some(("play", rest)) => play(rest),
        Some(("test", rest)) => test(rest),
        Some(("lint", [])) => lint(),
        Some(("bench", [])) => bench::run(),
        Some(("help" | "--help" | "-h", _)) => return print_usage(ExitCode::SUCCESS),
        _ => return print_usage(ExitCode::from(2)),
    };
    outcome.map_or_else(
        |cause| {
            eprintln!("xtask: {cause}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn print_usage(code: ExitCode) -> ExitCode {
    eprintln!("{USAGE}");
    code
}

/// Always the whole workspace: one package alone gets other features, and builds Bevy again.
fn build() -> Outcome {
    // xtask is running, and Windows can't replace a running program.
    run(cargo("build").args(["--workspace", "--exclude", "xtask", "--exclude", "faracre-pack"]))
}

fn play(arguments: &[String]) -> Outcome {
    packages::ensure(&[Need::Build, Need::Play])?;
    if !built("debug", "faracre").exists() {
        eprintln!("The first build compiles the Bevy engine, which takes about 15 minutes on two cores.");
    }
    build()?;
    let wants_play = arguments.first().is_some_and(|first| first.starts_with('-'));
    run(Command::new(built("debug", "faracre")).args(wants_play.then_some("play")).args(arguments))
}

fn test(arguments: &[String]) -> Outcome {
    packages::ensure(&[Need::Build, Need::Play, Need::Test])?;
    build()?;
    run(cargo("test").args(["--workspace", "--exclude", "xtask", "--no-fail-fast"]).args(arguments))
}

fn lint() -> Outcome {
    packages::ensure(&[Need::Build, Need::Lint])?;
    run(cargo("fmt").args(["--all", "--check"]))?;
    run(cargo("clippy").args(["--workspace", "--all-targets", "--", "--deny", "warnings"]))?;
    run(Command::new("shellcheck").arg(shell::root().join(".ci/run")))
}
