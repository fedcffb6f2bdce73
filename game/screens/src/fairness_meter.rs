//! Shows the fairness meter. It shows a range and never one figure, since even fair seats look uneven after a few
//! games.

use bevy::color::Srgba;
use bevy::prelude::*;
use faracre_bots::odds::{FairnessMeter, FairnessVerdict, ThousandthsEstimate};
use faracre_features::rule_editor::RulesReview;
use faracre_rules::Seat;
use faracre_scene::palette::*;
use faracre_scene::seat_badge;
use faracre_session::words;
use faracre_ui::Canvas;
use faracre_ui::layout::{Element, column, drawing, line, paragraph, picture, row};

/// Returns the verdict and its colour. Screen readers get it without the count of games, which keeps changing.
fn verdict<'a>(review: &RulesReview) -> (Element<'a>, Srgba) {
    let (verdict, colour) = match review.tally.verdict() {
        _ if review.problem.is_some() => return (paragraph(t!("meter-unplayable"), 14.0, CREAM), ROSE),
        FairnessVerdict::Unsure if review.tally.games < FairnessMeter::GAMES_TO_PLAY => {
            (t!("meter-early"), HEATHER)
        }
        FairnessVerdict::Unsure => (t!("meter-unsure"), STEEL),
        FairnessVerdict::Even => (t!("meter-even"), LIME),
        FairnessVerdict::Unwinnable => (t!("meter-unwinnable"), ROSE),
        FairnessVerdict::Uneven { favoured, hindered } => (
            t!(
                "meter-uneven",
                favoured = words::seat_colour_name(favoured),
                hindered = words::seat_colour_name(hindered)
            ),
            AMBER,
        ),
    };
    let text = t!("meter-after", verdict = verdict.as_str(), games = review.tally.games);
    // The height is fixed, so that the page doesn't jump as the verdict changes.
    (
        row()
            .height(36.0)
            .child(paragraph(text, 14.0, CREAM).height(36.0).grow())
            .labelled(verdict)
            .announced(),
        colour,
    )
}

/// Shows an estimate's range on a track that runs from 0 to 1000.
fn estimate_range<'a>(seat: Option<Seat>, estimate: ThousandthsEstimate, colour: Srgba) -> Element<'a> {
    let paint = move |c: &mut Canvas, track: Rect| {
        let ends = c.tween(
            ("band", seat.map(Seat::index)),
            ivec2(estimate.low, estimate.high).as_vec2() / 1000.0,
            0.6,
        );
        let x = |share: f32| track.min.x + (track.width() - track.height()) * share;
        c.panel(track, INK).fully_rounded();
        c.panel(Rect::new(x(ends.x), track.min.y, x(ends.y) + track.height(), track.max.y), colour)
            .fully_rounded();
    };
    drawing(paint).height(10.0)
}

/// Shows the meter's range with no words.
pub fn fairness_range<'a>(review: &RulesReview) -> Element<'a> {
    estimate_range(None, review.tally.fairness(), verdict(review).1)
}

/// Shows the small form of the meter, for the set-up and table screens.
pub fn small_meter<'a>(review: &RulesReview) -> Element<'a> {
    let (verdict, colour) = verdict(review);
    let meter =
        column().grow().gap(0.0).child(verdict).child(estimate_range(None, review.tally.fairness(), colour));
    row().panel(PLUM).child(picture("icon/scales", 30.0, 1.0, colour)).child(meter)
}

/// Shows the large form of the meter, with each seat's chance of winning.
pub fn large_meter<'a>(review: &RulesReview) -> Element<'a> {
    let head = row().child(picture("icon/scales", 26.0, 0.9, GOLD)).child(line(t!("fairness"), 17.0, GOLD));
    let meter = column().gap(4.0).panel(PLUM).child(head);
    if !review.differs_from_preset() {
        return meter.child(paragraph(t!("meter-idle"), 14.0, DUNE));
    }
    let (verdict, colour) = verdict(review);
    if review.problem.is_some() {
        return meter.child(verdict);
    }
    let chance = |seat: Seat| {
        let chance = review.tally.chance(seat);
        let range = line(
            format!("{}–{}", chance.low / 10, t!("percent", share = (chance.high + 9) / 10)),
            14.0,
            CREAM,
        );
        let badge = seat_badge(seat, 18.0).labelled(words::seat_colour_name(seat));
        row()
            .child(badge)
            .child(estimate_range(Some(seat), chance, seat_colour(seat)).grow())
            .child(range.size(72.0, 18.0))
    };
    meter
        .child(verdict)
        .child(estimate_range(None, review.tally.fairness(), colour))
        .child(row().child(line(t!("meter-lopsided"), 12.0, DUNE).grow()).child(line(
            t!("meter-level"),
            12.0,
            DUNE,
        )))
        .child(paragraph(t!("meter-chances"), 13.0, DUNE))
        .children(review.rules.seats().map(chance))
}
