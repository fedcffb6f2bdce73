//! Reaches a table from a page, by a ticket and a WebSocket if it is on a server, and otherwise through the page's worker.

use std::time::Duration;

use faracre_lockstep::protocol::JoinRequest;
use faracre_transport::api::{self, Ticket};
use faracre_transport::{Connection, ConnectionClosed, DialError, Dialer, Link, TableKey};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::page;

const SOCKET_OPEN_TIMEOUT: Duration = Duration::from_secs(8);
// These are two values of a WebSocket's `readyState`.
const SOCKET_CONNECTING: u8 = 0;
const SOCKET_OPEN: u8 = 1;

/// The page's number for a request that it is making.
pub struct HttpRequest(u32);

impl HttpRequest {
    pub fn get(url: &str) -> Self {
        Self(page::start_http_get(url))
    }

    pub fn post(url: &str, body: &impl Serialize) -> Self {
        Self(page::start_http_post(url, &serde_json::to_string(body).expect("a request is plain data")))
    }

    pub fn poll_response<T: DeserializeOwned>(&self) -> Option<Result<T, DialError>> {
        Some(match serde_json::from_str::<(u16, String)>(&page::poll_http_response(self.0)?) {
            Ok((0, why)) => Err(DialError::unreachable(t!(format!("unanswered-{why}")))),
            Ok((status, body)) => api::parse_response(status, body.as_bytes()),
            Err(_) => Err(DialError::Garbled),
        })
    }
}

pub struct PageDialer {
    link: Link,
    attempt: Option<DialStage>,
}

impl PageDialer {
    pub fn new(link: Link) -> Self {
        Self { link, attempt: None }
    }
}

enum DialStage {
    AwaitingTicket(HttpRequest),
    OpeningSocket(Socket, Duration),
}

impl Dialer for PageDialer {
    fn dial(
        &mut self,
        application: &JoinRequest,
        now: Duration,
    ) -> Option<Result<Box<dyn Connection>, DialError>> {
        self.attempt = Some(match self.attempt.take() {
            None => {
                DialStage::AwaitingTicket(HttpRequest::post(&format!("{}/ticket", self.link), application))
            }
            Some(DialStage::AwaitingTicket(request)) => match request.poll_response::<Ticket>() {
                None => DialStage::AwaitingTicket(request),
                Some(Err(error)) => return Some(Err(error)),
                Some(Ok(ticket)) => {
                    let url = format!("{}/socket/{}", self.link, String::from(ticket.pass));
                    DialStage::OpeningSocket(
                        Socket(page::open_socket(&url.replacen("http", "ws", 1)), "WebSocket"),
                        now,
                    )
                }
            },
            Some(DialStage::OpeningSocket(socket, since)) => match page::socket_state(socket.0) {
                SOCKET_OPEN => return Some(Ok(Box::new(socket))),
                SOCKET_CONNECTING if now < since + SOCKET_OPEN_TIMEOUT => {
                    DialStage::OpeningSocket(socket, since)
                }
                _ => return Some(Err(DialError::unreachable(t!("unanswered-socket")))),
            },
        });
        None
    }
}

pub struct WorkerDialer {
    key: String,
    attempt: Option<Socket>,
}

impl WorkerDialer {
    pub fn new(key: &TableKey) -> Self {
        Self { key: key.to_string(), attempt: None }
    }
}

/// The worker gives up by itself, so there is no timeout here.
impl Dialer for WorkerDialer {
    fn dial(&mut self, request: &JoinRequest, _: Duration) -> Option<Result<Box<dyn Connection>, DialError>> {
        let socket = self.attempt.take().unwrap_or_else(|| {
            let request = serde_json::to_string(request).expect("a request is plain data");
            Socket(page::dial_key(&self.key, &request), "iroh")
        });
        match page::socket_state(socket.0) {
            SOCKET_OPEN => return Some(Ok(Box::new(socket))),
            SOCKET_CONNECTING => self.attempt = Some(socket),
            _ => {
                let failure = serde_json::from_str(&page::dial_failure());
                return Some(
                    Err(failure.unwrap_or_else(|_| DialError::unreachable(t!("unanswered-worker")))),
                );
            }
        }
        None
    }
}

/// Holds the page's number for a connection, and the name of its transport.
struct Socket(u32, &'static str);

impl Drop for Socket {
    fn drop(&mut self) {
        page::close_socket(self.0);
    }
}

impl Connection for Socket {
    fn send(&mut self, bundle: Vec<u8>) {
        page::send_on_socket(self.0, &bundle);
    }

    fn receive(&mut self) -> Result<Option<Vec<u8>>, ConnectionClosed> {
        match page::receive_from_socket(self.0) {
            None if page::socket_state(self.0) != SOCKET_OPEN => Err(ConnectionClosed),
            bundle => Ok(bundle),
        }
    }

    fn name(&self) -> &'static str {
        self.1
    }
}
