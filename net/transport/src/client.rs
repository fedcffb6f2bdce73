//! A guest with renet in front of it, which dials again by itself whenever the connection is lost.

use std::time::Duration;

use faracre_lockstep::Guest;
use faracre_lockstep::protocol::{Application, Refusal, Request};
use faracre_record::InputSource;
use renet::RenetClient;

use crate::packet::{self, LANES};

/// A host beats at least five times a second.
const GIVES_UP_AFTER: Duration = Duration::from_secs(3);
const REDIALS_AFTER: Duration = Duration::from_millis(400);
/// A device that is busy starting up can miss its first answers.
const FIRST_TRIES: u32 = 4;
/// In one call, so that a flood can't hold up a frame.
const MOST_PACKETS: usize = 512;

#[derive(Debug)]
pub struct WireClosed;

/// An open connection that carries renet packets, and never blocks.
pub trait Wire: Send + Sync {
    fn send(&mut self, packets: Vec<Vec<u8>>);
    fn receive(&mut self) -> Result<Option<Vec<u8>>, WireClosed>;
    /// What to call it: "UDP", say.
    fn name(&self) -> &'static str;
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DialError {
    #[error("{0}")]
    Refused(Refusal),
    /// In the server's own words.
    #[error("{0}")]
    Declined(String),
    #[error("can't reach the host: {0}")]
    Unreachable(String),
    #[error("the host sent something that makes no sense")]
    Garbled,
}

impl DialError {
    /// The cause may be in a stranger's words, so it is kept to one short line.
    pub fn unreachable(cause: &str) -> Self {
        Self::Unreachable(cause.replace(char::is_control, " ").chars().take(200).collect())
    }
}

pub trait Dialer: Send + Sync {
    /// Starts an attempt if none is under way, and gives its result once it has one. Never blocks.
    fn dial(&mut self, application: &Application, now: Duration) -> Option<Result<Box<dyn Wire>, DialError>>;
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Standing {
    /// Not yet at the table.
    Dialling,
    Connected,
    /// Was at the table, and is trying to get back.
    Redialling,
    Ended(DialError),
}

pub struct Client {
    pub guest: Guest,
    /// How long to keep dialling a host that has never answered, beyond a few tries.
    pub patience: Duration,
    application: Application,
    dialer: Box<dyn Dialer>,
    wire: Option<Box<dyn Wire>>,
    standing: Standing,
    started_at: Option<Duration>,
    heard_at: Duration,
    dial_at: Duration,
    failures: u32,
}

impl Client {
    pub fn new(application: Application, dialer: Box<dyn Dialer>) -> Self {
        let (guest, standing, zero) = (Guest::default(), Standing::Dialling, Duration::ZERO);
        Self {
            guest,
            patience: zero,
            application,
            dialer,
            wire: None,
            standing,
            started_at: None,
            heard_at: zero,
            dial_at: zero,
            failures: 0,
        }
    }

    /// What [`Self::advance`] works through. Its owner calls `update` on it as time passes.
    pub fn renet() -> RenetClient {
        RenetClient::new(packet::config())
    }

    pub fn standing(&self) -> &Standing {
        &self.standing
    }

    pub fn wire_name(&self) -> Option<&'static str> {
        self.wire.as_ref().map(|wire| wire.name())
    }

    /// Tells the host, as far as one packet can, and hangs up.
    pub fn leave(&mut self, renet: &mut RenetClient, now: Duration) {
        self.guest.request(Request::Leave);
        self.send(renet, now);
        (self.wire, self.standing) = (None, Standing::Ended(DialError::Refused(Refusal::Left)));
    }

    pub fn advance(&mut self, renet: &mut RenetClient, now: Duration, people: &mut impl InputSource) {
        if self.wire.is_none() && now >= self.dial_at && !matches!(self.standing, Standing::Ended(_)) {
            self.dial(renet, now);
        }
        if self.wire.is_some()
            && let Err(trouble) = self.receive(renet, now)
        {
            self.wire = None;
            renet.disconnect();
            self.fail(trouble, now);
        }
        self.guest.advance(now, people);
        self.send(renet, now);
    }

    fn dial(&mut self, renet: &mut RenetClient, now: Duration) {
        self.started_at.get_or_insert(now);
        match self.dialer.dial(&self.application, now) {
            None => {}
            Some(Err(trouble)) => self.fail(trouble, now),
            Some(Ok(wire)) => {
                *renet = Self::renet();
                renet.set_connected();
                self.guest.reconnect();
                // A host that has forgotten this guest, by a crash or a long absence, may now seat it afresh.
                self.application.is_return = false;
                (self.wire, self.standing, self.heard_at) = (Some(wire), Standing::Connected, now);
            }
        }
    }

    fn fail(&mut self, trouble: DialError, now: Duration) {
        self.failures = self.failures.saturating_add(1);
        let has_patience = self.standing != Standing::Dialling
            || self.failures < FIRST_TRIES
            || now < self.started_at.unwrap_or(now) + self.patience;
        let may_pass = match trouble {
            DialError::Refused(why) => why.is_passing(),
            DialError::Unreachable(_) => true,
            DialError::Declined(_) | DialError::Garbled => false,
        };
        self.dial_at =
            now + if self.standing == Standing::Connected { Duration::ZERO } else { REDIALS_AFTER };
        self.standing = match self.standing {
            _ if !(may_pass && has_patience) => Standing::Ended(trouble),
            Standing::Dialling => Standing::Dialling,
            _ => Standing::Redialling,
        };
    }

    fn receive(&mut self, renet: &mut RenetClient, now: Duration) -> Result<(), DialError> {
        let lost = || DialError::Unreachable("the connection was lost".into());
        let Some(wire) = &mut self.wire else { return Ok(()) };
        for _ in 0..MOST_PACKETS {
            let Some(packet) = wire.receive().map_err(|WireClosed| lost())? else { break };
            self.heard_at = now;
            renet.process_packet(
                Some(&packet).filter(|packet| packet::is_sound(packet)).ok_or(DialError::Garbled)?,
            );
            for lane in LANES {
                while let Some(message) = renet.receive_message(lane as u8) {
                    self.guest.receive(lane, &message, now).map_err(|_| DialError::Garbled)?;
                }
            }
            match self.guest.goodbye() {
                // A slow device's place can lapse between its ticket and its connection. Asking again gets a new one.
                Some(Refusal::UnknownToken) => return Err(lost()),
                Some(why) => return Err(DialError::Refused(why)),
                None => {}
            }
        }
        if renet.is_disconnected() || now >= self.heard_at + GIVES_UP_AFTER { Err(lost()) } else { Ok(()) }
    }

    fn send(&mut self, renet: &mut RenetClient, now: Duration) {
        let Some(wire) = &mut self.wire else { return };
        let messages = self.guest.outgoing(now);
        if !messages.is_empty() {
            messages.into_iter().for_each(|(lane, bytes)| renet.send_message(lane as u8, bytes));
            wire.send(renet.get_packets_to_send());
        }
    }
}
