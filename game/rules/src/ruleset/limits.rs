//! The values that a rule file may hold. Within these limits no sum overflows, no divisor is zero and every game
//! ends.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::LazyLock;

use crate::grid::Grid;
use crate::hand_made::Landmarks;
use crate::seat::SeatCount;

/// A planet has at most this many tunnels, and as many storms, herds and fliers.
pub(crate) const MAX_FEATURES_OF_A_KIND: usize = 8;
const MAX_SEATS: i64 = SeatCount::MAX.get() as i64;

/// A key takes the range of the longest entry that it starts with.
const KEY_RANGES: &[(&str, RangeInclusive<i64>)] = &[
    ("seats", SeatCount::MIN.get() as i64..=MAX_SEATS),
    ("rounds", 1..=120),
    ("auction_pace", 1..=4),
    ("turn_pace", 1..=4),
    ("time", 1..=600),
    ("time.beat", 1..=16),
    ("time.grace", 0..=60),
    ("time.turn_unit_beats", 1..=40),
    ("time.cursor_unit_beats", 1..=40),
    ("start", 0..=255),
    ("start.cash", 0..=1_000_000),
    ("start.plots", 0..=3),
    ("start.mules", 0..=3),
    ("start.bot_bonus", -1_000_000..=1_000_000),
    ("estates.spacing", 1..=4),
    ("species", -1_000_000..=1_000_000),
    ("species.pipwing.turn_unit_beats", -20..=20),
    ("species.human.turn_unit_beats", -20..=20),
    ("planet.rows", *Grid::ROWS.start() as i64..=*Grid::ROWS.end() as i64),
    ("planet.columns", *Grid::COLUMNS.start() as i64..=*Grid::COLUMNS.end() as i64),
    ("planet.peaks_a_row", 0..=6),
    ("planet.peaks_a_plot", 1..=3),
    ("planet.deposits", 0..=45),
    ("planet.deposit_grade", 0..=8),
    ("planet.deposit_spacing", 1..=8),
    ("planet.rich_chance", 0..=100),
    ("planet.rich_grade", 0..=8),
    ("planet.crystite_total", 0..=120),
    ("planet.lakes", 0..=Landmarks::MAX_LAKES as i64),
    ("planet.tunnels", 0..=Landmarks::MAX_TUNNELS as i64),
    ("planet.one_way_tunnels", 0..=Landmarks::MAX_TUNNELS as i64),
    ("planet.drifting_tunnels", 0..=Landmarks::MAX_TUNNELS as i64),
    ("planet.storms", 0..=Landmarks::MAX_STORMS as i64),
    ("planet.storm_reach", 0..=2),
    ("planet.seed", 0..=999_999_999),
    ("checks", 0..=100),
    ("checks.tries", 1..=2_000),
    ("checks.grades", 0..=320),
    ("checks.spacing", 0..=12),
    ("checks.worth", 0..=1_000),
    ("store", 0..=255),
    ("store.prices", 1..=10_000),
    ("store.outfits", 0..=10_000),
    ("store.mule_price", 0..=10_000),
    ("store.mule_price_factor", 0..=20),
    ("store.mule_price_step", 1..=1_000),
    ("store.smithore_a_mule", 1..=20),
    ("spreads", 0..=1_000_000),
    ("land", 0..=10_000),
    ("land.claim_pause_units", 1..=20),
    ("land.offered", 0..=44),
    ("land.offered_spread", 0..=2),
    ("land.first_opening", 1..=10_000),
    ("land.least_opening", 1..=10_000),
    ("land.unsold_divisor", 1..=100),
    ("land.bid_step", 1..=100),
    ("land.seller_step", 1..=1_000),
    ("land.bidding_units", 1..=500),
    ("turn", 0..=1_000),
    ("turn.least_units", 1..=500),
    ("turn.food_need", 0..=50),
    ("turn.food_need_rounds", 1..=48),
    ("walking", 1..=600),
    ("walking.plot_ticks", 20..=240),
    ("walking.shop_ticks", 12..=240),
    ("walking.water_speed", 1..=100),
    ("walking.peak_speed", 1..=100),
    ("wampus", 1..=1_000),
    ("wampus.brightness", 0..=100),
    ("wampus.reading_beats", 0..=1_000),
    ("wampus.era_pay", 0..=10_000),
    ("personal", 0..=1_000),
    ("personal.no_good_above_rank", 1..=MAX_SEATS + 1),
    ("personal.no_bad_from_rank", 1..=MAX_SEATS + 1),
    ("personal.events", 0..=255),
    ("personal.events.cash", -100..=100),
    ("personal.events.plots", -1..=1),
    ("production", 0..=20),
    ("production.spread", 0..=2),
    ("production.mules_a_bonus", 1..=45),
    ("living", 0..=20),
    ("living.layers_a_yield", 1..=6),
    ("living.units_a_layer", 1..=16),
    ("living.hardness", 1..=10),
    ("living.crystite_hardness", 1..=10),
    ("living.rig_work", 1..=4),
    ("living.deep_rig", 0..=10_000),
    ("living.long_rig", 0..=10_000),
    ("living.reseed", 0..=10_000),
    ("living.light_leaves", 0..=100),
    ("living.regrowth", 0..=400),
    ("living.seed_every", 1..=255),
    ("living.seed_reach", 0..=12),
    ("living.fish_every", 1..=255),
    ("living.wander_steps", 0..=5),
    ("living.herds", 0..=MAX_FEATURES_OF_A_KIND as i64),
    ("living.fliers", 0..=MAX_FEATURES_OF_A_KIND as i64),
    ("colony", 0..=20),
    ("colony.leading_ranks", 0..=MAX_SEATS),
    ("colony.rain_in_row", -20..=20),
    ("colony.rain_elsewhere", -20..=20),
    ("colony.quake_divisor", 1..=20),
    ("goods", 0..=255),
    ("goods.most", 1..=255),
    ("goods.food_spoil_divisor", 1..=1_000),
    ("goods.energy_spoil_divisor", 1..=1_000),
    ("prices", 1..=10_000),
    ("prices.demand_weight", 1..=100),
    ("prices.smithore_noise", 0..=1_000),
    ("prices.smithore_spread", 0..=2),
    ("prices.glut_factor", 1..=100),
    ("prices.famine_factor", 1..=100),
    ("market", 1..=500),
    ("market.steps", 1..=100),
    ("market.step_ticks", 1..=60),
    ("market.step", 1..=100),
    ("market.store_discount", 0..=1_000),
    ("market.buyers_start_below", 1..=20),
    ("market.unit_beats", 1..=60),
    ("score", 0..=10_000),
    ("score.band", 1..=10_000_000),
    ("score.band_rounds", 0..=48),
    ("score.founder_rating", 0..=7),
];

/// Each of these keys holds a pair whose first number may not exceed its second.
pub const ASCENDING_PAIR_KEYS: &[&str] = &[
    "checks.grades",
    "walking.water_speed",
    "walking.peak_speed",
    "wampus.shows_units",
    "wampus.hides_units",
    "prices.demand_weight",
    "prices.food_range",
    "prices.energy_range",
    "prices.smithore_range",
    "prices.crystite_range",
];

/// Each of these keys takes one of the listed names, in quotes.
pub const ALLOWED_NAMES: &[(&str, &[&str])] = &[
    ("level", &["beginner", "standard", "tournament"]),
    ("colony.pirates_take", &["food", "energy", "smithore", "crystite"]),
];

pub fn allowed_range_of(key: &str) -> Option<RangeInclusive<i64>> {
    static RANGES: LazyLock<BTreeMap<&str, RangeInclusive<i64>>> =
        LazyLock::new(|| KEY_RANGES.iter().cloned().collect());
    let mut prefixes = std::iter::successors(Some(key), |key| Some(key.rsplit_once('.')?.0));
    prefixes.find_map(|prefix| RANGES.get(prefix)).cloned()
}
