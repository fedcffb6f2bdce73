//! Paints what the planet generator adds to a map: tunnels, storms, and edges that wrap round.

use bevy::color::Srgba;
use bevy::prelude::*;
use faracre_rules::PlotId;
use faracre_rules::planet::Spot;
use faracre_ui::Canvas;
use faracre_ui::layout::rect_centred_on;
use faracre_ui::motion::{hashed_fraction, sine_wave};

use crate::context::Scene;
use crate::map_geometry::{MapGeometry, PLOT_SIZE};
use crate::palette::*;

/// Each tunnel has its own colour and letter.
pub const TUNNEL_COLOURS_AND_LETTERS: [(Srgba, &str); 2] = [(GOLD, "A"), (LAGOON, "B")];

pub fn has_tunnel_mouth(scene: Scene, plot: PlotId) -> bool {
    scene.view.features().tunnels.iter().any(|tunnel| [tunnel.from, tunnel.to].contains(&plot))
}

fn tunnel_mouth_position(scene: Scene, plot: PlotId) -> Vec2 {
    scene.map.point_at(Spot::mouth_of(plot)).max(Vec2::splat(16.0))
}

/// Paints the tunnels' mouths. A tunnel's course shows only while the player looks at a mouth or stands in it.
pub fn paint_tunnels(c: &mut Canvas, scene: Scene) {
    let watched =
        [scene.map.hovered_plot(c), scene.controller.inspected, scene.view.tunnel_mouth_at(scene.me)];
    for (tunnel, (colour, letter)) in scene.view.features().tunnels.iter().zip(TUNNEL_COLOURS_AND_LETTERS) {
        let [from, to] = [(0, tunnel.from), (1, tunnel.to)]
            .map(|(end, plot)| c.tween((letter, end), tunnel_mouth_position(scene, plot), 1.2));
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
        c.panel(scene.map.area_of(plot), DUSK.with_alpha(0.28)).corner_radius(0.0);
    }
}

pub fn paint_storms(c: &mut Canvas, scene: Scene) {
    for plot in scene.view.plots().filter(|&plot| scene.view.plot(plot).is_stormy) {
        for drop in 0..3 {
            let fallen = (c.animation_seconds() * 0.7 + hashed_fraction((plot.index(), drop))).fract();
            let at = scene.map.centre_of(plot)
                + vec2(28.0 * (drop - 1) as f32 - 10.0 * fallen, 76.0 * fallen - 38.0);
            c.picture("actor/raindrop", at).raster_scale(0.35).alpha(4.0 * fallen.min(1.0 - fallen));
        }
    }
    for (index, &eye) in scene.view.features().storms.iter().enumerate() {
        let top = scene.map.centre_of(eye) - vec2(0.0, 42.0);
        let at = c.tween_or_jump(("storm", index), top.max(Vec2::splat(20.0)), 2.0, 2.0 * PLOT_SIZE);
        c.picture("actor/storm", at + vec2(4.0 * sine_wave(c.animation_seconds() + index as f32, 0.2), 0.0))
            .raster_scale(0.62);
    }
}

/// Paints arrows on the edges of a map that wraps round. They go between the rows, where they cover nothing.
pub fn paint_wrap_arrows(c: &mut Canvas, map: MapGeometry) {
    let half_width = map.grid.columns() as f32 * PLOT_SIZE / 2.0;
    for (row, side) in (1..map.grid.rows()).flat_map(|row| [(row, -1.0), (row, 1.0)]) {
        let (at, outwards) = (
            map.turn(vec2(half_width + side * (half_width - 12.0), PLOT_SIZE * row as f32)),
            map.turn(vec2(side, 0.0)),
        );
        c.panel(rect_centred_on(at, 24.0, 24.0), INK).fully_rounded();
        c.picture("icon/wrap", at + outwards * sine_wave(c.animation_seconds(), 0.6))
            .raster_scale(0.65)
            .rotate(outwards.to_angle());
    }
}
