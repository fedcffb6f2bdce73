//! Opens the window, and says plainly why when it can't.

use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::window::{MonitorSelection, WindowMode, WindowResizeConstraints};

use crate::canvas::palette::INK;
use crate::controls::Command;

pub fn plugin(app: &mut App) {
    let window = Window {
        title: "Far Acre".into(),
        name: Some("faracre".into()),
        resize_constraints: WindowResizeConstraints { min_width: 640.0, min_height: 360.0, ..default() },
        ..default()
    };
    app.add_plugins(
        DefaultPlugins
            .set(WindowPlugin { primary_window: Some(window), close_when_requested: false, ..default() })
            .set(LogPlugin { level: Level::ERROR, ..default() }),
    );
    app.insert_resource(ClearColor(INK.into()));
    app.add_systems(Startup, |mut commands: Commands| {
        // Everything drawn has smooth edges already, and a software renderer pays dearly for more.
        commands.spawn((Camera2d, Msaa::Off));
    });
    app.add_systems(Update, toggle_full_screen.in_set(crate::Step::Obey));
}

fn toggle_full_screen(mut commands: MessageReader<Command>, mut window: Single<&mut Window>) {
    for _ in commands.read().filter(|&&command| command == Command::ToggleFullScreen) {
        window.mode = match window.mode {
            WindowMode::Windowed => WindowMode::BorderlessFullscreen(MonitorSelection::Current),
            _ => WindowMode::Windowed,
        };
    }
}

/// Bevy panics when the machine lacks something. That is no bug, so it gets one line in place of a backtrace.
pub fn explain_failures() {
    const LACKS: [(&str, &str); 4] = [
        (
            "Failed to build event loop",
            "there is no display to open a window on (`faracre-lab sim` needs none)",
        ),
        ("libxkbcommon", "the keyboard library libxkbcommon-x11 is missing"),
        ("Unable to find a GPU", "no graphics driver was found; on Linux, install mesa-vulkan-drivers"),
        (
            "Failed to create wgpu surface",
            "no graphics driver can draw in this window; on Linux, install mesa-vulkan-drivers",
        ),
    ];
    let report_bug = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        let message = panic.payload_as_str().unwrap_or_default();
        if let Some((_, lack)) = LACKS.iter().find(|(sign, _)| message.contains(sign)) {
            eprintln!("faracre: {lack}");
            std::process::exit(1);
        }
        report_bug(panic);
    }));
}
