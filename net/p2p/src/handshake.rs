//! Opens a connection: the guest sends the table's pass and its request to join, and the host accepts or refuses.

use std::time::Duration;

use faracre_lockstep::protocol::{JoinRefusal, JoinRequest};
use faracre_transport::DialError;
use faracre_transport::api::check_version_and_parse;
use iroh::endpoint::Connection;

use crate::channel::PacketChannel;

/// Reaching the relay and then the host takes about eleven round trips, which a poor mobile network can do in this time.
pub const TIMEOUT: Duration = Duration::from_secs(8);
/// A real request has about 200 bytes.
const MAX_MESSAGE_BYTES: usize = 2 << 10;

/// Runs the guest's side.
pub async fn ask(connection: &Connection, pass: &[u8; 16], request: &JoinRequest) -> Result<(), DialError> {
    let exchange = async {
        let (mut send, mut receive) = connection.open_bi().await.ok()?;
        send.write_all(&[&pass[..], &serde_json::to_vec(request).ok()?].concat()).await.ok()?;
        send.finish().ok()?;
        receive.read_to_end(MAX_MESSAGE_BYTES).await.ok()
    };
    let answer = exchange.await.ok_or(DialError::HostAbsent)?;
    let answer: Result<(), JoinRefusal> = serde_json::from_slice(&answer).map_err(|_| DialError::Garbled)?;
    answer.map_err(DialError::Refused)
}

/// Runs the host's side. Nothing that a guest sends is parsed, or reaches `admit`, unless it comes with the pass.
pub async fn answer(
    connection: &Connection,
    pass: &[u8; 16],
    admit: impl FnOnce(&JoinRequest) -> Result<PacketChannel, JoinRefusal>,
) -> Option<PacketChannel> {
    let (mut send, mut receive) = connection.accept_bi().await.ok()?;
    let message = receive.read_to_end(MAX_MESSAGE_BYTES).await.ok()?;
    // Hashes are compared in constant time, so the time taken says nothing of the pass.
    let request =
        message.split_first_chunk::<16>().filter(|(shown, _)| blake3::hash(*shown) == blake3::hash(pass));
    let request =
        request.ok_or(JoinRefusal::NoTable).and_then(|(_, request)| check_version_and_parse(request));
    let outcome = request.and_then(|request| admit(&request));
    send.write_all(&serde_json::to_vec(&outcome.as_ref().map(drop)).ok()?).await.ok()?;
    send.finish().ok()?;
    if outcome.is_err() {
        // Closing first could discard the reason, so the guest is left to close.
        connection.closed().await;
    }
    outcome.ok()
}
