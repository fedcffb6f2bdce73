//! Paints the landing and the colony events. Each is a short animation on the map that ends by marking what changed.

use bevy::prelude::*;
use faracre_rules::{ColonyEvent, ColonyEventReport, Phase, PlotId};
use faracre_session::words;
use faracre_ui::motion::{animation_progress, ease, ease_with_overshoot, hashed_fraction, sine_wave};
use faracre_ui::{Canvas, rect};

use super::geometry::{MAP_AREA, PLOT_SIZE, map_zoom, plot_centre_on_map, with_map_zoom};
use super::{land_grant, strip, walkers};
use crate::context::Scene;
use crate::figures;
use crate::palette::*;

/// An event takes effect this many seconds into its animation.
const SECONDS_UNTIL_IMPACT: f32 = 0.9;

fn current_event(scene: Scene) -> Option<ColonyEventReport> {
    scene.view.history().happening.filter(|_| scene.view.phase() == Phase::ColonyEvent)
}

/// Returns whether the event's animation has reached its impact. Until then the map is shown as it was before.
pub fn has_taken_effect(scene: Scene) -> bool {
    current_event(scene).is_none() || scene.age >= SECONDS_UNTIL_IMPACT
}

/// Returns whether a meteorite is still on its way to this plot, whose crater mustn't show yet.
pub fn awaits_meteorite(scene: Scene, plot: PlotId) -> bool {
    !has_taken_effect(scene)
        && current_event(scene)
            .is_some_and(|report| report.event == ColonyEvent::Meteorite && report.plot == Some(plot))
}

/// Returns how far a planetquake or a meteorite shakes the map in this frame.
pub fn shake_offset(scene: Scene) -> Vec2 {
    let start = match current_event(scene).map(|report| report.event) {
        Some(ColonyEvent::Planetquake) => 0.0,
        Some(ColonyEvent::Meteorite) if scene.age >= SECONDS_UNTIL_IMPACT => 0.4,
        _ => return Vec2::ZERO,
    };
    vec2(sine_wave(scene.age, 7.0), 0.5 * sine_wave(scene.age, 5.0))
        * 5.0
        * (1.0 - animation_progress(scene.age, start, 1.6))
}

pub fn paint(c: &mut Canvas, scene: Scene) {
    let Some(report) = current_event(scene) else {
        with_map_zoom(c, |c| paint_landing(c, scene));
        let goal = t!("landing-goal", rounds = scene.rules.rounds);
        return strip::paint_event_story(
            c,
            scene,
            "event/ship".into(),
            t!("landing-title"),
            &t!("landing-story"),
            &goal,
        );
    };
    with_map_zoom(c, |c| {
        paint_event_animation(c, scene, report);
        if has_taken_effect(scene) {
            paint_output_changes(c, scene);
        }
    });
    let key = report.event.key();
    if let Some(renewal) =
        words::translate_if_present(&format!("renewal-{key}")).filter(|_| scene.rules.living.enabled)
    {
        let map = map_zoom(c).apply_to_rect(MAP_AREA);
        c.announce_to_screen_reader(&renewal);
        scene.paint_sliding_in(c, SECONDS_UNTIL_IMPACT, |c| {
            c.paint_text_pill(
                renewal,
                vec2(map.center().x, map.max.y - 4.0),
                c.wide_or_compact(16.0, 12.0),
                LIME,
                INK,
            )
        });
    }
    let (title, story) = (t!(format!("event-{key}-title")), t!(format!("event-{key}-story")));
    strip::paint_event_story(
        c,
        scene,
        format!("event/{key}"),
        title,
        &story,
        &describe_effect(scene, report),
    );
}

