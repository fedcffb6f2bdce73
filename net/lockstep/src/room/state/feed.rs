//! Tracks how much one guest has been sent. It stores positions, so nothing piles up for a guest that isn't reading.

use std::time::Duration;

use faracre_record::{Frame, codec};
use faracre_rules::{PlotId, PlotSet, Ticks};

use super::environment::PeerId;
use super::game::HostedGame;
use crate::protocol::{
    ClockMode, FrameBatch, GameSync, GuestHeartbeat, HeartbeatRate, MAX_PAYLOAD_BYTES,
    MAX_REASSEMBLED_MESSAGE_BYTES, MemberId, RequestError,
};

const MIN_SYNC_INTERVAL: Duration = Duration::from_millis(500);
/// Even on the largest map no frame exceeds a few kilobytes, so any frame fits in this.
const MAX_RELIABLE_FRAME_BYTES: usize = MAX_REASSEMBLED_MESSAGE_BYTES / 2;

#[derive(Clone, Copy, PartialEq)]
pub enum SyncState {
    NeedsSync {
        desync_tick: Option<Ticks>,
    },
    /// The guest has been sent the state at this tick, and hasn't acknowledged it yet.
    SyncSent(Ticks),
    /// The guest has acknowledged every frame before this tick.
    InSync(Ticks),
}

/// The host's state for one connection.
pub struct GuestSendState {
    pub peer: PeerId,
    pub unsent_error: Option<RequestError>,
    /// Collects the parts of a rule file that the guest is sending.
    pub partial_rules: Vec<u8>,
    pub sync_state: SyncState,
    pub next_sync_at: Duration,
    pub next_heartbeat_at: Duration,
    /// The guest gets a heartbeat by this time even if there is no news.
    pub next_keep_alive_at: Duration,
    pub rate: HeartbeatRate,
    pub clock_mode_sent: ClockMode,
    pub rules_revision_sent: u64,
    pub roster_revision_sent: u64,
    pub next_roster_at: Duration,
    pub next_chat_number: u64,
    pub game_file_bytes_sent: usize,
    pub private_grades_sent: PlotSet,
    /// Holds the encoded reliable message that is being sent in parts.
    pub outgoing_message: Vec<u8>,
    pub outgoing_bytes_sent: usize,
    epoch: u8,
    /// Holds the timestamp of the guest's latest heartbeat, and the time that it arrived.
    last_timestamp: Option<(u16, Duration)>,
    /// A frame that is too long for a heartbeat has yet to be sent on the reliable channel.
    has_oversized_frame: bool,
    /// The reliable channel has already carried every oversized frame before this tick.
    sent_reliably_until: Ticks,
}

impl GuestSendState {
    pub fn new(peer: PeerId, next_chat_number: u64) -> Self {
        Self {
            peer,
            unsent_error: None,
            partial_rules: Vec::new(),
            sync_state: SyncState::NeedsSync { desync_tick: None },
            next_sync_at: Duration::ZERO,
            next_heartbeat_at: Duration::ZERO,
            next_keep_alive_at: Duration::ZERO,
            rate: HeartbeatRate::Full,
            clock_mode_sent: ClockMode::Stopped,
            rules_revision_sent: 0,
            roster_revision_sent: 0,
            next_roster_at: Duration::ZERO,
            next_chat_number,
            game_file_bytes_sent: 0,
            private_grades_sent: PlotSet::EMPTY,
            outgoing_message: Vec::new(),
            outgoing_bytes_sent: 0,
            epoch: 0,
            last_timestamp: None,
            has_oversized_frame: false,
            sent_reliably_until: Ticks::ZERO,
        }
    }

    pub fn is_heartbeat_due(&self, now: Duration) -> bool {
        now >= self.next_heartbeat_at
    }

    pub fn backlog_bytes(&self) -> usize {
        self.outgoing_message.capacity()
    }

    /// Schedules an immediate sync, because a new game has begun or its seats have changed.
    pub fn restart(&mut self) {
        self.sync_state = SyncState::NeedsSync { desync_tick: None };
        (self.game_file_bytes_sent, self.next_sync_at) = (0, Duration::ZERO);
    }

    /// The guest may still need the frames from this tick onwards. A guest that is waiting for a sync needs none.
    pub fn first_tick_guest_needs(&self) -> Option<Ticks> {
        match self.sync_state {
            SyncState::NeedsSync { .. } => None,
            SyncState::SyncSent(tick) | SyncState::InSync(tick) => Some(tick),
        }
    }

    /// Returns false if the heartbeat dates from before the latest sync, in which case its inputs are stale.
    pub fn accept_heartbeat(&mut self, heartbeat: &GuestHeartbeat, now: Duration) -> bool {
        self.last_timestamp = Some((heartbeat.timestamp, now));
        let Some(from) = self.first_tick_guest_needs().filter(|_| heartbeat.epoch == self.epoch) else {
            return false;
        };
        self.sync_state = SyncState::InSync(heartbeat.received_until.clamp(from, Frame::LAST_TICK.max(from)));
        true
    }

