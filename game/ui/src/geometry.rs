//! Provides the small pieces of geometry that drawings use.

use bevy::prelude::*;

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
