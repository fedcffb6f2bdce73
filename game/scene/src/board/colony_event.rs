//! The landing and the colony events, each a short scene on the map that leaves what changed in plain sight.

use bevy::prelude::*;
use faracre_rules::{ColonyEvent, ColonyEventReport, Phase, PlotId};
use faracre_session::words;
use faracre_ui::motion::{ease, ease_with_overshoot, hashed_fraction, progress, wave};
use faracre_ui::{Canvas, rect};

use super::geometry::{MAP, PLOT_SIZE, centre_of, map_zoom, on_the_map};
use super::{land_grant, strip, walkers};
use crate::context::Scene;
use crate::figures;
use crate::palette::*;

/// How long into its scene an event takes effect, in seconds.
const STRIKE: f32 = 0.9;

fn current(scene: Scene) -> Option<ColonyEventReport> {
    scene.view.history().happening.filter(|_| scene.view.phase() == Phase::ColonyEvent)
}

/// Until then the map is shown as it was.
pub fn has_taken_effect(scene: Scene) -> bool {
    current(scene).is_none() || scene.age >= STRIKE
}

pub fn awaits_meteorite(scene: Scene, plot: PlotId) -> bool {
    !has_taken_effect(scene)
        && current(scene).is_some_and(|happening| {
            happening.event == ColonyEvent::Meteorite && happening.plot == Some(plot)
        })
}

pub fn shake_offset(scene: Scene) -> Vec2 {
    let start = match current(scene).map(|happening| happening.event) {
        Some(ColonyEvent::Planetquake) => 0.0,
        Some(ColonyEvent::Meteorite) if scene.age >= STRIKE => 0.4,
        _ => return Vec2::ZERO,
    };
    vec2(wave(scene.age, 7.0), 0.5 * wave(scene.age, 5.0)) * 5.0 * (1.0 - progress(scene.age, start, 1.6))
}

pub fn paint(c: &mut Canvas, scene: Scene) {
    let Some(happening) = current(scene) else {
        on_the_map(c, |c| land(c, scene));
        let goal = t!("landing-goal", rounds = scene.rules.rounds);
        return strip::story(c, scene, "event/ship".into(), t!("landing-title"), &t!("landing-story"), &goal);
    };
    on_the_map(c, |c| {
        act(c, scene, happening);
        if has_taken_effect(scene) {
            changes(c, scene);
        }
    });
    let key = happening.event.key();
    if let Some(gift) =
        words::optional_message(&format!("renewal-{key}")).filter(|_| scene.rules.living.enabled)
    {
        let map = map_zoom(c).area(MAP);
        c.announce(&gift);
        scene.slide_in(c, STRIKE, |c| {
            c.pill(gift, vec2(map.center().x, map.max.y - 4.0), c.by_layout(16.0, 12.0), LIME, INK)
        });
    }
    let (title, story) = (t!(format!("event-{key}-title")), t!(format!("event-{key}-story")));
    strip::story(c, scene, format!("event/{key}"), title, &story, &effect(scene, happening));
}

fn effect(scene: Scene, happening: ColonyEventReport) -> String {
    let table = &scene.rules.colony;
    let victim = happening
        .plot
        .and_then(|plot| scene.presentation.land_before[plot].owner)
        .map(|seat| scene.name(seat));
    match (happening.event, victim) {
        (ColonyEvent::Pests, Some(name)) => t!("effect-pests", name = name),
        (ColonyEvent::Radiation, Some(name)) => t!("effect-radiation", name = name),
        (ColonyEvent::Pirates, _) => t!("effect-pirates", good = words::good(table.pirates_take)),
        (ColonyEvent::AcidRain, _) => t!("effect-acid-rain"),
        (ColonyEvent::Planetquake, _) if happening.moved_to.is_some() => t!("effect-planetquake-moved"),
        (ColonyEvent::Planetquake, _) => t!("effect-planetquake"),
        (ColonyEvent::Sunspots, _) => t!("effect-sunspots", units = table.sunspot_energy),
        (ColonyEvent::Meteorite, _) if scene.rules.planet.crystite && happening.plot.is_some() => {
            t!("effect-meteorite-seam")
        }
        (ColonyEvent::Meteorite, _) if happening.plot.is_some() => t!("effect-meteorite"),
        (ColonyEvent::StoreFire, _) => t!("effect-store-fire"),
        (ColonyEvent::Ship, _) => t!("effect-ship"),
        (ColonyEvent::Pests | ColonyEvent::Radiation | ColonyEvent::Meteorite, _) => t!("effect-none"),
    }
}

