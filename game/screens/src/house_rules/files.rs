//! Paints the house rules' tab for saving and opening rule files.

use bevy::prelude::*;
use faracre_features::rule_editor::{PATH_FIELD, RuleEditorAction, RulesDraft, SavedRuleFileNames};
use faracre_platform::IS_BROWSER;
use faracre_scene::palette::*;
use faracre_ui::widgets::Button;
use faracre_ui::{Canvas, Fields, SplitRect, SystemAction};

pub fn paint(
    c: &mut Canvas,
    mut area: Rect,
    draft: &RulesDraft,
    library: &SavedRuleFileNames,
    fields: &Fields,
) {
    let (gap, mut row) = (c.menu_gap(), area.cut_top(c.row_height(), c.wide_or_compact(18.0, 10.0)));
    c.paint_menu_item(row.cut_right(220.0, gap), Button::new(t!("save-rules"), RuleEditorAction::SaveRules));
    if !draft.is_own {
        return;
    }
    if IS_BROWSER {
        c.paint_menu_item(row.cut_left(260.0, gap), Button::new(t!("pick-file"), SystemAction::PickFile));
    } else {
        c.paint_menu_item(
            row.cut_right(130.0, gap),
            Button::new(t!("open-rules"), RuleEditorAction::OpenRules),
        );
        c.paint_text_field(
            row,
            PATH_FIELD,
            fields.text(PATH_FIELD),
            t!("field-path"),
            RuleEditorAction::OpenRules,
        );
    }
    c.panel(area, PLUM);
    let mut space = area.inflate(c.wide_or_compact(-18.0, -8.0));
    if library.0.is_empty() {
        c.vertically_centred_paragraph(
            &t!("no-rule-files"),
            space.inflate(-20.0),
            c.wide_or_compact(20.0, 16.0),
            DUNE,
            true,
        );
    }
    let rows = (0..SavedRuleFileNames::MAX_LISTED_FILES / 2)
        .flat_map(|_| space.cut_top(c.row_height(), gap + 4.0).split_into_columns(2, gap));
    for (index, (name, cell)) in library.0.iter().zip(rows.collect::<Vec<_>>()).enumerate() {
        c.paint_menu_item(
            cell,
            Button::new(name.replace(char::is_control, " "), RuleEditorAction::LoadRules(index)),
        );
    }
}
