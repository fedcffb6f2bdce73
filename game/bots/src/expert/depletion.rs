//! What a living planet will withhold from its mules, found by working the plots with the rules' own formulas.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::ops::{Add, Sub};

use faracre_rules::economy::{Land, base_yield, extract, gauge, regrow, reseed};
use faracre_rules::{Good, Money, PlotId, Rig};

use super::arithmetic::SIXTEENTHS;
use super::crystite::CrystiteEstimate;
use super::forecast::ColonyModel;
use super::layout::MuleLayout;
use crate::plot_set::PlotSet;

/// It follows a mine for at most this many rounds.
const MAX_FORECAST_ROUNDS: i32 = 12;

/// How a farm is kept.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum FarmCare {
    Full,
    Light,
    /// Reseeded whenever it would fall a third short.
    Reseeded,
}

/// Against a classic planet.
#[derive(Clone, Copy, Default)]
pub struct DepletionLoss {
    /// Sixteenths at the next production, and at each later one on average.
    pub now: i32,
    pub later: i32,
    /// Fees for reseeding, and the soil that a fallow would have kept.
    pub cost: Money,
}

/// Mules that draw on the same stocks, and all that their output depends on.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct MuleGroup {
    plots: PlotSet,
    good: Good,
    rigged: PlotSet,
    long: PlotSet,
    clustered: PlotSet,
    learning: i32,
    care: FarmCare,
    rounds: i32,
}

pub struct DepletionModel<'a> {
    colony: &'a ColonyModel<'a>,
    crystite_estimate: &'a CrystiteEstimate,
    /// With the nearest whole grade to its guess wherever one is hidden.
    land: Land,
    cache: RefCell<BTreeMap<MuleGroup, DepletionLoss>>,
}

impl<'a> DepletionModel<'a> {
    /// None where nothing runs down, as far as it knows.
    pub fn new(colony: &'a ColonyModel<'a>, crystite_estimate: &'a CrystiteEstimate) -> Option<Self> {
        colony.considers_depletion().then(|| {
            let mut land = colony.land;
            for plot in PlotId::all() {
                land[plot].grade =
                    Some(((crystite_estimate.grade[plot] + SIXTEENTHS / 2) / SIXTEENTHS) as u8);
            }
            Self { colony, crystite_estimate, land, cache: RefCell::default() }
        })
    }

    /// Over the horizon, for all the mines of one mineral.
    pub fn mine_loss(&self, layout: &MuleLayout, good: Good) -> DepletionLoss {
        let (all, long) = (layout.making[good], layout.making[good] & layout.long);
        let sharing = long.within(1, self.colony.rules.planet.wrap) & all;
        let groups =
            (all - sharing).iter().map(PlotSet::single).chain((long != PlotSet::NONE).then_some(sharing));
        groups
            .map(|plots| self.loss(self.group(layout, good, plots)))
            .fold(DepletionLoss::default(), Add::add)
    }

    pub fn farm_loss(&self, layout: &MuleLayout, plot: PlotId, care: FarmCare) -> DepletionLoss {
        self.loss(MuleGroup { care, ..self.group(layout, Good::Food, PlotSet::single(plot)) })
    }

    /// Whether the mule there would fall a unit a round short, left as it is.
    pub fn is_wearing_out(&self, layout: &MuleLayout, plot: PlotId) -> bool {
        let loss = layout
            .mule(plot)
            .map(|equipment| self.loss(self.group(layout, equipment.good, PlotSet::single(plot))));
        loss.is_some_and(|loss| loss.now.max(loss.later) >= SIXTEENTHS)
    }

    /// Whether [`FarmCare::Reseeded`] would reseed this farm before the next production.
    pub fn needs_seed(&self, layout: &MuleLayout, plot: PlotId) -> bool {
        self.farm_loss(layout, plot, FarmCare::Reseeded).now
            < self.farm_loss(layout, plot, FarmCare::Full).now
    }

