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
use faracre_ui::widgets::{Button, ButtonStyle, paint_page_frame};
use faracre_ui::{Canvas, Fields, SplitRect};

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
    let c = &mut canvas;
    let (gap, (head, mut body)) =
        (c.menu_gap(), paint_page_frame(c, t!("house-rules"), RuleEditorAction::LeaveRules));
    let (tabs, open_tab) = (
        [
            EditorTab::Game,
            EditorTab::Seats,
            EditorTab::Planet,
            EditorTab::Map,
            EditorTab::Files,
            EditorTab::Summary,
        ],
        draft.tab,
    );
    for (&tab, area) in tabs.iter().zip(head.split_into_columns(tabs.len(), gap / 2.0)) {
        c.paint_menu_item(
            area,
            Button::new(t!(format!("sheet-{tab:?}")), RuleEditorAction::OpenTab(tab))
                .highlight_if(tab == open_tab),
        );
    }
    let mut foot = body.cut_bottom(c.wide_or_compact(60.0, 46.0), c.wide_or_compact(18.0, 8.0));
    if draft.is_own {
        c.paint_menu_item(
            foot.cut_right(c.wide_or_compact(210.0, 110.0), gap),
            Button::new(t!("done"), RuleEditorAction::KeepRules).with_style(ButtonStyle::Main),
        );
        if review.differs_from_preset() {
            c.paint_item_with_confirmation(
                foot.cut_right(c.wide_or_compact(144.0, 100.0), gap),
                Button::new(t!("reset-rules"), RuleEditorAction::ResetRules),
                0,
            );
        }
    }
    if !c.is_compact() && !matches!(open_tab, EditorTab::Map | EditorTab::Summary) {
        let mut side = body.cut_right(370.0, gap);
        fairness_meter::paint_large_meter(c, side.cut_bottom(280.0, gap), &review);
        if open_tab == EditorTab::Planet {
            planet_code::paint_planet_preview_panel(c, side, &review)
        } else {
            paint_rule_changes(c, side, &review)
        }
    }
    let pointed_at = match open_tab {
        EditorTab::Game => options::paint_option_grid(c, body, &draft, &RuleOption::GAME_TAB_OPTIONS),
        EditorTab::Seats => options::paint_seat_options(c, body, &draft),
        EditorTab::Planet => options::paint_option_grid(c, body, &draft, &RuleOption::PLANET_TAB_OPTIONS),
        EditorTab::Map => {
            planet_code::paint(c, body, &draft, &review, &fields);
            None
        }
        EditorTab::Files => {
            files::paint(c, body, &draft, &library, &fields);
            None
        }
        EditorTab::Summary => {
            let halves = body.split_into_columns(2, gap);
            paint_rule_changes(c, halves[0], &review);
            fairness_meter::paint_large_meter(c, halves[1], &review);
            None
        }
    };
    let focused = if let Some(RuleEditorAction::Turn(option, _)) = c.focus.focused_action() {
        Some(option)
    } else {
        None
    };
    let advice = match pointed_at.or(focused) {
        Some(option) => option.help_text(),
        None if draft.is_own => t!(format!("sheet-{open_tab:?}-about")),
        None => t!("rules-are-leaders"),
    };
    let error =
        draft.planet_code_error.clone().or_else(|| review.problem.as_ref().map(RulesProblem::explanation));
    paint_advice_or_error(c, foot, error, advice);
    c.set_default_focus(RuleEditorAction::OpenTab(open_tab));
}

fn paint_advice_or_error(c: &mut Canvas, mut area: Rect, error: Option<String>, advice: String) {
    if error.is_some() {
        c.panel(area, BERRY).corner_radius(12.0);
        c.picture("icon/warning", area.cut_left(44.0, 0.0).center());
    }
    let (text, colour) = error.map_or((advice, DUNE), |error| (error, CREAM));
    area.cut_right(6.0, 0.0);
    c.vertically_centred_paragraph(&text, area, c.wide_or_compact(17.0, 14.0), colour, false);
    c.announce_to_screen_reader(text);
}

/// Paints a list of how the rules differ from their preset.
fn paint_rule_changes(c: &mut Canvas, area: Rect, review: &RulesReview) {
    c.panel(area, PLUM);
    let (mut space, (pitch, size)) =
        (area.inflate(c.wide_or_compact(-16.0, -10.0)), c.wide_or_compact((23.0, 15.0), (20.0, 14.0)));
    let level = t!(format!("level-{}", review.differences.preset));
    let title = if review.differs_from_preset() { t!("rules-differ", level = level) } else { level };
    c.text(title, space.cut_top(26.0, 4.0).left_middle(), size + 4.0, GOLD).fit_width(space.width());
    if !review.differs_from_preset() {
        c.paragraph(&t!(format!("level-{}-blurb", review.differences.preset)), space, size, CREAM, false);
    }
    for line in describe_changes(&review.rules, &review.differences, (space.height() / pitch) as usize) {
        c.announce_to_screen_reader(&line);
        c.text(line, space.cut_top(pitch, 0.0).left_middle(), size, CREAM).fit_width(space.width());
    }
}
