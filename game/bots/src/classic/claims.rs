//! Chooses the classic bot's plot in the land grant.

use faracre_rules::economy::Land;
use faracre_rules::{Good, PerSeat, Phase, PlotId, Seat, View};

use super::crystite::Deductions;
use super::dice::{RollPurpose, RoundDice};
use super::rating::{
    ColonySummary, GoodWeights, PlotRater, base_weights_from_prices, distance_from_town, weights_with_urgency,
};

/// Holds one bot's scores for the plots that it could claim, and its current choice.
#[derive(Default)]
struct PlotShortlist {
    scores: Vec<(PlotId, i32)>,
    wanted: Option<PlotId>,
}

impl PlotShortlist {
    fn new(
        view: View,
        land: &mut Land,
        colony: &ColonySummary,
        mut qualities: GoodWeights,
        rolls: RoundDice,
    ) -> Self {
        if view.round() == 1 {
            let goods = [Good::Food, Good::Food, Good::Energy, Good::Smithore];
            qualities[goods[rolls.dice_for(RollPurpose::FirstRoundGood, 0, 0).below(4) as usize]] = 32;
        }
        let (rules, seat, grant) = (view.rules(), rolls.seat, view.grant());
        let mut scores: Vec<_> =
            land.free().filter(|&plot| grant.is_ahead(plot)).map(|plot| (plot, 0)).collect();
        let weights = weights_with_urgency(view, colony, seat, qualities);
        let mut rater = PlotRater { rules, land, seat, weights, mules: colony.mules(seat) };
        for (plot, score) in &mut scores {
            let rows_south = (plot.row() - view.grid().town().row()).max(0);
            *score = rater.rate(*plot).best(rules).0 - distance_from_town(*plot) - rows_south;
        }
        let mut list = Self { scores, wanted: None };
        list.pick_next_best_plot(rolls);
        list
    }

    /// Gives up the current choice, if any, and chooses the best of the remaining plots.
    fn pick_next_best_plot(&mut self, rolls: RoundDice) {
        self.scores.retain(|&(plot, _)| Some(plot) != self.wanted);
        let mut dice = rolls.dice_for(RollPurpose::PlotTieBreak, 0, self.scores.len() as i32);
        let better = |best: (PlotId, i32), next: (PlotId, i32)| {
            if next.1 > best.1 || (next.1 == best.1 && dice.below(4) == 0) { next } else { best }
        };
        self.wanted = self.scores.iter().copied().reduce(better).map(|(plot, _)| plot);
    }
}

/// Returns the plot to claim, or `None` if none is left.
pub fn choose_plot(view: View, rolls: RoundDice, deductions: &mut Deductions) -> Option<PlotId> {
    let mut land = deductions.land(view);
    let colony = ColonySummary::new(view, &land);
    let qualities = base_weights_from_prices(view, &colony, 3);
    let bots_coordinate = view.phase() == Phase::RoundStart
        && view.player(rolls.seat).is_bot
        && land.free().count() > view.seats().len();
    // A bot gives way only to those ranked below it, so the others' wishes don't matter.
    let matters = |seat| view.player(seat).is_bot && view.player(seat).rank > view.player(rolls.seat).rank;
    let mut lists = view.per_seat(|seat| match seat == rolls.seat || (bots_coordinate && matters(seat)) {
        true => PlotShortlist::new(view, &mut land, &colony, qualities, RoundDice { seat, ..rolls }),
        false => PlotShortlist::default(),
    });
    while let Some(seat) = seat_giving_way(view, &lists) {
        lists[seat].pick_next_best_plot(RoundDice { seat, ..rolls });
    }
    lists[rolls.seat].wanted
}

/// Finds a bot that wants the same plot as a worse-ranked bot, and so must choose another.
fn seat_giving_way(view: View, lists: &PerSeat<PlotShortlist>) -> Option<Seat> {
    let yields_to = |seat: Seat, rival: Seat| {
        lists[seat].wanted.is_some()
            && lists[seat].wanted == lists[rival].wanted
            && view.player(seat).rank < view.player(rival).rank
    };
    view.seats().find(|&seat| view.seats().any(|rival| yields_to(seat, rival)))
}
