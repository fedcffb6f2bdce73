//! Finds, by beam search, the sequence of tasks that adds most to the expert's score within its time and cash.

use std::cmp::Reverse;

use faracre_rules::planet::Shop;
use faracre_rules::{Errand, Money, MuleLocation, PlotId, Ticks};

use super::task::TurnTask;
use super::walk_estimate::EstimatedWalk;
use crate::expert::income::IncomeModel;
use crate::expert::layout::{LedMule, MuleEquipment, MuleLayout};

/// A plan must gain more than this, since a smaller gain is more likely an error in the forecast.
const MIN_PLAN_GAIN: Money = Money(30);
/// The search extends only this many of the best plans at each depth.
const BEAM_WIDTH: usize = 5;
const MAX_TASKS_PER_PLAN: usize = 4;
const MAX_TASKS_TRIED: usize = 700;
/// The search returns up to this many first tasks, in case the best one takes longer than estimated.
const MAX_FIRST_TASKS_RETURNED: usize = 4;

#[derive(Clone, Copy)]
struct TaskPlan {
    first_task: Option<TurnTask>,
    layout: MuleLayout,
    led: LedMule,
    walk: EstimatedWalk,
    cash: Money,
    corral: i32,
    /// The mules that the plan buys and refits add this much to the final score.
    book_value: Money,
    worth: Money,
}

