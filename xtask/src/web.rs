//! The browser game: its toolchain, its build, and the page's own tools.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::build::DEV_TOOLS;
use crate::packages::{self, Need};
use crate::shell::{self, Outcome, built, cargo, is_installed, output, run, target};

const WASM: &str = "wasm32-unknown-unknown";
/// conda-forge has no WASM library for the oldest Rust that the project takes.
const CONDA_RUST: &str = "1.96.0";

#[derive(Clone, Copy, PartialEq)]
pub enum Finish {
    /// The build for tests is quick to make, and has the development tools.
    Quick,
    /// The build for players is as small as it gets.
    Small,
    /// This is the small build with the development tools, which the benchmark calls.
    Benchmark,
}

fn has_own_target() -> bool {
    let folder = output(Command::new("rustc").args(["--print", "target-libdir", "--target", WASM]));
    folder.is_ok_and(|folder| Path::new(folder.trim()).is_dir())
}

/// The folder of a Rust that builds for WASM; none if the usual one does.
fn toolchain() -> Outcome<Option<PathBuf>> {
    let prefix = target().join("web-toolchain");
    if prefix.join("lib/rustlib").join(WASM).is_dir() {
        return Ok(Some(prefix.join("bin")));
    }
    if has_own_target() {
        return Ok(None);
    }
    eprintln!("Installing Rust's {WASM} target with rustup.");
    if output(Command::new("rustup").args(["target", "add", WASM])).is_ok() && has_own_target() {
        return Ok(None);
    }
    let conda = ["micromamba", "mamba", "conda"].into_iter().find(|program| is_installed(program));
    let conda = conda.ok_or(format!(
        "Rust's WASM target is missing; run `rustup target add {WASM}`, or install micromamba"
    ))?;
    eprintln!("rustup couldn't. Installing Rust {CONDA_RUST} from conda-forge in {prefix:?}.");
    let packages = [format!("rust={CONDA_RUST}"), format!("rust-std-{WASM}={CONDA_RUST}")];
    run(Command::new(conda)
        .args(["create", "--yes", "--quiet", "--channel", "conda-forge", "--prefix"])
        .arg(&prefix)
        .args(packages))?;
    Ok(Some(prefix.join("bin")))
}

/// Cargo for the game alone, in a folder of its own, since it may be another Rust's.
pub fn wasm_cargo(subcommand: &str) -> Outcome<Command> {
    let mut command = match toolchain()? {
        None => cargo(subcommand),
        Some(folder) => {
            let mut command = shell::cargo_at(folder.join("cargo").into(), subcommand);
            let path = env::var_os("PATH").unwrap_or_default();
            let path = env::join_paths([folder].into_iter().chain(env::split_paths(&path)));
            command.env("PATH", path.map_err(|cause| cause.to_string())?);
            command
        }
    };
    command.env("CARGO_TARGET_DIR", target().join("wasm"));
    command.args(["--package", "faracre", "--target", WASM, "--profile", "web"]);
    Ok(command)
}

/// Gives the folder.
pub fn build(finish: Finish) -> Outcome<PathBuf> {
    let wasm = target().join("wasm").join(WASM).join("web/faracre.wasm");
    if !wasm.exists() {
        eprintln!(
            "The first build for browsers compiles the Bevy engine, which takes about 15 minutes on two cores."
        );
    }
    let mut rustc = wasm_cargo("rustc")?;
    rustc.args((finish != Finish::Small).then_some(DEV_TOOLS));
    if finish != Finish::Quick {
        rustc.args(["--", "-C", "lto=fat", "-C", "codegen-units=1"]);
    }
    run(&mut rustc)?;
    run(cargo("build").args(["--package", "faracre-pack"]))?;
    let out = match finish {
        Finish::Quick => target().join("web-quick"),
        Finish::Small => shell::root().join("web/dist"),
        Finish::Benchmark => target().join("web-benchmark"),
    };
    let modified = |path: &Path| path.metadata().and_then(|about| about.modified()).ok();
    let page = std::fs::read_dir(shell::root().join("web/src"))
        .into_iter()
        .flatten()
        .flatten()
        .map(|file| file.path());
    let newest = page
        .chain([wasm.clone(), shell::root().join("assets/palette.css"), built("debug", "faracre-pack")])
        .map(|path| modified(&path))
        .max()
        .flatten();
    if modified(&out.join("index.html")) < newest {
        let mut pack = Command::new(built("debug", "faracre-pack"));
        run(pack
            .arg(wasm)
            .arg(shell::root())
            .arg(&out)
            .args((finish == Finish::Quick).then_some("--quick")))?;
        std::fs::write(out.join("licences.html"), crate::licences::page()?)
            .map_err(|cause| format!("can't write in {out:?}: {cause}"))?;
    }
    Ok(out)
}

/// A program that runs in `web/`, with the page's tools installed there.
pub fn tool(program: &str) -> Outcome<Command> {
    packages::ensure(&[Need::Node])?;
    let folder = shell::root().join("web");
    let in_web = |program: &str| {
        // On Windows npm is a script.
        let mut command = Command::new(if cfg!(windows) && program == "npm" { "npm.cmd" } else { program });
        command.current_dir(&folder);
        command
    };
    let modified = |name: &str| folder.join(name).metadata().and_then(|about| about.modified()).ok();
    if modified("node_modules/.package-lock.json") < modified("package-lock.json") {
        run(in_web("npm").args(["ci", "--no-audit", "--no-fund", "--ignore-scripts"]))?;
    }
    Ok(in_web(program))
}

/// Node, told where the programs and the packed game are.
pub fn node(dist: &Path) -> Outcome<Command> {
    packages::ensure(&[Need::Browser])?;
    let mut node = tool("node")?;
    node.env("FARACRE_PROGRAMS", target().join("debug")).env("FARACRE_WEB", dist);
    Ok(node)
}
