//! Shows a planet as it would be at the landing, before there is a game on it.

use bevy::prelude::*;
use faracre_rules::economy::Site;
use faracre_rules::planet::PlanetLayout;
use faracre_ui::layout::{Element, Zoom, drawing};

use super::{features, map};
use crate::map_geometry::MapGeometry;

/// Shows the planet as large as fits. Nothing that is hidden in a game shows here.
pub fn planet_preview(planet: &PlanetLayout, wraps: bool) -> Element<'_> {
    drawing(move |c, area| {
        let (map, landmarks) =
            (MapGeometry { grid: planet.peaks.grid(), is_on_side: false }, &planet.landmarks);
        let scale = (area.size() / map.area().size()).min_element().max(0.01);
        c.with_zoom(Zoom::from_point_pair(map.area().center(), area.center(), scale), |c| {
            map::paint_ground(c, map);
            for plot in map.grid.plots() {
                match plot {
                    _ if plot.is_town() => _ = c.picture("map/town", map.centre_of(plot)),
                    _ if landmarks.lakes.contains(&plot) => _ = c.picture("map/lake", map.centre_of(plot)),
                    _ => map::paint_scenery(
                        c,
                        map,
                        Site { peaks: planet.peaks[plot], ..default() },
                        false,
                        plot,
                        map.centre_of(plot),
                    ),
                }
            }
            for seat in planet.estates.seats() {
                for &plot in planet.estates[seat].iter() {
                    map::paint_owner_tint(c, seat, plot, map.centre_of(plot));
                    map::paint_claim_frame(c, seat, map.centre_of(plot), 1.0, 0.0);
                }
            }
            for (mouths, (colour, letter)) in
                landmarks.mouths.chunks(2).zip(features::TUNNEL_COLOURS_AND_LETTERS)
            {
                for at in mouths.iter().map(|&plot| map.centre_of(plot)) {
                    c.picture("map/tunnel", at).raster_scale(1.5).tint(colour);
                    c.text(letter, at + vec2(0.0, 8.0), 24.0, colour).align_centre();
                }
            }
            for &eye in &landmarks.storms {
                c.picture("actor/storm", map.centre_of(eye)).raster_scale(0.9);
            }
            if wraps {
                features::paint_wrap_arrows(c, map);
            }
        });
    })
}
