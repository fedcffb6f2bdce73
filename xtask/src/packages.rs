//! Finds which of the system packages that Linux needs are missing, and installs or lists them.

use std::fs;
use std::process::Command;

use crate::shell::{TaskResult, capture_stdout, is_installed, run};

/// Says what a package is needed for.
#[derive(Clone, Copy, PartialEq)]
pub enum PackagePurpose {
    Build,
    Play,
    Test,
    Lint,
    /// The worker's cryptography is partly C, which only clang compiles for WASM.
    Wasm,
    Node,
    Browser,
    Film,
    Namespaces,
    Python,
    Https,
    Proxy,
    ScreenReader,
    Wayland,
    OtherBrowsers,
}

impl PackagePurpose {
    fn reason(self) -> &'static str {
        match self {
            Self::Build => "to build the game",
            Self::Play => "to run the game",
            Self::Test => "to test the window and the example bot",
            Self::Lint => "to lint the CI script",
            Self::Wasm => "to build the browser game",
            Self::Node => "to lint and test the page",
            Self::Browser => "to test the browser game",
            Self::Film => "to make the README's film",
            Self::Namespaces => "to simulate networks",
            Self::Python => "to lint the example bot",
            Self::Https => "to test certificates, with an authority on loopback",
            Self::Proxy => "to test the server behind a proxy",
            Self::ScreenReader => "for the screen reader's test",
            Self::Wayland => "for the test under Wayland",
            Self::OtherBrowsers => "for one game in each of Firefox and WebKit",
        }
    }
}

