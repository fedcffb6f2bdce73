//! Opens the window, and slows its frames when it is left alone.

use std::time::Duration;

use bevy::input::gamepad::GamepadEvent;
use bevy::prelude::*;
use bevy::window::{WindowEvent, WindowResizeConstraints};
use bevy::winit::{UpdateMode, WinitSettings};
use faracre_core::{FrameSet, IsMenuIdle, Screen};
use faracre_platform::{Backend, IS_BROWSER, Platform};
use faracre_session::Session;
use faracre_ui::palette::INK;

use crate::engine;

pub const TITLE: &str = "Far Acre";
/// After this long with no input, a menu stops animating and is drawn only a few times a second.
const IDLE_TIMEOUT: Duration = Duration::from_secs(20);

pub fn plugin(app: &mut App) {
    #[cfg(target_family = "wasm")]
    install_panic_hook();
    let min_size = if IS_BROWSER { Vec2::ONE } else { Vec2::splat(320.0) };
    let window = Window {
        title: TITLE.into(),
        name: Some("faracre".into()),
        resize_constraints: WindowResizeConstraints {
            min_width: min_size.x,
            min_height: min_size.y,
            ..default()
        },
        canvas: Some("#game".into()),
        fit_canvas_to_parent: true,
        // The page decides which keys the browser keeps.
        prevent_default_event_handling: false,
        ..default()
    };
    engine::add_bevy_plugins(
        app,
        WindowPlugin { primary_window: Some(window), close_when_requested: false, ..default() },
    );
    app.insert_resource(ClearColor(INK.into()));
    app.add_systems(Startup, |mut commands: Commands| {
        // Everything drawn has smooth edges already, and a software renderer pays dearly for more.
        commands.spawn((Camera2d, Msaa::Off));
    });
    app.add_systems(Update, lower_frame_rate_when_idle.in_set(FrameSet::HandleActions));
}

fn lower_frame_rate_when_idle(
    mut events: MessageReader<WindowEvent>,
    mut pads: MessageReader<GamepadEvent>,
    mut winit: ResMut<WinitSettings>,
    mut idle: ResMut<IsMenuIdle>,
    mut last_active_at: Local<Duration>,
    screen: Res<State<Screen>>,
    session: Session,
    window: Single<&Window>,
    mut camera: Single<&mut Camera>,
    time: Res<Time<Real>>,
) {
    // A hidden tab runs frames only to stay at its table. The page paces them, because timers are throttled there.
    let is_hidden_tab = IS_BROWSER && Platform::is_out_of_sight(&window);
    if camera.is_active == is_hidden_tab {
        camera.is_active = !is_hidden_tab;
    }
    let is_playing = *screen == Screen::Game
        && session.view().is_some_and(|view| view.phase() != faracre_rules::Phase::Ended);
    let is_playing_online = session.online.as_ref().is_some_and(|online| online.is_mid_game());
    if events.read().count() + pads.read().count() > 0
        || is_playing
        || is_playing_online
        || screen.is_changed()
        || is_hidden_tab
    {
        *last_active_at = time.elapsed();
    }
    idle.0 = time.elapsed() > *last_active_at + IDLE_TIMEOUT;
    // Pads and tables can't wake the window, so it still runs a frame now and then.
    let low_power = UpdateMode::reactive_low_power(Duration::from_millis(if session.online.is_some() {
        150
    } else {
        500
    }));
    *winit = match idle.0 {
        true => WinitSettings { focused_mode: low_power, unfocused_mode: low_power },
        // A page's canvas loses the focus to its own text fields.
        false if IS_BROWSER => WinitSettings::continuous(),
        false => WinitSettings::game(),
    };
}

#[cfg(target_family = "wasm")]
fn install_panic_hook() {
    std::panic::set_hook(Box::new(|panic| {
        faracre_platform::browser::page::show_crash_message(&panic.to_string())
    }));
}
