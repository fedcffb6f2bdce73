//! Paints the map: its ground, its scenery, and what has been built on each plot.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;
use faracre_rules::economy::{Land, Site};
use faracre_rules::planet::{Peak, Spot};
use faracre_rules::{Good, MuleLocation, Phase, PlotId};
use faracre_ui::motion::{animation_progress, ease_with_overshoot, hashed_fraction, sine_wave};
use faracre_ui::{Canvas, rect_centred_on};

use super::geometry::{MAP_AREA, plot_centre_on_map, spot_to_map_point};
use super::{colony_event, features, life};
use crate::context::Scene;
use crate::palette::*;

pub fn paint(c: &mut Canvas, scene: Scene) {
    c.picture("map/ground", MAP_AREA.min);
    for ripple in 0..9 {
        let along = (c.animation_seconds() * 0.035 + ripple as f32 / 9.0).fract();
        let at = vec2(
            MAP_AREA.center().x + 26.0 * (hashed_fraction(ripple) - 0.5),
            MAP_AREA.min.y + 14.0 + along * (MAP_AREA.height() - 28.0),
        );
        c.picture("map/ripple", at).alpha(12.0 * along.min(1.0 - along));
    }
    features::paint_storm_shade(c, scene);
    let land = if colony_event::has_taken_effect(scene) {
        scene.view.land()
    } else {
        scene.presentation.land_before
    };
    for plot in scene.view.plots() {
        paint_plot(c, scene, &land, plot, plot_centre_on_map(plot));
        if let Some(good) = land[plot].mule {
            paint_last_output(c, scene, plot, good, land[plot].output);
        }
        life::paint_reserve_gauge(c, scene, &land, plot, plot_centre_on_map(plot));
    }
    features::paint_tunnels(c, scene);
    if scene.rules.planet.wrap {
        features::paint_wrap_arrows(c);
    }
    life::paint_wildlife(c, scene);
    features::paint_storms(c, scene);
    life::paint_migrations(c, scene);
}

pub fn paint_plot(c: &mut Canvas, scene: Scene, land: &Land, plot: PlotId, at: Vec2) {
    let site = land[plot];
    if plot.is_town() {
        c.picture("map/town", at);
        if !c.is_compact() {
            c.paint_text_pill(t!("town"), at + vec2(0.0, 28.0), 13.0, INK, CREAM);
        }
        return;
    }
    if site.is_lake {
        c.picture("map/lake", at).flip_horizontally(plot.index().is_multiple_of(2));
        return;
    }
    let has_crater = scene.view.plot(plot).has_crater && !colony_event::awaits_meteorite(scene, plot);
    if has_crater {
        c.picture("map/crater", at);
    }
    match (site.owner, site.mule) {
        (Some(owner), Some(good)) => {
            if site.peaks > 0 {
                c.picture(format!("map/ridge-{}", site.peaks), at);
            }
            let works = if good == Good::Food && plot.is_river() { "paddy" } else { good.key() };
            let works_scale = c.tween_number(("works", plot.index()), 1.0, 0.3);
            let bobbing = 0.012 * sine_wave(c.animation_seconds() + hashed_fraction(plot.index()) * 3.0, 0.6);
            c.picture(format!("works/{works}"), at)
                .tint(seat_colour(owner))
                .stretch_evenly(works_scale)
                .stretch_taller(bobbing);
        }
        _ => {
            c.tween_number(("works", plot.index()), 0.5, 0.01);
            paint_scenery(c, site, has_crater, plot, at);
        }
    }
    let claim_scale =
        c.tween_number(("claim", plot.index()), if site.owner.is_some() { 1.0 } else { 1.3 }, 0.25);
    if let Some(owner) = site.owner {
        // A tunnel's mouth takes the emblem's usual corner, so the claim is turned to put the emblem in another.
        let angle = if features::has_tunnel_mouth(scene, plot) { -FRAC_PI_2 } else { 0.0 };
        c.picture("map/claim", at).tint(seat_colour(owner)).stretch_evenly(claim_scale).rotate(angle);
        c.picture(seat_emblem(owner), at - Vec2::from_angle(angle).rotate(Vec2::splat(38.0 * claim_scale)))
            .raster_scale(0.8)
            .tint(INK);
    }
    let hidden = scene
        .crystite_grades_in_replay()
        .map(|grades| grades[plot])
        .filter(|&grade| grade > 0 && !plot.is_river());
    if let Some(grade) = site.grade.or(hidden).filter(|_| scene.rules.planet.crystite) {
        // A grade that only a replay's viewer can see has a light label. One that the players knew has a dark label.
        let (fill, ink) = if site.grade.is_some() { (INK, CREAM) } else { (CREAM, INK) };
        // A phone has room only for the number, which takes the gem's colour in place of its icon.
        let (corner, size) = c.wide_or_compact(
            (at + vec2(28.0, -37.0), vec2(36.0, 20.0)),
            (at + vec2(35.0, -35.0), Vec2::splat(28.0)),
        );
        c.panel(Rect::from_center_size(corner, size), fill).fully_rounded();
        if c.is_compact() {
            c.text(grade.to_string(), corner, 14.0, if ink == CREAM { PINK } else { ink }).align_centre();
        } else {
            c.picture(good_icon(Good::Crystite), corner - vec2(8.0, 0.0))
                .raster_scale(0.34)
                .alpha(if grade == 0 { 0.4 } else { 1.0 });
            c.text(grade.to_string(), corner + vec2(7.0, 0.0), 14.0, ink).align_centre();
        }
    }
    if scene.view.land_sales().is_listed(plot) {
        c.picture("map/for-sale", at + vec2(-34.0, 30.0));
    }
}

