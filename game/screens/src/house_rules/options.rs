//! Builds the house rules' tabs of options.

use bevy::prelude::*;
use faracre_features::rule_editor::{RuleEditorAction, RuleOption, RulesDraft};
use faracre_rules::Seat;
use faracre_scene::palette::*;
use faracre_scene::seat_badge;
use faracre_session::words;
use faracre_ui::MIN_TARGET_SIZE;
use faracre_ui::layout::{Element, column, drawing, grid, line, paragraph, row};
use faracre_ui::widgets::{Button, title_and_detail};

/// Shows an option's value, with the buttons that change it if the player may. `name` is for a screen reader.
fn option_control<'a>(draft: &RulesDraft, option: RuleOption, name: String) -> Element<'a> {
    let (value, turn) = (draft.option_value_text(option), |step| RuleEditorAction::Turn(option, step));
    if draft.is_own && option.is_on_or_off() {
        let switch =
            Button::new(value, turn(1)).highlight_if(option.value(&draft.rules) == 1).spoken_as(name);
        return Element::from(switch).width(76.0);
    }
    let spoken = t!("dial-is", dial = name, value = value.as_str());
    let step = |label: String, icon, step| {
        draft.is_own.then(|| Button::new(format!("{spoken}. {label}"), turn(step)).with_icon(icon, 0))
    };
    let value =
        line(value, 17.0, CREAM).centred().size(if draft.is_own { 58.0 } else { 76.0 }, MIN_TARGET_SIZE);
    row().rigid().gap(0.0).children(step(t!("less"), "icon/minus", -1)).child(value).children(step(
        t!("more"),
        "icon/plus",
        1,
    ))
}

fn option_icon<'a>(option: RuleOption) -> Element<'a> {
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
    drawing(move |c, area| {
        _ = c
            .picture(picture, area.center() + vec2(0.0, 0.85 * y_offset))
            .raster_scale(0.85 * scale)
            .tint(GOLD)
    })
    .size(34.0, 34.0)
}

pub fn option_grid<'a>(draft: &RulesDraft, options: &[RuleOption]) -> Element<'a> {
    let card = |&option: &RuleOption| {
        let head =
            row().gap(6.0).child(option_icon(option)).child(paragraph(option.label(), 15.0, CREAM).grow());
        column()
            .gap(4.0)
            .fill(PLUM)
            .padding(8.0, 6.0)
            .child(head.child(option_control(draft, option, option.label())))
            .child(paragraph(option.help_text(), 12.0, DUNE))
    };
    grid(300.0)
        .gap(6.0)
        .style(|node| node.align_content = AlignContent::Start)
        .children(options.iter().map(card))
}

/// Shows each option with a control for every seat.
pub fn seat_options<'a>(draft: &RulesDraft) -> Element<'a> {
    let card = |option: fn(Seat) -> RuleOption| {
        let control = |seat: Seat| {
            let name = format!("{}, {}", words::seat_colour_name(seat), option(seat).label());
            column()
                .gap(2.0)
                .child(seat_badge(seat, 18.0).in_middle())
                .child(option_control(draft, option(seat), name).in_middle())
        };
        let first = option(Seat::FIRST);
        let head = row().child(option_icon(first)).child(title_and_detail(
            first.label(),
            first.help_text(),
            CREAM,
            DUNE,
        ));
        column()
            .gap(4.0)
            .fill(PLUM)
            .padding(4.0, 8.0)
            .child(head)
            .child(grid(146.0).gap(4.0).children(draft.rules.seats().map(control)))
    };
    column().gap(6.0).children(RuleOption::PER_SEAT_OPTIONS.map(card))
}
