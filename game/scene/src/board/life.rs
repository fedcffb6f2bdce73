//! The living planet on the map: what each plot has left, the mules' gear, and whatever wanders.

use bevy::prelude::*;
use faracre_rules::economy::{Land, ReserveLevel, expected_yield, forecast, reserve_level};
use faracre_rules::{Good, Migrant, MiningRig, PlotId};
use faracre_session::presentation::Migration;
use faracre_ui::motion::{ease, hashed_fraction, progress, wave};
use faracre_ui::{Canvas, Split, around};

use super::geometry::{PLOT_SIZE, centre_of};
use crate::context::Scene;
use crate::palette::*;

/// Into the harvest's scene, once the outputs have popped up; in seconds.
const MIGRATES_AT: f32 = 1.2;
const JOURNEY: f32 = 1.8;

pub fn share(gauge: ReserveLevel) -> f32 {
    gauge.left as f32 / gauge.full.max(1) as f32
}

pub fn gear(rig: Option<MiningRig>, is_light: bool) -> Option<&'static str> {
    match rig {
        Some(MiningRig::Deep) => Some("deep"),
        Some(MiningRig::Long) => Some("long"),
        None => is_light.then_some("light"),
    }
}

/// The mule's good; or else the most worn, and on fresh ground what it is best for.
fn good_to_show(scene: Scene, land: &Land, plot: PlotId) -> Option<(Good, ReserveLevel)> {
    let gauged = |good| Some((good, reserve_level(scene.rules, land, plot, good)?));
    let likeliest = if land[plot].peaks > 0 { Good::Smithore } else { Good::Food };
    let all = [likeliest].into_iter().chain(Good::ALL).filter_map(gauged);
    let worn = all.min_by(|a, b| share(a.1).total_cmp(&share(b.1)));
    land[plot].mule.map_or(worn, |good| gauged(good).or(worn.filter(|&(_, gauge)| gauge.left < gauge.full)))
}

/// Like a thermometer: the tube is what is left, and the bulb what the mule will make next.
pub fn stock(c: &mut Canvas, scene: Scene, land: &Land, plot: PlotId, at: Vec2) {
    let site = land[plot];
    if let Some(gear) = gear(site.rig, site.is_light) {
        let toil =
            if site.rig.is_some() { 0.04 * wave(c.now() + hashed_fraction(plot.index()), 1.5) } else { 0.0 };
        c.picture(format!("rig/{gear}"), at + vec2(-31.0, 14.0)).scale(0.62).stretch_taller(toil);
    }
    let Some((good, gauge)) = good_to_show(scene, land, plot) else { return };
    let (width, x) = c.by_layout((10.0, 38.0), (14.0, 35.0));
    let tube = around(at + vec2(x, c.by_layout(-6.0, -2.0)), width, c.by_layout(40.0, 38.0));
    let level = c.tween_number(("stock", plot.index(), good as u8), share(gauge), 1.0);
    let is_fresh = site.owner.is_none() && gauge.left == gauge.full;
    c.group(Vec2::ZERO, if is_fresh { 0.4 } else { 1.0 }, |c| {
        c.panel(tube, INK).round();
        let mut inside = tube.inflate(-2.0);
        c.panel(inside.cut_bottom(inside.height() * level, 0.0), good_colour(good)).round();
    });
    let Some(owner) = site.owner.filter(|_| site.mule == Some(good)) else { return };
    let Some(next) = forecast(scene.rules, land, plot, owner, good) else { return };
    let most =
        expected_yield(scene.rules, land, plot, owner, good).map_or(0, |most| most.output(scene.rules, 0));
    let (fill, ink) = if next < most && !site.is_light { (BERRY, CREAM) } else { (good_colour(good), INK) };
    let (size, bulb) = (c.by_layout(21.0, 29.0), at + vec2(x, c.by_layout(21.0, 28.0)));
    c.panel(around(bulb, size, size), fill).round().border(2.0, INK);
    c.text(next.to_string(), bulb, 14.0, ink).centre();
}

