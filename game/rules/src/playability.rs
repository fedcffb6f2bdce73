//! Finds settings that are each within their limits, but together make a game that nobody could play or win.

use std::cmp::Reverse;

use crate::economy::{MAX_RATING, colony_target, food_need, forecast_output};
use crate::good::Good;
use crate::grid::Grid;
use crate::hand_made::{Landmarks, can_be_tunnel_mouths, can_start_a_storm, cell_name};
use crate::planet::PlanetLayout;
use crate::ruleset::Rules;
use crate::seat::Seat;
use crate::secret::Secret;
use crate::species::Species;
use crate::state::CheckResult;
use crate::units::{Money, Ticks};

/// With fewer, a player couldn't have Food, Energy and a mine.
const MIN_PLOTS_PER_SEAT: usize = 3;

/// The checks roll this many planets. They are the same ones each time, so the answer is the same too.
const TRIAL_PLANET_COUNT: u64 = 4;
/// The fairness check stops rolling planets after this many tries in all, so that a refusal comes quickly.
const MAX_TRIAL_TRIES: i32 = 3_000;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum UnplayableRules {
    #[error("there are no mules: store.mules is 0, and the store can't build or restock any")]
    NoMules,
    #[error("start.mules is more than start.plots for seat {0}, and each mule needs a plot")]
    MulesWithoutPlots(Seat),
    #[error("there is no time to outfit a mule: the corral and the outfitter take {} ticks, and the longest turn has {}", .needed.0, .longest.0)]
    NoTime { needed: Ticks, longest: Ticks },
    #[error("there is no way to Food: the land grows {grown} a round at best, and the colony eats {eaten}")]
    NoFood { grown: i32, eaten: i32 },
    #[error(
        "there is no way to Energy: the land left by {farms} farms makes {made} a round, and each needs 1"
    )]
    NoEnergy { made: i32, farms: i32 },
    #[error(
        "there is too little land for the estates: lower start.plots or estates.spacing, or turn estates.same_terrain off"
    )]
    NoRoomForEstates,
    #[error(
        "there is too little land for {0} deposits: lower planet.deposits or planet.deposit_spacing, or lighten the mask"
    )]
    NoRoomForDeposits(i32),
    #[error(
        "there is too little flat land for the lakes, tunnels and storms: ask for fewer, or for fewer peaks"
    )]
    NoRoomForLandmarks,
    #[error("the deposits hold a total of {0} at most: lower planet.crystite_total, or add deposits")]
    TooLittleCrystite(i32),
    #[error("no planet passed the checks in {tries} tries; in the best, {nearest}")]
    Unfair { tries: i32, nearest: CheckResult },
    #[error("score.founder_rating is above the best rating, {MAX_RATING}, so nobody could win")]
    NoSuchRating,
    #[error("score.founder_rating needs a colony worth ${}, and none could pass ${}; lower it or score.band", .target.0, .most.0)]
    TargetOutOfReach { target: Money, most: Money },
    #[error("{seats} seats need at least {} plots, but the map has {plots}; raise planet.rows or planet.columns, or lower seats", .seats * MIN_PLOTS_PER_SEAT)]
    TooFewPlots { seats: usize, plots: usize },
    #[error("in planet.map, the storm at {0} must start 3 steps or more from the town")]
    StormNearTown(String),
    #[error(
        "in planet.map, the tunnel from {0} must be 4 steps long or more, also across the edge of a planet that wraps"
    )]
    ShortTunnel(String),
}

impl Rules {
    /// Call this before starting a new game. The simulation can run rules that fail, so a saved game needn't pass.
    pub fn check_playable(&self) -> Result<(), UnplayableRules> {
        self.check_playable_except_fairness()?;
        self.check_fairness()
    }

