//! Takes screenshots of the real window. The clock advances by a fixed step in each frame, however slow the renderer
//! is.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use bevy::prelude::*;
use bevy::render::view::screenshot::{Screenshot, save_to_disk};
use bevy::time::TimeUpdateStrategy;
use faracre_core::text::Language;
use faracre_core::{FrameSet, Settings};
use faracre_files::command_line::ProgramResult;
use faracre_platform::Storage;
use faracre_rules::{Phase, Rules, Seat, Species, Stage, Ticks};
use faracre_session::{GamePlan, LocalGame, start_local_game};

use super::layout_check::Display;
use super::tour;
use super::tour::GameSize;
use crate::{plugins, window};

fn windowed_app(
    scratch: &Path,
    folder: &Path,
    size: (u32, u32),
    language: Language,
    step: f32,
) -> std::io::Result<App> {
    fs::create_dir_all(folder)?;
    let mut app = App::new();
    app.insert_resource(Storage { folder: scratch.into() });
    app.add_plugins((window::plugin, plugins::headless_game_plugins, plugins::rendering_and_audio_plugins));
    app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs_f32(step)));
    let world = app.world_mut();
    world.query::<&mut Window>().iter_mut(world).for_each(|mut window| window.resolution = size.into());
    let mut settings = world.resource_mut::<Settings>();
    (settings.language, settings.music, settings.effects) = (language, 0, 0);
    Ok(app)
}

fn request_screenshot(world: &mut World, path: PathBuf) {
    world.spawn(Screenshot::primary_window()).observe(save_to_disk(path));
}

fn is_screenshot_pending(world: &mut World) -> bool {
    world.query::<&Screenshot>().iter(world).next().is_some()
}

/// Turns rendering on or off. A software renderer is by far the slowest part of a frame, so only the frames that are
/// saved get rendered.
fn set_rendering_enabled(world: &mut World, is_on: bool) {
    world.query::<&mut Camera>().iter_mut(world).for_each(|mut camera| camera.is_active = is_on);
}

pub fn save_screenshots(
    scratch: &Path,
    folder: PathBuf,
    display: Display,
    game_size: GameSize,
    only: Vec<String>,
) -> ProgramResult {
    const FRAME_SECONDS: f32 = 0.1;
    /// Rendering starts this long before a screenshot, since shaders are compiled and images uploaded a few frames
    /// late.
    const WARM_UP_SECONDS: f32 = 0.25;
    let mut app = windowed_app(scratch, &folder, display.size, display.language, FRAME_SECONDS)?;
    app.world_mut().resource_mut::<Settings>().large_text = display.has_large_text;
    let is_wanted = move |name: &String| only.iter().any(|part| name.contains(part));
    let (mut stops, mut current, mut seconds_left) =
        (tour::all_tour_stops(game_size).into_iter().enumerate(), None::<String>, 1.0);
    let advance = move |world: &mut World| {
        tour::set_device_for_screen_size(world);
        seconds_left -= if tour::is_stop_ready(world) { FRAME_SECONDS } else { 0.0 };
        set_rendering_enabled(
            world,
            current.as_ref().is_none_or(|name| is_wanted(name) && seconds_left < WARM_UP_SECONDS),
        );
        if seconds_left > 0.0 || is_screenshot_pending(world) {
            return;
        }
        if let Some(name) = current.take().filter(&is_wanted) {
            return request_screenshot(world, folder.join(format!("{name}.png")));
        }
        let Some((number, stop)) = stops.next() else {
            world.write_message(AppExit::Success);
            return;
        };
        (stop.set_up)(world);
        (current, seconds_left) =
            (Some(format!("{number:03}-{}", stop.name)), stop.settle_seconds + WARM_UP_SECONDS);
    };
    app.add_systems(Update, advance.after(FrameSet::PaintToasts).before(FrameSet::Present));
    app.run();
    Ok(())
}

/// Saves the frames of a film that shows the player's fifth turn, the harvest, the colony event and the start of a
/// market.
pub fn save_film_frames(scratch: &Path, folder: PathBuf) -> ProgramResult {
    const FILM_FRAME_COUNT: u32 = 260;
    let mut app = windowed_app(scratch, &folder, (1280, 720), Language::En, 0.1)?;
    let rules = Rules::preset("quick")?;
    start_local_game(
        app.world_mut(),
        GamePlan { seed: Some(3), autoplay: true, speed: 1.6, ..GamePlan::new(rules, Species::Pipwing) },
    );
    let mut frame = 0;
    let advance = move |world: &mut World| {
        let view = world.resource::<LocalGame>().view();
        let is_skipped = match view.phase() {
            _ if view.round() < 5 => true,
            Phase::Development => view.turn(Seat::FIRST).stage == Stage::Done,
            Phase::Production | Phase::ColonyEvent => false,
            Phase::Trading(_) => {
                view.market().run.is_none() && view.tick() > view.calendar().phase_began + Ticks::SECOND * 8
            }
            _ => true,
        };
        let step = if is_skipped { 1.0 } else { 0.1 };
        world.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs_f32(step)));
        set_rendering_enabled(world, !is_skipped);
        if frame >= FILM_FRAME_COUNT && !is_screenshot_pending(world) {
            world.write_message(AppExit::Success);
        } else if !is_skipped && frame < FILM_FRAME_COUNT {
            request_screenshot(world, folder.join(format!("{frame:03}.png")));
            frame += 1;
        }
    };
    app.add_systems(Update, advance.after(FrameSet::PaintToasts).before(FrameSet::Present));
    app.run();
    Ok(())
}
