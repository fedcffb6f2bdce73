//! Builds the release archive, which holds the three programs, the browser game and the licences.

use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::build::{DEV_TOOLS_FEATURE_FLAG, PROGRAM_PACKAGE_FLAGS, headless_release_build_command};
use crate::licences;
use crate::packages::{self, PackagePurpose};
use crate::shell::{self, TaskResult, built_program_path, cargo_command, run, target_dir};
use crate::web::{self, BuildKind};

/// Each pair holds a path in the checkout and its name in the archive.
const EXTRA_ARCHIVE_FILES: [(&str, &str); 12] = [
    ("CHANGELOG.md", "CHANGELOG.md"),
    ("CONTRIBUTING.md", "CONTRIBUTING.md"),
    ("README.md", "README.md"),
    ("docs", "docs"),
    ("LICENSE-APACHE", "LICENSE-APACHE"),
    ("LICENSE-MIT", "LICENSE-MIT"),
    ("packaging/faracre.desktop", "faracre.desktop"),
    ("packaging/faracre-mime.xml", "faracre-mime.xml"),
    ("assets/art/app-icon.svg", "faracre.svg"),
    ("assets/rules", "rules"),
    ("net/server/hosting", "hosting"),
    ("game/bots/examples/homesteader.py", "homesteader.py"),
];

const PROGRAMS: [&str; 3] = ["faracre", "faracre-server", "faracre-lab"];
const MACOS_TARGETS: [&str; 2] = ["aarch64-apple-darwin", "x86_64-apple-darwin"];

fn build_release_programs(target: Option<&str>) -> TaskResult {
    let target = target.map(|target| format!("--target={target}"));
    // The game is built alone, as `cargo install` does, so that its features stay out of the other programs.
    run(cargo_command("build").args(["--locked", "--release", "--package", "faracre"]).args(&target))?;
    run(headless_release_build_command().args(&target))
}

/// Builds for both kinds of Mac, and joins each pair of programs in the target folder's `universal`.
fn build_universal_programs() -> TaskResult {
    run(Command::new("rustup").args(["target", "add"]).args(MACOS_TARGETS))?;
    MACOS_TARGETS.into_iter().try_for_each(|target| build_release_programs(Some(target)))?;
    fs::create_dir_all(target_dir().join("universal")).map_err(|cause| cause.to_string())?;
    PROGRAMS.into_iter().try_for_each(|program| {
        let halves = MACOS_TARGETS.map(|target| built_program_path(&format!("{target}/release"), program));
        run(Command::new("lipo")
            .args(halves)
            .args(["-create", "-output"])
            .arg(built_program_path("universal", program)))
    })
}

/// Returns the archive's path, and the folder that was packed. A quick archive holds the build that the tests use.
pub fn build_archive(kind: BuildKind) -> TaskResult<(PathBuf, PathBuf)> {
    packages::ensure_installed(&[PackagePurpose::Build])?;
    let (programs_folder, arch) = if kind != BuildKind::Release {
        run(cargo_command("build").args(PROGRAM_PACKAGE_FLAGS).args([DEV_TOOLS_FEATURE_FLAG, "--locked"]))?;
        ("debug", ARCH)
    } else if cfg!(target_os = "macos") {
        build_universal_programs()?;
        ("universal", "universal")
    } else {
        build_release_programs(None)?;
        ("release", ARCH)
    };

    let out_dir = target_dir().join(if kind == BuildKind::Release { "dist" } else { "dist-quick" });
    let name = format!("faracre-{}-{OS}-{arch}", env!("CARGO_PKG_VERSION"));
    let folder = out_dir.join(&name);
    drop(fs::remove_dir_all(&out_dir));
    for program in PROGRAMS {
        copy_recursively(
            &built_program_path(programs_folder, program),
            &folder.join(format!("{program}{EXE_SUFFIX}")),
        )?;
    }
    // The release workflow builds the browser game once, since Apple's clang can't compile for WASM.
    let built_elsewhere = std::env::var_os("FARACRE_WEB").map(PathBuf::from);
    let web = built_elsewhere.map_or_else(|| web::build_browser_game(kind), Ok)?;
    copy_recursively(&web, &folder.join("web"))?;
    EXTRA_ARCHIVE_FILES
        .iter()
        .try_for_each(|(from, to)| copy_recursively(&shell::checkout_root().join(from), &folder.join(to)))?;
    fs::write(folder.join("THIRD-PARTY.txt"), licences::dependency_licences_text()?)
        .map_err(|cause| format!("can't write in {folder:?}: {cause}"))?;

    // Windows' own tar writes zip files too.
    let archive = format!("{name}.{}", if cfg!(windows) { "zip" } else { "tar.gz" });
    run(Command::new("tar").current_dir(&out_dir).args(["-a", "-c", "-f", &archive, &name]))?;
    Ok((out_dir.join(archive), folder))
}

/// Copies a file, or a folder with everything in it.
pub fn copy_recursively(from: &Path, to: &Path) -> TaskResult {
    let fail = |cause: std::io::Error| format!("can't copy {from:?} to {to:?}: {cause}");
    if !from.is_dir() {
        to.parent().map_or(Ok(()), fs::create_dir_all).map_err(fail)?;
        return fs::copy(from, to).map(drop).map_err(fail);
    }
    fs::read_dir(from).map_err(fail)?.try_for_each(|entry| {
        let name = entry.map_err(fail)?.file_name();
        copy_recursively(&from.join(&name), &to.join(name))
    })
}
