//! Paints a planet as it would be at the landing, before there is a game on it.

use bevy::prelude::*;
use faracre_rules::economy::Site;
use faracre_rules::planet::PlanetLayout;
use faracre_ui::{Canvas, Zoom};

use super::geometry::{MAP_AREA, plot_centre_on_map};
use super::{features, map};
use crate::palette::*;

/// Paints the planet as large as fits in the middle of `area`. Nothing that is hidden in a game shows here.
pub fn paint_planet_preview(c: &mut Canvas, area: Rect, planet: &PlanetLayout, wraps: bool) {
    let (scale, landmarks) = ((area.size() / MAP_AREA.size()).min_element(), &planet.landmarks);
    c.with_zoom(Zoom::from_point_pair(MAP_AREA.center(), area.center(), scale), |c| {
        c.picture("map/ground", MAP_AREA.min);
        for plot in planet.peaks.grid().plots() {
            let at = plot_centre_on_map(plot);
            match plot {
                _ if plot.is_town() => _ = c.picture("map/town", at),
                _ if landmarks.lakes.contains(&plot) => _ = c.picture("map/lake", at),
                _ => map::paint_scenery(c, Site { peaks: planet.peaks[plot], ..default() }, false, plot, at),
            }
        }
        for seat in planet.estates.seats() {
            for at in planet.estates[seat].iter().map(|&plot| plot_centre_on_map(plot)) {
                c.picture("map/claim", at).tint(seat_colour(seat));
                c.picture(seat_emblem(seat), at - 38.0).raster_scale(0.8).tint(INK);
            }
        }
        for (mouths, (colour, letter)) in landmarks.mouths.chunks(2).zip(features::TUNNEL_COLOURS_AND_LETTERS)
        {
            for at in mouths.iter().map(|&plot| plot_centre_on_map(plot)) {
                c.picture("map/tunnel", at).raster_scale(1.5).tint(colour);
                c.text(letter, at + vec2(0.0, 8.0), 24.0, colour).align_centre();
            }
        }
        for &eye in &landmarks.storms {
            c.picture("actor/storm", plot_centre_on_map(eye)).raster_scale(0.9);
        }
        if wraps {
            features::paint_wrap_arrows(c);
        }
    });
}
