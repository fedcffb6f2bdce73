//! Connects a guest to the table that a key names.

use faracre_lockstep::protocol::JoinRequest;
use faracre_transport::{DialError, TableKey};
use iroh::endpoint::Connection;
use iroh::{Endpoint, EndpointAddr, EndpointId};
use n0_future::time::timeout;

use crate::channel::PacketChannel;
use crate::{endpoint, handshake, runtime};

/// Makes one attempt. Each has an endpoint of its own, so it never waits on a path or a back-off from the one before.
pub async fn dial(key: &TableKey, request: &JoinRequest) -> Result<PacketChannel, DialError> {
    let endpoint = endpoint::bind(std::slice::from_ref(&key.relay), None).await?;
    let connection = match timeout(handshake::TIMEOUT, connect(&endpoint, key, request)).await {
        Ok(Err(DialError::HostAbsent)) | Err(_) if endpoint::connected_relay(&endpoint).is_none() => {
            Err(DialError::RelayUnreachable)
        }
        outcome => outcome.unwrap_or(Err(DialError::HostAbsent)),
    };
    let (ours, theirs) = PacketChannel::pair();
    let outcome = connection.as_ref().map(|_| theirs).map_err(DialError::clone);
    runtime::spawn(async move {
        if let Ok(connection) = connection {
            ours.forward(&connection).await;
        }
        endpoint.close().await;
    });
    outcome
}

async fn connect(
    endpoint: &Endpoint,
    key: &TableKey,
    request: &JoinRequest,
) -> Result<Connection, DialError> {
    let host = EndpointId::from_bytes(&key.host).map_err(DialError::unreachable)?;
    let address = EndpointAddr::new(host).with_relay_url(endpoint::relay_config(&key.relay)?.url);
    let connection = endpoint.connect(address, endpoint::ALPN).await.map_err(|_| DialError::HostAbsent)?;
    handshake::ask(&connection, &key.pass, request).await?;
    Ok(connection)
}
