//! Estimates the expert's income for any arrangement of mules on its plots.

use std::cell::{Cell, OnceCell};

use faracre_rules::economy::{base_yield, next_round_need, output_after_storm};
use faracre_rules::planet::PerPlot;
use faracre_rules::{Good, MiningRig, Money, PerGood, PlotId, PlotSet};

use super::arithmetic::{SIXTEENTHS_PER_UNIT, percent_of};
use super::crystite::CrystiteEstimate;
use super::depletion::{DepletionLoss, DepletionModel, FarmingMethod};
use super::forecast::{ColonyModel, SmithoreForecast, StapleForecast};
use super::income_curve::IncomeCurve;
use super::layout::{MuleEquipment, MuleLayout};

const OUTPUT_CACHE_SLOTS: usize = 32;

/// What the bot's mules of one good make in a round, in sixteenths, on a planet that never runs down.
#[derive(Clone, Copy)]
pub struct Output {
    mules: i32,
    now: i32,
    /// They will make this once more mines have raised the learning bonus.
    later: i32,
}

pub struct IncomeModel<'a> {
    pub colony: &'a ColonyModel<'a>,
    pub layout: MuleLayout,
    pub depletion: Option<DepletionModel<'a>>,
    crystite_estimate: &'a CrystiteEstimate,
    /// This caches [`Self::base_yields`].
    base: PerPlot<OnceCell<PerGood<Option<i32>>>>,
    /// A search reaches the same plots for a good by many sequences of tasks.
    recent_outputs: PerGood<[Cell<Option<(PlotSet, Output)>>; OUTPUT_CACHE_SLOTS]>,
    food: IncomeCurve<'a>,
    energy: IncomeCurve<'a>,
    smithore: IncomeCurve<'a>,
    /// This prices the risk that the colony fails if the bot keeps no mule of a good (index 0) or only one (index 1).
    failure_risk_cost: PerGood<[Money; 2]>,
    /// The bot expects to gain this many mines within the horizon.
    expected_new_mines: i32,
    /// The bot's Energy and its talent can keep this many mules working at the next production.
    mules_powered_now: i32,
}

impl<'a> IncomeModel<'a> {
    pub fn new(colony: &'a ColonyModel<'a>, crystite_estimate: &'a CrystiteEstimate) -> Self {
        let (rules, land, me) = (colony.rules, &colony.land, colony.profile.seat);
        let staple = |good, least| {
            let income = StapleForecast::new(colony, good).income_function(colony.forecast_rounds());
            let luck = (rules.production.spread as usize).max(1);
            IncomeCurve::new(least, 16, luck, income)
        };
        let forecast = SmithoreForecast::new(colony);
        let new_plots: i32 =
            (1..colony.forecast_rounds()).map(|later| colony.plots_given_out_in_round(later)).sum();
        Self {
            colony,
            layout: MuleLayout::from_land(land, me),
            depletion: DepletionModel::new(colony, crystite_estimate),
            crystite_estimate,
            base: PerPlot::filled(land.grid(), OnceCell::new()),
            recent_outputs: PerGood::default(),
            food: staple(Good::Food, -6),
            energy: staple(Good::Energy, -14),
            smithore: IncomeCurve::new(0, 32, 0, move |output| forecast.expected_income(output)),
            failure_risk_cost: PerGood::from_fn(|good| colony_failure_risk_cost(colony, good)),
            expected_new_mines: new_plots * colony.profile.style.new_plot_share as i32
                / 100
                / colony.seat_count(),
            mules_powered_now: colony.view.player(me).stock.energy + colony.estates[me].unpowered_mules,
        }
    }

    /// Returns a plot's base yield of each good in sixteenths, or `None` for a good that can't be made there.
    #[inline]
    fn base_yields(&self, plot: PlotId) -> &PerGood<Option<i32>> {
        let (rules, land) = (self.colony.rules, &self.colony.land);
        let base = |good: Good| {
            let is_hidden = good == Good::Crystite && land[plot].grade.is_none();
            let base =
                base_yield(rules, land, plot, good).filter(|_| rules.goods_in_play().contains(&good))?;
            Some(SIXTEENTHS_PER_UNIT * base + if is_hidden { self.crystite_estimate.grade[plot] } else { 0 })
        };
        self.base[plot].get_or_init(|| PerGood::from_fn(base))
    }

