//! Says in words why a rated game changed each of a player's scores.

use std::cmp::Ordering;

use faracre_transport::community::{Scorecard, ScorecardSeat};

use crate::display;

pub struct ScoreChangeExplanations {
    pub rating: String,
    pub career: &'static str,
    pub points: String,
    pub duel: &'static str,
    /// This explains why every change is smaller than usual, if the game had less than full weight.
    pub weight: Option<String>,
}

impl ScoreChangeExplanations {
    pub fn for_seat(card: &Scorecard, own: &ScorecardSeat) -> Self {
        let rank = |seat: &ScorecardSeat| (seat.has_abandoned, seat.place);
        let is_own_side =
            |seat: &ScorecardSeat| std::ptr::eq(seat, own) || (own.team.is_some() && seat.team == own.team);
        let rivals = || card.seats.iter().filter(|seat| seat.changes.is_some() && !is_own_side(seat));
        let outcomes =
            [(Ordering::Less, "Beat"), (Ordering::Equal, "Tied with"), (Ordering::Greater, "Lost to")].map(
                |(order, verb)| {
                    let met = rivals().filter(|rival| {
                        order
                            == if own.has_abandoned { Ordering::Greater } else { rank(own).cmp(&rank(rival)) }
                    });
                    (
                        verb,
                        met.filter_map(|rival| Some(display::format_one_decimal(rival.changes?.rating[0])))
                            .collect::<Vec<_>>(),
                    )
                },
            );
        let [beaten, tied, lost_to] = outcomes.each_ref().map(|(_, ratings)| ratings.len());
        let sentence = |(verb, ratings): &(&str, Vec<String>)| {
            (!ratings.is_empty()).then(|| {
                format!(
                    "{verb} {} rated {}.",
                    display::format_count_with_noun(ratings.len(), "rival"),
                    ratings.join(" and ")
                )
            })
        };
        let mut rating: Vec<_> = outcomes.iter().filter_map(sentence).collect();
        if beaten == 0 && own.changes.is_some_and(|changes| changes.rating[1] > changes.rating[0]) {
            rating.push("It rose all the same, since each game makes the server surer.".into());
        }
        let ending = match () {
            _ if own.has_abandoned => "−1 for leaving, ",
            _ if lost_to > 0 => "",
            _ if tied > 0 => "+¼ for a shared win, ",
            _ => "+1 for the win, ",
        };
        Self {
            rating: rating.join(" "),
            career: match (beaten, lost_to) {
                _ if own.has_abandoned => "Leaving costs the most that any rival could have taken.",
                (0, 0) => "Ties move nothing.",
                (_, 0) => "A win gains more, the higher the loser’s career.",
                (0, _) => "A loss costs less, the higher the winner’s career. It never falls below 10.",
                _ => "Gained from those beaten, and lost to those ahead.",
            },
            points: format!("{ending}+½ × {beaten} beaten, −½ × {lost_to} lost to."),
            duel: "The further the winner was below the loser, the more is at stake. Newcomers move faster.",
            weight: own.changes.filter(|changes| changes.weight < 1.0).map(|changes| {
                format!(
                    "It counted for {:.0}% of a game, since these rivals have met in the last 30 days.",
                    100.0 * changes.weight
                )
            }),
        }
    }
}
