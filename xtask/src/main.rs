//! `cargo xtask`: builds, tests and runs Far Acre. It has no dependencies, so it runs before anything is installed.

mod bench;
mod build;
mod dist;
mod imports;
mod installers;
mod licences;
mod nginx;
mod packages;
mod pictures;
mod python;
mod shell;
mod test;
mod web;

use std::env;
use std::process::{Command, ExitCode};

use build::{DEV_TOOLS_FEATURE_FLAG, build_game, build_programs, headless_release_build_command};
use packages::PackagePurpose;
use shell::{TaskResult, built_program_path, cargo_command, run};
use web::BuildKind;

const USAGE: &str = "\
usage: cargo xtask COMMAND

Each installs and builds what it needs.

  play [ARGS]          open the game; ARGS go to `faracre play`
  host [ARGS]          open the game and host a table that browsers can join; ARGS go to `faracre host`
  serve [ARGS]         run a server with the browser game; ARGS go to `faracre-server`
  web                  write the browser game to web/dist
  dist [--quick]       make the release archive; a quick one holds the build that the tests use
  package [--quick] [FORMATS]
                       make the archive and this system's packages, or those listed, such as deb,appimage
  test [FILTER]        run every test, or those whose name holds FILTER; `browser` runs the browser's
  lint                 check the formatting, and run every linter and the type checker
  imports              check that no modules import each other in a circle; lint does this too
  bench [PART]         measure all, or one of lab, bots, ladder, veterans, planets, balance, sound,
                       network, relay, server, recovery, community, growth, game and web; compare-lab,
                       compare-server and compare-web run the first release beside this checkout
  screenshots [ARGS]   check every screen's layout, and draw each at seven sizes; ARGS may be
                       --only=NAME, --language=de, --large-text and --eight-seats
  film                 make the README's moving picture";

fn main() -> ExitCode {
    let arguments: Vec<_> = env::args().skip(1).collect();
    let outcome = match arguments.split_first().map(|(command, rest)| (command.as_str(), rest)) {
        Some(("play", rest)) => build_and_open_game(rest),
        Some(("host", rest)) => build_and_host_table(rest),
        Some(("serve", rest)) => build_and_run_server(rest),
        Some(("web", [])) => web::build_browser_game(BuildKind::Release).map(drop),
        Some(("dist", [])) => build_archive_and_print_path(BuildKind::Release),
        Some(("dist", [quick])) if quick == "--quick" => build_archive_and_print_path(BuildKind::Quick),
        Some(("package", [quick, rest @ ..])) if quick == "--quick" => {
            build_installers_and_print_folder(BuildKind::Quick, rest)
        }
        Some(("package", rest)) => build_installers_and_print_folder(BuildKind::Release, rest),
        Some(("test", rest)) => test::run_tests(rest),
        Some(("lint", [])) => run_all_linters(),
        Some(("imports", [])) => imports::check_no_import_circles(),
        Some(("bench", rest @ ([] | [_]))) => bench::run_benchmarks(rest.first().map(String::as_str)),
        Some(("screenshots", rest)) => build_programs().and_then(|()| pictures::take_screenshots(rest)),
        Some(("film", [])) => build_programs().and_then(|()| pictures::record_readme_film()),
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

fn build_and_open_game(arguments: &[String]) -> TaskResult {
    build_game()?;
    let wants_play = arguments.first().is_some_and(|first| first.starts_with('-'));
    run(Command::new(built_program_path("debug", "faracre"))
        .args(wants_play.then_some("play"))
        .args(arguments))
}

fn build_and_host_table(arguments: &[String]) -> TaskResult {
    build_game()?;
    run(Command::new(built_program_path("debug", "faracre"))
        .arg("host")
        .args(arguments)
        .env("FARACRE_WEB", web::build_browser_game(BuildKind::Release)?))
}

fn build_and_run_server(arguments: &[String]) -> TaskResult {
    let dist = web::build_browser_game(BuildKind::Release)?;
    run(headless_release_build_command().args(["--bin", "faracre-server"]))?;
    run(Command::new(built_program_path("release", "faracre-server"))
        .args(arguments)
        .env("FARACRE_WEB", dist))
}

fn build_archive_and_print_path(kind: BuildKind) -> TaskResult {
    dist::build_archive(kind).map(|(archive, _)| println!("{}", archive.display()))
}

fn build_installers_and_print_folder(kind: BuildKind, formats: &[String]) -> TaskResult {
    let formats = (!formats.is_empty()).then(|| formats.join(","));
    installers::build_installers(kind, formats.as_deref()).map(|folder| println!("{}", folder.display()))
}

fn run_all_linters() -> TaskResult {
    packages::ensure_installed(&[PackagePurpose::Build, PackagePurpose::Lint])?;
    run(cargo_command("fmt").args(["--all", "--check"]))?;
    imports::check_no_import_circles()?;
    run(cargo_command("clippy").args([
        "--workspace",
        "--all-targets",
        DEV_TOOLS_FEATURE_FLAG,
        "--",
        "--deny",
        "warnings",
    ]))?;
    for package in web::WASM_PACKAGES {
        run(web::wasm_cargo_command("clippy", package)?.args([
            "--all-features",
            "--",
            "--deny",
            "warnings",
        ]))?;
    }
    run(web::npm_tool_command("npm")?.args(["run", "--silent", "lint"]))?;
    python::lint()?;
    run(Command::new("shellcheck").arg(shell::checkout_root().join(".ci/run")))
}
