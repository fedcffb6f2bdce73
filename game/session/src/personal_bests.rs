//! Keeps a person's best results at each level.

use bevy::prelude::*;
use faracre_core::{FrameSet, PersonalBest, Settings};
use faracre_rules::{End, Phase, Rules, Seat};

use crate::active_game::Session;
use crate::tutorial::Tutorial;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        record_personal_best.in_set(FrameSet::ReactToEvents).run_if(not(resource_exists::<Tutorial>)),
    );
}

/// Returns the level whose bests a game counts for. House rules could make any score easy, so they count for none.
pub fn level_for_bests(rules: &Rules) -> Option<&'static str> {
    let differences = rules.differences();
    let has_even_pace = rules.turn_pace.iter().all(|&pace| pace == rules.turn_pace[Seat::FIRST]);
    let is_harmless = |key: &str| {
        ["climate", "simultaneous", "auction_pace", "time.still_divisor"].contains(&key)
            || (key == "turn_pace" && has_even_pace)
    };
    differences
        .changes
        .iter()
        .all(|change| is_harmless(&change.key))
        .then_some(differences.preset)
        .filter(|_| rules.mission.is_none())
}

fn record_personal_best(session: Session, mut settings: ResMut<Settings>, mut was_over: Local<bool>) {
    let view = session.view().filter(|view| view.phase() == Phase::Ended);
    let has_just_ended = !std::mem::replace(&mut *was_over, view.is_some());
    let Some(view) = view.filter(|_| has_just_ended) else { return };
    let (Some(seat), Some(outcome)) = (session.seat_for_records(), view.history().outcome) else { return };
    if let Some(level) = level_for_bests(view.rules()).filter(|_| outcome.end == End::Ship) {
        let best = settings.bests.entry(level.into()).or_default();
        *best = PersonalBest {
            score: best.score.max(view.player(seat).score.total()),
            colony: best.colony.max(outcome.total),
        };
    }
}
