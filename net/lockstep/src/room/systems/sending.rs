//! Sends each guest its heartbeats, and the reliable messages that it lacks.

use std::time::Duration;

use faracre_record::codec;
use faracre_rules::{End, Seat};

use crate::protocol::{
    Channel, HeartbeatRate, HostHeartbeat, LAST_PART_MARKER, MAX_MESSAGE_BYTES, MORE_PARTS_MARKER,
    ReliableHostMessage, Roster, UnreliableHostMessage,
};
use crate::room::state::{
    GuestSendState, HostedGame, InputQueue, Member, MessageSink, Room, SeatActivity, SyncState,
};

const HEARTBEAT_INTERVAL_WHILE_STOPPED: Duration = Duration::from_millis(200);
/// The roster is sent this often even if nothing has changed, to refresh the pings in it.
const ROSTER_RESEND_INTERVAL: Duration = Duration::from_secs(3);
const GAME_FILE_PART_BYTES: usize = 8 << 10;

impl Room {
    pub(super) fn send_due_messages_to_member(&mut self, index: usize, sink: &mut impl MessageSink) {
        let Some(mut feed) = self.members[index].feed.take() else { return };
        let member = &self.members[index];
        if let (Some(game), SyncState::NeedsSync { .. }) = (&mut self.game, feed.sync_state) {
            game.inputs
                .seats
                .iter_mut()
                .filter(|queue| queue.member == Some(member.id))
                .for_each(InputQueue::clear);
        }
        self.send_reliable_messages(&mut feed, member, sink);
        // A player whose turn has come mustn't have to wait for their next slow heartbeat.
        let activity = self.activity_of(member);
        let rate =
            if activity == SeatActivity::Waiting { HeartbeatRate::Reduced } else { HeartbeatRate::Full };
        let has_stopped_waiting = (feed.rate, rate) == (HeartbeatRate::Reduced, HeartbeatRate::Full);
        let can_wait = activity == SeatActivity::ActingAlone && !self.has_news_for(&feed);
        if has_stopped_waiting || (feed.is_heartbeat_due(self.now) && !can_wait) {
            feed.rate = rate;
            self.send_heartbeat(&mut feed, member, sink);
        }
        self.members[index].feed = Some(feed);
    }

    /// Intervals are timed from the table's opening, so that one update serves all of its connections.
    pub(super) fn end_of_current_interval(&self, interval: Duration) -> Duration {
        let into_interval =
            self.now.saturating_sub(self.opened_at).as_micros() as u64 % interval.as_micros() as u64;
        self.now + interval - Duration::from_micros(into_interval)
    }

    /// At a higher speed, too much of the game would pass between two slow heartbeats.
    fn activity_of(&self, member: &Member) -> SeatActivity {
        let game = self.game.as_ref().filter(|_| self.is_ticking() && self.settings.speed <= 1.0);
        game.map_or(SeatActivity::Racing, |game| game.activity_of(member.id))
    }

    /// Returns false if a heartbeat would say only that time has passed, and the last one is recent.
    fn has_news_for(&self, feed: &GuestSendState) -> bool {
        let (Some(game), SyncState::InSync(acknowledged)) = (&self.game, feed.sync_state) else {
            return true;
        };
        self.now >= feed.next_keep_alive_at
            || game.has_news_from(acknowledged)
            || feed.clock_mode_sent != self.clock_mode()
    }

    /// Sends messages in parts until the guest lacks nothing or its reliable channel is full.
    fn send_reliable_messages(
        &self,
        feed: &mut GuestSendState,
        member: &Member,
        sink: &mut impl MessageSink,
    ) {
        loop {
            if feed.outgoing_bytes_sent == feed.outgoing_message.len() {
                let next = self.next_reliable_message(feed, member, sink);
                (feed.outgoing_message, feed.outgoing_bytes_sent) =
                    (next.map_or(Vec::new(), |next| codec::encode(&next)), 0);
            }
            let rest = &feed.outgoing_message[feed.outgoing_bytes_sent..];
            if rest.is_empty() || !sink.can_send_reliable(feed.peer) {
                break;
            }
            let part = &rest[..rest.len().min(MAX_MESSAGE_BYTES - 1)];
            let marker = if part.len() < rest.len() { MORE_PARTS_MARKER } else { LAST_PART_MARKER };
            sink.send(feed.peer, Channel::Reliable, [&[marker], part].concat());
            feed.outgoing_bytes_sent += part.len();
        }
    }

    fn send_heartbeat(&self, feed: &mut GuestSendState, member: &Member, sink: &mut impl MessageSink) {
        let game = self.game.as_ref().filter(|_| member.follows_game && !member.is_away);
        let has_frames_coming = game.is_some_and(|game| self.is_ticking() || game.is_over());
        let interval =
            if has_frames_coming { feed.rate.interval() } else { HEARTBEAT_INTERVAL_WHILE_STOPPED };
        feed.next_heartbeat_at = self.end_of_current_interval(interval);
        feed.next_keep_alive_at = self.end_of_current_interval(HeartbeatRate::Reduced.interval());
        feed.clock_mode_sent = self.clock_mode();
        let heartbeat = HostHeartbeat {
            echoed_timestamp: feed.echoed_timestamp(self.now),
            stream: game.and_then(|game| feed.frames_for_heartbeat(game, member.id, self.clock_mode())),
        };
        sink.send(
            feed.peer,
            Channel::Unreliable,
            codec::encode(&UnreliableHostMessage::Heartbeat(heartbeat)),
        );
    }

