//! Paints a card at the landing with a mission's goals, or with the planet's code and how the game's rules differ from
//! their preset.

use bevy::prelude::*;
use faracre_features::rule_editor::describe_changes;
use faracre_rules::Verdict;
use faracre_session::words;
use faracre_ui::Canvas;
use faracre_ui::layout::{Element, column, paragraph, scrolling};

use crate::context::Scene;
use crate::goals;
use crate::palette::*;

/// Beyond this many differences, the card only counts the rest.
const MAX_LINES: usize = 12;

/// A mission's briefing has told of its rules, so the card only reminds the player of what to do.
fn mission_lines<'a>(scene: Scene) -> Option<Element<'a>> {
    let mission = scene.rules.mission.as_ref()?;
    let [name, story] = [&mission.name, &mission.story].map(words::in_current_language);
    let twist = || {
        column().gap(2.0).announced().child(paragraph(name, 15.0, GOLD)).child(paragraph(story, 13.0, CREAM))
    };
    Some(goals::goals_panel(scene).map_or_else(twist, |goals| goals.padding(0.0, 0.0)))
}

fn house_rule_lines<'a>(scene: Scene) -> Option<Element<'a>> {
    let differences = scene.presentation.differences.as_ref()?;
    let mut lines = describe_changes(scene.rules, differences, MAX_LINES);
    let level = t!(format!("level-{}", differences.preset));
    let title = if lines.is_empty() { level } else { t!("rules-differ", level = level) };
    lines.extend(scene.view.history().verdict.map(|verdict| match verdict {
        Verdict::Passed => t!("planet-passed"),
        Verdict::Failed(_) => t!("planet-failed"),
    }));
    let list = column().gap(2.0).child(paragraph(title, 15.0, GOLD).announced());
    (!lines.is_empty())
        .then(|| list.children(lines.into_iter().map(|line| paragraph(line, 13.0, CREAM).announced())))
}

pub fn paint_house_rules_card(c: &mut Canvas, scene: Scene, map_area: Rect) {
    let Some(list) = mission_lines(scene).or_else(|| house_rule_lines(scene)) else { return };
    let room = map_area.inflate(-4.0);
    let card = column().panel(INK).border(2.0, DUSK).style(|node| node.max_height = px(0.6 * room.height()));
    c.show_floating(room.width().min(340.0), card.child(scrolling("house rules", list)), |size| {
        vec2(room.min.x, room.max.y - size.y)
    });
}
