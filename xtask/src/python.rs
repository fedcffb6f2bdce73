//! Lints and type-checks the example Python bot, with tools in their own virtual environment.

use std::process::Command;

use crate::packages::{self, PackagePurpose};
use crate::shell::{self, TaskResult, run, target_dir};

const LINTER_REQUIREMENTS: [&str; 2] = ["ruff~=0.14.0", "mypy~=1.18"];
const PYTHON_SOURCE_FOLDER: &str = "game/bots/examples";

pub fn lint() -> TaskResult {
    let venv_dir = target_dir().join("python");
    let tool = |name: &str| venv_dir.join(if cfg!(windows) { "Scripts" } else { "bin" }).join(name);
    if shell::capture_stdout(Command::new(tool("mypy")).arg("--version")).is_err() {
        packages::ensure_installed(&[PackagePurpose::Python])?;
        eprintln!("Installing ruff and mypy in {venv_dir:?}, to lint the example bot.");
        run(Command::new(if cfg!(windows) { "python" } else { "python3" })
            .args(["-m", "venv", "--clear"])
            .arg(&venv_dir))?;
        run(Command::new(tool("pip"))
            .args(["install", "--quiet", "--disable-pip-version-check"])
            .args(LINTER_REQUIREMENTS))?;
    }
    let sources = shell::checkout_root().join(PYTHON_SOURCE_FOLDER);
    run(Command::new(tool("ruff")).args(["check", "--quiet", "--no-cache"]).arg(&sources))?;
    run(Command::new(tool("mypy"))
        .args(["--strict", "--no-error-summary", "--cache-dir"])
        .arg(venv_dir.join("cache"))
        .arg(&sources))
}
