//! Shows how a painted planet does in the fair-planet checks.

use faracre_features::rule_editor::RulesReview;
use faracre_rules::planet::{Check, CheckResult};
use faracre_scene::palette::*;
use faracre_ui::layout::{Element, column, line, paragraph, picture, row};

use crate::fairness_meter::fairness_range;

fn tick_or_cross<'a>(passes: bool) -> Element<'a> {
    let (icon, colour, label) =
        if passes { ("icon/tick", LIME, "check-passes") } else { ("icon/cross", ROSE, "check-fails") };
    picture(icon, 20.0, 0.65, colour).labelled(t!(label))
}

pub fn check_list<'a>(review: &RulesReview) -> Element<'a> {
    let entry = |result: &CheckResult| {
        let format = |figure: i32| match result.check {
            Check::Grades | Check::Spacing => figure.to_string(),
            _ => t!("percent", share = figure / 10),
        };
        let wanted = (!result.passes()).then(|| {
            paragraph(t!("check-needs", figure = format(result.nearest_passing_figure())), 12.0, DUNE)
        });
        let words = column()
            .grow()
            .gap(0.0)
            .child(paragraph(t!(format!("check-{}", result.check.key())), 13.0, CREAM))
            .children(wanted);
        row()
            .gap(6.0)
            .child(tick_or_cross(result.passes()))
            .child(words)
            .child(line(format(result.figure), 14.0, CREAM).rigid())
    };
    column()
        .gap(4.0)
        .panel(PLUM)
        .child(paragraph(t!("checks"), 17.0, GOLD))
        .children(review.checks.iter().map(entry))
}

/// Shows only a mark for each check and the meter's range, where there is no room for more.
pub fn fairness_at_a_glance<'a>(review: &RulesReview) -> Element<'a> {
    let marks =
        row().gap(0.0).centred().children(review.checks.iter().map(|result| tick_or_cross(result.passes())));
    column()
        .gap(0.0)
        .width(112.0)
        .fill(PLUM)
        .corner_radius(8.0)
        .padding(4.0, 2.0)
        .child(marks)
        .child(fairness_range(review))
}
