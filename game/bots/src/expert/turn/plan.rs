//! A beam search for the run of jobs that adds most to its score in the time and cash that it has.

use std::cmp::Reverse;

use faracre_rules::planet::Shop;
use faracre_rules::{Errand, Money, PlotId, Post, Ticks};

use super::job::Job;
use super::stroll::Stroll;
use crate::expert::farm::Farm;
use crate::expert::layout::{Kit, Layout};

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
    led: Option<Option<Kit>>,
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
        led: view.mule(Post::LedBy(seat)).map(Kit::of),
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

    fn jobs(&self, plan: &Plan) -> impl Iterator<Item = Job> {
        let (layout, may_fetch) = (plan.layout, self.may_pick_up && plan.led.is_none());
        let empty =
            move || self.plots.iter().copied().filter(move |&plot| layout.mule(plot).is_none()).take(2);
        self.plots.iter().flat_map(move |&plot| {
            let present = layout.mule(plot);
            let kits = self.farm.kits(plot).filter(move |&kit| !present.is_some_and(|old| old.covers(kit)));
            let developments = kits.flat_map(move |kit| {
                let moves = present
                    .into_iter()
                    .flat_map(move |old| empty().filter(move |&to| self.farm.suits(to, old.good)));
                let stay = (present.is_none() || may_fetch).then_some(None);
                stay.into_iter().chain(moves.map(Some)).map(move |then| Job::Develop { plot, kit, then })
            });
            developments.chain(self.moves(layout, plot).take(if may_fetch { usize::MAX } else { 0 }))
        })
    }

    /// Every way of taking a mule off a plot that is wearing out.
    fn moves(&self, layout: Layout, from: PlotId) -> impl Iterator<Item = Job> {
        let ground = self.farm.ground.as_ref().filter(|ground| ground.is_wearing_out(&layout, from));
        ground.and_then(|_| layout.mule(from)).into_iter().flat_map(move |kit| {
            let may_swap = move |other: Kit| other != kit && self.farm.suits(from, other.good);
            let suits =
                move |&to: &PlotId| self.farm.suits(to, kit.good) && layout.mule(to).is_none_or(may_swap);
            self.plots.iter().copied().filter(suits).map(move |to| Job::Move { from, to, kit })
        })
    }

    /// None if it hasn't the time, the cash or a mule.
    fn after(&self, plan: &Plan, job: Job) -> Option<Plan> {
        let (view, rules) = (self.farm.colony.view, self.farm.colony.rules);
        let mut next = Plan { first: plan.first.or(Some(job)), ..*plan };
        let (plot, kit, then) = match job {
            Job::Develop { plot, kit, then } => {
                let is_refit = plan.layout.mule(plot).is_some() && then.is_none();
                (plot, self.outfit(&mut next, kit, is_refit.then_some(plot))?, then)
            }
            Job::Move { from, to, kit } => {
                (next.stroll, next.layout) = (next.stroll.reach(view, from), next.layout.with(from, None));
                (to, kit, plan.layout.mule(to).map(|_| from))
            }
            _ => return None,
        };
        (next.stroll, next.layout) = (next.stroll.reach(view, plot), next.layout.with(plot, Some(kit)));
        if let Some(then) = then {
            (next.stroll, next.layout) = (
                next.stroll.install(rules).reach(view, then),
                next.layout.with(then, plan.layout.mule(plot)),
            );
        }
        (next.stroll.time > Ticks::ZERO)
            .then(|| self.weighed(Plan { stroll: next.stroll.install(rules), ..next }))
    }

    /// Gets a mule with at least this kit: the one that it fetches from a plot, the one that it leads, or a new one.
    fn outfit(&self, plan: &mut Plan, kit: Kit, fetched_from: Option<PlotId>) -> Option<Kit> {
        let (colony, mut held) = (self.farm.colony, plan.led.take());
        if let Some(plot) = fetched_from {
            held = Some(plan.layout.mule(plot));
            plan.stroll = plan.stroll.reach(colony.view, plot);
            plan.books -= self.farm.book_value(held.flatten());
        } else if held.is_none() {
            plan.stroll = plan.stroll.visit(colony.view, Shop::Corral);
            (plan.cash, plan.corral) = (plan.cash - colony.store.mule_price, plan.corral - 1);
        }
        for price in kit.prices(colony.rules, held.flatten()) {
            plan.stroll = plan.stroll.visit(colony.view, Shop::Outfitter(kit.good));
            plan.cash -= price;
        }
        plan.books += self.farm.book_value(Some(kit));
        let is_possible = plan.cash >= Money::ZERO && plan.corral >= 0 && plan.stroll.time > Ticks::ZERO;
        is_possible.then(|| held.flatten().filter(|held| held.covers(kit)).unwrap_or(kit))
    }

    fn weighed(&self, plan: Plan) -> Plan {
        let (colony, rules) = (self.farm.colony, self.farm.colony.rules);
        let refund = plan.led.map_or(Money::ZERO, |_| colony.store.mule_price);
        let spare = plan.stroll.visit(colony.view, Shop::Pub).time;
        let drink =
            if spare > Ticks::ZERO { rules.turn.pub_era_pay * rules.era(colony.round) } else { Money::ZERO };
        let leisure = drink.min(rules.turn.pub_most) + colony.leisure(colony.round, spare / self.unit);
        Plan { worth: self.farm.income(&plan.layout) + plan.cash + refund + plan.books + leisure, ..plan }
    }
}
