//! What one connection is sent. It remembers only how far it has got, so nothing piles up for one that isn't reading.

use std::time::Duration;

use faracre_rules::{PerSeat, Ticks};

use super::inlet::Inlet;
use super::member::Member;
use super::play::Play;
use super::{MessageSink, PeerId, Room};
use crate::protocol::{
    Channel, ClockMode, FrameBatch, GameSync, GuestHeartbeat, HostHeartbeat, LAST_PIECE, MAX_MESSAGE_BYTES,
    MORE_FOLLOWS, ReliableHostMessage, RequestError, Roster, UnreliableHostMessage,
};
use faracre_record::{Frame, codec};

const BEAT: Duration = Duration::from_millis(50);
/// While the game's clock stands still.
const SLOW_BEAT: Duration = Duration::from_millis(200);
/// The pings in it go stale.
const ROSTER_EVERY: Duration = Duration::from_secs(3);
const SYNCS_APART: Duration = Duration::from_millis(500);
const RECORD_PIECE: usize = 8 << 10;
/// Leaves a beat room for its other fields.
const FRAME_BUDGET: usize = MAX_MESSAGE_BYTES - 100;

#[derive(Clone, Copy, PartialEq)]
enum Footing {
    Lost {
        disputed: Option<Ticks>,
    },
    /// A sync is on its way.
    Syncing {
        at: Ticks,
    },
    Following {
        sealed: Ticks,
    },
}

pub struct Feed {
    pub peer: PeerId,
    pub complaint: Option<RequestError>,
    /// The pieces of a rule file that the guest is sending.
    pub draft: Vec<u8>,
    rules_edition: u64,
    footing: Footing,
    epoch: u8,
    may_sync_at: Duration,
    /// The latest pulse's stamp, and when it came.
    stamp: Option<(u16, Duration)>,
    next_beat: Duration,
    roster: (u64, Duration),
    lines_sent: u64,
    record_sent: usize,
    /// The letter that is going out, and how much of it has.
    letter: (Vec<u8>, usize),
}

impl Feed {
    pub fn new(peer: PeerId, first_line: u64) -> Self {
        Self {
            peer,
            complaint: None,
            draft: Vec::new(),
            rules_edition: 0,
            footing: Footing::Lost { disputed: None },
            epoch: 0,
            may_sync_at: Duration::ZERO,
            stamp: None,
            next_beat: Duration::ZERO,
            roster: (0, Duration::ZERO),
            lines_sent: first_line,
            record_sent: 0,
            letter: (Vec::new(), 0),
        }
    }

    pub fn is_beat_due(&self, now: Duration) -> bool {
        now >= self.next_beat
    }

    pub fn backlog_bytes(&self) -> usize {
        self.letter.0.capacity()
    }

    /// For a new game, or other seats.
    pub fn start_afresh(&mut self) {
        (self.footing, self.record_sent, self.may_sync_at) =
            (Footing::Lost { disputed: None }, 0, Duration::ZERO);
    }

    pub fn dispute(&mut self, tick: Ticks) {
        self.footing = Footing::Lost { disputed: Some(tick) };
    }

    /// The first tick whose frames it may still need.
    pub fn wants_from(&self) -> Option<Ticks> {
        match self.footing {
            Footing::Lost { .. } => None,
            Footing::Syncing { at } | Footing::Following { sealed: at } => Some(at),
        }
    }

    /// Whether the pulse is about the game as this feed last described it.
    pub fn take_pulse(&mut self, pulse: &GuestHeartbeat, now: Duration) -> bool {
        self.stamp = Some((pulse.stamp, now));
        let Some(from) = self.wants_from().filter(|_| pulse.epoch == self.epoch) else { return false };
        self.footing = Footing::Following { sealed: pulse.sealed.clamp(from, Frame::LAST_TICK.max(from)) };
        true
    }

    fn sync(
        &mut self,
        play: &Play,
        member: &Member,
        disputed: Option<Ticks>,
        now: Duration,
    ) -> ReliableHostMessage {
        // 0 is the epoch of a guest that has had no sync.
        self.epoch = self.epoch % u8::MAX + 1;
        (self.footing, self.may_sync_at) = (Footing::Syncing { at: play.view().tick() }, now + SYNCS_APART);
        let (game, check) =
            (&play.host.file().game, play.inlets.checks.iter().find(|check| Some(check.tick) == disputed));
        ReliableHostMessage::Sync(Box::new(GameSync {
            epoch: self.epoch,
            rules: game.rules.to_toml(),
            setup: game.setup.clone(),
            commitment: play.commitment,
            seats: play.seats_of(member.id).collect(),
            snapshot: play.host.snapshot(),
            taken: play.taken(),
            disputed: check.and_then(|check| codec::decode(&check.snapshot).ok()),
        }))
    }

    fn stream(&mut self, play: &Play, member: &Member, clock_mode: ClockMode) -> Option<FrameBatch> {
        let now = play.checkpoints.released;
        let from = self.wants_from()?.min(now);
        if from < play.recent_from {
            // One that is still loading a snapshot isn't sent another.
            if matches!(self.footing, Footing::Following { .. }) {
                self.footing = Footing::Lost { disputed: None };
            }
            return None;
        }
        let (mut frames, mut through, mut budget) = (Vec::new(), now, FRAME_BUDGET);
        let unsent = play.recent.range(play.recent.partition_point(|frame| frame.tick < from)..);
        for frame in unsent.take_while(|frame| frame.tick < now) {
            let sent = Frame { tick: frame.tick - from, ..frame.clone() };
            let Some(left) = budget.checked_sub(codec::encode(&sent).len()) else {
                through = frame.tick;
                break;
            };
            budget = left;
            frames.push(sent);
        }
        let check =
            play.inlets.checks.iter().find(|check| (from + Ticks::ONE..=through).contains(&check.tick));
        let taken = play
            .seats_of(member.id)
            .filter(|_| through == play.known())
            .map(|seat| play.inlets.seats[seat].taken)
            .collect();
        let check = check.map(|check| (check.tick - from, check.hash));
        Some(FrameBatch { epoch: self.epoch, clock_mode, from, length: through - from, frames, check, taken })
    }
}

