//! Paints the living planet on the map: each plot's reserves, the mules' gear, and the wildlife.

use bevy::prelude::*;
use faracre_rules::economy::{Land, ReserveLevel, expected_yield, forecast_output, reserve_level};
use faracre_rules::{Good, Migrant, MiningRig, PlotId};
use faracre_session::presentation::WildlifeMigration;
use faracre_ui::Canvas;
use faracre_ui::layout::{SplitRect, rect_centred_on};
use faracre_ui::motion::{animation_progress, ease, hashed_fraction, sine_wave};

use crate::context::Scene;
use crate::map_geometry::PLOT_SIZE;
use crate::palette::*;

/// Migrations start this many seconds into the production phase, once the outputs have appeared.
const MIGRATION_DELAY_SECONDS: f32 = 1.2;
const MIGRATION_SECONDS: f32 = 1.8;

pub fn reserve_fraction_left(reserve: ReserveLevel) -> f32 {
    reserve.left as f32 / reserve.full.max(1) as f32
}

/// Returns the name that pictures and texts use for a mule's mining rig or light harvesting, if it has either.
pub fn mule_gear_key(rig: Option<MiningRig>, is_light: bool) -> Option<&'static str> {
    match rig {
        Some(MiningRig::Deep) => Some("deep"),
        Some(MiningRig::Long) => Some("long"),
        None => is_light.then_some("light"),
    }
}

/// Picks the good whose reserve a plot shows. That is its mule's good, or else the most depleted one, or on untouched
/// ground the one that suits it best.
fn reserve_to_show(scene: Scene, land: &Land, plot: PlotId) -> Option<(Good, ReserveLevel)> {
    let reserve_of = |good| Some((good, reserve_level(scene.rules, land, plot, good)?));
    let likeliest = if land[plot].peaks > 0 { Good::Smithore } else { Good::Food };
    let all = [likeliest].into_iter().chain(Good::ALL).filter_map(reserve_of);
    let worn = all.min_by(|a, b| reserve_fraction_left(a.1).total_cmp(&reserve_fraction_left(b.1)));
    land[plot]
        .mule
        .map_or(worn, |good| reserve_of(good).or(worn.filter(|&(_, reserve)| reserve.left < reserve.full)))
}

/// Paints a gauge like a thermometer: the tube is the plot's reserve, and the bulb is what its mule will make next.
pub fn paint_reserve_gauge(c: &mut Canvas, scene: Scene, land: &Land, plot: PlotId, at: Vec2) {
    let site = land[plot];
    if let Some(gear) = mule_gear_key(site.rig, site.is_light) {
        let bobbing = if site.rig.is_some() {
            0.04 * sine_wave(c.animation_seconds() + hashed_fraction(plot.index()), 1.5)
        } else {
            0.0
        };
        c.picture(format!("rig/{gear}"), at + vec2(-31.0, 14.0)).raster_scale(0.62).stretch_taller(bobbing);
    }
    let Some((good, reserve)) = reserve_to_show(scene, land, plot) else { return };
    let (width, x) = (12.0, 37.0);
    let tube = rect_centred_on(at + vec2(x, -6.0), width, 30.0);
    let level = c.tween_number(("stock", plot.index(), good as u8), reserve_fraction_left(reserve), 1.0);
    let is_fresh = site.owner.is_none() && reserve.left == reserve.full;
    c.with_shift_and_fade(Vec2::ZERO, if is_fresh { 0.4 } else { 1.0 }, |c| {
        c.panel(tube, INK).fully_rounded();
        let mut inside = tube.inflate(-2.0);
        c.panel(inside.cut_bottom(inside.height() * level, 0.0), good_colour(good)).fully_rounded();
    });
    let Some(owner) = site.owner.filter(|_| site.mule == Some(good)) else { return };
    let Some(next) = forecast_output(scene.rules, land, plot, owner, good) else { return };
    let full_output = expected_yield(scene.rules, land, plot, owner, good)
        .map_or(0, |full_output| full_output.output(scene.rules, 0));
    let (fill, ink) =
        if next < full_output && !site.is_light { (BERRY, CREAM) } else { (good_colour(good), INK) };
    let (size, bulb) = (1.3 * c.readable_text_size(15.0), at + vec2(x - 3.0, 6.0));
    c.panel(rect_centred_on(bulb, size, size), fill).fully_rounded().border(2.0, INK);
    c.text(next.to_string(), bulb, 14.0, ink).align_centre();
}

