//! The species' talents, and who has which in a game.

use crate::good::Good;
use crate::ruleset::Rules;
use crate::seat::{Seat, SeatCount};
use crate::species::Species;
use crate::units::Money;

/// `assets/rules/standard.toml` says what each does, under `[talent]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Talent {
    LandRebate,
    Luck,
    Collecting,
    Farming,
    Selling,
    MountainMining,
    LoneMining,
    UnpoweredMules,
}

/// What a talent has just gained for its player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TalentGain {
    Cash(Money),
    /// The player made this many more units, or saved them.
    Goods(Good, i32),
}

impl Talent {
    pub fn of_species(species: Species) -> Self {
        match species {
            Species::Human => Self::LandRebate,
            Species::Pipwing => Self::Luck,
            Species::Tinker => Self::Collecting,
            Species::Sloam => Self::Farming,
            Species::Velvet => Self::Selling,
            Species::Cairn => Self::MountainMining,
            Species::Prickle => Self::LoneMining,
            Species::Drift => Self::UnpoweredMules,
        }
    }

    /// The strength is a percentage for the talents that pay cash, and a count for the others.
    #[inline]
    pub fn strength(self, rules: &Rules) -> i32 {
        let table = &rules.talent;
        match self {
            Self::LandRebate => table.land_rebate,
            Self::Luck => table.luck_bonus,
            Self::Collecting => table.energy_bonus,
            Self::Farming => table.farm_bonus,
            Self::Selling => table.sale_bonus,
            Self::MountainMining => table.mountain_bonus,
            Self::LoneMining => table.lone_bonus,
            Self::UnpoweredMules => table.unpowered_mules,
        }
    }
}

/// Each seat's talent and its strength. They follow from the rules and the species, so a snapshot doesn't hold them.
#[derive(bevy_ecs::component::Component, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Talents([Option<(Talent, u16)>; SeatCount::MAX.get()]);

impl Talents {
    pub(crate) fn new(rules: &Rules, species_of: impl Fn(Seat) -> Species) -> Self {
        let mut talents = Self::default();
        for seat in rules.seats().filter(|&seat| rules.talents[seat]) {
            let talent = Talent::of_species(species_of(seat));
            talents.0[seat.index()] = Some((talent, talent.strength(rules) as u16));
        }
        talents
    }

    /// Returns 0 if the seat doesn't have this talent.
    #[inline]
    pub fn strength(&self, seat: Seat, talent: Talent) -> i32 {
        self.0[seat.index()].filter(|&(own, _)| own == talent).map_or(0, |(_, strength)| strength.into())
    }

    /// Returns what a talent that pays cash adds to a sum, or gives back of it.
    #[inline]
    pub fn cash_bonus(&self, seat: Seat, talent: Talent, sum: Money) -> Money {
        sum * self.strength(seat, talent) / 100
    }

    /// Returns the units that a seat's talent adds to one mule's output.
    #[inline]
    pub fn output_bonus(&self, seat: Seat, good: Good, peaks: u8, has_like_neighbour: bool) -> i32 {
        match self.0[seat.index()] {
            Some((Talent::Collecting, units)) if good == Good::Energy => units.into(),
            Some((Talent::Farming, units)) if good == Good::Food => units.into(),
            Some((Talent::MountainMining, units)) if good.is_mineral() && peaks > 0 => units.into(),
            Some((Talent::LoneMining, units)) if good.is_mineral() && !has_like_neighbour => units.into(),
            _ => 0,
        }
    }
}
