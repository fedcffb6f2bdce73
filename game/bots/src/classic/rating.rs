//! Rates goods and plots as the classic bot does.

use arrayvec::ArrayVec;
use faracre_rules::economy::{
    Balance, Estate, Land, Site, base_yield, demand_adjusted_price, expected_output_of,
    extract_from_reserves, mule_supply, staple_demand, stock_status,
};
use faracre_rules::{Good, Money, PerGood, PerSeat, PlotId, PlotSet, Rules, Seat, SeatCount, View};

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
#[derive(Clone)]
pub struct ColonySummary {
    /// Each estate's `output` is the expected one, not the last round's. The bot forecasts only Food and Energy.
    estates: PerSeat<Estate>,
    /// Each player's Food and Energy mules stand on these plots.
    staple_plots: PerSeat<PlotSet>,
}

impl ColonySummary {
    pub fn new(view: View, land: &Land) -> Self {
        let mut estates = land.estates(view.rules().seats);
        let mut staple_plots = PerSeat::filled(view.rules().seats, PlotSet::EMPTY);
        for (plot, seat, _) in land.working_mules().filter(|(.., good)| !good.is_mineral()) {
            staple_plots[seat].insert(plot);
        }
        for (estate, &plots) in estates.iter_mut().zip(&staple_plots) {
            estate.output = expected_output_of(view.rules(), land, plots, estate.mules);
        }
        Self { estates, staple_plots }
    }

    /// Returns the summary once a mule of this good has left one of a player's plots. It must be gone from `land`.
    pub fn without_mule(&self, rules: &Rules, land: &Land, seat: Seat, good: Good) -> Self {
        let mut summary = self.clone();
        let estate = &mut summary.estates[seat];
        estate.mules[good] -= 1;
        if !good.is_mineral() {
            estate.output = expected_output_of(rules, land, self.staple_plots[seat], estate.mules);
        }
        summary
    }

    pub fn mules(&self, seat: Seat) -> PerGood<i32> {
        self.estates[seat].mules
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
    let estates = colony.estates.as_slice();
    let powered_mules = estates.iter().map(Estate::powered_mules).sum();
    let mut qualities =
        GoodWeights { crystite: crystite_base_weight(view.round()), ..GoodWeights::default() };
    for (good, floor) in MIN_FORECAST_PRICES {
        let mut stocks: ArrayVec<i32, { SeatCount::MAX.get() }> =
            view.seats().map(|seat| view.player(seat).stock[good]).collect();
        let (mut price, mut sum) = (store.prices[good], Money::ZERO);
        for ahead in 0..rounds {
            let round = view.round() + ahead;
            let weighed = if good == Good::Smithore {
                Balance {
                    supply: (mule_supply(rules, store) - mules_wanted * ahead).max(0),
                    demand: mules_wanted,
                }
            } else {
                for (stock, estate) in stocks.iter_mut().zip(estates) {
                    *stock += estate.output[good] - stock_status(rules, round, good, *stock, estate).used;
                }
                Balance {
                    supply: store.stock[good] + stocks.iter().sum::<i32>(),
                    demand: staple_demand(rules, round, good, powered_mules),
                }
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
    let estate = &colony.estates[seat];
    let is_short = |good| {
        let coming = stock_status(rules, round, good, view.player(seat).stock[good], estate);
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
    pub rules: &'a Rules,
    /// On a living planet the rater tries each mule on this land, and then puts the plot back as it was.
    pub land: &'a mut Land,
    pub seat: Seat,
    pub weights: GoodWeights,
    /// The player has this many mules of each good.
    pub mules: PerGood<i32>,
}

/// A plot's rating for each good, or `None` for a good that can't be made there.
pub struct PlotRatings(pub PerGood<Option<i32>>);

impl PlotRater<'_> {
    pub fn rate(&mut self, plot: PlotId) -> PlotRatings {
        let (site, mut adjoining, mut alike) = (self.land[plot], 0, PerGood::<i32>::default());
        self.land
            .neighbours(plot)
            .map(|next| &self.land[next])
            .filter(|next| next.owner == Some(self.seat))
            .for_each(|next| {
                adjoining += 1;
                next.mule.into_iter().for_each(|good| alike[good] += 1);
            });
        let is_own = site.owner == Some(self.seat);
        PlotRatings(PerGood::from_fn(|good| {
            let others = self.mules[good] - i32::from(is_own && site.mule == Some(good));
            let learning = (others + 1) / 3 + if (others + 1) % 3 == 0 { others } else { 0 };
            let neighbours = if is_own { alike[good].min(2) } else { (alike[good] + 2 * adjoining).min(3) };
            let most = (base_yield(self.rules, self.land, plot, good)? + learning + neighbours).clamp(0, 8);
            let units =
                if self.rules.living.enabled { self.extractable_yield(plot, good, most) } else { most };
            Some((self.weights[good] * units).min(255))
        }))
    }

    /// Limits a yield to what a living planet's reserves allow this round. The bot looks no further ahead.
    fn extractable_yield(&mut self, plot: PlotId, good: Good, most: i32) -> i32 {
        let site = self.land[plot];
        self.land[plot] = Site { mule: Some(good), rig: None, is_light: false, work: 0, ..site };
        let units = extract_from_reserves(self.rules, self.land, plot, most);
        self.land[plot] = site;
        units
    }
}

impl PlotRatings {
    /// Returns the plot's rating and the good that earns it. In a tie the first good wins.
    pub fn best(&self, rules: &Rules) -> (i32, Good) {
        let rated = rules.goods_in_play().iter().rev().filter_map(|&good| Some((self.0[good]?, good)));
        rated.max_by_key(|&(rating, _)| rating).unwrap_or((0, Good::Food))
    }
}
