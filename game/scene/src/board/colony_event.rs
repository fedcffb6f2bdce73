//! Tells the story of the landing and of each colony event, and says how far its animation has come.

use bevy::prelude::*;
use faracre_rules::{ColonyEvent, ColonyEventReport, Phase, PlotId};
use faracre_session::explanations::describe_colony_event;
use faracre_session::words;
use faracre_ui::layout::{column, paragraph, picture};
use faracre_ui::motion::{animation_progress, sine_wave};

use super::strip::{Strip, harvest_tiles};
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
                describe_colony_event(&scene.presentation.setup, scene.view, report),
            )
        }
        None => ("ship", t!("landing-title"), t!("landing-story"), landing_goal(scene)),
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
    // The harvest's own screen goes on by itself, so its figures stand here again, as the event has left them.
    let tiles = (scene.view.phase() == Phase::ColonyEvent && !scene.is_spectating())
        .then(|| harvest_tiles(scene, 1.0));
    Strip { picture: Some(picture), tiles, ..Strip::new(words, scene.ready_button(t!("continue"))) }
}

fn landing_goal(scene: Scene) -> String {
    let (rules, rounds) = (scene.rules, scene.rules.rounds);
    let mates = rules.seats().filter(|&seat| rules.are_teammates(seat, scene.me) && !scene.is_spectating());
    let mates: Vec<&str> = mates.map(|seat| scene.player_name(seat)).collect();
    let goal = match () {
        _ if rules.cooperative => t!(
            "landing-goal-together",
            rounds = rounds,
            target = words::format_money(faracre_rules::economy::colony_target(rules))
        ),
        _ if !mates.is_empty() => t!("landing-goal-team", rounds = rounds, names = mates.join(", ")),
        _ => t!("landing-goal", rounds = rounds),
    };
    match rules.talents[scene.me] && !scene.is_spectating() {
        true => format!(
            "{goal} {}",
            t!("your-talent", talent = words::describe_talent(rules, scene.view.player(scene.me).species))
        ),
        false => goal,
    }
}
