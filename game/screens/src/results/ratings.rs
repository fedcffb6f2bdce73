//! Paints what an online game did to each player's ratings on the server.

use faracre_rules::{Seat, Setup};
use faracre_scene::palette::*;
use faracre_scene::seat_badge;
use faracre_session::words;
use faracre_transport::community::{RatingChanges, Scorecard, ScorecardSeat};
use faracre_ui::layout::{Element, column, grid, line, paragraph, row};

/// Returns each rating's label, its values before and after the game, and how many decimals to show.
fn rating_change_rows(
    RatingChanges { rating, career, points, duel, .. }: RatingChanges,
) -> Vec<(String, [f64; 2], usize)> {
    let duel = duel.map(|ranks| (t!("score-duel"), ranks.map(f64::from), 0));
    let scores =
        [(t!("score-rating"), rating, 1), (t!("score-career"), career, 1), (t!("score-points"), points, 2)];
    scores.into_iter().chain(duel).collect()
}

pub fn rating_cards<'a>(card: &Scorecard, setup: &Setup) -> Element<'a> {
    if let Some(why) = &card.unrated {
        let why: String =
            why.chars().filter(|&letter| faracre_rules::is_printable(letter)).take(300).collect();
        return paragraph(t!("not-rated", cause = words::as_sentence(&why)), 16.0, CREAM)
            .centred()
            .panel(PLUM)
            .announced();
    }
    let seat_card = |(seat, result): (Seat, &ScorecardSeat)| {
        let name = &setup.settlers[seat].name;
        // A game against people met lately counts for less, which would otherwise look like a fault.
        let weight = result
            .changes
            .filter(|changes| changes.weight < 0.995)
            .map(|changes| line(format!("×{}", words::format_decimal(changes.weight, 2)), 13.0, SOIL));
        let entry = |(score, [before, after], decimals): (String, [f64; 2], usize)| {
            let (figure, change) =
                (words::format_decimal(after, decimals), words::format_decimal(after - before, decimals));
            let change = if change.starts_with('−') { change } else { format!("+{change}") };
            let entry = row().gap(4.0).labelled(format!("{name}: {score} {figure} ({change})")).announced();
            entry
                .child(line(score, 14.0, SOIL).grow())
                .child(line(figure, 14.0, INK))
                .child(line(change, 14.0, if after < before { BERRY } else { INK }).width(48.0))
        };
        column()
            .gap(2.0)
            .panel(CREAM)
            .border(3.0, seat_colour(seat))
            .child(
                row()
                    .gap(6.0)
                    .child(seat_badge(seat, 20.0))
                    .child(line(name, 16.0, INK).grow())
                    .children(weight),
            )
            .children(result.changes.into_iter().flat_map(rating_change_rows).map(entry))
            .children(result.changes.is_none().then(|| paragraph(t!("seat-not-rated"), 14.0, SOIL)))
    };
    grid(230.0).children(setup.settlers.seats().zip(&card.seats).map(seat_card))
}
