//! The sections of a rule file that shape the planet.

use super::section_macro::sections;
use crate::good::PerGood;
use crate::grid::PlotId;
use crate::hand_made::{MAX_GRADE, Map, Mask};
use crate::units::Money;

sections! {
    Planet {
        /// If this is `None`, the size follows from the seats. [`Rules::grid`](crate::Rules::grid) gives the size in
        /// use.
        #[serde(skip_serializing_if = "Option::is_none")]
        rows: Option<i32>,
        #[serde(skip_serializing_if = "Option::is_none")]
        columns: Option<i32>,
        peaks_a_row: i32,
        peaks_a_plot: u8,
        deposits: i32,
        deposit_grade: u8,
        deposit_spacing: i32,
        rich_chance: i32,
        rich_grade: u8,
        crystite_total: i32,
        crystite: bool,
        mirrored: bool,
        wrap: bool,
        lakes: u8,
        tunnels: u8,
        one_way_tunnels: u8,
        drifting_tunnels: u8,
        storms: u8,
        storm_reach: i32,
        fair: bool,
        seed: u32,
        known: bool,
        map: Map,
        peak_mask: Mask,
        deposit_mask: Mask,
    }
    Estates {
        spacing: i32,
        same_terrain: bool, mixed_outfits: bool,
    }
    Checks {
        tries: i32,
        known_draft: i32,
        blind_draft: i32,
        fourth_plot: i32,
        grades: [i32; 2],
        banks: i32,
        spacing: i32,
        worth: PerGood<i32>,
        distance_cost: i32,
    }
    Living {
        enabled: bool,
        layers_a_yield: i32,
        units_a_layer: i32,
        hardness: i32,
        crystite_hardness: i32,
        rig_work: i32,
        deep_rig: Money,
        long_rig: Money,
        reseed: Money,
        light_leaves: i32,
        regrowth: i32,
        seed_every: i32,
        seed_reach: i32,
        fish_every: i32,
        wander_steps: i32,
        herds: u8,
        herd_food: i32,
        fliers: u8,
        flier_food: i32,
        breeding: bool,
        feeds_above: i32,
        breed_chance: i32,
        starve_chance: i32,
        quake_layers: i32,
        rain_food: i32,
    }
}

impl Planet {
    /// Returns the adjacent plots, including those across the edge if the planet wraps.
    pub fn neighbours(&self, plot: PlotId) -> impl Iterator<Item = PlotId> + use<> {
        plot.neighbours_with_wrap(self.wrap)
    }

    /// Returns the Manhattan distance, across the edge if the planet wraps and that way is shorter.
    pub fn steps(&self, from: PlotId, to: PlotId) -> i32 {
        from.steps_on_planet(self.wrap, to)
    }

    /// Returns whether anybody who has the rules can work out the Crystite. Such a game is marked as known, and isn't
    /// rated.
    pub fn has_known_crystite(&self) -> bool {
        self.known && (self.seed != 0 || self.map.grades().is_some())
    }

    pub(crate) fn has_crystite(&self) -> bool {
        self.crystite && self.richest_grade() > 0 && (self.deposits > 0 || self.map.grades().is_some())
    }

    /// Returns whether a seed has fixed everything that the fairness checks look at.
    pub(crate) fn is_fixed_by_seed(&self) -> bool {
        self.seed != 0 && !self.has_crystite()
    }

    /// Returns the highest grade that any plot can have at the landing.
    pub(crate) fn richest_grade(&self) -> u8 {
        match self.map.grades() {
            Some(grades) => grades.values().iter().copied().max().unwrap_or(0),
            None if self.crystite_total > 0 => MAX_GRADE,
            None if self.rich_chance > 0 => self.deposit_grade.max(self.rich_grade),
            None => self.deposit_grade,
        }
    }

    pub(crate) fn has_fixed_peaks(&self) -> bool {
        self.seed != 0 || self.map.peaks().is_some()
    }

    /// Returns whether the peaks are chosen before the landing, instead of being drawn during it.
    pub(crate) fn has_preselected_peaks(&self) -> bool {
        self.fair || self.has_fixed_peaks()
    }
}