    pub fn echoed_timestamp(&self, now: Duration) -> Option<u16> {
        self.last_timestamp
            .map(|(timestamp, arrived_at)| timestamp.wrapping_add((now - arrived_at).as_millis() as u16))
    }

    /// Begins a new epoch, and returns the sync that announces it.
    pub fn begin_sync(
        &mut self,
        game: &HostedGame,
        member: MemberId,
        desync_tick: Option<Ticks>,
        now: Duration,
    ) -> GameSync {
        // The epoch skips 0, which a guest sends before its first sync.
        self.epoch = self.epoch % u8::MAX + 1;
        (self.sync_state, self.next_sync_at) =
            (SyncState::SyncSent(game.view().tick()), now + MIN_SYNC_INTERVAL);
        (self.has_oversized_frame, self.sent_reliably_until) = (false, Ticks::ZERO);
        self.private_grades_sent = PlotSet::EMPTY;
        let check = game.committer.hash_checks.iter().find(|check| Some(check.tick) == desync_tick);
        GameSync {
            epoch: self.epoch,
            rules: game.host.file().game.rules.to_toml(),
            setup: game.host.file().game.setup.clone(),
            commitment: game.commitment,
            seats: game.seats_of(member).collect(),
            snapshot: game.host.snapshot(),
            inputs_taken: game.input_counts_by_seat(),
            state_at_desync: check.and_then(|check| codec::decode(&check.encoded_snapshot).ok()),
        }
    }

    /// Returns the private grades of the guest's side if it lacks any, and records them as sent.
    pub fn unsent_private_grades(
        &mut self,
        game: &HostedGame,
        member: MemberId,
    ) -> Option<Vec<(PlotId, u8)>> {
        let grades = game.private_grades_for(member);
        let plots: PlotSet = grades.iter().map(|&(plot, _)| plot).collect();
        let has_new =
            !(plots - self.private_grades_sent).is_empty() && self.first_tick_guest_needs().is_some();
        has_new.then(|| {
            self.private_grades_sent = plots;
            grades
        })
    }

    /// Returns as many of the unacknowledged frames as fit in a heartbeat.
    pub fn frames_for_heartbeat(
        &mut self,
        game: &HostedGame,
        member: MemberId,
        clock: ClockMode,
    ) -> Option<FrameBatch> {
        self.frame_batch(game, member, clock, MAX_PAYLOAD_BYTES)
    }

    /// Returns the unacknowledged frames if one of them is too long for a heartbeat and hasn't been sent yet.
    pub fn frames_too_big_for_heartbeat(
        &mut self,
        game: &HostedGame,
        member: MemberId,
        clock: ClockMode,
    ) -> Option<FrameBatch> {
        if !self.has_oversized_frame {
            return None;
        }
        let batch = self.frame_batch(game, member, clock, MAX_RELIABLE_FRAME_BYTES);
        self.has_oversized_frame = false;
        batch.inspect(|batch| self.sent_reliably_until = batch.from + batch.length)
    }

    fn frame_batch(
        &mut self,
        game: &HostedGame,
        member: MemberId,
        clock_mode: ClockMode,
        max_bytes: usize,
    ) -> Option<FrameBatch> {
        let released = game.released_until;
        let from = self.first_tick_guest_needs()?.min(released);
        if from < game.recent_frames_from {
            // A guest that is still loading one snapshot isn't sent another.
            if matches!(self.sync_state, SyncState::InSync(_)) {
                self.sync_state = SyncState::NeedsSync { desync_tick: None };
            }
            return None;
        }
        let (mut frames, mut until, mut bytes_left) = (Vec::new(), released, max_bytes);
        let unsent =
            game.recent_frames.range(game.recent_frames.partition_point(|frame| frame.tick < from)..);
        for frame in unsent.take_while(|frame| frame.tick < released) {
            let relative = Frame { tick: frame.tick - from, ..frame.clone() };
            let size = codec::encoded_len(&relative);
            if size > bytes_left {
                until = frame.tick;
                self.has_oversized_frame |= size > MAX_PAYLOAD_BYTES && until >= self.sent_reliably_until;
                break;
            }
            bytes_left -= size;
            frames.push(relative);
        }
        let check =
            game.committer.hash_checks.iter().find(|check| (from + Ticks::ONE..=until).contains(&check.tick));
        let is_up_to_date = until == game.frames_made_until();
        let seats = game.seats_of(member).filter(|_| is_up_to_date);
        Some(FrameBatch {
            epoch: self.epoch,
            clock_mode,
            rate: self.rate,
            from,
            length: until - from,
            frames,
            check: check.map(|check| (check.tick - from, check.hash)),
            inputs_taken: seats.map(|seat| game.inputs.seats[seat].inputs_taken).collect(),
        })
    }
}