    /// Skips the question of whether any planet passes the fairness checks, which can take half a second to answer.
    pub fn check_playable_except_fairness(&self) -> Result<(), UnplayableRules> {
        self.check_map_is_large_enough()?;
        self.check_drawn_landmarks()?;
        self.check_starting_mules()?;
        self.check_turn_is_long_enough()?;
        self.check_target_is_reachable()?;
        let mut unchecked = self.clone();
        unchecked.planet.fair = false;
        for seed in 0..TRIAL_PLANET_COUNT {
            let layout = PlanetLayout::roll(&Secret::from_seed(seed), &unchecked);
            self.check_colony_can_sustain_itself(&layout)?;
            self.check_everything_fits(&layout)?;
        }
        Ok(())
    }

    /// Passes if any trial planet is fair. Checks that often fail are allowed, since players are told when they do.
    fn check_fairness(&self) -> Result<(), UnplayableRules> {
        let (mut tries, mut failures) = (0, Vec::new());
        for seed in 0..TRIAL_PLANET_COUNT {
            let layout = PlanetLayout::roll(&Secret::from_seed(seed), self);
            let Some(failure) = layout.failure else { return Ok(()) };
            failures.push(failure);
            tries += layout.tries;
            if tries >= MAX_TRIAL_TRIES {
                break;
            }
        }
        let nearest = failures.into_iter().min_by_key(CheckResult::fairness_shortfall);
        nearest.map_or(Ok(()), |nearest| Err(UnplayableRules::Unfair { tries, nearest }))
    }

    fn check_map_is_large_enough(&self) -> Result<(), UnplayableRules> {
        let (seats, plots) = (self.seats.get(), self.grid().plot_count());
        if plots < seats * MIN_PLOTS_PER_SEAT {
            Err(UnplayableRules::TooFewPlots { seats, plots })
        } else {
            Ok(())
        }
    }

    /// A map of the standard size with no estates is excused, because the first release took those as they were drawn.
    fn check_drawn_landmarks(&self) -> Result<(), UnplayableRules> {
        let (map, wraps) = (&self.planet.map, self.planet.wrap);
        if self.grid() == Grid::STANDARD && map.estates().is_empty() {
            return Ok(());
        }
        if let Some(&storm) = map.landmarks().storms.iter().find(|&&storm| !can_start_a_storm(storm)) {
            return Err(UnplayableRules::StormNearTown(cell_name(storm)));
        }
        let short = map
            .landmarks()
            .mouths
            .as_chunks()
            .0
            .iter()
            .find(|&&[from, to]| !can_be_tunnel_mouths(wraps, from, to));
        short.map_or(Ok(()), |&[from, _]| Err(UnplayableRules::ShortTunnel(cell_name(from))))
    }

    fn check_starting_mules(&self) -> Result<(), UnplayableRules> {
        let (start, store) = (&self.start, &self.store);
        if let Some(seat) = self.seats().find(|&seat| start.mules[seat] > self.starting_plot_count(seat)) {
            return Err(UnplayableRules::MulesWithoutPlots(seat));
        }
        let smithore = store.stock.smithore + start.smithore.iter().sum::<i32>();
        let can_build = store.builds_up_to > 0 && smithore >= store.smithore_a_mule;
        let has_mules =
            store.mules > 0 || store.restock_mules > 0 || start.mules.iter().any(|&count| count > 0);
        if has_mules || can_build { Ok(()) } else { Err(UnplayableRules::NoMules) }
    }

    /// Checks that a turn is long enough to outfit a mule. It assumes the best case: a well-fed settler of the
    /// species with the longest turns, who needn't walk.
    fn check_turn_is_long_enough(&self) -> Result<(), UnplayableRules> {
        let units = self.seats().flat_map(|seat| Species::ALL.map(|species| self.turn_unit(seat, species)));
        let longest = units.fold(Ticks::ZERO, Ticks::max) * (self.turn.least_units + self.turn.fed_units)
            + self.time.grace;
        let needed = self.walking.corral_service + self.walking.outfit_service;
        let is_too_short = longest < needed && self.start.mules.iter().all(|&count| count == 0);
        if is_too_short { Err(UnplayableRules::NoTime { needed, longest }) } else { Ok(()) }
    }

