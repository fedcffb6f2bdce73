//! Lints and type-checks the example Python bot, with tools in their own virtual environment.

use std::process::Command;

use crate::packages::{self, Purpose};
use crate::shell::{self, TaskResult, run, target_dir};

const TOOLS: [&str; 2] = ["ruff~=0.14.0", "mypy~=1.18"];
const SOURCES: &str = "game/bots/examples";

pub fn lint() -> TaskResult {
    let venv_dir = target_dir().join("python");
    let tool = |name: &str| venv_dir.join(if cfg!(windows) { "Scripts" } else { "bin" }).join(name);
    if shell::output(Command::new(tool("mypy")).arg("--version")).is_err() {
        packages::ensure_installed(&[Purpose::Python])?;
        run(Command::new(if cfg!(windows) { "python" } else { "python3" })
            .args(["-m", "venv", "--clear"])
            .arg(&venv_dir))?;
        run(Command::new(tool("pip"))
            .args(["install", "--quiet", "--disable-pip-version-check"])
            .args(TOOLS))?;
    }
    let sources = shell::root().join(SOURCES);
    run(Command::new(tool("ruff")).args(["check", "--quiet", "--no-cache"]).arg(&sources))?;
    run(Command::new(tool("mypy"))
        .args(["--strict", "--no-error-summary", "--cache-dir"])
        .arg(venv_dir.join("cache"))
        .arg(&sources))
}
