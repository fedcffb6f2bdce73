//! Runs the tests, so that the cores stay busy and nothing on a real clock is starved.

use std::process::{Command, Stdio};

use crate::build::{DEV_TOOLS, PROGRAMS, build_programs};
use crate::packages::Need;
use crate::shell::{self, Outcome, cargo, low_priority_cargo};
use crate::web::{self, Finish};

/// These start programs, and wait for them in real time.
const LIVE: [&str; 3] = ["programs::", "server::", "window::"];

pub fn run(arguments: &[String]) -> Outcome {
    build_programs(Need::Test)?;
    match arguments {
        [] => all(),
        [only] if only == "browser" => shell::run(&mut browser()?),
        _ => shell::run(rust(cargo("test")).args(arguments)),
    }
}

/// The browser's tests and the live ones often wait on the game's clock. Those that only compute take the time that they leave.
fn all() -> Outcome {
    let mut live = rust(cargo("test"));
    live.arg("--").args(LIVE);
    let timed = [("browser", browser()?), ("live", live)];
    let timed =
        std::thread::spawn(|| timed.map(|(name, mut tests)| (name, tests.stdin(Stdio::null()).output())));
    let mut outcome = shell::run(
        rust(low_priority_cargo("test")).arg("--").args(LIVE.map(|name| format!("--skip={name}"))),
    );
    outcome = outcome.map_err(|_| "tests failed; they are listed before the browser's".into());
    // Whole, and failures last, so that a log's end shows why.
    let mut outputs = timed.join().map_err(|_| "the tests couldn't be run")?;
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

fn rust(mut cargo: Command) -> Command {
    cargo.args(PROGRAMS).args([DEV_TOOLS, "--no-fail-fast"]);
    cargo
}

fn browser() -> Outcome<Command> {
    let mut node = web::node(&web::build(Finish::Quick)?)?;
    node.args(["--test", "--test-reporter=spec", "--test-concurrency=2"]);
    node.args(["tests/browser.test.js", "tests/community.test.js"]);
    Ok(node)
}
