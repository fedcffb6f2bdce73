//! Paints what the planet generator adds to a map: tunnels, storms, and edges that wrap round.

use bevy::prelude::*;
use faracre_rules::PlotId;
use faracre_rules::planet::Spot;
use faracre_ui::motion::{hashed_fraction, sine_wave};
use faracre_ui::{Canvas, rect_centred_on};

use super::geometry::{MAP_AREA, PLOT_SIZE, hovered_plot, plot_area, plot_centre_on_map, spot_to_map_point};
use crate::context::Scene;
use crate::palette::*;

/// Each tunnel has its own colour and letter.
pub const TUNNEL_COLOURS_AND_LETTERS: [(Srgba, &str); 2] = [(GOLD, "A"), (LAGOON, "B")];

pub fn has_tunnel_mouth(scene: Scene, plot: PlotId) -> bool {
    scene.view.features().tunnels.iter().any(|tunnel| [tunnel.from, tunnel.to].contains(&plot))
}

fn tunnel_mouth_position(plot: PlotId) -> Vec2 {
    spot_to_map_point(Spot::mouth_of(plot)).max(MAP_AREA.min + 16.0)
}

/// Paints the tunnels' mouths. A tunnel's course shows only while the player looks at a mouth or stands in it.
pub fn paint_tunnels(c: &mut Canvas, scene: Scene) {
    let watched = [hovered_plot(c, scene), scene.controller.inspected, scene.view.tunnel_mouth_at(scene.me)];
    for (tunnel, (colour, letter)) in scene.view.features().tunnels.iter().zip(TUNNEL_COLOURS_AND_LETTERS) {
        let [from, to] = [(0, tunnel.from), (1, tunnel.to)]
            .map(|(end, plot)| c.tween((letter, end), tunnel_mouth_position(plot), 1.2));
        if watched.iter().flatten().any(|plot| [tunnel.from, tunnel.to].contains(plot)) {
            let dots = (from.distance(to) / 22.0).ceil();
            for dot in 0..dots as i32 {
                let at = from.lerp(to, (dot as f32 + c.animation_seconds().fract()) / dots);
                c.panel(rect_centred_on(at, 9.0, 9.0), colour).fully_rounded().border(1.5, INK);
            }
        }
        for (at, is_way_in) in [(from, true), (to, !tunnel.is_one_way)] {
            c.picture("map/tunnel", at).raster_scale(0.8).tint(if is_way_in { colour } else { STEEL });
            c.text(letter, at + vec2(0.0, 4.0), 13.0, colour).align_centre();
            if !is_way_in {
                c.panel(rect_centred_on(at + vec2(20.0, 6.0), 18.0, 18.0), BERRY)
                    .fully_rounded()
                    .border(1.5, CREAM);
                c.panel(rect_centred_on(at + vec2(20.0, 6.0), 10.0, 3.0), CREAM);
            }
        }
    }
}

/// Darkens the stormy plots. It must be called before the plots' own pictures are painted.
pub fn paint_storm_shade(c: &mut Canvas, scene: Scene) {
    for plot in scene.view.plots().filter(|&plot| scene.view.plot(plot).is_stormy) {
        c.panel(plot_area(plot), DUSK.with_alpha(0.28)).corner_radius(0.0);
    }
}

pub fn paint_storms(c: &mut Canvas, scene: Scene) {
    for plot in scene.view.plots().filter(|&plot| scene.view.plot(plot).is_stormy) {
        for drop in 0..3 {
            let fallen = (c.animation_seconds() * 0.7 + hashed_fraction((plot.index(), drop))).fract();
            let at = plot_centre_on_map(plot)
                + vec2(28.0 * (drop - 1) as f32 - 10.0 * fallen, 76.0 * fallen - 38.0);
            c.picture("actor/raindrop", at).raster_scale(0.35).alpha(4.0 * fallen.min(1.0 - fallen));
        }
    }
    for (index, &eye) in scene.view.features().storms.iter().enumerate() {
        let top = plot_centre_on_map(eye) - vec2(0.0, 42.0);
        let at = c.tween_or_jump(("storm", index), top.max(MAP_AREA.min + 20.0), 2.0, 2.0 * PLOT_SIZE);
        c.picture("actor/storm", at + vec2(4.0 * sine_wave(c.animation_seconds() + index as f32, 0.2), 0.0))
            .raster_scale(0.62);
    }
}

/// Paints arrows on the edges of a map that wraps round. They go between the rows, where they cover nothing.
pub fn paint_wrap_arrows(c: &mut Canvas) {
    for (row, side) in (1..5).flat_map(|row| [(row, -1.0), (row, 1.0)]) {
        let at = vec2(
            MAP_AREA.center().x + side * (MAP_AREA.width() / 2.0 - 7.0),
            MAP_AREA.min.y + PLOT_SIZE * row as f32,
        );
        c.panel(rect_centred_on(at, 28.0, 20.0), INK).fully_rounded();
        c.picture("icon/wrap", at + vec2(side * sine_wave(c.animation_seconds(), 0.6), 0.0))
            .raster_scale(0.65)
            .flip_horizontally(side < 0.0);
    }
}