    fn check_target_is_reachable(&self) -> Result<(), UnplayableRules> {
        if i32::from(self.score.founder_rating) > MAX_RATING {
            return Err(UnplayableRules::NoSuchRating);
        }
        let (target, most) = (colony_target(self), self.max_colony_worth());
        if target > most { Err(UnplayableRules::TargetOutOfReach { target, most }) } else { Ok(()) }
    }

    /// Returns an upper bound on the colony's total score. It assumes that every plot makes its most from the first
    /// round, that everything sells at the best price, and that every windfall comes.
    fn max_colony_worth(&self) -> Money {
        let Self { start, prices, store, personal, .. } = self;
        let (plots, era) = (self.grid().plots().count() as i32 - 1, self.era(self.rounds));
        let ranges = [prices.food_range, prices.energy_range, prices.smithore_range, prices.crystite_range];
        let opening = Good::ALL.map(|good| store.prices[good]);
        let dearest = ranges.map(|[_, most]| most).into_iter().chain(opening).fold(Money::ZERO, Money::max);
        let stocks = [start.food, start.energy, start.smithore, start.crystite];
        let units = stocks.iter().flat_map(|stock| stock.iter()).sum::<i32>() + store.stock.total();
        let extra = self.species.pipwing.cash.max(self.species.human.cash).max(Money::ZERO)
            + start.bot_bonus.max(Money::ZERO);
        let landed = start.cash.into_iter().sum::<Money>() + extra * self.seat_count_i32() + dearest * units;
        let luck = personal.events.iter().map(|event| event.cash).fold(0, i32::max);
        let windfall = self.turn.pub_most + (self.wampus.era_pay + personal.era_money * luck) * era;
        let round = dearest * (plots * self.production.most) + windfall * self.seat_count_i32();
        landed + (self.score.plot + self.score.mule) * plots + round * self.rounds
    }

    /// The best farms must feed the colony, and the rest of the land must power them.
    fn check_colony_can_sustain_itself(&self, layout: &PlanetLayout) -> Result<(), UnplayableRules> {
        let land = layout.visible_land();
        let output = |plot, good| forecast_output(self, &land, plot, Seat::FIRST, good).unwrap_or(0);
        let eaten =
            self.seat_count_i32() * (1..=self.rounds).map(|round| food_need(self, round)).fold(0, i32::max);
        let mut plots: Vec<_> = self.grid().plots().collect();
        plots.sort_by_key(|&plot| (Reverse(output(plot, Good::Food)), output(plot, Good::Energy)));
        let (mut grown, mut farms, mut made) = (0, 0, 0);
        for plot in plots {
            if grown < eaten {
                (grown, farms) = (grown + output(plot, Good::Food), farms + 1);
            } else {
                made += output(plot, Good::Energy);
            }
        }
        if grown < eaten {
            Err(UnplayableRules::NoFood { grown, eaten })
        } else if made < farms {
            Err(UnplayableRules::NoEnergy { made, farms })
        } else {
            Ok(())
        }
    }

    fn check_everything_fits(&self, layout: &PlanetLayout) -> Result<(), UnplayableRules> {
        let planet = &self.planet;
        if layout.landmarks.counts() != Landmarks::wanted_counts(planet) {
            return Err(UnplayableRules::NoRoomForLandmarks);
        }
        if !layout.has_room_for_estates {
            return Err(UnplayableRules::NoRoomForEstates);
        }
        if planet.crystite && planet.map.grades().is_none() {
            let total = layout.minable_plots().map(|plot| i32::from(layout.grades[plot])).sum::<i32>();
            if (layout.deposits.len() as i32) < planet.deposits {
                return Err(UnplayableRules::NoRoomForDeposits(planet.deposits));
            }
            // Mirrored banks can only share an even total, so they may fall one short.
            if total + i32::from(planet.mirrored) < planet.crystite_total {
                return Err(UnplayableRules::TooLittleCrystite(total));
            }
        }
        Ok(())
    }
}
