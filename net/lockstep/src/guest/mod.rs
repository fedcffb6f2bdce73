//! A guest's side of an online table. The guest never holds the secret: it plays the host's frames, and checks them.

mod desync;
mod input_outbox;
mod replica;
mod verification;

use std::collections::VecDeque;
use std::mem::take;
use std::time::Duration;

use faracre_record::codec::{self, Malformed};
use faracre_record::{GameFile, InputSource};
use faracre_rules::{Rules, Seat, Setup, View};

pub use verification::VerificationError;

use crate::protocol::{
    Channel, ChatMessage, Commitment, FrameBatch, GuestHeartbeat, JoinRefusal, LAST_PART_MARKER,
    MAX_MESSAGE_BYTES, MAX_PAYLOAD_BYTES, MAX_REASSEMBLED_MESSAGE_BYTES, ReliableHostMessage, Request,
    RequestError, Roster, UnreliableHostMessage,
};
use replica::GameReplica;

/// A guest sends heartbeats this often just after a press, so that a lost one is made good in time.
const HEARTBEAT_INTERVAL_WITH_INPUTS: Duration = Duration::from_millis(15);
/// This is often enough that the host keeps a direction held even if two heartbeats are lost.
const HEARTBEAT_INTERVAL_WHILE_WALKING: Duration = Duration::from_millis(65);
/// At normal speed with no direction held, a heartbeat only acknowledges frames.
const HEARTBEAT_INTERVAL_WHILE_IDLE: Duration = Duration::from_millis(200);
/// Unsent requests and unread events beyond this many are dropped.
const MAX_QUEUED_REQUESTS_OR_EVENTS: usize = 64;
/// A longer round trip comes from a frozen program, and says nothing about the network.
const MAX_PLAUSIBLE_ROUND_TRIP: Duration = Duration::from_secs(4);

/// Something that the program running a [`Guest`] should react to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GuestEvent {
    /// The host replaced the state, because a game began, the guest came back to it, or the guest's seats changed.
    Synced {
        is_new_game: bool,
    },
    Chat(ChatMessage),
    RequestRefused(RequestError),
    /// The guest's state differed from the host's, and has been repaired. The text names each field that differed.
    Desync(String),
    /// The guest has checked the finished game's file against the host's commitment.
    Verdict(Result<Box<GameFile>, VerificationError>),
}

#[derive(Default)]
pub struct Guest {
    roster: Option<Roster>,
    rules: Option<Box<Rules>>,
    game: Option<GameReplica>,
    chat: VecDeque<ChatMessage>,
    /// The host sends these messages again after a reconnection, and they must not raise events twice.
    chat_before_reconnect: VecDeque<ChatMessage>,
    goodbye: Option<JoinRefusal>,
    events: Vec<GuestEvent>,
    unsent_requests: Vec<Request>,
    partial_message: Vec<u8>,
    partial_game_file: Vec<u8>,
    epoch: u8,
    round_trip: Option<Duration>,
    last_heartbeat_at: Option<Duration>,
}

impl Guest {
    /// Must be called for each new connection. The game and its unacknowledged inputs carry over.
    pub fn reconnect(&mut self) {
        let old = take(self);
        *self = Self {
            roster: old.roster,
            rules: old.rules,
            game: old.game,
            events: old.events,
            chat_before_reconnect: if old.chat.is_empty() { old.chat_before_reconnect } else { old.chat },
            round_trip: old.round_trip,
            ..Self::default()
        };
        if let Some(game) = &mut self.game {
            game.is_in_sync = false;
        }
    }

    pub fn roster(&self) -> Option<&Roster> {
        self.roster.as_ref()
    }

    /// Returns the next game's rules, without the table's settings for clocks and simultaneous turns.
    pub fn rules(&self) -> Option<&Rules> {
        self.rules.as_deref()
    }

    pub fn chat(&self) -> &VecDeque<ChatMessage> {
        &self.chat
    }

    /// Returns the reason that the host is closing this connection, if it has given one.
    pub fn goodbye_reason(&self) -> Option<JoinRefusal> {
        self.goodbye
    }

