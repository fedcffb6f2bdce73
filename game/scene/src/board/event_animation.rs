//! Paints the landing and the colony events. Each is a short animation on the map that ends by marking what changed.

use bevy::prelude::*;
use faracre_rules::{ColonyEvent, ColonyEventReport};
use faracre_session::words;
use faracre_ui::Canvas;
use faracre_ui::motion::{animation_progress, ease, ease_with_overshoot, hashed_fraction, sine_wave};

use super::colony_event::{SECONDS_UNTIL_IMPACT, current_event, has_taken_effect};
use super::{markers, walkers};
use crate::context::Scene;
use crate::figures;
use crate::map_geometry::PLOT_SIZE;
use crate::palette::*;

pub fn paint(c: &mut Canvas, scene: Scene) {
    let Some(report) = current_event(scene) else { return paint_landing(c, scene) };
    paint_event_animation(c, scene, report);
    if has_taken_effect(scene) {
        paint_output_changes(c, scene);
    }
}

/// Paints the ship coming down over the town.
fn paint_landing(c: &mut Canvas, scene: Scene) {
    let (landed, pad) =
        (ease(animation_progress(scene.age, 0.0, 2.2)), scene.map.centre_of(scene.view.grid().town()));
    let at = vec2(60.0, 30.0).lerp(pad - vec2(0.0, 92.0), landed)
        + vec2(0.0, 4.0 * sine_wave(c.animation_seconds(), 0.4));
    c.picture("icon/shadow", vec2(at.x, pad.y - 30.0)).raster_scale(2.4).alpha(landed);
    c.with_shift_and_fade(Vec2::ZERO, landed * 4.0, |c| figures::paint_ship(c, at, 0.8, landed < 0.99));
}

