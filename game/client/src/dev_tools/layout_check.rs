//! Tours every screen with no window, and looks for layout faults at many sizes and in every language.

use std::collections::BTreeMap;
use std::path::Path;
use std::time::Duration;

use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use faracre_core::Settings;
use faracre_core::text::Language;
use faracre_session::online::OnlineTable;

use super::headless::headless_app;
use super::layout_faults::layout_faults;
use super::tour::{self, GameSize};

/// These are two upright phones, one on its side, a tablet, and a square, a usual and a very wide window.
pub const SCREEN_SIZES: [(u32, u32); 7] =
    [(360, 640), (390, 844), (844, 390), (820, 1180), (1024, 768), (1280, 720), (2560, 1080)];
const FRAMES_PER_SECOND: u32 = 30;

/// Describes one way in which a screen may be seen.
#[derive(Clone, Copy, Debug)]
pub struct Display {
    pub size: (u32, u32),
    pub language: Language,
    pub has_large_text: bool,
}

impl Display {
    /// Lists each of [`SCREEN_SIZES`] in each language, with and without large text.
    pub fn all() -> Vec<Self> {
        let in_languages = |size| {
            Language::ALL.into_iter().flat_map(move |language| {
                [false, true].map(|has_large_text| Self { size, language, has_large_text })
            })
        };
        SCREEN_SIZES.into_iter().flat_map(in_languages).collect()
    }

    fn apply(self, world: &mut World) {
        world
            .query::<&mut Window>()
            .iter_mut(world)
            .for_each(|mut window| window.resolution = self.size.into());
        let mut settings = world.resource_mut::<Settings>();
        (settings.language, settings.large_text) = (self.language, self.has_large_text);
        tour::set_device_for_screen_size(world);
    }
}

/// Runs frames until a stop of the tour has settled.
pub fn settle(app: &mut App, stop: &tour::TourStop) {
    (stop.set_up)(app.world_mut());
    let (mut frames_left, mut allowed_frames) = (stop.settle_seconds * FRAMES_PER_SECOND as f32, 0..10_000);
    while frames_left > 0.0 {
        assert!(allowed_frames.next().is_some(), "{} never came", stop.name);
        tour::set_device_for_screen_size(app.world_mut());
        app.update();
        frames_left -= f32::from(tour::is_stop_ready(app.world()));
        // A hosted table runs on its own thread, by the real clock, and so does a review.
        if app.world().contains_resource::<OnlineTable>() || !tour::is_stop_ready(app.world()) {
            std::thread::sleep(Duration::from_secs(1) / FRAMES_PER_SECOND);
        }
    }
}

/// Returns the faults of each stop on each of the displays that `displays` gives for it. Each is listed once.
pub fn tour_faults(
    scratch: &Path,
    game_size: GameSize,
    mut displays: impl FnMut() -> Vec<Display>,
) -> Vec<String> {
    let usual = Display { size: (1280, 720), language: Language::En, has_large_text: false };
    let (mut app, mut faults) = (
        headless_app(scratch, usual.size, FRAMES_PER_SECOND, |_| {}),
        BTreeMap::<String, Vec<Display>>::new(),
    );
    for stop in tour::all_tour_stops(game_size) {
        settle(&mut app, &stop);
        // Time stands still meanwhile, and reduced motion puts everything where it is heading.
        let clock = app
            .world_mut()
            .remove_resource::<TimeUpdateStrategy>()
            .expect("the headless game has a fixed step");
        app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::ZERO));
        app.world_mut().resource_mut::<Settings>().reduced_motion = true;
        for display in displays() {
            display.apply(app.world_mut());
            app.update();
            layout_faults(app.world())
                .into_iter()
                .for_each(|fault| faults.entry(format!("{}: {fault}", stop.name)).or_default().push(display));
        }
        usual.apply(app.world_mut());
        app.insert_resource(clock).world_mut().resource_mut::<Settings>().reduced_motion = false;
    }
    faults
        .into_iter()
        .map(|(fault, displays)| format!("{fault} ({} times, as on {:?})", displays.len(), displays[0]))
        .collect()
}
