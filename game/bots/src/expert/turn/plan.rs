//! A beam search for the run of jobs that adds most to its score in the time and cash that it has.

use std::cmp::Reverse;

use faracre_rules::planet::Shop;
use faracre_rules::{Errand, Good, Money, PlotId, Post, Ticks};

use super::job::Job;
use super::stroll::Stroll;
use crate::expert::farm::{Farm, Layout};

/// A smaller gain is more likely an error of the forecast.
const LEAST_GAIN: Money = Money(30);
/// The plans that each further job is tried on.
const BEAM: usize = 5;
const MOST_JOBS: usize = 4;
/// The jobs that one search may weigh.
const EFFORT: usize = 700;
/// The first jobs that it offers, in case the best takes longer than it guessed.
const FALLBACKS: usize = 4;

#[derive(Clone, Copy)]
struct Plan {
    first: Option<Job>,
    layout: Layout,
    /// The outfit of the mule that it leads, if it leads one.
    led: Option<Option<Good>>,
    stroll: Stroll,
    cash: Money,
    corral: i32,
    /// What the mules bought and refitted add to the final score.
    books: Money,
    worth: Money,
}

/// How the plans start that beat doing nothing, best first.
pub fn first_jobs(farm: &Farm, time: Ticks) -> Vec<Job> {
    let (view, seat) = (farm.colony.view, farm.colony.mind.seat);
    let idle = Plan {
        first: None,
        layout: farm.layout,
        led: view.mule(Post::LedBy(seat)).map(|mule| mule.outfit),
        stroll: Stroll { place: view.turn(seat).place, time },
        cash: view.player(seat).cash,
        corral: view.store().mules,
        books: Money::ZERO,
        worth: Money::ZERO,
    };
    let search = Search::new(farm);
    let to_beat = search.weighed(idle).worth + LEAST_GAIN;
    let (mut beam, mut good_plans, mut effort) = (vec![idle], Vec::new(), EFFORT);
    for _ in 0..MOST_JOBS {
        let longer = beam.iter().flat_map(|plan| search.jobs(plan).map(move |job| (plan, job)));
        let tried = longer.take(effort).inspect(|_| effort = effort.saturating_sub(1));
        let mut longer: Vec<_> = tried.filter_map(|(plan, job)| search.after(plan, job)).collect();
        // Of two ways to one layout the quicker is worth more, so the other goes.
        longer.sort_by_key(|plan| Reverse(plan.worth));
        beam.clear();
        for plan in longer {
            if beam.len() < BEAM && beam.iter().all(|kept| kept.layout != plan.layout) {
                beam.push(plan);
            }
        }
        good_plans
            .extend(beam.iter().filter(|plan| plan.worth > to_beat).map(|plan| (plan.worth, plan.first)));
    }
    good_plans.sort_by_key(|&(worth, _)| Reverse(worth));
    let mut jobs = Vec::new();
    for job in good_plans.into_iter().filter_map(|(_, job)| job) {
        if jobs.len() < FALLBACKS && !jobs.contains(&job) {
            jobs.push(job);
        }
    }
    jobs
}

struct Search<'a> {
    farm: &'a Farm<'a>,
    /// Empty ones first, in case the effort runs out.
    plots: Vec<PlotId>,
    unit: Ticks,
    /// An unfinished errand would take the press that picks a mule up.
    may_pick_up: bool,
}

impl<'a> Search<'a> {
    fn new(farm: &'a Farm<'a>) -> Self {
        let (view, seat) = (farm.colony.view, farm.colony.mind.seat);
        let (turn, mut plots) = (view.turn(seat), Vec::from_iter(farm.colony.land.owned_by(seat)));
        plots.sort_by_key(|&plot| farm.layout.mule(plot).is_some());
        let unit = view.rules().turn_unit(seat, view.player(seat).species);
        Self { farm, plots, unit, may_pick_up: turn.sale == Errand::None && turn.assay != Errand::Sent }
    }

    fn jobs(&self, plan: &Plan) -> impl Iterator<Item = (PlotId, Good, Option<PlotId>)> {
        let (layout, may_refit) = (plan.layout, self.may_pick_up && plan.led.is_none());
        let empty =
            move || self.plots.iter().copied().filter(move |&plot| layout.mule(plot).is_none()).take(2);
        self.plots.iter().flat_map(move |&plot| {
            let present = layout.mule(plot);
            let goods = Good::ALL
                .into_iter()
                .filter(move |&good| self.farm.suits(plot, good) && present != Some(good));
            goods.flat_map(move |good| {
                let moves = present
                    .into_iter()
                    .flat_map(move |old| empty().filter(move |&to| self.farm.suits(to, old)));
                let stay = (present.is_none() || may_refit).then_some(None);
                stay.into_iter().chain(moves.map(Some)).map(move |then| (plot, good, then))
            })
        })
    }

    /// None if it hasn't the time, the cash or a mule.
    fn after(&self, plan: &Plan, (plot, good, then): (PlotId, Good, Option<PlotId>)) -> Option<Plan> {
        let (rules, present) = (self.farm.colony.rules, plan.layout.mule(plot));
        let mut next =
            Plan { first: plan.first.or(Some(Job::Develop { plot, good, then })), led: None, ..*plan };
        if present.is_some() && then.is_none() {
            next.stroll = next.stroll.reach(rules, plot);
            next.books -= self.farm.book_value(present);
        } else if plan.led.is_none() {
            next.stroll = next.stroll.visit(rules, Shop::Corral);
            (next.cash, next.corral) = (next.cash - self.farm.colony.store.mule_price, next.corral - 1);
        }
        if plan.led != Some(Some(good)) {
            next.stroll = next.stroll.visit(rules, Shop::Outfitter(good));
            next.cash -= rules.store.outfits[good];
        }
        if next.cash < Money::ZERO || next.corral < 0 || next.stroll.time <= Ticks::ZERO {
            return None;
        }
        next.books += self.farm.book_value(Some(good));
        (next.stroll, next.layout) = (next.stroll.reach(rules, plot), next.layout.with(plot, Some(good)));
        if let Some(then) = then {
            (next.stroll, next.layout) =
                (next.stroll.install(rules).reach(rules, then), next.layout.with(then, present));
        }
        (next.stroll.time > Ticks::ZERO)
            .then(|| self.weighed(Plan { stroll: next.stroll.install(rules), ..next }))
    }

    fn weighed(&self, plan: Plan) -> Plan {
        let (colony, rules) = (self.farm.colony, self.farm.colony.rules);
        let refund = plan.led.map_or(Money::ZERO, |_| colony.store.mule_price);
        let spare = plan.stroll.visit(rules, Shop::Pub).time;
        let drink =
            if spare > Ticks::ZERO { rules.turn.pub_era_pay * rules.era(colony.round) } else { Money::ZERO };
        let leisure = drink.min(rules.turn.pub_most) + colony.leisure(colony.round, spare / self.unit);
        Plan { worth: self.farm.income(plan.layout) + plan.cash + refund + plan.books + leisure, ..plan }
    }
}