    pub fn plot_can_produce(&self, plot: PlotId, good: Good) -> bool {
        self.base_yields(plot)[good].is_some()
    }

    /// Lists the outfits and rigs that are worth considering for a plot.
    pub fn equipment_choices(&self, plot: PlotId) -> impl Iterator<Item = MuleEquipment> {
        Good::ALL.into_iter().filter(move |&good| self.plot_can_produce(plot, good)).flat_map(move |good| {
            let choices = match self.depletion {
                Some(_) if good == self.colony.best_paying_mineral() => 3,
                Some(_) if good.is_mineral() => 2,
                _ => 1,
            };
            [None, Some(MiningRig::Deep), Some(MiningRig::Long)]
                .into_iter()
                .take(choices)
                .map(move |rig| MuleEquipment { good, rig })
        })
    }

    pub fn outputs(&self, layout: &MuleLayout) -> PerGood<Output> {
        PerGood::from_fn(|good| self.output_of(layout.making[good], good))
    }

    /// Returns the outputs of a layout, given those of another that is much the same.
    pub fn changed_outputs(
        &self,
        layout: &MuleLayout,
        before: &MuleLayout,
        outputs: &PerGood<Output>,
    ) -> PerGood<Output> {
        PerGood::from_fn(|good| match layout.making[good] {
            plots if plots == before.making[good] => outputs[good],
            plots => self.cached_output_of(plots, good),
        })
    }

    /// Estimates a layout's income over the horizon. The figure is only meaningful in comparison with another layout's.
    pub fn expected_income(&self, layout: &MuleLayout, outputs: &PerGood<Output>) -> Money {
        let (colony, rules) = (self.colony, self.colony.rules);
        let mules = PerGood::from_fn(|good| outputs[good].mules);
        let output = |good: Good| {
            let depletion = self.depletion.as_ref().filter(|_| good.is_mineral());
            self.mean_output(
                outputs,
                good,
                depletion.map(|depletion| depletion.mine_loss(layout, good)).unwrap_or_default(),
            )
        };
        let powered = colony.mules_needing_energy(mules.total() - mules.energy);
        let burnt = SIXTEENTHS_PER_UNIT * (powered + rules.goods.spare_energy)
            + SIXTEENTHS_PER_UNIT * self.expected_new_mines * 2 / 5
            + colony.profile.style.energy_margin as i32;
        let crystite = output(Good::Crystite) * colony.forecast_rounds();
        let risk = |good| self.failure_risk_cost[good].get(mules[good] as usize).copied().unwrap_or_default();
        self.food_income(layout, outputs, |_, _| {})
            + self.energy.income_at_output(output(Good::Energy) - burnt)
            + percent_of(
                self.smithore.income_at_output(output(Good::Smithore)),
                colony.income_bias(Good::Smithore),
            )
            + percent_of(
                colony.price_without_shortage(Good::Crystite) * crystite / SIXTEENTHS_PER_UNIT,
                colony.income_bias(Good::Crystite),
            )
            - risk(Good::Food)
            - risk(Good::Energy)
    }

    /// Returns the care that pays best for each of the bot's farms on a living planet.
    pub fn best_farming_methods(&self) -> Vec<(PlotId, FarmingMethod)> {
        let mut best_farm_care = Vec::new();
        self.food_income(&self.layout, &self.outputs(&self.layout), |plot, care| {
            best_farm_care.push((plot, care))
        });
        best_farm_care
    }

    /// Estimates the income from Food. Each farm in turn gets the care that pays best, which is passed to `chosen`.
    fn food_income(
        &self,
        layout: &MuleLayout,
        outputs: &PerGood<Output>,
        mut chosen: impl FnMut(PlotId, FarmingMethod),
    ) -> Money {
        let (colony, output) = (self.colony, |loss| self.mean_output(outputs, Good::Food, loss));
        let eaten = SIXTEENTHS_PER_UNIT
            * next_round_need(colony.rules, colony.round, Good::Food, &colony.estates[colony.profile.seat])
            + colony.profile.style.food_margin as i32;
        let income = |loss: DepletionLoss| self.food.income_at_output(output(loss) - eaten) - loss.cost;
        let (farms, mut total) = (layout.making.food, DepletionLoss::default());
        if let Some(depletion) = &self.depletion {
            let farm_loss = depletion.farm_loss_function(layout);
            total = farms
                .iter(colony.land.grid())
                .fold(total, |total, plot| total + farm_loss(plot, FarmingMethod::Full));
            for plot in farms.iter(colony.land.grid()) {
                let others = total - farm_loss(plot, FarmingMethod::Full);
                let choices = [FarmingMethod::Reseeded, FarmingMethod::Light, FarmingMethod::Full]
                    .map(|care| (care, others + farm_loss(plot, care)));
                let (care, loss) =
                    choices.into_iter().max_by_key(|&(_, loss)| income(loss)).unwrap_or(choices[0]);
                chosen(plot, care);
                total = loss;
            }
        }
        income(total)
    }

