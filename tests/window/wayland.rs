//! Tests the clipboard and the file dialog under a headless Wayland compositor, with no X server to fall back on.

use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use tempfile::TempDir;

use super::desktop::{GameWindow, KillOnDrop, lock_out_other_window_tests};

const NOBODY: u32 = 65534;
/// These are Linux's codes for the keys.
const TAB: u32 = 15;
const ENTER: u32 = 28;

fn start_sway(folder: &Path) -> KillOnDrop {
    fs::write(folder.join("config"), "xwayland disable\noutput * resolution 1024x576\n").unwrap();
    let mut sway = Command::new("sway");
    sway.args(["--config", "config"]).current_dir(folder).env_clear().env("PATH", "/usr/bin:/bin");
    sway.env("XDG_RUNTIME_DIR", folder).envs([("WLR_BACKENDS", "headless"), ("WLR_RENDERER", "pixman")]);
    // Sway refuses to run as root.
    if folder.metadata().unwrap().uid() == 0 {
        chown(folder, Some(NOBODY), Some(NOBODY)).unwrap();
        sway.uid(NOBODY).gid(NOBODY);
    }
    let mut sway = KillOnDrop(sway.stderr(Stdio::null()).spawn().expect("sway is installed"));
    while !folder.join("wayland-1").exists() {
        assert_eq!(sway.0.try_wait().unwrap(), None, "sway didn't start");
        std::thread::sleep(Duration::from_millis(15));
    }
    sway
}

fn wayland_client(program: &str, folder: &Path) -> Command {
    let mut client = Command::new(program);
    client.env("WAYLAND_DISPLAY", folder.join("wayland-1")).env("XDG_RUNTIME_DIR", folder);
    client
}

fn choose_by_keys(window: &mut GameWindow, folder: &Path, name: &str) {
    let mut tap = |code: u32| {
        // The game reads a key's code, and wtype numbers keys as it meets them. So it first releases enough others.
        let others = (1..code).flat_map(|index| ["-p".into(), format!("U{:04X}", 0x4e00 + index)]);
        assert!(wayland_client("wtype", folder).args(others).args(["-k", "F1"]).status().unwrap().success());
        window.wait_frames(3);
        window.wait_for_probe_report("the focus", |_| true)["focus"] == name
    };
    let is_reached = (0..40).any(|_| tap(TAB));
    if is_reached {
        tap(ENTER);
    }
    assert!(
        is_reached,
        "Tab never reached {name} in {}",
        window.wait_for_probe_report("the buttons", |_| true)["hotspots"]
    );
}

#[test]
fn a_link_is_pasted_and_a_file_is_picked_under_wayland() {
    let (_lock, temporary) = (lock_out_other_window_tests(), TempDir::new().unwrap());
    let (folder, sway) = (temporary.path(), start_sway(temporary.path()));
    // With no desktop portal to ask, the file dialog is zenity's. This stand-in picks a file at once.
    fs::write(folder.join("picked.faracre"), "no game").unwrap();
    fs::write(folder.join("zenity"), "#!/bin/sh\necho \"$XDG_RUNTIME_DIR/picked.faracre\"\n").unwrap();
    fs::set_permissions(folder.join("zenity"), Permissions::from_mode(0o755)).unwrap();
    let _keyboard = KillOnDrop(wayland_client("wtype", folder).args(["-s", "240000"]).spawn().unwrap());
    let link = "http://127.0.0.1:1/#daily=4-12340";
    let _copier = KillOnDrop(wayland_client("wl-copy", folder).args(["--foreground", link]).spawn().unwrap());

    let here = folder.to_str().unwrap();
    let (socket, no_bus) = (format!("{here}/wayland-1"), format!("unix:path={here}/no-bus"));
    let environment = [
        ("WAYLAND_DISPLAY", socket.as_str()),
        ("XDG_RUNTIME_DIR", here),
        ("PATH", here),
        ("DBUS_SESSION_BUS_ADDRESS", &no_bus),
    ];
    let mut window = GameWindow::open_on(sway, String::new(), &[], &environment);
    for name in ["Menu(ToggleMore)", "Menu(Open(Library))", "Menu(PickFile)"] {
        choose_by_keys(&mut window, folder, name);
    }
    window.wait_for_probe_report("the file's refusal", |shown| {
        shown["toast"].to_string().contains("picked.faracre")
    });
    for name in ["Menu(Title)", "Menu(Open(Online))", "Menu(Join)"] {
        choose_by_keys(&mut window, folder, name);
    }
    window.wait_for_screen("Daily");
}
