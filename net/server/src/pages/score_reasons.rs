//! Says in words why a rated game changed each of a player's scores.

use std::cmp::Ordering;

use faracre_transport::community::{Scorecard, ScorecardSeat};

use crate::display;
use crate::i18n::Text;

pub struct ScoreChangeExplanations {
    pub rating: Text,
    pub career: Text,
    pub points: Text,
    pub duel: Text,
    /// This explains why every change is smaller than usual, if the game had less than full weight.
    pub weight: Option<Text>,
}

impl ScoreChangeExplanations {
    pub fn for_seat(card: &Scorecard, own: &ScorecardSeat) -> Self {
        let rank = |seat: &ScorecardSeat| (seat.has_abandoned, seat.place);
        let is_own_side =
            |seat: &ScorecardSeat| std::ptr::eq(seat, own) || (own.team.is_some() && seat.team == own.team);
        let rivals = || card.seats.iter().filter(|seat| seat.changes.is_some() && !is_own_side(seat));
        let outcomes = [Ordering::Less, Ordering::Equal, Ordering::Greater].map(|order| {
            let met = rivals().filter(|rival| {
                order == if own.has_abandoned { Ordering::Greater } else { rank(own).cmp(&rank(rival)) }
            });
            met.filter_map(|rival| Some(display::format_one_decimal(rival.changes?.rating[0])))
                .collect::<Vec<_>>()
        });
        let [beaten, tied, lost_to] = outcomes.each_ref().map(Vec::len);
        let sentence = |(message, ratings): (Text, Vec<Text>)| {
            let count = ratings.len();
            let list =
                ratings.into_iter().reduce(|first, second| text!("and", first = first, second = second))?;
            Some(message.arg("count", count).arg("ratings", list))
        };
        let messages = [text!("why-beat"), text!("why-tied"), text!("why-lost")];
        let mut rating: Vec<_> = messages.into_iter().zip(outcomes).filter_map(sentence).collect();
        if beaten == 0 && own.changes.is_some_and(|changes| changes.rating[1] > changes.rating[0]) {
            rating.push(text!("why-rose-anyway"));
        }
        let against_rivals = text!("why-points-rivals", beaten = beaten, lost_to = lost_to);
        let points = match () {
            _ if own.has_abandoned => text!("why-points-left", rivals = against_rivals),
            _ if lost_to > 0 => against_rivals,
            _ if tied > 0 => text!("why-points-shared", rivals = against_rivals),
            _ => text!("why-points-won", rivals = against_rivals),
        };
        Self {
            rating: Text::Sentences(rating),
            career: match (beaten, lost_to) {
                _ if own.has_abandoned => text!("why-career-left"),
                (0, 0) => text!("why-career-tied"),
                (_, 0) => text!("why-career-won"),
                (0, _) => text!("why-career-lost"),
                _ => text!("why-career-mixed"),
            },
            points,
            duel: text!("why-duel"),
            weight: own
                .changes
                .filter(|changes| changes.weight < 1.0)
                .map(|changes| text!("why-weight", share = format!("{:.0}", 100.0 * changes.weight))),
        }
    }
}
