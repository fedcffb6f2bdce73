//! A planet as it would be at the landing, before there is a game on it.

use bevy::prelude::*;
use faracre_rules::economy::Site;
use faracre_rules::planet::Layout;
use faracre_rules::{PlotId, Seat};

use super::{MAP, centre_of, features, map};
use crate::canvas::palette::*;
use crate::canvas::{Canvas, Zoom};

/// As large as fits, in the middle of `area`. Nothing that is hidden in a game shows here.
pub fn preview(c: &mut Canvas, area: Rect, planet: &Layout, wraps: bool) {
    let (scale, landmarks) = ((area.size() / MAP.size()).min_element(), &planet.landmarks);
    c.zoomed(Zoom::pinning(MAP.center(), area.center(), scale), |c| {
        c.art("map/ground", MAP.min);
        for plot in PlotId::all() {
            let at = centre_of(plot);
            match plot {
                PlotId::TOWN => _ = c.art("map/town", at),
                _ if landmarks.lakes.contains(&plot) => _ = c.art("map/lake", at),
                _ => map::scenery(c, Site { peaks: planet.peaks[plot], ..default() }, false, plot, at),
            }
        }
        for seat in Seat::ALL {
            for at in planet.estates[seat].iter().map(|&plot| centre_of(plot)) {
                c.art("map/claim", at).tint(seat_colour(seat));
                c.art(seat_emblem(seat), at - 38.0).scale(0.8).tint(INK);
            }
        }
        for (mouths, (colour, letter)) in landmarks.mouths.chunks(2).zip(features::PAIRS) {
            for at in mouths.iter().map(|&plot| centre_of(plot)) {
                c.art("map/tunnel", at).scale(1.5).tint(colour);
                c.text(letter, at + vec2(0.0, 8.0), 24.0, colour).centre();
            }
        }
        for &eye in &landmarks.storms {
            c.art("actor/storm", centre_of(eye)).scale(0.9);
        }
        if wraps {
            features::wrap(c);
        }
    });
}
