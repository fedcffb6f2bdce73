//! Tells the story of the landing and of each colony event, and says how far its animation has come.

use bevy::prelude::*;
use faracre_rules::{ColonyEvent, ColonyEventReport, Phase, PlotId};
use faracre_session::words;
use faracre_ui::layout::{column, paragraph, picture};
use faracre_ui::motion::{animation_progress, sine_wave};

use super::strip::Strip;
use crate::context::Scene;
use crate::palette::*;

/// An event takes effect this many seconds into its animation.
pub const SECONDS_UNTIL_IMPACT: f32 = 0.9;

pub fn current_event(scene: Scene) -> Option<ColonyEventReport> {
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

pub fn strip(scene: Scene<'_>) -> Strip<'_> {
    let (key, title, story, effect) = match current_event(scene) {
        Some(report) => {
            let key = report.event.key();
            (
                key,
                t!(format!("event-{key}-title")),
                t!(format!("event-{key}-story")),
                describe_effect(scene, report),
            )
        }
        None => (
            "ship",
            t!("landing-title"),
            t!("landing-story"),
            t!("landing-goal", rounds = scene.rules.rounds),
        ),
    };
    let renewal = words::translate_if_present(&format!("renewal-{key}"))
        .filter(|_| scene.rules.living.enabled && current_event(scene).is_some());
    let words = column()
        .announced()
        .child(paragraph(title, 17.0, GOLD))
        .child(paragraph(effect, 14.0, CREAM))
        .children(renewal.map(|text| paragraph(text, 13.0, LIME)))
        .child(paragraph(story, 13.0, DUNE));
    let picture = picture(format!("event/{key}"), 90.0, 0.52, CREAM).width(112.0);
    Strip { picture: Some(picture), ..Strip::new(words, scene.ready_button(t!("continue"))) }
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
