//! The JSON that the server's HTTP routes take and give.

use faracre_lockstep::protocol::{Refusal, Token};
use serde::{Deserialize, Serialize};

/// Of a request or an answer. The longest holds a rule file.
pub const LONGEST_BODY: usize = 96 << 10;

/// `POST /tables`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Opening {
    pub version: u32,
    /// A rule file's text.
    pub rules: String,
    pub people: u8,
    pub speed: f64,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Opened {
    pub code: String,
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
pub struct Problem {
    /// For a person to read.
    pub error: String,
    pub refusal: Option<Refusal>,
}

/// `GET /status`.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Status {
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
