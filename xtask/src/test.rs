//! Runs the tests in a way that keeps the cores busy without starving the tests that run in real time.

use std::io;
use std::process::{Command, Output, Stdio};
use std::thread::{self, JoinHandle};

use crate::build::{DEV_TOOLS_FEATURE_FLAG, PROGRAM_PACKAGE_FLAGS, build_programs};
use crate::nginx;
use crate::packages::{self, PackagePurpose};
use crate::shell::{self, TaskResult, cargo_command, low_priority_cargo_command};
use crate::web::{self, BuildKind};

/// The tests in these modules start programs, and wait for them in real time. The two groups run side by side.
const REAL_TIME_GROUPS: [&[&str]; 2] = [&["programs::", "server::"], &["window::"]];

pub fn run_tests(arguments: &[String]) -> TaskResult {
    build_programs()?;
    packages::ensure_installed(&[
        PackagePurpose::Https,
        PackagePurpose::ScreenReader,
        PackagePurpose::Wayland,
    ])?;
    nginx::ensure_available()?;
    match arguments {
        [] => run_all_tests(),
        [only] if only == "browser" => shell::run(&mut browser_tests_command()?),
        _ => shell::run(with_test_flags(cargo_command("test")).args(arguments)),
    }
}

/// The browser's tests and the real-time ones often wait on the game's clock, so the tests that only compute run
/// beside them at a low priority.
fn run_all_tests() -> TaskResult {
    let groups = REAL_TIME_GROUPS.map(|modules| {
        let mut tests = with_test_flags(cargo_command("test"));
        tests.args(["--test=all", "--"]).args(modules);
        thread::spawn(|| capture(modules.join(" and "), tests))
    });
    let browser = browser_tests_command();
    let real_time = thread::spawn(|| {
        let mut outputs = groups
            .map(JoinHandle::join)
            .into_iter()
            .collect::<Result<Vec<_>, _>>()
            .map_err(|_| "the tests couldn't be run")?;
        // A browser that draws in software needs most of two cores, so its tests wait for the others.
        outputs.push(capture("browser".into(), browser?));
        TaskResult::Ok(outputs)
    });
    let skips: Vec<String> =
        REAL_TIME_GROUPS.concat().into_iter().map(|name| format!("--skip={name}")).collect();
    // Naming the targets leaves out the examples, which the lint step has already checked and which are slow to link.
    let run = |targets: &str| {
        shell::run(with_test_flags(low_priority_cargo_command("test")).args([targets, "--"]).args(&skips))
    };
    let mut outcome = run("--tests").and(run("--doc"));
    outcome = outcome.map_err(|_| "tests failed; they are listed before those that run in real time".into());
    // Each output is printed in one piece, with failures last, so that the end of a log shows what went wrong.
    let mut outputs = real_time.join().map_err(|_| "the tests couldn't be run")??;
    outputs.sort_by_key(|(_, output)| !output.as_ref().is_ok_and(|output| output.status.success()));
    for (name, output) in outputs {
        let output = output.map_err(|cause| format!("can't run the {name} tests: {cause}"))?;
        print!("{}{}", String::from_utf8_lossy(&output.stderr), String::from_utf8_lossy(&output.stdout));
        if !output.status.success() {
            outcome = Err(format!("the {name} tests failed"));
        }
    }
    outcome
}

/// Runs a group of tests to its end, and keeps its output with its name.
fn capture(name: String, mut tests: Command) -> (String, io::Result<Output>) {
    (name, tests.stdin(Stdio::null()).output())
}

fn with_test_flags(mut cargo: Command) -> Command {
    cargo.env("FARACRE_NGINX", nginx::program());
    cargo.args(PROGRAM_PACKAGE_FLAGS).args([DEV_TOOLS_FEATURE_FLAG, "--no-fail-fast"]);
    cargo
}

fn browser_tests_command() -> TaskResult<Command> {
    packages::ensure_installed(&[PackagePurpose::OtherBrowsers])?;
    let mut node = web::node_command(&web::build_browser_game(BuildKind::Quick)?)?;
    node.env("FARACRE_NGINX", nginx::program());
    node.args(["--test", "--test-reporter=spec", "--test-concurrency=2"]);
    node.args([
        "tests/browser.test.js",
        "tests/friends.test.js",
        "tests/community.test.js",
        "tests/solo.test.js",
    ]);
    // Firefox and WebKit run under Xvfb, as the window tests do.
    node.args(cfg!(target_os = "linux").then_some("tests/other_browsers.test.js"));
    Ok(node)
}
