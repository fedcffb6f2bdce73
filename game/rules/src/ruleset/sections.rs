//! The keys of a rule file, as one struct for each section. `assets/rules/standard.toml` says what each key means.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::mission::Mission;
use super::personal::PersonalEvent;
use super::planet::{Checks, Estates, Living, Planet};
use super::section_macro::sections;
use crate::climate::Climate;
use crate::good::{Good, PerGood};
use crate::per_seat::PerSeat;
use crate::seat::SeatCount;
use crate::units::{Money, Ticks};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Level {
    Beginner,
    Standard,
    Tournament,
}

sections! {
    /// Every number and switch of a game. Get one from [`Rules::preset`] or [`Rules::from_toml`].
    Rules {
        level: Level,
        climate: Climate,
        /// Change this with [`Rules::with_seats`], which also resizes the per-seat lists.
        #[serde(default, skip_serializing_if = "is_standard")]
        seats: SeatCount,
        rounds: i32,
        simultaneous: bool,
        auction_pace: i32,
        turn_pace: PerSeat<i32>,
        closing_trades_set_price: bool,
        /// The list is empty if everybody plays for themselves. [`Rules::side_of`] also covers that case.
        teams: Vec<u8>,
        cooperative: bool,
        talents: PerSeat<bool>,
        private_assays: bool,
        time: Time,
        start: Start,
        estates: Estates,
        species: Handicaps,
        talent: TalentStrengths,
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
        #[serde(default, skip_serializing_if = "Option::is_none")]
        mission: Option<Arc<Mission>>,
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
    TalentStrengths {
        land_rebate: i32,
        luck_bonus: i32,
        energy_bonus: i32,
        farm_bonus: i32,
        sale_bonus: i32,
        mountain_bonus: i32,
        lone_bonus: i32,
        unpowered_mules: i32,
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
        claims_ahead: bool,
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
        jump_to_lead: bool,
    }
    Turn {
        least_units: i32,
        fed_units: i32,
        food_need: [i32; 3],
        food_need_rounds: i32,
        scarce_mules: i32,
        shares_scarce_mules: bool,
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
        spares_last_plot: bool,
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
        can_fail_at_ship: bool,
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

impl Spreads {
    pub(crate) fn weights(&self, width: i32) -> Option<[i32; 5]> {
        [None, Some(self.one), Some(self.two)].get(width as usize).copied().flatten()
    }
}

impl Deck {
    /// Returns the number of copies of each card, in the order of [`crate::ColonyEvent::CARDS`].
    pub fn counts(&self) -> [i32; 8] {
        let Self { pests, pirates, acid_rain, planetquake, sunspots, meteorite, radiation, store_fire } =
            *self;
        [pests, pirates, acid_rain, planetquake, sunspots, meteorite, radiation, store_fire]
    }
}
