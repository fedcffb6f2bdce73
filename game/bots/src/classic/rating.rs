//! Rates goods and plots as the classic bot does.

use faracre_rules::economy::{
    Balance, Estate, Land, Site, base_yield, demand_adjusted_price, expected_output, extract_from_reserves,
    mule_supply, stock_status, supply_and_demand,
};
use faracre_rules::{Good, Money, PerGood, PerSeat, PlotId, Rules, Seat, View};

/// Says how much the bot values one unit of each good.
pub type GoodWeights = PerGood<i32>;

pub fn distance_from_town(plot: PlotId) -> i32 {
    let town = plot.grid().town();
    let (rows, columns) = ((plot.row() - town.row()).abs(), (plot.column() - town.column()).abs());
    columns.max(2 * rows) + i32::from(plot.is_river())
}

pub fn crystite_base_weight(round: i32) -> i32 {
    (100 + 4 * round) / 8
}

/// Holds the facts about the colony that ratings need, so that they are gathered once for each map.
pub struct ColonySummary<'a> {
    land: &'a Land,
    output: PerSeat<PerGood<i32>>,
    estates: PerSeat<Estate>,
    stocks: PerSeat<PerGood<i32>>,
}

impl<'a> ColonySummary<'a> {
    pub fn new(view: View, land: &'a Land) -> Self {
        Self {
            land,
            output: expected_output(view.rules(), land),
            estates: view.per_seat(|seat| land.estate(seat)),
            stocks: view.per_seat(|seat| view.player(seat).stock),
        }
    }
}

/// Returns each good's quality: an eighth of the mean price that the bot expects over the coming rounds.
pub fn base_weights_from_prices(view: View, colony: &ColonySummary, rounds: i32) -> GoodWeights {
    const MIN_FORECAST_PRICES: [(Good, Money); 3] =
        [(Good::Food, Money(10)), (Good::Energy, Money(10)), (Good::Smithore, Money(50))];
    const MAX_FORECAST_PRICE: Money = Money(250);

    let (rules, store) = (view.rules(), view.store());
    // The bot expects one mule to be bought for each seat's granted plot, and one more.
    let mules_wanted = view.seats().len() as i32 + 1;
    let ColonySummary { land, output, estates, stocks } = colony;
    let mut qualities =
        GoodWeights { crystite: crystite_base_weight(view.round()), ..GoodWeights::default() };
    for (good, floor) in MIN_FORECAST_PRICES {
        let mut stocks = view.per_seat(|seat| stocks[seat][good]);
        let (mut price, mut sum) = (store.prices[good], Money::ZERO);
        for ahead in 0..rounds {
            let round = view.round() + ahead;
            let weighed = if good == Good::Smithore {
                Balance {
                    supply: (mule_supply(rules, store) - mules_wanted * ahead).max(0),
                    demand: mules_wanted,
                }
            } else {
                for seat in view.seats() {
                    stocks[seat] += output[seat][good]
                        - stock_status(rules, round, good, stocks[seat], &estates[seat]).used;
                }
                supply_and_demand(rules, round, good, land, store, stocks.iter().sum())
            };
            price = demand_adjusted_price(rules, good, price, weighed).clamp(floor, MAX_FORECAST_PRICE);
            sum += price;
        }
        qualities[good] = sum / Money(8) / rounds;
    }
    qualities
}

/// Adds this player's urgency for Food and Energy to the goods' qualities.
pub fn weights_with_urgency(
    view: View,
    colony: &ColonySummary,
    seat: Seat,
    qualities: GoodWeights,
) -> GoodWeights {
    let (rules, round, warned) = (view.rules(), view.round(), view.history().shortages);
    if round <= 1 {
        return qualities;
    }
    let estate = Estate { output: colony.output[seat], ..colony.estates[seat] };
    let is_short = |good| {
        let coming = stock_status(rules, round, good, colony.stocks[seat][good], &estate);
        coming.after < coming.need
    };
    let food = match () {
        _ if is_short(Good::Food) => [10, 14][usize::from(warned.food)],
        _ if estate.mules.food == 0 => 11,
        _ => 0,
    };
    let (energy_mules_times_four, mules) = (4 * estate.mules.energy, estate.mules.total());
    let energy = match () {
        _ if is_short(Good::Energy) || energy_mules_times_four == mules => {
            [11, 15][usize::from(warned.energy)]
        }
        _ if energy_mules_times_four < mules => 12,
        _ => 0,
    };
    GoodWeights { food: qualities.food + food, energy: qualities.energy + energy, ..qualities }
}

/// Rates plots for one player.
pub struct PlotRater<'a> {
    rules: &'a Rules,
    land: &'a Land,
    seat: Seat,
    weights: GoodWeights,
    mules: PerGood<i32>,
}

impl<'a> PlotRater<'a> {
    pub fn new(rules: &'a Rules, land: &'a Land, seat: Seat, weights: GoodWeights) -> Self {
        Self { rules, land, seat, weights, mules: land.estate(seat).mules }
    }

    fn estimated_yield(&self, plot: PlotId, good: Good) -> Option<i32> {
        let (land, is_own) = (self.land, |plot| self.land[plot].owner == Some(self.seat));
        let others = self.mules[good] - i32::from(is_own(plot) && land[plot].mule == Some(good));
        let learning = (others + 1) / 3 + if (others + 1) % 3 == 0 { others } else { 0 };
        let alike = land.neighbours_making(plot, self.seat, good);
        let adjoining = land.neighbours(plot).filter(|&next| is_own(next)).count() as i32;
        let neighbours = if is_own(plot) { alike.min(2) } else { (alike + 2 * adjoining).min(3) };
        let most = (base_yield(self.rules, land, plot, good)? + learning + neighbours).clamp(0, 8);
        Some(if self.rules.living.enabled { self.extractable_yield(plot, good, most) } else { most })
    }

    /// Limits a yield to what a living planet's reserves allow this round. The bot looks no further ahead.
    fn extractable_yield(&self, plot: PlotId, good: Good, most: i32) -> i32 {
        let mut land = *self.land;
        land[plot] = Site { mule: Some(good), rig: None, is_light: false, work: 0, ..land[plot] };
        extract_from_reserves(self.rules, &mut land, plot, most)
    }

    pub fn rate_plot_for_good(&self, plot: PlotId, good: Good) -> Option<i32> {
        Some((self.weights[good] * self.estimated_yield(plot, good)?).min(255))
    }

    /// Returns the plot's rating and the good that earns it. In a tie the first good wins.
    pub fn best_rating_and_good(&self, plot: PlotId) -> (i32, Good) {
        let rated = self
            .rules
            .goods_in_play()
            .iter()
            .rev()
            .filter_map(|&good| Some((self.rate_plot_for_good(plot, good)?, good)));
        rated.max_by_key(|&(rating, _)| rating).unwrap_or((0, Good::Food))
    }
}
