//! Reaching a table from a page: a ticket by HTTP, then a WebSocket.

use std::marker::PhantomData;
use std::time::Duration;

use faracre_lockstep::protocol::{Application, VERSION};
use faracre_rules::Rules;
use faracre_transport::api::{self, Opened, Opening, Ticket};
use faracre_transport::{Address, DialError, Dialer, Link, Origin, Wire, WireClosed};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Drawer, page};

const OPENS_WITHIN: Duration = Duration::from_secs(8);
const CONNECTING: u8 = 0;
const OPEN: u8 = 1;

struct Request(u32);

impl Request {
    fn post(url: &str, body: &impl Serialize) -> Self {
        Self(page::post(url, &serde_json::to_string(body).expect("a request is plain data")))
    }

    fn answer<T: DeserializeOwned>(&self) -> Option<Result<T, DialError>> {
        Some(match serde_json::from_str::<(u16, String)>(&page::answer(self.0)?) {
            Ok((0, why)) => Err(DialError::unreachable(&t!(format!("unanswered-{why}")))),
            Ok((status, body)) => api::read_answer(status, body.as_bytes()),
            Err(_) => Err(DialError::Garbled),
        })
    }
}

/// Finds out which of an address's forms a server answers at.
pub struct Search(Origin, Option<(Origin, Request)>);

impl Search {
    pub fn start(Address { guess, origin }: Address) -> Self {
        Self(origin, guess.map(|guess| (guess.clone(), Request(page::get(&format!("{guess}/status"))))))
    }

    pub fn outcome(&mut self) -> Option<Origin> {
        match &self.1 {
            Some((guess, request)) if request.answer::<api::Status>()?.is_ok() => Some(guess.clone()),
            _ => Some(self.0.clone()),
        }
    }
}

/// A table that a server has been asked to open.
pub struct TableOrder(Origin, Request);

impl TableOrder {
    pub fn place(origin: Origin, rules: Rules) -> Self {
        let opening = Opening { version: VERSION, rules: rules.to_toml(), people: 4, speed: 1.0 };
        let request = Request::post(&format!("{origin}/tables"), &opening);
        Self(origin, request)
    }

    pub fn outcome(&mut self) -> Option<Result<Link, DialError>> {
        Some(self.1.answer::<Opened>()?.and_then(|opened| opened.link(&self.0)))
    }
}

/// A question to a server.
pub struct Enquiry<T>(Request, PhantomData<T>);

impl<T: DeserializeOwned> Enquiry<T> {
    pub fn post(origin: &Origin, path: &str, body: impl Serialize) -> Self {
        Self(Request::post(&format!("{origin}{path}"), &body), PhantomData)
    }

    pub fn answer(&mut self) -> Option<Result<T, DialError>> {
        self.0.answer()
    }
}

/// The browser adds the sign-in's cookie by itself.
pub fn dialer(link: Link, _: &Drawer, _is_program: bool) -> Box<dyn Dialer> {
    Box::new(PageDialer { link, attempt: None })
}

struct PageDialer {
    link: Link,
    attempt: Option<Attempt>,
}

enum Attempt {
    Asking(Request),
    Opening(Socket, Duration),
}

impl Dialer for PageDialer {
    fn dial(&mut self, application: &Application, now: Duration) -> Option<Result<Box<dyn Wire>, DialError>> {
        self.attempt = Some(match self.attempt.take() {
            None => Attempt::Asking(Request::post(&format!("{}/ticket", self.link), application)),
            Some(Attempt::Asking(request)) => match request.answer::<Ticket>() {
                None => Attempt::Asking(request),
                Some(Err(trouble)) => return Some(Err(trouble)),
                Some(Ok(ticket)) => {
                    let url = format!("{}/socket/{}", self.link, String::from(ticket.pass));
                    Attempt::Opening(Socket(page::open(&url.replacen("http", "ws", 1))), now)
                }
            },
            Some(Attempt::Opening(socket, since)) => match page::state(socket.0) {
                OPEN => return Some(Ok(Box::new(socket))),
                CONNECTING if now < since + OPENS_WITHIN => Attempt::Opening(socket, since),
                _ => return Some(Err(DialError::unreachable(&t!("unanswered-socket")))),
            },
        });
        None
    }
}

struct Socket(u32);

impl Drop for Socket {
    fn drop(&mut self) {
        page::close(self.0);
    }
}

impl Wire for Socket {
    fn send(&mut self, packets: Vec<Vec<u8>>) {
        packets.iter().for_each(|packet| page::send(self.0, packet));
    }

    fn receive(&mut self) -> Result<Option<Vec<u8>>, WireClosed> {
        match page::receive(self.0) {
            None if page::state(self.0) != OPEN => Err(WireClosed),
            packet => Ok(packet),
        }
    }

    fn name(&self) -> &'static str {
        "WebSocket"
    }
}
