//! Shows a map that no game is being played on: a planet before its landing, or the land at some earlier moment.

use bevy::prelude::*;
use faracre_rules::Rules;
use faracre_rules::economy::Land;
use faracre_rules::planet::PlanetLayout;
use faracre_ui::Canvas;
use faracre_ui::layout::{Element, Zoom, drawing};

use super::{features, map};
use crate::map_geometry::MapGeometry;
use crate::palette::*;

/// Paints the land as large as fits, and then calls `paint_over` in the map's units.
pub fn paint_still_map(
    c: &mut Canvas,
    area: Rect,
    map: MapGeometry,
    land: &Land,
    paint_over: impl FnOnce(&mut Canvas),
) {
    let scale = (area.size() / map.area().size()).min_element().max(0.01);
    c.with_zoom(Zoom::from_point_pair(map.area().center(), area.center(), scale), |c| {
        map::paint_ground(c, map);
        for (plot, site, at) in map.grid.plots().map(|plot| (plot, land[plot], map.centre_of(plot))) {
            site.owner.into_iter().for_each(|owner| map::paint_owner_tint(c, owner, plot, at));
            match site.owner.zip(site.mule) {
                _ if plot.is_town() => _ = c.picture("map/town", at),
                _ if site.is_lake => _ = c.picture(map.picture("map/lake"), at),
                // Plains are left bare, since a small map must show at a glance where the mountains are.
                None if site.peaks == 0 && !plot.is_river() => {}
                None => map::paint_scenery(c, map, site, false, plot, at),
                Some((owner, good)) => {
                    if site.peaks > 0 {
                        c.picture(map.picture(&format!("map/ridge-{}", site.peaks)), at);
                    }
                    c.picture(map::works_picture(map, plot, good), at).tint(seat_colour(owner));
                    c.picture(good_icon(good), at + vec2(0.0, 32.0)).raster_scale(0.8);
                }
            }
            site.owner.into_iter().for_each(|owner| map::paint_claim_frame(c, owner, at, 1.0, 0.0));
            // The grade is a row of gems, since a figure would be too small to read.
            for gem in 0..site.grade.unwrap_or(0).min(4) {
                c.picture("good/crystite", at + vec2(36.0, 34.0 - 22.0 * f32::from(gem))).raster_scale(0.6);
            }
        }
        paint_over(c);
    });
}

/// Shows a planet as it would be at the landing. Nothing that is hidden in a game shows here.
pub fn planet_preview<'a>(planet: &'a PlanetLayout, rules: &Rules) -> Element<'a> {
    let (map, wraps) =
        (MapGeometry { grid: planet.grid(), ..MapGeometry::new(rules, false) }, rules.planet.wrap);
    drawing(move |c, area| {
        let mut land = planet.visible_land();
        for (seat, plots) in planet.estates.entries() {
            plots.iter().for_each(|&plot| land[plot].owner = Some(seat));
        }
        paint_still_map(c, area, map, &land, |c| {
            for (mouths, (colour, letter)) in
                planet.landmarks.mouths.chunks(2).zip(features::TUNNEL_COLOURS_AND_LETTERS)
            {
                for at in mouths.iter().map(|&plot| map.centre_of(plot)) {
                    c.picture("map/tunnel", at).raster_scale(1.5).tint(colour);
                    c.text(letter, at + vec2(0.0, 8.0), 24.0, colour).align_centre();
                }
            }
            for &eye in &planet.landmarks.storms {
                c.picture("actor/storm", map.centre_of(eye)).raster_scale(0.9);
            }
            if wraps {
                features::paint_wrap_arrows(c, map);
            }
        });
    })
}
