//! Shows the house rules, one tab at a time. Players who don't lead the table see them too, but can't change them.

mod files;
mod map;
mod options;

use bevy::prelude::*;
use faracre_core::{FrameSet, Screen};
use faracre_features::rule_editor::{
    EditorTab, RuleEditorAction, RuleLibrary, RuleOption, RulesDraft, RulesProblem, RulesReview,
    describe_changes,
};
use faracre_scene::palette::*;
use faracre_ui::widgets::{Button, ButtonStyle, page};
use faracre_ui::{Canvas, Fields, Split};

use crate::fairness_meter;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, paint.in_set(FrameSet::Paint).run_if(in_state(Screen::HouseRules)));
}

fn paint(
    draft: Res<RulesDraft>,
    review: Res<RulesReview>,
    library: Res<RuleLibrary>,
    fields: Res<Fields>,
    mut canvas: Canvas,
) {
    let c = &mut canvas;
    let (gap, (head, mut body)) = (c.gap(), page(c, t!("house-rules"), RuleEditorAction::LeaveRules));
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
    for (&tab, area) in tabs.iter().zip(head.columns(tabs.len(), gap / 2.0)) {
        c.menu_item(
            area,
            Button::new(t!(format!("sheet-{tab:?}")), RuleEditorAction::OpenTab(tab)).chosen(tab == open_tab),
        );
    }
    let mut foot = body.cut_bottom(c.by_layout(60.0, 46.0), c.by_layout(18.0, 8.0));
    if draft.is_own {
        c.menu_item(
            foot.cut_right(c.by_layout(210.0, 110.0), gap),
            Button::new(t!("done"), RuleEditorAction::KeepRules).style(ButtonStyle::Main),
        );
        if review.is_custom() {
            c.guarded_item(
                foot.cut_right(c.by_layout(144.0, 100.0), gap),
                Button::new(t!("reset-rules"), RuleEditorAction::ResetRules),
                0,
            );
        }
    }
    if !c.is_compact() && !matches!(open_tab, EditorTab::Map | EditorTab::Summary) {
        let mut side = body.cut_right(370.0, gap);
        fairness_meter::paint_details(c, side.cut_bottom(280.0, gap), &review);
        if open_tab == EditorTab::Planet {
            map::paint_planet(c, side, &review)
        } else {
            paint_rule_changes(c, side, &review)
        }
    }
    let pointed_at = match open_tab {
        EditorTab::Game => options::paint_option_grid(c, body, &draft, &RuleOption::GAME),
        EditorTab::Seats => options::paint_seat_options(c, body, &draft),
        EditorTab::Planet => options::paint_option_grid(c, body, &draft, &RuleOption::PLANET),
        EditorTab::Map => {
            map::paint(c, body, &draft, &review, &fields);
            None
        }
        EditorTab::Files => {
            files::paint(c, body, &draft, &library, &fields);
            None
        }
        EditorTab::Summary => {
            let halves = body.columns(2, gap);
            paint_rule_changes(c, halves[0], &review);
            fairness_meter::paint_details(c, halves[1], &review);
            None
        }
    };
    let focused =
        if let Some(RuleEditorAction::Turn(option, _)) = c.focus.get() { Some(option) } else { None };
    let advice = match pointed_at.or(focused) {
        Some(option) => option.about(),
        None if draft.is_own => t!(format!("sheet-{open_tab:?}-about")),
        None => t!("rules-are-leaders"),
    };
    let error = draft
        .is_mistyped
        .then(|| t!("bad-planet-code"))
        .or_else(|| review.problem.as_ref().map(RulesProblem::words));
    paint_advice_or_error(c, foot, error, advice);
    c.focus_first_on(RuleEditorAction::OpenTab(open_tab));
}

fn paint_advice_or_error(c: &mut Canvas, mut area: Rect, error: Option<String>, advice: String) {
    if error.is_some() {
        c.panel(area, BERRY).corners(12.0);
        c.picture("icon/warning", area.cut_left(44.0, 0.0).center());
    }
    let (text, colour) = error.map_or((advice, DUNE), |error| (error, CREAM));
    area.cut_right(6.0, 0.0);
    c.centred_paragraph(&text, area, c.by_layout(17.0, 14.0), colour, false);
    c.announce(text);
}

/// Paints a list of how the rules differ from their preset.
fn paint_rule_changes(c: &mut Canvas, area: Rect, review: &RulesReview) {
    c.panel(area, PLUM);
    let (mut space, (pitch, size)) =
        (area.inflate(c.by_layout(-16.0, -10.0)), c.by_layout((23.0, 15.0), (20.0, 14.0)));
    let level = t!(format!("level-{}", review.differences.preset));
    let title = if review.is_custom() { t!("rules-differ", level = level) } else { level };
    c.text(title, space.cut_top(26.0, 4.0).left(), size + 4.0, GOLD).fit(space.width());
    if !review.is_custom() {
        c.paragraph(&t!(format!("level-{}-blurb", review.differences.preset)), space, size, CREAM, false);
    }
    for line in describe_changes(&review.rules, &review.differences, (space.height() / pitch) as usize) {
        c.announce(&line);
        c.text(line, space.cut_top(pitch, 0.0).left(), size, CREAM).fit(space.width());
    }
}
