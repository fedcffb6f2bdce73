//! Measures the window in the units that screens are laid out in.

use std::fmt::Debug;

use bevy::prelude::*;
use faracre_core::{FrameSet, IsBigScreen, Settings};
use faracre_platform::{Backend, Platform};

pub fn plugin(app: &mut App) {
    app.init_resource::<Viewport>().init_resource::<IsBigScreen>();
    app.add_systems(Update, follow_window.after(FrameSet::HandleActions).before(FrameSet::ApplyIntents));
}

/// Holds the window's size in units. On a phone a unit is a pixel, and on a larger screen it is more.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    pub size: Vec2,
}

impl Default for Viewport {
    fn default() -> Self {
        Self { size: Self::LARGEST }
    }
}

impl Viewport {
    /// Every screen fits this many units, either way up. A smaller window shrinks everything.
    pub const SMALLEST: Vec2 = Vec2::new(568.0, 320.0);
    /// A window that is larger than this in both directions enlarges everything.
    const LARGEST: Vec2 = Vec2::new(1066.0, 600.0);
    const LARGE_TEXT_SCALE: f32 = 1.4;

    pub fn for_window(window: Vec2, has_large_text: bool) -> Self {
        let window = window.max(Vec2::ONE);
        let sideways = vec2(window.max_element(), window.min_element());
        let usual = (sideways / Self::LARGEST).min_element().max(1.0);
        let wanted = if has_large_text { usual * Self::LARGE_TEXT_SCALE } else { usual };
        Self { size: window / wanted.min((sideways / Self::SMALLEST).min_element()) }
    }

    /// Returns how many of this window's pixels make one unit.
    pub fn scale_in(self, window: Vec2) -> f32 {
        window.x.max(1.0) / self.size.x
    }

    pub fn is_upright(self) -> bool {
        self.size.y > self.size.x
    }

    /// Returns whether there is room for only one column of panels, as on an upright phone.
    pub fn is_narrow(self) -> bool {
        self.size.x < 660.0
    }

    /// Returns whether every row of buttons is dear, as on a phone on its side.
    pub fn is_short(self) -> bool {
        self.size.y < 540.0
    }

    /// Returns whether there is room for side panels and decoration.
    pub fn is_roomy(self) -> bool {
        self.size.x >= 940.0 && !self.is_short()
    }
}

fn follow_window(
    window: Single<&Window>,
    settings: Res<Settings>,
    big_screen: Res<IsBigScreen>,
    mut viewport: ResMut<Viewport>,
) {
    let has_large_text = settings.large_text || big_screen.0;
    viewport.set_if_neq(Viewport::for_window(Platform::apparent_window_size(&window), has_large_text));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn large_text_enlarges_as_far_as_the_smallest_layout_allows() {
        let scale = |x, y, is_large| Viewport::for_window(vec2(x, y), is_large).scale_in(vec2(x, y));
        let expected = [
            (scale(390.0, 844.0, false), 1.0),
            (scale(390.0, 844.0, true), 390.0 / 320.0),
            (scale(3840.0, 2160.0, false), 3.6),
            (scale(1024.0, 768.0, true), 1.4),
        ];
        assert!(expected.iter().all(|(found, wanted)| (found - wanted).abs() < 0.001), "{expected:?}");
    }
}
