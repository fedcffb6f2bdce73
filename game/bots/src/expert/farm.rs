//! What its plots are worth with this or that mule on each.

use faracre_rules::economy::{base_yield, need};
use faracre_rules::planet::PerPlot;
use faracre_rules::{Good, Money, PerGood, PlotId, Seat};

use super::forecast::{Colony, Foundry, Larder};
use super::plots::Plots;
use super::prospect::Prospect;
use super::{FINE, percent};

/// The percentage of its share of the coming plots that it plans for.
const COUNTED_ON: i32 = 35;
/// The percentage of Smithore's forecast income that it believes, since its rivals see the same rise coming.
const SMITHORE_TRUST: i64 = 90;

/// The plots on which it makes each good.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Layout(PerGood<Plots>);

impl Layout {
    pub fn with(self, plot: PlotId, mule: Option<Good>) -> Self {
        let only = Plots::only(plot);
        Self(PerGood::from_fn(
            |good| if mule == Some(good) { self.0[good] | only } else { self.0[good] - only },
        ))
    }

    pub fn mule(&self, plot: PlotId) -> Option<Good> {
        Good::ALL.into_iter().find(|&good| self.0[good].has(plot))
    }
}

/// Income by units a round, from the least that matters. Beyond its ends it goes on straight.
struct Curve {
    least: i32,
    incomes: Vec<Money>,
}

impl Curve {
    /// Each point is blurred with those up to `luck` away, since output varies.
    fn new(least: i32, most: i32, luck: usize, income: impl Fn(i32) -> Money) -> Self {
        let exact: Vec<_> = (least - luck as i32..=most + luck as i32).map(income).collect();
        let blurred =
            |near: &[Money]| (near.iter().copied().sum::<Money>() + near[luck]) / (near.len() as i32 + 1);
        Self { least, incomes: exact.windows(2 * luck + 1).map(blurred).collect() }
    }

    fn at(&self, fine: i32) -> Money {
        let index = (fine.div_euclid(FINE) - self.least).clamp(0, self.incomes.len() as i32 - 2);
        let (below, above) = (self.incomes[index as usize], self.incomes[index as usize + 1]);
        below + (above - below) * (fine - (self.least + index) * FINE) / FINE
    }
}

pub struct Farm<'a> {
    pub colony: &'a Colony<'a>,
    pub layout: Layout,
    /// In sixteenths; none where the good can't be made.
    base: PerPlot<PerGood<Option<i32>>>,
    food: Curve,
    energy: Curve,
    smithore: Curve,
    /// What the risk of the colony's failing costs if it keeps no mule of a good, or one.
    neglect: PerGood<[Money; 2]>,
    /// The mines that it counts on gaining within the horizon.
    growth: i32,
    energy_held: i32,
}

impl<'a> Farm<'a> {
    pub fn new(colony: &'a Colony<'a>, prospect: &Prospect) -> Self {
        let (rules, land, me) = (colony.rules, &colony.land, colony.mind.seat);
        let making = |good| land.owned_by(me).filter(|&plot| land[plot].mule == Some(good)).collect();
        let base = |plot: PlotId, good| {
            let hidden =
                if good == Good::Crystite && land[plot].grade.is_none() { prospect.grade[plot] } else { 0 };
            let base =
                base_yield(rules, land, plot, good).filter(|_| rules.goods_in_play().contains(&good))?;
            Some(FINE * base + hidden)
        };
        let staple = |good, least| {
            let larder = Larder::new(colony, good);
            let luck = (rules.production.spread as usize).max(1);
            Curve::new(least, 16, luck, |flow| larder.income(flow, colony.horizon()))
        };
        let foundry = Foundry::new(colony);
        let new_plots: i32 = (1..colony.horizon()).map(|later| colony.new_plots(later)).sum();
        Self {
            colony,
            layout: Layout(PerGood::from_fn(making)),
            base: PerPlot::from_fn(|plot| PerGood::from_fn(|good| base(plot, good))),
            food: staple(Good::Food, -6),
            energy: staple(Good::Energy, -14),
            smithore: Curve::new(0, 32, 0, |output| foundry.income(output)),
            neglect: PerGood::from_fn(|good| neglect(colony, good)),
            growth: new_plots * COUNTED_ON / 100 / Seat::COUNT,
            energy_held: colony.view.player(me).stock.energy,
        }
    }

    pub fn suits(&self, plot: PlotId, good: Good) -> bool {
        self.base[plot][good].is_some()
    }

