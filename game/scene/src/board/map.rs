//! Paints the map: its ground, its scenery, and what has been built on each plot.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;
use faracre_rules::economy::{Land, Site};
use faracre_rules::planet::Peak;
use faracre_rules::{Climate, Good, MuleLocation, Phase, PlotId, Seat};
use faracre_ui::layout::{SplitRect, rect, rect_centred_on};
use faracre_ui::motion::{animation_progress, ease_with_overshoot, hashed_fraction, sine_wave};
use faracre_ui::{Canvas, text_width};

use super::{colony_event, features, life};
use crate::context::Scene;
use crate::map_geometry::{MapGeometry, PLOT_SIZE};
use crate::palette::*;

pub fn paint(c: &mut Canvas, scene: Scene) {
    paint_ground(c, scene.map);
    features::paint_storm_shade(c, scene);
    let land = if colony_event::has_taken_effect(scene) {
        scene.view.land()
    } else {
        scene.presentation.land_before.clone()
    };
    // During a player's turn their own land stands out, because the rivals' is fainter.
    let has_turn = |seat: Seat| scene.view.phase() == Phase::Development && scene.view.turn(seat).is_open();
    let is_own_turn = scene.people.iter().any(|controller| has_turn(controller.seat));
    let rival_opacity = c.tween_number("rival land", if is_own_turn { 0.62 } else { 1.0 }, 0.4);
    for plot in scene.view.plots() {
        let is_rivals = land[plot].owner.is_some_and(|owner| !scene.is_local_seat(owner));
        c.with_shift_and_fade(Vec2::ZERO, if is_rivals { rival_opacity } else { 1.0 }, |c| {
            paint_plot(c, scene, &land, plot, scene.map.centre_of(plot));
            life::paint_reserve_gauge(c, scene, &land, plot, scene.map.centre_of(plot));
        });
        c.with_shift_and_fade(Vec2::ZERO, if is_rivals { rival_opacity.sqrt() } else { 1.0 }, |c| {
            land[plot]
                .mule
                .into_iter()
                .for_each(|good| paint_last_output(c, scene, plot, good, land[plot].output));
        });
    }
    features::paint_tunnels(c, scene);
    if scene.rules.planet.wrap {
        features::paint_wrap_arrows(c, scene.map);
    }
    life::paint_wildlife(c, scene);
    features::paint_storms(c, scene);
    life::paint_migrations(c, scene);
}

/// Paints the soil, the river and the grid.
pub fn paint_ground(c: &mut Canvas, map: MapGeometry) {
    const GROUND_SIZE: Vec2 = Vec2::new(936.0, 520.0);
    let (size, town) = (map.turn(map.area().size()), map.turn(map.centre_of(map.grid.town())));
    c.picture(map.picture("map/ground"), Vec2::ZERO).reshape(size / GROUND_SIZE, map.is_on_side);
    c.picture(
        if map.is_river_dry { "map/dry-river".into() } else { map.picture("map/river") },
        map.turn(vec2(town.x, size.y / 2.0)),
    )
    .reshape(vec2(1.0, size.y / GROUND_SIZE.y), map.is_on_side);
    for ripple in (0..9).filter(|_| !map.is_river_dry) {
        let along = (c.animation_seconds() * 0.035 + ripple as f32 / 9.0).fract();
        let at = vec2(town.x + 26.0 * (hashed_fraction(ripple) - 0.5), 14.0 + along * (size.y - 28.0));
        c.picture(map.picture("map/ripple"), map.turn(at))
            .reshape(Vec2::ONE, map.is_on_side)
            .alpha(12.0 * along.min(1.0 - along));
    }
    let (area, plots) = (map.area(), map.size_in_plots().as_ivec2());
    let across = (1..plots.y).map(|row| rect(0.0, PLOT_SIZE * row as f32 - 1.0, area.width(), 2.0));
    for line in (1..plots.x)
        .map(|column| rect(PLOT_SIZE * column as f32 - 1.0, 0.0, 2.0, area.height()))
        .chain(across)
    {
        c.panel(
            line,
            if map.climate == Climate::Desert { SOIL.with_alpha(0.25) } else { INK.with_alpha(0.16) },
        )
        .corner_radius(0.0);
    }
}

