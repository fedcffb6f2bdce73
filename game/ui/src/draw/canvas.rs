//! Provides the canvas that screens paint on.

use std::borrow::Cow;
use std::hash::Hash;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::draw_list::DrawList;
use super::shapes::{Label, Panel, Picture, PlacedShape, Shape};
use crate::action::AnyAction;
use crate::devices::DeviceState;
use crate::focus::{Focus, Hotspot};
use crate::layout::{Layout, Zoom};

/// A system takes this to paint. Widgets look different under the pointer and the focus, so it reads those too.
#[derive(SystemParam)]
pub struct Canvas<'w> {
    pub list: ResMut<'w, DrawList>,
    pub focus: ResMut<'w, Focus>,
    pub devices: Res<'w, DeviceState>,
    layout: Res<'w, Layout>,
}

impl Canvas<'_> {
    pub fn layout(&self) -> Layout {
        *self.layout
    }

    pub fn is_compact(&self) -> bool {
        *self.layout == Layout::Compact
    }

    /// Picks the value for the current layout.
    pub fn wide_or_compact<T>(&self, wide: T, compact: T) -> T {
        self.layout.wide_or_compact(wide, compact)
    }

    /// Returns the whole area that can be painted.
    pub fn full_area(&self) -> Rect {
        Rect { min: Vec2::ZERO, max: self.layout.board_size() }
    }

    /// Returns the clock of idle animations, in seconds.
    pub fn animation_seconds(&self) -> f32 {
        self.list.now
    }

    /// Returns whether the player has asked that nothing bob, slide or shake.
    pub fn reduces_motion(&self) -> bool {
        self.list.reduces_motion
    }

    /// Gives a value that follows `target`, closing most of the gap in `lag` seconds.
    pub fn tween(&mut self, key: impl Hash, target: Vec2, lag: f32) -> Vec2 {
        self.list.tweens.tween(key, target, lag)
    }

    pub fn tween_number(&mut self, key: impl Hash, target: f32, lag: f32) -> f32 {
        self.tween(key, vec2(target, 0.0), lag).x
    }

    /// Works like [`Self::tween`], but jumps any gap longer than `max_glide`.
    pub fn tween_or_jump(&mut self, key: impl Hash, target: Vec2, lag: f32, max_glide: f32) -> Vec2 {
        self.list.tweens.tween_or_jump(key, target, lag, max_glide)
    }

    /// Puts the focus on this item, unless it is already on one of the menu's. Call it after painting the menu.
    pub fn set_default_focus(&mut self, action: impl Into<AnyAction>) {
        if self.focus.keypad.is_none() && self.focus.focused_item().is_none() {
            self.focus.set(action);
        }
    }

    fn add_shape(&mut self, at: Vec2, shape: Shape) -> &mut Shape {
        let placed = PlacedShape {
            at: self.list.zoom.apply_to_point(at),
            scale: self.list.zoom.scale,
            alpha: 1.0 - self.list.fade,
            shape,
        };
        &mut self.list.shapes.push_mut(placed).shape
    }

    pub fn panel(&mut self, area: Rect, colour: Srgba) -> &mut Panel {
        let Shape::Panel(panel) =
            self.add_shape(area.center(), Shape::Panel(Panel::new(area.size(), colour)))
        else {
            unreachable!()
        };
        panel
    }

    /// Paints a picture from `assets/art/`, or from an SVG's own text, with its anchor at `at`.
    pub fn picture(&mut self, name: impl Into<Cow<'static, str>>, at: Vec2) -> &mut Picture {
        let Shape::Picture(picture) = self.add_shape(at, Shape::Picture(Picture::new(name.into()))) else {
            unreachable!()
        };
        picture
    }

    /// Paints a picture that was drawn for the wide board, scaled to cover the current board.
    pub fn backdrop(&mut self, name: impl Into<Cow<'static, str>>) {
        let (size, scale) =
            (self.layout.board_size(), self.layout.board_size().x / Layout::Wide.board_size().x);
        self.picture(name, vec2(0.0, (size.y - Layout::Wide.board_size().y * scale) / 2.0))
            .raster_scale(scale);
    }

    /// Paints one line of text, which starts at `at` and is centred on it vertically.
    pub fn text(&mut self, text: impl Into<String>, at: Vec2, size: f32, colour: Srgba) -> &mut Label {
        let label =
            Label::new(text.into(), self.readable_text_size(size), self.readable_text_size(0.0), colour);
        let Shape::Label(label) = self.add_shape(at, Shape::Label(label)) else { unreachable!() };
        label
    }

    /// Raises a text size, if need be, so that it can be read at the current zoom.
    pub fn readable_text_size(&self, size: f32) -> f32 {
        size.max(Label::MIN_FONT_SIZE / self.list.zoom.scale)
    }

    /// Paints a group shifted and faded, as when it slides in.
    pub fn with_shift_and_fade(&mut self, shift: Vec2, alpha: f32, paint: impl FnOnce(&mut Self)) {
        let outer = self.list.fade;
        self.list.fade = 1.0 - (1.0 - outer) * alpha.clamp(0.0, 1.0);
        self.with_zoom(
            Zoom { shift: if self.reduces_motion() { Vec2::ZERO } else { shift }, scale: 1.0 },
            paint,
        );
        self.list.fade = outer;
    }

    /// Paints a part of the world, such as the map, in its own units.
    pub fn with_zoom(&mut self, zoom: Zoom, paint: impl FnOnce(&mut Self)) {
        let outer = self.list.zoom;
        self.list.zoom = Zoom { shift: outer.apply_to_point(zoom.shift), scale: outer.scale * zoom.scale };
        paint(self);
        self.list.zoom = outer;
    }

    /// Makes an area pressable for this frame.
    pub fn add_hotspot(&mut self, area: Rect, action: impl Into<AnyAction>) -> &mut Hotspot {
        self.focus.hotspots.push_mut(Hotspot::new(self.list.zoom.apply_to_rect(area), action.into()))
    }

    pub fn is_hovered(&self, area: Rect) -> bool {
        self.devices.pointer.is_some_and(|pointer| self.list.zoom.apply_to_rect(area).contains(pointer))
    }

    /// Gives a screen reader a line to read out.
    pub fn announce_to_screen_reader(&mut self, text: impl Into<String>) {
        self.list.announcements.push(text.into());
    }
}