    /// What a layout should bring in over the horizon. Only differences mean anything.
    pub fn income(&self, layout: Layout) -> Money {
        let (colony, rules) = (self.colony, self.colony.rules);
        let mules = PerGood::from_fn(|good| layout.0[good].count());
        let (powered, rounds) = (mules.total() - mules.energy, colony.horizon());
        let output = PerGood::from_fn(|good| {
            let (now, later) = self.output(layout.0[good], good);
            let is_idling = good != Good::Energy && powered > self.energy_held;
            (if is_idling { now * self.energy_held / powered } else { now } + later * (rounds - 1)) / rounds
        });
        let estate = &colony.estates[colony.mind.seat];
        let eaten = FINE * need(rules, colony.round, Good::Food, estate);
        let burnt = FINE * (powered + rules.goods.spare_energy) + FINE * self.growth * 2 / 5;
        let taste = &colony.mind.temper.taste;
        let risk = |good| self.neglect[good].get(mules[good] as usize).copied().unwrap_or_default();
        self.food.at(output.food - eaten)
            + self.energy.at(output.energy - burnt)
            + percent(self.smithore.at(output.smithore), taste.smithore * SMITHORE_TRUST / 100)
            + percent(colony.usual(Good::Crystite) * (output.crystite * rounds) / FINE, taste.crystite)
            - risk(Good::Food)
            - risk(Good::Energy)
    }

    /// In sixteenths: what these mules make now, and what they will once it has more mines to learn from.
    fn output(&self, plots: Plots, good: Good) -> (i32, i32) {
        let table = &self.colony.rules.production;
        let (mules, clustered) = (plots.count(), plots.beside());
        let learning = FINE * (mules / table.mules_a_bonus);
        let growth = if good == self.colony.main_crop() { self.growth } else { 0 };
        // With mines still to come, each one counts towards a bonus, for itself and for them.
        let coming =
            if growth > 0 { FINE * (mules + growth - 1).max(0) / table.mules_a_bonus } else { learning };
        let (mut now, mut later) = (0, growth * coming / 2);
        for plot in plots.iter() {
            let neighbour = if clustered.has(plot) { FINE * table.neighbour_bonus } else { 0 };
            let own = self.base[plot][good].unwrap_or(0) + neighbour;
            now += (own + learning).min(FINE * table.most);
            later += (own + learning + (coming - learning) * 3 / 10).min(FINE * table.most);
        }
        (now, later)
    }

    /// What a mule adds to the final score.
    pub fn book_value(&self, mule: Option<Good>) -> Money {
        let rules = self.colony.rules;
        mule.map_or(Money::ZERO, |good| rules.score.mule + rules.store.outfits[good])
    }

    /// What owning one more plot should add to its final score.
    pub fn plot_worth(&self, plot: PlotId) -> Money {
        let (colony, rules) = (self.colony, self.colony.rules);
        let (crop, before) = (colony.main_crop(), self.income(self.layout));
        let gain = |good| self.income(self.layout.with(plot, Some(good))) - before;
        let soon = Good::ALL.into_iter().filter(|&good| self.suits(plot, good)).map(gain).max();

        // Later on it will mine here, or make here what frees another plot for mining.
        let own: Plots = colony.land.owned_by(colony.mind.seat).collect();
        let is_joined = own.beside().has(plot);
        let crop_base = self.base[plot][crop].unwrap_or(0);
        let mines = colony.estates[colony.mind.seat].plots + colony.free / Seat::COUNT;
        let learning = FINE * mines * 2 / 3 / rules.production.mules_a_bonus;
        let neighbour = FINE * rules.production.neighbour_bonus / if is_joined { 1 } else { 2 };
        let units = (crop_base + learning + neighbour).min(FINE * rules.production.most);
        let later = percent(colony.usual(crop) * units / FINE, colony.mind.temper.taste[crop].min(100));
        let mule = colony.store.mule_price - rules.score.mule;
        let working =
            soon.unwrap_or_default() + later * (colony.rounds_left() - colony.horizon()).max(0) - mule;
        rules.score.plot + working.max(Money::ZERO)
    }
}

/// A colony that has none of a staple and nobody making it fails, which is the worst outcome under every aim.
fn neglect(colony: &Colony, good: Good) -> [Money; 2] {
    if good.is_mineral() || colony.rounds_left() <= 1 {
        return [Money::ZERO; 2];
    }
    let larder = Larder::new(colony, good);
    let ruin = colony.rules.score.plot * 40;
    let by_mules = match (larder.carried.0.iter().sum::<i32>(), larder.shelf) {
        (0, 0) => [ruin, ruin / 20],
        (0, _) => [ruin / 8, ruin / 100],
        _ => [ruin / 100, Money::ZERO],
    };
    let others: i32 = colony.rivals().map(|seat| colony.estates[seat].mules[good]).sum();
    [0, 1].map(|own| by_mules.get((others + own) as usize).copied().unwrap_or_default())
}