pub fn paint_scenery(c: &mut Canvas, site: Site, has_crater: bool, plot: PlotId, at: Vec2) {
    if plot.is_river() {
        c.picture("map/reeds", at).flip_horizontally(plot.row() % 2 == 0);
    } else if site.peaks == 0 && !has_crater {
        let props = 1 + (plot.column() * 3 + plot.row() * plot.row() * 2 + plot.row() * 5) % 8;
        c.picture(format!("map/props-{props}"), at)
            .flip_horizontally(hashed_fraction(plot.index()) < 0.5)
            .alpha(if site.owner.is_some() { 0.45 } else { 1.0 });
    }
    for peak in Peak::all_on_plot(plot, site.peaks) {
        let scale = [1.25, 0.98, 0.84][usize::from(site.peaks.clamp(1, 3)) - 1];
        c.picture("map/peak", at + spot_to_map_point(peak.spot()) - spot_to_map_point(Spot::centre_of(plot)))
            .raster_scale(scale);
    }
}

/// Paints the label under a mule, with its good and a dot for each unit that it last made.
fn paint_last_output(c: &mut Canvas, scene: Scene, plot: PlotId, good: Good, units: i32) {
    let harvest = scene.view.mule(MuleLocation::Working(plot)).and_then(|mule| mule.harvest);
    let is_fresh = scene.view.phase() == Phase::Production;
    let pip_scale = |pip: i32| {
        if is_fresh {
            ease_with_overshoot(animation_progress(
                scene.age,
                0.02 * plot.index() as f32 + 0.1 * pip as f32,
                0.25,
            ))
        } else {
            1.0
        }
    };
    let was_idle = harvest.is_some_and(|harvest| harvest.was_idle) && units == 0;

    let pitch = (64.0 / units.max(1) as f32).min(9.0);
    let width = 24.0 + if units == 0 && harvest.is_some() { 14.0 } else { pitch * units as f32 };
    let x_offset = if features::has_tunnel_mouth(scene, plot) { (width / 2.0 - 22.0).max(0.0) } else { 0.0 };
    let area = rect_centred_on(
        plot_centre_on_map(plot) + vec2(x_offset, 39.0),
        width + 4.0,
        c.wide_or_compact(18.0, 24.0),
    );
    let at = |x: f32| vec2(area.min.x + x, area.center().y);
    c.panel(area, if was_idle { BERRY } else { INK }).fully_rounded();
    c.picture(good_icon(good), at(13.0)).raster_scale(0.42);
    for pip in 0..units {
        let size = c.wide_or_compact(6.0, 7.5) * pip_scale(pip);
        c.panel(rect_centred_on(at(27.0 + pitch * pip as f32), size, size), CREAM).fully_rounded();
    }
    if was_idle {
        c.picture("icon/cross", at(30.0)).raster_scale(0.5);
    } else if units == 0 && harvest.is_some() {
        c.text("0", at(30.0), 13.0, CREAM).align_centre();
    }
    let opacity = pip_scale(0);
    if is_fresh
        && scene.age < 3.5
        && scene.view.plot(plot).owner.is_some_and(|owner| scene.is_local_seat(owner))
    {
        c.with_shift_and_fade(vec2(0.0, -14.0 * opacity), opacity.min(3.5 - scene.age), |c| {
            c.paint_text_pill(format!("+{units}"), plot_centre_on_map(plot), 20.0, CREAM, INK)
        });
    }
}
