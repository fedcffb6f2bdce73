//! Builds the house rules' tab for saving and opening rule files.

use faracre_features::rule_editor::{PATH_FIELD, RuleEditorAction, RulesDraft, SavedRuleFileNames};
use faracre_platform::IS_BROWSER;
use faracre_scene::palette::*;
use faracre_ui::layout::{Element, column, grid, paragraph};
use faracre_ui::widgets::{Button, button_row, text_field};
use faracre_ui::{Fields, SystemAction};

pub fn rule_files<'a>(draft: &RulesDraft, library: &SavedRuleFileNames, fields: &Fields) -> Element<'a> {
    let save = Button::new(t!("save-rules"), RuleEditorAction::SaveRules);
    if !draft.is_own {
        return column().child(save);
    }
    let path = (!IS_BROWSER).then(|| {
        text_field(PATH_FIELD, fields.text(PATH_FIELD), t!("field-path"), RuleEditorAction::OpenRules)
    });
    let open = match fields.text(PATH_FIELD) {
        "" => Button::new(t!("pick-file"), SystemAction::PickFile),
        _ => Button::new(t!("open-rules"), RuleEditorAction::OpenRules),
    };
    let file = |(index, name): (usize, &String)| {
        Button::new(name.replace(char::is_control, " "), RuleEditorAction::LoadRules(index))
    };
    let saved = match library.0.is_empty() {
        true => paragraph(t!("no-rule-files"), 15.0, DUNE).centred().panel(PLUM),
        false => grid(240.0).children(library.0.iter().enumerate().map(file)),
    };
    column().gap(10.0).children(path).child(button_row([open, save])).child(saved)
}
