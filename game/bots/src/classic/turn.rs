//! Plans the classic bot's turn by its own estimate of the time left, and walks the plan.

use std::cell::{LazyCell, OnceCell};

use faracre_rules::economy::Land;
use faracre_rules::planet::{Heading, Shop};
use faracre_rules::{
    Decision, Good, Input, Mule, MuleLocation, Phase, PlotId, PlotSet, Seat, Stage, Ticks, View,
};

use super::crystite::{DEPOSIT_CENTRE_GRADE, Deductions};
use super::dice::{RollPurpose, RoundDice};
use super::rating::{
    ColonySummary, PlotRater, base_weights_from_prices, distance_from_town, weights_with_urgency,
};
use crate::autopilot::{Goal, Goals, JourneyCache, steer_with_cache, travel_time_with_cache};
use crate::shared_moves::{remaining_assay_goals, would_press_only_mark_plot};

#[derive(Clone, Copy)]
enum TurnTask {
    Develop(PlotId, Good),
    Assay(PlotId),
    ReturnMule,
    Pub,
    Wait,
}

#[derive(Default)]
pub struct TurnPlan {
    round: i32,
    believed_units_left: i32,
    /// The bot had no time to develop these plots.
    skipped: PlotSet,
    /// The bot has considered assaying these plots. Once it has considered any, it develops no more this turn.
    assay_considered: PlotSet,
    task: Option<TurnTask>,
    journeys: JourneyCache,
}

impl TurnPlan {
    pub fn next_turn_move(&mut self, view: View, rolls: RoundDice, deductions: &mut Deductions) -> Decision {
        let (seat, turn) = (rolls.seat, view.turn(rolls.seat));
        match turn.stage {
            Stage::Queued | Stage::Done => return Decision::WAIT_FOR_EVENT,
            Stage::Briefing => return Decision::send(Input::Ready(Phase::Development)),
            Stage::Walking if turn.wampus.is_at_large() => return Decision::send(Input::IgnoreWampus),
            Stage::Walking if turn.busy > Ticks::ZERO => return Decision::wait(turn.busy),
            Stage::Walking => {}
        }
        if self.round != view.round() {
            *self = Self { round: view.round(), believed_units_left: turn.units_left(), ..Self::default() };
        }
        loop {
            let task = match self.task {
                Some(task) => task,
                None => self.choose_task(view, rolls, deductions),
            };
            self.task = Some(task);
            match (task, task.remaining_goals(view, seat).first()) {
                (_, Some(&goal)) => return steer_with_cache(view, seat, goal, &mut self.journeys),
                (TurnTask::Wait, None) if turn.heading == Heading::STILL => return Decision::WAIT_FOR_EVENT,
                (TurnTask::Wait, None) => return Decision::send(Input::Walk(Heading::STILL)),
                (_, None) => self.task = None,
            }
        }
    }

    fn choose_task(&mut self, view: View, rolls: RoundDice, deductions: &mut Deductions) -> TurnTask {
        let (seat, turn) = (rolls.seat, view.turn(rolls.seat));
        if let Some(mule) = view.mule(MuleLocation::LedBy(seat)) {
            return task_for_led_mule(view, seat, mule);
        }
        let has_time = |task: TurnTask, journeys: &mut JourneyCache| {
            let goals = task.remaining_goals(view, seat);
            travel_time_with_cache(view, turn.place, &goals, journeys) + Ticks::SECOND / 4 < turn.clock
        };
        let mut land = LazyCell::new(|| deductions.land(view));
        while self.believed_units_left >= 35 && self.assay_considered.is_empty() {
            let Some((plot, good)) = self.best_plot_to_develop(view, seat, &mut land) else { break };
            if has_time(TurnTask::Develop(plot, good), &mut self.journeys) {
                self.believed_units_left -= 25 + 4 * distance_from_town(plot);
                return TurnTask::Develop(plot, good);
            }
            self.skipped.insert(plot);
        }
        while self.believed_units_left >= 22 && Shop::Assay.is_open(view.rules()) {
            let Some(plot) = self.next_plot_to_assay(view, rolls, &land) else { break };
            if has_time(TurnTask::Assay(plot), &mut self.journeys) {
                self.believed_units_left -= 10 + 4 * distance_from_town(plot);
                return TurnTask::Assay(plot);
            }
        }
        if self.believed_units_left >= 3 { TurnTask::Pub } else { TurnTask::Wait }
    }

