//! Remembers how far each list has scrolled, and how the map is panned and zoomed.

use std::fmt::Debug;

use bevy::prelude::*;

use crate::action::AnyAction;
use crate::hotspot::Hotspot;

/// A key or a notch of the wheel scrolls this far.
pub(crate) const SCROLL_STEP: f32 = 60.0;

/// Describes one area that scrolls, as the last frame painted it.
#[derive(Clone, Debug)]
pub struct ScrollArea {
    pub key: &'static str,
    pub area: Rect,
    /// Says by how much the content is larger than the area.
    pub overflow: Vec2,
    pub offset: Vec2,
    /// The content glides on at this speed after a finger has flicked it.
    pub(crate) velocity: Vec2,
    /// Says how far the player has zoomed in. It is `None` for an area that can't be zoomed.
    pub zoom: Option<f32>,
    /// Holds the point that the area last moved to keep in view.
    pub followed: Option<Vec2>,
    /// Holds the focused item that the area last scrolled to show.
    revealed: Option<AnyAction>,
}

impl ScrollArea {
    const MAX_ZOOM: f32 = 2.5;

    /// Scrolls as far as there is room, and returns whether anything moved.
    pub fn scroll_by(&mut self, distance: Vec2) -> bool {
        let offset = (self.offset + distance).clamp(Vec2::ZERO, self.overflow);
        std::mem::replace(&mut self.offset, offset) != offset
    }

    /// Returns the shortest scroll that brings `target`, an area of the screen, into view.
    pub fn distance_to_reveal(&self, target: Rect) -> Vec2 {
        (target.max - self.area.max).max(Vec2::ZERO).min(target.min - self.area.min)
    }

    /// Zooms about a point of the screen, which stays where it is.
    pub(crate) fn zoom_by(&mut self, factor: f32, about: Vec2) {
        let Some(old) = self.zoom else { return };
        let new = (old * factor).clamp(1.0, Self::MAX_ZOOM);
        self.offset =
            ((self.offset + about - self.area.min) * new / old - (about - self.area.min)).max(Vec2::ZERO);
        self.zoom = Some(new);
    }
}

/// Lists the areas that scroll, with the topmost last. One that isn't painted in a frame is forgotten.
#[derive(Default)]
pub struct ScrollAreas {
    pub painted: Vec<ScrollArea>,
    /// Holds the last frame's areas until they are painted again.
    earlier: Vec<ScrollArea>,
    /// The areas before this index are behind a dialog.
    first_uncovered: usize,
    /// Lists the elements that scroll into view when they appear, as of this frame and the last.
    shown: [Vec<&'static str>; 2],
}

impl ScrollAreas {
    pub(crate) fn begin_frame(&mut self, delta: f32) {
        /// A flick loses all but this share of its speed each second.
        const GLIDE_DECAY: f32 = 0.03;
        (self.earlier, self.first_uncovered) = (std::mem::take(&mut self.painted), 0);
        self.shown = [Vec::new(), std::mem::take(&mut self.shown[0])];
        for area in self.earlier.iter_mut().filter(|area| area.velocity.length() > 10.0) {
            area.scroll_by(area.velocity * delta);
            area.velocity *= GLIDE_DECAY.powf(delta);
        }
    }

    /// Takes the state that an area had in the last frame, or makes a new one.
    pub fn take(&mut self, key: &'static str) -> ScrollArea {
        let earlier = self.earlier.iter().position(|area| area.key == key);
        earlier.map(|index| self.earlier.swap_remove(index)).unwrap_or(ScrollArea {
            key,
            area: Rect::EMPTY,
            overflow: Vec2::ZERO,
            offset: Vec2::ZERO,
            velocity: Vec2::ZERO,
            zoom: None,
            followed: None,
            revealed: None,
        })
    }

    /// Notes that an element is on the screen, and returns whether it is new there.
    pub(crate) fn note_shown(&mut self, id: &'static str) -> bool {
        self.shown[0].push(id);
        !self.shown[1].contains(&id)
    }

    pub(crate) fn cover_all(&mut self) {
        self.first_uncovered = self.painted.len();
    }

    /// Returns the areas that no dialog covers.
    pub fn uncovered_areas(&self) -> &[ScrollArea] {
        &self.painted[self.first_uncovered..]
    }

    fn uncovered(&mut self) -> &mut [ScrollArea] {
        &mut self.painted[self.first_uncovered..]
    }

    pub(crate) fn find(&mut self, key: &str) -> Option<&mut ScrollArea> {
        self.uncovered().iter_mut().find(|area| area.key == key)
    }

    /// Returns the topmost area under a point that has anywhere to move.
    pub(crate) fn under(&mut self, point: Vec2) -> Option<&mut ScrollArea> {
        let can_move = |area: &ScrollArea| area.overflow != Vec2::ZERO || area.zoom.is_some();
        self.uncovered().iter_mut().rfind(|area| area.area.contains(point) && can_move(area))
    }

    /// Scrolls every area, for the keys and the stick that point at none.
    pub(crate) fn scroll_all_by(&mut self, distance: Vec2) {
        self.uncovered().iter_mut().for_each(|area| _ = area.scroll_by(distance));
    }

    /// Scrolls a hotspot's area to show it, once each time that it gets the focus.
    pub(crate) fn reveal(&mut self, hotspot: &Hotspot) {
        /// This much beyond the item is shown too, so that the player sees that there is more.
        const MARGIN: f32 = 26.0;
        for area in self.uncovered() {
            let revealed = (Some(area.key) == hotspot.scroll_key).then(|| hotspot.action.clone());
            if revealed.is_some() && revealed != area.revealed {
                area.scroll_by(area.distance_to_reveal(hotspot.area.inflate(MARGIN)));
            }
            area.revealed = revealed;
        }
    }
}
