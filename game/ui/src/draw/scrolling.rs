//! Paints content that is larger than its area.

use bevy::prelude::*;

use super::canvas::Canvas;
use crate::palette::*;
use crate::scroll::ScrollArea;

impl Canvas<'_> {
    /// Paints a list that is `overflow` larger than `area`. `paint` is told how far the list has scrolled.
    pub(crate) fn with_scrolling(
        &mut self,
        key: &'static str,
        area: Rect,
        overflow: Vec2,
        paint: impl FnOnce(&mut Self, Vec2),
    ) {
        if overflow == Vec2::ZERO {
            return paint(self, Vec2::ZERO);
        }
        let mut scroll = self.focus.scroll_areas.take(key);
        (scroll.area, scroll.overflow, scroll.offset) = (area, overflow, scroll.offset.min(overflow));
        let offset = scroll.offset;
        self.with_scroll_area(scroll, |c| paint(c, offset));
    }

    /// Scrolls the list that is being painted so that it shows `area`, if the last frame had nothing with this id.
    pub(crate) fn scroll_to_if_new(&mut self, id: &'static str, area: Rect) {
        let is_new = self.focus.scroll_areas.note_shown(id);
        if let Some(list) =
            self.list.scroll_key.filter(|_| is_new).and_then(|key| self.focus.scroll_areas.find(key))
        {
            list.scroll_by(list.distance_to_reveal(area));
        }
    }

    /// Clips what `paint` paints to a scroll area, lets the player move it, and paints its scroll bars.
    pub fn with_scroll_area(&mut self, scroll: ScrollArea, paint: impl FnOnce(&mut Self)) {
        const BAR_WIDTH: f32 = 4.0;
        let ScrollArea { key, area, overflow, offset, .. } = scroll;
        self.focus.scroll_areas.painted.push(scroll);
        let outer = (self.list.clip, self.list.scroll_key);
        (self.list.clip, self.list.scroll_key) =
            (Some(outer.0.map_or(area, |clip| clip.intersect(area))), Some(key));
        paint(self);
        (self.list.clip, self.list.scroll_key) = outer;

        let content = area.size() + overflow;
        let (start, end) = (
            area.min + area.size() * offset / content,
            area.min + area.size() * (offset + area.size()) / content,
        );
        let bars = [
            (overflow.x, Rect::new(start.x, area.max.y - BAR_WIDTH, end.x, area.max.y)),
            (overflow.y, Rect::new(area.max.x - BAR_WIDTH, start.y, area.max.x, end.y)),
        ];
        for (_, bar) in bars.into_iter().filter(|&(overflow, _)| overflow >= 1.0) {
            self.panel(bar, HEATHER).fully_rounded();
        }
    }
}
