//! Screens paint afresh each frame, back to front, in the units of a 1280x720 board. `nodes.rs` then brings
//! Bevy's UI nodes into line with what was painted, so no screen keeps entities that could fall out of date.

mod art;
mod font;
mod marks;
pub mod motion;
mod nodes;
pub mod palette;
mod widgets;

use std::borrow::Cow;

use bevy::prelude::*;

pub use font::text_width;
pub use marks::{Label, Panel, Picture};
pub use widgets::{Button, Look, key_cap_width};

use crate::controls::{Command, Device, Hotspot};
use marks::{Mark, Shape};

pub const SIZE: Vec2 = Vec2::new(1280.0, 720.0);
pub const SCREEN: Rect = Rect { min: Vec2::ZERO, max: SIZE };

pub fn plugin(app: &mut App) {
    app.init_resource::<Canvas>().add_plugins(nodes::plugin);
}

pub const fn rect(x: f32, y: f32, width: f32, height: f32) -> Rect {
    Rect { min: Vec2::new(x, y), max: Vec2::new(x + width, y + height) }
}

pub fn around(centre: Vec2, width: f32, height: f32) -> Rect {
    Rect::from_center_size(centre, vec2(width, height))
}

#[derive(Resource, Default)]
pub struct Canvas {
    marks: Vec<Mark>,
    /// What can be pointed at, topmost last.
    pub hotspots: Vec<Hotspot>,
    /// Seconds since the program started.
    pub now: f32,
    pub device: Device,
    pub pointer: Option<Vec2>,
    /// The menu item that keys and pads are on.
    pub focus: Option<Command>,
    /// A spectator is shown no button that plays.
    pub is_watching: bool,
    glides: motion::Glides,
    shift: Vec2,
    fade: f32,
}

impl Canvas {
    pub fn begin_frame(&mut self, time: &Time<Real>) {
        self.hotspots.clear();
        self.now = time.elapsed_secs();
        self.glides.begin_frame(time.delta_secs());
    }

    fn add(&mut self, at: Vec2, shape: Shape) -> &mut Shape {
        &mut self.marks.push_mut(Mark { at: at + self.shift, alpha: 1.0 - self.fade, shape }).shape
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

    /// One line, starting at `at` and centred on it vertically.
    pub fn text(&mut self, text: impl Into<String>, at: Vec2, size: f32, colour: Srgba) -> &mut Label {
        let Shape::Label(label) = self.add(at, Shape::Label(Label::new(text.into(), size, colour))) else {
            unreachable!()
        };
        label
    }

    /// Paints a group shifted and faded, as when it slides in.
    pub fn group(&mut self, shift: Vec2, alpha: f32, paint: impl FnOnce(&mut Self)) {
        let outer = (self.shift, self.fade);
        (self.shift, self.fade) = (self.shift + shift, 1.0 - (1.0 - self.fade) * alpha.clamp(0.0, 1.0));
        paint(self);
        (self.shift, self.fade) = outer;
    }

    pub fn hotspot(&mut self, area: Rect, command: Command) -> &mut Hotspot {
        self.hotspots.push_mut(Hotspot::new(area, command))
    }

    pub fn is_hovered(&self, area: Rect) -> bool {
        self.pointer.is_some_and(|pointer| area.contains(pointer))
    }
}
