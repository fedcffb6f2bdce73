//! Every number in the rules. `assets/rules/standard.toml` says what each one means.

mod clocks;
mod differences;
mod limits;
mod load;
mod overlay;
mod personal;
mod planet;
mod playable;
mod problem;
mod reference;
mod table;

use bevy_ecs::prelude::Resource;
use serde::{Deserialize, Serialize};

pub use clocks::Clocks;
pub use differences::{Difference, Differences};
pub use load::{Attachment, FileReference, RuleFile, RulesError};
pub(crate) use personal::{Needs, PersonalEvent};
pub(crate) use planet::Planet;
use planet::{Checks, Estates, Living};
pub use playable::UnplayableRules;
use table::tables;

use crate::{ColonyEvent, Good, Grid, Money, PerGood, PerSeat, Seat, SeatCount, SeatIter, Species, Ticks};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Level {
    Beginner,
    Standard,
    Tournament,
}

tables! {
    #[derive(Resource)]
    Rules {
        level: Level,
        /// Change this with [`Rules::with_seats`], which also resizes the per-seat lists.
        #[serde(default, skip_serializing_if = "is_standard")]
        seats: SeatCount,
        rounds: i32,
        simultaneous: bool,
        auction_pace: i32,
        turn_pace: PerSeat<i32>,
        closing_trades_set_price: bool,
        time: Time,
        start: Start,
        estates: Estates,
        species: Handicaps,
        planet: Planet,
        checks: Checks,
        store: Store,
        spreads: Spreads,
        land: Land,
        turn: Turn,
        walking: Walking,
        wampus: Wampus,
        personal: Personal,
        production: Production,
        living: Living,
        colony: Colony,
        goods: Goods,
        prices: Prices,
        market: Market,
        score: Score,
    }
    Time {
        beat: Ticks,
        grace: Ticks,
        turn_unit_beats: i32,
        cursor_unit_beats: i32,
        auction_unit: Ticks,
        first_round_auction_unit: Ticks,
        still_after: Ticks,
        still_divisor: i32,
        rounds_an_era: i32,
    }
    Start {
        cash: PerSeat<Money>,
        food: PerSeat<i32>,
        energy: PerSeat<i32>,
        smithore: PerSeat<i32>,
        crystite: PerSeat<i32>,
        plots: PerSeat<u8>,
        mules: PerSeat<u8>,
        bot_bonus: Money,
    }
    Handicaps {
        pipwing: Handicap,
        human: Handicap,
    }
    #[derive(Copy, Default)]
    Handicap {
        cash: Money,
        turn_unit_beats: i32,
    }
    Store {
        stock: PerGood<i32>,
        prices: PerGood<Money>,
        outfits: PerGood<Money>,
        mules: i32,
        mule_price: Money,
        restock_mules: i32,
        builds_up_to: i32,
        smithore_a_mule: i32,
        mule_price_factor: i32,
        mule_price_step: Money,
    }
    Spreads {
        one: [i32; 5],
        two: [i32; 5],
    }
    Land {
        claim_pause_units: i32,
        auctions: bool,
        offered: i32,
        offered_spread: i32,
        first_opening: Money,
        least_opening: Money,
        opening_discount: Money,
        unsold_divisor: i32,
        unsold_bonus: Money,
        bid_step: Money,
        seller_step: Money,
        bidding_units: i32,
    }
    Turn {
        least_units: i32,
        fed_units: i32,
        food_need: [i32; 3],
        food_need_rounds: i32,
        scarce_mules: i32,
        miss_loses_mule: bool,
        land_office_beats: i32,
        pub_era_pay: Money,
        pub_unit_pay: i32,
        pub_most: Money,
    }
    Walking {
        plot_ticks: i32,
        water_speed: [i32; 2],
        peak_speed: [i32; 2],
        shop_ticks: i32,
        corral_service: Ticks,
        outfit_service: Ticks,
        office_service: Ticks,
        install_service: Ticks,
        tunnel_ticks: Ticks,
    }
    Wampus {
        brightness: i32,
        most_wait_beats: i32,
        reading_beats: i32,
        wait_beats_a_unit: i32,
        shows_units: [i32; 2],
        hides_units: [i32; 2],
        moves_units: i32,
        era_pay: Money,
    }
    Personal {
        chance: i32,
        era_money: Money,
        no_good_above_rank: u8,
        no_bad_from_rank: u8,
        events: [PersonalEvent; 22],
    }
    Production {
        spread: i32,
        most: i32,
        mules_a_bonus: i32,
        neighbour_bonus: i32,
        plain: PerGood<i32>,
        river: PerGood<i32>,
        mountain: PerGood<i32>,
        smithore_a_peak: i32,
    }
    Colony {
        deck: Deck,
        leading_ranks: u8,
        pirates_take: Good,
        pirates_raid_store: bool,
        rain_in_row: PerGood<i32>,
        rain_elsewhere: PerGood<i32>,
        quake_divisor: i32,
        sunspot_energy: i32,
        meteorite_grade: u8,
        meteorite_hits_up_to_grade: u8,
    }
    Deck {
        pests: i32,
        pirates: i32,
        acid_rain: i32,
        planetquake: i32,
        sunspots: i32,
        meteorite: i32,
        radiation: i32,
        store_fire: i32,
    }
    Goods {
        most: i32,
        food_spoil_divisor: i32,
        energy_spoil_divisor: i32,
        minerals_keep: i32,
        spare_energy: i32,
    }
    Prices {
        demand_weight: [i32; 2],
        food_range: [Money; 2],
        energy_range: [Money; 2],
        smithore_range: [Money; 2],
        smithore_least: Money,
        smithore_noise: Money,
        smithore_spread: i32,
        glut_ratio: i32,
        glut_factor: [i32; 2],
        famine_ratio: i32,
        famine_factor: [i32; 2],
        crystite_range: [Money; 2],
        most_mules_wanted: i32,
    }
    Market {
        status_ticks: Ticks,
        declaration_units: i32,
        trading_units: i32,
        collusion_units: i32,
        steps: i32,
        step_ticks: Ticks,
        step: PerGood<Money>,
        store_discount: PerGood<Money>,
        buyers_start_below: i32,
        unit_beats: [i32; 7],
        sell_below_need: bool,
        lifting: bool,
        collusion: bool,
        hiding: bool,
    }
    Score {
        plot: Money,
        mule: Money,
        band: Money,
        band_rounds: i32,
        founder_rating: u8,
    }
}

