//! One piece of work in a turn, and the walk that it takes.

use faracre_rules::planet::{PLOT, Shop, Spot};
use faracre_rules::{Errand, Good, PlotId, Post, Seat, Ticks, View};

use crate::autopilot::{Goal, travel_time};
use crate::expert::forecast::Colony;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Job {
    Develop {
        plot: PlotId,
        good: Good,
        /// The empty plot that the present mule moves to. If none, that mule is refitted.
        then: Option<PlotId>,
    },
    Assay(PlotId),
    ReturnMule,
    /// The cornerer's way of emptying the corral.
    FreeMule,
    Hunt,
    Pub,
}

impl Job {
    /// What is left of it; nothing if it is done, or can no longer be.
    pub fn goals(self, view: View, seat: Seat) -> Vec<Goal> {
        let led = view.mule(Post::LedBy(seat)).map(|mule| mule.outfit);
        match self {
            Job::Develop { plot, good, then } => {
                let (working, install) = (view.mule(Post::Working(plot)), Goal::Use(plot));
                let is_done = working.is_some_and(|mule| mule.outfit == Some(good));
                let last = then.filter(|&then| view.mule(Post::Working(then)).is_none()).map(Goal::Use);
                let start = match led {
                    Some(_) if is_done => return last.into_iter().collect(),
                    None if is_done => None,
                    None if working.is_some() && then.is_none() => {
                        outfitting(view, seat, Some(None), good).map(|goals| [vec![install], goals].concat())
                    }
                    _ => outfitting(view, seat, led, good),
                };
                start.map_or(Vec::new(), |start| start.into_iter().chain([install]).chain(last).collect())
            }
            Job::Assay(plot) => match (view.turn(seat).assay, Goal::Visit(Shop::Assay)) {
                (Errand::None, _) if view.plot(plot).known.is_some() => vec![],
                (Errand::None, office) => vec![office, Goal::Use(plot), office],
                (Errand::Sent, _) if view.turn(seat).sale != Errand::None => vec![],
                (Errand::Sent, office) => vec![Goal::Use(plot), office],
                (Errand::Marked(_), office) => vec![office],
            },
            Job::ReturnMule => led.map(|_| Goal::Visit(Shop::Corral)).into_iter().collect(),
            Job::FreeMule => {
                let outside = Goal::Stand(Spot::centre_of(PlotId::TOWN).moved(-PLOT / 2, 0));
                outfitting(view, seat, led, Good::Food)
                    .map_or(Vec::new(), |goals| [goals, vec![outside]].concat())
            }
            Job::Hunt | Job::Pub => vec![Goal::Visit(Shop::Pub)],
        }
    }

    pub fn fits(self, view: View, seat: Seat, time: Ticks) -> bool {
        let goals = self.goals(view, seat);
        !goals.is_empty() && travel_time(view, view.turn(seat).place, &goals) + Ticks::SECOND / 4 < time
    }
}

/// The shops to visit to be leading a mule for this good; none if it can't pay or the corral is empty.
fn outfitting(view: View, seat: Seat, led: Option<Option<Good>>, good: Good) -> Option<Vec<Goal>> {
    let (store, outfitter) = (view.store(), Goal::Visit(Shop::Outfitter(good)));
    let spare = view.player(seat).cash - view.rules().store.outfits[good];
    match led {
        Some(outfit) if outfit == Some(good) => Some(vec![]),
        Some(_) => (spare.0 >= 0).then(|| vec![outfitter]),
        None => {
            (store.mules > 0 && spare >= store.mule_price).then(|| vec![Goal::Visit(Shop::Corral), outfitter])
        }
    }
}

/// Whether the cornerer has ore enough, and the corral is low enough, for freeing mules to raise the price.
pub fn corner_is_on(colony: &Colony) -> bool {
    let (rules, me) = (colony.rules, colony.mind.seat);
    let ore = colony.view.player(me).stock.smithore + colony.estates[me].output.smithore;
    let is_low = colony.store.mules < rules.turn.scarce_mules;
    rules.turn.miss_loses_mule && colony.free > 0 && is_low && ore >= rules.goods.minerals_keep / 4
}
