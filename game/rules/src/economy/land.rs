//! A plain copy of the map for the formulas to work on, which a bot or a forecast may alter.

use std::ops::{Index, IndexMut};

use crate::good::{Good, PerGood};
use crate::grid::{Grid, PerPlot, PlotId};
use crate::per_seat::PerSeat;
use crate::ruleset::Rules;
use crate::seat::{Seat, SeatCount};
use crate::state::{MiningRig, Mule};
use crate::talent::{Talent, Talents};
use crate::terrain::{Plot, Reserves};

/// One plot of a [`Land`], together with its mule.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Site {
    pub peaks: u8,
    pub owner: Option<Seat>,
    /// The Crystite grade is `None` while it is hidden.
    pub grade: Option<u8>,
    pub mule: Option<Good>,
    /// The number of units that the mule made at the last production.
    pub output: i32,
    pub is_lake: bool,
    pub is_stormy: bool,
    pub reserves: Reserves,
    /// This field and the next two are copied from the plot's [`Mule`].
    pub rig: Option<MiningRig>,
    pub is_light: bool,
    pub work: u16,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Land {
    sites: PerPlot<Site>,
    wraps: bool,
    pub talents: Talents,
}

/// The totals of one player's plots, mules and latest output.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Estate {
    pub plots: i32,
    pub mules: PerGood<i32>,
    pub output: PerGood<i32>,
    /// A talent lets this many mules work without Energy.
    pub unpowered_mules: i32,
}

impl Site {
    #[inline]
    pub(crate) fn new(plot: &Plot, mule: Option<&Mule>) -> Self {
        let site = Self {
            peaks: plot.peaks,
            owner: plot.owner,
            grade: plot.known.map(|known| known.grade),
            is_lake: plot.is_lake,
            is_stormy: plot.is_stormy,
            reserves: plot.reserves,
            ..Self::default()
        };
        mule.map_or(site, |&Mule { outfit, harvest, rig, is_light, work }| Self {
            mule: outfit,
            output: harvest.map_or(0, |harvest| harvest.output),
            rig,
            is_light,
            work,
            ..site
        })
    }
}

impl Land {
    #[inline]
    pub(crate) fn new<'a>(
        rules: &Rules,
        talents: Talents,
        look: impl Fn(PlotId) -> (&'a Plot, Option<&'a Mule>),
    ) -> Self {
        let sites = PerPlot::new(rules.grid(), |id| {
            let (plot, mule) = look(id);
            Site::new(plot, mule)
        });
        Self { sites, wraps: rules.planet.wrap, talents }
    }

    /// Returns flat land with no owners, which doesn't wrap.
    pub fn empty(grid: Grid) -> Self {
        Self { sites: PerPlot::filled(grid, Site::default()), wraps: false, talents: Talents::default() }
    }

    #[inline]
    pub fn grid(&self) -> Grid {
        self.sites.grid()
    }

    pub(super) fn sites(&self) -> &[Site] {
        self.sites.values()
    }

    /// Returns the adjacent plots, including those across the edge if the planet wraps.
    #[inline]
    pub fn neighbours(&self, plot: PlotId) -> impl Iterator<Item = PlotId> + use<> {
        plot.neighbours_with_wrap(self.wraps)
    }

    /// Returns the Manhattan distance, across the edge if the planet wraps and that way is shorter.
    pub fn steps(&self, from: PlotId, to: PlotId) -> i32 {
        from.steps_on_planet(self.wraps, to)
    }

    pub fn free(&self) -> impl DoubleEndedIterator<Item = PlotId> {
        self.grid()
            .plots()
            .filter(|&plot| !plot.is_town() && self[plot].owner.is_none() && !self[plot].is_lake)
    }

    pub fn owned_by(&self, seat: Seat) -> impl DoubleEndedIterator<Item = PlotId> {
        self.grid().plots().filter(move |&plot| self[plot].owner == Some(seat))
    }

    /// Returns each plot that has a mule, together with its owner and the good that it makes.
    pub fn working_mules(&self) -> impl Iterator<Item = (PlotId, Seat, Good)> {
        self.grid().plots().filter_map(|plot| Some((plot, self[plot].owner?, self[plot].mule?)))
    }

    pub fn estate(&self, seat: Seat) -> Estate {
        let mut estate = Estate::without_plots(&self.talents, seat);
        self.sites.values().iter().filter(|site| site.owner == Some(seat)).for_each(|site| estate.add(site));
        estate
    }

    pub fn estates(&self, seats: SeatCount) -> PerSeat<Estate> {
        let mut estates = PerSeat::new(seats, |seat| Estate::without_plots(&self.talents, seat));
        let by_seat = estates.as_mut_slice();
        for site in self.sites.values() {
            if let Some(seat) = site.owner {
                by_seat[seat].add(site);
            }
        }
        estates
    }

    /// Counts a player's mules of one good that stand next to a plot.
    #[inline]
    pub fn neighbours_making(&self, plot: PlotId, seat: Seat, good: Good) -> i32 {
        self.neighbours(plot)
            .filter(|&next| self[next].owner == Some(seat) && self[next].mule == Some(good))
            .count() as i32
    }

    /// Returns the units that a player's talent would add to a mule of this good on a plot.
    pub fn talent_bonus(&self, plot: PlotId, seat: Seat, good: Good) -> i32 {
        self.talents.output_bonus(seat, good, self[plot].peaks, self.neighbours_making(plot, seat, good) > 0)
    }

    /// Counts the mules in the whole colony that need Energy.
    pub fn powered_mules(&self) -> i32 {
        self.estates(SeatCount::MAX).iter().map(Estate::powered_mules).sum()
    }
}

impl Estate {
    #[inline]
    pub(crate) fn without_plots(talents: &Talents, seat: Seat) -> Self {
        Self { unpowered_mules: talents.strength(seat, Talent::UnpoweredMules), ..Self::default() }
    }

    #[inline]
    pub(crate) fn add(&mut self, site: &Site) {
        self.plots += 1;
        if let Some(good) = site.mule {
            self.mules[good] += 1;
            self.output[good] += site.output;
        }
    }

    /// Counts the player's mules that need Energy.
    pub fn powered_mules(&self) -> i32 {
        (self.mules.total() - self.mules.energy - self.unpowered_mules).max(0)
    }
}

impl Index<PlotId> for Land {
    type Output = Site;
    #[inline]
    fn index(&self, plot: PlotId) -> &Site {
        &self.sites[plot]
    }
}

impl IndexMut<PlotId> for Land {
    #[inline]
    fn index_mut(&mut self, plot: PlotId) -> &mut Site {
        &mut self.sites[plot]
    }
}
