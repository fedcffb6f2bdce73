//! An online table on a guest's side. It holds no secret: it follows the host's frames, and checks them.

mod dispute;
mod following;
mod outbox;

use std::collections::VecDeque;
use std::time::Duration;

use faracre_rules::{Rules, Seat, Setup, Snapshot, View};

pub use dispute::VerificationError;

use crate::protocol::{
    Channel, ChatMessage, Commitment, GuestHeartbeat, HostHeartbeat, LAST_PIECE, MAX_JOINED_MESSAGE_BYTES,
    MAX_MESSAGE_BYTES, Refusal, ReliableHostMessage, Request, RequestError, Roster, UnreliableHostMessage,
};
use faracre_record::codec::{self, Malformed};
use faracre_record::{GameFile, InputSource};
use following::Following;

/// Often enough that a lost pulse or two doesn't let go of a held direction.
const PULSE: Duration = Duration::from_millis(50);
/// With no direction held, at true speed, a pulse only acknowledges frames.
const CALM_PULSE: Duration = Duration::from_millis(125);
/// While inputs are on their way.
const QUICK_PULSE: Duration = Duration::from_millis(15);
/// While the game's clock stands still.
const SLOW_PULSE: Duration = Duration::from_millis(200);
/// Requests and tidings beyond this many, unsent or unread, are dropped.
const LONGEST_QUEUE: usize = 64;

/// Something that the guest's owner should know.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GuestEvent {
    /// The state was replaced by the host's: a game began, this guest came back to it, or its seats changed.
    Synced {
        is_new_game: bool,
    },
    Chat(ChatMessage),
    Complaint(RequestError),
    /// The guest's state had differed from the host's, and has been repaired. The text names each field.
    Desync(String),
    /// The finished game's file, once it has been checked against the host's commitment.
    Verdict(Result<Box<GameFile>, VerificationError>),
}

#[derive(Default)]
pub struct Guest {
    roster: Option<Roster>,
    rules: Option<Box<Rules>>,
    game: Option<Following>,
    chat: VecDeque<ChatMessage>,
    /// The last connection's lines, which the host will send again and which are no news.
    heard: VecDeque<ChatMessage>,
    goodbye: Option<Refusal>,
    tidings: Vec<GuestEvent>,
    requests: Vec<Request>,
    /// The letter and the game file that are arriving.
    letter: Vec<u8>,
    record: Vec<u8>,
    epoch: u8,
    round_trip: Option<Duration>,
    pulsed_at: Option<Duration>,
}

impl Guest {
    /// Call for each new connection. The game and its unanswered inputs carry over.
    pub fn reconnect(&mut self) {
        let (roster, game, tidings) =
            (self.roster.take(), self.game.take(), std::mem::take(&mut self.tidings));
        let heard = if self.chat.is_empty() {
            std::mem::take(&mut self.heard)
        } else {
            std::mem::take(&mut self.chat)
        };
        *self = Self {
            roster,
            rules: self.rules.take(),
            game,
            tidings,
            heard,
            round_trip: self.round_trip,
            ..Self::default()
        };
        self.game.iter_mut().for_each(Following::lose_footing);
    }

    pub fn roster(&self) -> Option<&Roster> {
        self.roster.as_ref()
    }

    /// The next game's, before the clocks and the simultaneous option are applied.
    pub fn rules(&self) -> Option<&Rules> {
        self.rules.as_deref()
    }

    pub fn chat(&self) -> &VecDeque<ChatMessage> {
        &self.chat
    }

    /// Why the host is closing this connection, if it has said.
    pub fn goodbye(&self) -> Option<Refusal> {
        self.goodbye
    }