    /// The sixteenths a round that a mine with a deep rig and this bonus falls short, to the end of the game.
    pub fn lasting_loss(&self, plot: PlotId, good: Good, learning: i32) -> i32 {
        let (plots, rounds) =
            (PlotSet::single(plot), self.colony.rounds_left().clamp(1, MAX_FORECAST_ROUNDS));
        let (long, clustered, care) = (PlotSet::NONE, PlotSet::NONE, FarmCare::Full);
        self.loss(MuleGroup { plots, good, rigged: plots, long, clustered, learning, care, rounds }).later
    }

    fn group(&self, layout: &MuleLayout, good: Good, plots: PlotSet) -> MuleGroup {
        let (rules, all) = (self.colony.rules, layout.making[good]);
        MuleGroup {
            plots,
            good,
            rigged: layout.rigged & plots,
            long: layout.long & plots,
            clustered: all.neighbours(rules.planet.wrap) & plots,
            learning: all.count() / rules.production.mules_a_bonus,
            care: FarmCare::Full,
            rounds: self.colony.horizon(),
        }
    }

    fn loss(&self, group: MuleGroup) -> DepletionLoss {
        *self.cache.borrow_mut().entry(group).or_insert_with(|| {
            let is_between = |&plot: &PlotId| {
                group.good == Good::Crystite && self.crystite_estimate.grade[plot] % SIXTEENTHS > 0
            };
            let Some(plot) = group.plots.iter().find(is_between) else {
                return self.simulate(group, self.land);
            };
            // A guess between two grades is a mix of the two.
            let guess = self.crystite_estimate.grade[plot];
            let [below, above] = [0, 1].map(|up| {
                let mut land = self.land;
                land[plot].grade = Some((guess / SIXTEENTHS + up) as u8);
                self.simulate(group, land)
            });
            let mix = |below, above| below + (above - below) * (guess % SIXTEENTHS) / SIXTEENTHS;
            DepletionLoss { now: mix(below.now, above.now), later: mix(below.later, above.later), ..below }
        })
    }

    fn simulate(&self, group: MuleGroup, mut land: Land) -> DepletionLoss {
        let (rules, good) = (self.colony.rules, group.good);
        for plot in group.plots.iter() {
            let site = &mut land[plot];
            site.work = if site.mule == Some(good) { site.work } else { 0 };
            site.rig = group
                .rigged
                .contains(plot)
                .then(|| if group.long.contains(plot) { Rig::Long } else { Rig::Deep });
            (site.owner, site.mule) = (Some(self.colony.profile.seat), Some(good));
            site.is_light = group.care == FarmCare::Light;
        }
        let mut loss = DepletionLoss::default();
        for round in 0..group.rounds {
            for plot in group.plots.iter() {
                let bonus = group.learning
                    + i32::from(group.clustered.contains(plot)) * rules.production.neighbour_bonus;
                let wanted =
                    (base_yield(rules, &land, plot, good).unwrap_or(0) + bonus).min(rules.production.most);
                let before = land[plot];
                let mut short = wanted - extract(rules, &mut land, plot, wanted);
                if group.care == FarmCare::Reseeded && 3 * short >= wanted && before.reserves.food_missing > 0
                {
                    land[plot] = before;
                    reseed(&mut land, plot);
                    short = wanted - extract(rules, &mut land, plot, wanted);
                    loss.cost += rules.living.reseed;
                }
                *(if round == 0 { &mut loss.now } else { &mut loss.later }) += SIXTEENTHS * short;
                if good == Good::Food {
                    regrow(rules, &mut land, plot);
                }
            }
        }
        if good == Good::Food && self.colony.rounds_left() > group.rounds {
            loss.cost += group.plots.iter().map(|plot| self.soil_used(&land, plot, group.rounds)).sum();
        }
        DepletionLoss { later: loss.later / (group.rounds - 1).max(1), ..loss }
    }

    /// What a farm lacks of the Food that it would hold after lying fallow instead, at the price of seed.
    fn soil_used(&self, farmed: &Land, plot: PlotId, rounds: i32) -> Money {
        let (rules, mut fallow) = (self.colony.rules, self.land);
        (0..rounds).for_each(|_| regrow(rules, &mut fallow, plot));
        let gauges = gauge(rules, &fallow, plot, Good::Food).zip(gauge(rules, farmed, plot, Good::Food));
        gauges.map_or(Money::ZERO, |(fallow, farmed)| {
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
