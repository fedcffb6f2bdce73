//! Paints the settlers during their turns, with their mules, the Wampus, and the effects of what they do.

use bevy::prelude::*;
use faracre_rules::economy::forecast_output;
use faracre_rules::planet::{Heading, Place, Zone};
use faracre_rules::{Errand, Good, Money, MuleLocation, Phase, Seat, Stage};
use faracre_session::presentation::VisualEffect;
use faracre_session::{PlayerIntent, advice, words};
use faracre_ui::layout::rect_centred_on;
use faracre_ui::motion::{animation_progress, ease, ease_with_overshoot, sine_wave};
use faracre_ui::{Canvas, MIN_TARGET_SIZE};

use super::{life, orders};
use crate::context::Scene;
use crate::figures;
use crate::figures::FigurePose;
use crate::map_geometry::PLOT_SIZE;
use crate::palette::*;

/// A move this long, for a figure at full size, isn't animated. Only a tunnel or an edge moves anybody so far at once.
const MAX_ANIMATED_MOVE_DISTANCE: f32 = 3.4 * PLOT_SIZE;

/// Describes the street or the map, in the units that it is being painted in.
#[derive(Clone, Copy)]
struct Ground<'a> {
    area: Rect,
    figure_scale: f32,
    /// Gives the position of the feet of somebody at a place, unless the place is on the other ground.
    feet_at: &'a dyn Fn(Place) -> Option<Vec2>,
}

fn with_map_ground(scene: Scene, paint: impl FnOnce(Ground)) {
    // The feet are drawn below the position, so that a settler in the middle of a plot looks centred.
    let feet_at = |place| {
        if let Place::Map(spot) = place { Some(scene.map.point_at(spot) + vec2(0.0, 16.0)) } else { None }
    };
    paint(Ground { area: scene.map.area(), figure_scale: 0.74, feet_at: &feet_at });
}

pub fn paint_on_map(c: &mut Canvas, scene: Scene) {
    let is_walking = |&seat: &Seat| scene.view.turn(seat).stage == Stage::Walking;
    scene
        .people
        .iter()
        .for_each(|controller| orders::paint_plan(c, Scene { me: controller.seat, controller, ..scene }));
    for controller in scene.people.iter().filter(|controller| is_walking(&controller.seat)) {
        let scene = Scene { me: controller.seat, controller, ..scene };
        highlight_plots_for_mule(c, scene);
        paint_wampus(c, scene);
    }
    for me in scene.view.seats().filter(is_walking).filter(|_| scene.crystite_grades_in_replay().is_some()) {
        paint_wampus(c, Scene { me, ..scene });
    }
    with_map_ground(scene, |ground| paint_walkers(c, scene, ground));
}

pub fn paint_in_street(
    c: &mut Canvas,
    scene: Scene,
    area: Rect,
    figure_scale: f32,
    feet_at: &dyn Fn(i32) -> Vec2,
) {
    let feet_at = |place| if let Place::Street(position) = place { Some(feet_at(position)) } else { None };
    let ground = Ground { area, figure_scale, feet_at: &feet_at };
    paint_walkers(c, scene, ground);
    paint_effects_of_walkers(c, scene, ground);
}

fn paint_walkers(c: &mut Canvas, scene: Scene, ground: Ground) {
    let mut walking: Vec<_> =
        scene.view.seats().filter(|&seat| scene.view.turn(seat).stage == Stage::Walking).collect();
    walking.sort_by_key(|&seat| scene.is_local_seat(seat));
    for seat in walking {
        (ground.feet_at)(scene.view.turn(seat).place)
            .into_iter()
            .for_each(|feet| paint_walker(c, scene, ground, seat, feet));
    }
}

fn paint_walker(c: &mut Canvas, scene: Scene, ground: Ground, seat: Seat, feet: Vec2) {
    let turn = scene.view.turn(seat);
    let (in_town, max_glide) = (turn.place.is_in_town(), MAX_ANIMATED_MOVE_DISTANCE * ground.figure_scale);
    let faces_west = if scene.map.is_on_side && !in_town {
        turn.heading.y < 0
    } else {
        scene.presentation.faces_west[seat]
    };
    let at = c.tween_or_jump(
        ("settler", seat.index(), in_town),
        feet,
        if scene.is_online() { 0.09 } else { 0.05 },
        max_glide,
    );
    let is_walking = turn.can_act() && turn.heading != Heading::STILL;
    let figure = FigurePose { faces_west, is_walking, ..FigurePose::new(seat, at, ground.figure_scale) };
    if scene.is_local_seat(seat) {
        c.picture("icon/glow", at - vec2(0.0, 42.0 * figure.scale))
            .raster_scale(0.85 * figure.scale)
            .alpha(0.7);
    }
    if let Some(mule) = scene.view.mule(MuleLocation::LedBy(seat)) {
        let behind = at + vec2(if faces_west { 92.0 } else { -92.0 } * figure.scale, 0.0);
        let behind = behind.with_x(
            behind.x.clamp(ground.area.min.x + 50.0 * figure.scale, ground.area.max.x - 50.0 * figure.scale),
        );
        let trailing = c.tween_or_jump(("mule", seat.index(), in_town), behind, 0.3, max_glide);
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
    let Some(good) = mule
        .outfit
        .filter(|_| scene.controller.walking.orders.orders().iter().all(|order| order.plot().is_none()))
    else {
        return;
    };
    for plot in advice::plots_for_mule(scene.view, scene.me, good) {
        let (at, pulse) = (scene.map.centre_of(plot), sine_wave(c.animation_seconds(), 1.0));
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
                if c.zoom_scale() > 0.75 { t!("would-make", units = units) } else { format!("+{units}") },
                at + vec2(0.0, 39.0),
                13.0,
                CREAM,
                INK,
            );
        }
    }
}

