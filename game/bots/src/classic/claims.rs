//! Chooses the classic bot's plot in the land grant.

use faracre_rules::economy::Land;
use faracre_rules::{Claim, Good, Input, PerSeat, Phase, PlotId, Seat, View};

use super::crystite::known_land;
use super::dice::{RollPurpose, RoundDice};
use super::rating::{ColonySummary, GoodWeights, PlotRater, distance_from_town, good_weights, qualities};

/// Holds one bot's scores for the plots that it could claim, and its current choice.
#[derive(Default)]
struct Shortlist {
    scores: Vec<(PlotId, i32)>,
    wanted: Option<PlotId>,
}

impl Shortlist {
    fn new(
        view: View,
        land: &Land,
        colony: &ColonySummary,
        mut qualities: GoodWeights,
        rolls: RoundDice,
    ) -> Self {
        if view.round() == 1 {
            let goods = [Good::Food, Good::Food, Good::Energy, Good::Smithore];
            qualities[goods[rolls.dice(RollPurpose::FirstRoundGood, 0, 0).below(4) as usize]] = 32;
        }
        let rater =
            PlotRater::new(view.rules(), land, rolls.seat, good_weights(view, colony, rolls.seat, qualities));
        let score = |plot| {
            (
                plot,
                rater.best_use(plot).0
                    - distance_from_town(plot)
                    - (plot.row() - view.grid().town().row()).max(0),
            )
        };
        let grant = view.grant();
        let ahead = land.free().filter(|&plot| grant.is_ahead(plot));
        let mut list = Self { scores: ahead.map(score).collect(), wanted: None };
        list.pick_again(rolls);
        list
    }

    /// Gives up the current choice, if any, and chooses the best of the remaining plots.
    fn pick_again(&mut self, rolls: RoundDice) {
        self.scores.retain(|&(plot, _)| Some(plot) != self.wanted);
        let mut dice = rolls.dice(RollPurpose::PlotTieBreak, 0, self.scores.len() as i32);
        let better = |best: (PlotId, i32), next: (PlotId, i32)| {
            if next.1 > best.1 || (next.1 == best.1 && dice.below(4) == 0) { next } else { best }
        };
        self.wanted = self.scores.iter().copied().reduce(better).map(|(plot, _)| plot);
    }
}

/// Returns the claim to send, or `None` if the bot has claimed already or no plot is left.
pub fn claim(view: View, rolls: RoundDice) -> Option<Input> {
    if view.claim(rolls.seat) != Claim::None {
        return None;
    }
    let land = known_land(view);
    let colony = ColonySummary::new(view, &land);
    let qualities = qualities(view, &colony, 3);
    let bots_coordinate = view.phase() == Phase::RoundStart
        && view.player(rolls.seat).is_bot
        && land.free().count() > view.seats().len();
    let mut lists =
        view.per_seat(|seat| match seat == rolls.seat || (bots_coordinate && view.player(seat).is_bot) {
            true => Shortlist::new(view, &land, &colony, qualities, RoundDice { seat, ..rolls }),
            false => Shortlist::default(),
        });
    while let Some(seat) = seat_giving_way(view, &lists) {
        lists[seat].pick_again(RoundDice { seat, ..rolls });
    }
    lists[rolls.seat].wanted.map(Input::Claim)
}

/// Finds a bot that wants the same plot as a worse-ranked bot, and so must choose another.
fn seat_giving_way(view: View, lists: &PerSeat<Shortlist>) -> Option<Seat> {
    let yields_to = |seat: Seat, rival: Seat| {
        lists[seat].wanted.is_some()
            && lists[seat].wanted == lists[rival].wanted
            && view.player(seat).rank < view.player(rival).rank
    };
    view.seats().find(|&seat| view.seats().any(|rival| yields_to(seat, rival)))
}
