//! Connects a guest to renet, and dials again whenever the connection is lost.

use std::time::Duration;

use faracre_lockstep::Guest;
use faracre_lockstep::protocol::{JoinRefusal, JoinRequest, Request};
use faracre_record::InputSource;
use renet::RenetClient;

use crate::connection::{Connection, ConnectionClosed, DialError, Dialer};
use crate::packet::{self, CHANNEL_MEMORY_BYTES, CHANNELS, MAX_BUNDLE_BYTES};

/// A live host sends at least five heartbeats a second.
const HOST_SILENCE_TIMEOUT: Duration = Duration::from_secs(3);
const REDIAL_DELAY: Duration = Duration::from_millis(400);
/// The first dial gets several attempts, because a device that is busy starting up can miss its first answers.
const MIN_DIAL_ATTEMPTS: u32 = 4;
/// This limit stops a flood from holding up a frame.
const MAX_BUNDLES_PER_RECEIVE: usize = 512;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ConnectionState {
    /// The client has not reached the table yet.
    Dialling,
    Connected,
    /// The client was at the table, and is trying to get back.
    Redialling,
    Ended(DialError),
}

/// A [`Guest`] and its connection to the host.
///
/// Each frame, its owner updates the [`RenetClient`] and calls [`Self::receive_packets`], [`Self::update`] and
/// [`Self::send_packets`], in that order. [`Self::advance`] makes those three calls.
pub struct Client {
    pub guest: Guest,
    /// After its first few attempts, the client goes on dialling a host that has never answered for this long.
    pub patience: Duration,
    join_request: JoinRequest,
    dialer: Box<dyn Dialer>,
    connection: Option<Box<dyn Connection>>,
    /// A failure waits here until the guest has read the messages before it, which may give the real reason.
    receive_error: Option<DialError>,
    has_unsent_messages: bool,
    state: ConnectionState,
    first_dial_at: Option<Duration>,
    last_packet_at: Duration,
    next_dial_at: Duration,
    failures: u32,
    last_failure: Option<DialError>,
}

fn connection_lost_error() -> DialError {
    DialError::unreachable("the connection was lost")
}

impl Client {
    pub fn new(join_request: JoinRequest, dialer: Box<dyn Dialer>) -> Self {
        Self {
            guest: Guest::default(),
            patience: Duration::ZERO,
            join_request,
            dialer,
            connection: None,
            receive_error: None,
            has_unsent_messages: false,
            state: ConnectionState::Dialling,
            first_dial_at: None,
            last_packet_at: Duration::ZERO,
            next_dial_at: Duration::ZERO,
            failures: 0,
            last_failure: None,
        }
    }

    /// Makes the `RenetClient` that the other methods take. Its owner must call `update` on it as time passes.
    pub fn new_renet_client() -> RenetClient {
        RenetClient::new(packet::config())
    }

    pub fn state(&self) -> &ConnectionState {
        &self.state
    }

    /// Says why the latest attempt to dial failed, while the client is still trying.
    pub fn last_failure(&self) -> Option<&DialError> {
        self.last_failure.as_ref()
    }

