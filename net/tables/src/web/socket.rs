//! A guest's WebSocket, on the server's side.

use std::time::Duration;

use axum::extract::WebSocketUpgrade;
use axum::extract::ws::{Message, WebSocket};
use axum::response::Response;
use faracre_lockstep::Peer;
use faracre_transport::Code;
use faracre_transport::native::udp::Arrival;
use faracre_transport::native::websocket_config;
use futures_util::SinkExt;
use tokio::sync::mpsc::{Receiver, channel};
use tokio::time::timeout;

use crate::Tables;
use crate::hall::Mail;
use crate::switchboard::Pass;

/// Flushes, of at most 16 kB each.
const LONGEST_QUEUE: usize = 8;
const WRITE_LASTS: Duration = Duration::from_secs(10);

/// None unless the pass is good. If the upgrade then fails, the table drops the connection for its silence.
pub fn accept(upgrade: WebSocketUpgrade, tables: Tables, code: Code, pass: &Pass) -> Option<Response> {
    let (spout, outgoing) = channel(LONGEST_QUEUE);
    let peer = tables.hall().wing_of(code).connect_socket(code, pass, spout)?;
    let limits = websocket_config();
    let upgrade = upgrade
        .read_buffer_size(limits.read_buffer_size)
        .write_buffer_size(limits.write_buffer_size)
        .max_write_buffer_size(limits.max_write_buffer_size)
        .max_message_size(limits.max_message_size?)
        .max_frame_size(limits.max_frame_size?);
    Some(upgrade.on_upgrade(move |socket| async move {
        relay(socket, outgoing, &tables, peer).await;
        deliver(&tables, peer, Arrival::Gone).await;
    }))
}

async fn deliver(tables: &Tables, peer: Peer, arrival: Arrival) {
    drop(tables.hall().inbox_of(peer).send(Mail { peer, by_udp: false, arrival }).await);
}

/// Until either end closes.
async fn relay(
    mut socket: WebSocket,
    mut outgoing: Receiver<Vec<Vec<u8>>>,
    tables: &Tables,
    peer: Peer,
) -> Option<()> {
    loop {
        tokio::select! {
            biased;
            packets = outgoing.recv() => {
                let packets = packets?;
                let write = async {
                    for packet in packets {
                        socket.feed(Message::binary(packet)).await?;
                    }
                    socket.flush().await
                };
                timeout(WRITE_LASTS, write).await.ok()?.ok()?;
            }
            message = socket.recv() => {
                match message?.ok()? {
                    Message::Binary(packet) => deliver(tables, peer, Arrival::Packets(vec![packet.into()])).await,
                    Message::Ping(_) | Message::Pong(_) => {}
                    Message::Text(_) | Message::Close(_) => return None,
                }
                // A guest that floods takes its turn with the others.
                tokio::task::yield_now().await;
            }
        }
    }
}