    /// The latest game, with this guest's own movement predicted.
    pub fn view(&self) -> Option<View<'_>> {
        self.game.as_ref().map(Following::view)
    }

    pub fn setup(&self) -> Option<&Setup> {
        self.game.as_ref().map(|game| &game.setup)
    }

    pub fn commitment(&self) -> Option<Commitment> {
        self.game.as_ref().map(|game| game.commitment)
    }

    /// The seats that this guest plays in the latest game.
    pub fn seats(&self) -> &[Seat] {
        self.game.as_ref().map_or(&[], |game| &game.seats)
    }

    /// Whether it is in step with the host, so that inputs count.
    pub fn is_following(&self) -> bool {
        self.game.as_ref().is_some_and(|game| game.has_footing)
    }

    pub fn is_fast_forwarding(&self) -> bool {
        self.game.as_ref().is_some_and(Following::is_fast_forwarding)
    }

    pub fn request(&mut self, request: Request) {
        match request {
            Request::Rules(text) if text.len() > Request::MAX_RULES_BYTES => {
                self.tell(GuestEvent::Complaint(RequestError::OutOfRange));
            }
            Request::Rules(text) => {
                self.requests.retain(|unsent| !matches!(unsent, Request::RulesPart { .. }));
                let pieces = text.as_bytes().chunks(MAX_MESSAGE_BYTES - 100);
                let last = pieces.len().saturating_sub(1);
                let piece = |(index, bytes): (usize, &[u8])| Request::RulesPart {
                    bytes: bytes.into(),
                    is_last: index == last,
                };
                self.requests.extend(pieces.enumerate().map(piece));
            }
            _ if self.requests.len() < LONGEST_QUEUE => self.requests.push(request),
            _ => {}
        }
    }

    pub fn take_events(&mut self) -> Vec<GuestEvent> {
        std::mem::take(&mut self.tidings)
    }

    /// Plants a desync, to try the repair.
    pub fn tamper(&mut self, alter: impl FnOnce(&mut Snapshot)) {
        if let Some(game) = &mut self.game {
            let mut snapshot = game.sim.snapshot();
            alter(&mut snapshot);
            game.sim.restore(&snapshot);
        }
    }

    pub fn receive(&mut self, channel: Channel, bytes: &[u8], now: Duration) -> Result<(), Malformed> {
        if channel == Channel::Unreliable {
            return match codec::decode(bytes)? {
                UnreliableHostMessage::Heartbeat(beat) => self.take_beat(beat, now),
                UnreliableHostMessage::Goodbye(why) => {
                    self.goodbye = Some(why);
                    Ok(())
                }
            };
        }
        let (&mark, piece) =
            bytes.split_first().filter(|_| self.letter.len() < MAX_JOINED_MESSAGE_BYTES).ok_or(Malformed)?;
        self.letter.extend_from_slice(piece);
        if mark == LAST_PIECE {
            let letter = codec::decode(&std::mem::take(&mut self.letter))?;
            self.take_letter(letter, now)?;
        }
        Ok(())
    }

    /// Plays the frames that are due, then asks `people` for their inputs on each predicted tick.
    pub fn advance(&mut self, now: Duration, people: &mut impl InputSource) {
        let (Some(game), Some(roster)) = (&mut self.game, &self.roster) else { return };
        if let Err(tick) = game.advance(now, &roster.settings, self.round_trip.unwrap_or_default(), people) {
            self.request(Request::Desync(tick));
        }
        if let Some(verdict) = self.game.as_mut().and_then(Following::verdict) {
            self.request(Request::HasGameFile);
            self.tidings.push(GuestEvent::Verdict(verdict.map(Box::new)));
        }
    }

    /// The messages to send now.
    pub fn outgoing(&mut self, now: Duration) -> Vec<(Channel, Vec<u8>)> {
        let requests = self.requests.drain(..).map(|request| (Channel::Reliable, codec::encode(&request)));
        let mut messages: Vec<_> = requests.filter(|(_, bytes)| bytes.len() <= MAX_MESSAGE_BYTES).collect();
        let game = self.game.as_ref().filter(|game| game.has_footing);
        let is_hurried = self.roster.as_ref().is_some_and(|roster| roster.settings.speed > 1.0);
        let every = match game {
            Some(game) if game.outbox.is_waiting() && game.is_ticking() => QUICK_PULSE,
            Some(game) if game.is_ticking() && (is_hurried || game.holds_direction()) => PULSE,
            Some(game) if game.is_ticking() => CALM_PULSE,
            _ => SLOW_PULSE,
        };
        if self.pulsed_at.is_none_or(|pulsed| now >= pulsed + every) {
            self.pulsed_at = Some(now);
            let pulse = GuestHeartbeat {
                stamp: now.as_millis() as u16,
                ping: self.round_trip.unwrap_or_default().as_millis() as u16,
                epoch: game.map_or(0, |_| self.epoch),
                sealed: game.map(|game| game.sealed).unwrap_or_default(),
                batches: game.map(|game| game.outbox.batches()).unwrap_or_default(),
            };
            messages.push((Channel::Unreliable, codec::encode(&pulse)));
        }
        messages
    }

    fn take_beat(&mut self, beat: HostHeartbeat, now: Duration) -> Result<(), Malformed> {
        // A longer one is a beat that waited out a freeze, and says nothing of the network.
        const LONGEST_TRIP: Duration = Duration::from_secs(4);
        let trip = beat
            .echo
            .map(|echo| (now.as_millis() as u16).wrapping_sub(echo) as i16)
            .map(|trip| trip.max(0) as u64);
        if let Some(trip) = trip.map(Duration::from_millis).filter(|&trip| trip < LONGEST_TRIP) {
            self.round_trip = Some(self.round_trip.map_or(trip, |mean| (mean * 7 + trip) / 8));
        }
        match (beat.stream, &mut self.game) {
            (Some(stream), Some(game)) if game.has_footing && stream.epoch == self.epoch => {
                game.take(stream, now)
            }
            _ => Ok(()),
        }
    }

    fn take_letter(&mut self, letter: ReliableHostMessage, now: Duration) -> Result<(), Malformed> {
        match letter {
            ReliableHostMessage::Roster(roster) => {
                self.roster = Some(Some(roster).filter(Roster::is_sound).ok_or(Malformed)?)
            }
            ReliableHostMessage::Chat(line) if line.is_sound() => {
                if self.chat.len() == ChatMessage::HISTORY_LENGTH {
                    self.chat.pop_front();
                }
                self.chat.push_back(line.clone());
                match self.heard.iter().position(|heard| *heard == line) {
                    Some(index) => drop(self.heard.drain(..=index)),
                    None => self.tell(GuestEvent::Chat(line)),
                }
            }
            ReliableHostMessage::Rules(text) => {
                self.rules = Some(Box::new(Rules::from_toml(&text).map_err(|_| Malformed)?))
            }
            ReliableHostMessage::RequestRefused(complaint) => self.tell(GuestEvent::Complaint(complaint)),
            ReliableHostMessage::Sync(sync) => {
                let is_new_game = self.commitment() != Some(sync.commitment);
                let report = match &mut self.game {
                    Some(game) if !is_new_game => game.resync(&sync, now)?,
                    _ => self.game.insert(Following::new(&sync, now)?).resync(&sync, now)?,
                };
                (self.epoch, self.pulsed_at) = (sync.epoch, None);
                report.into_iter().for_each(|report| self.tell(GuestEvent::Desync(report)));
                self.tell(GuestEvent::Synced { is_new_game });
            }
            ReliableHostMessage::GameFilePart { is_first, is_last, bytes }
                if self.record.len() < GameFile::LONGEST =>
            {
                self.record.truncate(if is_first { 0 } else { usize::MAX });
                self.record.extend(bytes);
                if is_last {
                    self.game.as_mut().ok_or(Malformed)?.record = Some(std::mem::take(&mut self.record));
                }
            }
            ReliableHostMessage::Chat(_) | ReliableHostMessage::GameFilePart { .. } => return Err(Malformed),
        }
        Ok(())
    }

    fn tell(&mut self, tiding: GuestEvent) {
        if self.tidings.len() < LONGEST_QUEUE {
            self.tidings.push(tiding);
        }
    }
}
