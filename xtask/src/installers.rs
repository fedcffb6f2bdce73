//! Has appimagetool and cargo-packager turn the release archive's files into each system's own kind of package.

use std::env::consts::ARCH;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::dist::{self, copy_recursively};
use crate::shell::{TaskResult, cargo_command, checkout_root, is_installed, run, target_dir};
use crate::web::BuildKind;

const PACKAGER_VERSION: &str = "0.11.8";
const USUAL_FORMATS: &str = match (cfg!(windows), cfg!(target_os = "macos")) {
    (true, _) => "nsis",
    (_, true) => "app,dmg",
    _ => "deb,appimage",
};

/// Builds the archive and then the packages, and returns the folder that holds them all.
pub fn build_installers(kind: BuildKind, formats: Option<&str>) -> TaskResult<PathBuf> {
    let (app_image, others): (Vec<&str>, Vec<&str>) =
        formats.unwrap_or(USUAL_FORMATS).split(',').partition(|format| *format == "appimage");
    if !app_image.is_empty() && !is_installed("appimagetool") {
        return Err(
            "an AppImage needs appimagetool on your PATH, from https://github.com/AppImage/appimagetool. \
                    To go without one, run `cargo xtask package deb`"
                .into(),
        );
    }
    let (archive, contents) = dist::build_archive(kind)?;
    let out_dir = archive.with_file_name("");
    if !app_image.is_empty() {
        build_app_image(&contents, &out_dir)?;
    }
    if !others.is_empty() {
        run_packager(&others, &contents, &out_dir)?;
    }
    Ok(out_dir)
}

/// The archive's folder lacks only an entry point. cargo-packager would also copy in this machine's sound and Wayland
/// libraries, which must match the player's drivers instead.
fn build_app_image(contents: &Path, out_dir: &Path) -> TaskResult {
    run(Command::new("ln").current_dir(contents).args(["-s", "faracre", "AppRun"]))?;
    let file = out_dir.join(format!("faracre_{}_{ARCH}.AppImage", env!("CARGO_PKG_VERSION")));
    run(Command::new("appimagetool").env("ARCH", ARCH).arg("--no-appstream").args([contents, &file]))
}

fn run_packager(formats: &[&str], contents: &Path, out_dir: &Path) -> TaskResult {
    for file in ["packaging/faracre.ico", "web/src/icon-32.png", "web/src/icon-512.png"] {
        let file = checkout_root().join(file);
        copy_recursively(&file, &contents.join(file.file_name().unwrap_or_default()))?;
    }
    let mut settings = include_str!("../../packaging/Packager.toml");
    if formats.contains(&"app") || formats.contains(&"dmg") {
        settings = settings.split("[[file-associations]]").next().unwrap_or(settings);
    }
    let config = contents.join("Packager.toml");
    fs::write(&config, format!("version = {:?}\n{settings}", env!("CARGO_PKG_VERSION")))
        .map_err(|cause| format!("can't write {config:?}: {cause}"))?;
    run(packager_command()?
        .args(["--formats", &formats.join(","), "--config"])
        .arg(config)
        .arg("--out-dir")
        .arg(out_dir))
}

fn packager_command() -> TaskResult<Command> {
    let tools = target_dir().join("tools");
    eprintln!("Installing cargo-packager {PACKAGER_VERSION} in {tools:?}, unless it is there.");
    run(cargo_command("install")
        .args(["cargo-packager", "--quiet", "--locked", "--debug", "--version", PACKAGER_VERSION, "--root"])
        .arg(&tools))?;
    Ok(Command::new(tools.join("bin/cargo-packager")))
}