fn describe_effect(scene: Scene, report: ColonyEventReport) -> String {
    let colony_rules = &scene.rules.colony;
    let victim = report
        .plot
        .and_then(|plot| scene.presentation.land_before[plot].owner)
        .map(|seat| scene.player_name(seat));
    match (report.event, victim) {
        (ColonyEvent::Pests, Some(name)) => t!("effect-pests", name = name),
        (ColonyEvent::Radiation, Some(name)) => t!("effect-radiation", name = name),
        (ColonyEvent::Pirates, _) => t!("effect-pirates", good = words::good_name(colony_rules.pirates_take)),
        (ColonyEvent::AcidRain, _) => t!("effect-acid-rain"),
        (ColonyEvent::Planetquake, _) if report.moved_to.is_some() => t!("effect-planetquake-moved"),
        (ColonyEvent::Planetquake, _) => t!("effect-planetquake"),
        (ColonyEvent::Sunspots, _) => t!("effect-sunspots", units = colony_rules.sunspot_energy),
        (ColonyEvent::Meteorite, _) if scene.rules.planet.crystite && report.plot.is_some() => {
            t!("effect-meteorite-seam")
        }
        (ColonyEvent::Meteorite, _) if report.plot.is_some() => t!("effect-meteorite"),
        (ColonyEvent::StoreFire, _) => t!("effect-store-fire"),
        (ColonyEvent::Ship, _) => t!("effect-ship"),
        (ColonyEvent::Pests | ColonyEvent::Radiation | ColonyEvent::Meteorite, _) => t!("effect-none"),
    }
}

/// Paints the ship coming down over the town.
fn paint_landing(c: &mut Canvas, scene: Scene) {
    let (landed, pad) =
        (ease(animation_progress(scene.age, 0.0, 2.2)), plot_centre_on_map(scene.view.grid().town()));
    let at = vec2(MAP_AREA.min.x + 60.0, MAP_AREA.min.y + 30.0).lerp(pad - vec2(0.0, 92.0), landed)
        + vec2(0.0, 4.0 * sine_wave(c.animation_seconds(), 0.4));
    c.picture("icon/shadow", vec2(at.x, pad.y - 30.0)).raster_scale(2.4).alpha(landed);
    c.with_shift_and_fade(Vec2::ZERO, landed * 4.0, |c| figures::paint_ship(c, at, 0.8, landed < 0.99));
}