fn paint_wampus(c: &mut Canvas, scene: Scene) {
    let showing = scene.view.turn(scene.me).wampus.visible_peak();
    let emerged =
        c.tween_number(("wampus", scene.me.index()), if showing.is_some() { 1.0 } else { 0.0 }, 0.15);
    let Some(peak) = showing else { return };
    c.announce_to_screen_reader(t!("sound-WampusShows"));
    let (at, brightness) = (scene.map.point_at(peak.spot()), scene.rules.wampus.brightness as f32 / 100.0);
    let sway = 0.1 * sine_wave(c.animation_seconds(), 1.2);
    c.picture("icon/glow", at).raster_scale(0.55).alpha(emerged * brightness);
    c.picture("wampus", at + vec2(0.0, 20.0))
        .raster_scale(0.95)
        .stretch_evenly(emerged)
        .rotate(sway)
        .alpha(brightness);
    let side = (MIN_TARGET_SIZE / c.zoom_scale()).max(76.0);
    c.add_hotspot(rect_centred_on(at, side, side), PlayerIntent::Spot(peak.spot()))
        .labelled(t!("sound-WampusShows"));
}

/// Paints a mule running off towards the nearer edge of `area`.
pub fn paint_bolting_mule(
    c: &mut Canvas,
    area: Rect,
    seat: Seat,
    from: Vec2,
    outfit: Option<Good>,
    age: f32,
) {
    let faces_west = from.x < area.center().x;
    let at =
        from + vec2(if faces_west { -1.0 } else { 1.0 } * 260.0 * age, -14.0 * sine_wave(age, 2.0).abs());
    let inside = (at.x - area.min.x).min(area.max.x - at.x) / 40.0;
    let figure = FigurePose { faces_west, is_walking: true, ..FigurePose::new(seat, at, 0.58) };
    c.picture("actor/dust", from).raster_scale(0.6).stretch_evenly(ease(age * 3.0)).alpha(1.0 - age * 1.5);
    c.with_shift_and_fade(Vec2::ZERO, inside.min(4.0 * (1.9 - age)), |c| {
        figures::paint_mule(c, figure, outfit)
    });
}

pub fn paint_visual_effects_on_map(c: &mut Canvas, scene: Scene) {
    with_map_ground(scene, |ground| paint_effects_of_walkers(c, scene, ground));
    for &(started_at, visual_effect) in &scene.presentation.visual_effects {
        let (VisualEffect::Sparkle(plot), false) = (visual_effect, c.reduces_motion()) else { continue };
        let age = scene.presentation.now - started_at;
        for ray in 0..7 {
            let at = scene.map.centre_of(plot)
                + Vec2::from_angle(0.9 * ray as f32) * (24.0 + 44.0 * ease(age / 0.8));
            c.picture("icon/sparkle", at)
                .stretch_evenly(ease_with_overshoot(age * 4.0))
                .alpha(1.0 - animation_progress(age, 0.4, 0.5));
        }
    }
}

fn paint_effects_of_walkers(c: &mut Canvas, scene: Scene, ground: Ground) {
    for &(started_at, visual_effect) in &scene.presentation.visual_effects {
        let age = scene.presentation.now - started_at;
        match visual_effect {
            // Once the street has gone, the sum would seem to belong to the harvest, so it isn't shown.
            VisualEffect::Cash { .. } if scene.view.phase() != Phase::Development => {}
            VisualEffect::Cash { seat, place, amount }
                if scene.is_local_seat(seat) || amount > Money::ZERO =>
            {
                let Some(feet) = (ground.feet_at)(place) else { continue };
                let (fill, ink) = if amount > Money::ZERO { (GOLD, INK) } else { (INK, CREAM) };
                let at = (feet - vec2(0.0, 140.0 * ground.figure_scale))
                    .with_x(feet.x.clamp(ground.area.min.x + 44.0, ground.area.max.x - 44.0));
                c.with_shift_and_fade(
                    vec2(0.0, -40.0 * ease(age / 1.5)),
                    1.0 - animation_progress(age, 1.0, 0.5),
                    |c| c.paint_text_pill(words::format_money_change(amount), at, 18.0, fill, ink),
                );
            }
            VisualEffect::Bolt { seat, place, outfit } if !c.reduces_motion() => (ground.feet_at)(place)
                .into_iter()
                .for_each(|feet| paint_bolting_mule(c, ground.area, seat, feet, outfit, age)),
            _ => {}
        }
    }
}
