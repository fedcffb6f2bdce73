//! Paints the settlers during their turns, with their mules, the Wampus, and the effects of what they do.

use bevy::prelude::*;
use faracre_bots::autopilot::{Goal, waypoints};
use faracre_rules::economy::forecast_output;
use faracre_rules::planet::{Heading, Place, Zone};
use faracre_rules::{Errand, Good, Money, MuleLocation, Phase, Seat, Stage};
use faracre_session::presentation::VisualEffect;
use faracre_session::{PlayerIntent, advice, words};
use faracre_ui::motion::{animation_progress, ease, ease_with_overshoot, sine_wave};
use faracre_ui::{Canvas, rect_centred_on};

use super::geometry::{MAP_AREA, PLOT_SIZE, map_zoom, plot_centre_on_map, spot_to_map_point, with_map_zoom};
use super::{life, street};
use crate::context::Scene;
use crate::figures::{self, FigurePose};
use crate::palette::*;

/// A move this long isn't animated, since only a tunnel or a wrapping edge moves anybody so far at once.
const MAX_ANIMATED_MOVE_DISTANCE: f32 = 2.5 * PLOT_SIZE;

/// Runs `paint` in the units of the street or the map, and passes it the position of the feet of somebody at `place`.
fn paint_at_place(c: &mut Canvas, place: Place, paint: impl FnOnce(&mut Canvas, Vec2)) {
    let (zoom, feet) = match place {
        Place::Street(position) => (street::street_zoom(c), street::feet_position(c, position)),
        // The feet are drawn below the position, so that a settler in the middle of a plot looks centred.
        Place::Map(spot) => (map_zoom(c), spot_to_map_point(spot) + vec2(0.0, 16.0)),
    };
    c.with_zoom(zoom, |c| paint(c, feet));
}

pub fn paint(c: &mut Canvas, scene: Scene) {
    let mut walking: Vec<_> =
        scene.view.seats().filter(|&seat| scene.view.turn(seat).stage == Stage::Walking).collect();
    with_map_zoom(c, |c| {
        for controller in scene.people.iter().filter(|controller| walking.contains(&controller.seat)) {
            let scene = Scene { me: controller.seat, controller, ..scene };
            highlight_plots_for_mule(c, scene);
            paint_autopilot_route(c, scene);
            paint_wampus(c, scene);
        }
        for &me in walking.iter().filter(|_| scene.crystite_grades_in_replay().is_some()) {
            paint_wampus(c, Scene { me, ..scene });
        }
    });
    walking.sort_by_key(|&seat| scene.is_local_seat(seat));
    for seat in walking {
        paint_at_place(c, scene.view.turn(seat).place, |c, feet| paint_walker(c, scene, seat, feet));
    }
}

fn paint_walker(c: &mut Canvas, scene: Scene, seat: Seat, feet: Vec2) {
    let turn = scene.view.turn(seat);
    let (in_town, faces_west) = (turn.place.is_in_town(), scene.presentation.faces_west[seat]);
    let at = c.tween_or_jump(
        ("settler", seat.index(), in_town),
        feet,
        if scene.is_online() { 0.09 } else { 0.05 },
        MAX_ANIMATED_MOVE_DISTANCE,
    );
    let is_walking = turn.can_act() && turn.heading != Heading::STILL;
    let figure =
        FigurePose { faces_west, is_walking, ..FigurePose::new(seat, at, if in_town { 0.52 } else { 0.68 }) };
    if scene.is_local_seat(seat) {
        c.picture("icon/glow", at - vec2(0.0, 26.0)).raster_scale(0.55).alpha(0.7);
    }
    if let Some(mule) = scene.view.mule(MuleLocation::LedBy(seat)) {
        let behind = at + vec2(if faces_west { 92.0 } else { -92.0 } * figure.scale, 0.0);
        let behind = behind.with_x(
            behind.x.clamp(44.0, if in_town { street::street_length(c) } else { MAP_AREA.max.x } - 28.0),
        );
        let trailing =
            c.tween_or_jump(("mule", seat.index(), in_town), behind, 0.3, MAX_ANIMATED_MOVE_DISTANCE);
        let follower =
            FigurePose { at: trailing, scale: figure.scale * 0.85, faces_west: trailing.x > at.x, ..figure };
        figures::paint_led_mule(
            c,
            FigurePose { is_walking: trailing.distance(behind) > 2.0, ..follower },
            mule.outfit,
            figure,
        );
        if let Some(gear) = life::mule_gear_key(mule.rig, false) {
            let rump = vec2(if follower.faces_west { 38.0 } else { -38.0 }, -48.0) * follower.scale;
            c.picture(format!("rig/{gear}"), trailing + rump).raster_scale(1.1 * follower.scale);
        }
    }
    figures::paint_settler(c, figure, scene.view.player(seat).species);
    let errand = [(turn.sale, "icon/gavel"), (turn.assay, "icon/magnifier")]
        .into_iter()
        .find(|&(errand, _)| errand != Errand::None);
    if let Some((errand, icon)) = errand {
        let above = at + vec2(24.0, -100.0 * figure.scale);
        c.panel(rect_centred_on(above, 28.0, 28.0), if errand == Errand::Sent { CREAM } else { LIME })
            .fully_rounded()
            .border(2.0, INK);
        c.picture(icon, above).raster_scale(0.7).tint(INK);
    }
}

