//! Defines the three things that can be painted: a panel, a picture and a line of text.

use std::borrow::Cow;

use bevy::color::Srgba;
use bevy::prelude::*;

use crate::palette::*;
use crate::text::text_width;

pub struct PlacedShape {
    pub at: Vec2,
    /// Converts the shape's units to the screen's.
    pub scale: f32,
    pub alpha: f32,
    /// Only the part inside this area shows.
    pub clip: Option<Rect>,
    pub shape: Shape,
}

pub enum Shape {
    Panel(Panel),
    Picture(Picture),
    Label(Label),
}

impl Shape {
    pub fn scaled(mut self, by: f32) -> Self {
        match &mut self {
            Shape::Panel(panel) => {
                (panel.size, panel.radius) = (panel.size * by, panel.radius * by);
                panel.border.0 = if panel.border.0 > 0.0 { (panel.border.0 * by).max(1.0) } else { 0.0 };
            }
            Shape::Picture(picture) => picture.scale *= by,
            // Text sizes are whole numbers, because each size costs a glyph atlas.
            Shape::Label(label) => label.size = (label.size * by + 0.01).floor(),
        }
        self
    }
}

pub struct Panel {
    pub size: Vec2,
    pub colour: Srgba,
    pub radius: f32,
    pub border: (f32, Srgba),
    pub angle: f32,
}

impl Panel {
    pub(crate) fn new(size: Vec2, colour: Srgba) -> Self {
        Self { size, colour, radius: 16.0, border: (0.0, Srgba::NONE), angle: 0.0 }
    }

    pub fn corner_radius(&mut self, radius: f32) -> &mut Self {
        self.radius = radius;
        self
    }

    /// Rounds the corners fully, which makes a circle or a pill.
    pub fn fully_rounded(&mut self) -> &mut Self {
        self.corner_radius(self.size.min_element())
    }

    pub fn border(&mut self, width: f32, colour: Srgba) -> &mut Self {
        self.border = (width, colour);
        self
    }

    pub fn rotate(&mut self, radians: f32) -> &mut Self {
        self.angle = radians;
        self
    }
}

pub struct Picture {
    pub name: Cow<'static, str>,
    pub scale: f32,
    pub tint: Srgba,
    pub stretch: Vec2,
    pub angle: f32,
    pub alpha: f32,
    pub is_flipped: bool,
    /// Each side is rasterised this many times as long. Unlike `stretch`, it keeps the picture sharp.
    pub proportions: Vec2,
    /// The picture's x and y axes are swapped, as on a map that lies on its side.
    pub is_transposed: bool,
    /// Only this part is rasterised and shown. It is in the SVG's units.
    pub crop: Option<Rect>,
}

impl Picture {
    pub(crate) fn new(name: Cow<'static, str>) -> Self {
        Self {
            name,
            scale: 1.0,
            tint: CREAM,
            stretch: Vec2::ONE,
            angle: 0.0,
            alpha: 1.0,
            is_flipped: false,
            proportions: Vec2::ONE,
            is_transposed: false,
            crop: None,
        }
    }

    /// Sets the size at which the picture is rasterised. Each new scale costs a raster, so animate with [`Self::stretch_evenly`].
    pub fn raster_scale(&mut self, scale: f32) -> &mut Self {
        self.scale = scale;
        self
    }

    /// Lengthens each of the picture's own axes, and then swaps them if `is_transposed`.
    pub fn reshape(&mut self, proportions: Vec2, is_transposed: bool) -> &mut Self {
        (self.proportions, self.is_transposed) = (proportions, is_transposed);
        self
    }

    /// Sets the SVG's `currentColor`.
    pub fn tint(&mut self, colour: Srgba) -> &mut Self {
        self.tint = colour;
        self
    }

    /// Stretches the picture evenly, without rasterising it again.
    pub fn stretch_evenly(&mut self, by: f32) -> &mut Self {
        self.stretch *= by;
        self
    }

    /// Makes the picture taller and thinner by this fraction, about its anchor.
    pub fn stretch_taller(&mut self, by: f32) -> &mut Self {
        self.stretch *= vec2(1.0 - by, 1.0 + by);
        self
    }

    pub fn rotate(&mut self, radians: f32) -> &mut Self {
        self.angle = radians;
        self
    }

    pub fn alpha(&mut self, alpha: f32) -> &mut Self {
        self.alpha = alpha.clamp(0.0, 1.0);
        self
    }

    pub fn flip_horizontally(&mut self, is_flipped: bool) -> &mut Self {
        self.is_flipped = is_flipped;
        self
    }
}

pub struct Label {
    pub text: String,
    pub size: f32,
    pub colour: Srgba,
    /// Says what fraction of the text's width lies to the left of its position.
    pub pivot: f32,
    min_size: f32,
    /// Is true if the text had too little room, and lost its end.
    pub is_cut: bool,
}

impl Label {
    pub(crate) fn new(text: String, size: f32, min_size: f32, colour: Srgba) -> Self {
        Self { text, size, colour, pivot: 0.0, min_size, is_cut: false }
    }

    pub fn align_centre(&mut self) -> &mut Self {
        self.pivot = 0.5;
        self
    }

    pub fn align_right(&mut self) -> &mut Self {
        self.pivot = 1.0;
        self
    }

    /// Shrinks the text to fit a width. At the smallest readable size, it cuts the end off instead.
    pub fn fit_width(&mut self, width: f32) -> &mut Self {
        if self.width() > width + 0.1 {
            self.size = (self.size * width / self.width()).floor().max(self.min_size);
        }
        while self.width() > width + 0.1 && self.text.chars().count() > 2 {
            self.text.pop();
            self.text.pop();
            self.text.push('…');
            self.is_cut = true;
        }
        self
    }

    pub fn width(&self) -> f32 {
        text_width(&self.text, self.size)
    }
}