    /// Returns the most urgent message that the guest lacks, and records it as sent.
    fn next_reliable_message(
        &self,
        feed: &mut GuestSendState,
        member: &Member,
        sink: &impl MessageSink,
    ) -> Option<ReliableHostMessage> {
        let game = self.game.as_ref().filter(|_| member.follows_game);
        let visible_game = game.filter(|game| !game.has_unstored_milestone());
        if member.is_away {
            None
        } else if feed.roster_revision_sent != self.roster_revision || self.now >= feed.next_roster_at {
            feed.roster_revision_sent = sink.can_send_reliable(feed.peer).then_some(self.roster_revision)?;
            feed.next_roster_at = self.now + ROSTER_RESEND_INTERVAL;
            Some(ReliableHostMessage::Roster(Box::new(self.roster_for(member))))
        } else if let (Some(game), SyncState::NeedsSync { desync_tick }) = (visible_game, feed.sync_state) {
            (self.now >= feed.next_sync_at && sink.can_send_reliable(feed.peer)).then(|| {
                ReliableHostMessage::Sync(Box::new(feed.begin_sync(game, member.id, desync_tick, self.now)))
            })
        } else if let Some(batch) =
            game.and_then(|game| feed.frames_too_big_for_heartbeat(game, member.id, self.clock_mode()))
        {
            Some(ReliableHostMessage::Frames(batch))
        } else if let Some(grades) = game.and_then(|game| feed.unsent_private_grades(game, member.id)) {
            Some(ReliableHostMessage::PrivateGrades(grades))
        } else if let Some(error) = feed.unsent_error.take() {
            Some(ReliableHostMessage::RequestRefused(error))
        } else if let Some(message) = self.chat.next_message_visible_to(member, &mut feed.next_chat_number) {
            Some(ReliableHostMessage::Chat(message))
        } else if feed.rules_revision_sent != self.rules_revision && !self.is_playing() && game.is_none() {
            feed.rules_revision_sent = sink.can_send_reliable(feed.peer).then_some(self.rules_revision)?;
            Some(ReliableHostMessage::Rules(self.rules.to_toml()))
        } else {
            next_game_file_part(feed, visible_game?)
        }
    }

    /// A line is left out if its author is muted or has conceded, or if the recipient has blocked them.
    fn victory_lines_for(&self, recipient: &Member) -> Vec<(Seat, String)> {
        let Some(game) =
            self.game.as_ref().filter(|game| game.is_decided() && !game.has_unstored_milestone())
        else {
            return Vec::new();
        };
        let Some(outcome) = game.view().history().outcome.filter(|outcome| outcome.end == End::Ship) else {
            return Vec::new();
        };
        let line = |member: &Member| {
            let seat = game
                .seats_of(member.id)
                .next()
                .filter(|&seat| outcome.places[seat] == 1 && !game.inputs.seats[seat].has_conceded)?;
            let is_hidden = member.is_muted
                || member.account().is_some_and(|id| recipient.ignored_accounts.contains(&id));
            (!is_hidden && !member.victory_line.is_empty()).then(|| (seat, member.victory_line.clone()))
        };
        self.members.iter().filter_map(line).collect()
    }

    fn roster_for(&self, recipient: &Member) -> Roster {
        let game = self.game.as_ref().filter(|_| self.is_playing_as_guests_see_it());
        let has_stand_in =
            |seat| game.and_then(|game| game.inputs.seats.get(seat)).is_some_and(|queue| queue.has_stand_in);
        // The leader is always listed, because guests take the first member in the list for the leader.
        let listed = self
            .members
            .iter()
            .enumerate()
            .filter(|&(index, member)| index == 0 || !member.is_kept_for_ending);
        Roster {
            you: recipient.id,
            members: listed.map(|(_, member)| member.info()).collect(),
            host: self.host_member(),
            chairs: self.chairs.clone(),
            stand_ins: self.rules.per_seat(has_stand_in),
            conceded: game
                .iter()
                .flat_map(|game| {
                    game.inputs.seats.seats().filter(|&seat| game.inputs.seats[seat].has_conceded)
                })
                .collect(),
            victory_lines: self.victory_lines_for(recipient),
            settings: self.settings.clone(),
            is_playing: game.is_some(),
            owes_you_a_game: self.game.is_some() && recipient.follows_game,
            pause: self.pause.current,
            is_public: self.terms.is_public,
            starts_by_itself: self.starts_by_itself(),
            cannot_save: self.storage.is_failing,
        }
    }
}

/// The file waits until the guest has the last frame, because until then its secret would reveal draws in advance.
fn next_game_file_part(feed: &mut GuestSendState, game: &HostedGame) -> Option<ReliableHostMessage> {
    if !game.is_over() || feed.first_tick_guest_needs() < Some(game.view().tick()) {
        return None;
    }
    let rest = game.file_bytes.get(feed.game_file_bytes_sent..).filter(|rest| !rest.is_empty())?;
    let (bytes, is_first) =
        (rest[..rest.len().min(GAME_FILE_PART_BYTES)].to_vec(), feed.game_file_bytes_sent == 0);
    feed.game_file_bytes_sent += bytes.len();
    Some(ReliableHostMessage::GameFilePart { is_first, is_last: bytes.len() == rest.len(), bytes })
}
