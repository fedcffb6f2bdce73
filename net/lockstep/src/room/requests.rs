//! What members may ask of the table, and who may ask it.

use faracre_rules::{Rules, Seat, Settler};

use super::outcome::Attendance;
use super::{Room, TableConfig};
use crate::protocol::{Chair, MemberId, Refusal, Request, RequestError, TableSettings};

fn require(holds: bool, otherwise: RequestError) -> Result<(), RequestError> {
    if holds { Ok(()) } else { Err(otherwise) }
}

impl Room {
    pub(super) fn take_request(&mut self, index: usize, request: Request) -> Result<(), Refusal> {
        let id = self.members[index].id;
        let draft =
            self.members[index].feed.as_mut().map(|feed| &mut feed.draft).ok_or(Refusal::Malformed)?;
        let request = match request {
            Request::RulesPart { bytes, .. } if draft.len() + bytes.len() > Request::MAX_RULES_BYTES => {
                return Err(Refusal::Malformed);
            }
            Request::RulesPart { bytes, is_last } => {
                draft.extend(bytes);
                if !is_last {
                    return Ok(());
                }
                Request::Rules(String::from_utf8(std::mem::take(draft)).map_err(|_| Refusal::Malformed)?)
            }
            whole => whole,
        };
        if !self.members[index].requests.try_take(self.now) {
            return Err(Refusal::Flood);
        }
        if let Err(complaint) = self.grant(index, request)
            && let Some(feed) = self.index_of(id).and_then(|index| self.members[index].feed.as_mut())
        {
            feed.complaint = Some(complaint);
        }
        Ok(())
    }

    fn grant(&mut self, index: usize, request: Request) -> Result<(), RequestError> {
        let id = self.members[index].id;
        match request {
            Request::Say(text) => return self.say(index, text),
            Request::Desync(tick) => {
                self.members[index].feed.iter_mut().for_each(|feed| feed.dispute(tick));
                return Ok(());
            }
            Request::HasGameFile => self.members[index].follows_game &= self.withholds_or_plays(),
            Request::Pause | Request::Resume => {
                require(self.first_seat(id).is_some(), RequestError::PlayersOnly)?;
                self.vote(index, request == Request::Pause);
            }
            Request::Leave => {
                self.dismiss(index, Refusal::Left);
                self.members[index].has_left = true;
            }
            Request::Kick(other) => {
                require(index == 0, RequestError::LeaderOnly)?;
                let other =
                    self.index_of(other).filter(|&other| other != index).ok_or(RequestError::OutOfRange)?;
                let is_rival = self.is_playing() && self.first_seat(self.members[other].id).is_some();
                require(
                    !(self.starts_by_itself() || (self.terms.is_public && is_rival)),
                    RequestError::Fixed,
                )?;
                self.kick(other, Refusal::Kicked);
            }
            Request::ReplaceLeader(wants_another) => self.vote_on_leader(index, wants_another)?,
            Request::GiveLead(to) => {
                require(index == 0, RequestError::LeaderOnly)?;
                self.give_lead(to)?;
            }
            Request::GiveSeat { seat, to } => {
                require(index == 0, RequestError::LeaderOnly)?;
                require(!self.terms.is_public, RequestError::Fixed)?;
                self.give_seat(seat, to)?;
            }
            _ if self.withholds_or_plays() => return Err(RequestError::GameInProgress),
            Request::Sit { .. }
            | Request::Stand(_)
            | Request::Move { .. }
            | Request::Species(..)
            | Request::Name(..)
            | Request::Ready(_) => {
                self.arrange(index, request)?;
            }
            _ if index != 0 => return Err(RequestError::LeaderOnly),
            _ if self.starts_by_itself() => return Err(RequestError::Fixed),
            _ => self.direct(request)?,
        }
        self.note_change();
        Ok(())
    }

    /// With the other seats of the same machine, since their people lost their token together.
    fn give_seat(&mut self, seat: Seat, to: MemberId) -> Result<(), RequestError> {
        let from = self.chairs[seat].member().ok_or(RequestError::OutOfRange)?;
        let loser = self.index_of(from);
        require(loser.is_none_or(|loser| self.members[loser].is_away), RequestError::SeatTaken)?;
        let is_watching = |&heir: &usize| self.members[heir].is_here() && self.first_seat(to).is_none();
        let heir = self.index_of(to).filter(is_watching).ok_or(RequestError::OutOfRange)?;

        for chair in &mut self.chairs.0 {
            if let Chair::Person { member, is_ready, .. } = chair
                && *member == from
            {
                (*member, *is_ready) = (to, false);
            }
        }
        if let Chair::Person { name, .. } = &mut self.chairs[seat] {
            name.clone_from(&self.members[heir].name);
        }
        let Some(play) = self.play.as_mut().filter(|play| !play.is_over()) else { return Ok(()) };
        for given in play.seats_of(from).collect::<Vec<_>>() {
            // What the heir makes of the seat isn't its first holder's result.
            let patron = self.members[heir].patron.filter(|_| given == seat);
            play.register.seats[given] = Attendance::latecomer(patron, play.known());
            let inlet = &mut play.inlets.seats[given];
            (inlet.member, inlet.is_idle) = (Some(to), false);
            inlet.forget_untaken();
        }
        // A sync tells each its seats, and makes any inputs that are on their way stale.
        for index in loser.into_iter().chain([heir]) {
            self.members[index].feed.iter_mut().for_each(|feed| feed.start_afresh());
        }
        Ok(())
    }

