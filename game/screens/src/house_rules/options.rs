//! Paints the house rules' tabs of options.

use bevy::prelude::*;
use faracre_features::rule_editor::{RuleEditorAction, RuleOption, RulesDraft};
use faracre_rules::Seat;
use faracre_scene::PaintBadges;
use faracre_scene::palette::*;
use faracre_session::words;
use faracre_ui::widgets::Button;
use faracre_ui::{Canvas, SplitRect, rect_centred_on};

fn paint_option_control(c: &mut Canvas, area: Rect, draft: &RulesDraft, option: RuleOption) {
    let mut area = rect_centred_on(area.center() - vec2(0.0, 1.0), area.width(), 44.0);
    let (value_text, turn) = (draft.option_value_text(option), |step| RuleEditorAction::Turn(option, step));
    if matches!(c.focus.focused_action(), Some(RuleEditorAction::Turn(focused, _)) if focused == option) {
        c.announce_to_screen_reader(t!("dial-is", dial = option.label(), value = value_text.as_str()));
    }
    if draft.is_own && option.is_on_or_off() {
        return c.paint_menu_item(
            area,
            Button::new(value_text, turn(1)).highlight_if(option.value(&draft.rules) == 1),
        );
    }
    if draft.is_own {
        c.paint_menu_item(area.cut_left(44.0, 2.0), Button::new("−".into(), turn(-1)));
        c.paint_menu_item(area.cut_right(44.0, 2.0), Button::new("+".into(), turn(1)));
    }
    c.text(value_text, area.center(), c.wide_or_compact(20.0, 18.0), CREAM)
        .align_centre()
        .fit_width(area.width());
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
    let zoom = c.wide_or_compact(1.15, 0.9);
    c.picture(picture, at + vec2(0.0, y_offset * zoom)).raster_scale(scale * zoom).tint(GOLD);
}

/// Paints the options in two columns, and returns the one that the pointer is on.
pub fn paint_option_grid(
    c: &mut Canvas,
    area: Rect,
    draft: &RulesDraft,
    options: &[RuleOption],
) -> Option<RuleOption> {
    let (gap, mut pointed_at) = (c.wide_or_compact(12.0, 4.0), None);
    let cells = area
        .split_into_rows(options.len().div_ceil(2), gap)
        .into_iter()
        .flat_map(|row| row.split_into_columns(2, gap));
    for (&option, cell) in options.iter().zip(cells) {
        c.panel(cell, PLUM).corner_radius(12.0);
        pointed_at = pointed_at.or(c.is_hovered(cell).then_some(option));
        let mut space =
            rect_centred_on(cell.center(), cell.width() - c.wide_or_compact(24.0, 12.0), cell.height() - 6.0);
        paint_option_control(c, space.cut_right(164.0, 6.0), draft, option);
        paint_option_icon(c, option, space.cut_left(c.wide_or_compact(48.0, 40.0), 10.0).center());
        c.vertically_centred_paragraph(&option.label(), space, c.wide_or_compact(19.0, 16.0), CREAM, false);
    }
    pointed_at
}

/// Paints a column of options for each seat, and returns the option that the pointer is on.
pub fn paint_seat_options(c: &mut Canvas, mut area: Rect, draft: &RulesDraft) -> Option<RuleOption> {
    let (gap, mut pointed_at) = (c.wide_or_compact(8.0, 4.0), None);
    let mut names = area.cut_left(c.wide_or_compact(124.0, 160.0), gap);
    let heading = c.wide_or_compact(52.0, 24.0);
    names.cut_top(heading, 0.0);
    for (option, mut row) in RuleOption::PER_SEAT_OPTIONS
        .into_iter()
        .zip(names.split_into_rows(RuleOption::PER_SEAT_OPTIONS.len(), 0.0))
    {
        let corner = if c.is_compact() { row.cut_left(40.0, 6.0) } else { row.cut_top(48.0, 0.0) };
        paint_option_icon(c, option(Seat::FIRST), corner.center() + vec2(0.0, c.wide_or_compact(4.0, 0.0)));
        c.vertically_centred_paragraph(
            &option(Seat::FIRST).label(),
            row,
            c.wide_or_compact(16.0, 15.0),
            CREAM,
            !c.is_compact(),
        );
    }
    for (seat, mut column) in draft.rules.seats().zip(area.split_into_columns(draft.rules.seats.get(), gap)) {
        c.panel(column, PLUM).corner_radius(12.0);
        let mut head = column.cut_top(heading, 0.0);
        c.paint_seat_badge(
            seat,
            head.cut_left(c.wide_or_compact(52.0, 40.0), 0.0).center(),
            c.wide_or_compact(14.0, 9.0),
        );
        c.text(words::seat_colour_name(seat), head.left_middle(), c.wide_or_compact(20.0, 14.0), CREAM)
            .fit_width(head.width());
        for (option, cell) in RuleOption::PER_SEAT_OPTIONS
            .into_iter()
            .zip(column.split_into_rows(RuleOption::PER_SEAT_OPTIONS.len(), 0.0))
        {
            pointed_at = pointed_at.or(c.is_hovered(cell).then_some(option(seat)));
            paint_option_control(c, cell.inflate(-4.0), draft, option(seat));
        }
    }
    pointed_at
}