    fn best_plot_to_develop(&self, view: View, seat: Seat, land: &mut Land) -> Option<(PlotId, Good)> {
        let (rules, store, cash) = (view.rules(), view.store(), view.player(seat).cash);
        let has_mule_for_sale = view.mules_for_sale(seat) > 0;
        let (plots, colony) = (PlotSet::from_iter(land.owned_by(seat)), ColonySummary::new(view, land));
        let weigh = |colony: &ColonySummary| {
            weights_with_urgency(view, colony, seat, base_weights_from_prices(view, colony, 2))
        };
        let (as_it_is, mut best, mut best_gain) = (LazyCell::new(|| weigh(&colony)), None, 2);
        // Taking away any one mine changes the forecast in the same way, because the bot doesn't forecast ore.
        let without_a_mine = OnceCell::new();
        for plot in view.plots().rev().filter(|&plot| (plots - self.skipped).contains(plot)) {
            // The plot is rated as if it were empty, or the bot would undo its own work.
            let present = land[plot].mule.take();
            let (weights, mules) = match present.map(|good| colony.without_mule(rules, land, seat, good)) {
                Some(bare) if present.is_some_and(Good::is_mineral) => {
                    (*without_a_mine.get_or_init(|| weigh(&bare)), bare.mules(seat))
                }
                Some(bare) => (weigh(&bare), bare.mules(seat)),
                None => (*as_it_is, colony.mules(seat)),
            };
            let ratings = PlotRater { rules, land, seat, weights, mules }.rate(plot);
            land[plot].mule = present;
            let (rating, good) = ratings.best(rules);
            let gain = rating - present.and_then(|present| ratings.0[present]).unwrap_or(0);
            let outfit = rules.store.outfits[good];
            let can_pay = if present.is_some() {
                cash >= outfit && !would_press_only_mark_plot(view, seat, plot)
            } else {
                has_mule_for_sale && cash >= store.mule_price + outfit
            };
            if gain > best_gain && present != Some(good) && can_pay {
                (best, best_gain) = (Some((plot, good)), gain);
            }
        }
        best
    }

    fn next_plot_to_assay(&mut self, view: View, rolls: RoundDice, land: &Land) -> Option<PlotId> {
        let deposits_found =
            view.plots().filter(|&plot| land[plot].grade == Some(DEPOSIT_CENTRE_GRADE)).count();
        if deposits_found > 2 {
            return None;
        }
        land.owned_by(rolls.seat).rev().chain(land.free().rev()).find(|&plot| {
            let is_new =
                !self.assay_considered.contains(plot) && !plot.is_river() && land[plot].grade.is_none();
            self.assay_considered.insert(plot);
            is_new && rolls.dice_for(RollPurpose::Assay, plot.index(), 0).below(8) == 0
        })
    }
}

/// Decides what to do with a mule that the bot finds itself leading, after taking over a seat or when a task fell
/// through.
fn task_for_led_mule(view: View, seat: Seat, mule: &Mule) -> TurnTask {
    let land = view.land();
    let home = |good: Good| {
        let suits = |&plot: &PlotId| land[plot].mule.is_none() && !(good.is_mineral() && plot.is_river());
        Some(TurnTask::Develop(
            land.owned_by(seat).filter(suits).min_by_key(|&plot| distance_from_town(plot))?,
            good,
        ))
    };
    mule.outfit.and_then(home).unwrap_or(TurnTask::ReturnMule)
}

impl TurnTask {
    /// Returns the goals that remain. The list is empty if the task is done or has become impossible.
    fn remaining_goals(self, view: View, seat: Seat) -> Goals {
        let (led, store, cash) = (view.mule(MuleLocation::LedBy(seat)), view.store(), view.player(seat).cash);
        match self {
            TurnTask::Develop(plot, good) => {
                let (outfit, install) = (Goal::Visit(Shop::Outfitter(good)), Goal::Use(plot));
                let price = view.rules().store.outfits[good];
                match (led, view.mule(MuleLocation::Working(plot))) {
                    (Some(led), _) if led.outfit == Some(good) => Goals::from_iter([install]),
                    (Some(_), _) if cash >= price => Goals::from_iter([outfit, install]),
                    (None, Some(working)) if working.outfit != Some(good) && cash >= price => {
                        Goals::from_iter([install, outfit, install])
                    }
                    (None, None) if view.mules_for_sale(seat) > 0 && cash >= store.mule_price + price => {
                        Goals::from_iter([Goal::Visit(Shop::Corral), outfit, install])
                    }
                    _ => Goals::new(),
                }
            }
            TurnTask::Assay(plot) => remaining_assay_goals(view, seat, plot),
            TurnTask::ReturnMule => led.map(|_| Goal::Visit(Shop::Corral)).into_iter().collect(),
            TurnTask::Pub => Goals::from_iter([Goal::Visit(Shop::Pub)]),
            TurnTask::Wait => Goals::new(),
        }
    }
}