/// Highlights the plots that the led mule could be installed on, and shows what it would make on each.
fn highlight_plots_for_mule(c: &mut Canvas, scene: Scene) {
    let Some(mule) = scene.view.mule(MuleLocation::LedBy(scene.me)) else { return };
    let Some(good) = mule.outfit else { return };
    for plot in advice::plots_for_mule(scene.view, scene.me, good) {
        let (at, pulse) = (plot_centre_on_map(plot), sine_wave(c.animation_seconds(), 1.0));
        let is_there = scene.view.zone(scene.me) == Some(Zone::Middle(plot));
        c.picture("icon/glow", at).raster_scale(0.75).alpha(0.65 + 0.15 * pulse);
        c.picture("map/target", at).stretch_evenly(1.0 + 0.02 * pulse);
        c.panel(
            rect_centred_on(at, 52.0, 52.0),
            if is_there { LIME.with_alpha(0.6) } else { CREAM.with_alpha(0.2) },
        )
        .corner_radius(10.0)
        .border(3.0, CREAM);
        let tip = at + vec2(0.0, 8.0 + 3.0 * pulse);
        c.picture("map/pin", tip);
        c.picture(good_icon(good), tip - vec2(0.0, 36.0)).raster_scale(0.7);
        let mut land = scene.view.land();
        (land[plot].mule, land[plot].rig, land[plot].is_light, land[plot].work) =
            (Some(good), mule.rig, mule.is_light, 0);
        let is_known = good != Good::Crystite || land[plot].grade.is_some();
        if let Some(units) = forecast_output(scene.rules, &land, plot, scene.me, good).filter(|_| is_known) {
            c.paint_text_pill(
                c.wide_or_compact(t!("would-make", units = units), format!("+{units}")),
                at + vec2(0.0, 39.0),
                13.0,
                CREAM,
                INK,
            );
        }
    }
}

/// Paints dots along the route on which the player's settler is walking by itself.
fn paint_autopilot_route(c: &mut Canvas, scene: Scene) {
    let (Some(goal), Place::Map(from)) = (scene.controller.walking.goal(), scene.view.turn(scene.me).place)
    else {
        return;
    };
    let stops: Vec<_> =
        [from].into_iter().chain(waypoints(scene.view, from, goal)).map(spot_to_map_point).collect();
    for leg in stops.windows(2) {
        // The dots are counted from the far end, so that they stay put as the settler nears it.
        let back = (leg[0] - leg[1]).normalize_or_zero();
        for dot in 0..(leg[0].distance(leg[1]) / 18.0) as i32 {
            c.panel(rect_centred_on(leg[1] + back * 18.0 * dot as f32, 9.0, 9.0), CREAM)
                .fully_rounded()
                .border(1.5, INK);
        }
    }
    if let Goal::Stand(spot) = goal {
        c.panel(rect_centred_on(spot_to_map_point(spot), 26.0, 26.0), Srgba::NONE)
            .fully_rounded()
            .border(3.0, CREAM);
    }
}

