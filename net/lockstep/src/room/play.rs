//! A table's game: running its clock, and covering for the absent.

use std::collections::VecDeque;
use std::time::Duration;

use faracre_rules::{PerSeat, Phase, Seat, Ticks, View};

use super::Room;
use super::checkpoint::Checkpoints;
use super::inlet::{Inlet, Inlets};
use super::outcome::Register;
use super::sealer::Sealer;
use crate::protocol::{Chair, ClockMode, Commitment, InputBatch, MemberId, Refusal, TableSettings};
use faracre_record::Record;
use faracre_record::{Frame, Host};

/// A guest that is further behind than these gets a snapshot instead.
const FRAMES_KEPT: usize = 600;
/// What a bid takes beyond a round trip: the guest's smoothing, its frames, and a lost pulse.
const BID_MARGIN: Duration = Duration::from_millis(140);

pub struct Play {
    pub host: Host,
    pub commitment: Commitment,
    /// Not derived from the secret, or the bots' moves would tell something of it.
    pub bot_seed: u64,
    pub inlets: Inlets,
    pub register: Register,
    /// As of the simulation's last step.
    pub round: i32,
    /// Every frame from `recent_from` on.
    pub recent: VecDeque<Frame>,
    pub recent_from: Ticks,
    /// The game file as far as it has been journalled, and the frames since.
    pub archive: Vec<u8>,
    pub unwritten: Vec<Frame>,
    is_archive_sealed: bool,
    pub checkpoints: Checkpoints,
    sealer: Sealer,
}

impl Play {
    pub fn view(&self) -> View<'_> {
        self.host.view()
    }

    pub fn is_over(&self) -> bool {
        self.host.is_over()
    }

    pub fn next_tick_in(&self) -> Duration {
        self.sealer.pace.next_tick_in(self.sealer.only_bots_act())
    }

    pub fn tick_length(&self) -> Option<Duration> {
        Duration::try_from_secs_f64(self.sealer.pace.tick_length(self.sealer.only_bots_act())).ok()
    }

    /// It has every frame before this tick.
    pub fn known(&self) -> Ticks {
        self.sealer.known(&self.host)
    }

    pub fn seats_of(&self, id: MemberId) -> impl Iterator<Item = Seat> {
        Seat::ALL.into_iter().filter(move |&seat| self.inlets.seats[seat].member == Some(id))
    }

    pub fn taken(&self) -> PerSeat<u32> {
        PerSeat::from_fn(|seat| self.inlets.seats[seat].taken)
    }

    pub fn backlog_bytes(&self) -> usize {
        let size =
            |frame: &Frame| size_of_val(frame) + size_of_val(&*frame.inputs) + size_of_val(&*frame.reveals);
        self.recent.iter().map(size).chain(self.inlets.seats.0.iter().map(Inlet::backlog_bytes)).sum()
    }

    /// Brings the archive up to date, and gives the bytes that this added to it.
    pub fn archive_frames(&mut self) -> &[u8] {
        let length = self.archive.len();
        Record::put_frames(&mut self.archive, &std::mem::take(&mut self.unwritten));
        if let Some(seal) = self.host.file().seal.filter(|_| !self.is_archive_sealed) {
            Record::Seal(seal).put(&mut self.archive);
            self.is_archive_sealed = true;
        }
        &self.archive[length..]
    }

    /// From a bot to a person.
    pub fn hand_over(&mut self, seat: Seat, to: MemberId) {
        self.sealer.set_pilot(&mut self.host, &mut self.inlets, seat, None);
        self.inlets.seats[seat].member = Some(to);
    }

    pub fn take(&mut self, id: MemberId, batch: &InputBatch) -> Result<(), Refusal> {
        let inlet = Some(&mut self.inlets.seats[batch.seat]).filter(|inlet| inlet.member == Some(id));
        inlet.map(|inlet| inlet.take(batch)).ok_or(Refusal::NotYourSeat)
    }
}

impl Room {
    /// Takes over a new or resumed game.
    pub(super) fn seat_game(
        &mut self,
        mut host: Host,
        bot_seed: u64,
        members: PerSeat<Option<MemberId>>,
        taken: PerSeat<u32>,
        register: Register,
    ) {
        let (mut inlets, mut sealer) =
            (Inlets::new(self.settings.check_period()), Sealer::new(&host, self.settings.speed));
        for seat in Seat::ALL {
            (inlets.seats[seat].member, inlets.seats[seat].taken) = (members[seat], taken[seat]);
            let bot = members[seat].is_none().then(|| self.services.bot(&self.settings.bots[seat], bot_seed));
            sealer.set_pilot(&mut host, &mut inlets, seat, bot);
        }
        let (archive, commitment) = (host.file().to_bytes(), Commitment::to(&host.file().game.secret));
        host.take_frames();
        self.play = Some(Play {
            commitment,
            bot_seed,
            inlets,
            register,
            round: host.view().round(),
            recent: VecDeque::new(),
            recent_from: host.view().tick(),
            archive,
            unwritten: Vec::new(),
            is_archive_sealed: host.is_over(),
            checkpoints: Checkpoints::default(),
            sealer,
            host,
        });
        self.rewrite_files();
    }