pub fn wildlife(c: &mut Canvas, scene: Scene) {
    let (features, land) = (scene.view.features(), scene.view.land());
    for plot in scene.view.plots().filter(|&plot| plot.is_river() && land[plot].mule.is_none()) {
        let fish =
            reserve_level(scene.rules, &land, plot, Good::Food).map_or(0.0, |gauge| 3.0 * share(gauge));
        for index in 0..fish.round() as i32 {
            let time = c.now() + 9.0 * hashed_fraction((plot.index(), index));
            let at = centre_of(plot) + vec2(12.0 * wave(time, 0.11), 26.0 * (index - 1) as f32);
            c.picture("life/fish", at).scale(0.45).flip(wave(time + 0.25 / 0.11, 0.11) < 0.0);
        }
    }
    for (index, &plot) in features.herds.iter().enumerate() {
        let pasture = centre_of(plot)
            + vec2(6.0 * (index % 3) as f32 - 40.0, if land[plot].mule.is_some() { 32.0 } else { 44.0 });
        let at = c.tween_or_jump(("herd", index), pasture, 3.5, 4.5 * PLOT_SIZE);
        let nibble = 0.03 * wave(c.now() + index as f32, 0.7);
        let steps = at.distance(pasture) > 3.0 && wave(c.now(), 3.0) > 0.0;
        c.picture(if steps { "life/herd-step" } else { "life/herd" }, at)
            .scale(0.62)
            .flip(pasture.x < at.x - 3.0)
            .stretch_taller(nibble);
    }
    for (index, &plot) in features.fliers.iter().enumerate() {
        let (time, roost) = (c.now() + 7.0 * hashed_fraction(index), centre_of(plot) - vec2(0.0, 34.0));
        let at = c.tween(("flier", index), roost, 3.0);
        let faces_west =
            if at.distance(roost) > 12.0 { roost.x < at.x } else { wave(time + 1.25, 0.2) < 0.0 };
        let wings = if wave(time, 2.0) > 0.0 { "life/flier-step" } else { "life/flier" };
        c.picture(wings, at + vec2(16.0 * wave(time, 0.2), 4.0 * wave(time, 0.4)))
            .scale(0.6)
            .flip(faces_west);
    }
}

/// Seeds and fish travel, and then each plot shows the Food that it has gained.
pub fn migrations(c: &mut Canvas, scene: Scene) {
    let migrations = &scene.presentation.migrations;
    for (index, &Migration { who, from, to, food }) in migrations.iter().enumerate() {
        let gone = progress(scene.age, MIGRATES_AT + 0.6 * hashed_fraction(index), JOURNEY);
        let (from, to) = (centre_of(from), centre_of(to));
        let (picture, lift) = match who {
            _ if gone == 0.0 || gone == 1.0 => continue,
            Migrant::Seed => ("life/seed", vec2(8.0 * wave(gone, 2.0), -46.0 * wave(gone, 0.5))),
            Migrant::Fish => ("life/fish", vec2(10.0 * wave(gone, 1.5), -16.0 * wave(gone, 1.5).abs())),
            Migrant::Herd | Migrant::Flier => continue,
        };
        let dive = if who == Migrant::Fish { (to - from).to_angle() } else { 0.25 * wave(gone, 2.0) };
        let fading = if food == 0 { 2.0 } else { 8.0 };
        c.picture(picture, from.lerp(to, gone) + lift)
            .scale(0.7)
            .turn(dive)
            .alpha((8.0 * gone).min(fading * (1.0 - gone)));
    }
    let shown = ease(progress(scene.age, MIGRATES_AT + JOURNEY + 0.5, 0.4));
    for plot in scene.view.plots() {
        let food: i32 = migrations.iter().filter(|moved| moved.to == plot).map(|moved| moved.food).sum();
        if food > 0 {
            let at = centre_of(plot) + vec2(0.0, c.by_layout(-36.0, -32.0));
            c.group(vec2(0.0, 8.0 * (1.0 - shown)), shown, |c| {
                c.pill(format!("+{food}"), at, 13.0, LIME, INK);
                c.picture("life/seed", at - vec2(c.by_layout(19.0, 30.0), 2.0)).scale(0.55);
            });
        }
    }
}