fn paint_wampus(c: &mut Canvas, scene: Scene) {
    let showing = scene.view.turn(scene.me).wampus.visible_peak();
    let emerged =
        c.tween_number(("wampus", scene.me.index()), if showing.is_some() { 1.0 } else { 0.0 }, 0.15);
    let Some(peak) = showing else { return };
    c.announce_to_screen_reader(t!("sound-WampusShows"));
    let (at, brightness) = (spot_to_map_point(peak.spot()), scene.rules.wampus.brightness as f32 / 100.0);
    let sway = 0.1 * sine_wave(c.animation_seconds(), 1.2);
    c.picture("icon/glow", at).raster_scale(0.55).alpha(emerged * brightness);
    c.picture("wampus", at + vec2(0.0, 20.0))
        .raster_scale(0.95)
        .stretch_evenly(emerged)
        .rotate(sway)
        .alpha(brightness);
    c.add_hotspot(rect_centred_on(at, c.wide_or_compact(64.0, 88.0), 88.0), PlayerIntent::Spot(peak.spot()));
}

/// Paints a mule running off towards the nearer edge of the map.
pub fn paint_bolting_mule(c: &mut Canvas, seat: Seat, from: Vec2, outfit: Option<Good>, age: f32) {
    let faces_west = from.x < MAP_AREA.center().x;
    let at =
        from + vec2(if faces_west { -1.0 } else { 1.0 } * 260.0 * age, -14.0 * sine_wave(age, 2.0).abs());
    let inside = (at.x - MAP_AREA.min.x).min(MAP_AREA.max.x - at.x) / 40.0;
    let figure = FigurePose { faces_west, is_walking: true, ..FigurePose::new(seat, at, 0.58) };
    c.picture("actor/dust", from).raster_scale(0.6).stretch_evenly(ease(age * 3.0)).alpha(1.0 - age * 1.5);
    c.with_shift_and_fade(Vec2::ZERO, inside.min(4.0 * (1.9 - age)), |c| {
        figures::paint_mule(c, figure, outfit)
    });
}

pub fn paint_visual_effects(c: &mut Canvas, scene: Scene) {
    for &(started_at, visual_effect) in &scene.presentation.visual_effects {
        let age = scene.presentation.now - started_at;
        match visual_effect {
            // Once the street has gone, the sum would seem to belong to the harvest, so it isn't shown.
            VisualEffect::Cash { .. } if scene.view.phase() != Phase::Development => {}
            VisualEffect::Cash { seat, place, amount }
                if scene.is_local_seat(seat) || amount > Money::ZERO =>
            {
                let (fill, ink) = if amount > Money::ZERO { (GOLD, INK) } else { (INK, CREAM) };
                paint_at_place(c, place, |c, feet| {
                    c.with_shift_and_fade(
                        vec2(0.0, -40.0 * ease(age / 1.5)),
                        1.0 - animation_progress(age, 1.0, 0.5),
                        |c| {
                            c.paint_text_pill(
                                words::format_money_change(amount),
                                feet - vec2(0.0, 80.0),
                                18.0,
                                fill,
                                ink,
                            )
                        },
                    )
                });
            }
            _ if c.reduces_motion() => {}
            VisualEffect::Bolt { seat, place, outfit } => {
                paint_at_place(c, place, |c, feet| paint_bolting_mule(c, seat, feet, outfit, age))
            }
            VisualEffect::Sparkle(plot) => with_map_zoom(c, |c| {
                for ray in 0..7 {
                    let at = plot_centre_on_map(plot)
                        + Vec2::from_angle(0.9 * ray as f32) * (24.0 + 44.0 * ease(age / 0.8));
                    c.picture("icon/sparkle", at)
                        .stretch_evenly(ease_with_overshoot(age * 4.0))
                        .alpha(1.0 - animation_progress(age, 0.4, 0.5));
                }
            }),
            VisualEffect::Cash { .. } | VisualEffect::Trade(_) => {}
        }
    }
}
