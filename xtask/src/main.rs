//! `cargo xtask`: builds, tests and runs Far Acre. It has no dependencies, so it runs before anything is installed.

mod bench;
mod build;
mod dist;
mod imports;
mod licences;
mod packages;
mod pictures;
mod python;
mod shell;
mod test;
mod web;

use std::env;
use std::process::{Command, ExitCode};

use build::{DEV_TOOLS, build_programs, release_without_window};
use packages::Purpose;
use shell::{TaskResult, built_path, cargo, run};
use web::BuildKind;

const USAGE: &str = "\
usage: cargo xtask COMMAND

Each installs and builds what it needs.

  play [ARGS]          open the game; ARGS go to `faracre play`
  host [ARGS]          open the game and host a table that browsers can join; ARGS go to `faracre host`
  serve [ARGS]         run a server with the browser game; ARGS go to `faracre-server`
  web                  write the browser game to web/dist
  dist [--quick]       make the release archive; a quick one holds the build that the tests use
  test [FILTER]        run every test, or those whose name holds FILTER; `browser` runs the browser's
  lint                 check the formatting, and run every linter and the type checker
  imports              check that no modules import each other in a circle; lint does this too
  bench [PART]         measure all, or one of lab, bots, planets, balance, sound, network, server,
                       recovery, community, growth, game and web
  screenshots [ARGS]   draw every screen at three sizes; ARGS may be --language de and --only NAME
  film                 make the README's moving picture";

fn main() -> ExitCode {
    let arguments: Vec<_> = env::args().skip(1).collect();
    let outcome = match arguments.split_first().map(|(command, rest)| (command.as_str(), rest)) {
        Some(("play", rest)) => play(rest),
        Some(("host", rest)) => host(rest),
        Some(("serve", rest)) => serve(rest),
        Some(("web", [])) => web::build(BuildKind::Release).map(drop),
        Some(("dist", [])) => dist(BuildKind::Release),
        Some(("dist", [quick])) if quick == "--quick" => dist(BuildKind::Quick),
        Some(("test", rest)) => test::run(rest),
        Some(("lint", [])) => lint(),
        Some(("imports", [])) => imports::check(),
        Some(("bench", rest @ ([] | [_]))) => bench::run(rest.first().map(String::as_str)),
        Some(("screenshots", rest)) => {
            build_programs(Purpose::Test).and_then(|()| pictures::screenshots(rest))
        }
        Some(("film", [])) => build_programs(Purpose::Test).and_then(|()| pictures::film()),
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

fn play(arguments: &[String]) -> TaskResult {
    build_programs(Purpose::Play)?;
    let wants_play = arguments.first().is_some_and(|first| first.starts_with('-'));
    run(Command::new(built_path("debug", "faracre")).args(wants_play.then_some("play")).args(arguments))
}

fn host(arguments: &[String]) -> TaskResult {
    build_programs(Purpose::Play)?;
    run(Command::new(built_path("debug", "faracre"))
        .arg("host")
        .args(arguments)
        .env("FARACRE_WEB", web::build(BuildKind::Release)?))
}

fn serve(arguments: &[String]) -> TaskResult {
    let dist = web::build(BuildKind::Release)?;
    run(release_without_window().args(["--bin", "faracre-server"]))?;
    run(Command::new(built_path("release", "faracre-server")).args(arguments).env("FARACRE_WEB", dist))
}

fn dist(kind: BuildKind) -> TaskResult {
    dist::build(kind).map(|archive| println!("{}", archive.display()))
}

fn lint() -> TaskResult {
    packages::ensure_installed(&[Purpose::Build, Purpose::Lint])?;
    run(cargo("fmt").args(["--all", "--check"]))?;
    imports::check()?;
    run(cargo("clippy").args(["--workspace", "--all-targets", DEV_TOOLS, "--", "--deny", "warnings"]))?;
    run(web::wasm_cargo("clippy")?.args([DEV_TOOLS, "--", "--deny", "warnings"]))?;
    run(web::npm_tool("npm")?.args(["run", "--silent", "lint"]))?;
    python::lint()?;
    run(Command::new("shellcheck").arg(shell::root().join(".ci/run")))
}
