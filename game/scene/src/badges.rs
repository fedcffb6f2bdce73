//! Paints the small pictures that stand for a player.

use bevy::prelude::*;
use faracre_rules::{Seat, Species};
use faracre_ui::Canvas;
use faracre_ui::layout::{Element, drawing, rect_centred_on};

use crate::palette::*;

pub trait PaintBadges {
    /// Paints a seat's emblem on a disc of its colour.
    fn paint_seat_badge(&mut self, seat: Seat, centre: Vec2, radius: f32);
    /// Paints a settler's face, with their seat's badge in its corner.
    fn paint_portrait(&mut self, seat: Seat, species: Species, centre: Vec2, radius: f32);
}

impl PaintBadges for Canvas<'_> {
    fn paint_seat_badge(&mut self, seat: Seat, centre: Vec2, radius: f32) {
        self.panel(rect_centred_on(centre, 2.0 * radius, 2.0 * radius), seat_colour(seat)).fully_rounded();
        self.picture(seat_emblem(seat), centre).raster_scale(radius / 16.0).tint(INK);
    }

    fn paint_portrait(&mut self, seat: Seat, species: Species, centre: Vec2, radius: f32) {
        self.panel(rect_centred_on(centre, 2.0 * radius, 2.0 * radius), seat_colour(seat)).fully_rounded();
        self.picture(format!("portrait/{}", species.key()), centre)
            .raster_scale((radius - 3.0) / 30.0)
            .tint(seat_colour(seat));
        self.paint_seat_badge(seat, centre + Vec2::splat(radius * 0.7), (radius * 0.36).round());
    }
}

pub fn seat_badge<'a>(seat: Seat, side: f32) -> Element<'a> {
    drawing(move |c, area| c.paint_seat_badge(seat, area.center(), side / 2.0)).size(side, side)
}

pub fn portrait<'a>(seat: Seat, species: Species, side: f32) -> Element<'a> {
    drawing(move |c, area| c.paint_portrait(seat, species, area.center(), side / 2.0)).size(side, side)
}
