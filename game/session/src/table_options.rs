//! The choices that go with any level: the climate, the number of seats, teams, talents and private assays.

use faracre_rules::{Climate, Rules, RulesError, SeatCount};

use crate::plan::preset_rules;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TableOption {
    Seats(SeatCount),
    /// Neighbouring seats are put in this many teams. With 0, everybody plays for themselves.
    Teams(usize),
    Talents(bool),
    PrivateAssays(bool),
    Climate(Climate),
}

impl TableOption {
    /// Rules that differ from their preset only in these keys are not called house rules.
    pub const RULE_KEYS: [&str; 5] = ["climate", "seats", "teams", "talents", "private_assays"];

    /// Beyond this many teams, some player would have no teammate. Three players can still play two against one.
    pub fn most_teams(seats: usize) -> usize {
        (seats / 2).max(2)
    }

    /// Fails only for a number of seats that the rules can't have.
    pub fn apply_to(self, rules: &Rules) -> Result<Rules, RulesError> {
        let (mut rules, seats) = (rules.clone(), rules.seats.get());
        match self {
            Self::Seats(count) => {
                let resized = rules.with_seats(count)?;
                let has_too_many_teams = !resized.teams.is_empty()
                    && (resized.side_count() > Self::most_teams(count.get()) || count.get() == 2);
                return if has_too_many_teams {
                    Self::Teams(resized.side_count()).apply_to(&resized)
                } else {
                    Ok(resized)
                };
            }
            Self::Teams(count) if count < 2 || seats == 2 || rules.cooperative => rules.teams.clear(),
            Self::Teams(count) => {
                rules.teams =
                    (0..seats).map(|seat| (seat * count.min(Self::most_teams(seats)) / seats) as u8).collect()
            }
            Self::Talents(are_on) => rules.talents.fill(are_on),
            Self::PrivateAssays(are_on) => rules.private_assays = are_on,
            Self::Climate(climate) => rules.climate = climate,
        }
        Ok(rules)
    }
}

/// Returns a level's rules with the options of the present ones, as far as that level allows them.
pub fn level_with_same_options(level: &str, present: &Rules) -> Rules {
    let options = [
        TableOption::Seats(present.seats),
        TableOption::Teams(if present.teams.is_empty() { 0 } else { present.side_count() }),
        TableOption::Talents(present.talents.contains(&true)),
        TableOption::PrivateAssays(present.private_assays),
        TableOption::Climate(present.climate),
    ];
    let mut rules = options
        .into_iter()
        .fold(preset_rules(level), |rules, option| option.apply_to(&rules).unwrap_or(rules));
    rules.private_assays &= rules.planet.crystite;
    rules
}
