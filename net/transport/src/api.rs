//! The JSON that the server's HTTP routes take and give.

use faracre_lockstep::protocol::{Refusal, Token};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::{DialError, Link, Origin};

/// Of a request or an answer. The longest holds a rule file.
pub const MAX_BODY_BYTES: usize = 96 << 10;

/// `POST /tables`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct OpenTableRequest {
    pub version: u32,
    /// A rule file's text.
    pub rules: String,
    pub people: u8,
    pub speed: f64,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct TableCodeResponse {
    pub code: String,
}

impl TableCodeResponse {
    pub fn link(&self, origin: &Origin) -> Result<Link, DialError> {
        Ok(Link { origin: origin.clone(), code: self.code.parse().map_err(|_| DialError::Garbled)? })
    }
}

/// What an HTTP answer means to a guest.
pub fn parse_response<T: DeserializeOwned>(status: u16, body: &[u8]) -> Result<T, DialError> {
    if (200..300).contains(&status) {
        return serde_json::from_slice(body).map_err(|_| DialError::Garbled);
    }
    Err(match serde_json::from_slice(body) {
        Ok(ErrorResponse { refusal: Some(why), .. }) => DialError::Refused(why),
        Ok(ErrorResponse { error, .. }) => {
            DialError::Declined(error.replace(char::is_control, " ").chars().take(300).collect())
        }
        // A proxy answers like this while the server behind it restarts.
        Err(_) => DialError::Unreachable(format!("it answered {status}, and not as Far Acre does")),
    })
}

/// The answer to `POST /t/CODE/ticket`. It is good for one connection, by either means, for a short while.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Ticket {
    /// For `GET /t/CODE/socket/PASS`.
    pub pass: Token,
    /// A netcode connect token, for UDP.
    pub netcode: Vec<u8>,
}

/// The body of any failure.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ErrorResponse {
    /// For a person to read.
    pub error: String,
    pub refusal: Option<Refusal>,
}

/// `GET /status`.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct ServerStatus {
    pub version: u32,
    pub tables: usize,
    pub playing: usize,
    pub connections: usize,
    /// Sent to guests since the server started, with an estimate of IP, UDP and TCP headers.
    pub bytes_sent: u64,
    /// The process's resident memory in kB, where the system tells it.
    pub memory: Option<u64>,
    /// How many ticks have been sealed 0, 1, 2... whole milliseconds late; the last counts all later ones.
    pub lateness: Vec<u64>,
}

// TRANSITIONAL
pub use {
    ErrorResponse as Problem, MAX_BODY_BYTES as LONGEST_BODY, OpenTableRequest as Opening,
    ServerStatus as Status, TableCodeResponse as Opened, parse_response as read_answer,
};
