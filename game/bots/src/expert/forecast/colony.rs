//! Gathers the facts about the colony that every forecast starts from.

use faracre_rules::economy::{Estate, Land, expected_output, food_need, score, turn_units};
use faracre_rules::{Good, Money, PerGood, PerSeat, Rules, Seat, Store, Talent, View};

use crate::expert::adjacency::Adjacency;
use crate::expert::arithmetic::percent_of;
use crate::expert::profile::{BotProfile, Choice};

/// No style looks more rounds ahead than this.
pub const MAX_LOOKAHEAD_ROUNDS: i32 = 8;
/// Putting one mule to work takes roughly this many turn units.
const TASK_TURN_UNITS: i32 = 36;
/// Catching the Wampus and getting back takes roughly this many turn units.
const HUNT_TURN_UNITS: i32 = 45;

/// Holds the colony's present state, as one expert sees it.
pub struct ColonyModel<'a> {
    pub view: View<'a>,
    pub rules: &'a Rules,
    pub store: &'a Store,
    pub profile: &'a BotProfile,
    /// The next production happens in this round.
    pub round: i32,
    pub land: Land,
    pub adjacency: Adjacency,
    pub free_plots: i32,
    /// Each estate's `output` is the expected one, not the last round's.
    pub estates: PerSeat<Estate>,
    /// One of each player's mines earns this much in a round, on average.
    pub mine_income: PerSeat<Money>,
    smithore_bias: i64,
}

impl<'a> ColonyModel<'a> {
    pub fn new(view: View<'a>, profile: &'a BotProfile) -> Self {
        let (rules, land) = (view.rules(), view.land());
        let output = if profile.style.ignores_depletion {
            let mut imagined = rules.clone();
            imagined.living.enabled = false;
            expected_output(&imagined, &land)
        } else {
            expected_output(rules, &land)
        };
        let mut estates = land.estates(rules.seats);
        estates.iter_mut().zip(&output).for_each(|(estate, &output)| estate.output = output);
        let mut colony = Self {
            view,
            rules,
            store: view.store(),
            profile,
            round: view.round() + i32::from(view.phase().market().is_some()),
            free_plots: land.free().count() as i32,
            estates,
            land,
            adjacency: Adjacency::new(rules),
            mine_income: PerSeat::filled(rules.seats, Money::ZERO),
            smithore_bias: 0,
        };
        let style = &profile.style;
        let whim =
            i64::from(profile.dice(Choice::FaithInSmithore, 0).below(2 * style.smithore_whim as i32 + 1))
                - style.smithore_whim;
        colony.smithore_bias =
            colony.by_round(style.early_smithore_bias * (100 + whim) / 100, style.late_smithore_bias);
        colony.mine_income = view.per_seat(|seat| {
            let Estate { mules, output, .. } = colony.estates[seat];
            let earned = colony.price_without_shortage(Good::Smithore) * output.smithore
                + colony.price_without_shortage(Good::Crystite) * output.crystite;
            // One typical mine is counted in too, so that a player with few mines or none gets a sensible figure.
            (earned + colony.price_without_shortage(colony.best_paying_mineral()) * 3)
                / (mules.smithore + mules.crystite + 1)
        });
        colony
    }

    pub fn rivals(&self) -> impl Iterator<Item = Seat> + use<> {
        let me = self.profile.seat;
        self.view.seats().filter(move |&seat| seat != me)
    }

    pub fn seat_count(&self) -> i32 {
        self.rules.seats.get() as i32
    }

    pub fn considers_depletion(&self) -> bool {
        self.rules.living.enabled && !self.profile.style.ignores_depletion
    }

    /// Counts how many of the bot's mules would need Energy, if it had this many that don't make it.
    pub fn mules_needing_energy(&self, mules: i32) -> i32 {
        (mules - self.estates[self.profile.seat].unpowered_mules).max(0)
    }

    /// Counts the productions still to come.
    pub fn rounds_left(&self) -> i32 {
        (self.rules.rounds - self.round + 1).max(0)
    }

    pub fn forecast_rounds(&self) -> i32 {
        self.rounds_left().min(self.profile.style.horizon as i32).clamp(1, MAX_LOOKAHEAD_ROUNDS)
    }

    /// Returns a figure that moves steadily from `early` in the first round to `late` in the last.
    pub fn by_round(&self, early: i64, late: i64) -> i64 {
        early + (late - early) * i64::from(self.round - 1) / i64::from(self.rules.rounds - 1).max(1)
    }