    pub fn transport_name(&self) -> Option<&'static str> {
        self.connection.as_ref().map(|connection| connection.name())
    }

    /// Sends the host one farewell packet, which may be lost, and closes the connection.
    pub fn leave(&mut self, renet: &mut RenetClient, now: Duration) {
        self.guest.request(Request::Leave);
        self.queue_guest_messages(renet, now);
        self.send_packets(renet);
        self.connection = None;
        self.state = ConnectionState::Ended(DialError::Refused(JoinRefusal::Left));
    }

    /// Runs a whole frame, for an owner that has no Bevy schedule.
    pub fn advance(&mut self, renet: &mut RenetClient, now: Duration, people: &mut impl InputSource) {
        self.receive_packets(renet, now);
        self.update(renet, now, people);
        self.send_packets(renet);
    }

    /// Dials if there is no connection, and feeds the packets that have arrived to renet.
    /// The game calls it in the system set `RenetReceive`.
    pub fn receive_packets(&mut self, renet: &mut RenetClient, now: Duration) {
        let has_ended = matches!(self.state, ConnectionState::Ended(_));
        if self.connection.is_none() && now >= self.next_dial_at && !has_ended {
            self.dial(renet, now);
        }
        if self.receive_error.is_none() {
            self.receive_error = self.feed_packets_to_renet(renet, now).err();
        }
    }

    /// Hands renet's messages to the guest, advances the guest, and queues its messages on renet.
    /// The game calls it in the schedule `Update`.
    pub fn update(&mut self, renet: &mut RenetClient, now: Duration, people: &mut impl InputSource) {
        if self.connection.is_some()
            && let Some(error) =
                self.deliver_messages_to_guest(renet, now).err().or(self.receive_error.take())
        {
            self.connection = None;
            renet.disconnect();
            self.redial_or_give_up(error, now);
        }
        self.guest.advance(now, people);
        self.queue_guest_messages(renet, now);
    }

    /// Sends renet's packets to the host. The game calls it in the system set `RenetSend`.
    pub fn send_packets(&mut self, renet: &mut RenetClient) {
        // renet makes an acknowledgement packet each time that it is asked, so it is asked only when there are messages.
        if std::mem::take(&mut self.has_unsent_messages)
            && let Some(connection) = &mut self.connection
        {
            packet::bundle(&renet.get_packets_to_send())
                .into_iter()
                .for_each(|bundle| connection.send(bundle));
        }
    }

    fn dial(&mut self, renet: &mut RenetClient, now: Duration) {
        self.first_dial_at.get_or_insert(now);
        match self.dialer.dial(&self.join_request, now) {
            None => {}
            Some(Err(error)) => {
                self.last_failure = Some(error.clone());
                self.redial_or_give_up(error, now);
            }
            Some(Ok(connection)) => {
                *renet = Self::new_renet_client();
                renet.set_connected();
                self.guest.reconnect();
                // From now on, a host that has forgotten this guest (after a crash or a long absence) may seat it anew.
                self.join_request.is_return = false;
                (self.connection, self.last_failure) = (Some(connection), None);
                (self.state, self.last_packet_at) = (ConnectionState::Connected, now);
            }
        }
    }

    /// Schedules the next dial, or gives up.
    fn redial_or_give_up(&mut self, error: DialError, now: Duration) {
        self.failures = self.failures.saturating_add(1);
        let has_attempts_left = self.state != ConnectionState::Dialling
            || self.failures < MIN_DIAL_ATTEMPTS
            || now < self.first_dial_at.unwrap_or(now) + self.patience;
        self.next_dial_at = if self.state == ConnectionState::Connected { now } else { now + REDIAL_DELAY };
        self.state = match self.state {
            _ if !(error.is_worth_retrying() && has_attempts_left) => ConnectionState::Ended(error),
            ConnectionState::Dialling => ConnectionState::Dialling,
            _ => ConnectionState::Redialling,
        };
    }

    fn feed_packets_to_renet(&mut self, renet: &mut RenetClient, now: Duration) -> Result<(), DialError> {
        let Some(connection) = &mut self.connection else { return Ok(()) };
        let mut bytes_read = 0;
        for _ in 0..MAX_BUNDLES_PER_RECEIVE {
            // renet holds these messages until `update`, and would drop any that overfill a channel.
            if bytes_read + MAX_BUNDLE_BYTES > CHANNEL_MEMORY_BYTES {
                break;
            }
            let Some(bundle) = connection.receive().map_err(|ConnectionClosed| connection_lost_error())?
            else {
                break;
            };
            packet::unbundle(&bundle)
                .ok_or(DialError::Garbled)?
                .iter()
                .for_each(|packet| renet.process_packet(packet));
            (self.last_packet_at, bytes_read) = (now, bytes_read + bundle.len());
        }
        let is_lost = renet.is_disconnected() || now >= self.last_packet_at + HOST_SILENCE_TIMEOUT;
        if is_lost { Err(connection_lost_error()) } else { Ok(()) }
    }

    fn deliver_messages_to_guest(&mut self, renet: &mut RenetClient, now: Duration) -> Result<(), DialError> {
        for channel in CHANNELS {
            while let Some(message) = renet.receive_message(channel as u8) {
                self.guest.receive(channel, &message, now).map_err(|_| DialError::Garbled)?;
            }
        }
        match self.guest.goodbye_reason() {
            // A slow device can lose its place between getting its ticket and connecting. Dialling again gets a new one.
            Some(JoinRefusal::UnknownToken) => Err(connection_lost_error()),
            Some(refusal) => Err(DialError::Refused(refusal)),
            None => Ok(()),
        }
    }

    fn queue_guest_messages(&mut self, renet: &mut RenetClient, now: Duration) {
        if self.connection.is_some() {
            for (channel, bytes) in self.guest.take_outgoing_messages(now) {
                renet.send_message(channel as u8, bytes);
                self.has_unsent_messages = true;
            }
        }
    }
}
