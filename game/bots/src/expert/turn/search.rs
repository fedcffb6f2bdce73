//! Finds, by beam search, the sequence of tasks that adds most to the expert's score within its time and cash.

use std::cell::OnceCell;
use std::cmp::Reverse;

use arrayvec::ArrayVec;
use faracre_rules::planet::Shop;
use faracre_rules::{Errand, Money, MuleLocation, PerGood, PlotId, Ticks};

use super::task::TurnTask;
use super::walk_estimate::{EstimatedWalk, WalkTimes};
use crate::expert::income::{IncomeModel, Output};
use crate::expert::layout::{LedMule, MuleEquipment, MuleLayout};

/// The search extends only this many of the best plans at each depth.
const BEAM_WIDTH: usize = 5;
const MAX_TASKS_PER_PLAN: usize = 4;
const MAX_TASKS_TRIED: usize = 700;
const MAX_SPARE_UNITS_CACHED: usize = 128;
/// The search returns up to this many first tasks, in case the best one takes longer than estimated.
const MAX_FIRST_TASKS_RETURNED: usize = 4;

#[derive(Clone, Copy)]
struct TaskPlan {
    first_task: Option<TurnTask>,
    layout: MuleLayout,
    outputs: PerGood<Output>,
    means: Means,
    worth: Money,
}

/// What the bot has left to work with after a plan's tasks.
#[derive(Clone, Copy)]
struct Means {
    led: LedMule,
    walk: EstimatedWalk,
    cash: Money,
    corral: i32,
    /// The mules that the plan buys and refits add this much to the final score.
    book_value: Money,
}

