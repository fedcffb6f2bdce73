//! Finds, by beam search, the sequence of tasks that adds most to the expert's score within its time and cash.

use std::cmp::Reverse;

use faracre_rules::planet::Shop;
use faracre_rules::{Errand, Money, MuleLocation, PlotId, Ticks};

use super::task::TurnTask;
use super::walk_estimate::WalkEstimate;
use crate::expert::income::IncomeModel;
use crate::expert::layout::{Equipment, MuleLayout};

/// A plan must gain more than this, since a smaller gain is more likely an error in the forecast.
const MIN_GAIN: Money = Money(30);
/// The search extends only this many of the best plans at each depth.
const BEAM_WIDTH: usize = 5;
const MAX_TASKS_PER_PLAN: usize = 4;
const MAX_TASKS_TRIED: usize = 700;
/// The search returns up to this many first tasks, in case the best one takes longer than estimated.
const MAX_FIRST_TASKS: usize = 4;

#[derive(Clone, Copy)]
struct Plan {
    first_task: Option<TurnTask>,
    layout: MuleLayout,
    /// The outer option says whether the bot leads a mule, and the inner one whether that mule has an outfit.
    led: Option<Option<Equipment>>,
    walk: WalkEstimate,
    cash: Money,
    corral: i32,
    /// The mules that the plan buys and refits add this much to the final score.
    book_value: Money,
    worth: Money,
}

/// Returns the first task of each plan that beats doing nothing, best first.
pub fn best_first_tasks(model: &IncomeModel, time: Ticks) -> Vec<TurnTask> {
    let (view, seat) = (model.colony.view, model.colony.profile.seat);
    let idle = Plan {
        first_task: None,
        layout: model.layout,
        led: view.mule(MuleLocation::LedBy(seat)).map(Equipment::of),
        walk: WalkEstimate { place: view.turn(seat).place, time_left: time },
        cash: view.player(seat).cash,
        corral: view.store().mules,
        book_value: Money::ZERO,
        worth: Money::ZERO,
    };
    let search = TaskSearch::new(model);
    let to_beat = search.evaluated(idle).worth + MIN_GAIN;
    let (mut beam, mut good_plans, mut tries_left) = (vec![idle], Vec::new(), MAX_TASKS_TRIED);
    for _ in 0..MAX_TASKS_PER_PLAN {
        let longer = beam.iter().flat_map(|plan| search.tasks(plan).map(move |task| (plan, task)));
        let tried = longer.take(tries_left).inspect(|_| tries_left = tries_left.saturating_sub(1));
        let mut longer: Vec<_> = tried.filter_map(|(plan, task)| search.extended(plan, task)).collect();
        // When two plans reach the same layout, only the one that is worth more stays in the beam.
        longer.sort_by_key(|plan| Reverse(plan.worth));
        beam.clear();
        for plan in longer {
            if beam.len() < BEAM_WIDTH && beam.iter().all(|kept| kept.layout != plan.layout) {
                beam.push(plan);
            }
        }
        good_plans.extend(
            beam.iter().filter(|plan| plan.worth > to_beat).map(|plan| (plan.worth, plan.first_task)),
        );
    }
    good_plans.sort_by_key(|&(worth, _)| Reverse(worth));
    let mut tasks = Vec::new();
    for task in good_plans.into_iter().filter_map(|(_, task)| task) {
        if tasks.len() < MAX_FIRST_TASKS && !tasks.contains(&task) {
            tasks.push(task);
        }
    }
    tasks
}

struct TaskSearch<'a> {
    model: &'a IncomeModel<'a>,
    /// These are the bot's plots. Empty ones come first, in case the search runs out of tries.
    plots: Vec<PlotId>,
    turn_unit: Ticks,
    /// This is false during an unfinished assay or sale, when a press on a plot marks it instead of picking up its
    /// mule.
    may_pick_up: bool,
}

impl<'a> TaskSearch<'a> {
    fn new(model: &'a IncomeModel<'a>) -> Self {
        let (view, seat) = (model.colony.view, model.colony.profile.seat);
        let (turn, mut plots) = (view.turn(seat), Vec::from_iter(model.colony.land.owned_by(seat)));
        plots.sort_by_key(|&plot| model.layout.mule(plot).is_some());
        let turn_unit = view.rules().turn_unit(seat, view.player(seat).species);
        Self { model, plots, turn_unit, may_pick_up: turn.sale == Errand::None && turn.assay != Errand::Sent }
    }

