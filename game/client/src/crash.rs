//! Turns a panic into a report file and a plain message, and tells the player again at the next start.

use std::backtrace::Backtrace;
use std::env::consts::{ARCH, OS};
use std::panic::{self, AssertUnwindSafe, PanicHookInfo};
use std::sync::Mutex;

use bevy::prelude::*;
use faracre_files::command_line::ProgramResult;
use faracre_platform::Storage;
use faracre_ui::Toast;

/// Each crash replaces the report of the one before.
const REPORT_FILE: &str = "crash-report.txt";
/// This empty file is there from a crash until the next start has told the player of it.
const UNSEEN_CRASH_FILE: &str = "crash-unseen";

/// Bevy panics when the machine lacks something. That is no bug, so it gets one line in place of a report.
const KNOWN_STARTUP_PANICS: [(&str, &str); 5] = [
    ("Failed to build event loop", "there is no display to open a window on (`faracre-lab sim` needs none)"),
    (
        "RequestDeviceError",
        "the graphics driver refused to start; update it, or set WGPU_BACKEND to vulkan or dx12",
    ),
    ("libxkbcommon", "the keyboard library libxkbcommon-x11 is missing"),
    ("Unable to find a GPU", "no graphics driver was found; on Linux, install mesa-vulkan-drivers"),
    (
        "Failed to create wgpu surface",
        "no graphics driver can draw in this window; on Linux, install mesa-vulkan-drivers",
    ),
];

/// One panic often causes others, and only the first says what went wrong.
const MAX_REPORTED_PANICS: usize = 4;
static PANICS: Mutex<Vec<String>> = Mutex::new(Vec::new());

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, tell_of_last_crash);
}

fn tell_of_last_crash(storage: Res<Storage>, mut toast: ResMut<Toast>) {
    if storage.remove(UNSEEN_CRASH_FILE).is_ok() {
        toast.show_warning(t!("crashed-last-time", path = report_path(&storage)));
    }
}

fn report_path(storage: &Storage) -> String {
    storage.folder.join(REPORT_FILE).display().to_string()
}

/// Runs the game. A panic unwinds before the player is told, so that a table hosted here is written to disk.
pub fn report_panics(game: impl FnOnce() -> ProgramResult) -> ProgramResult {
    panic::set_hook(Box::new(write_report));
    panic::catch_unwind(AssertUnwindSafe(game)).unwrap_or_else(|_| {
        let storage = Storage::default();
        drop(storage.write(UNSEEN_CRASH_FILE, &[]));
        let message = t!("crashed", path = report_path(&storage));
        show_dialog_if_no_terminal(&message);
        Err(message.into())
    })
}

fn write_report(panic: &PanicHookInfo) {
    let message = panic.payload_as_str().unwrap_or_default();
    if let Some((_, lack)) = KNOWN_STARTUP_PANICS.iter().find(|(sign, _)| message.contains(sign)) {
        eprintln!("faracre: {lack}");
        show_dialog_if_no_terminal(&faracre_core::text::as_sentence(lack));
        std::process::exit(1);
    }
    eprintln!("faracre: {panic}");
    if let Some(mut panics) = PANICS.lock().ok().filter(|panics| panics.len() < MAX_REPORTED_PANICS) {
        panics.push(format!("{panic}\n{}", Backtrace::force_capture()));
        let report =
            format!("Far Acre {} on {OS} {ARCH}\n\n{}", env!("CARGO_PKG_VERSION"), panics.join("\n"));
        drop(Storage::default().write(REPORT_FILE, report.as_bytes()));
    }
}

/// On Linux a script can't be told from a menu, and would wait on the dialog for ever.
fn show_dialog_if_no_terminal(message: &str) {
    if !cfg!(target_os = "linux") && !std::io::IsTerminal::is_terminal(&std::io::stderr()) {
        faracre_platform::desktop::show_error_dialog(message);
    }
}
