//! Paints animated settlers, mules and the ship.

use bevy::prelude::*;
use faracre_rules::{Good, Seat, Species};
use faracre_session::tutorial::Illustration;
use faracre_ui::Canvas;
use faracre_ui::layout::{Element, drawing};
use faracre_ui::motion::{hashed_fraction, sine_wave};

use crate::palette::*;

#[derive(Clone, Copy)]
pub struct FigurePose {
    pub seat: Seat,
    /// This is the point between the figure's feet.
    pub at: Vec2,
    pub scale: f32,
    pub faces_west: bool,
    pub is_walking: bool,
    pub cheers: bool,
}

impl FigurePose {
    pub fn new(seat: Seat, at: Vec2, scale: f32) -> Self {
        Self { seat, at, scale, faces_west: false, is_walking: false, cheers: false }
    }

    fn offset_position(self, x: f32, y: f32) -> Vec2 {
        self.at + vec2(if self.faces_west { -x } else { x }, y) * self.scale
    }

    fn paint_picture(self, c: &mut Canvas, name: &str, standing: &str) {
        // Each figure has its own time offset, so that they don't all move in step.
        let time = c.animation_seconds() + hashed_fraction((name, self.seat.index())) * 10.0;
        let (frame, hop) = match () {
            _ if self.is_walking => {
                (["-step-1", "-step-2"][(time * 7.0) as usize % 2], 4.0 * sine_wave(time, 1.75).abs())
            }
            _ if self.cheers => (standing, 7.0 * sine_wave(time, 0.9).abs()),
            _ => (standing, 0.0),
        };
        c.picture("icon/shadow", self.at).raster_scale(self.scale);
        let picture = c.picture(format!("{name}{frame}"), self.offset_position(0.0, -hop));
        picture
            .raster_scale(self.scale)
            .tint(seat_colour(self.seat))
            .flip_horizontally(self.faces_west)
            .stretch_taller(0.012 * sine_wave(time, 0.5));
    }
}

pub fn paint_settler(c: &mut Canvas, figure: FigurePose, species: Species) {
    let blinks =
        (c.animation_seconds() + hashed_fraction((species.key(), figure.seat.index())) * 4.0) % 4.0 < 0.14;
    let standing = match () {
        _ if figure.cheers => "-cheer",
        _ if blinks => "-blink",
        _ => "",
    };
    figure.paint_picture(c, &format!("species/{}", species.key()), standing);
}

pub fn paint_mule(c: &mut Canvas, figure: FigurePose, outfit: Option<Good>) {
    figure.paint_picture(c, &format!("mule/{}", outfit.map_or("bare", Good::key)), "");
}

/// Paints a mule, and the rope that hangs between it and the settler who leads it.
pub fn paint_led_mule(c: &mut Canvas, figure: FigurePose, outfit: Option<Good>, leader: FigurePose) {
    let (bridle, hand) = (figure.offset_position(58.0, -47.0), leader.offset_position(-12.0, -30.0));
    let sag = bridle.midpoint(hand) + vec2(0.0, 8.0 * figure.scale);
    c.paint_line(bridle, sag, 2.0, INK);
    c.paint_line(sag, hand, 2.0, INK);
    paint_mule(c, figure, outfit);
}

pub fn paint_ship(c: &mut Canvas, at: Vec2, scale: f32, has_flame: bool) {
    if has_flame {
        let flicker = 1.0 + 0.03 * sine_wave(c.animation_seconds(), 2.5);
        c.picture("ship-flame", at).raster_scale(scale).stretch_evenly(flicker);
    }
    c.picture("ship", at).raster_scale(scale);
}

/// Shows a settler who stands in a square with this side.
pub fn standing_settler<'a>(seat: Seat, species: Species, side: f32, cheers: bool) -> Element<'a> {
    let paint = move |c: &mut Canvas, area: Rect| {
        let pose = FigurePose::new(seat, vec2(area.center().x, area.max.y - 0.04 * side), side / 118.0);
        paint_settler(c, FigurePose { cheers, ..pose }, species);
    };
    drawing(paint).size(side, side)
}

/// Shows a picture on a disc of this width, for the rule book and the tutorial.
pub fn illustration<'a>((picture, size, y_offset): Illustration, side: f32) -> Element<'a> {
    let (scale, tint) =
        (side / 130.0, if picture.starts_with("icon/") { CREAM } else { seat_colour(Seat::FIRST) });
    let paint = move |c: &mut Canvas, area: Rect| {
        c.panel(area, DUSK).fully_rounded();
        c.picture(picture, area.center() + vec2(0.0, y_offset * scale)).raster_scale(size * scale).tint(tint);
    };
    drawing(paint).size(side, side)
}
