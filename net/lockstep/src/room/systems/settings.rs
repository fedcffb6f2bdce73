//! Applies the leader's changes to the table's rules, settings and bots, between games.

use faracre_rules::{PerSeat, Rules, SeatCount};

use crate::protocol::{Chair, Request, RequestError, TableSettings};
use crate::room::state::{DEFAULT_BOT, Room, preset_name};

impl Room {
    pub(super) fn handle_settings_request(&mut self, request: Request) -> Result<(), RequestError> {
        match request {
            Request::SetBot(seat, _) if self.chairs[seat].member().is_some() => {
                return Err(RequestError::SeatTaken);
            }
            Request::SetBot(seat, is_bot) => {
                self.chairs[seat] = if is_bot { Chair::Bot } else { Chair::Open }
            }
            Request::Preset(_) | Request::Rules(_) | Request::Simultaneous(_) if self.terms.is_public => {
                return Err(RequestError::Fixed);
            }
            Request::Preset(name) => {
                let resized = Rules::preset_for_seats(&name, self.rules.seats);
                self.change_rules(|| resized.cloned().or_else(|| Rules::preset(&name).ok()))?
            }
            Request::Rules(text) => self.change_rules(|| Rules::from_toml(&text).ok())?,
            Request::Clocks(clocks) => {
                self.settings.clocks = clocks;
                self.set_ready(false, |_| true);
            }
            Request::Simultaneous(simultaneous) => {
                self.settings.simultaneous = simultaneous;
                self.set_ready(false, |_| true);
            }
            Request::AllowSpectators(are_allowed) => self.settings.refuses_spectators = !are_allowed,
            Request::FastForward(is_allowed) => self.settings.fast_forwards = is_allowed,
            Request::ChooseBot(seat, name) if self.services.is_bot_offered(&name) => {
                self.settings.bots[seat] = name
            }
            Request::StandInWait(seconds)
                if TableSettings::STAND_IN_WAIT_RANGE_SECONDS.contains(&seconds) =>
            {
                self.settings.stand_in_wait = seconds;
            }
            _ => return Err(RequestError::OutOfRange),
        }
        Ok(())
    }

    fn change_rules(&mut self, parse: impl FnOnce() -> Option<Rules>) -> Result<(), RequestError> {
        if !self.members[0].rule_change_limit.try_take(self.now) {
            return Err(RequestError::TooTalkative);
        }
        // Other tables wait while this runs, so only the quick checks are made. If the planet fails the slow ones,
        // the players are told at the landing.
        let rules = parse()
            .filter(|rules| rules.check_playable_except_fairness().is_ok())
            .ok_or(RequestError::OutOfRange)?;
        self.adopt_rules(rules);
        Ok(())
    }

    /// Makes room for one more friend between games. A public table keeps the size that strangers came for, and so do
    /// rules that are written for one size.
    pub(super) fn add_seat_if_all_are_taken(&mut self) {
        let is_full = self.chairs.iter().all(|chair| chair.member().is_some());
        if !is_full || self.is_playing_as_guests_see_it() || self.terms.is_public {
            return;
        }
        let larger =
            SeatCount::new(self.chairs.len() + 1).and_then(|seats| self.rules.with_seats(seats).ok());
        if let Some(rules) = larger.filter(|rules| rules.check_playable_except_fairness().is_ok()) {
            self.adopt_rules(rules);
        }
    }

    fn adopt_rules(&mut self, rules: Rules) {
        self.resize_table(rules.seats);
        (self.settings.preset, self.settings.rounds) = (preset_name(&rules), rules.rounds);
        (self.rules, self.rules_revision) = (rules, self.rules_revision + 1);
        // Nobody should start a game under rules that they haven't seen.
        self.set_ready(false, |_| true);
    }

    /// New seats are open. A person whose seat is removed takes an open one, or else a bot's, or else watches.
    fn resize_table(&mut self, seats: SeatCount) {
        let removed = self.chairs.iter().skip(seats.get());
        let displaced: Vec<_> = removed.filter(|chair| chair.member().is_some()).cloned().collect();
        self.chairs = PerSeat::new(seats, |seat| self.chairs.get(seat).cloned().unwrap_or(Chair::Open));
        *self.settings.bots = PerSeat::new(seats, |seat| {
            self.settings.bots.get(seat).map_or(DEFAULT_BOT.into(), String::clone)
        });
        for person in displaced {
            let vacant = self.chairs.iter_mut().filter(|chair| chair.member().is_none());
            if let Some(chair) = vacant.min_by_key(|chair| **chair == Chair::Bot) {
                *chair = person;
            }
        }
    }
}
