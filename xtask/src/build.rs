//! Puts together the Cargo commands that build the programs.

use std::process::Command;

use crate::packages::{self, PackagePurpose};
use crate::shell::{TaskResult, built_program_path, cargo_command, run};

/// Turns on the screenshot tour, the benchmarks and the browser's trials, which a release leaves out.
pub const DEV_TOOLS_FEATURE_FLAG: &str = "--features=faracre/dev-tools";

/// Selects the packages that are built together. It leaves out xtask, since Windows can't replace a running program,
/// and the packer, which would change Bevy's features.
pub const PROGRAM_PACKAGE_FLAGS: [&str; 5] =
    ["--workspace", "--exclude", "xtask", "--exclude", "faracre-pack"];

/// Builds every program, and installs what drives them in the tests.
pub fn build_programs() -> TaskResult {
    packages::ensure_installed(&[PackagePurpose::Build, PackagePurpose::Play, PackagePurpose::Test])?;
    build_in_workspace("--bins")
}

/// Builds the game alone, so that a first game needn't wait for the server, the lab and the tests' relay.
pub fn build_game() -> TaskResult {
    packages::ensure_installed(&[PackagePurpose::Build, PackagePurpose::Play])?;
    build_in_workspace("--bin=faracre")
}

/// Names the whole workspace, because one package alone would get other features and build Bevy again.
fn build_in_workspace(targets: &str) -> TaskResult {
    if !built_program_path("debug", "faracre").exists() {
        eprintln!("The first build compiles the Bevy engine, which takes up to 20 minutes on two cores.");
    }
    run(cargo_command("build").args(PROGRAM_PACKAGE_FLAGS).args([DEV_TOOLS_FEATURE_FLAG, targets]))
}

/// Builds the programs that need no graphics or sound libraries. They are always built together, so that their
/// dependencies keep the same features.
pub fn headless_release_build_command() -> Command {
    let mut build = cargo_command("build");
    build.args(["--locked", "--release"]);
    build.args(["faracre-lab", "faracre-server", "faracre-sound"].map(|name| format!("--package={name}")));
    build
}