    /// Shows the latest game, with this guest's own movement predicted and its side's private assays.
    pub fn view(&self) -> Option<View<'_>> {
        self.game.as_ref().map(GameReplica::view)
    }

    pub fn setup(&self) -> Option<&Setup> {
        self.game.as_ref().map(|game| &game.setup)
    }

    pub fn commitment(&self) -> Option<Commitment> {
        self.game.as_ref().map(|game| game.commitment)
    }

    /// Returns the seats that this guest plays in the latest game.
    pub fn seats(&self) -> &[Seat] {
        self.game.as_ref().map_or(&[], |game| &game.seats)
    }

    /// Returns true while the guest's game is in sync with the host's. Only then does it take inputs.
    pub fn is_in_sync_with_host(&self) -> bool {
        self.game.as_ref().is_some_and(|game| game.is_in_sync)
    }

    pub fn is_fast_forwarding(&self) -> bool {
        self.game.as_ref().is_some_and(GameReplica::is_fast_forwarding)
    }

    /// Queues a request for [`Self::outgoing`].
    pub fn request(&mut self, request: Request) {
        match request {
            Request::Rules(text) if text.len() > Request::MAX_RULES_BYTES => {
                self.push_event(GuestEvent::RequestRefused(RequestError::OutOfRange));
            }
            Request::Rules(text) => {
                self.unsent_requests.retain(|unsent| !matches!(unsent, Request::RulesPart { .. }));
                let mut parts = text.as_bytes().chunks(MAX_PAYLOAD_BYTES);
                while let Some(part) = parts.next() {
                    self.unsent_requests
                        .push(Request::RulesPart { bytes: part.into(), is_last: parts.len() == 0 });
                }
            }
            _ if self.unsent_requests.len() < MAX_QUEUED_REQUESTS_OR_EVENTS => {
                self.unsent_requests.push(request)
            }
            _ => {}
        }
    }

    pub fn take_events(&mut self) -> Vec<GuestEvent> {
        take(&mut self.events)
    }

    /// Alters the guest's state, so that a test can watch the desync being repaired.
    #[cfg(feature = "test-support")]
    pub fn corrupt_state_for_test(&mut self, alter: impl FnOnce(&mut faracre_rules::Snapshot)) {
        if let Some(game) = &mut self.game {
            let mut snapshot = game.sim.snapshot();
            alter(&mut snapshot);
            game.sim.restore(&snapshot);
        }
    }

    /// Handles one message from the host.
    pub fn receive(&mut self, channel: Channel, bytes: &[u8], now: Duration) -> Result<(), Malformed> {
        if channel == Channel::Unreliable {
            return self.handle_unreliable_message(codec::decode(bytes)?, now);
        }
        let has_room = self.partial_message.len() < MAX_REASSEMBLED_MESSAGE_BYTES;
        let (&marker, part) = bytes.split_first().filter(|_| has_room).ok_or(Malformed)?;
        self.partial_message.extend_from_slice(part);
        if marker == LAST_PART_MARKER {
            let message = codec::decode(&take(&mut self.partial_message))?;
            self.handle_reliable_message(message, now)?;
        }
        Ok(())
    }

    /// Plays the frames that are due, then asks `people` for their inputs on each predicted tick.
    pub fn advance(&mut self, now: Duration, people: &mut impl InputSource) {
        let (Some(game), Some(roster)) = (&mut self.game, &self.roster) else { return };
        if let Err(tick) = game.advance(now, &roster.settings, self.round_trip.unwrap_or_default(), people) {
            self.request(Request::Desync(tick));
        }
        if let Some(verdict) = self.game.as_mut().and_then(GameReplica::verify_game_file_if_ready) {
            self.request(Request::HasGameFile);
            self.events.push(GuestEvent::Verdict(verdict.map(Box::new)));
        }
    }

    /// Takes the messages that should be sent to the host now.
    pub fn take_outgoing_messages(&mut self, now: Duration) -> Vec<(Channel, Vec<u8>)> {
        let requests =
            self.unsent_requests.drain(..).map(|request| (Channel::Reliable, codec::encode(&request)));
        let mut messages: Vec<_> = requests.filter(|(_, bytes)| bytes.len() <= MAX_MESSAGE_BYTES).collect();
        let game = self.game.as_ref().filter(|game| game.is_in_sync);
        let is_sped_up = self.roster.as_ref().is_some_and(|roster| roster.settings.speed > 1.0);
        let interval = match game.filter(|game| game.is_ticking()) {
            Some(game) if game.has_fresh_input(now) => HEARTBEAT_INTERVAL_WITH_INPUTS,
            Some(game) if game.outbox.has_unacknowledged_inputs() => HEARTBEAT_INTERVAL_WHILE_WALKING,
            Some(game) if is_sped_up || game.holds_direction() => HEARTBEAT_INTERVAL_WHILE_WALKING,
            _ => HEARTBEAT_INTERVAL_WHILE_IDLE,
        };
        if self.last_heartbeat_at.is_none_or(|last| now >= last + interval) {
            self.last_heartbeat_at = Some(now);
            let heartbeat = GuestHeartbeat {
                timestamp: now.as_millis() as u16,
                ping: self.round_trip.unwrap_or_default().as_millis() as u16,
                epoch: game.map_or(0, |_| self.epoch),
                received_until: game.map(|game| game.received_until).unwrap_or_default(),
                batches: game.map(|game| game.outbox.batches_to_send()).unwrap_or_default(),
            };
            messages.push((Channel::Unreliable, codec::encode(&heartbeat)));
        }
        messages
    }

    fn handle_unreliable_message(
        &mut self,
        message: UnreliableHostMessage,
        now: Duration,
    ) -> Result<(), Malformed> {
        match message {
            UnreliableHostMessage::Heartbeat(heartbeat) => {
                heartbeat.echoed_timestamp.into_iter().for_each(|echo| self.measure_round_trip(echo, now));
                return heartbeat.stream.map_or(Ok(()), |batch| self.handle_frames(batch, now));
            }
            UnreliableHostMessage::Goodbye(refusal) => self.goodbye = Some(refusal),
        }
        Ok(())
    }

    fn handle_reliable_message(
        &mut self,
        message: ReliableHostMessage,
        now: Duration,
    ) -> Result<(), Malformed> {
        match message {
            ReliableHostMessage::Roster(roster) if roster.is_valid() => self.roster = Some(*roster),
            ReliableHostMessage::Chat(message) if message.is_valid() => self.handle_chat(message),
            ReliableHostMessage::Rules(text) => {
                self.rules = Some(Box::new(Rules::from_toml(&text).map_err(|_| Malformed)?))
            }
            ReliableHostMessage::RequestRefused(error) => self.push_event(GuestEvent::RequestRefused(error)),
            ReliableHostMessage::Frames(batch) => self.handle_frames(batch, now)?,
            ReliableHostMessage::PrivateGrades(grades) => {
                self.game.as_mut().ok_or(Malformed)?.learn_private_grades(grades)?
            }
            ReliableHostMessage::Sync(sync) => {
                let is_new_game = self.commitment() != Some(sync.commitment);
                let report = match &mut self.game {
                    Some(game) if !is_new_game => game.resync(&sync, now)?,
                    _ => self.game.insert(GameReplica::new(&sync, now)?).resync(&sync, now)?,
                };
                (self.epoch, self.last_heartbeat_at) = (sync.epoch, None);
                report.into_iter().for_each(|report| self.push_event(GuestEvent::Desync(report)));
                self.push_event(GuestEvent::Synced { is_new_game });
            }
            ReliableHostMessage::GameFilePart { is_first, is_last, bytes }
                if self.partial_game_file.len() < GameFile::MAX_BYTES =>
            {
                if is_first {
                    self.partial_game_file.clear();
                }
                self.partial_game_file.extend(bytes);
                if is_last {
                    self.game.as_mut().ok_or(Malformed)?.unverified_file =
                        Some(take(&mut self.partial_game_file));
                }
            }
            ReliableHostMessage::Roster(_)
            | ReliableHostMessage::Chat(_)
            | ReliableHostMessage::GameFilePart { .. } => {
                return Err(Malformed);
            }
        }
        Ok(())
    }

    fn handle_frames(&mut self, batch: FrameBatch, now: Duration) -> Result<(), Malformed> {
        match &mut self.game {
            Some(game) if game.is_in_sync && batch.epoch == self.epoch => game.receive_frames(batch, now),
            _ => Ok(()),
        }
    }

    fn handle_chat(&mut self, mut message: ChatMessage) {
        // An old message may name a seat that the table has lost since, by a change of rules.
        message
            .seat
            .take_if(|seat| self.roster.as_ref().is_none_or(|roster| roster.chairs.get(*seat).is_none()));
        if self.chat.len() == ChatMessage::HISTORY_LENGTH {
            self.chat.pop_front();
        }
        self.chat.push_back(message.clone());
        match self.chat_before_reconnect.iter().position(|known| *known == message) {
            Some(index) => drop(self.chat_before_reconnect.drain(..=index)),
            None => self.push_event(GuestEvent::Chat(message)),
        }
    }

    fn measure_round_trip(&mut self, echoed_timestamp: u16, now: Duration) {
        let millis = (now.as_millis() as u16).wrapping_sub(echoed_timestamp) as i16;
        let sample = Duration::from_millis(millis.max(0) as u64);
        if sample < MAX_PLAUSIBLE_ROUND_TRIP {
            self.round_trip = Some(self.round_trip.map_or(sample, |mean| (mean * 7 + sample) / 8));
        }
    }

    fn push_event(&mut self, event: GuestEvent) {
        if self.events.len() < MAX_QUEUED_REQUESTS_OR_EVENTS {
            self.events.push(event);
        }
    }
}