impl Room {
    pub(super) fn feed(&mut self, index: usize, post: &mut impl MessageSink) {
        let Some(mut feed) = self.members[index].feed.take() else { return };
        let member = &self.members[index];
        if let (Some(play), Footing::Lost { .. }) = (&mut self.play, feed.footing) {
            play.inlets
                .seats
                .0
                .iter_mut()
                .filter(|inlet| inlet.member == Some(member.id))
                .for_each(Inlet::forget_untaken);
        }
        loop {
            if feed.letter.1 == feed.letter.0.len() {
                feed.letter = (
                    self.next_letter(&mut feed, member, post)
                        .map_or(Vec::new(), |letter| codec::encode(&letter)),
                    0,
                );
            }
            let rest = &feed.letter.0[feed.letter.1..];
            if rest.is_empty() || !post.can_send_reliable(feed.peer) {
                break;
            }
            let piece = &rest[..rest.len().min(MAX_MESSAGE_BYTES - 1)];
            post.send(
                feed.peer,
                Channel::Reliable,
                [&[if piece.len() < rest.len() { MORE_FOLLOWS } else { LAST_PIECE }], piece].concat(),
            );
            feed.letter.1 += piece.len();
        }
        if feed.is_beat_due(self.now) {
            let play = self.play.as_ref().filter(|_| member.follows_game);
            let is_busy = !member.is_away && play.is_some_and(|play| self.is_ticking() || play.is_over());
            // On the table's own grid, so that its connections are all served in the same turn.
            let every = if is_busy { BEAT } else { SLOW_BEAT };
            let into_beat = self.now.saturating_sub(self.opened_at).as_micros() % every.as_micros();
            feed.next_beat = self.now + every - Duration::from_micros(into_beat as u64);
            let echo =
                feed.stamp.map(|(stamp, came)| stamp.wrapping_add((self.now - came).as_millis() as u16));
            let stream = play
                .filter(|_| !member.is_away)
                .and_then(|play| feed.stream(play, member, self.clock_mode()));
            post.send(
                feed.peer,
                Channel::Unreliable,
                codec::encode(&UnreliableHostMessage::Heartbeat(HostHeartbeat { echo, stream })),
            );
        }
        self.members[index].feed = Some(feed);
    }

    fn next_letter(
        &self,
        feed: &mut Feed,
        member: &Member,
        post: &impl MessageSink,
    ) -> Option<ReliableHostMessage> {
        let play = self.play.as_ref().filter(|_| member.follows_game);
        let released = play.filter(|play| !play.is_withheld());
        if member.is_away {
            None
        } else if feed.roster.0 != self.edition || self.now >= feed.roster.1 {
            feed.roster =
                post.can_send_reliable(feed.peer).then_some((self.edition, self.now + ROSTER_EVERY))?;
            Some(ReliableHostMessage::Roster(self.roster(member)))
        } else if let (Some(play), Footing::Lost { disputed }) = (released, feed.footing) {
            (self.now >= feed.may_sync_at && post.can_send_reliable(feed.peer))
                .then(|| feed.sync(play, member, disputed, self.now))
        } else if let Some(complaint) = feed.complaint.take() {
            Some(ReliableHostMessage::RequestRefused(complaint))
        } else if let Some(line) = self.talk.next_for(member, &mut feed.lines_sent) {
            Some(ReliableHostMessage::Chat(line))
        } else if feed.rules_edition != self.rules_edition && !self.is_playing() && play.is_none() {
            feed.rules_edition = post.can_send_reliable(feed.peer).then_some(self.rules_edition)?;
            Some(ReliableHostMessage::Rules(self.rules.to_toml()))
        } else {
            // Not before the guest has the last frame: until then the secret could still tell it something.
            let has_all = |play: &&Play| play.is_over() && feed.wants_from() >= Some(play.view().tick());
            let rest =
                released.filter(has_all)?.archive.get(feed.record_sent..).filter(|rest| !rest.is_empty())?;
            let (bytes, is_first) = (rest[..rest.len().min(RECORD_PIECE)].to_vec(), feed.record_sent == 0);
            feed.record_sent += bytes.len();
            Some(ReliableHostMessage::GameFilePart { is_first, is_last: bytes.len() == rest.len(), bytes })
        }
    }

    fn roster(&self, member: &Member) -> Roster {
        let play = self.play.as_ref().filter(|_| self.withholds_or_plays());
        // The first is shown even so, or the second would be taken for the leader.
        let shown =
            self.members.iter().enumerate().filter(|&(index, member)| index == 0 || !member.has_lapsed);
        Roster {
            you: member.id,
            members: shown.map(|(_, member)| member.presence()).collect(),
            chairs: self.chairs.clone(),
            stand_ins: PerSeat::from_fn(|seat| play.is_some_and(|play| play.inlets.seats[seat].has_stand_in)),
            settings: self.settings.clone(),
            is_playing: play.is_some(),
            owes_you_a_game: self.play.is_some() && member.follows_game,
            pause: self.pauses.current,
            is_public: self.terms.is_public,
            starts_by_itself: self.starts_by_itself(),
            cannot_save: self.journal.is_failing,
        }
    }
}
