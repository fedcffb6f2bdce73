//! Paints a card at the landing with the planet's code, and how the game's rules differ from their preset.

use bevy::prelude::*;
use faracre_features::rule_editor::describe_changes;
use faracre_rules::Verdict;
use faracre_ui::{Canvas, SplitRect, rect, text_width};

use super::geometry::MAP_AREA;
use crate::context::Scene;
use crate::palette::*;

pub fn paint_house_rules_card(c: &mut Canvas, scene: Scene) {
    let Some(differences) = &scene.presentation.differences else { return };
    let (pitch, size, max_lines) = c.wide_or_compact((26.0, 16.0, 12), (18.0, 13.0, 8));
    let mut lines = describe_changes(scene.rules, differences, max_lines);
    let level = t!(format!("level-{}", differences.preset));
    let title = if lines.is_empty() { level } else { t!("rules-differ", level = level) };
    lines.extend(scene.view.history().verdict.map(|verdict| match verdict {
        Verdict::Passed => t!("planet-passed"),
        Verdict::Failed(_) => t!("planet-failed"),
    }));
    if lines.is_empty() {
        return;
    }
    lines.insert(0, title);
    // A phone's map has no room to spare, so there this card covers the players' cards.
    let (widest, height) = (
        lines.iter().map(|line| text_width(line, size)).fold(0.0, f32::max),
        pitch * lines.len() as f32 + 16.0,
    );
    let card = match c.is_compact() {
        true => rect(477.0, 46.0, 363.0, height),
        false => MAP_AREA.inflate(-8.0).cut_left((widest + 26.0).min(460.0), 0.0).cut_bottom(height, 0.0),
    };
    c.panel(card, INK).border(2.0, DUSK);
    for (index, (line, row)) in
        lines.iter().zip(card.inflate(-8.0).split_into_rows(lines.len(), 0.0)).enumerate()
    {
        c.announce_to_screen_reader(line);
        c.text(line, row.left_middle() + vec2(4.0, 0.0), size, if index == 0 { GOLD } else { CREAM })
            .fit_width(row.width() - 8.0);
    }
}
