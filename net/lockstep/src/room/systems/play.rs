//! Runs the game's clock, and puts stand-ins in the seats of absent players.

use std::time::Duration;

use faracre_record::Host;
use faracre_rules::{PerSeat, Phase, Ticks};

use crate::protocol::{Chair, ClockMode, TableSettings};
use crate::room::state::{Attendance, GuestSendState, HostedGame, InputQueue, Room};

/// Beyond a round trip, a bid needs this long for the guest's jitter buffer, its screen and one lost heartbeat.
const BID_DELAY_MARGIN: Duration = Duration::from_millis(140);

impl Room {
    /// Begins to host a new or a resumed game, with bots in the seats that have no member.
    pub(super) fn begin_hosting_game(
        &mut self,
        host: Host,
        bot_seed: u64,
        queues: PerSeat<InputQueue>,
        attendance: Attendance,
    ) {
        let mut game = HostedGame::new(host, bot_seed, queues, attendance, &self.settings);
        for seat in game.inputs.seats.seats() {
            let bot_name = self.settings.bots.get(seat).filter(|_| game.inputs.seats[seat].member.is_none());
            game.set_pilot(seat, bot_name.map(|name| self.services.bot(name, bot_seed)));
        }
        self.game = Some(game);
        self.rewrite_files();
    }

    pub(super) fn clock_mode(&self) -> ClockMode {
        match self.game.as_ref().filter(|game| self.is_ticking() && !game.committer.pacer.is_counting_in()) {
            Some(game) if self.settings.fast_forwards && game.committer.only_bots_act() => {
                ClockMode::FastForward
            }
            Some(_) => ClockMode::Normal,
            None => ClockMode::Stopped,
        }
    }

    pub(super) fn play_due_ticks(&mut self) {
        if !self.is_ticking() {
            self.game.iter_mut().for_each(|game| game.committer.pacer.skip_to(self.now));
            return self.catch_up();
        }
        let bid_delay = self.land_bid_delay();
        let is_heartbeat_due = self.guest_feeds().any(|feed| feed.is_heartbeat_due(self.now));
        self.update_stand_ins();
        let Some(game) = &mut self.game else { return };
        game.inputs.bid_delay = bid_delay;
        game.committer.pacer.fast_forward =
            if self.settings.fast_forwards { TableSettings::FAST_FORWARD_SPEED } else { 1.0 };
        game.committer.advance(self.now, &mut game.host, &mut game.inputs);
        if is_heartbeat_due {
            game.committer.simulate_if_frames_possible(&mut game.host, &mut game.inputs);
        }
        self.collect_frames();
    }

    /// Brings [`Self::view`] up to the last committed tick.
    pub fn catch_up(&mut self) {
        if let Some(game) = self.game.as_mut().filter(|game| !game.is_over()) {
            game.committer.catch_up(&mut game.host, &mut game.inputs);
            self.collect_frames();
        }
    }

    /// Must follow every step of the simulation. Otherwise the journal could record a tick without its frames.
    pub(super) fn collect_frames(&mut self) {
        let first_needed_tick = self
            .guest_feeds()
            .filter_map(GuestSendState::first_tick_guest_needs)
            .min()
            .unwrap_or(Ticks::NEVER);
        let Some(game) = &mut self.game else { return };
        game.collect_frames(first_needed_tick);
        if game.is_over() {
            game.committer.record_hash_check(game.host.view());
            self.prepare_for_rematch();
        }
    }

    /// Opens the seats of players who were kicked during the game. Everybody else keeps their seat.
    pub(super) fn prepare_for_rematch(&mut self) {
        for seat in self.chairs.seats() {
            if self.chairs[seat].member().is_some_and(|id| self.index_of_member(id).is_none()) {
                self.chairs[seat] = Chair::Open;
            }
        }
        self.mark_roster_and_ledger_changed();
    }

    fn update_stand_ins(&mut self) {
        let Some(game) = &mut self.game else { return };
        for seat in game.inputs.seats.seats() {
            let queue = &mut game.inputs.seats[seat];
            let Some(id) = queue.member else { continue };
            let member = self.members.iter().find(|member| member.id == id);
            queue.is_silent = member.is_none_or(|member| !member.may_hold_direction(self.now));
            let needs_stand_in = queue.is_idle
                || queue.has_conceded
                || member.is_none_or(|member| member.needs_stand_in(self.now, self.settings.stand_in_wait));
            if std::mem::replace(&mut queue.has_stand_in, needs_stand_in) != needs_stand_in {
                game.set_pilot(seat, needs_stand_in.then(|| self.services.stand_in(game.bot_seed)));
                self.roster_revision += 1;
            }
        }
    }

    /// Every bid for land is delayed as long as the slowest player's bids take to arrive. The delay stays within the
    /// grace period, so that a last-moment bid still counts.
    fn land_bid_delay(&self) -> Ticks {
        let bidding = self.game.as_ref().filter(|game| game.host.calendar().phase == Phase::Bidding);
        let Some(view) = bidding.map(HostedGame::view) else {
            return Ticks::ZERO;
        };
        let pings = self
            .players()
            .filter(|member| member.is_present())
            .map(|member| Duration::from_millis(member.ping.into()));
        let Some(longest) = pings.clone().max().filter(|_| pings.count() > 1) else { return Ticks::ZERO };
        let ticks = (longest + BID_DELAY_MARGIN).as_secs_f64() * self.settings.speed * Ticks::SECOND.0 as f64;
        Ticks(ticks as i64).min(view.rules().time.grace - Ticks::ONE)
    }
}