/// The ship comes down over the town.
fn land(c: &mut Canvas, scene: Scene) {
    let (landed, pad) = (ease(progress(scene.age, 0.0, 2.2)), centre_of(scene.view.grid().town()));
    let at = vec2(MAP.min.x + 60.0, MAP.min.y + 30.0).lerp(pad - vec2(0.0, 92.0), landed)
        + vec2(0.0, 4.0 * wave(c.now(), 0.4));
    c.picture("icon/shadow", vec2(at.x, pad.y - 30.0)).scale(2.4).alpha(landed);
    c.group(Vec2::ZERO, landed * 4.0, |c| figures::ship(c, at, 0.8, landed < 0.99));
}

fn act(c: &mut Canvas, scene: Scene, happening: ColonyEventReport) {
    let (age, now) = (scene.age, c.now());
    let (approach, since) = (progress(age, 0.0, STRIKE), (age - STRIKE).max(0.0));
    let lingers = 1.0 - progress(age, 3.0, 0.8);
    let target = happening.plot.map(centre_of);
    match (happening.event, target) {
        (ColonyEvent::Ship, _) => land(c, scene),
        (ColonyEvent::Pests, _) => {
            let meal = target.unwrap_or(MAP.center() - vec2(200.0, 0.0));
            for pest in 0..3 {
                let seat_at_table = meal + Vec2::from_angle(2.1 * pest as f32 + now) * 26.0;
                let from = vec2(MAP.min.x + 40.0, MAP.min.y + 40.0 + 400.0 * hashed_fraction(pest));
                let hop = vec2(0.0, -8.0 * wave(now + hashed_fraction(pest), 1.5).abs());
                c.picture("actor/pest", from.lerp(seat_at_table, ease(approach)) + hop)
                    .scale(0.55)
                    .alpha(lingers);
            }
        }
        (ColonyEvent::Pirates, _) => {
            let way = 0.5 * ease(approach) + 0.5 * progress(age, 2.2, 1.0).powi(2);
            let at = vec2(
                MAP.min.x + 90.0 + way * (MAP.width() - 180.0),
                MAP.min.y + 130.0 + 8.0 * wave(now, 0.7),
            );
            for load in 0..12 {
                let hauled = progress(age, 0.6 + 0.08 * load as f32, 0.7);
                let from = MAP.min
                    + MAP.size()
                        * vec2(
                            0.1 + 0.8 * hashed_fraction((load, 0)),
                            0.3 + 0.6 * hashed_fraction((load, 1)),
                        );
                let icon = good_icon(scene.rules.colony.pirates_take);
                c.picture(icon, from.lerp(at, hauled * hauled))
                    .scale(0.7)
                    .alpha(8.0 * hauled.min(1.0 - hauled));
            }
            c.picture("actor/pirate-ship", at)
                .scale(1.3)
                .alpha((approach * 4.0).min(1.0 - progress(age, 2.9, 0.3)));
        }
        (ColonyEvent::AcidRain, _) => {
            let top = MAP.min.y + PLOT_SIZE * happening.row.unwrap_or(0) as f32;
            c.panel(rect(MAP.min.x, top, MAP.width(), PLOT_SIZE), LIME.with_alpha(0.16 * approach))
                .border(3.0, LIME.with_alpha(approach));
            for drop in 0..36 {
                let fallen = (now * 0.9 + hashed_fraction((drop, 0))).fract();
                let at = vec2(
                    MAP.min.x + 20.0 + (MAP.width() - 40.0) * hashed_fraction((drop, 1)),
                    top + 20.0 + 76.0 * fallen,
                );
                c.picture("actor/raindrop", at).scale(0.5).alpha(approach * lingers * (1.0 - fallen) * 2.0);
            }
            for cloud in 0..5 {
                let at = vec2(
                    MAP.min.x + 70.0 + 190.0 * cloud as f32 + 30.0 * ease(approach),
                    top.max(MAP.min.y + 26.0),
                );
                c.picture("actor/rain-cloud", at).scale(0.8).alpha(approach * lingers);
            }
        }
        (ColonyEvent::Planetquake, _) => {
            for crack in 0..6 {
                let at = MAP.min
                    + MAP.size() * vec2(0.1 + 0.16 * crack as f32, 0.15 + 0.7 * hashed_fraction(crack));
                c.picture("actor/crack", at)
                    .grow(ease_with_overshoot(progress(age, 0.1 * crack as f32, 0.3)))
                    .alpha(lingers);
            }
            if let Some((from, to)) = target.zip(happening.moved_to.map(centre_of)) {
                c.picture("actor/dust", from.midpoint(to))
                    .scale(1.6)
                    .grow(ease(approach))
                    .alpha(1.0 - progress(since, 0.3, 1.0));
                c.picture("icon/arrow", from.midpoint(to)).scale(1.5).flip(to.x < from.x).alpha(since);
            }
        }
        (ColonyEvent::Sunspots, _) => {
            c.panel(MAP, GOLD.with_alpha(0.2 * approach * lingers));
            c.picture("actor/sun", MAP.min + vec2(468.0, 110.0))
                .scale(1.3)
                .grow(ease_with_overshoot(approach))
                .turn(0.15 * wave(now, 0.3))
                .alpha(lingers);
        }
        (ColonyEvent::Meteorite, Some(at)) if age < STRIKE => {
            c.picture("actor/meteor", at - Vec2::splat(500.0 * (1.0 - approach)));
        }
        (ColonyEvent::Meteorite, Some(at)) => {
            c.picture("actor/blast", at)
                .scale(1.4)
                .grow(ease_with_overshoot(since * 4.0))
                .alpha(1.0 - progress(since, 0.3, 0.6));
        }
        (ColonyEvent::Radiation, Some(at)) => {
            c.picture("actor/radiation", at).grow(ease_with_overshoot(approach)).turn(now).alpha(lingers);
            if let Some(site) = happening
                .plot
                .map(|plot| scene.presentation.land_before[plot])
                .filter(|_| has_taken_effect(scene))
            {
                walkers::bolting_mule(
                    c,
                    site.owner.unwrap_or(scene.me),
                    at + vec2(0.0, 30.0),
                    site.mule,
                    since,
                );
            }
        }
        (ColonyEvent::StoreFire, _) => {
            for (x, delay) in [(-30.0, 0.2), (30.0, 0.4), (0.0, 0.0)] {
                let at = centre_of(scene.view.grid().town()) + vec2(x, -14.0 - 0.3 * (30.0 - f32::abs(x)));
                c.picture("actor/flame", at)
                    .scale(0.7)
                    .grow(ease_with_overshoot(progress(age, delay, 0.5)))
                    .stretch_taller(0.07 * wave(now + delay, 2.0));
            }
        }
        (ColonyEvent::Meteorite | ColonyEvent::Radiation, None) => {}
    }
    if let Some(plot) = happening.plot.filter(|_| has_taken_effect(scene) && happening.moved_to.is_none()) {
        land_grant::paint_selection(c, plot);
    }
}

/// Marks each plot whose output the event changed, or whose mule it took.
fn changes(c: &mut Canvas, scene: Scene) {
    let (before, after) = (&scene.presentation.land_before, scene.view.land());
    let shown = ease(progress(scene.age, STRIKE, 0.4));
    for (plot, ..) in before.working() {
        let (text, fill, ink) = match after[plot].output - before[plot].output {
            _ if after[plot].mule.is_none() => (c.by_layout(t!("mule-lost"), "×".into()), BERRY, CREAM),
            0 => continue,
            change @ 1.. => (words::signed(change), LIME, INK),
            change => (words::signed(change), BERRY, CREAM),
        };
        c.group(vec2(0.0, -12.0 * shown), shown, |c| c.pill(text, centre_of(plot), 17.0, fill, ink));
    }
}
