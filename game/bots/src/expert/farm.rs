//! What its plots are worth with this or that mule on each.

use faracre_rules::economy::{base_yield, need, stormed};
use faracre_rules::planet::PerPlot;
use faracre_rules::{Good, Money, PerGood, PlotId, Rig, Seat};

use super::forecast::{Colony, Foundry, Larder};
use super::ground::{Care, Ground, Loss};
use super::layout::{Kit, Layout};
use super::plots::Plots;
use super::prospect::Prospect;
use super::{FINE, percent};

/// The percentage of its share of the coming plots that it plans for.
const COUNTED_ON: i32 = 35;
/// The percentage of Smithore's forecast income that it believes, since its rivals see the same rise coming.
const SMITHORE_TRUST: i64 = 90;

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
    pub ground: Option<Ground<'a>>,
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
    pub fn new(colony: &'a Colony<'a>, prospect: &'a Prospect) -> Self {
        let (rules, land, me) = (colony.rules, &colony.land, colony.mind.seat);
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
            layout: Layout::of(land, me),
            ground: Ground::new(colony, prospect),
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

    /// The mules that are worth weighing for a plot.
    pub fn kits(&self, plot: PlotId) -> impl Iterator<Item = Kit> {
        Good::ALL.into_iter().filter(move |&good| self.suits(plot, good)).flat_map(move |good| {
            let choices = match self.ground {
                Some(_) if good == self.colony.main_crop() => 3,
                Some(_) if good.is_mineral() => 2,
                _ => 1,
            };
            [None, Some(Rig::Deep), Some(Rig::Long)]
                .into_iter()
                .take(choices)
                .map(move |rig| Kit { good, rig })
        })
    }

    /// What a layout should bring in over the horizon. Only differences mean anything.
    pub fn income(&self, layout: &Layout) -> Money {
        let (colony, rules) = (self.colony, self.colony.rules);
        let mules = PerGood::from_fn(|good| layout.making[good].count());
        let output = |good: Good| {
            let ground = self.ground.as_ref().filter(|_| good.is_mineral());
            self.mean_output(layout, good)(
                ground.map(|ground| ground.mines(layout, good)).unwrap_or_default(),
            )
        };
        let powered = mules.total() - mules.energy;
        let burnt = FINE * (powered + rules.goods.spare_energy) + FINE * self.growth * 2 / 5;
        let (taste, crystite) = (&colony.mind.temper.taste, output(Good::Crystite) * colony.horizon());
        let risk = |good| self.neglect[good].get(mules[good] as usize).copied().unwrap_or_default();
        self.farming(layout, |_, _| {})
            + self.energy.at(output(Good::Energy) - burnt)
            + percent(self.smithore.at(output(Good::Smithore)), taste.smithore * SMITHORE_TRUST / 100)
            + percent(colony.usual(Good::Crystite) * crystite / FINE, taste.crystite)
            - risk(Good::Food)
            - risk(Good::Energy)
    }

    /// The care that pays best for each of its farms on a living planet.
    pub fn cares(&self) -> Vec<(PlotId, Care)> {
        let mut cares = Vec::new();
        self.farming(&self.layout, |plot, care| cares.push((plot, care)));
        cares
    }

    /// What its Food brings in. Each farm in turn gets the care that pays best.
    fn farming(&self, layout: &Layout, mut chosen: impl FnMut(PlotId, Care)) -> Money {
        let (colony, output) = (self.colony, self.mean_output(layout, Good::Food));
        let eaten = FINE * need(colony.rules, colony.round, Good::Food, &colony.estates[colony.mind.seat]);
        let income = |loss: Loss| self.food.at(output(loss) - eaten) - loss.cost;
        let (farms, mut total) = (layout.making.food, Loss::default());
        if let Some(ground) = &self.ground {
            total = farms.iter().fold(total, |total, plot| total + ground.farm(layout, plot, Care::Full));
            for plot in farms.iter() {
                let others = total - ground.farm(layout, plot, Care::Full);
                let choices = [Care::Reseeded, Care::Light, Care::Full]
                    .map(|care| (care, others + ground.farm(layout, plot, care)));
                let (care, loss) =
                    choices.into_iter().max_by_key(|&(_, loss)| income(loss)).unwrap_or(choices[0]);
                chosen(plot, care);
                total = loss;
            }
        }
        income(total)
    }

    /// Sixteenths a round over the horizon, given what the ground withholds.
    fn mean_output(&self, layout: &Layout, good: Good) -> impl Fn(Loss) -> i32 {
        let (most_now, most_later) = self.output(layout.making[good], good);
        let powered = (layout.making.food | layout.making.smithore | layout.making.crystite).count();
        let (is_idling, rounds) = (good != Good::Energy && powered > self.energy_held, self.colony.horizon());
        move |loss| {
            let (now, later) = ((most_now - loss.now).max(0), most_later - loss.later);
            (if is_idling { now * self.energy_held / powered } else { now } + later * (rounds - 1)) / rounds
        }
    }

    /// In sixteenths: what these mules make now, and what they will once it has more mines to learn from.
    fn output(&self, plots: Plots, good: Good) -> (i32, i32) {
        let (rules, table) = (self.colony.rules, &self.colony.rules.production);
        let (mules, clustered) = (plots.count(), plots.beside(rules.planet.wrap));
        let learning = FINE * (mules / table.mules_a_bonus);
        let growth = if good == self.colony.main_crop() { self.growth } else { 0 };
        // With mines still to come, each one counts towards a bonus, for itself and for them.
        let coming =
            if growth > 0 { FINE * (mules + growth - 1).max(0) / table.mules_a_bonus } else { learning };
        let (mut now, mut later) = (0, growth * coming / 2);
        for plot in plots.iter() {
            let neighbour = if clustered.has(plot) { FINE * table.neighbour_bonus } else { 0 };
            let own = self.base[plot][good].unwrap_or(0) + neighbour;
            let calm = (own + learning).min(FINE * table.most);
            // A storm will have drifted on by the round after.
            now += FINE * stormed(rules, &self.colony.land[plot], good, calm / FINE) + calm % FINE;
            later += (own + learning + (coming - learning) * 3 / 10).min(FINE * table.most);
        }
        (now, later)
    }

    /// What a mule adds to the final score.
    pub fn book_value(&self, mule: Option<Kit>) -> Money {
        let rules = self.colony.rules;
        mule.map_or(Money::ZERO, |kit| rules.score.mule + rules.store.outfits[kit.good])
    }

    /// What owning one more plot should add to its final score.
    pub fn plot_worth(&self, plot: PlotId) -> Money {
        let (colony, rules) = (self.colony, self.colony.rules);
        let (crop, before) = (colony.main_crop(), self.income(&self.layout));
        let gain = |kit: Kit| {
            let rig: Money = kit.prices(rules, Some(Kit::plain(kit.good))).sum();
            self.income(&self.layout.with(plot, Some(kit))) - before - rig
        };
        let soon = self.kits(plot).map(gain).max();

        // Later on it will mine here, or make here what frees another plot for mining.
        let own: Plots = colony.land.owned_by(colony.mind.seat).collect();
        let is_joined = own.beside(rules.planet.wrap).has(plot);
        let crop_base = self.base[plot][crop].unwrap_or(0);
        let mines = colony.estates[colony.mind.seat].plots + colony.free / Seat::COUNT;
        let learning = FINE * mines * 2 / 3 / rules.production.mules_a_bonus;
        let neighbour = FINE * rules.production.neighbour_bonus / if is_joined { 1 } else { 2 };
        let units = (crop_base + learning + neighbour).min(FINE * rules.production.most);
        let mined =
            |units| percent(colony.usual(crop) * units / FINE, colony.mind.temper.taste[crop].min(100));
        let later = self.ground.as_ref().map_or(mined(units), |ground| {
            // Where a mine gives out or can't be dug, a staple is left.
            let staple = |good| colony.usual(good) * self.base[plot][good].unwrap_or(0) / FINE;
            let lasting = || mined(units - ground.lasting_loss(plot, crop, (learning + neighbour) / FINE));
            let mine = if self.suits(plot, crop) { lasting() } else { Money::ZERO };
            mine.max(staple(Good::Food)).max(staple(Good::Energy))
        });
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
