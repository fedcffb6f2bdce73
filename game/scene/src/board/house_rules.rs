//! Paints a card at the landing with the planet's code, and how the game's rules differ from their preset.

use bevy::prelude::*;
use faracre_features::rule_editor::describe_changes;
use faracre_rules::Verdict;
use faracre_ui::Canvas;
use faracre_ui::layout::{column, paragraph, scrolling};

use crate::context::Scene;
use crate::palette::*;

/// Beyond this many differences, the card only counts the rest.
const MAX_LINES: usize = 12;

pub fn paint_house_rules_card(c: &mut Canvas, scene: Scene, map_area: Rect) {
    let Some(differences) = &scene.presentation.differences else { return };
    let mut lines = describe_changes(scene.rules, differences, MAX_LINES);
    let level = t!(format!("level-{}", differences.preset));
    let title = if lines.is_empty() { level } else { t!("rules-differ", level = level) };
    lines.extend(scene.view.history().verdict.map(|verdict| match verdict {
        Verdict::Passed => t!("planet-passed"),
        Verdict::Failed(_) => t!("planet-failed"),
    }));
    if lines.is_empty() {
        return;
    }
    let lines = lines.into_iter().map(|line| paragraph(line, 13.0, CREAM).announced());
    let list = column().gap(2.0).child(paragraph(title, 15.0, GOLD).announced()).children(lines);
    let room = map_area.inflate(-4.0);
    let card = column().panel(INK).border(2.0, DUSK).style(|node| node.max_height = px(0.6 * room.height()));
    c.show_floating(room.width().min(340.0), card.child(scrolling("house rules", list)), |size| {
        vec2(room.min.x, room.max.y - size.y)
    });
}
