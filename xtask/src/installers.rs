//! Has cargo-packager turn the release archive's files into each system's own kind of package.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use crate::dist::{self, copy_recursively};
use crate::shell::{TaskResult, cargo_command, checkout_root, run, target_dir};
use crate::web::BuildKind;

const PACKAGER_VERSION: &str = "0.11.8";
const USUAL_FORMATS: &str = match (cfg!(windows), cfg!(target_os = "macos")) {
    (true, _) => "nsis",
    (_, true) => "app,dmg",
    _ => "deb,appimage",
};

/// Builds the archive and then the packages, and returns the folder that holds them all.
pub fn build_installers(kind: BuildKind, formats: Option<&str>) -> TaskResult<PathBuf> {
    let (archive, contents) = dist::build_archive(kind)?;
    let out_dir = archive.with_file_name("");
    let formats = formats.unwrap_or(USUAL_FORMATS);
    for file in ["packaging/faracre.ico", "web/src/icon-32.png", "web/src/icon-512.png"] {
        let file = checkout_root().join(file);
        copy_recursively(&file, &contents.join(file.file_name().unwrap_or_default()))?;
    }
    let mut settings = include_str!("../../packaging/Packager.toml");
    if formats.split(',').any(|format| format == "app" || format == "dmg") {
        settings = settings.split("[[file-associations]]").next().unwrap_or(settings);
    }
    let config = contents.join("Packager.toml");
    fs::write(&config, format!("version = {:?}\n{settings}", env!("CARGO_PKG_VERSION")))
        .map_err(|cause| format!("can't write {config:?}: {cause}"))?;
    run(packager_command()?
        .args(["--formats", formats, "--config"])
        .arg(config)
        .arg("--out-dir")
        .arg(&out_dir))?;
    Ok(out_dir)
}

fn packager_command() -> TaskResult<Command> {
    let tools = target_dir().join("tools");
    eprintln!("Installing cargo-packager {PACKAGER_VERSION} in {tools:?}, unless it is there.");
    run(cargo_command("install")
        .args(["cargo-packager", "--quiet", "--locked", "--debug", "--version", PACKAGER_VERSION, "--root"])
        .arg(&tools))?;
    Ok(Command::new(tools.join("bin/cargo-packager")))
}
