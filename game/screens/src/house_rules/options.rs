//! Paints the house rules' tabs of options.

use bevy::prelude::*;
use faracre_features::rule_editor::{RuleEditorAction, RuleOption, RulesDraft};
use faracre_rules::Seat;
use faracre_scene::Badges;
use faracre_scene::palette::*;
use faracre_session::words;
use faracre_ui::widgets::Button;
use faracre_ui::{Canvas, Split, around};

fn paint_option_control(c: &mut Canvas, area: Rect, draft: &RulesDraft, option: RuleOption) {
    let mut area = around(area.center() - vec2(0.0, 1.0), area.width(), 44.0);
    let (value_text, turn) = (draft.reading(option), |step| RuleEditorAction::Turn(option, step));
    if matches!(c.focus.get(), Some(RuleEditorAction::Turn(focused, _)) if focused == option) {
        c.announce(t!("dial-is", dial = option.name(), value = value_text.as_str()));
    }
    if draft.is_own && option.is_switch() {
        return c.menu_item(area, Button::new(value_text, turn(1)).chosen(option.value(&draft.rules) == 1));
    }
    if draft.is_own {
        c.menu_item(area.cut_left(44.0, 2.0), Button::new("−".into(), turn(-1)));
        c.menu_item(area.cut_right(44.0, 2.0), Button::new("+".into(), turn(1)));
    }
    c.text(value_text, area.center(), c.by_layout(20.0, 18.0), CREAM).centre().fit(area.width());
}

fn paint_option_icon(c: &mut Canvas, option: RuleOption, at: Vec2) {
    use RuleOption::*;
    let (picture, scale, y_offset) = match option {
        Rounds => ("ship", 0.2, 0.0),
        Living => ("life/herd", 0.66, 13.0),
        Crystite | Deposits => ("good/crystite", 0.8, 0.0),
        Auctions => ("icon/gavel", 1.2, 0.0),
        Corral | Mules(_) => ("mule/bare", 0.3, 17.0),
        Fortunes => ("fortune/good", 0.34, 0.0),
        Luck => ("icon/dice", 1.2, 0.0),
        BotCash | Cash(_) => ("icon/coin", 1.2, 0.0),
        Fair => ("icon/scales", 1.2, 0.0),
        Known => ("icon/eye", 1.2, 0.0),
        Mirrored => ("icon/mirror", 1.2, 0.0),
        Wrap => ("icon/wrap", 1.2, 0.0),
        Lakes => ("map/lake", 0.38, 0.0),
        Tunnels => ("map/tunnel", 0.66, 0.0),
        Storms => ("actor/storm", 0.4, 0.0),
        Estates | Plots(_) => ("icon/plot", 1.2, 0.0),
        Peaks => ("map/peak", 0.52, 0.0),
        Food(_) => ("good/food", 0.8, 0.0),
        Pace(_) => ("icon/stopwatch", 1.2, 0.0),
    };
    let zoom = c.by_layout(1.15, 0.9);
    c.picture(picture, at + vec2(0.0, y_offset * zoom)).scale(scale * zoom).tint(GOLD);
}

/// Paints the options in two columns, and returns the one that the pointer is on.
pub fn paint_option_grid(
    c: &mut Canvas,
    area: Rect,
    draft: &RulesDraft,
    options: &[RuleOption],
) -> Option<RuleOption> {
    let (gap, mut pointed_at) = (c.by_layout(12.0, 4.0), None);
    let cells = area.rows(options.len().div_ceil(2), gap).into_iter().flat_map(|row| row.columns(2, gap));
    for (&option, cell) in options.iter().zip(cells) {
        c.panel(cell, PLUM).corners(12.0);
        pointed_at = pointed_at.or(c.is_hovered(cell).then_some(option));
        let mut space = around(cell.center(), cell.width() - c.by_layout(24.0, 12.0), cell.height() - 6.0);
        paint_option_control(c, space.cut_right(164.0, 6.0), draft, option);
        paint_option_icon(c, option, space.cut_left(c.by_layout(48.0, 40.0), 10.0).center());
        c.centred_paragraph(&option.name(), space, c.by_layout(19.0, 16.0), CREAM, false);
    }
    pointed_at
}

/// Paints a column of options for each seat, and returns the option that the pointer is on.
pub fn paint_seat_options(c: &mut Canvas, mut area: Rect, draft: &RulesDraft) -> Option<RuleOption> {
    let (gap, mut pointed_at) = (c.by_layout(8.0, 4.0), None);
    let mut names = area.cut_left(c.by_layout(124.0, 160.0), gap);
    let heading = c.by_layout(52.0, 24.0);
    names.cut_top(heading, 0.0);
    for (option, mut row) in RuleOption::SEATS.into_iter().zip(names.rows(RuleOption::SEATS.len(), 0.0)) {
        let corner = if c.is_compact() { row.cut_left(40.0, 6.0) } else { row.cut_top(48.0, 0.0) };
        paint_option_icon(c, option(Seat::FIRST), corner.center() + vec2(0.0, c.by_layout(4.0, 0.0)));
        c.centred_paragraph(
            &option(Seat::FIRST).name(),
            row,
            c.by_layout(16.0, 15.0),
            CREAM,
            !c.is_compact(),
        );
    }
    for (seat, mut column) in draft.rules.seats().zip(area.columns(draft.rules.seats.get(), gap)) {
        c.panel(column, PLUM).corners(12.0);
        let mut head = column.cut_top(heading, 0.0);
        c.badge(seat, head.cut_left(c.by_layout(52.0, 40.0), 0.0).center(), c.by_layout(14.0, 9.0));
        c.text(words::seat(seat), head.left(), c.by_layout(20.0, 14.0), CREAM).fit(head.width());
        for (option, cell) in RuleOption::SEATS.into_iter().zip(column.rows(RuleOption::SEATS.len(), 0.0)) {
            pointed_at = pointed_at.or(c.is_hovered(cell).then_some(option(seat)));
            paint_option_control(c, cell.inflate(-4.0), draft, option(seat));
        }
    }
    pointed_at
}
