//! Shows the house rules, one tab at a time. Players who don't lead the table see them too, but can't change them.

mod files;
mod options;
mod planet_code;

use bevy::prelude::*;
use faracre_core::{FrameSet, Screen};
use faracre_features::rule_editor::{
    EditorTab, RuleEditorAction, RuleOption, RulesDraft, RulesProblem, RulesReview, SavedRuleFileNames,
    describe_changes,
};
use faracre_scene::palette::*;
use faracre_scene::planet_preview;
use faracre_ui::layout::{Element, column, grid, paragraph, row, scrolling};
use faracre_ui::widgets::{Button, Page, error_box};
use faracre_ui::{Canvas, Fields};

use crate::fairness_meter;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, paint.in_set(FrameSet::Paint).run_if(in_state(Screen::HouseRules)));
}

fn paint(
    draft: Res<RulesDraft>,
    review: Res<RulesReview>,
    library: Res<SavedRuleFileNames>,
    fields: Res<Fields>,
    mut canvas: Canvas,
) {
    use EditorTab::*;
    let (c, open_tab) = (&mut canvas, draft.tab);
    let (key, content) = match open_tab {
        Game => ("game", options::option_grid(&draft, &RuleOption::GAME_TAB_OPTIONS)),
        Seats => ("seats", options::seat_options(&draft)),
        Planet => ("planet", options::option_grid(&draft, &RuleOption::PLANET_TAB_OPTIONS)),
        Map => ("map", planet_code::map_and_code(&draft, &review, &fields)),
        Files => ("files", files::rule_files(&draft, &library, &fields)),
        Summary => {
            ("summary", grid(270.0).child(rule_changes(&review)).child(fairness_meter::large_meter(&review)))
        }
    };
    let about = if draft.is_own { t!(format!("sheet-{open_tab:?}-about")) } else { t!("rules-are-leaders") };
    let content = column().child(paragraph(about, 14.0, DUNE).announced()).child(content.expand());
    let side = (c.viewport().is_roomy() && !matches!(open_tab, Map | Summary)).then(|| {
        let top = if open_tab == Planet {
            planet_preview(&review.planet, &review.rules).height(156.0)
        } else {
            rule_changes(&review)
        };
        scrolling("side", column().child(top).child(fairness_meter::large_meter(&review))).width(280.0)
    });

    let error =
        draft.planet_code_error.clone().or_else(|| review.problem.as_ref().map(RulesProblem::explanation));
    let reset = review
        .differs_from_preset()
        .then(|| Button::new(t!("reset-rules"), RuleEditorAction::ResetRules).with_confirmation(0));
    let buttons = [reset, Some(Button::new(t!("done"), RuleEditorAction::KeepRules).main())];
    let tab = |tab| {
        Button::new(t!(format!("sheet-{tab:?}")), RuleEditorAction::OpenTab(tab))
            .highlight_if(tab == open_tab)
    };
    Page::new(t!("house-rules"), RuleEditorAction::LeaveRules)
        .tabs([Game, Seats, Planet, Map, Files, Summary].map(tab))
        .note(error.map(error_box))
        .buttons(buttons.into_iter().flatten().filter(|_| draft.is_own))
        .show(c, row().gap(12.0).stretch_children().child(scrolling(key, content).grow()).children(side));
    c.set_default_focus(RuleEditorAction::OpenTab(open_tab));
}

/// Lists how the rules differ from their preset.
fn rule_changes<'a>(review: &RulesReview) -> Element<'a> {
    const MAX_LINES: usize = 30;
    let level = t!(format!("level-{}", review.differences.preset));
    let (title, lines) = match review.differs_from_preset() {
        true => (
            t!("rules-differ", level = level),
            describe_changes(&review.rules, &review.differences, MAX_LINES),
        ),
        false => (level, vec![t!(format!("level-{}-blurb", review.differences.preset))]),
    };
    column()
        .gap(3.0)
        .panel(PLUM)
        .child(paragraph(title, 17.0, GOLD))
        .children(lines.into_iter().map(|line| paragraph(line, 14.0, CREAM).announced()))
}
