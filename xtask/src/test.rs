//! Runs the tests, so that the cores stay busy and nothing on a real clock is starved.

use std::process::{Command, Stdio};

use crate::PROGRAMS;
use crate::packages::Need;
use crate::shell::{self, Outcome, cargo, unhurried_cargo};
use crate::web::{self, Finish};

/// These start programs, and wait for them in real time.
const LIVE: [&str; 3] = ["programs::", "server::", "window::"];

pub fn run(arguments: &[String]) -> Outcome {
    crate::build(Need::Test)?;
    match arguments {
        [] => all(),
        [only] if only == "browser" => shell::run(&mut browser()?),
        _ => rust(cargo("test"), arguments),
    }
}

/// The browser's tests often wait on the game's clock, and those that only compute take the time that they leave.
fn all() -> Outcome {
    let mut browser = browser()?;
    let browser = std::thread::spawn(move || browser.stdin(Stdio::null()).output());
    let skips = LIVE.map(|name| format!("--skip={name}"));
    let computed = rust(unhurried_cargo("test"), &[&["--".into()], &skips[..]].concat());
    let browser = browser.join().ok().and_then(Result::ok).ok_or("the browser tests couldn't be run")?;
    let live = rust(cargo("test"), &[&["--"], &LIVE[..]].concat());
    // Last and whole, so that a log's end shows why they failed.
    print!("{}{}", String::from_utf8_lossy(&browser.stdout), String::from_utf8_lossy(&browser.stderr));
    let browser = if browser.status.success() { Ok(()) } else { Err("the browser tests failed".into()) };
    computed.and(live).and(browser)
}

fn rust(mut cargo: Command, arguments: &[impl AsRef<std::ffi::OsStr>]) -> Outcome {
    shell::run(cargo.args(PROGRAMS).arg("--no-fail-fast").args(arguments))
}

fn browser() -> Outcome<Command> {
    let mut node = web::node(&web::build(Finish::Quick)?)?;
    node.args(["--test", "--test-reporter=spec", "--test-concurrency=2"]);
    node.args(["tests/browser.test.js", "tests/community.test.js"]);
    Ok(node)
}
