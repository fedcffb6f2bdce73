//! Defines the tasks of the expert's turn, and the places that each must visit.

use faracre_rules::planet::{PLOT_SIDE, Shop, Spot};
use faracre_rules::{Good, Money, MuleLocation, PlotId, Seat, Ticks, View};

use super::farm_order::FarmOrder;
use crate::autopilot::{Goal, Goals, JourneyCache, travel_time_with_cache};
use crate::expert::layout::{LedMule, MuleEquipment};
use crate::shared_moves::remaining_assay_goals;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TurnTask {
    Develop {
        plot: PlotId,
        equipment: MuleEquipment,
        /// The plot's present mule moves to this empty plot. With `None`, that mule is refitted instead.
        displaced_to: Option<PlotId>,
    },
    /// The bot takes the mule to another plot, and brings back any mule that stood there.
    Move {
        from: PlotId,
        to: PlotId,
        equipment: MuleEquipment,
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
    pub fn remaining_goals(self, view: View, seat: Seat) -> Goals {
        let led = LedMule::from_mule(view.mule(MuleLocation::LedBy(seat)));
        match self {
            TurnTask::Develop { plot, equipment, displaced_to } => {
                let (working, install) = (view.mule(MuleLocation::Working(plot)), Goal::Use(plot));
                let is_done = working
                    .and_then(MuleEquipment::from_mule)
                    .is_some_and(|working| working.can_do_work_of(equipment));
                let last = displaced_to
                    .filter(|&displaced_to| view.mule(MuleLocation::Working(displaced_to)).is_none())
                    .map(Goal::Use);
                let start = match led {
                    LedMule::Bare | LedMule::Outfitted(_) if is_done => return last.into_iter().collect(),
                    LedMule::None if is_done => None,
                    LedMule::None if working.is_some() && displaced_to.is_none() => {
                        outfitting_goals(view, seat, LedMule::from_mule(working), equipment)
                            .map(|goals| std::iter::once(install).chain(goals).collect())
                    }
                    _ => outfitting_goals(view, seat, led, equipment),
                };
                start.map_or(Goals::new(), |start| start.into_iter().chain([install]).chain(last).collect())
            }
            TurnTask::Move { from, to, equipment } => {
                let working =
                    |plot| view.mule(MuleLocation::Working(plot)).and_then(MuleEquipment::from_mule);
                let all = [from, to].into_iter().chain(working(to).map(|_| from)).map(Goal::Use);
                match led {
                    LedMule::None if working(from) == Some(equipment) => all.collect(),
                    LedMule::None => Goals::new(),
                    LedMule::Outfitted(led) if led == equipment => all.skip(1).collect(),
                    LedMule::Bare | LedMule::Outfitted(_) => Goals::from_iter([Goal::Use(from)]),
                }
            }
            TurnTask::OrderFarm(_) => Goals::new(),
            TurnTask::Assay(plot) => remaining_assay_goals(view, seat, plot),
            TurnTask::ReturnMule => {
                (led != LedMule::None).then_some(Goal::Visit(Shop::Corral)).into_iter().collect()
            }
            TurnTask::FreeMule => {
                let outside = Goal::Stand(Spot::centre_of(view.grid().town()).moved(-PLOT_SIDE / 2, 0));
                outfitting_goals(view, seat, led, MuleEquipment::without_rig(Good::Food))
                    .map_or(Goals::new(), |goals| goals.into_iter().chain([outside]).collect())
            }
            TurnTask::Hunt | TurnTask::Pub => Goals::from_iter([Goal::Visit(Shop::Pub)]),
        }
    }

    pub fn fits_in_time(self, view: View, seat: Seat, time: Ticks, journeys: &mut JourneyCache) -> bool {
        let goals = self.remaining_goals(view, seat);
        !goals.is_empty()
            && travel_time_with_cache(view, view.turn(seat).place, &goals, journeys) + Ticks::SECOND / 4
                < time
    }
}

/// Returns the shops to visit to be leading a mule with this equipment, or `None` if the bot can't pay or the corral is
/// empty.
fn outfitting_goals(view: View, seat: Seat, led: LedMule, equipment: MuleEquipment) -> Option<Goals> {
    let (store, prices) = (view.store(), || equipment.upgrade_prices(view.rules(), led.equipment()));
    let spare = view.player(seat).cash - prices().sum::<Money>();
    let is_possible = if led != LedMule::None {
        spare >= Money::ZERO
    } else {
        view.mules_for_sale(seat) > 0 && spare >= store.mule_price
    };
    let shops = (led == LedMule::None)
        .then_some(Shop::Corral)
        .into_iter()
        .chain(prices().map(|_| Shop::Outfitter(equipment.good)));
    is_possible.then(|| shops.map(Goal::Visit).collect())
}
