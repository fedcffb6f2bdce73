//! Builds the browser game, and installs the Rust toolchain and the Node tools that it needs.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::build::DEV_TOOLS_FEATURE_FLAG;
use crate::packages::{self, PackagePurpose};
use crate::shell::{
    self, TaskResult, built_program_path, capture_stdout, cargo_command, is_installed, run, target_dir,
};

const WASM_TARGET: &str = "wasm32-unknown-unknown";
const GAME_PACKAGE: &str = "faracre";
/// These are built one at a time, so that the worker's dependencies add no features to the game's.
pub const WASM_PACKAGES: [&str; 2] = [GAME_PACKAGE, "faracre-worker"];
/// This is newer than the project's oldest supported Rust, for which conda-forge has no WASM library.
const CONDA_RUST_VERSION: &str = "1.96.0";

#[derive(Clone, Copy, PartialEq)]
pub enum BuildKind {
    /// The build for tests is quick to make, and has the development tools.
    Quick,
    /// The build for players is as small as possible.
    Release,
    /// This is the release build plus the development tools, which the benchmark calls.
    Benchmark,
}

fn has_wasm_target() -> bool {
    let folder =
        capture_stdout(Command::new("rustc").args(["--print", "target-libdir", "--target", WASM_TARGET]));
    folder.is_ok_and(|folder| Path::new(folder.trim()).is_dir())
}

/// Returns the `bin` folder of a separate Rust that builds for WASM, or `None` if the default Rust can.
fn separate_wasm_toolchain_dir() -> TaskResult<Option<PathBuf>> {
    let prefix = target_dir().join("web-toolchain");
    if prefix.join("lib/rustlib").join(WASM_TARGET).is_dir() {
        return Ok(Some(prefix.join("bin")));
    }
    if has_wasm_target() {
        return Ok(None);
    }
    eprintln!("Installing Rust's {WASM_TARGET} target with rustup.");
    if capture_stdout(Command::new("rustup").args(["target", "add", WASM_TARGET])).is_ok()
        && has_wasm_target()
    {
        return Ok(None);
    }
    let conda = ["micromamba", "mamba", "conda"].into_iter().find(|program| is_installed(program));
    let conda = conda.ok_or(format!(
        "Rust's WASM target is missing; run `rustup target add {WASM_TARGET}`, or install micromamba"
    ))?;
    eprintln!("rustup couldn't. Installing Rust {CONDA_RUST_VERSION} from conda-forge in {prefix:?}.");
    let packages =
        [format!("rust={CONDA_RUST_VERSION}"), format!("rust-std-{WASM_TARGET}={CONDA_RUST_VERSION}")];
    run(Command::new(conda)
        .args(["create", "--yes", "--quiet", "--channel", "conda-forge", "--prefix"])
        .arg(&prefix)
        .args(packages))?;
    Ok(Some(prefix.join("bin")))
}

/// Prepares Cargo to build one of [`WASM_PACKAGES`]. It uses its own target folder, because the Rust version may differ.
pub fn wasm_cargo_command(subcommand: &str, package: &str) -> TaskResult<Command> {
    packages::ensure_installed(&[PackagePurpose::Wasm])?;
    let mut command = match separate_wasm_toolchain_dir()? {
        None => cargo_command(subcommand),
        Some(folder) => {
            let mut command = shell::cargo_command_from_path(folder.join("cargo").into(), subcommand);
            let path = env::var_os("PATH").unwrap_or_default();
            let path = env::join_paths([folder].into_iter().chain(env::split_paths(&path)));
            command.env("PATH", path.map_err(|cause| cause.to_string())?);
            command
        }
    };
    command.env("CARGO_TARGET_DIR", target_dir().join("wasm"));
    command.args(["--package", package, "--target", WASM_TARGET, "--profile", "web"]);
    Ok(command)
}

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let paths = std::fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    paths.flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] }).collect()
}

/// Builds and packs the browser game, and returns the folder that holds it.
pub fn build_browser_game(kind: BuildKind) -> TaskResult<PathBuf> {
    let modules = WASM_PACKAGES
        .map(|package| target_dir().join("wasm").join(WASM_TARGET).join(format!("web/{package}.wasm")));
    if !target_dir().join("wasm").exists() {
        eprintln!(
            "The first build for browsers compiles the Bevy engine, which takes about 10 minutes on two cores."
        );
    }
    for package in WASM_PACKAGES {
        let mut rustc = wasm_cargo_command("rustc", package)?;
        rustc.args((kind != BuildKind::Release && package == GAME_PACKAGE).then_some(DEV_TOOLS_FEATURE_FLAG));
        if kind != BuildKind::Quick {
            rustc.args(["--", "-C", "lto=fat", "-C", "codegen-units=1"]);
        }
        run(&mut rustc)?;
    }
    run(cargo_command("build").args(["--package", "faracre-pack"]))?;
    let out = match kind {
        BuildKind::Quick => target_dir().join("web-quick"),
        BuildKind::Release => shell::checkout_root().join("web/dist"),
        BuildKind::Benchmark => target_dir().join("web-benchmark"),
    };
    let modified = |path: &Path| path.metadata().and_then(|metadata| metadata.modified()).ok();
    let page = ["web/src", "assets"]
        .into_iter()
        .flat_map(|folder| files_under(&shell::checkout_root().join(folder)));
    let newest = page
        .chain(modules.clone())
        .chain([built_program_path("debug", "faracre-pack")])
        .map(|path| modified(&path))
        .max()
        .flatten();
    if modified(&out.join("index.html")) < newest {
        let mut pack = Command::new(built_program_path("debug", "faracre-pack"));
        run(pack
            .args(modules)
            .arg(shell::checkout_root())
            .arg(&out)
            .args((kind == BuildKind::Quick).then_some("--quick")))?;
        std::fs::write(out.join("licences.html"), crate::licences::dependency_licences_html()?)
            .map_err(|cause| format!("can't write in {out:?}: {cause}"))?;
    }
    Ok(out)
}

/// Prepares a command that runs in `web/`, after installing the npm packages there if they are out of date.
pub fn npm_tool_command(program: &str) -> TaskResult<Command> {
    packages::ensure_installed(&[PackagePurpose::Node])?;
    let folder = shell::checkout_root().join("web");
    let in_web = |program: &str| {
        // On Windows npm is a script.
        let mut command = Command::new(if cfg!(windows) && program == "npm" { "npm.cmd" } else { program });
        command.current_dir(&folder);
        command
    };
    let modified = |name: &str| folder.join(name).metadata().and_then(|metadata| metadata.modified()).ok();
    if modified("node_modules/.package-lock.json") < modified("package-lock.json") {
        eprintln!("Installing the page's linters and test driver in web/node_modules.");
        run(in_web("npm").args(["ci", "--no-audit", "--no-fund", "--ignore-scripts"]))?;
    }
    Ok(in_web(program))
}

/// Prepares Node, with environment variables that say where the programs and the packed game are.
pub fn node_command(dist: &Path) -> TaskResult<Command> {
    packages::ensure_installed(&[PackagePurpose::Browser])?;
    let mut node = npm_tool_command("node")?;
    node.env("FARACRE_PROGRAMS", target_dir().join("debug")).env("FARACRE_WEB", dist);
    Ok(node)
}