    pub(super) fn clock_mode(&self) -> ClockMode {
        match &self.play {
            Some(play) if self.is_ticking() && self.settings.fast_forwards && play.sealer.only_bots_act() => {
                ClockMode::FastForward
            }
            _ if self.is_ticking() => ClockMode::Normal,
            _ => ClockMode::Stopped,
        }
    }

    /// As long as the furthest rival's bids take, but within the grace, so that a last one still counts.
    fn bid_delay(&self) -> Ticks {
        let Some(view) = self.view().filter(|view| view.phase() == Phase::Bidding) else {
            return Ticks::ZERO;
        };
        let players =
            self.members.iter().filter(|member| member.is_here() && self.first_seat(member.id).is_some());
        let pings = players.map(|member| Duration::from_millis(member.ping.into()));
        let Some(longest) = pings.clone().max().filter(|_| pings.count() > 1) else { return Ticks::ZERO };
        let ticks = (longest + BID_MARGIN).as_secs_f64() * self.settings.speed * Ticks::SECOND.0 as f64;
        Ticks(ticks as i64).min(view.rules().time.grace - Ticks::ONE)
    }

    pub(super) fn run_play(&mut self) {
        let (is_ticking, bid_delay) = (self.is_ticking(), self.bid_delay());
        let Some(play) = &mut self.play else { return };
        if !is_ticking {
            play.sealer.pace.hold(self.now);
            return self.catch_up();
        }
        for seat in Seat::ALL {
            let inlet = &mut play.inlets.seats[seat];
            let Some(id) = inlet.member else { continue };
            let member = self.members.iter().find(|member| member.id == id);
            inlet.is_quiet = member.is_none_or(|member| !member.holds_direction(self.now));
            let is_absent = inlet.is_idle
                || member.is_none_or(|member| member.needs_stand_in(self.now, self.settings.stand_in_wait));
            if std::mem::replace(&mut inlet.has_stand_in, is_absent) != is_absent {
                let stand_in = is_absent.then(|| self.services.stand_in(play.bot_seed));
                play.sealer.set_pilot(&mut play.host, &mut play.inlets, seat, stand_in);
                self.edition += 1;
            }
        }
        play.inlets.bid_delay = bid_delay;
        play.sealer.pace.fast_forward =
            if self.settings.fast_forwards { TableSettings::FAST_FORWARD } else { 1.0 };
        play.sealer.advance(self.now, &mut play.host, &mut play.inlets);
        if self
            .members
            .iter()
            .filter_map(|member| member.feed.as_ref())
            .any(|feed| feed.is_beat_due(self.now))
        {
            play.sealer.make_known(&mut play.host, &mut play.inlets);
        }
        self.gather_frames();
    }

    /// Brings [`Self::view`] up to the last tick that is sealed.
    pub fn catch_up(&mut self) {
        if let Some(play) = self.play.as_mut().filter(|play| !play.is_over()) {
            play.sealer.catch_up(&mut play.host, &mut play.inlets);
            self.gather_frames();
        }
    }

    /// Every step of the simulation is followed by this, or the journal could get ahead of its frames.
    pub(super) fn gather_frames(&mut self) {
        let Some(play) = &mut self.play else { return };
        let frames = play.host.take_frames();
        if !frames.is_empty() {
            play.round = play.view().round();
        }
        play.unwritten.extend_from_slice(&frames);
        play.recent.extend(frames);
        let wanted_from = self
            .members
            .iter()
            .filter_map(|member| member.feed.as_ref()?.wants_from())
            .min()
            .unwrap_or(Ticks::NEVER);
        loop {
            let is_full = play.recent.len() > FRAMES_KEPT;
            let Some(frame) = play.recent.pop_front_if(|frame| is_full || frame.tick < wanted_from) else {
                break;
            };
            play.recent_from = frame.tick + Ticks::ONE;
        }
        if play.is_over() {
            play.inlets.check(play.host.view());
            self.finish();
        }
    }

    /// The table stays as it is for a rematch, but for the seats of those who were kicked.
    pub(super) fn finish(&mut self) {
        for seat in Seat::ALL {
            if self.chairs[seat].member().is_some_and(|id| self.index_of(id).is_none()) {
                self.chairs[seat] = Chair::Open;
            }
        }
        self.note_change();
    }
}
