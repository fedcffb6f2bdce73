//! Pictures of the real window, on a clock that moves a fixed step a frame however slow the renderer is.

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
use faracre_session::{GamePlan, LocalGame, start_local};

use super::layout_faults::layout_faults;
use super::tour;
use crate::{plugins, window};

fn studio(
    scratch: &Path,
    folder: &Path,
    size: (u32, u32),
    language: Language,
    step: f32,
) -> std::io::Result<App> {
    fs::create_dir_all(folder)?;
    let mut app = App::new();
    app.insert_resource(Storage { folder: scratch.into() });
    app.add_plugins((window::plugin, plugins::game, plugins::outputs));
    app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs_f32(step)));
    let world = app.world_mut();
    world.query::<&mut Window>().iter_mut(world).for_each(|mut window| window.resolution = size.into());
    let mut settings = world.resource_mut::<Settings>();
    (settings.language, settings.music, settings.effects) = (language, 0, 0);
    Ok(app)
}

fn snap(world: &mut World, path: PathBuf) {
    world.spawn(Screenshot::primary_window()).observe(save_to_disk(path));
}

fn is_developing(world: &mut World) -> bool {
    world.query::<&Screenshot>().iter(world).next().is_some()
}

/// A software renderer takes longer over a frame than all the rest, so only the frames that count are drawn.
fn aim(world: &mut World, is_on: bool) {
    world.query::<&mut Camera>().iter_mut(world).for_each(|mut camera| camera.is_active = is_on);
}

pub fn screenshots(
    scratch: &Path,
    folder: PathBuf,
    size: (u32, u32),
    language: Language,
    only: String,
) -> ProgramResult {
    const STEP: f32 = 0.1;
    /// Shaders are compiled, and new pictures uploaded, a few frames late.
    const WARMS_UP: f32 = 0.25;
    let mut app = studio(scratch, &folder, size, language, STEP)?;
    let (mut stops, mut current, mut left) = (tour::stops().into_iter().enumerate(), None::<String>, 1.0);
    let direct = move |world: &mut World| {
        tour::hold_device(world);
        left -= if tour::is_ready(world) { STEP } else { 0.0 };
        aim(world, current.as_ref().is_none_or(|name| name.contains(&only) && left < WARMS_UP));
        if left > 0.0 || is_developing(world) {
            return;
        }
        if let Some(name) = current.take().filter(|name| name.contains(&only)) {
            layout_faults(world).iter().for_each(|fault| println!("{name}: {fault}"));
            return snap(world, folder.join(format!("{name}.png")));
        }
        let Some((number, stop)) = stops.next() else {
            world.write_message(AppExit::Success);
            return;
        };
        (stop.set_up)(world);
        (current, left) = (Some(format!("{number:02}-{}", stop.name)), stop.settles_in + WARMS_UP);
    };
    app.add_systems(Update, direct.after(FrameSet::PaintToasts).before(FrameSet::Present));
    app.run();
    Ok(())
}

/// The player's turn in the fifth round, the harvest, the colony event and the start of a market.
pub fn film(scratch: &Path, folder: PathBuf) -> ProgramResult {
    const FRAMES: u32 = 260;
    let mut app = studio(scratch, &folder, (1280, 720), Language::En, 0.1)?;
    let rules = Rules::preset("quick")?;
    start_local(
        app.world_mut(),
        GamePlan { seed: Some(3), autoplay: true, speed: 1.6, ..GamePlan::new(rules, Species::Pipwing) },
    );
    let mut frame = 0;
    let direct = move |world: &mut World| {
        let view = world.resource::<LocalGame>().view();
        let is_dull = match view.phase() {
            _ if view.round() < 5 => true,
            Phase::Development => view.turn(Seat::FIRST).stage == Stage::Done,
            Phase::Production | Phase::ColonyEvent => false,
            Phase::Trading(_) => {
                view.market().run.is_none() && view.tick() > view.calendar().phase_began + Ticks::SECOND * 8
            }
            _ => true,
        };
        let step = if is_dull { 1.0 } else { 0.1 };
        world.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs_f32(step)));
        aim(world, !is_dull);
        if frame >= FRAMES && !is_developing(world) {
            world.write_message(AppExit::Success);
        } else if !is_dull && frame < FRAMES {
            snap(world, folder.join(format!("{frame:03}.png")));
            frame += 1;
        }
    };
    app.add_systems(Update, direct.after(FrameSet::PaintToasts).before(FrameSet::Present));
    app.run();
    Ok(())
}
