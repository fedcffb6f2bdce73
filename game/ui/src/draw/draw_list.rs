//! Collects what this frame has painted so far.

use bevy::color::Srgba;
use bevy::prelude::*;

use super::shapes::PlacedShape;
use super::tweens::Tweens;
use crate::geometry::Zoom;

#[derive(Resource, Default)]
pub struct DrawList {
    /// Lists the shapes in the order in which they were painted, from back to front.
    pub shapes: Vec<PlacedShape>,
    pub(crate) tooltip: Option<(Rect, String)>,
    /// Lists what a screen reader should know of this frame. It reads out the lines that are new.
    pub announcements: Vec<String>,
    /// Lists the text that a screen reader can browse.
    pub descriptions: Vec<Description>,
    /// Holds the fill of the innermost element that is being painted, if any has one.
    pub(crate) background: Option<Srgba>,
    /// Lists the text of the elements that didn't fit their parents, for the tests of layout.
    pub overflows: Vec<String>,
    /// Is true in the frames in which a screen reader needs labels and descriptions.
    pub is_described: bool,
    /// Is true if the last frame had a picture that wasn't ready.
    pub is_waiting_for_pictures: bool,
    /// Holds the part of the screen that toasts and captions have left.
    pub(crate) free_area: Rect,
    /// `clip` and `scroll_key` belong to the list or the map that is being painted.
    pub(crate) clip: Option<Rect>,
    pub(crate) scroll_key: Option<&'static str>,
    /// Counts the seconds for idle animations.
    pub(crate) now: f32,
    /// Is true while `now` stands still, as it does with reduced motion and in a menu that is left alone.
    pub(crate) is_still: bool,
    pub(crate) reduces_motion: bool,
    pub(crate) tweens: Tweens,
    /// `zoom` and `fade` apply to the group that is being painted. A `fade` of 1 is invisible.
    pub(crate) zoom: Zoom,
    pub(crate) fade: f32,
}

impl DrawList {
    pub(crate) fn begin_frame(&mut self, delta: f32, reduces_motion: bool, is_idle: bool) {
        self.shapes.clear();
        self.announcements.clear();
        self.descriptions.clear();
        self.overflows.clear();
        (self.reduces_motion, self.is_still) = (reduces_motion, reduces_motion || is_idle);
        self.now = match () {
            // By ten seconds every opening animation has finished.
            _ if reduces_motion => self.now.max(10.0),
            _ if is_idle => self.now,
            _ => self.now + delta,
        };
        self.tweens.begin_frame(if reduces_motion { 100.0 } else { delta });
    }
}

/// Describes text that can't be pressed.
pub struct Description {
    pub text: String,
    pub area: Rect,
    /// Counts the hotspots that were painted before it, which gives the reading order.
    pub hotspots_before: usize,
}
