//! The archive that a player downloads: the three programs, the browser game and the licences.

use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::build::{DEV_TOOLS, PROGRAMS, release_without_window};
use crate::licences;
use crate::packages::{self, Need};
use crate::shell::{self, Outcome, built, cargo, run, target};
use crate::web::{self, Finish};

const PAPERS: [(&str, &str); 10] = [
    ("CHANGELOG.md", "CHANGELOG.md"),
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

/// Gives the archive. A quick one holds the build that the tests use.
pub fn build(finish: Finish) -> Outcome<PathBuf> {
    packages::ensure(&[Need::Build])?;
    let programs = if finish == Finish::Small {
        // Apart, as `cargo install` builds it, so that the game's features stay out of the other two.
        run(cargo("build").args(["--locked", "--release", "--package", "faracre"]))?;
        run(&mut release_without_window())?;
        "release"
    } else {
        run(cargo("build").args(PROGRAMS).args([DEV_TOOLS, "--locked"]))?;
        "debug"
    };

    let home = target().join(if finish == Finish::Small { "dist" } else { "dist-quick" });
    let name = format!("faracre-{}-{OS}-{ARCH}", env!("CARGO_PKG_VERSION"));
    let folder = home.join(&name);
    drop(fs::remove_dir_all(&home));
    for program in ["faracre", "faracre-server", "faracre-lab"] {
        copy(&built(programs, program), &folder.join(format!("{program}{EXE_SUFFIX}")))?;
    }
    copy(&web::build(finish)?, &folder.join("web"))?;
    PAPERS.iter().try_for_each(|(from, to)| copy(&shell::root().join(from), &folder.join(to)))?;
    fs::write(folder.join("THIRD-PARTY.txt"), licences::of_dependencies()?)
        .map_err(|cause| format!("can't write in {folder:?}: {cause}"))?;

    // Windows' own tar writes zip files too.
    let archive = format!("{name}.{}", if cfg!(windows) { "zip" } else { "tar.gz" });
    run(Command::new("tar").current_dir(&home).args(["-a", "-c", "-f", &archive, &name]))?;
    Ok(home.join(archive))
}

/// A file, or a folder and all in it.
fn copy(from: &Path, to: &Path) -> Outcome {
    let fail = |cause: std::io::Error| format!("can't copy {from:?} to {to:?}: {cause}");
    if !from.is_dir() {
        to.parent().map_or(Ok(()), fs::create_dir_all).map_err(fail)?;
        return fs::copy(from, to).map(drop).map_err(fail);
    }
    fs::read_dir(from).map_err(fail)?.try_for_each(|entry| {
        let name = entry.map_err(fail)?.file_name();
        copy(&from.join(&name), &to.join(name))
    })
}