fn paint_event_animation(c: &mut Canvas, scene: Scene, report: ColonyEventReport) {
    let (age, now, map) = (scene.age, c.animation_seconds(), scene.map.area());
    let (approach, since_impact) =
        (animation_progress(age, 0.0, SECONDS_UNTIL_IMPACT), (age - SECONDS_UNTIL_IMPACT).max(0.0));
    let opacity = 1.0 - animation_progress(age, 3.0, 0.8);
    let target = report.plot.map(|plot| scene.map.centre_of(plot));
    match (report.event, target) {
        (ColonyEvent::Ship, _) => paint_landing(c, scene),
        (ColonyEvent::Pests, _) => {
            let farm = target.unwrap_or(map.center() - vec2(200.0, 0.0));
            for pest in 0..3 {
                let feeding_spot = farm + Vec2::from_angle(2.1 * pest as f32 + now) * 26.0;
                let from = vec2(map.min.x + 40.0, map.min.y + 40.0 + 400.0 * hashed_fraction(pest));
                let hop = vec2(0.0, -8.0 * sine_wave(now + hashed_fraction(pest), 1.5).abs());
                c.picture("actor/pest", from.lerp(feeding_spot, ease(approach)) + hop)
                    .raster_scale(0.55)
                    .alpha(opacity);
            }
        }
        (ColonyEvent::Pirates, _) => {
            let way = 0.5 * ease(approach) + 0.5 * animation_progress(age, 2.2, 1.0).powi(2);
            let at = vec2(
                map.min.x + 90.0 + way * (map.width() - 180.0),
                map.min.y + 130.0 + 8.0 * sine_wave(now, 0.7),
            );
            for load in 0..12 {
                let hauled = animation_progress(age, 0.6 + 0.08 * load as f32, 0.7);
                let from = map.min
                    + map.size()
                        * vec2(
                            0.1 + 0.8 * hashed_fraction((load, 0)),
                            0.3 + 0.6 * hashed_fraction((load, 1)),
                        );
                let icon = good_icon(scene.rules.colony.pirates_take);
                c.picture(icon, from.lerp(at, hauled * hauled))
                    .raster_scale(0.7)
                    .alpha(8.0 * hauled.min(1.0 - hauled));
            }
            c.picture("actor/pirate-ship", at)
                .raster_scale(1.3)
                .alpha((approach * 4.0).min(1.0 - animation_progress(age, 2.9, 0.3)));
        }
        (ColonyEvent::AcidRain, _) => {
            let start = scene.map.turn(vec2(0.0, PLOT_SIZE * report.row.unwrap_or(0) as f32));
            let band = Rect {
                min: start,
                max: start + scene.map.turn(vec2(PLOT_SIZE * scene.map.grid.columns() as f32, PLOT_SIZE)),
            };
            c.panel(band, LIME.with_alpha(0.16 * approach)).border(3.0, LIME.with_alpha(approach));
            for drop in 0..36 {
                let fallen = (now * 0.9 + hashed_fraction((drop, 0))).fract();
                let from = band.min
                    + 20.0
                    + (band.size() - vec2(40.0, 100.0))
                        * vec2(hashed_fraction((drop, 1)), hashed_fraction((drop, 2)));
                c.picture("actor/raindrop", from + vec2(0.0, 76.0 * fallen))
                    .raster_scale(0.5)
                    .alpha(approach * opacity * (1.0 - fallen) * 2.0);
            }
            for column in (0..scene.map.grid.columns()).step_by(2) {
                let at = start
                    + scene.map.turn(vec2(PLOT_SIZE * column as f32, 0.0))
                    + vec2(30.0 + 24.0 * ease(approach), 26.0);
                c.picture("actor/rain-cloud", at).raster_scale(0.8).alpha(approach * opacity);
            }
        }
        (ColonyEvent::Planetquake, _) => {
            for crack in 0..6 {
                let at = map.min
                    + map.size() * vec2(0.1 + 0.16 * crack as f32, 0.15 + 0.7 * hashed_fraction(crack));
                c.picture("actor/crack", at)
                    .stretch_evenly(ease_with_overshoot(animation_progress(age, 0.1 * crack as f32, 0.3)))
                    .alpha(opacity);
            }
            if let Some((from, to)) = target.zip(report.moved_to.map(|plot| scene.map.centre_of(plot))) {
                c.picture("actor/dust", from.midpoint(to))
                    .raster_scale(1.6)
                    .stretch_evenly(ease(approach))
                    .alpha(1.0 - animation_progress(since_impact, 0.3, 1.0));
                c.picture("icon/arrow", from.midpoint(to))
                    .raster_scale(1.5)
                    .rotate((to - from).to_angle())
                    .alpha(since_impact);
            }
        }
        (ColonyEvent::Sunspots, _) => {
            c.panel(map, GOLD.with_alpha(0.2 * approach * opacity));
            c.picture("actor/sun", vec2(map.center().x, 110.0))
                .raster_scale(1.3)
                .stretch_evenly(ease_with_overshoot(approach))
                .rotate(0.15 * sine_wave(now, 0.3))
                .alpha(opacity);
        }
        (ColonyEvent::Meteorite, Some(at)) if age < SECONDS_UNTIL_IMPACT => {
            c.picture("actor/meteor", at - Vec2::splat(500.0 * (1.0 - approach)));
        }
        (ColonyEvent::Meteorite, Some(at)) => {
            c.picture("actor/blast", at)
                .raster_scale(1.4)
                .stretch_evenly(ease_with_overshoot(since_impact * 4.0))
                .alpha(1.0 - animation_progress(since_impact, 0.3, 0.6));
        }
        (ColonyEvent::Radiation, Some(at)) => {
            c.picture("actor/radiation", at)
                .stretch_evenly(ease_with_overshoot(approach))
                .rotate(now)
                .alpha(opacity);
            if let Some(site) = report
                .plot
                .map(|plot| scene.presentation.land_before[plot])
                .filter(|_| has_taken_effect(scene))
            {
                walkers::paint_bolting_mule(
                    c,
                    map,
                    site.owner.unwrap_or(scene.me),
                    at + vec2(0.0, 30.0),
                    site.mule,
                    since_impact,
                );
            }
        }
        (ColonyEvent::StoreFire, _) => {
            for (x, delay) in [(-30.0, 0.2), (30.0, 0.4), (0.0, 0.0)] {
                let at = scene.map.centre_of(scene.view.grid().town())
                    + vec2(x, -14.0 - 0.3 * (30.0 - f32::abs(x)));
                c.picture("actor/flame", at)
                    .raster_scale(0.7)
                    .stretch_evenly(ease_with_overshoot(animation_progress(age, delay, 0.5)))
                    .stretch_taller(0.07 * sine_wave(now + delay, 2.0));
            }
        }
        (ColonyEvent::Meteorite | ColonyEvent::Radiation, None) => {}
    }
    if let Some(plot) = report.plot.filter(|_| has_taken_effect(scene) && report.moved_to.is_none()) {
        markers::paint_selection_brackets(c, scene, plot);
    }
}

/// Marks each plot whose output the event changed, or whose mule it took.
fn paint_output_changes(c: &mut Canvas, scene: Scene) {
    let (before, after) = (&scene.presentation.land_before, scene.view.land());
    let opacity = ease(animation_progress(scene.age, SECONDS_UNTIL_IMPACT, 0.4));
    for (plot, ..) in before.working_mules() {
        let (text, fill, ink) = match after[plot].output - before[plot].output {
            _ if after[plot].mule.is_none() => {
                (if c.zoom_scale() > 0.75 { t!("mule-lost") } else { "×".into() }, BERRY, CREAM)
            }
            0 => continue,
            change @ 1.. => (words::format_with_sign(change), LIME, INK),
            change => (words::format_with_sign(change), BERRY, CREAM),
        };
        c.with_shift_and_fade(vec2(0.0, -12.0 * opacity), opacity, |c| {
            c.paint_text_pill(text, scene.map.centre_of(plot), 17.0, fill, ink)
        });
    }
}
