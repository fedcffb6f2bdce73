//! Runs other programs, and finds the checkout's and the build's folders.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

pub type TaskResult<T = ()> = Result<T, String>;

pub fn checkout_root() -> PathBuf {
    let here =
        env::var_os("CARGO_MANIFEST_DIR").map_or(PathBuf::from(env!("CARGO_MANIFEST_DIR")), PathBuf::from);
    here.parent().map(Path::to_path_buf).unwrap_or(here)
}

pub fn cargo_command(subcommand: &str) -> Command {
    cargo_command_from_path(env::var_os("CARGO").unwrap_or("cargo".into()), subcommand)
}

/// Runs Cargo at a low priority, if the system has `nice`.
pub fn low_priority_cargo_command(subcommand: &str) -> Command {
    if !is_installed("nice") {
        return cargo_command(subcommand);
    }
    let mut nice = cargo_command_from_path("nice".into(), "-n19");
    nice.arg(cargo_command(subcommand).get_program()).arg(subcommand);
    nice
}

pub fn cargo_command_from_path(program: OsString, subcommand: &str) -> Command {
    let mut cargo = command_without_cargo_variables(program);
    cargo.arg(subcommand);
    cargo
}

pub fn command_without_cargo_variables(program: OsString) -> Command {
    let mut command = Command::new(program);
    // `cargo run` sets these variables for xtask. If they were passed on, build scripts that watch them would rerun.
    for (name, _) in env::vars_os() {
        if name.to_str().is_some_and(|name| {
            name == "CARGO" || name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_")
        }) {
            command.env_remove(name);
        }
    }
    command
}

/// Finds Cargo's target folder from the path of xtask itself, which was built there.
pub fn target_dir() -> PathBuf {
    env::current_exe().unwrap_or_default().ancestors().nth(2).unwrap_or(Path::new("target")).into()
}

pub fn release_dir() -> PathBuf {
    target_dir().join("release")
}

pub fn built_program_path(profile: &str, program: &str) -> PathBuf {
    target_dir().join(profile).join(format!("{program}{}", env::consts::EXE_SUFFIX))
}

pub fn is_installed(program: &str) -> bool {
    env::split_paths(&env::var_os("PATH").unwrap_or_default()).any(|folder| folder.join(program).is_file())
}

pub fn run(command: &mut Command) -> TaskResult {
    let status = command.status().map_err(|cause| format!("can't run {}: {cause}", program_name(command)))?;
    if status.success() { Ok(()) } else { Err(format!("{} failed ({status})", program_name(command))) }
}

/// Runs a program, and returns its standard output if it succeeds.
pub fn capture_stdout(command: &mut Command) -> TaskResult<String> {
    let output = command
        .stdin(Stdio::null())
        .output()
        .map_err(|cause| format!("can't run {}: {cause}", program_name(command)))?;
    if !output.status.success() {
        return Err(format!(
            "{} failed: {}",
            program_name(command),
            String::from_utf8_lossy(&output.stderr).trim()
        ));
    }
    Ok(String::from_utf8_lossy(&output.stdout).into())
}

fn program_name(command: &Command) -> String {
    Path::new(command.get_program()).file_name().unwrap_or_default().to_string_lossy().into()
}