    fn tasks(&self, plan: &Plan) -> impl Iterator<Item = TurnTask> {
        let (layout, may_fetch) = (plan.layout, self.may_pick_up && plan.led.is_none());
        let empty =
            move || self.plots.iter().copied().filter(move |&plot| layout.mule(plot).is_none()).take(2);
        self.plots.iter().flat_map(move |&plot| {
            let present = layout.mule(plot);
            let equipment_choices = self
                .model
                .equipment_choices(plot)
                .filter(move |&equipment| !present.is_some_and(|old| old.covers(equipment)));
            let developments = equipment_choices.flat_map(move |equipment| {
                let moves = present
                    .into_iter()
                    .flat_map(move |old| empty().filter(move |&to| self.model.suits(to, old.good)));
                let stay = (present.is_none() || may_fetch).then_some(None);
                stay.into_iter().chain(moves.map(Some)).map(move |displaced_to| TurnTask::Develop {
                    plot,
                    equipment,
                    displaced_to,
                })
            });
            developments.chain(self.moves(layout, plot).take(if may_fetch { usize::MAX } else { 0 }))
        })
    }

    /// Lists every way of moving a mule off a plot that is wearing out.
    fn moves(&self, layout: MuleLayout, from: PlotId) -> impl Iterator<Item = TurnTask> {
        let depletion =
            self.model.depletion.as_ref().filter(|depletion| depletion.is_wearing_out(&layout, from));
        depletion.and_then(|_| layout.mule(from)).into_iter().flat_map(move |equipment| {
            let may_swap = move |other: Equipment| other != equipment && self.model.suits(from, other.good);
            let suits = move |&to: &PlotId| {
                self.model.suits(to, equipment.good) && layout.mule(to).is_none_or(may_swap)
            };
            self.plots.iter().copied().filter(suits).map(move |to| TurnTask::Move { from, to, equipment })
        })
    }

    /// Returns the plan with one more task, or `None` if the bot lacks the time, the cash or a mule for it.
    fn extended(&self, plan: &Plan, task: TurnTask) -> Option<Plan> {
        let (view, rules) = (self.model.colony.view, self.model.colony.rules);
        let mut next = Plan { first_task: plan.first_task.or(Some(task)), ..*plan };
        let (plot, equipment, displaced_to) = match task {
            TurnTask::Develop { plot, equipment, displaced_to } => {
                let is_refit = plan.layout.mule(plot).is_some() && displaced_to.is_none();
                (plot, self.outfit(&mut next, equipment, is_refit.then_some(plot))?, displaced_to)
            }
            TurnTask::Move { from, to, equipment } => {
                (next.walk, next.layout) = (next.walk.reach(view, from), next.layout.with(from, None));
                (to, equipment, plan.layout.mule(to).map(|_| from))
            }
            _ => return None,
        };
        (next.walk, next.layout) = (next.walk.reach(view, plot), next.layout.with(plot, Some(equipment)));
        if let Some(displaced_to) = displaced_to {
            (next.walk, next.layout) = (
                next.walk.install(rules).reach(view, displaced_to),
                next.layout.with(displaced_to, plan.layout.mule(plot)),
            );
        }
        (next.walk.time_left > Ticks::ZERO)
            .then(|| self.evaluated(Plan { walk: next.walk.install(rules), ..next }))
    }

    /// Adds to the plan the steps that get a mule with at least this equipment. The mule is fetched from a plot,
    /// already led, or bought.
    fn outfit(
        &self,
        plan: &mut Plan,
        equipment: Equipment,
        fetched_from: Option<PlotId>,
    ) -> Option<Equipment> {
        let (colony, mut held) = (self.model.colony, plan.led.take());
        if let Some(plot) = fetched_from {
            held = Some(plan.layout.mule(plot));
            plan.walk = plan.walk.reach(colony.view, plot);
            plan.book_value -= self.model.book_value(held.flatten());
        } else if held.is_none() {
            plan.walk = plan.walk.visit(colony.view, Shop::Corral);
            (plan.cash, plan.corral) = (plan.cash - colony.store.mule_price, plan.corral - 1);
        }
        for price in equipment.upgrade_prices(colony.rules, held.flatten()) {
            plan.walk = plan.walk.visit(colony.view, Shop::Outfitter(equipment.good));
            plan.cash -= price;
        }
        plan.book_value += self.model.book_value(Some(equipment));
        let is_possible = plan.cash >= Money::ZERO && plan.corral >= 0 && plan.walk.time_left > Ticks::ZERO;
        is_possible.then(|| held.flatten().filter(|held| held.covers(equipment)).unwrap_or(equipment))
    }

    fn evaluated(&self, plan: Plan) -> Plan {
        let (colony, rules) = (self.model.colony, self.model.colony.rules);
        let refund = plan.led.map_or(Money::ZERO, |_| colony.store.mule_price);
        let spare = plan.walk.visit(colony.view, Shop::Pub).time_left;
        let pub_pay =
            if spare > Ticks::ZERO { rules.turn.pub_era_pay * rules.era(colony.round) } else { Money::ZERO };
        let spare_time_income =
            pub_pay.min(rules.turn.pub_most) + colony.spare_time_income(colony.round, spare / self.turn_unit);
        Plan {
            worth: self.model.income(&plan.layout) + plan.cash + refund + plan.book_value + spare_time_income,
            ..plan
        }
    }
}