    /// Returns the mean output over the horizon after a depletion loss, in sixteenths a round.
    #[inline]
    fn mean_output(&self, outputs: &PerGood<Output>, good: Good, loss: DepletionLoss) -> i32 {
        let (powered, rounds) = (
            outputs.food.mules + outputs.smithore.mules + outputs.crystite.mules,
            self.colony.forecast_rounds(),
        );
        let is_idling = good != Good::Energy && powered > self.mules_powered_now;
        let (now, later) = ((outputs[good].now - loss.now).max(0), outputs[good].later - loss.later);
        (if is_idling { now * self.mules_powered_now / powered } else { now } + later * (rounds - 1)) / rounds
    }

    fn cached_output_of(&self, plots: PlotSet, good: Good) -> Output {
        let slot = &self.recent_outputs[good][plots.short_hash() as usize % OUTPUT_CACHE_SLOTS];
        match slot.get() {
            Some((known, output)) if known == plots => output,
            _ => {
                let output = self.output_of(plots, good);
                slot.set(Some((plots, output)));
                output
            }
        }
    }

    fn output_of(&self, plots: PlotSet, good: Good) -> Output {
        let (rules, table) = (self.colony.rules, &self.colony.rules.production);
        let (mules, clustered) = (plots.len() as i32, self.colony.adjacency.neighbours(plots));
        let learning = SIXTEENTHS_PER_UNIT * (mules / table.mules_a_bonus);
        let expected_new_mines =
            if good == self.colony.best_paying_mineral() { self.expected_new_mines } else { 0 };
        // While more mines are expected, each present mine earns part of the learning bonus that they will reach
        // together.
        let coming = if expected_new_mines > 0 {
            SIXTEENTHS_PER_UNIT * (mules + expected_new_mines - 1).max(0) / table.mules_a_bonus
        } else {
            learning
        };
        let (mut now, mut later) = (0, expected_new_mines * coming / 2);
        for plot in plots.iter(self.colony.land.grid()) {
            let neighbour =
                if clustered.contains(plot) { SIXTEENTHS_PER_UNIT * table.neighbour_bonus } else { 0 };
            let talent = self.colony.land.talents.output_bonus(
                self.colony.profile.seat,
                good,
                self.colony.land[plot].peaks,
                clustered.contains(plot),
            );
            let own = self.base_yields(plot)[good].unwrap_or(0) + neighbour + SIXTEENTHS_PER_UNIT * talent;
            let calm = (own + learning).min(SIXTEENTHS_PER_UNIT * table.most);
            // Storms count only for the next production, since they drift away afterwards.
            let (site, whole) = (&self.colony.land[plot], calm / SIXTEENTHS_PER_UNIT);
            now += if site.is_stormy {
                calm + SIXTEENTHS_PER_UNIT * (output_after_storm(rules, site, good, whole) - whole)
            } else {
                calm
            };
            later += (own
                + learning
                + (coming - learning) * self.colony.profile.style.learning_foresight as i32 / 100)
                .min(SIXTEENTHS_PER_UNIT * table.most);
        }
        Output { mules, now, later }
    }

    /// Returns what a mule adds to the final score.
    pub fn mule_score_value(&self, mule: Option<MuleEquipment>) -> Money {
        let rules = self.colony.rules;
        mule.map_or(Money::ZERO, |equipment| rules.score.mule + rules.store.outfits[equipment.good])
    }

    /// Returns a function that estimates what owning one more plot adds to the bot's final score.
    pub fn plot_worth_function(&self) -> impl Fn(PlotId) -> Money {
        let outputs = self.outputs(&self.layout);
        let before = self.expected_income(&self.layout, &outputs);
        let adjoining =
            self.colony.adjacency.neighbours(self.colony.land.owned_by(self.colony.profile.seat).collect());
        move |plot| self.plot_worth(plot, &outputs, before, adjoining.contains(plot))
    }

