//! Screens paint afresh each frame, back to front, on a board of a fixed size. `nodes.rs` then brings Bevy's UI
//! nodes into line with what was painted, so no screen keeps entities that could fall out of date.

mod art;
#[cfg(not(target_family = "wasm"))]
mod faults;
mod font;
mod layout;
mod marks;
pub mod motion;
pub mod nodes;
pub mod palette;
mod prose;
mod widgets;

use std::borrow::Cow;

use bevy::prelude::*;

pub use font::text_width;
#[cfg(not(target_family = "wasm"))]
pub use font::wrap;
pub use layout::{Layout, Split, Zoom, around, rect};
pub use marks::{Label, Panel, Picture};
pub use widgets::{Button, FieldSpot, Look, key_cap_width};

use crate::controls::{Command, Device, Field, Hotspot, Keymap, Listening};
use marks::{Mark, Shape};

pub fn plugin(app: &mut App) {
    app.init_resource::<Canvas>().add_plugins(layout::plugin);
}

/// It also holds what is pointed at and focused, since every widget is painted by that.
#[derive(Resource, Default)]
pub struct Canvas {
    marks: Vec<Mark>,
    /// What can be pointed at, topmost last.
    pub hotspots: Vec<Hotspot>,
    pub fields: Vec<FieldSpot>,
    /// What a screen reader should know of this frame. It reads out what is new.
    pub announcements: Vec<String>,
    pub listening: Listening,
    pub layout: Layout,
    /// The clock of idle animations, in seconds. It stands while the canvas is calm or at rest.
    pub now: f32,
    /// Reduced motion: nothing bobs, slides or shakes.
    pub is_calm: bool,
    pub is_resting: bool,
    pub device: Device,
    pub keymap: Keymap,
    pub pointer: Option<Vec2>,
    /// Well away from its last click.
    pub has_pointer_moved: bool,
    /// The menu item that keys and pads are on.
    pub focus: Option<Command>,
    /// The field that the keys on the screen are typing in.
    pub keypad: Option<Field>,
    /// The field that has just been typed in, and how many seconds ago. It keeps the keys even if it is covered.
    pub typing: Option<(Field, f32)>,
    /// The button that has had the first of its two presses, and how many seconds ago.
    pub armed: Option<(u32, f32)>,
    glides: motion::Glides,
    zoom: Zoom,
    fade: f32,
}

impl Canvas {
    pub fn begin_frame(&mut self, time: &Time<Real>) {
        self.marks.clear();
        self.withdraw();
        self.now = match () {
            _ if self.is_calm => self.now.max(10.0),
            _ if self.is_resting => self.now,
            _ => self.now + time.delta_secs(),
        };
        self.glides.begin_frame(if self.is_calm { 100.0 } else { time.delta_secs() });
    }

    /// Takes all that is painted so far out of reach.
    fn withdraw(&mut self) {
        self.hotspots.clear();
        self.fields.clear();
        self.announcements.clear();
        self.listening = Listening::Commands;
    }

    fn add(&mut self, at: Vec2, shape: Shape) -> &mut Shape {
        let mark = Mark { at: self.zoom.point(at), scale: self.zoom.scale, alpha: 1.0 - self.fade, shape };
        &mut self.marks.push_mut(mark).shape
    }

    pub fn panel(&mut self, area: Rect, colour: Srgba) -> &mut Panel {
        let Shape::Panel(panel) = self.add(area.center(), Shape::Panel(Panel::new(area.size(), colour)))
        else {
            unreachable!()
        };
        panel
    }

    /// A picture from `assets/art/`, or an SVG's own text, with its anchor at `at`.
    pub fn art(&mut self, name: impl Into<Cow<'static, str>>, at: Vec2) -> &mut Picture {
        let Shape::Picture(picture) = self.add(at, Shape::Picture(Picture::new(name.into()))) else {
            unreachable!()
        };
        picture
    }

    /// A picture the size of the wide board, which covers this one.
    pub fn backdrop(&mut self, name: impl Into<Cow<'static, str>>) {
        let (size, scale) = (self.layout.size(), self.layout.size().x / Layout::Wide.size().x);
        self.art(name, vec2(0.0, (size.y - Layout::Wide.size().y * scale) / 2.0)).scale(scale);
    }

    /// One line, starting at `at` and centred on it vertically.
    pub fn text(&mut self, text: impl Into<String>, at: Vec2, size: f32, colour: Srgba) -> &mut Label {
        let label = Label::new(text.into(), self.legible(size), self.legible(0.0), colour);
        let Shape::Label(label) = self.add(at, Shape::Label(label)) else { unreachable!() };
        label
    }

    /// The nearest size of text that can be read, however far the canvas is zoomed out.
    pub fn legible(&self, size: f32) -> f32 {
        size.max(Label::SMALLEST / self.zoom.scale)
    }

    /// Paints a group shifted and faded, as when it slides in.
    pub fn group(&mut self, shift: Vec2, alpha: f32, paint: impl FnOnce(&mut Self)) {
        let outer = self.fade;
        self.fade = 1.0 - (1.0 - outer) * alpha.clamp(0.0, 1.0);
        self.zoomed(Zoom { shift: if self.is_calm { Vec2::ZERO } else { shift }, scale: 1.0 }, paint);
        self.fade = outer;
    }

    /// Paints a part of the world, such as the map, in its own units.
    pub fn zoomed(&mut self, zoom: Zoom, paint: impl FnOnce(&mut Self)) {
        let outer = self.zoom;
        self.zoom = Zoom { shift: outer.point(zoom.shift), scale: outer.scale * zoom.scale };
        paint(self);
        self.zoom = outer;
    }

    pub fn hotspot(&mut self, area: Rect, command: Command) -> &mut Hotspot {
        self.hotspots.push_mut(Hotspot::new(self.zoom.area(area), command))
    }

    pub fn is_hovered(&self, area: Rect) -> bool {
        self.pointer.is_some_and(|pointer| self.zoom.area(area).contains(pointer))
    }

    /// Whether this frame has a line of text or a picture of exactly that name.
    #[cfg(test)]
    pub fn has_mark(&self, wanted: &str) -> bool {
        self.marks.iter().any(|mark| match &mark.shape {
            Shape::Label(label) => label.text == wanted,
            Shape::Picture(picture) => picture.name == wanted,
            Shape::Panel(_) => false,
        })
    }

    pub fn announce(&mut self, text: impl Into<String>) {
        self.announcements.push(text.into());
    }
}