pub fn paint_owner_tint(c: &mut Canvas, owner: Seat, plot: PlotId, at: Vec2) {
    // Water would turn grey under a strong tint, and gold needs lightening to differ from sand.
    let strength = if plot.is_river() { 0.3 } else { 0.8 };
    c.panel(rect_centred_on(at, 102.0, 102.0), seat_colour(owner).mix(&CREAM, 0.3).with_alpha(strength))
        .corner_radius(13.0)
        .border(4.0, INK.with_alpha(0.55));
}

pub fn paint_claim_frame(c: &mut Canvas, owner: Seat, at: Vec2, scale: f32, angle: f32) {
    c.picture("map/claim", at).tint(seat_colour(owner)).stretch_evenly(scale).rotate(angle);
    c.picture(seat_emblem(owner), at - Vec2::from_angle(angle).rotate(Vec2::splat(36.0 * scale))).tint(INK);
}

pub fn paint_plot(c: &mut Canvas, scene: Scene, land: &Land, plot: PlotId, at: Vec2) {
    let site = land[plot];
    if plot.is_town() {
        c.picture("map/town", at);
        if c.zoom_scale() > 0.7 {
            c.paint_text_pill(t!("town"), at + vec2(0.0, 28.0), 13.0, INK, CREAM);
        }
        return;
    }
    if site.is_lake {
        c.picture(scene.map.picture("map/lake"), at).flip_horizontally(plot.index().is_multiple_of(2));
        return;
    }
    site.owner.into_iter().for_each(|owner| paint_owner_tint(c, owner, plot, at));
    let has_crater = scene.view.plot(plot).has_crater && !colony_event::awaits_meteorite(scene, plot);
    if has_crater {
        c.picture(scene.map.picture("map/crater"), at);
    }
    match (site.owner, site.mule) {
        (Some(owner), Some(good)) => {
            if site.peaks > 0 {
                c.picture(scene.map.picture(&format!("map/ridge-{}", site.peaks)), at);
            }

            let works_scale = c.tween_number(("works", plot.index()), 1.0, 0.3);
            let bobbing = 0.012 * sine_wave(c.animation_seconds() + hashed_fraction(plot.index()) * 3.0, 0.6);
            c.picture(works_picture(scene.map, plot, good), at)
                .tint(seat_colour(owner))
                .stretch_evenly(works_scale)
                .stretch_taller(bobbing);
        }
        _ => {
            c.tween_number(("works", plot.index()), 0.5, 0.01);
            paint_scenery(c, scene.map, site, has_crater, plot, at);
        }
    }
    let claim_scale =
        c.tween_number(("claim", plot.index()), if site.owner.is_some() { 1.0 } else { 1.3 }, 0.25);
    if let Some(owner) = site.owner {
        // A tunnel's mouth takes the emblem's usual corner, so the claim is turned to put the emblem in another.
        let angle = if features::has_tunnel_mouth(scene, plot) { -FRAC_PI_2 } else { 0.0 };
        paint_claim_frame(c, owner, at, claim_scale, angle);
    }
    let hidden = scene
        .crystite_grades_in_replay()
        .map(|grades| grades[plot])
        .filter(|&grade| grade > 0 && !plot.is_river());
    if let Some(grade) = site.grade.or(hidden).filter(|_| scene.rules.planet.crystite) {
        // A grade that only a replay's viewer can see has a cream label. One that the players knew has Crystite's pink.
        let fill = if site.grade.is_some() { PINK } else { CREAM };
        let side = 1.3 * c.readable_text_size(16.0);
        let corner = at + Vec2::splat(50.0 - side / 2.0);
        // A plot with no Crystite matters less, so its label is faint.
        c.with_shift_and_fade(Vec2::ZERO, if grade == 0 { 0.4 } else { 1.0 }, |c| {
            c.panel(rect_centred_on(corner, side, side), fill).corner_radius(side / 4.0).border(1.5, INK);
            c.text(grade.to_string(), corner, 16.0, INK).align_centre();
        });
    }
    if scene.view.land_sales().is_listed(plot) {
        c.picture("map/for-sale", at + vec2(-34.0, 30.0));
    }
}

