//! Forwards packets between a guest's WebSocket and their table's shard.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::{Message, WebSocket};
use axum::extract::{Path, State, WebSocketUpgrade};
use axum::http::HeaderMap;
use axum::http::header::ORIGIN;
use axum::response::Response;
use faracre_lockstep::PeerId;
use faracre_lockstep::protocol::JoinRefusal;
use faracre_transport::native::udp::PeerEvent;
use faracre_transport::native::websocket_config;

use tokio::sync::mpsc::{Receiver, channel};
use tokio::time::timeout;

use super::api_error::ApiError;
use super::state::AppState;
use crate::LiveTables;
use crate::connection_router::{MAX_QUEUED_BUNDLES, SocketCredentials};

const WRITE_TIMEOUT: Duration = Duration::from_secs(10);

/// If the upgrade fails after the pass has been accepted, the table drops the connection for its silence.
pub async fn upgrade_to_websocket(
    State(state): State<Arc<AppState>>,
    Path((code, token)): Path<(String, String)>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Result<Response, ApiError> {
    let token = token.parse().map_err(|_| JoinRefusal::UnknownToken)?;
    let pass = SocketCredentials { token, origin: headers.get(ORIGIN).cloned() };
    let code = code.parse().map_err(|_| JoinRefusal::NoTable)?;
    let ((sender, outgoing), tables) = (channel(MAX_QUEUED_BUNDLES), state.tables.clone());
    let connect = move || tables.registry().lock_shard_of(code).connect_socket(code, &pass, sender);
    let peer = state.queue_for_table(Some(code)).run(connect).await?.ok_or(JoinRefusal::UnknownToken)?;
    let limits = websocket_config();
    let upgrade = upgrade
        .read_buffer_size(limits.read_buffer_size)
        .write_buffer_size(limits.write_buffer_size)
        .max_write_buffer_size(limits.max_write_buffer_size)
        .max_message_size(limits.max_message_size.unwrap_or_default())
        .max_frame_size(limits.max_frame_size.unwrap_or_default());
    Ok(upgrade.on_upgrade(move |socket| async move {
        forward_packets(socket, outgoing, &state.tables, peer).await;
        state.tables.registry().send_to_shard(peer, PeerEvent::Gone).await;
    }))
}

/// Runs until either end closes.
async fn forward_packets(
    mut socket: WebSocket,
    mut outgoing: Receiver<Vec<u8>>,
    tables: &LiveTables,
    peer: PeerId,
) -> Option<()> {
    loop {
        tokio::select! {
            biased;
            bundle = outgoing.recv() => timeout(WRITE_TIMEOUT, socket.send(Message::binary(bundle?))).await.ok()?.ok()?,
            message = socket.recv() => {
                match message?.ok()? {
                    Message::Binary(bundle) => tables.registry().send_to_shard(peer, PeerEvent::Bundle(bundle.into())).await,
                    Message::Ping(_) | Message::Pong(_) => {}
                    Message::Text(_) | Message::Close(_) => return None,
                }
                // The task yields when its budget is spent, so that a guest who floods the socket can't starve the others.
                tokio::task::coop::consume_budget().await;
            }
        }
    }
}