    fn own(&mut self, id: MemberId, seat: Seat) -> Result<&mut Chair, RequestError> {
        Some(&mut self.chairs[seat])
            .filter(|chair| chair.member() == Some(id))
            .ok_or(RequestError::NotYourSeat)
    }

    /// A member's own seats.
    fn arrange(&mut self, index: usize, request: Request) -> Result<(), RequestError> {
        let id = self.members[index].id;
        match request {
            Request::Sit { seat, name, species } => {
                require(self.chairs[seat] == Chair::Open, RequestError::SeatTaken)?;
                let is_second = self.terms.is_public && self.first_seat(id).is_some();
                require(!is_second && !self.members[index].only_watches, RequestError::Fixed)?;
                require(Settler::check_name(&name).is_ok(), RequestError::BadText)?;
                let name = if self.first_seat(id).is_some() {
                    self.free_name(name.trim(), true)
                } else {
                    self.members[index].name.clone()
                };
                self.chairs[seat] = Chair::Person { member: id, name, species, is_ready: false };
            }
            Request::Stand(seat) => *self.own(id, seat)? = Chair::Open,
            Request::Move { from, to } => {
                self.own(id, from)?;
                require(self.chairs[to].member().is_none_or(|sitter| sitter == id), RequestError::SeatTaken)?;
                self.chairs.0.swap(from.index(), to.index());
                self.settings.bots.0.swap(from.index(), to.index());
            }
            Request::Species(seat, chosen) => {
                if let Chair::Person { species, .. } = self.own(id, seat)? {
                    *species = chosen;
                }
            }
            Request::Name(seat, wanted) => {
                require(Settler::check_name(&wanted).is_ok(), RequestError::BadText)?;
                self.own(id, seat)?;
                let is_accounts =
                    self.members[index].account().is_some() && self.first_seat(id) == Some(seat);
                require(!is_accounts, RequestError::Fixed)?;
                self.rename(index, Some(seat), wanted.trim());
            }
            Request::Ready(ready) => self.set_ready(ready, |member| member == id),
            _ => {}
        }
        Ok(())
    }

    /// The leader's choices.
    fn direct(&mut self, request: Request) -> Result<(), RequestError> {
        match request {
            Request::SetBot(seat, is_bot) => {
                require(self.chairs[seat].member().is_none(), RequestError::SeatTaken)?;
                self.chairs[seat] = if is_bot { Chair::Bot } else { Chair::Open };
            }
            Request::Preset(_) | Request::Rules(_) | Request::Simultaneous(_) if self.terms.is_public => {
                return Err(RequestError::Fixed);
            }
            Request::Preset(name) => self.change_rules(|| Rules::preset(&name).ok())?,
            Request::Rules(text) => self.change_rules(|| Rules::from_toml(&text).ok())?,
            Request::Clocks(clocks) => {
                self.settings.clocks = clocks;
                self.set_ready(false, |_| true);
            }
            Request::Simultaneous(at_once) => {
                self.settings.simultaneous = at_once;
                self.set_ready(false, |_| true);
            }
            Request::Rival(seat, name) => {
                require(self.services.offers(&name), RequestError::OutOfRange)?;
                self.settings.bots[seat] = name;
            }
            Request::FastForward(allowed) => self.settings.fast_forwards = allowed,
            Request::StandInWait(seconds) => {
                require(TableSettings::STAND_IN_WAITS.contains(&seconds), RequestError::OutOfRange)?;
                self.settings.stand_in_wait = seconds;
            }
            _ => {}
        }
        Ok(())
    }

    fn change_rules(&mut self, read: impl FnOnce() -> Option<Rules>) -> Result<(), RequestError> {
        require(self.members[0].rule_changes.try_take(self.now), RequestError::TooTalkative)?;
        // The other tables wait meanwhile. A planet that fails its checks is announced at the landing.
        let rules = read().filter(|rules| rules.check_quickly().is_ok()).ok_or(RequestError::OutOfRange)?;
        let TableConfig { rules, preset, .. } = TableConfig::new(rules, Seat::ALL.len(), self.settings.speed);
        (self.settings.preset, self.settings.rounds) = (preset.map(String::from), rules.rounds);
        (self.rules, self.rules_edition) = (rules, self.rules_edition + 1);
        // Nobody starts under rules that they haven't seen.
        self.set_ready(false, |_| true);
        Ok(())
    }

    pub(super) fn set_ready(&mut self, ready: bool, whose: impl Fn(MemberId) -> bool) {
        for chair in &mut self.chairs.0 {
            if let Chair::Person { member, is_ready, .. } = chair
                && whose(*member)
            {
                *is_ready = ready;
            }
        }
    }
}
