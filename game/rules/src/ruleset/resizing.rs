//! Changes the number of seats of a finished rule set, as the menus and a growing table do.

use std::sync::OnceLock;

use super::load::{RuleFile, RulesError};
use super::scaling::{SCALED_KEYS, value_mut};
use super::sections::Rules;
use crate::seat::{Seat, SeatCount};

impl Rules {
    /// Returns `None` if there is no such preset, or if it gives each of its four seats a different start.
    pub fn preset_for_seats(name: &str, seats: SeatCount) -> Option<&'static Self> {
        type BySeats = [OnceLock<Option<Box<Rules>>>; SeatCount::MAX.get()];
        static RULES_BY_PRESET: [BySeats; Rules::ALL_PRESETS.len()] =
            [const { [const { OnceLock::new() }; _] }; _];
        let index = Self::ALL_PRESETS.iter().position(|&preset| preset == name)?;
        let read = || Self::from_toml(&format!("extends = '{name}'\nseats = {seats}")).ok().map(Box::new);
        RULES_BY_PRESET[index][seats.get() - 1].get_or_init(read).as_deref()
    }

    /// Returns these rules for another number of seats. It fails if a per-seat key differs between the seats, or if
    /// the map's size follows from the seats and a drawn map or mask no longer fits.
    pub fn with_seats(&self, seats: SeatCount) -> Result<Self, RulesError> {
        if seats == self.seats {
            return Ok(self.clone());
        }
        let text = format!("seats = {seats}\nteams = {:?}", self.teams_for_seats(seats));
        let resized = RuleFile::parse(&text)?.apply_over(Some(self)).map_err(|error| match error {
            RulesError::AtLine { problem, .. } => RulesError::Invalid(problem),
            other => other,
        })?;

        // Scaling rounds, so going up a seat and down again would drift. Keys that the player hasn't changed are
        // therefore taken from the preset at the new size.
        let preset = self.differences().preset;
        let usual = Self::preset_for_seats(preset, self.seats).zip(Self::preset_for_seats(preset, seats));
        let Some((before, after)) = usual.filter(|(_, after)| after.grid() == resized.grid()) else {
            return Ok(resized);
        };
        let [mut own, mut before, mut after, mut resized] =
            [self, before, after, &resized].map(Self::to_table);
        for (key, _) in SCALED_KEYS {
            if value_mut(&mut own, key) == value_mut(&mut before, key) {
                *value_mut(&mut resized, key) = value_mut(&mut after, key).clone();
            }
        }
        Self::from_table(resized)
    }

    /// Rules that give the seats different starts, as `heirs` does, can't change their number of seats.
    pub fn has_equal_starts(&self) -> bool {
        let start = &self.start;
        let of_seat = |seat| {
            (
                start.cash[seat],
                start.food[seat],
                start.energy[seat],
                start.smithore[seat],
                start.crystite[seat],
                start.plots[seat],
                start.mules[seat],
            )
        };
        self.seats().all(|seat| of_seat(seat) == of_seat(Seat::FIRST))
    }

    /// Each new seat joins the smallest team. If only one team would be left, there are no teams.
    fn teams_for_seats(&self, seats: SeatCount) -> Vec<u8> {
        let mut teams: Vec<u8> = self.teams.iter().copied().take(seats.get()).collect();
        while let Some(smallest) = smallest_team(&teams).filter(|_| teams.len() < seats.get()) {
            teams.push(smallest);
        }
        if teams.iter().all(|&team| team == teams[0]) { Vec::new() } else { teams }
    }
}

fn smallest_team(teams: &[u8]) -> Option<u8> {
    teams.iter().copied().min_by_key(|&team| teams.iter().filter(|&&other| other == team).count())
}
