//! Provides the canvas that screens paint on.

use std::borrow::Cow;
use std::hash::Hash;

use bevy::color::Srgba;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::text::FontCx;

use super::draw_list::{Description, DrawList};
use super::shapes::{Label, Panel, Picture, PlacedShape, Shape};
use crate::action::AnyAction;
use crate::devices::DeviceState;
use crate::focus::Focus;
use crate::geometry::{SplitRect, Zoom};
use crate::hotspot::Hotspot;
use crate::layout_solver::LayoutSolver;
use crate::text::MIN_TEXT_SIZE;
use crate::text_editor::TextEditor;
use crate::viewport::Viewport;

/// A system takes this to paint. Widgets look different under the pointer and the focus, so it reads those too.
#[derive(SystemParam)]
pub struct Canvas<'w> {
    pub list: ResMut<'w, DrawList>,
    pub focus: ResMut<'w, Focus>,
    pub devices: Res<'w, DeviceState>,
    viewport: Res<'w, Viewport>,
    pub(crate) solver: ResMut<'w, LayoutSolver>,
    pub(crate) fonts: ResMut<'w, FontCx>,
    pub(crate) editor: ResMut<'w, TextEditor>,
}

impl Canvas<'_> {
    pub fn viewport(&self) -> Viewport {
        *self.viewport
    }

    /// Returns the area that a screen fills.
    pub fn full_area(&self) -> Rect {
        self.list.free_area
    }

    /// Takes a strip from the foot of the area that screens fill. Call it in [`FrameSet::ReserveRoom`](faracre_core::FrameSet).
    pub fn reserve_bottom(&mut self, height: f32) -> Rect {
        self.list.free_area.cut_bottom(height, 0.0)
    }

    /// Paints a picture that is 1280 by 720 units, or that size upright, so that it covers the whole window.
    pub fn backdrop(&mut self, name: impl Into<Cow<'static, str>>) {
        let name = name.into();
        let size = if name.ends_with("-upright") { vec2(720.0, 1280.0) } else { vec2(1280.0, 720.0) };
        let (window, whole) =
            (Rect { min: Vec2::ZERO, max: self.viewport.size }, Rect { min: Vec2::ZERO, max: size });
        self.cover(window, name, whole);
    }

    /// Scales `part` of a picture to cover `area`, centre on centre. What would overflow is never rasterised: on an
    /// upright phone that is three quarters of a landscape, or 30 MB.
    pub fn cover(&mut self, area: Rect, name: impl Into<Cow<'static, str>>, part: Rect) {
        let scale = (area.size() / part.size()).max_element();
        let crop = Rect::from_center_size(part.center(), (area.size() / scale).ceil());
        self.picture(name, area.center() - part.center() * scale).raster_scale(scale).crop = Some(crop);
    }

    /// Paints only the part of a group that lies in `area`.
    pub fn with_clip(&mut self, area: Rect, paint: impl FnOnce(&mut Self)) {
        let (outer, area) = (self.list.clip, self.list.zoom.apply_to_rect(area));
        self.list.clip = Some(outer.map_or(area, |clip| clip.intersect(area)));
        paint(self);
        self.list.clip = outer;
    }

    /// Returns how many units of the screen make one unit of the group that is being painted.
    pub fn zoom_scale(&self) -> f32 {
        self.list.zoom.scale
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
            clip: self.list.clip,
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

    /// Paints one line of text, which starts at `at` and is centred on it vertically.
    pub fn text(&mut self, text: impl Into<String>, at: Vec2, size: f32, colour: Srgba) -> &mut Label {
        let label =
            Label::new(text.into(), self.readable_text_size(size), self.readable_text_size(0.0), colour);
        let Shape::Label(label) = self.add_shape(at, Shape::Label(label)) else { unreachable!() };
        label
    }

    /// Raises a text size, if need be, so that it can be read at the current zoom.
    pub fn readable_text_size(&self, size: f32) -> f32 {
        size.max(MIN_TEXT_SIZE / self.list.zoom.scale)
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
        self.push_hotspot(Hotspot::new(area, action.into()))
    }

    pub(crate) fn push_hotspot(&mut self, hotspot: Hotspot) -> &mut Hotspot {
        let (area, clip, scroll_key) =
            (self.list.zoom.apply_to_rect(hotspot.area), self.list.clip, self.list.scroll_key);
        self.focus.hotspots.push_mut(Hotspot { area, clip, scroll_key, ..hotspot })
    }

    /// Gives a screen reader the words for an area, to find when it browses the screen.
    pub fn describe(&mut self, area: Rect, text: String) {
        if self.list.is_described && !text.is_empty() {
            let (area, hotspots_before) = (self.list.zoom.apply_to_rect(area), self.focus.hotspots.len());
            self.list.descriptions.push(Description { text, area, hotspots_before });
        }
    }

    pub fn is_hovered(&self, area: Rect) -> bool {
        let pointer =
            self.devices.pointer.filter(|&pointer| self.list.clip.is_none_or(|clip| clip.contains(pointer)));
        pointer.is_some_and(|pointer| self.list.zoom.apply_to_rect(area).contains(pointer))
    }

    /// Gives a screen reader a line to read out.
    pub fn announce_to_screen_reader(&mut self, text: impl Into<String>) {
        self.list.announcements.push(text.into());
    }
}
