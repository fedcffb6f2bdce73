//! Defines the tasks of the expert's turn, and the places that each must visit.

use faracre_rules::planet::{PLOT, Shop, Spot};
use faracre_rules::{Good, Money, MuleLocation, PlotId, Seat, Ticks, View};

use super::farm_order::FarmOrder;
use crate::autopilot::{Goal, travel_time};
use crate::common::assay_goals;
use crate::expert::forecast::ColonyModel;
use crate::expert::layout::Equipment;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TurnTask {
    Develop {
        plot: PlotId,
        equipment: Equipment,
        /// The plot's present mule moves to this empty plot. With `None`, that mule is refitted instead.
        displaced_to: Option<PlotId>,
    },
    /// The bot takes the mule to another plot, and brings back any mule that stood there.
    Move {
        from: PlotId,
        to: PlotId,
        equipment: Equipment,
    },
    OrderFarm(FarmOrder),
    Assay(PlotId),
    ReturnMule,
    /// The cornerer buys a mule and sets it free, to empty the corral.
    FreeMule,
    Hunt,
    Pub,
}

impl TurnTask {
    /// Returns the goals that remain. The list is empty if the task is done or has become impossible.
    pub fn goals(self, view: View, seat: Seat) -> Vec<Goal> {
        let led = view.mule(MuleLocation::LedBy(seat)).map(Equipment::of);
        match self {
            TurnTask::Develop { plot, equipment, displaced_to } => {
                let (working, install) = (view.mule(MuleLocation::Working(plot)), Goal::Use(plot));
                let is_done =
                    working.and_then(Equipment::of).is_some_and(|working| working.covers(equipment));
                let last = displaced_to
                    .filter(|&displaced_to| view.mule(MuleLocation::Working(displaced_to)).is_none())
                    .map(Goal::Use);
                let start = match led {
                    Some(_) if is_done => return last.into_iter().collect(),
                    None if is_done => None,
                    None if working.is_some() && displaced_to.is_none() => {
                        outfitting_goals(view, seat, working.map(Equipment::of), equipment)
                            .map(|goals| [vec![install], goals].concat())
                    }
                    _ => outfitting_goals(view, seat, led, equipment),
                };
                start.map_or(Vec::new(), |start| start.into_iter().chain([install]).chain(last).collect())
            }
            TurnTask::Move { from, to, equipment } => {
                let working = |plot| view.mule(MuleLocation::Working(plot)).and_then(Equipment::of);
                let all = [from, to].into_iter().chain(working(to).map(|_| from)).map(Goal::Use);
                match led {
                    None if working(from) == Some(equipment) => all.collect(),
                    None => vec![],
                    Some(led) if led == Some(equipment) => all.skip(1).collect(),
                    Some(_) => vec![Goal::Use(from)],
                }
            }
            TurnTask::OrderFarm(_) => vec![],
            TurnTask::Assay(plot) => assay_goals(view, seat, plot),
            TurnTask::ReturnMule => led.map(|_| Goal::Visit(Shop::Corral)).into_iter().collect(),
            TurnTask::FreeMule => {
                let outside = Goal::Stand(Spot::centre_of(view.grid().town()).moved(-PLOT / 2, 0));
                outfitting_goals(view, seat, led, Equipment::plain(Good::Food))
                    .map_or(Vec::new(), |goals| [goals, vec![outside]].concat())
            }
            TurnTask::Hunt | TurnTask::Pub => vec![Goal::Visit(Shop::Pub)],
        }
    }

    pub fn fits(self, view: View, seat: Seat, time: Ticks) -> bool {
        let goals = self.goals(view, seat);
        !goals.is_empty() && travel_time(view, view.turn(seat).place, &goals) + Ticks::SECOND / 4 < time
    }
}

/// Returns the shops to visit to be leading a mule with this equipment, or `None` if the bot can't pay or the corral is
/// empty.
fn outfitting_goals(
    view: View,
    seat: Seat,
    led: Option<Option<Equipment>>,
    equipment: Equipment,
) -> Option<Vec<Goal>> {
    let (store, prices) = (view.store(), || equipment.upgrade_prices(view.rules(), led.flatten()));
    let spare = view.player(seat).cash - prices().sum::<Money>();
    let is_possible =
        if led.is_some() { spare >= Money::ZERO } else { store.mules > 0 && spare >= store.mule_price };
    let shops = led
        .is_none()
        .then_some(Shop::Corral)
        .into_iter()
        .chain(prices().map(|_| Shop::Outfitter(equipment.good)));
    is_possible.then(|| shops.map(Goal::Visit).collect())
}

/// Returns whether the cornerer holds enough ore, and the corral is low enough, for freeing mules to pay.
pub fn should_free_mules(colony: &ColonyModel) -> bool {
    let (rules, me) = (colony.rules, colony.profile.seat);
    let ore = colony.view.player(me).stock.smithore + colony.estates[me].output.smithore;
    let is_low = colony.store.mules < rules.turn.scarce_mules;
    rules.turn.miss_loses_mule && colony.free_plots > 0 && is_low && ore >= rules.goods.minerals_keep / 4
}