    fn plot_worth(&self, plot: PlotId, outputs: &PerGood<Output>, before: Money, is_joined: bool) -> Money {
        let (colony, rules, mineral) = (self.colony, self.colony.rules, self.colony.best_paying_mineral());
        let style = &colony.profile.style;
        let gain = |equipment: MuleEquipment| {
            let rig: Money =
                equipment.upgrade_prices(rules, Some(MuleEquipment::without_rig(equipment.good))).sum();
            let layout = self.layout.with_mule_on(plot, Some(equipment));
            self.expected_income(&layout, &self.changed_outputs(&layout, &self.layout, outputs))
                - before
                - rig
        };
        let soon = self.equipment_choices(plot).map(gain).max();

        // Beyond the horizon the bot will mine here, or make something here that frees another plot for mining.

        let mineral_base = self.base_yields(plot)[mineral].unwrap_or(0);
        let mines = colony.estates[colony.profile.seat].plots + colony.free_plots / colony.seat_count();
        let learning = SIXTEENTHS_PER_UNIT * mines * 2 / 3 / rules.production.mules_a_bonus;
        let neighbour =
            SIXTEENTHS_PER_UNIT * rules.production.neighbour_bonus / if is_joined { 1 } else { 2 };
        let talent = colony.land.talents.output_bonus(
            colony.profile.seat,
            mineral,
            colony.land[plot].peaks,
            is_joined,
        );
        let units = (mineral_base + learning + neighbour + SIXTEENTHS_PER_UNIT * talent)
            .min(SIXTEENTHS_PER_UNIT * rules.production.most);
        let mined = |units| {
            percent_of(
                colony.price_without_shortage(mineral) * units / SIXTEENTHS_PER_UNIT,
                colony.income_bias(mineral).min(100) * style.late_mining / 100,
            )
        };
        let later = self.depletion.as_ref().map_or(mined(units), |depletion| {
            // Where a mine runs out or can't be dug, the plot can still make Food or Energy.
            let staple = |good| {
                colony.price_without_shortage(good) * self.base_yields(plot)[good].unwrap_or(0)
                    / SIXTEENTHS_PER_UNIT
            };
            let lasting = || {
                mined(
                    units
                        - depletion.mean_mine_loss_until_end(
                            plot,
                            mineral,
                            (learning + neighbour) / SIXTEENTHS_PER_UNIT,
                        ),
                )
            };
            let mine = if self.plot_can_produce(plot, mineral) { lasting() } else { Money::ZERO };
            mine.max(staple(Good::Food)).max(staple(Good::Energy))
        });
        let mule = colony.store.mule_price - rules.score.mule;
        let bonus = style.river_bonus * i64::from(plot.is_river())
            + style.peak_bonus * i64::from(colony.land[plot].peaks)
            + style.adjoining_bonus * i64::from(is_joined)
            + style.unknown_grade_bonus
                * i64::from(self.crystite_estimate.variance[plot] * i32::from(!plot.is_river()))
                / i64::from(SIXTEENTHS_PER_UNIT);
        let working = soon.unwrap_or_default()
            + Money(bonus) * colony.rounds_left()
            + later * (colony.rounds_left() - colony.forecast_rounds()).max(0)
            - mule;
        rules.score.plot + working.max(Money::ZERO)
    }
}

/// Prices the risk that the colony fails for lack of Food or Energy, which is the worst outcome under every aim.
fn colony_failure_risk_cost(colony: &ColonyModel, good: Good) -> [Money; 2] {
    if good.is_mineral() || colony.rounds_left() <= 1 {
        return [Money::ZERO; 2];
    }
    let forecast = StapleForecast::new(colony, good);
    let ruin = colony.rules.score.plot * 40;
    let by_mules = match (forecast.carried.iter().sum::<i32>(), forecast.store_stock) {
        (0, 0) => [ruin, ruin / 20],
        (0, _) => [ruin / 8, ruin / 100],
        _ => [ruin / 100, Money::ZERO],
    };
    let others: i32 = colony.rivals().map(|seat| colony.estates[seat].mules[good]).sum();
    [0, 1].map(|own| by_mules.get((others + own) as usize).copied().unwrap_or_default())
}