fn paint_event_animation(c: &mut Canvas, scene: Scene, report: ColonyEventReport) {
    let (age, now) = (scene.age, c.animation_seconds());
    let (approach, since_impact) =
        (animation_progress(age, 0.0, SECONDS_UNTIL_IMPACT), (age - SECONDS_UNTIL_IMPACT).max(0.0));
    let opacity = 1.0 - animation_progress(age, 3.0, 0.8);
    let target = report.plot.map(plot_centre_on_map);
    match (report.event, target) {
        (ColonyEvent::Ship, _) => paint_landing(c, scene),
        (ColonyEvent::Pests, _) => {
            let farm = target.unwrap_or(MAP_AREA.center() - vec2(200.0, 0.0));
            for pest in 0..3 {
                let feeding_spot = farm + Vec2::from_angle(2.1 * pest as f32 + now) * 26.0;
                let from = vec2(MAP_AREA.min.x + 40.0, MAP_AREA.min.y + 40.0 + 400.0 * hashed_fraction(pest));
                let hop = vec2(0.0, -8.0 * sine_wave(now + hashed_fraction(pest), 1.5).abs());
                c.picture("actor/pest", from.lerp(feeding_spot, ease(approach)) + hop)
                    .raster_scale(0.55)
                    .alpha(opacity);
            }
        }
        (ColonyEvent::Pirates, _) => {
            let way = 0.5 * ease(approach) + 0.5 * animation_progress(age, 2.2, 1.0).powi(2);
            let at = vec2(
                MAP_AREA.min.x + 90.0 + way * (MAP_AREA.width() - 180.0),
                MAP_AREA.min.y + 130.0 + 8.0 * sine_wave(now, 0.7),
            );
            for load in 0..12 {
                let hauled = animation_progress(age, 0.6 + 0.08 * load as f32, 0.7);
                let from = MAP_AREA.min
                    + MAP_AREA.size()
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
            let top = MAP_AREA.min.y + PLOT_SIZE * report.row.unwrap_or(0) as f32;
            c.panel(rect(MAP_AREA.min.x, top, MAP_AREA.width(), PLOT_SIZE), LIME.with_alpha(0.16 * approach))
                .border(3.0, LIME.with_alpha(approach));
            for drop in 0..36 {
                let fallen = (now * 0.9 + hashed_fraction((drop, 0))).fract();
                let at = vec2(
                    MAP_AREA.min.x + 20.0 + (MAP_AREA.width() - 40.0) * hashed_fraction((drop, 1)),
                    top + 20.0 + 76.0 * fallen,
                );
                c.picture("actor/raindrop", at)
                    .raster_scale(0.5)
                    .alpha(approach * opacity * (1.0 - fallen) * 2.0);
            }
            for cloud in 0..5 {
                let at = vec2(
                    MAP_AREA.min.x + 70.0 + 190.0 * cloud as f32 + 30.0 * ease(approach),
                    top.max(MAP_AREA.min.y + 26.0),
                );
                c.picture("actor/rain-cloud", at).raster_scale(0.8).alpha(approach * opacity);
            }
        }
        (ColonyEvent::Planetquake, _) => {
            for crack in 0..6 {
                let at = MAP_AREA.min
                    + MAP_AREA.size() * vec2(0.1 + 0.16 * crack as f32, 0.15 + 0.7 * hashed_fraction(crack));
                c.picture("actor/crack", at)
                    .stretch_evenly(ease_with_overshoot(animation_progress(age, 0.1 * crack as f32, 0.3)))
                    .alpha(opacity);
            }
            if let Some((from, to)) = target.zip(report.moved_to.map(plot_centre_on_map)) {
                c.picture("actor/dust", from.midpoint(to))
                    .raster_scale(1.6)
                    .stretch_evenly(ease(approach))
                    .alpha(1.0 - animation_progress(since_impact, 0.3, 1.0));
                c.picture("icon/arrow", from.midpoint(to))
                    .raster_scale(1.5)
                    .flip_horizontally(to.x < from.x)
                    .alpha(since_impact);
            }
        }
        (ColonyEvent::Sunspots, _) => {
            c.panel(MAP_AREA, GOLD.with_alpha(0.2 * approach * opacity));
            c.picture("actor/sun", MAP_AREA.min + vec2(468.0, 110.0))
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
                    site.owner.unwrap_or(scene.me),
                    at + vec2(0.0, 30.0),
                    site.mule,
                    since_impact,
                );
            }
        }
        (ColonyEvent::StoreFire, _) => {
            for (x, delay) in [(-30.0, 0.2), (30.0, 0.4), (0.0, 0.0)] {
                let at = plot_centre_on_map(scene.view.grid().town())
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
        land_grant::paint_selection_brackets(c, plot);
    }
}

/// Marks each plot whose output the event changed, or whose mule it took.
fn paint_output_changes(c: &mut Canvas, scene: Scene) {
    let (before, after) = (&scene.presentation.land_before, scene.view.land());
    let opacity = ease(animation_progress(scene.age, SECONDS_UNTIL_IMPACT, 0.4));
    for (plot, ..) in before.working_mules() {
        let (text, fill, ink) = match after[plot].output - before[plot].output {
            _ if after[plot].mule.is_none() => (c.wide_or_compact(t!("mule-lost"), "×".into()), BERRY, CREAM),
            0 => continue,
            change @ 1.. => (words::format_with_sign(change), LIME, INK),
            change => (words::format_with_sign(change), BERRY, CREAM),
        };
        c.with_shift_and_fade(vec2(0.0, -12.0 * opacity), opacity, |c| {
            c.paint_text_pill(text, plot_centre_on_map(plot), 17.0, fill, ink)
        });
    }
}