    /// Returns what percentage of a good's forecast income the bot believes.
    pub fn income_bias(&self, good: Good) -> i64 {
        let style = &self.profile.style;
        match good {
            Good::Food => style.food_bias,
            Good::Energy => style.energy_bias,
            Good::Smithore => self.smithore_bias,
            Good::Crystite => style.crystite_bias,
        }
    }

    /// Returns the mineral that pays best in the long run.
    pub fn best_paying_mineral(&self) -> Good {
        if self.rules.planet.crystite { Good::Crystite } else { Good::Smithore }
    }

    /// Returns a good's price when there is no shortage.
    pub fn price_without_shortage(&self, good: Good) -> Money {
        let table = &self.rules.prices;
        match good {
            Good::Food => table.food_range[0],
            Good::Energy => table.energy_range[0],
            Good::Smithore => table.smithore_least + table.smithore_noise / 3,
            // This is a little over the mean price, since a seller can wait for a good round.
            Good::Crystite => percent_of(table.crystite_range[0] + table.crystite_range[1], 51),
        }
    }

    /// Estimates how many plots are granted or sold in the round that comes `later` rounds after the next production.
    pub fn plots_given_out_in_round(&self, later: i32) -> i32 {
        let pace = self.seat_count() + i32::from(self.rules.land.auctions) * self.rules.land.offered;
        let rounds_gone = later - 1 + self.round - self.view.round();
        if rounds_gone < 0 { 0 } else { (self.free_plots - pace * rounds_gone).clamp(0, pace) }
    }

    pub fn count_plots_without_mule(&self, seat: Seat) -> i32 {
        self.estates[seat].plots - self.estates[seat].mules.total()
    }

    /// Estimates what a player loses by lacking `missing` units of Food or Energy, `later` rounds after the next.
    pub fn shortage_cost(&self, seat: Seat, good: Good, later: i32, missing: i32) -> Money {
        let round = self.round + later;
        if good == Good::Energy {
            return percent_of(self.mine_income[seat] * missing, self.profile.style.idle_mule_cost);
        }
        let backlog = if later == 0 { self.count_plots_without_mule(seat) } else { 0 };
        // Half a task is added, to allow for a refit or a lost mule.
        let work = TASK_TURN_UNITS * (2 * (backlog + self.plots_given_out_in_round(later).min(1)) + 1) / 2;
        // A delayed task also delays those behind it.
        let task = percent_of(
            self.mine_income[seat],
            self.profile.style.delayed_task_cost + 50 * i64::from(backlog.min(4)),
        )
        .min(self.mine_income[seat] * (self.rules.rounds - round + 1));
        let worth = |food| {
            let units = turn_units(self.rules, round, food);
            task * units.min(work) / TASK_TURN_UNITS + self.spare_time_income(round, units - work)
        };
        let need = food_need(self.rules, round);
        let last_meal = Money(self.profile.style.last_meal_bonus)
            * missing.min(need)
            * i32::from(round == self.rules.rounds);
        worth(need) - worth((need - missing).max(0)) + last_meal
    }

    /// Estimates what spare turn units earn at the pub and from the Wampus.
    pub fn spare_time_income(&self, round: i32, units: i32) -> Money {
        let (units, prize) = (units.max(0), self.rules.wampus.era_pay * self.rules.era(round));
        let hunting = if self.profile.style.hunts_wampus { units.min(HUNT_TURN_UNITS) } else { 0 };
        let income = prize * hunting / HUNT_TURN_UNITS * 11 / 10
            + Money(1) * (self.rules.turn.pub_unit_pay * (units - hunting) / 3);
        percent_of(
            income + self.land.talents.cash_bonus(self.profile.seat, Talent::Luck, income),
            self.profile.style.spare_time_bias,
        )
    }

    /// Estimates a player's final score, leaving out what all the players will gain alike.
    pub fn projected_final_score(&self, seat: Seat) -> Money {
        let (estate, usual_price) =
            (&self.estates[seat], PerGood::from_fn(|good| self.price_without_shortage(good)));
        let income = self.mine_income[seat] * estate.plots * 2 / 3;
        score(self.rules, self.view.player(seat), estate, &usual_price).total() + income * self.rounds_left()
    }
}
