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
const EXTRA_ARCHIVE_FILES: [(&str, &str); 11] = [
    ("CHANGELOG.md", "CHANGELOG.md"),
    ("CONTRIBUTING.md", "CONTRIBUTING.md"),
    ("README.md", "README.md"),
    ("docs", "docs"),
    ("LICENSE-APACHE", "LICENSE-APACHE"),
    ("LICENSE-MIT", "LICENSE-MIT"),
    ("assets/faracre.desktop", "faracre.desktop"),
    ("assets/art/app-icon.svg", "faracre.svg"),
    ("assets/rules", "rules"),
    ("net/server/hosting", "hosting"),
    ("game/bots/examples/homesteader.py", "homesteader.py"),
];

/// Returns the archive's path. A quick archive holds the build that the tests use.
pub fn build_archive(kind: BuildKind) -> TaskResult<PathBuf> {
    packages::ensure_installed(&[PackagePurpose::Build])?;
    let profile = if kind == BuildKind::Release {
        // The game is built alone, as `cargo install` does, so that its features stay out of the other programs.
        run(cargo_command("build").args(["--locked", "--release", "--package", "faracre"]))?;
        run(&mut headless_release_build_command())?;
        "release"
    } else {
        run(cargo_command("build").args(PROGRAM_PACKAGE_FLAGS).args([DEV_TOOLS_FEATURE_FLAG, "--locked"]))?;
        "debug"
    };

    let out_dir = target_dir().join(if kind == BuildKind::Release { "dist" } else { "dist-quick" });
    let name = format!("faracre-{}-{OS}-{ARCH}", env!("CARGO_PKG_VERSION"));
    let folder = out_dir.join(&name);
    drop(fs::remove_dir_all(&out_dir));
    for program in ["faracre", "faracre-server", "faracre-lab"] {
        copy_recursively(
            &built_program_path(profile, program),
            &folder.join(format!("{program}{EXE_SUFFIX}")),
        )?;
    }
    copy_recursively(&web::build_browser_game(kind)?, &folder.join("web"))?;
    EXTRA_ARCHIVE_FILES
        .iter()
        .try_for_each(|(from, to)| copy_recursively(&shell::checkout_root().join(from), &folder.join(to)))?;
    fs::write(folder.join("THIRD-PARTY.txt"), licences::dependency_licences_text()?)
        .map_err(|cause| format!("can't write in {folder:?}: {cause}"))?;

    // Windows' own tar writes zip files too.
    let archive = format!("{name}.{}", if cfg!(windows) { "zip" } else { "tar.gz" });
    run(Command::new("tar").current_dir(&out_dir).args(["-a", "-c", "-f", &archive, &name]))?;
    Ok(out_dir.join(archive))
}

/// Copies a file, or a folder with everything in it.
fn copy_recursively(from: &Path, to: &Path) -> TaskResult {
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
