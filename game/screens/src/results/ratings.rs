//! Paints what an online game did to each player's ratings on the server.

use bevy::prelude::*;
use faracre_rules::{Settler, Setup};
use faracre_scene::Badges;
use faracre_scene::palette::*;
use faracre_session::words;
use faracre_transport::community::{RatingChanges, Scorecard};
use faracre_ui::{Canvas, Split};

/// Returns each rating's label, its values before and after the game, and how many decimals to show.
fn rating_rows(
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
        c.centred_paragraph(&text, area.inflate(-12.0), c.by_layout(20.0, 16.0), CREAM, true);
        return c.announce(text);
    }
    for ((seat, seat_result), area) in
        setup.settlers.seats().zip(&card.seats).zip(area.columns(setup.settlers.len(), c.gap()))
    {
        c.panel(area, CREAM).border(4.0, seat_colour(seat));
        let (mut space, name, size) =
            (area.inflate(c.by_layout(-14.0, -9.0)), &setup.settlers[seat].name, c.by_layout(17.0, 13.0));
        let mut head = space.cut_top(c.by_layout(28.0, 20.0), 2.0);
        c.badge(seat, head.cut_left(head.height(), 6.0).center(), c.by_layout(12.0, 9.0));
        // A game against people met lately counts for less, which would otherwise look like a fault.
        if let Some(RatingChanges { weight, .. }) =
            seat_result.changes.filter(|changes| changes.weight < 0.995)
        {
            let text = format!("×{}", words::decimal(weight, 2));
            c.text(text, head.cut_right(44.0, 4.0).right(), size - 1.0, SOIL).right();
        }
        c.text(name, head.left(), size + 2.0, INK).fit(head.width());
        let Some(changes) = seat_result.changes else {
            c.centred_paragraph(&t!("seat-not-rated"), space, size, SOIL, true);
            continue;
        };
        for ((score, [before, after], decimals), mut row) in
            rating_rows(changes).into_iter().zip(space.rows(4, 0.0))
        {
            let (figure, change) =
                (words::decimal(after, decimals), words::decimal(after - before, decimals));
            let change = if change.starts_with('−') { change } else { format!("+{change}") };
            c.announce(format!("{name}: {score} {figure} ({change})"));
            let (width, colour) = (c.by_layout(64.0, 48.0), if after < before { BERRY } else { INK });
            c.text(change, row.cut_right(width, 4.0).right(), size, colour).right().fit(width);
            c.text(figure, row.cut_right(width, 4.0).right(), size, INK).right().fit(width);
            c.text(score, row.left(), size, SOIL).fit(row.width());
        }
    }
}