/// Says how to check that a package is installed, whatever the distribution calls it.
#[derive(Clone, Copy)]
enum InstallCheck {
    Program(&'static str),
    /// Distributions give the program different names, and any of them will do.
    AnyProgram(&'static [&'static str]),
    /// The program may be in `/usr/sbin`, which is often missing from a user's `PATH`.
    Daemon(&'static str),
    PythonModule(&'static str),
    File(&'static str),
    Headers(&'static str),
    Library(&'static str),
    /// The file name of some Vulkan driver must contain this text.
    Driver(&'static str),
}

struct SystemPackage {
    purpose: PackagePurpose,
    detection: InstallCheck,
    /// Holds the package's name for each of [`PACKAGE_MANAGERS`], in the same order.
    names: [&'static str; 3],
}

const PACKAGE_MANAGERS: [(&str, &[&str]); 3] = [
    ("apt-get", &["install", "--yes", "--no-install-recommends"]),
    ("dnf", &["install", "--assumeyes"]),
    ("pacman", &["--sync", "--needed", "--noconfirm"]),
];

const fn package(
    purpose: PackagePurpose,
    detection: InstallCheck,
    names: [&'static str; 3],
) -> SystemPackage {
    SystemPackage { purpose, detection, names }
}

#[rustfmt::skip]
const SYSTEM_PACKAGES: &[SystemPackage] = {
    use {PackagePurpose::*, InstallCheck::*};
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
        package(Play, Library("libfontconfig.so.1"), ["libfontconfig1", "fontconfig", "fontconfig"]),
        package(Play, Driver(""), ["mesa-vulkan-drivers", "mesa-vulkan-drivers", "vulkan-swrast"]),
        package(Wasm, Program("clang"), ["clang", "clang", "clang"]),
        package(Wasm, Program("llvm-ar"), ["llvm", "llvm", "llvm"]),
        package(Namespaces, Daemon("ip"), ["iproute2", "iproute", "iproute2"]),
        package(Namespaces, Daemon("nft"), ["nftables", "nftables", "nftables"]),
        package(Test, Driver("lvp"), ["mesa-vulkan-drivers", "mesa-vulkan-drivers", "vulkan-swrast"]),
        package(Test, Program("Xvfb"), ["xvfb", "xorg-x11-server-Xvfb", "xorg-server-xvfb"]),
        package(Test, Program("setxkbmap"), ["x11-xkb-utils", "setxkbmap", "xorg-setxkbmap"]),
        package(Test, Program("xdotool"), ["xdotool", "xdotool", "xdotool"]),
        package(ScreenReader, Program("dbus-daemon"), ["dbus", "dbus-daemon", "dbus"]),
        package(ScreenReader, Program("dbus-monitor"), ["dbus", "dbus-tools", "dbus"]),
        package(ScreenReader, File("/usr/share/dbus-1/services/org.a11y.Bus.service"), ["at-spi2-core", "at-spi2-core", "at-spi2-core"]),
        package(Proxy, Daemon("nginx"), ["nginx", "nginx", "nginx"]),
        package(Https, Program("openssl"), ["openssl", "openssl", "openssl"]),
        package(Https, Program("curl"), ["curl", "curl", "curl"]),
        package(Https, Program("pebble"), ["pebble", "pebble", "pebble"]),
        package(Wayland, Program("sway"), ["sway", "sway", "sway"]),
        package(Wayland, Program("wtype"), ["wtype", "wtype", "wtype"]),
        package(Wayland, Program("wl-copy"), ["wl-clipboard", "wl-clipboard", "wl-clipboard"]),
        package(OtherBrowsers, AnyProgram(&["firefox-esr", "firefox"]), ["firefox-esr", "firefox", "firefox"]),
        // Fedora keeps the browser that the driver starts in the development package.
        package(OtherBrowsers, Program("WebKitWebDriver"), ["webkit2gtk-driver", "webkitgtk6.0-devel", "webkitgtk-6.0"]),
        package(Node, Program("node"), ["nodejs", "nodejs", "nodejs"]),
        package(Node, Program("npm"), ["npm", "npm", "npm"]),
        package(Browser, Program("chromium"), ["chromium", "chromium", "chromium"]),
        package(Film, Program("convert"), ["imagemagick", "ImageMagick", "imagemagick"]),
        package(Test, Program("python3"), ["python3", "python3", "python"]),
        package(Python, PythonModule("ensurepip"), ["python3-venv", "python3", "python"]),
        package(Lint, Program("shellcheck"), ["shellcheck", "ShellCheck", "shellcheck"]),
    ]
};

impl InstallCheck {
    fn is_installed(self) -> bool {
        let has_file = |folder: &str, matches: &dyn Fn(&str) -> bool| {
            fs::read_dir(folder)
                .into_iter()
                .flatten()
                .flatten()
                .any(|file| matches(&file.file_name().to_string_lossy()))
        };
        match self {
            InstallCheck::Program(name) => is_installed(name),
            InstallCheck::AnyProgram(names) => names.iter().any(|name| is_installed(name)),
            InstallCheck::Daemon(name) => is_installed(name) || has_file("/usr/sbin", &|file| file == name),
            InstallCheck::PythonModule(name) => {
                capture_stdout(Command::new("python3").args(["-c", &format!("import {name}")])).is_ok()
            }
            InstallCheck::File(path) => fs::exists(path).unwrap_or(false),
            InstallCheck::Headers(name) => {
                capture_stdout(Command::new("pkg-config").args(["--exists", name])).is_ok()
            }
            InstallCheck::Library(name) => {
                let listed = ["/sbin/ldconfig", "ldconfig"]
                    .iter()
                    .find_map(|ldconfig| capture_stdout(Command::new(ldconfig).arg("-p")).ok());
                let elsewhere = std::env::var("LD_LIBRARY_PATH").unwrap_or_default();
                listed.is_some_and(|list| list.contains(name))
                    || elsewhere.split(':').any(|folder| has_file(folder, &|file| file == name))
            }
            InstallCheck::Driver(name) => ["/usr/share", "/etc", "/run/opengl-driver/share"]
                .iter()
                .any(|folder| has_file(&format!("{folder}/vulkan/icd.d"), &|file| file.contains(name))),
        }
    }

    fn describe_requirement(self) -> String {
        match self {
            InstallCheck::Program(name) | InstallCheck::Daemon(name) => format!("the program {name}"),
            InstallCheck::AnyProgram(names) => format!("the program {}", names.join(" or ")),
            InstallCheck::PythonModule(name) => format!("Python 3 with {name}"),
            InstallCheck::File(path) => format!("the file {path}"),
            InstallCheck::Headers(name) => format!("the development files for {name}"),
            InstallCheck::Library(name) => format!("the library {name}"),
            InstallCheck::Driver("") => "a Vulkan driver".into(),
            InstallCheck::Driver(_) => "Mesa's software Vulkan driver, lavapipe".into(),
        }
    }
}

/// Installs the missing packages for these purposes on Linux. Windows and macOS need nothing beyond Rust.
pub fn ensure_installed(purposes: &[PackagePurpose]) -> TaskResult {
    let is_missing = |package: &&SystemPackage| {
        cfg!(target_os = "linux") && purposes.contains(&package.purpose) && !package.detection.is_installed()
    };
    let missing: Vec<_> = SYSTEM_PACKAGES.iter().filter(is_missing).collect();
    if missing.is_empty() {
        return Ok(());
    }
    let Some(index) = PACKAGE_MANAGERS.iter().position(|(manager, _)| is_installed(manager)) else {
        let lines = missing.iter().map(|package| {
            format!("\n  {} (Debian's {})", package.detection.describe_requirement(), package.names[0])
        });
        return Err(format!(
            "install these with your system's package manager, then try again:{}",
            lines.collect::<String>()
        ));
    };
    let (manager, install) = PACKAGE_MANAGERS[index];
    let mut names: Vec<_> = missing.iter().map(|package| package.names[index]).collect();
    names.dedup();
    let install_command = format!("{manager} {} {}", install.join(" "), names.join(" "));

    let is_root = capture_stdout(Command::new("id").arg("-u")).is_ok_and(|id| id.trim() == "0");
    if !is_root && !is_installed("sudo") {
        return Err(format!(
            "system packages are missing, and there is no sudo; as root, run: {install_command}"
        ));
    }
    eprintln!(
        "Installing missing system packages with: {}{install_command}",
        if is_root { "" } else { "sudo " }
    );
    for group in missing.chunk_by(|one, other| one.purpose == other.purpose) {
        let names: Vec<_> = group.iter().map(|package| package.names[index]).collect();
        eprintln!("  {}: {}", group[0].purpose.reason(), names.join(" "));
    }
    let as_root = || {
        let mut command = Command::new(if is_root { "env" } else { "sudo" });
        command.args((!is_root).then_some("env")).args(["DEBIAN_FRONTEND=noninteractive", manager]);
        command
    };
    // One unreachable source makes the update fail, but the install may still work.
    if manager == "apt-get" && run(as_root().arg("update")).is_err() {
        eprintln!("The package lists couldn't all be updated; trying with those at hand.");
    }
    run(as_root().args(install).args(&names))
        .map_err(|_| format!("the packages couldn't be installed; as root, run: {install_command}"))
}
