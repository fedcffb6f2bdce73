//! Shows a mission's goals, and the stars that they earn.

use bevy::prelude::*;
use faracre_rules::GoalProgress;
use faracre_session::words;
use faracre_ui::layout::{Element, column, line, paragraph, picture, row};

use crate::context::{GameSource, Scene};
use crate::palette::*;

pub fn star<'a>(is_earned: bool, side: f32) -> Element<'a> {
    picture("icon/star", side, side / 30.0, if is_earned { GOLD } else { DUSK })
}

/// Shows a goal beside its star. `figure` says how far the player has come.
pub fn goal_row<'a>(text: String, is_earned: bool, figure: Option<String>) -> Element<'a> {
    let star = star(is_earned, 24.0).labelled(if is_earned { t!("goal-met") } else { t!("goal-open") });
    row()
        .gap(6.0)
        .child(star)
        .child(paragraph(text, 14.0, CREAM).grow())
        .children(figure.map(|figure| line(figure, 14.0, DUNE).rigid()))
}

/// Shows how the goals stand, in a local game that has any.
pub fn goals_panel<'a>(scene: Scene) -> Option<Element<'a>> {
    let mission = scene
        .rules
        .mission
        .as_ref()
        .filter(|mission| !mission.goals.is_empty() && matches!(scene.source, GameSource::Local))?;
    let has_begun = scene.view.round() > 0;
    let entry = |progress: GoalProgress| {
        goal_row(
            words::describe_goal(progress.goal),
            progress.is_met && has_begun,
            has_begun.then(|| words::format_goal_figure(progress)),
        )
    };
    let name = paragraph(words::in_current_language(&mission.name), 15.0, GOLD);
    Some(
        column()
            .gap(3.0)
            .panel(INK)
            .announced()
            .child(name)
            .children(scene.presentation.goals.progress(scene.view).into_iter().map(entry)),
    )
}
