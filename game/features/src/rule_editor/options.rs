//! Presents each common rule as a number that can be turned up and down.

use RuleOption::*;
use faracre_rules::{Money, PerSeat, Rules, Seat};
use faracre_session::preset_rules;
use faracre_session::words::format_money;

/// Names a rule that the editor can change. The text keys are built from these variants' names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RuleOption {
    Rounds,
    Living,
    Crystite,
    Auctions,
    Corral,
    Fortunes,
    Luck,
    BotCash,
    Fair,
    Known,
    Mirrored,
    Wrap,
    Lakes,
    Tunnels,
    Storms,
    Estates,
    Peaks,
    Deposits,
    Cash(Seat),
    Food(Seat),
    Plots(Seat),
    Mules(Seat),
    Pace(Seat),
}

impl RuleOption {
    pub const GAME_TAB_OPTIONS: [RuleOption; 8] =
        [Rounds, Living, Crystite, Auctions, Corral, Fortunes, Luck, BotCash];
    pub const PLANET_TAB_OPTIONS: [RuleOption; 10] =
        [Fair, Known, Mirrored, Wrap, Lakes, Tunnels, Storms, Estates, Peaks, Deposits];
    pub const PER_SEAT_OPTIONS: [fn(Seat) -> RuleOption; 5] = [Cash, Food, Plots, Mules, Pace];

    /// Returns the option's key in a rule file, and the minimum, maximum and step that the editor offers.
    fn key_and_range(self) -> (&'static str, i32, i32, i32) {
        match self {
            Rounds => ("rounds", 1, 120, 1),
            Living => ("living.enabled", 0, 1, 1),
            Crystite => ("planet.crystite", 0, 1, 1),
            Auctions => ("land.auctions", 0, 1, 1),
            Corral => ("store.mules", 0, 40, 2),
            Fortunes => ("personal.chance", 0, 1000, 125),
            Luck => ("production.spread", 0, 2, 1),
            BotCash => ("start.bot_bonus", -1000, 5000, 200),
            Fair => ("planet.fair", 0, 1, 1),
            Known => ("planet.known", 0, 1, 1),
            Mirrored => ("planet.mirrored", 0, 1, 1),
            Wrap => ("planet.wrap", 0, 1, 1),
            Lakes => ("planet.lakes", 0, 16, 1),
            Tunnels => ("planet.tunnels", 0, 2, 1),
            Storms => ("planet.storms", 0, 3, 1),
            Peaks => ("planet.peaks_a_row", 0, 6, 1),
            Deposits => ("planet.deposits", 0, 12, 1),
            Cash(_) => ("start.cash", 0, 20_000, 200),
            Food(_) => ("start.food", 0, 40, 2),
            Estates | Plots(_) => ("start.plots", 0, 3, 1),
            Mules(_) => ("start.mules", 0, 3, 1),
            Pace(_) => ("turn_pace", 1, 4, 1),
        }
    }

    /// Returns the option for a rule file's key. If each seat has its own, it returns the first seat's.
    pub fn from_rule_key(key: &str) -> Option<Self> {
        let seats = Self::PER_SEAT_OPTIONS.map(|option| option(Seat::FIRST));
        seats
            .into_iter()
            .chain(Self::GAME_TAB_OPTIONS)
            .chain(Self::PLANET_TAB_OPTIONS)
            .find(|option| option.key_and_range().0 == key)
    }

    /// Returns this option for every seat, if each seat has its own.
    pub fn for_all_seats(self, rules: &Rules) -> Option<PerSeat<RuleOption>> {
        let mut rows = Self::PER_SEAT_OPTIONS.into_iter().map(|option| rules.per_seat(option));
        rows.find(|row| row.contains(&self))
    }

    /// Returns the variant's name, which follows `dial-` in the option's text keys.
    fn variant_name(self) -> String {
        format!("{self:?}").split('(').next().unwrap_or_default().into()
    }

    pub fn label(self) -> String {
        t!(format!("dial-{}", self.variant_name()))
    }

    /// Returns the sentence that explains the option to a player.
    pub fn help_text(self) -> String {
        t!(format!("dial-{}-about", self.variant_name()))
    }

    /// Returns whether the option is only ever on or off.
    pub fn is_on_or_off(self) -> bool {
        self.key_and_range().2 == 1
    }