pub fn works_picture(map: MapGeometry, plot: PlotId, good: Good) -> String {
    format!(
        "works/{}",
        if good == Good::Food && plot.is_river() && !map.is_river_dry { "paddy" } else { good.key() }
    )
}

pub fn paint_scenery(c: &mut Canvas, map: MapGeometry, site: Site, has_crater: bool, plot: PlotId, at: Vec2) {
    if plot.is_river() && !map.is_river_dry {
        c.picture(map.picture("map/reeds"), at)
            .flip_horizontally(plot.row() % 2 == 0)
            .alpha(if map.is_on_side { 0.6 } else { 1.0 });
    } else if site.peaks == 0 && !has_crater && !plot.is_river() {
        let props = 1 + (plot.column() * 3 + plot.row() * plot.row() * 2 + plot.row() * 5) % 8;
        c.picture(map.picture(&format!("map/props-{props}")), at)
            .flip_horizontally(hashed_fraction(plot.index()) < 0.5)
            .alpha(if site.owner.is_some() { 0.45 } else { 1.0 });
    }
    for peak in Peak::all_on_plot(plot, site.peaks) {
        let scale = [1.25, 0.98, 0.84][usize::from(site.peaks.clamp(1, 3)) - 1];
        c.picture(map.picture("map/peak"), at + map.point_at(peak.spot()) - map.centre_of(plot))
            .raster_scale(scale);
    }
}

/// Paints the label under a mule, with its good and how many units it last made.
fn paint_last_output(c: &mut Canvas, scene: Scene, plot: PlotId, good: Good, units: i32) {
    let harvest = scene.view.mule(MuleLocation::Working(plot)).and_then(|mule| mule.harvest);
    let (is_fresh, centre) = (scene.view.phase() == Phase::Production, scene.map.centre_of(plot));
    let counted = if is_fresh {
        animation_progress(scene.age, 0.02 * plot.index() as f32, 0.1 * units.max(1) as f32)
    } else {
        1.0
    };
    let was_idle = harvest.is_some_and(|harvest| harvest.was_idle) && units == 0;
    // A mule that has not yet had a harvest shows only its good.
    let (figure, size) =
        (harvest.map(|_| (units as f32 * counted).round().to_string()), c.readable_text_size(23.0));
    let width = 1.2 * size + figure.as_ref().map_or(0.0, |figure| text_width(figure, size) + 0.25 * size);
    let left = if features::has_tunnel_mouth(scene, plot) {
        -24.0
    } else {
        (-width / 2.0).min(49.0 - 1.3 * c.readable_text_size(16.0) - width).max(-52.0)
    };
    let area = rect(centre.x + left, centre.y + 50.0 - 1.2 * size, width, 1.2 * size);
    c.panel(area, if was_idle { BERRY } else { INK }).fully_rounded();
    c.picture(good_icon(good), area.left_middle() + vec2(0.6 * size, 0.0)).raster_scale(size / 42.0);
    figure
        .into_iter()
        .for_each(|figure| _ = c.text(figure, area.left_middle() + vec2(1.15 * size, 0.0), size, CREAM));
    if is_fresh
        && scene.age < 3.5
        && scene.view.plot(plot).owner.is_some_and(|owner| scene.is_local_seat(owner))
    {
        let risen = ease_with_overshoot(animation_progress(scene.age, 0.02 * plot.index() as f32, 0.25));
        c.with_shift_and_fade(vec2(0.0, -14.0 * risen), risen.min(3.5 - scene.age), |c| {
            c.paint_text_pill(format!("+{units}"), centre, 24.0, CREAM, INK)
        });
    }
}
