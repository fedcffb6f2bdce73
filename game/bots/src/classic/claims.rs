//! The classic bot in the land grant.

use faracre_rules::economy::Land;
use faracre_rules::{Claim, Good, Input, PerSeat, Phase, PlotId, Seat, View};

use super::crystite::known_land;
use super::rating::{Colony, Rater, Tastes, distance, qualities, tastes};
use super::{Whim, Whims};

/// One bot's opinion of the plots that it could claim.
#[derive(Default)]
struct Shortlist {
    scores: Vec<(PlotId, i32)>,
    wanted: Option<PlotId>,
}

impl Shortlist {
    fn new(view: View, land: &Land, colony: &Colony, mut qualities: Tastes, whims: Whims) -> Self {
        if view.round() == 1 {
            let goods = [Good::Food, Good::Food, Good::Energy, Good::Smithore];
            qualities[goods[whims.dice(Whim::FirstGood, 0, 0).below(4) as usize]] = 32;
        }
        let rater = Rater::new(view.rules(), land, whims.seat, tastes(view, colony, whims.seat, qualities));
        let score = |plot| (plot, rater.best(plot).0 - distance(plot) - (plot.row() - 2).max(0));
        let grant = view.grant();
        let ahead = land.free().filter(|&plot| grant.is_ahead(plot));
        let mut list = Self { scores: ahead.map(score).collect(), wanted: None };
        list.pick_again(whims);
        list
    }

    /// Takes the best of those that it hasn't wanted yet.
    fn pick_again(&mut self, whims: Whims) {
        self.scores.retain(|&(plot, _)| Some(plot) != self.wanted);
        let mut dice = whims.dice(Whim::EqualPlot, 0, self.scores.len() as i32);
        let better = |best: (PlotId, i32), next: (PlotId, i32)| {
            if next.1 > best.1 || (next.1 == best.1 && dice.below(4) == 0) { next } else { best }
        };
        self.wanted = self.scores.iter().copied().reduce(better).map(|(plot, _)| plot);
    }
}

/// A claim, unless it has one or nothing is left to want.
pub fn claim(view: View, whims: Whims) -> Option<Input> {
    if view.claim(whims.seat) != Claim::None {
        return None;
    }
    let land = known_land(view);
    let colony = Colony::new(view, &land);
    let qualities = qualities(view, &colony, 3);
    let confers =
        view.phase() == Phase::RoundStart && view.player(whims.seat).is_bot && land.free().count() > 4;
    let mut lists =
        PerSeat::from_fn(|seat| match seat == whims.seat || (confers && view.player(seat).is_bot) {
            true => Shortlist::new(view, &land, &colony, qualities, Whims { seat, ..whims }),
            false => Shortlist::default(),
        });
    while let Some(seat) = must_give_way(view, &lists) {
        lists[seat].pick_again(Whims { seat, ..whims });
    }
    lists[whims.seat].wanted.map(Input::Claim)
}

/// A bot that wants the same plot as a worse-ranked one.
fn must_give_way(view: View, lists: &PerSeat<Shortlist>) -> Option<Seat> {
    let yields_to = |seat: Seat, rival: Seat| {
        lists[seat].wanted.is_some()
            && lists[seat].wanted == lists[rival].wanted
            && view.player(seat).rank < view.player(rival).rank
    };
    Seat::ALL.into_iter().find(|&seat| Seat::ALL.into_iter().any(|rival| yields_to(seat, rival)))
}
