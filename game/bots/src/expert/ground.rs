//! What a living planet will withhold from its mules, found by working the plots with the rules' own formulas.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::ops::{Add, Sub};

use faracre_rules::economy::{Land, base_yield, extract, gauge, regrow, reseed};
use faracre_rules::{Good, Money, PlotId, Rig};

use super::FINE;
use super::forecast::Colony;
use super::layout::Layout;
use super::plots::Plots;
use super::prospect::Prospect;

/// It follows a mine for at most this many rounds.
const LONGEST: i32 = 12;

/// How a farm is kept.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Care {
    Full,
    Light,
    /// Reseeded whenever it would fall a third short.
    Reseeded,
}

/// Against a classic planet.
#[derive(Clone, Copy, Default)]
pub struct Loss {
    /// Sixteenths at the next production, and at each later one on average.
    pub now: i32,
    pub later: i32,
    /// Fees for reseeding, and the soil that a fallow would have kept.
    pub cost: Money,
}

/// Mules that draw on the same stocks, and all that their output depends on.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Gang {
    plots: Plots,
    good: Good,
    rigged: Plots,
    long: Plots,
    clustered: Plots,
    learning: i32,
    care: Care,
    rounds: i32,
}

pub struct Ground<'a> {
    colony: &'a Colony<'a>,
    prospect: &'a Prospect,
    /// With the nearest whole grade to its guess wherever one is hidden.
    land: Land,
    known: RefCell<BTreeMap<Gang, Loss>>,
}

impl<'a> Ground<'a> {
    /// None where nothing runs down, as far as it knows.
    pub fn new(colony: &'a Colony<'a>, prospect: &'a Prospect) -> Option<Self> {
        colony.minds_depletion().then(|| {
            let mut land = colony.land;
            for plot in PlotId::all() {
                land[plot].grade = Some(((prospect.grade[plot] + FINE / 2) / FINE) as u8);
            }
            Self { colony, prospect, land, known: RefCell::default() }
        })
    }

    /// Over the horizon, for all the mines of one mineral.
    pub fn mines(&self, layout: &Layout, good: Good) -> Loss {
        let (all, long) = (layout.making[good], layout.making[good] & layout.long);
        let sharing = long.within(1, self.colony.rules.planet.wrap) & all;
        let gangs = (all - sharing).iter().map(Plots::only).chain((long != Plots::NONE).then_some(sharing));
        gangs.map(|plots| self.loss(self.gang(layout, good, plots))).fold(Loss::default(), Add::add)
    }

    pub fn farm(&self, layout: &Layout, plot: PlotId, care: Care) -> Loss {
        self.loss(Gang { care, ..self.gang(layout, Good::Food, Plots::only(plot)) })
    }

    /// Whether the mule there would fall a unit a round short, left as it is.
    pub fn is_wearing_out(&self, layout: &Layout, plot: PlotId) -> bool {
        let loss = layout.mule(plot).map(|kit| self.loss(self.gang(layout, kit.good, Plots::only(plot))));
        loss.is_some_and(|loss| loss.now.max(loss.later) >= FINE)
    }

    /// Whether [`Care::Reseeded`] would reseed this farm before the next production.
    pub fn needs_seed(&self, layout: &Layout, plot: PlotId) -> bool {
        self.farm(layout, plot, Care::Reseeded).now < self.farm(layout, plot, Care::Full).now
    }

    /// The sixteenths a round that a mine with a deep rig and this bonus falls short, to the end of the game.
    pub fn lasting_loss(&self, plot: PlotId, good: Good, learning: i32) -> i32 {
        let (plots, rounds) = (Plots::only(plot), self.colony.rounds_left().clamp(1, LONGEST));
        let (long, clustered, care) = (Plots::NONE, Plots::NONE, Care::Full);
        self.loss(Gang { plots, good, rigged: plots, long, clustered, learning, care, rounds }).later
    }

    fn gang(&self, layout: &Layout, good: Good, plots: Plots) -> Gang {
        let (rules, all) = (self.colony.rules, layout.making[good]);
        Gang {
            plots,
            good,
            rigged: layout.rigged & plots,
            long: layout.long & plots,
            clustered: all.beside(rules.planet.wrap) & plots,
            learning: all.count() / rules.production.mules_a_bonus,
            care: Care::Full,
            rounds: self.colony.horizon(),
        }
    }

    fn loss(&self, gang: Gang) -> Loss {
        *self.known.borrow_mut().entry(gang).or_insert_with(|| {
            let is_between =
                |&plot: &PlotId| gang.good == Good::Crystite && self.prospect.grade[plot] % FINE > 0;
            let Some(plot) = gang.plots.iter().find(is_between) else { return self.work(gang, self.land) };
            // A guess between two grades is a mix of the two.
            let guess = self.prospect.grade[plot];
            let [below, above] = [0, 1].map(|up| {
                let mut land = self.land;
                land[plot].grade = Some((guess / FINE + up) as u8);
                self.work(gang, land)
            });
            let mix = |below, above| below + (above - below) * (guess % FINE) / FINE;
            Loss { now: mix(below.now, above.now), later: mix(below.later, above.later), ..below }
        })
    }

    fn work(&self, gang: Gang, mut land: Land) -> Loss {
        let (rules, good) = (self.colony.rules, gang.good);
        for plot in gang.plots.iter() {
            let site = &mut land[plot];
            site.work = if site.mule == Some(good) { site.work } else { 0 };
            site.rig = gang.rigged.has(plot).then(|| if gang.long.has(plot) { Rig::Long } else { Rig::Deep });
            (site.owner, site.mule) = (Some(self.colony.mind.seat), Some(good));
            site.is_light = gang.care == Care::Light;
        }
        let mut loss = Loss::default();
        for round in 0..gang.rounds {
            for plot in gang.plots.iter() {
                let bonus =
                    gang.learning + i32::from(gang.clustered.has(plot)) * rules.production.neighbour_bonus;
                let wanted =
                    (base_yield(rules, &land, plot, good).unwrap_or(0) + bonus).min(rules.production.most);
                let before = land[plot];
                let mut short = wanted - extract(rules, &mut land, plot, wanted);
                if gang.care == Care::Reseeded && 3 * short >= wanted && before.reserves.food_missing > 0 {
                    land[plot] = before;
                    reseed(&mut land, plot);
                    short = wanted - extract(rules, &mut land, plot, wanted);
                    loss.cost += rules.living.reseed;
                }
                *(if round == 0 { &mut loss.now } else { &mut loss.later }) += FINE * short;
                if good == Good::Food {
                    regrow(rules, &mut land, plot);
                }
            }
        }
        if good == Good::Food && self.colony.rounds_left() > gang.rounds {
            loss.cost += gang.plots.iter().map(|plot| self.soil_used(&land, plot, gang.rounds)).sum();
        }
        Loss { later: loss.later / (gang.rounds - 1).max(1), ..loss }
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

impl Add for Loss {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self { now: self.now + other.now, later: self.later + other.later, cost: self.cost + other.cost }
    }
}

impl Sub for Loss {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self { now: self.now - other.now, later: self.later - other.later, cost: self.cost - other.cost }
    }
}
