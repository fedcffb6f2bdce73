//! Paints what an online game did to each player's ratings on the server.

use bevy::prelude::*;
use faracre_rules::{Settler, Setup};
use faracre_scene::PaintBadges;
use faracre_scene::palette::*;
use faracre_session::words;
use faracre_transport::community::{RatingChanges, Scorecard};
use faracre_ui::{Canvas, SplitRect};

/// Returns each rating's label, its values before and after the game, and how many decimals to show.
fn rating_change_rows(
    RatingChanges { rating, career, points, duel, .. }: RatingChanges,
) -> Vec<(String, [f64; 2], usize)> {
    let duel = duel.map(|ranks| (t!("score-duel"), ranks.map(f64::from), 0));
    let scores =
        [(t!("score-rating"), rating, 1), (t!("score-career"), career, 1), (t!("score-points"), points, 2)];
    scores.into_iter().chain(duel).collect()
}

pub fn paint(c: &mut Canvas, area: Rect, card: &Scorecard, setup: &Setup) {
    if let Some(why) = &card.unrated {
        let why: String = why.chars().filter(|&letter| Settler::is_printable(letter)).take(300).collect();
        let text = t!("not-rated", cause = words::as_sentence(&why));
        c.panel(area, PLUM);
        c.vertically_centred_paragraph(
            &text,
            area.inflate(-12.0),
            c.wide_or_compact(20.0, 16.0),
            CREAM,
            true,
        );
        return c.announce_to_screen_reader(text);
    }
    for ((seat, seat_result), area) in setup
        .settlers
        .seats()
        .zip(&card.seats)
        .zip(area.split_into_columns(setup.settlers.len(), c.menu_gap()))
    {
        c.panel(area, CREAM).border(4.0, seat_colour(seat));
        let (mut space, name, size) = (
            area.inflate(c.wide_or_compact(-14.0, -9.0)),
            &setup.settlers[seat].name,
            c.wide_or_compact(17.0, 13.0),
        );
        let mut head = space.cut_top(c.wide_or_compact(28.0, 20.0), 2.0);
        c.paint_seat_badge(seat, head.cut_left(head.height(), 6.0).center(), c.wide_or_compact(12.0, 9.0));
        // A game against people met lately counts for less, which would otherwise look like a fault.
        if let Some(RatingChanges { weight, .. }) =
            seat_result.changes.filter(|changes| changes.weight < 0.995)
        {
            let text = format!("×{}", words::format_decimal(weight, 2));
            c.text(text, head.cut_right(44.0, 4.0).right_middle(), size - 1.0, SOIL).align_right();
        }
        c.text(name, head.left_middle(), size + 2.0, INK).fit_width(head.width());
        let Some(changes) = seat_result.changes else {
            c.vertically_centred_paragraph(&t!("seat-not-rated"), space, size, SOIL, true);
            continue;
        };
        for ((score, [before, after], decimals), mut row) in
            rating_change_rows(changes).into_iter().zip(space.split_into_rows(4, 0.0))
        {
            let (figure, change) =
                (words::format_decimal(after, decimals), words::format_decimal(after - before, decimals));
            let change = if change.starts_with('−') { change } else { format!("+{change}") };
            c.announce_to_screen_reader(format!("{name}: {score} {figure} ({change})"));
            let (width, colour) = (c.wide_or_compact(64.0, 48.0), if after < before { BERRY } else { INK });
            c.text(change, row.cut_right(width, 4.0).right_middle(), size, colour)
                .align_right()
                .fit_width(width);
            c.text(figure, row.cut_right(width, 4.0).right_middle(), size, INK)
                .align_right()
                .fit_width(width);
            c.text(score, row.left_middle(), size, SOIL).fit_width(row.width());
        }
    }
}