fn is_standard(seats: &SeatCount) -> bool {
    *seats == SeatCount::STANDARD
}

impl Rules {
    #[inline]
    pub fn seats(&self) -> SeatIter {
        self.seats.iter()
    }

    pub fn per_seat<T>(&self, value: impl FnMut(Seat) -> T) -> PerSeat<T> {
        PerSeat::new(self.seats, value)
    }

    /// Returns the number of seats in the type that the formulas calculate with.
    pub(crate) fn seat_total(&self) -> i32 {
        self.seats.get() as i32
    }

    #[inline]
    pub fn grid(&self) -> Grid {
        let usual = Grid::for_seats(self.seats);
        let (rows, columns) = (self.planet.rows, self.planet.columns);
        Grid::new(rows.unwrap_or(usual.rows()), columns.unwrap_or(usual.columns())).unwrap_or(usual)
    }
    pub fn beats(&self, beats: i32) -> Ticks {
        self.time.beat * beats
    }

    pub fn handicap(&self, species: Species) -> Handicap {
        match species {
            Species::Pipwing => self.species.pipwing,
            Species::Human => self.species.human,
            _ => Handicap::default(),
        }
    }

    pub fn starting_cash(&self, seat: Seat, species: Species, is_bot: bool) -> Money {
        let bonus = if is_bot { self.start.bot_bonus } else { Money::ZERO };
        (self.start.cash[seat] + self.handicap(species).cash + bonus).max(Money::ZERO)
    }

    pub fn turn_unit(&self, seat: Seat, species: Species) -> Ticks {
        let beats = self.time.turn_unit_beats + self.handicap(species).turn_unit_beats;
        self.beats(beats.max(1)) * self.turn_pace[seat]
    }

    pub fn cursor_unit(&self) -> Ticks {
        self.beats(self.time.cursor_unit_beats)
    }

    pub fn auction_unit(&self, round: i32) -> Ticks {
        let unit = if round == 1 { self.time.first_round_auction_unit } else { self.time.auction_unit };
        unit * self.auction_pace
    }

    pub fn era(&self, round: i32) -> i32 {
        round / self.time.rounds_an_era + 1
    }

    /// The goods that mules can be outfitted for.
    pub fn goods_in_play(&self) -> &'static [Good] {
        if self.planet.crystite { &Good::ALL } else { &Good::ALL[..3] }
    }
}

impl Spreads {
    pub(crate) fn weights(&self, width: i32) -> Option<[i32; 5]> {
        [None, Some(self.one), Some(self.two)].get(width as usize).copied().flatten()
    }
}

impl Deck {
    /// In the order of [`ColonyEvent::CARDS`].
    pub fn counts(&self) -> [i32; ColonyEvent::CARDS.len()] {
        let Self { pests, pirates, acid_rain, planetquake, sunspots, meteorite, radiation, store_fire } =
            *self;
        [pests, pirates, acid_rain, planetquake, sunspots, meteorite, radiation, store_fire]
    }
}
