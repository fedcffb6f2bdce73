//! The system packages that Linux needs: finds which are missing, and installs or names them.

use std::fs;
use std::process::Command;

use crate::shell::{Outcome, is_installed, output, run};

#[derive(Clone, Copy, PartialEq)]
pub enum Need {
    Build,
    Play,
    Test,
    Lint,
    Node,
    Browser,
    Film,
    Python,
}

/// How to tell that a package is there, whatever a distribution calls it.
#[derive(Clone, Copy)]
enum Sign {
    Program(&'static str),
    /// A program that may be in `/usr/sbin`, which is often off a user's `PATH`.
    Daemon(&'static str),
    PythonModule(&'static str),
    Headers(&'static str),
    Library(&'static str),
    /// A Vulkan driver whose file name holds this.
    Driver(&'static str),
}

struct Package {
    need: Need,
    sign: Sign,
    /// For each of [`MANAGERS`].
    names: [&'static str; 3],
}

const MANAGERS: [(&str, &[&str]); 3] = [
    ("apt-get", &["install", "--yes", "--no-install-recommends"]),
    ("dnf", &["install", "--assumeyes"]),
    ("pacman", &["--sync", "--needed", "--noconfirm"]),
];

const fn package(need: Need, sign: Sign, names: [&'static str; 3]) -> Package {
    Package { need, sign, names }
}

#[rustfmt::skip]
const PACKAGES: &[Package] = {
    use {Need::*, Sign::*};
    &[
        package(Build, Program("pkg-config"), ["pkg-config", "pkgconf-pkg-config", "pkgconf"]),
        package(Build, Headers("alsa"), ["libasound2-dev", "alsa-lib-devel", "alsa-lib"]),
        package(Build, Headers("libudev"), ["libudev-dev", "systemd-devel", "systemd-libs"]),
        package(Build, Headers("wayland-client"), ["libwayland-dev", "wayland-devel", "wayland"]),
        package(Play, Library("libxkbcommon-x11.so.0"), ["libxkbcommon-x11-0", "libxkbcommon-x11", "libxkbcommon-x11"]),
        package(Play, Library("libX11-xcb.so.1"), ["libx11-xcb1", "libX11-xcb", "libx11"]),
        package(Play, Library("libXcursor.so.1"), ["libxcursor1", "libXcursor", "libxcursor"]),
        package(Play, Library("libXi.so.6"), ["libxi6", "libXi", "libxi"]),
        package(Play, Library("libXrandr.so.2"), ["libxrandr2", "libXrandr", "libxrandr"]),
        package(Play, Library("libvulkan.so.1"), ["libvulkan1", "vulkan-loader", "vulkan-icd-loader"]),
        package(Play, Driver(""), ["mesa-vulkan-drivers", "mesa-vulkan-drivers", "vulkan-swrast"]),
        package(Test, Driver("lvp"), ["mesa-vulkan-drivers", "mesa-vulkan-drivers", "vulkan-swrast"]),
        package(Test, Program("Xvfb"), ["xvfb", "xorg-x11-server-Xvfb", "xorg-server-xvfb"]),
        package(Test, Program("xdotool"), ["xdotool", "xdotool", "xdotool"]),
        package(Test, Daemon("nginx"), ["nginx", "nginx", "nginx"]),
        package(Test, Program("openssl"), ["openssl", "openssl", "openssl"]),
        package(Node, Program("node"), ["nodejs", "nodejs", "nodejs"]),
        package(Node, Program("npm"), ["npm", "npm", "npm"]),
        package(Browser, Program("chromium"), ["chromium", "chromium", "chromium"]),
        package(Film, Program("convert"), ["imagemagick", "ImageMagick", "imagemagick"]),
        package(Test, Program("python3"), ["python3", "python3", "python"]),
        package(Python, PythonModule("ensurepip"), ["python3-venv", "python3", "python"]),
        package(Lint, Program("shellcheck"), ["shellcheck", "ShellCheck", "shellcheck"]),
    ]
};

impl Sign {
    fn is_found(self) -> bool {
        let has_file = |folder: &str, matches: &dyn Fn(&str) -> bool| {
            fs::read_dir(folder)
                .into_iter()
                .flatten()
                .flatten()
                .any(|file| matches(&file.file_name().to_string_lossy()))
        };
        match self {
            Sign::Program(name) => is_installed(name),
            Sign::Daemon(name) => is_installed(name) || has_file("/usr/sbin", &|file| file == name),
            Sign::PythonModule(name) => {
                output(Command::new("python3").args(["-c", &format!("import {name}")])).is_ok()
            }
            Sign::Headers(name) => output(Command::new("pkg-config").args(["--exists", name])).is_ok(),
            Sign::Library(name) => {
                let listed = ["/sbin/ldconfig", "ldconfig"]
                    .iter()
                    .find_map(|ldconfig| output(Command::new(ldconfig).arg("-p")).ok());
                let elsewhere = std::env::var("LD_LIBRARY_PATH").unwrap_or_default();
                listed.is_some_and(|list| list.contains(name))
                    || elsewhere.split(':').any(|folder| has_file(folder, &|file| file == name))
            }
            Sign::Driver(name) => ["/usr/share", "/etc", "/run/opengl-driver/share"]
                .iter()
                .any(|folder| has_file(&format!("{folder}/vulkan/icd.d"), &|file| file.contains(name))),
        }
    }

    fn describe(self) -> String {
        match self {
            Sign::Program(name) | Sign::Daemon(name) => format!("the program {name}"),
            Sign::PythonModule(name) => format!("Python 3 with {name}"),
            Sign::Headers(name) => format!("the development files for {name}"),
            Sign::Library(name) => format!("the library {name}"),
            Sign::Driver("") => "a Vulkan driver".into(),
            Sign::Driver(_) => "Mesa's software Vulkan driver, lavapipe".into(),
        }
    }
}

/// Windows and macOS need nothing beyond Rust.
pub fn ensure(needs: &[Need]) -> Outcome {
    let is_missing = |package: &&Package| {
        cfg!(target_os = "linux") && needs.contains(&package.need) && !package.sign.is_found()
    };
    let missing: Vec<_> = PACKAGES.iter().filter(is_missing).collect();
    if missing.is_empty() {
        return Ok(());
    }
    let Some(index) = MANAGERS.iter().position(|(manager, _)| is_installed(manager)) else {
        let lines = missing
            .iter()
            .map(|package| format!("\n  {} (Debian's {})", package.sign.describe(), package.names[0]));
        return Err(format!(
            "install these with your system's package manager, then try again:{}",
            lines.collect::<String>()
        ));
    };
    let (manager, install) = MANAGERS[index];
    let mut names: Vec<_> = missing.iter().map(|package| package.names[index]).collect();
    names.dedup();
    let whole = format!("{manager} {} {}", install.join(" "), names.join(" "));

    let is_root = output(Command::new("id").arg("-u")).is_ok_and(|id| id.trim() == "0");
    if !is_root && !is_installed("sudo") {
        return Err(format!("system packages are missing, and there is no sudo; as root, run: {whole}"));
    }
    eprintln!("Installing missing system packages with: {}{whole}", if is_root { "" } else { "sudo " });
    let as_root = || {
        let mut command = Command::new(if is_root { "env" } else { "sudo" });
        command.args((!is_root).then_some("env")).args(["DEBIAN_FRONTEND=noninteractive", manager]);
        command
    };
    // One unreachable source fails the update, and need not stop the install.
    if manager == "apt-get" && run(as_root().arg("update")).is_err() {
        eprintln!("The package lists couldn't all be updated; trying with those at hand.");
    }
    run(as_root().args(install).args(&names))
        .map_err(|_| format!("the packages couldn't be installed; as root, run: {whole}"))
}
