//! Real sockets. A guest asks for a ticket over the link's HTTP, tries UDP with it, and falls back on a WebSocket.

mod http;
pub mod udp;
mod websocket;

use std::sync::Mutex;
use std::sync::mpsc::{Receiver, TryRecvError, channel};
use std::time::Duration;

use faracre_lockstep::protocol::Application;

pub use http::{get, get_as, locate, open_table, post, post_as};
pub use websocket::config as websocket_config;

pub use crate::api;
use crate::community::Credentials;
use crate::{DialError, Dialer, Link, Wire};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Carrier {
    /// UDP if it gets through, or else a WebSocket.
    #[default]
    Either,
    Udp,
    WebSocket,
}

const LONGEST_HANDSHAKE: Duration = Duration::from_secs(6);

type Attempt = Result<Box<dyn Wire>, DialError>;

/// Dials on a thread of its own, since looking up a name or shaking hands can take seconds.
pub struct NativeDialer {
    link: Link,
    carrier: Carrier,
    credentials: Option<Credentials>,
    attempt: Mutex<Option<Receiver<Attempt>>>,
}

impl NativeDialer {
    pub fn new(link: Link, carrier: Carrier) -> Self {
        Self { link, carrier, credentials: None, attempt: Mutex::new(None) }
    }

    /// They must be from the link's own server.
    pub fn signed_in(self, credentials: Option<Credentials>) -> Self {
        Self { credentials, ..self }
    }
}

impl Dialer for NativeDialer {
    fn dial(&mut self, application: &Application, _: Duration) -> Option<Attempt> {
        let attempt = self.attempt.get_mut().ok()?;
        let receiver = attempt.get_or_insert_with(|| {
            let (sender, receiver) = channel();
            let (link, carrier, application) = (self.link.clone(), self.carrier, application.clone());
            let who = self.credentials;
            std::thread::spawn(move || sender.send(connect_as(who, &link, carrier, &application)).is_ok());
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

/// One whole attempt, which blocks.
pub fn connect(link: &Link, carrier: Carrier, application: &Application) -> Attempt {
    connect_as(None, link, carrier, application)
}

fn connect_as(who: Option<Credentials>, link: &Link, carrier: Carrier, application: &Application) -> Attempt {
    let asked = std::time::Instant::now();
    let ticket: api::Ticket = post_as(who, &link.origin, &format!("/t/{}/ticket", link.code), application)?;
    if carrier != Carrier::WebSocket {
        // The ticket took a few round trips too, which tells how long the handshake deserves.
        let deserved = (Duration::from_millis(600) + asked.elapsed() * 2).min(LONGEST_HANDSHAKE);
        let patience = if carrier == Carrier::Udp { LONGEST_HANDSHAKE } else { deserved };
        match udp::UdpWire::connect(&link.origin, &ticket.netcode, patience) {
            Ok(wire) => return Ok(Box::new(wire)),
            Err(trouble) if carrier == Carrier::Udp => return Err(trouble),
            Err(_) => {}
        }
    }
    Ok(Box::new(websocket::SocketWire::connect(link, ticket.pass)?))
}

fn unreachable(cause: impl ToString) -> DialError {
    DialError::unreachable(&cause.to_string())
}
