//! Paints the fairness meter. It shows a range and never one figure, since even fair seats look uneven after a few
//! games.

use bevy::prelude::*;
use faracre_bots::odds::{FairnessMeter, FairnessVerdict, ThousandthsEstimate};
use faracre_features::rule_editor::RulesReview;
use faracre_rules::Seat;
use faracre_scene::PaintBadges;
use faracre_scene::palette::*;
use faracre_session::words;
use faracre_ui::{Canvas, SplitRect, rect_centred_on};

/// Returns the verdict's text and colour. Screen readers get it without the count of games, which keeps changing.
fn announce_and_describe_verdict(c: &mut Canvas, review: &RulesReview) -> (String, Srgba) {
    let (verdict, colour) = match review.tally.verdict() {
        _ if review.problem.is_some() => return (t!("meter-unplayable"), ROSE),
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
    c.announce_to_screen_reader(&verdict);
    (t!("meter-after", verdict = verdict, games = review.tally.games), colour)
}

/// Paints an estimate's range on a track that runs from 0 to 1000.
fn paint_estimate_range(
    c: &mut Canvas,
    track: Rect,
    seat: Option<Seat>,
    estimate: ThousandthsEstimate,
    colour: Srgba,
) {
    let ends =
        c.tween(("band", seat.map(Seat::index)), ivec2(estimate.low, estimate.high).as_vec2() / 1000.0, 0.6);
    let x = |share: f32| track.min.x + (track.width() - track.height()) * share;
    c.panel(track, INK).fully_rounded();
    c.panel(Rect::new(x(ends.x), track.min.y, x(ends.y) + track.height(), track.max.y), colour)
        .fully_rounded();
}

/// Paints the small form of the meter, for the set-up and table screens.
pub fn paint_small_meter(c: &mut Canvas, area: Rect, review: &RulesReview) {
    let ((text, colour), mut space) = (announce_and_describe_verdict(c, review), area.inflate(-3.0));
    c.panel(area, PLUM).corner_radius(12.0);
    c.picture("icon/scales", space.cut_left(38.0, 4.0).center()).tint(colour);
    space.cut_right(6.0, 0.0);
    paint_estimate_range(c, space.cut_bottom(7.0, 0.0), None, review.tally.fairness(), colour);
    c.vertically_centred_paragraph(&text, space, 14.0, CREAM, false);
}

/// Paints the large form of the meter, with each seat's chance of winning.
pub fn paint_large_meter(c: &mut Canvas, area: Rect, review: &RulesReview) {
    c.panel(area, PLUM);
    let mut space = area.inflate(c.wide_or_compact(-16.0, -10.0));
    let mut head = space.cut_top(26.0, 4.0);
    c.picture("icon/scales", head.cut_left(30.0, 8.0).center()).tint(GOLD);
    c.text(t!("fairness"), head.left_middle(), 19.0, GOLD).fit_width(head.width());
    if !review.differs_from_preset() {
        c.paragraph(&t!("meter-idle"), space, 15.0, DUNE, false);
        return;
    }
    let (text, colour) = announce_and_describe_verdict(c, review);
    c.vertically_centred_paragraph(&text, space.cut_top(40.0, 4.0), 16.0, CREAM, false);
    if review.problem.is_some() {
        return;
    }
    paint_estimate_range(c, space.cut_top(14.0, 2.0), None, review.tally.fairness(), colour);
    let ends = space.cut_top(18.0, 6.0);
    c.text(t!("meter-lopsided"), ends.left_middle(), 13.0, DUNE);
    c.text(t!("meter-level"), ends.right_middle(), 13.0, DUNE).align_right();
    c.text(t!("meter-chances"), space.cut_top(22.0, 2.0).left_middle(), 14.0, DUNE).fit_width(space.width());
    for (seat, mut row) in review.rules.seats().zip(space.split_into_rows(review.rules.seats.get(), 0.0)) {
        let chance = review.tally.chance(seat);
        c.paint_seat_badge(seat, row.cut_left(22.0, 8.0).center(), 10.0);
        let range = format!("{}–{}", chance.low / 10, t!("percent", share = (chance.high + 9) / 10));
        c.text(range, row.cut_right(76.0, 6.0).right_middle(), 15.0, CREAM).align_right().fit_width(76.0);
        paint_estimate_range(
            c,
            rect_centred_on(row.center(), row.width(), 12.0),
            Some(seat),
            chance,
            seat_colour(seat),
        );
    }
}