pub fn paint_wildlife(c: &mut Canvas, scene: Scene) {
    let (features, land) = (scene.view.features(), scene.view.land());
    for plot in scene.view.plots().filter(|&plot| plot.is_river() && land[plot].mule.is_none()) {
        let fish = reserve_level(scene.rules, &land, plot, Good::Food)
            .map_or(0.0, |reserve| 3.0 * reserve_fraction_left(reserve));
        for index in 0..fish.round() as i32 {
            let time = c.animation_seconds() + 9.0 * hashed_fraction((plot.index(), index));
            let at = scene.map.centre_of(plot)
                + scene.map.turn(vec2(12.0 * sine_wave(time, 0.11), 26.0 * (index - 1) as f32));
            c.picture("life/fish", at)
                .raster_scale(0.45)
                .flip_horizontally(sine_wave(time + 0.25 / 0.11, 0.11) < 0.0);
        }
    }
    for (index, &plot) in features.herds.iter().enumerate() {
        let pasture = scene.map.centre_of(plot)
            + vec2(6.0 * (index % 3) as f32 - 40.0, if land[plot].mule.is_some() { 32.0 } else { 44.0 });
        let at = c.tween_or_jump(("herd", index), pasture, 3.5, 4.5 * PLOT_SIZE);
        let nibble = 0.03 * sine_wave(c.animation_seconds() + index as f32, 0.7);
        let steps = at.distance(pasture) > 3.0 && sine_wave(c.animation_seconds(), 3.0) > 0.0;
        c.picture(if steps { "life/herd-step" } else { "life/herd" }, at)
            .raster_scale(0.62)
            .flip_horizontally(pasture.x < at.x - 3.0)
            .stretch_taller(nibble);
    }
    for (index, &plot) in features.fliers.iter().enumerate() {
        let (time, roost) = (
            c.animation_seconds() + 7.0 * hashed_fraction(index),
            scene.map.centre_of(plot) - vec2(0.0, 34.0),
        );
        let at = c.tween(("flier", index), roost, 3.0);
        let faces_west =
            if at.distance(roost) > 12.0 { roost.x < at.x } else { sine_wave(time + 1.25, 0.2) < 0.0 };
        let wings = if sine_wave(time, 2.0) > 0.0 { "life/flier-step" } else { "life/flier" };
        c.picture(wings, at + vec2(16.0 * sine_wave(time, 0.2), 4.0 * sine_wave(time, 0.4)))
            .raster_scale(0.6)
            .flip_horizontally(faces_west);
    }
}

/// Paints seeds and fish travelling between plots, and then the Food that each plot has gained.
pub fn paint_migrations(c: &mut Canvas, scene: Scene) {
    let migrations = &scene.presentation.migrations;
    for (index, &WildlifeMigration { who, from, to, food }) in migrations.iter().enumerate() {
        let travelled = animation_progress(
            scene.age,
            MIGRATION_DELAY_SECONDS + 0.6 * hashed_fraction(index),
            MIGRATION_SECONDS,
        );
        let (from, to) = (scene.map.centre_of(from), scene.map.centre_of(to));
        let (picture, lift) = match who {
            _ if travelled == 0.0 || travelled == 1.0 => continue,
            Migrant::Seed => {
                ("life/seed", vec2(8.0 * sine_wave(travelled, 2.0), -46.0 * sine_wave(travelled, 0.5)))
            }
            Migrant::Fish => {
                ("life/fish", vec2(10.0 * sine_wave(travelled, 1.5), -16.0 * sine_wave(travelled, 1.5).abs()))
            }
            Migrant::Herd | Migrant::Flier => continue,
        };
        let angle =
            if who == Migrant::Fish { (to - from).to_angle() } else { 0.25 * sine_wave(travelled, 2.0) };
        let fading = if food == 0 { 2.0 } else { 8.0 };
        c.picture(picture, from.lerp(to, travelled) + lift)
            .raster_scale(0.7)
            .rotate(angle)
            .alpha((8.0 * travelled).min(fading * (1.0 - travelled)));
    }
    let opacity = ease(animation_progress(scene.age, MIGRATION_DELAY_SECONDS + MIGRATION_SECONDS + 0.5, 0.4));
    for plot in scene.view.plots() {
        let food: i32 = migrations.iter().filter(|moved| moved.to == plot).map(|moved| moved.food).sum();
        if food > 0 {
            let at = scene.map.centre_of(plot) + vec2(0.0, -32.0);
            c.with_shift_and_fade(vec2(0.0, 8.0 * (1.0 - opacity)), opacity, |c| {
                c.paint_text_pill(format!("+{food}"), at, 13.0, LIME, INK);
                c.picture("life/seed", at - vec2(1.5 * c.readable_text_size(13.0), 2.0)).raster_scale(0.55);
            });
        }
    }
}