/// Returns the first task of each plan that beats doing nothing, best first.
pub fn best_first_tasks(model: &IncomeModel, time: Ticks) -> Vec<TurnTask> {
    let (view, seat) = (model.colony.view, model.colony.profile.seat);
    let means = Means {
        led: LedMule::from_mule(view.mule(MuleLocation::LedBy(seat))),
        walk: EstimatedWalk::new(view.turn(seat).place, time),
        cash: view.player(seat).cash,
        corral: view.mules_for_sale(seat),
        book_value: Money::ZERO,
    };
    let search = TaskSearch::new(model);
    let (layout, outputs) = (model.layout, model.outputs(&model.layout));
    let idle = TaskPlan {
        first_task: None,
        layout,
        outputs,
        means,
        worth: search.worth_of(&layout, &outputs, &means),
    };
    let to_beat = idle.worth + Money(model.colony.profile.style.min_plan_gain);
    let (mut beam, mut good_plans, mut tries_left) = (vec![idle], Vec::new(), MAX_TASKS_TRIED);
    let mut next_tasks = Vec::new();
    for _ in 0..MAX_TASKS_PER_PLAN {
        let mut longer = Vec::with_capacity(BEAM_WIDTH);
        for plan in &beam {
            search.list_next_tasks(plan, &mut next_tasks);
            next_tasks.truncate(tries_left);
            tries_left -= next_tasks.len();
            next_tasks.drain(..).for_each(|task| _ = search.try_task(plan, task, &mut longer));
        }
        beam = longer;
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
    walk_times: WalkTimes<'a>,
    /// These are the bot's plots. Empty ones come first, in case the search runs out of tries.
    plots: Vec<PlotId>,
    /// These are the choices of equipment for each of `plots`.
    choices: Vec<ArrayVec<MuleEquipment, 8>>,
    turn_unit: Ticks,
    /// This caches what each number of spare turn units would earn.
    spare_time_incomes: [OnceCell<Money>; MAX_SPARE_UNITS_CACHED],
    pub_pay: Money,
    new_mule_bonus: Money,
    /// This is false during an unfinished assay or sale, when a press on a plot marks it instead of picking up its
    /// mule.
    may_pick_up: bool,
}

impl<'a> TaskSearch<'a> {
    fn new(model: &'a IncomeModel<'a>) -> Self {
        let (view, seat) = (model.colony.view, model.colony.profile.seat);
        let (turn, mut plots) = (view.turn(seat), Vec::from_iter(model.colony.land.owned_by(seat)));
        plots.sort_by_key(|&plot| model.layout.equipment_on(plot).is_some());
        let rules = view.rules();
        let turn_unit = rules.turn_unit(seat, view.player(seat).species);
        let choices = plots.iter().map(|&plot| model.equipment_choices(plot).collect()).collect();
        Self {
            model,
            walk_times: WalkTimes::new(view),
            plots,
            choices,
            turn_unit,
            spare_time_incomes: [const { OnceCell::new() }; _],
            pub_pay: (rules.turn.pub_era_pay * rules.era(model.colony.round)).min(rules.turn.pub_most),
            new_mule_bonus: Money(model.colony.profile.style.new_mule_bonus)
                * (model.colony.rounds_left() - model.colony.forecast_rounds()).max(0),
            may_pick_up: turn.sale == Errand::None && turn.assay != Errand::Sent,
        }
    }

    fn list_next_tasks(&self, plan: &TaskPlan, tasks: &mut Vec<TurnTask>) {
        let (layout, may_fetch) = (&plan.layout, self.may_pick_up && plan.means.led == LedMule::None);
        let empty: ArrayVec<PlotId, 2> =
            self.plots.iter().copied().filter(|&plot| layout.equipment_on(plot).is_none()).take(2).collect();
        for (&plot, choices) in self.plots.iter().zip(&self.choices) {
            let present = layout.equipment_on(plot);
            for &equipment in
                choices.iter().filter(|&&new| !present.is_some_and(|old| old.can_do_work_of(new)))
            {
                if present.is_none() || may_fetch {
                    tasks.push(TurnTask::Develop { plot, equipment, displaced_to: None });
                }
                for &to in empty
                    .iter()
                    .filter(|&&to| present.is_some_and(|old| self.model.plot_can_produce(to, old.good)))
                {
                    tasks.push(TurnTask::Develop { plot, equipment, displaced_to: Some(to) });
                }
            }
            if may_fetch && self.model.depletion.is_some() {
                tasks.extend(self.moves_off_worn_plot(layout, plot));
            }
        }
    }

    /// Lists every way of moving a mule off a plot that is wearing out.
    fn moves_off_worn_plot(&self, layout: &MuleLayout, from: PlotId) -> impl Iterator<Item = TurnTask> {
        let depletion =
            self.model.depletion.as_ref().filter(|depletion| depletion.is_wearing_out(layout, from));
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

    /// Adds the plan with one more task to the beam, if it is among the best. The beam is ordered best first. Returns
    /// `None` if the bot lacks the time, the cash or a mule for the task.
    fn try_task(&self, plan: &TaskPlan, task: TurnTask, beam: &mut Vec<TaskPlan>) -> Option<()> {
        let (times, rules, mut means) = (&self.walk_times, self.model.colony.rules, plan.means);
        let (plot, equipment, displaced_to) = match task {
            TurnTask::Develop { plot, equipment, displaced_to } => {
                let refitted = plan.layout.equipment_on(plot).filter(|_| displaced_to.is_none());
                (
                    plot,
                    self.add_outfitting_steps(&mut means, equipment, refitted.map(|old| (plot, old)))?,
                    displaced_to,
                )
            }
            TurnTask::Move { from, to, equipment } => {
                means.walk = means.walk.after_reaching_plot(times, from);
                (to, equipment, plan.layout.equipment_on(to).map(|_| from))
            }
            _ => return None,
        };
        means.walk = means.walk.after_reaching_plot(times, plot);
        if let Some(displaced_to) = displaced_to {
            means.walk = means.walk.after_installing_mule(rules).after_reaching_plot(times, displaced_to);
        }
        means.walk = (means.walk.time_left > Ticks::ZERO).then(|| means.walk.after_installing_mule(rules))?;

        let mut layout = plan.layout;
        if let TurnTask::Move { from, .. } = task {
            layout.set_mule_on(from, None);
        }
        layout.set_mule_on(plot, Some(equipment));
        if let Some(displaced_to) = displaced_to {
            layout.set_mule_on(displaced_to, plan.layout.equipment_on(plot));
        }
        let outputs = self.model.changed_outputs(&layout, &plan.layout, &plan.outputs);
        let worth = self.worth_of(&layout, &outputs, &means);

        // When two plans reach the same layout, only the one that is worth more stays in the beam.
        let place = beam.iter().rposition(|kept| kept.worth >= worth).map_or(0, |better| better + 1);
        if place < BEAM_WIDTH && beam[..place].iter().all(|better| better.layout != layout) {
            beam.retain(|worse| worse.layout != layout);
            beam.truncate(BEAM_WIDTH - 1);
            beam.insert(
                place,
                TaskPlan { first_task: plan.first_task.or(Some(task)), layout, outputs, means, worth },
            );
        }
        Some(())
    }

    /// Takes the steps that get a mule with at least this equipment. The mule is fetched from a plot,
    /// already led, or bought.
    fn add_outfitting_steps(
        &self,
        means: &mut Means,
        equipment: MuleEquipment,
        fetched: Option<(PlotId, MuleEquipment)>,
    ) -> Option<MuleEquipment> {
        let (colony, mut held) = (self.model.colony, std::mem::replace(&mut means.led, LedMule::None));
        if let Some((plot, old)) = fetched {
            held = LedMule::Outfitted(old);
            means.walk = means.walk.after_reaching_plot(&self.walk_times, plot);
            means.book_value -= self.model.mule_score_value(held.equipment());
        } else if held == LedMule::None {
            means.walk = means.walk.after_visiting_shop(&self.walk_times, Shop::Corral);
            (means.cash, means.corral) = (means.cash - colony.store.mule_price, means.corral - 1);
            means.book_value += self.new_mule_bonus;
        }
        for price in equipment.upgrade_prices(colony.rules, held.equipment()) {
            means.walk = means.walk.after_visiting_shop(&self.walk_times, Shop::Outfitter(equipment.good));
            means.cash -= price;
        }
        means.book_value += self.model.mule_score_value(Some(equipment));

        let is_possible =
            means.cash >= Money::ZERO && means.corral >= 0 && means.walk.time_left > Ticks::ZERO;
        is_possible
            .then(|| held.equipment().filter(|held| held.can_do_work_of(equipment)).unwrap_or(equipment))
    }

    fn worth_of(&self, layout: &MuleLayout, outputs: &PerGood<Output>, means: &Means) -> Money {
        let colony = self.model.colony;
        let refund = if means.led == LedMule::None {
            Money::ZERO
        } else {
            colony.store.mule_price - self.new_mule_bonus
        };
        let spare = means.walk.after_visiting_shop(&self.walk_times, Shop::Pub).time_left;
        let units = (spare / self.turn_unit).max(0);
        let income = || colony.spare_time_income(colony.round, units);
        let spare_time_income = self.pub_pay * i32::from(spare > Ticks::ZERO)
            + self
                .spare_time_incomes
                .get(units as usize)
                .map_or_else(income, |known| *known.get_or_init(income));
        self.model.expected_income(layout, outputs)
            + means.cash
            + refund
            + means.book_value
            + spare_time_income
    }
}
