//! Dials a table: it asks for a ticket over HTTP, tries UDP with the ticket, and falls back on a WebSocket.

use std::sync::Mutex;
use std::sync::mpsc::{Receiver, TryRecvError, channel};
use std::time::Duration;

use faracre_lockstep::protocol::JoinRequest;

use super::http::post_with_credentials;
use super::{udp, websocket};
use crate::api;
use crate::community::Credentials;
use crate::{Connection, DialError, Dialer, Link};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum TransportChoice {
    /// Uses UDP if it gets through, or else a WebSocket.
    #[default]
    Either,
    Udp,
    WebSocket,
}

const MAX_HANDSHAKE_TIME: Duration = Duration::from_secs(6);

type DialResult = Result<Box<dyn Connection>, DialError>;

/// Dials on a thread of its own, since looking up a name or shaking hands can take seconds.
pub struct NativeDialer {
    link: Link,
    transport: TransportChoice,
    credentials: Credentials,
    attempt: Mutex<Option<Receiver<DialResult>>>,
}

impl NativeDialer {
    pub fn new(link: Link, transport: TransportChoice) -> Self {
        Self { link, transport, credentials: Credentials::default(), attempt: Mutex::new(None) }
    }

    /// The credentials are sent to the link's server, so they must have come from that server.
    pub fn with_credentials(self, credentials: Credentials) -> Self {
        Self { credentials, ..self }
    }
}

impl Dialer for NativeDialer {
    fn dial(&mut self, join_request: &JoinRequest, _: Duration) -> Option<DialResult> {
        let attempt = self.attempt.get_mut().ok()?;
        let receiver = attempt.get_or_insert_with(|| {
            let (sender, receiver) = channel();
            let (link, transport, join_request) = (self.link.clone(), self.transport, join_request.clone());
            let credentials = self.credentials;
            std::thread::spawn(move || {
                sender.send(connect_with_credentials(credentials, &link, transport, &join_request)).is_ok()
            });
            receiver
        });
        let result = match receiver.try_recv() {
            Err(TryRecvError::Empty) => return None,
            result => result.unwrap_or(Err(DialError::Garbled)),
        };
        *attempt = None;
        Some(result)
    }
}

/// Makes one attempt to connect, and blocks until it succeeds or fails.
pub fn connect(link: &Link, transport: TransportChoice, join_request: &JoinRequest) -> DialResult {
    connect_with_credentials(Credentials::default(), link, transport, join_request)
}

fn connect_with_credentials(
    credentials: Credentials,
    link: &Link,
    transport: TransportChoice,
    join_request: &JoinRequest,
) -> DialResult {
    let asked = std::time::Instant::now();
    let ticket: api::Ticket =
        post_with_credentials(credentials, &link.origin, &format!("/t/{}/ticket", link.code), join_request)?;
    if transport != TransportChoice::WebSocket {
        // The ticket also took a few round trips, so its time tells how long the UDP handshake should take.
        let estimate = (Duration::from_millis(600) + asked.elapsed() * 2).min(MAX_HANDSHAKE_TIME);
        let timeout = if transport == TransportChoice::Udp { MAX_HANDSHAKE_TIME } else { estimate };
        match udp::UdpConnection::connect(&link.origin, &ticket.netcode, timeout) {
            Ok(connection) => return Ok(Box::new(connection)),
            Err(trouble) if transport == TransportChoice::Udp => return Err(trouble),
            Err(_) => {}
        }
    }
    Ok(Box::new(websocket::WebSocketConnection::connect(link, ticket.pass)?))
}
