//! Paints the house rules' tab that shows the planet, where its code can be typed or copied.

use bevy::prelude::*;
use faracre_features::rule_editor::{PLANET_FIELD, RuleEditorAction, RulesDraft, RulesReview};
use faracre_rules::planet::PlanetCode;
use faracre_scene::paint_planet_preview;
use faracre_scene::palette::*;
use faracre_ui::widgets::Button;
use faracre_ui::{Canvas, Fields, FocusAction, SplitRect, rect_centred_on};

pub fn paint_planet_preview_panel(c: &mut Canvas, area: Rect, review: &RulesReview) {
    paint_planet_preview(c, area, &review.planet, review.rules.planet.wrap);
}

pub fn paint(c: &mut Canvas, mut area: Rect, draft: &RulesDraft, review: &RulesReview, fields: &Fields) {
    let (gap, side) = (c.wide_or_compact(18.0, 8.0), area.cut_right(330.0, c.menu_gap()));
    paint_planet_preview_panel(c, area, review);
    let (code, is_hand_made) =
        (PlanetCode::from_rules(&draft.rules), PlanetCode::new(&draft.rules, 1).is_err());
    if draft.rules.planet.seed == 0 {
        let (text, size) = (
            if is_hand_made { t!("planet-hand-made") } else { t!("planet-example") },
            c.wide_or_compact(18.0, 14.0),
        );
        c.announce_to_screen_reader(&text);
        c.paint_text_pill(
            text,
            area.center().with_y(area.max.y - c.wide_or_compact(34.0, 20.0)),
            size,
            INK,
            CREAM,
        );
    }
    let rows = side
        .split_into_rows(5, gap)
        .into_iter()
        .map(|row| rect_centred_on(row.center(), row.width(), row.height().min(64.0)));
    let mut rows = rows.collect::<Vec<_>>().into_iter();
    let mut row = || rows.next().unwrap_or_default();
    if draft.is_own {
        c.paint_text_field(
            row(),
            PLANET_FIELD,
            fields.text(PLANET_FIELD),
            t!("field-planet"),
            FocusAction::FocusMoved,
        );
        c.paint_menu_item(
            row(),
            Button::new(t!("daily-planet"), RuleEditorAction::DailyPlanet)
                .highlight_if(code == Some(draft.daily)),
        );
        if !is_hand_made {
            let label = if code.is_some() { t!("planet-another") } else { t!("planet-fix") };
            c.paint_menu_item(row(), Button::new(label, RuleEditorAction::NewPlanet));
            c.paint_menu_item(
                row(),
                Button::new(t!("planet-unfixed"), RuleEditorAction::AnyPlanet).highlight_if(code.is_none()),
            );
        }
    } else if let Some(code) = code {
        c.vertically_centred_paragraph(&t!("planet-code", code = code.to_string()), row(), 22.0, CREAM, true);
    }
    if let Some(code) = code {
        c.paint_menu_item(
            row(),
            Button::new(t!("planet-copy"), RuleEditorAction::CopyPlanet)
                .copies_to_clipboard(code.to_string()),
        );
    }
}