/// Returns the first task of each plan that beats doing nothing, best first.
pub fn best_first_tasks(model: &IncomeModel, time: Ticks) -> Vec<TurnTask> {
    let (view, seat) = (model.colony.view, model.colony.profile.seat);
    let idle = TaskPlan {
        first_task: None,
        layout: model.layout,
        led: LedMule::from_mule(view.mule(MuleLocation::LedBy(seat))),
        walk: EstimatedWalk { place: view.turn(seat).place, time_left: time },
        cash: view.player(seat).cash,
        corral: view.store().mules,
        book_value: Money::ZERO,
        worth: Money::ZERO,
    };
    let search = TaskSearch::new(model);
    let to_beat = search.plan_with_worth(idle).worth + MIN_PLAN_GAIN;
    let (mut beam, mut good_plans, mut tries_left) = (vec![idle], Vec::new(), MAX_TASKS_TRIED);
    for _ in 0..MAX_TASKS_PER_PLAN {
        let longer =
            beam.iter().flat_map(|plan| search.possible_next_tasks(plan).map(move |task| (plan, task)));
        let tried = longer.take(tries_left).inspect(|_| tries_left = tries_left.saturating_sub(1));
        let mut longer: Vec<_> = tried.filter_map(|(plan, task)| search.plan_with_task(plan, task)).collect();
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
        if tasks.len() < MAX_FIRST_TASKS_RETURNED && !tasks.contains(&task) {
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
        plots.sort_by_key(|&plot| model.layout.equipment_on(plot).is_some());
        let turn_unit = view.rules().turn_unit(seat, view.player(seat).species);
        Self { model, plots, turn_unit, may_pick_up: turn.sale == Errand::None && turn.assay != Errand::Sent }
    }

    fn possible_next_tasks(&self, plan: &TaskPlan) -> impl Iterator<Item = TurnTask> {
        let (layout, may_fetch) = (plan.layout, self.may_pick_up && plan.led == LedMule::None);
        let empty = move || {
            self.plots.iter().copied().filter(move |&plot| layout.equipment_on(plot).is_none()).take(2)
        };
        self.plots.iter().flat_map(move |&plot| {
            let present = layout.equipment_on(plot);
            let equipment_choices = self
                .model
                .equipment_choices(plot)
                .filter(move |&equipment| !present.is_some_and(|old| old.can_do_work_of(equipment)));
            let developments = equipment_choices.flat_map(move |equipment| {
                let moves = present.into_iter().flat_map(move |old| {
                    empty().filter(move |&to| self.model.plot_can_produce(to, old.good))
                });
                let stay = (present.is_none() || may_fetch).then_some(None);
                stay.into_iter().chain(moves.map(Some)).map(move |displaced_to| TurnTask::Develop {
                    plot,
                    equipment,
                    displaced_to,
                })
            });
            developments.chain(self.moves_off_worn_plot(layout, plot).take(if may_fetch {
                usize::MAX
            } else {
                0
            }))
        })
    }

    /// Lists every way of moving a mule off a plot that is wearing out.
    fn moves_off_worn_plot(&self, layout: MuleLayout, from: PlotId) -> impl Iterator<Item = TurnTask> {
        let depletion =
            self.model.depletion.as_ref().filter(|depletion| depletion.is_wearing_out(&layout, from));
        depletion.and_then(|_| layout.equipment_on(from)).into_iter().flat_map(move |equipment| {
            let may_swap = move |other: MuleEquipment| {
                other != equipment && self.model.plot_can_produce(from, other.good)
            };
            let suits = move |&to: &PlotId| {
                self.model.plot_can_produce(to, equipment.good)
                    && layout.equipment_on(to).is_none_or(may_swap)
            };
            self.plots.iter().copied().filter(suits).map(move |to| TurnTask::Move { from, to, equipment })
        })
    }

    /// Returns the plan with one more task, or `None` if the bot lacks the time, the cash or a mule for it.
    fn plan_with_task(&self, plan: &TaskPlan, task: TurnTask) -> Option<TaskPlan> {
        let (view, rules) = (self.model.colony.view, self.model.colony.rules);
        let mut next = TaskPlan { first_task: plan.first_task.or(Some(task)), ..*plan };
        let (plot, equipment, displaced_to) = match task {
            TurnTask::Develop { plot, equipment, displaced_to } => {
                let is_refit = plan.layout.equipment_on(plot).is_some() && displaced_to.is_none();
                (
                    plot,
                    self.add_outfitting_steps(&mut next, equipment, is_refit.then_some(plot))?,
                    displaced_to,
                )
            }
            TurnTask::Move { from, to, equipment } => {
                (next.walk, next.layout) =
                    (next.walk.after_reaching_plot(view, from), next.layout.with_mule_on(from, None));
                (to, equipment, plan.layout.equipment_on(to).map(|_| from))
            }
            _ => return None,
        };
        (next.walk, next.layout) =
            (next.walk.after_reaching_plot(view, plot), next.layout.with_mule_on(plot, Some(equipment)));
        if let Some(displaced_to) = displaced_to {
            (next.walk, next.layout) = (
                next.walk.after_installing_mule(rules).after_reaching_plot(view, displaced_to),
                next.layout.with_mule_on(displaced_to, plan.layout.equipment_on(plot)),
            );
        }
        (next.walk.time_left > Ticks::ZERO)
            .then(|| self.plan_with_worth(TaskPlan { walk: next.walk.after_installing_mule(rules), ..next }))
    }

    /// Adds to the plan the steps that get a mule with at least this equipment. The mule is fetched from a plot,
    /// already led, or bought.
    fn add_outfitting_steps(
        &self,
        plan: &mut TaskPlan,
        equipment: MuleEquipment,
        fetched_from: Option<PlotId>,
    ) -> Option<MuleEquipment> {
        let (colony, mut held) = (self.model.colony, std::mem::replace(&mut plan.led, LedMule::None));
        if let Some(plot) = fetched_from {
            held = plan.layout.equipment_on(plot).map_or(LedMule::Bare, LedMule::Outfitted);
            plan.walk = plan.walk.after_reaching_plot(colony.view, plot);
            plan.book_value -= self.model.mule_score_value(held.equipment());
        } else if held == LedMule::None {
            plan.walk = plan.walk.after_visiting_shop(colony.view, Shop::Corral);
            (plan.cash, plan.corral) = (plan.cash - colony.store.mule_price, plan.corral - 1);
        }
        for price in equipment.upgrade_prices(colony.rules, held.equipment()) {
            plan.walk = plan.walk.after_visiting_shop(colony.view, Shop::Outfitter(equipment.good));
            plan.cash -= price;
        }
        plan.book_value += self.model.mule_score_value(Some(equipment));
        let is_possible = plan.cash >= Money::ZERO && plan.corral >= 0 && plan.walk.time_left > Ticks::ZERO;
        is_possible
            .then(|| held.equipment().filter(|held| held.can_do_work_of(equipment)).unwrap_or(equipment))
    }

    fn plan_with_worth(&self, plan: TaskPlan) -> TaskPlan {
        let (colony, rules) = (self.model.colony, self.model.colony.rules);
        let refund = if plan.led == LedMule::None { Money::ZERO } else { colony.store.mule_price };
        let spare = plan.walk.after_visiting_shop(colony.view, Shop::Pub).time_left;
        let pub_pay =
            if spare > Ticks::ZERO { rules.turn.pub_era_pay * rules.era(colony.round) } else { Money::ZERO };
        let spare_time_income =
            pub_pay.min(rules.turn.pub_most) + colony.spare_time_income(colony.round, spare / self.turn_unit);
        TaskPlan {
            worth: self.model.expected_income(&plan.layout)
                + plan.cash
                + refund
                + plan.book_value
                + spare_time_income,
            ..plan
        }
    }
}
