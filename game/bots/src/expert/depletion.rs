//! Forecasts how much output the expert's mules lose as a living planet runs down, using the rules' own formulas.

use std::cell::RefCell;
use std::ops::{Add, Sub};

use faracre_rules::economy::{Land, base_yield, extract_from_reserves, regrow, reseed, reserve_level};
use faracre_rules::{Good, MiningRig, Money, PlotId, PlotSet};

use super::arithmetic::SIXTEENTHS_PER_UNIT;
use super::crystite::CrystiteEstimate;
use super::forecast::ColonyModel;
use super::layout::MuleLayout;

const MAX_FORECAST_ROUNDS: i32 = 12;

/// Lists the ways to manage a Food plot on a living planet.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FarmingMethod {
    Full,
    Light,
    /// The farm is harvested fully, and reseeded whenever its output would fall a third short.
    Reseeded,
}

/// Says what mules lose on a living planet, compared with one that never runs down.
#[derive(Clone, Copy, Default)]
pub struct DepletionLoss {
    /// This output is lost at the next production, in sixteenths of a unit.
    pub now: i32,
    /// This output is lost at each later production on average, in sixteenths of a unit.
    pub later: i32,
    /// This is the fees for reseeding, plus the value of the Food that the plot would have kept if left unfarmed.
    pub cost: Money,
}

/// Describes mules that draw on the same reserves, with everything that their output depends on. It is the cache's key.
#[derive(Clone, Copy, PartialEq, Eq)]
struct MuleGroup {
    good: Good,
    care: FarmingMethod,
    learning: i32,
    rounds: i32,
    plots: PlotSet,
    rigged: PlotSet,
    long_rigged: PlotSet,
    clustered: PlotSet,
}

pub struct DepletionModel<'a> {
    colony: &'a ColonyModel<'a>,
    crystite_estimate: &'a CrystiteEstimate,
    /// On this copy of the map, each hidden grade is the estimate rounded to a whole number.
    land: Land,
    /// The losses worked out so far are listed under the number of each group's first plot.
    cache: RefCell<Vec<Vec<(MuleGroup, DepletionLoss)>>>,
}

impl<'a> DepletionModel<'a> {
    /// Returns `None` if nothing runs down on this planet, or if the bot ignores depletion.
    pub fn new(colony: &'a ColonyModel<'a>, crystite_estimate: &'a CrystiteEstimate) -> Option<Self> {
        colony.considers_depletion().then(|| {
            let mut land = colony.land.clone();
            for plot in colony.view.plots() {
                land[plot].grade = Some(
                    ((crystite_estimate.grade[plot] + SIXTEENTHS_PER_UNIT / 2) / SIXTEENTHS_PER_UNIT) as u8,
                );
            }
            Self {
                colony,
                crystite_estimate,
                cache: RefCell::new(vec![Vec::new(); land.grid().plot_count()]),
                land,
            }
        })
    }

    /// Returns the loss of all the bot's mines of one mineral, over the forecast's horizon.
    pub fn mine_loss(&self, layout: &MuleLayout, good: Good) -> DepletionLoss {
        let (all, long_rigged) = (layout.making[good], layout.making[good] & layout.long_rigged);
        if all.is_empty() {
            return DepletionLoss::default();
        }
        // A long rig digs under its neighbours too, so those mines are forecast together.
        let sharing =
            (!long_rigged.is_empty()).then(|| self.colony.adjacency.plots_within_steps(1, long_rigged) & all);
        let groups =
            (all - sharing.unwrap_or_default()).iter(self.land.grid()).map(PlotSet::single).chain(sharing);
        let group = self.mule_group_function(layout, good);
        groups.map(|plots| self.cached_loss(group(plots))).fold(DepletionLoss::default(), Add::add)
    }

    /// Returns a function that gives the loss of one of this layout's farms, with a choice of care.
    pub fn farm_loss_function(&self, layout: &MuleLayout) -> impl Fn(PlotId, FarmingMethod) -> DepletionLoss {
        let group = self.mule_group_function(layout, Good::Food);
        move |plot, care| self.cached_loss(MuleGroup { care, ..group(PlotSet::single(plot)) })
    }

    /// Returns whether the mule on this plot would lose at least a unit a round if left as it is.
    pub fn is_wearing_out(&self, layout: &MuleLayout, plot: PlotId) -> bool {
        let loss = layout.equipment_on(plot).map(|equipment| {
            self.cached_loss(self.mule_group_function(layout, equipment.good)(PlotSet::single(plot)))
        });
        loss.is_some_and(|loss| loss.now.max(loss.later) >= SIXTEENTHS_PER_UNIT)
    }

    /// Returns whether [`FarmingMethod::Reseeded`] would reseed this farm before the next production.
    pub fn needs_reseeding(&self, layout: &MuleLayout, plot: PlotId) -> bool {
        let loss = self.farm_loss_function(layout);
        loss(plot, FarmingMethod::Reseeded).now < loss(plot, FarmingMethod::Full).now
    }

    /// Returns the mean loss of a mine with a deep rig and this bonus until the game ends, in sixteenths of a unit a
    /// round.
    pub fn mean_mine_loss_until_end(&self, plot: PlotId, good: Good, learning: i32) -> i32 {
        let (plots, rounds) =
            (PlotSet::single(plot), self.colony.rounds_left().clamp(1, MAX_FORECAST_ROUNDS));
        let (long_rigged, clustered, care) = (PlotSet::EMPTY, PlotSet::EMPTY, FarmingMethod::Full);
        self.cached_loss(MuleGroup {
            plots,
            good,
            rigged: plots,
            long_rigged,
            clustered,
            learning,
            care,
            rounds,
        })
        .later
    }

