//! The linter and the type checker for the example bot, in an environment of their own.

use std::process::Command;

use crate::packages::{self, Need};
use crate::shell::{self, Outcome, run, target};

const TOOLS: [&str; 2] = ["ruff~=0.14.0", "mypy~=1.18"];
const SOURCES: &str = "game/bots/examples";

pub fn lint() -> Outcome {
    let home = target().join("python");
    let tool = |name: &str| home.join(if cfg!(windows) { "Scripts" } else { "bin" }).join(name);
    if shell::output(Command::new(tool("mypy")).arg("--version")).is_err() {
        packages::ensure(&[Need::Python])?;
        run(Command::new(if cfg!(windows) { "python" } else { "python3" })
            .args(["-m", "venv", "--clear"])
            .arg(&home))?;
        run(Command::new(tool("pip"))
            .args(["install", "--quiet", "--disable-pip-version-check"])
            .args(TOOLS))?;
    }
    let sources = shell::root().join(SOURCES);
    run(Command::new(tool("ruff")).args(["check", "--quiet", "--no-cache"]).arg(&sources))?;
    run(Command::new(tool("mypy"))
        .args(["--strict", "--no-error-summary", "--cache-dir"])
        .arg(home.join("cache"))
        .arg(&sources))
}
