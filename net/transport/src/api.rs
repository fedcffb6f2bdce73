//! The JSON that the server's HTTP routes take and give.

use faracre_lockstep::protocol::{JoinRefusal, Token, VERSION};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::connection::DialError;
use crate::link::{Link, Origin};

/// The limit applies to requests and responses alike. The longest real body holds a rule file.
pub const MAX_BODY_BYTES: usize = 96 << 10;

/// The body of `POST /tables`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct OpenTableRequest {
    pub version: u32,
    /// Holds the text of a rule file.
    pub rules: String,
    pub people: u8,
    pub speed: f64,
}

/// The response to a request that opens or enters a table.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct TableCodeResponse {
    pub code: String,
}

impl TableCodeResponse {
    pub fn link(&self, origin: &Origin) -> Result<Link, DialError> {
        Ok(Link { origin: origin.clone(), code: self.code.parse().map_err(|_| DialError::Garbled)? })
    }
}

/// Parses a successful response's JSON, or turns any other response into an error.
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

/// The response to `POST /t/CODE/ticket`. It allows one connection, by UDP or by WebSocket, and soon expires.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Ticket {
    /// A guest that uses a WebSocket puts this in `GET /t/CODE/socket/PASS`.
    pub pass: Token,
    /// A guest that uses UDP presents this netcode connect token.
    pub netcode: Vec<u8>,
}

/// The body of every response that reports a failure.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ErrorResponse {
    /// Explains the failure in a sentence that can be shown to a player.
    pub error: String,
    pub refusal: Option<JoinRefusal>,
}

/// The response to `GET /status`.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct ServerStatus {
    pub version: u32,
    pub tables: usize,
    pub playing: usize,
    pub connections: usize,
    /// Counts the bytes sent to guests since the server started, including an estimate of IP, UDP and TCP headers.
    pub bytes_sent: u64,
    /// Gives the process's resident memory in kB, on systems that report it.
    pub memory: Option<u64>,
    /// Entry N counts the ticks that were committed N milliseconds late. The last entry also counts all later ticks.
    pub lateness: Vec<u64>,
}

/// The version is read first, so that a request from another version is told so, whatever its shape.
pub fn check_version_and_parse<T: DeserializeOwned>(body: &[u8]) -> Result<T, JoinRefusal> {
    let value: serde_json::Value = serde_json::from_slice(body).map_err(|_| JoinRefusal::Malformed)?;
    match value["version"].as_u64() {
        Some(version) if version != u64::from(VERSION) => Err(JoinRefusal::Version),
        _ => serde_json::from_value(value).map_err(|_| JoinRefusal::Malformed),
    }
}
