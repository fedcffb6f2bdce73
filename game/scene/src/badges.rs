//! Paints the small pictures that stand for a player.

use bevy::prelude::*;
use faracre_rules::{Seat, Species};
use faracre_ui::{Canvas, around};

use crate::palette::*;

pub trait Badges {
    /// Paints a seat's emblem on a disc of its colour.
    fn badge(&mut self, seat: Seat, centre: Vec2, radius: f32);
    /// Paints a settler's face, with their seat's badge in its corner.
    fn portrait(&mut self, seat: Seat, species: Species, centre: Vec2, radius: f32);
}

impl Badges for Canvas<'_> {
    fn badge(&mut self, seat: Seat, centre: Vec2, radius: f32) {
        self.panel(around(centre, 2.0 * radius, 2.0 * radius), seat_colour(seat)).round();
        self.picture(seat_emblem(seat), centre).scale(radius / 16.0).tint(INK);
    }

    fn portrait(&mut self, seat: Seat, species: Species, centre: Vec2, radius: f32) {
        self.panel(around(centre, 2.0 * radius, 2.0 * radius), seat_colour(seat)).round();
        self.picture(format!("portrait/{}", species.key()), centre)
            .scale((radius - 3.0) / 30.0)
            .tint(seat_colour(seat));
        self.badge(seat, centre + Vec2::splat(radius * 0.7), (radius * 0.36).round());
    }
}
