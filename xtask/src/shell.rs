//! Runs other programs.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

pub type Outcome<T = ()> = Result<T, String>;

pub fn root() -> PathBuf {
    let here =
        env::var_os("CARGO_MANIFEST_DIR").map_or(PathBuf::from(env!("CARGO_MANIFEST_DIR")), PathBuf::from);
    here.parent().map(Path::to_path_buf).unwrap_or(here)
}

pub fn cargo(subcommand: &str) -> Command {
    cargo_at(env::var_os("CARGO").unwrap_or("cargo".into()), subcommand)
}

/// At a low priority, where the system has `nice`.
pub fn low_priority_cargo(subcommand: &str) -> Command {
    if !is_installed("nice") {
        return cargo(subcommand);
    }
    let mut nice = cargo_at("nice".into(), "-n19");
    nice.arg(cargo(subcommand).get_program()).arg(subcommand);
    nice
}

pub fn cargo_at(program: OsString, subcommand: &str) -> Command {
    let mut cargo = Command::new(program);
    cargo.arg(subcommand);
    // `cargo run` describes xtask in these, and a build script that watches one would run again.
    for (name, _) in env::vars_os() {
        if name.to_str().is_some_and(|name| {
            name == "CARGO" || name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_")
        }) {
            cargo.env_remove(name);
        }
    }
    cargo
}

/// Wherever it is, xtask itself was built there.
pub fn target() -> PathBuf {
    env::current_exe().unwrap_or_default().ancestors().nth(2).unwrap_or(Path::new("target")).into()
}

pub fn built(profile: &str, program: &str) -> PathBuf {
    target().join(profile).join(format!("{program}{}", env::consts::EXE_SUFFIX))
}

pub fn is_installed(program: &str) -> bool {
    env::split_paths(&env::var_os("PATH").unwrap_or_default()).any(|folder| folder.join(program).is_file())
}

pub fn run(command: &mut Command) -> Outcome {
    let status = command.status().map_err(|cause| format!("can't run {}: {cause}", name(command)))?;
    if status.success() { Ok(()) } else { Err(format!("{} failed ({status})", name(command))) }
}

/// What a program prints, if it succeeds.
pub fn output(command: &mut Command) -> Outcome<String> {
    let output = command
        .stdin(Stdio::null())
        .output()
        .map_err(|cause| format!("can't run {}: {cause}", name(command)))?;
    if !output.status.success() {
        return Err(format!("{} failed: {}", name(command), String::from_utf8_lossy(&output.stderr).trim()));
    }
    Ok(String::from_utf8_lossy(&output.stdout).into())
}

fn name(command: &Command) -> String {
    Path::new(command.get_program()).file_name().unwrap_or_default().to_string_lossy().into()
}