    pub fn value(self, rules: &Rules) -> i32 {
        let Rules { start, planet, .. } = rules;
        match self {
            Rounds => rules.rounds,
            Living => rules.living.enabled.into(),
            Crystite => planet.crystite.into(),
            Auctions => rules.land.auctions.into(),
            Corral if rules.store.restock_mules > 0 => rules.store.restock_mules,
            Corral => rules.store.mules,
            Fortunes => rules.personal.chance,
            Luck => rules.production.spread,
            BotCash => start.bot_bonus.0 as i32,
            Fair => planet.fair.into(),
            Known => planet.known.into(),
            Mirrored => planet.mirrored.into(),
            Wrap => planet.wrap.into(),
            Lakes => planet.lakes.into(),
            Tunnels => planet.tunnels.into(),
            Storms => planet.storms.into(),
            Estates => start.plots.into_iter().min().unwrap_or(0).into(),
            Peaks => planet.peaks_a_row,
            Deposits => planet.deposits,
            Cash(seat) => start.cash[seat].0 as i32,
            Food(seat) => start.food[seat],
            Plots(seat) => start.plots[seat].into(),
            Mules(seat) => start.mules[seat].into(),
            Pace(seat) => rules.turn_pace[seat],
        }
    }

    /// Returns the option's value as a player reads it.
    pub fn value_text(self, rules: &Rules) -> String {
        match (self, self.value(rules)) {
            (_, 0) if self.is_on_or_off() => t!("off"),
            _ if self.is_on_or_off() => t!("on"),
            (Cash(_) | BotCash, amount) => format_money(Money(amount.into())),
            (Fortunes, chance) => t!("percent", share = (chance + 5) / 10),
            (Pace(_), pace) => format!("{pace}×"),
            (_, value) => value.to_string(),
        }
    }

    /// Moves the option one step, or toggles a switch. A file may have set a value outside the editor's range, and such
    /// a value can only move back towards the range.
    pub fn step_value(self, rules: &mut Rules, direction: i8) {
        let ((_, min, max, step), value) = (self.key_and_range(), self.value(rules));
        let turned = match direction {
            _ if self.is_on_or_off() => 1 - value,
            1.. => (value + step).min(max).max(value),
            _ => (value - step).max(min).min(value),
        };
        self.set_value(rules, turned);
    }

    fn set_value(self, rules: &mut Rules, value: i32) {
        let (Rules { start, planet, store, .. }, is_on) = (&mut *rules, value == 1);
        match self {
            Rounds => rules.rounds = value,
            // The living planet comes with the numbers that its preset was tuned with.
            Living => rules.living = preset_rules(if is_on { "living" } else { "standard" }).living,
            Crystite => planet.crystite = is_on,
            Auctions => rules.land.auctions = is_on,
            // Where the corral is restocked each round, that is the number that counts.
            Corral if store.restock_mules > 0 => store.restock_mules = value.max(1),
            Corral => store.mules = value,
            Fortunes => rules.personal.chance = value,
            Luck => rules.production.spread = value,
            BotCash => start.bot_bonus = Money(value.into()),
            Fair => {
                // The deposits follow the matching preset, unless the player has changed them.
                let [mut from, mut to] = ["standard", "fair"].map(|name| preset_rules(name).planet);
                if !is_on {
                    std::mem::swap(&mut from, &mut to);
                }
                if (planet.deposits, planet.deposit_spacing) == (from.deposits, from.deposit_spacing) {
                    (planet.deposits, planet.deposit_spacing) = (to.deposits, to.deposit_spacing);
                }
                planet.fair = is_on;
            }
            Known => planet.known = is_on,
            Mirrored => planet.mirrored = is_on,
            Wrap => planet.wrap = is_on,
            Lakes => planet.lakes = value as u8,
            Tunnels => planet.tunnels = value as u8,
            Storms => planet.storms = value as u8,
            Estates => start.plots = start.plots.map(|_| value as u8),
            Peaks => planet.peaks_a_row = value,
            Deposits => planet.deposits = value,
            Cash(seat) => start.cash[seat] = Money(value.into()),
            Food(seat) => start.food[seat] = value,
            Plots(seat) => start.plots[seat] = value as u8,
            Mules(seat) => start.mules[seat] = value as u8,
            Pace(seat) => rules.turn_pace[seat] = value,
        }
    }
}

#[cfg(test)]
mod tests {
    use faracre_rules::SeatCount;

    use super::*;

    #[test]
    fn each_option_changes_its_own_key_and_both_its_ends_are_allowed_in_a_rule_file() {
        let seats = RuleOption::PER_SEAT_OPTIONS.map(|option| option(SeatCount::STANDARD.as_slice()[2]));
        for option in
            RuleOption::GAME_TAB_OPTIONS.into_iter().chain(RuleOption::PLANET_TAB_OPTIONS).chain(seats)
        {
            let (key, min, max, _) = option.key_and_range();
            let texts = [min, max].map(|value| {
                let mut rules = preset_rules("standard");
                option.set_value(&mut rules, value);
                assert_eq!(option.value(&Rules::from_toml(&rules.to_toml()).unwrap()), value, "{option:?}");
                let table = toml::Value::try_from(&rules).unwrap();
                key.split('.').fold(&table, |table, name| &table[name]).to_string()
            });
            assert_ne!(texts[0], texts[1], "{option:?}");
        }
    }
}
