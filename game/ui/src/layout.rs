//! Defines the two sizes of board, fits a board to the window, and divides its area up.

use bevy::prelude::*;
use faracre_core::{FrameSet, Settings};
use faracre_platform::{Backend, Platform};

pub fn plugin(app: &mut App) {
    app.init_resource::<Layout>()
        .add_systems(Update, choose_layout.after(FrameSet::HandleActions).before(FrameSet::Paint));
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Layout {
    #[default]
    Wide,
    /// Suits a phone on its side, where a unit is about a pixel. Large text uses it on any screen.
    Compact,
}

impl Layout {
    pub const fn board_size(self) -> Vec2 {
        match self {
            Layout::Wide => Vec2::new(1280.0, 720.0),
            Layout::Compact => Vec2::new(844.0, 390.0),
        }
    }

    pub fn wide_or_compact<T>(self, wide: T, compact: T) -> T {
        if self == Layout::Wide { wide } else { compact }
    }

    /// Returns the zoom that fits the board into the middle of a window of this size.
    pub fn zoom_to_fit_window(self, window: Vec2) -> Zoom {
        let scale = (window / self.board_size()).min_element().max(0.1);
        Zoom { shift: (window - self.board_size() * scale) / 2.0, scale }
    }
}

fn choose_layout(window: Single<&Window>, settings: Res<Settings>, mut layout: ResMut<Layout>) {
    let is_small = Layout::Wide.zoom_to_fit_window(Platform::apparent_window_size(&window)).scale < 0.85;
    *layout = if is_small || settings.large_text { Layout::Compact } else { Layout::Wide };
}

/// Scales a point and then shifts it.
#[derive(Clone, Copy)]
pub struct Zoom {
    pub shift: Vec2,
    pub scale: f32,
}

impl Default for Zoom {
    fn default() -> Self {
        Self { shift: Vec2::ZERO, scale: 1.0 }
    }
}

impl Zoom {
    /// Returns the zoom of this scale that puts `from` at `to`.
    pub fn from_point_pair(from: Vec2, to: Vec2, scale: f32) -> Self {
        Self { shift: to - from * scale, scale }
    }

    pub fn apply_to_point(self, at: Vec2) -> Vec2 {
        at * self.scale + self.shift
    }

    pub fn apply_to_rect(self, area: Rect) -> Rect {
        Rect { min: self.apply_to_point(area.min), max: self.apply_to_point(area.max) }
    }

    /// Maps a zoomed point back to where it came from.
    pub fn unzoom_point(self, at: Vec2) -> Vec2 {
        (at - self.shift) / self.scale
    }
}

pub const fn rect(x: f32, y: f32, width: f32, height: f32) -> Rect {
    Rect { min: Vec2::new(x, y), max: Vec2::new(x + width, y + height) }
}

/// Returns the rectangle of this size with this centre.
pub fn rect_centred_on(centre: Vec2, width: f32, height: f32) -> Rect {
    Rect::from_center_size(centre, vec2(width, height))
}

/// Divides a rectangle. Each `cut` method returns a strip from one edge, and removes that strip and a gap from the
/// rectangle.
pub trait SplitRect: Sized {
    fn cut_top(&mut self, height: f32, gap: f32) -> Rect;
    fn cut_bottom(&mut self, height: f32, gap: f32) -> Rect;
    fn cut_left(&mut self, width: f32, gap: f32) -> Rect;
    fn cut_right(&mut self, width: f32, gap: f32) -> Rect;
    fn split_into_columns(self, count: usize, gap: f32) -> Vec<Rect>;
    fn split_into_rows(self, count: usize, gap: f32) -> Vec<Rect>;
    /// Returns the middle of the left edge, where a line of text starts.
    fn left_middle(self) -> Vec2;
    fn right_middle(self) -> Vec2;
}

impl SplitRect for Rect {
    fn cut_top(&mut self, height: f32, gap: f32) -> Rect {
        self.min.y += height + gap;
        rect(self.min.x, self.min.y - height - gap, self.width(), height)
    }

    fn cut_bottom(&mut self, height: f32, gap: f32) -> Rect {
        self.max.y -= height + gap;
        rect(self.min.x, self.max.y + gap, self.width(), height)
    }

    fn cut_left(&mut self, width: f32, gap: f32) -> Rect {
        self.min.x += width + gap;
        rect(self.min.x - width - gap, self.min.y, width, self.height())
    }

    fn cut_right(&mut self, width: f32, gap: f32) -> Rect {
        self.max.x -= width + gap;
        rect(self.max.x + gap, self.min.y, width, self.height())
    }

    fn split_into_columns(mut self, count: usize, gap: f32) -> Vec<Rect> {
        let width = (self.width() + gap) / count as f32 - gap;
        (0..count).map(|_| self.cut_left(width, gap)).collect()
    }

    fn split_into_rows(mut self, count: usize, gap: f32) -> Vec<Rect> {
        let height = (self.height() + gap) / count as f32 - gap;
        (0..count).map(|_| self.cut_top(height, gap)).collect()
    }

    fn left_middle(self) -> Vec2 {
        self.center().with_x(self.min.x)
    }

    fn right_middle(self) -> Vec2 {
        self.center().with_x(self.max.x)
    }
}