    /// Returns a function that describes a group of this layout's mules. What the groups share is worked out once.
    fn mule_group_function(&self, layout: &MuleLayout, good: Good) -> impl Fn(PlotSet) -> MuleGroup {
        let (all, rounds) = (layout.making[good], self.colony.forecast_rounds());
        let clustered = self.colony.adjacency.neighbours(all);
        let learning = all.len() as i32 / self.colony.rules.production.mules_a_bonus;
        move |plots| MuleGroup {
            good,
            care: FarmingMethod::Full,
            learning,
            rounds,
            plots,
            rigged: layout.rigged & plots,
            long_rigged: layout.long_rigged & plots,
            clustered: clustered & plots,
        }
    }

    fn cached_loss(&self, group: MuleGroup) -> DepletionLoss {
        let first_plot = group.plots.iter(self.land.grid()).next().map_or(0, PlotId::index);
        let cached = &mut self.cache.borrow_mut()[first_plot];
        if let Some(&(_, loss)) = cached.iter().find(|(known, _)| *known == group) {
            return loss;
        }
        let loss = self.uncached_loss(group);
        cached.push((group, loss));
        loss
    }

    fn uncached_loss(&self, group: MuleGroup) -> DepletionLoss {
        let is_between = |&plot: &PlotId| {
            group.good == Good::Crystite && self.crystite_estimate.grade[plot] % SIXTEENTHS_PER_UNIT > 0
        };
        let Some(plot) = group.plots.iter(self.land.grid()).find(is_between) else {
            return self.simulate_loss(group, self.land.clone());
        };
        // An estimate between two grades gets a weighted mean of their losses.
        let guess = self.crystite_estimate.grade[plot];
        let [below, above] = [0, 1].map(|up| {
            let mut land = self.land.clone();
            land[plot].grade = Some((guess / SIXTEENTHS_PER_UNIT + up) as u8);
            self.simulate_loss(group, land)
        });
        let mix =
            |below, above| below + (above - below) * (guess % SIXTEENTHS_PER_UNIT) / SIXTEENTHS_PER_UNIT;
        DepletionLoss { now: mix(below.now, above.now), later: mix(below.later, above.later), ..below }
    }

    fn simulate_loss(&self, group: MuleGroup, mut land: Land) -> DepletionLoss {
        let (rules, good) = (self.colony.rules, group.good);
        for plot in group.plots.iter(self.land.grid()) {
            let site = &mut land[plot];
            site.work = if site.mule == Some(good) { site.work } else { 0 };
            site.rig = group
                .rigged
                .contains(plot)
                .then(|| if group.long_rigged.contains(plot) { MiningRig::Long } else { MiningRig::Deep });
            (site.owner, site.mule) = (Some(self.colony.profile.seat), Some(good));
            site.is_light = group.care == FarmingMethod::Light;
        }
        let mut loss = DepletionLoss::default();
        for round in 0..group.rounds {
            for plot in group.plots.iter(self.land.grid()) {
                let bonus = group.learning
                    + i32::from(group.clustered.contains(plot)) * rules.production.neighbour_bonus;
                let wanted =
                    (base_yield(rules, &land, plot, good).unwrap_or(0) + bonus).min(rules.production.most);
                let before = land[plot];
                let mut short = wanted - extract_from_reserves(rules, &mut land, plot, wanted);
                if group.care == FarmingMethod::Reseeded
                    && 3 * short >= wanted
                    && before.reserves.food_missing > 0
                {
                    land[plot] = before;
                    reseed(&mut land, plot);
                    short = wanted - extract_from_reserves(rules, &mut land, plot, wanted);
                    loss.cost += rules.living.reseed;
                }
                *(if round == 0 { &mut loss.now } else { &mut loss.later }) += SIXTEENTHS_PER_UNIT * short;
                if good == Good::Food {
                    regrow(rules, &mut land, plot);
                }
            }
        }
        if good == Good::Food && self.colony.rounds_left() > group.rounds {
            loss.cost += group
                .plots
                .iter(self.land.grid())
                .map(|plot| self.cost_of_soil_depletion(&land, plot, group.rounds))
                .sum();
        }
        DepletionLoss { later: loss.later / (group.rounds - 1).max(1), ..loss }
    }

    /// Values the Food that farming took from a plot, compared with leaving it unfarmed, at the price of reseeding.
    fn cost_of_soil_depletion(&self, farmed: &Land, plot: PlotId, rounds: i32) -> Money {
        let (rules, mut fallow) = (self.colony.rules, self.land.clone());
        (0..rounds).for_each(|_| regrow(rules, &mut fallow, plot));
        let levels = reserve_level(rules, &fallow, plot, Good::Food).zip(reserve_level(
            rules,
            farmed,
            plot,
            Good::Food,
        ));
        levels.map_or(Money::ZERO, |(fallow, farmed)| {
            rules.living.reseed * (fallow.left - farmed.left) / fallow.full
        })
    }
}

impl Add for DepletionLoss {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self { now: self.now + other.now, later: self.later + other.later, cost: self.cost + other.cost }
    }
}

impl Sub for DepletionLoss {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self { now: self.now - other.now, later: self.later - other.later, cost: self.cost - other.cost }
    }
}
