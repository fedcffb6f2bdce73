//! Connects the game in the page to a table, through callbacks that the worker's script supplies.

use faracre_lockstep::protocol::JoinRequest;
use faracre_p2p::PacketChannel;
use faracre_transport::DialError;
use tokio::sync::mpsc::Sender;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    pub type ConnectionListener;
    #[wasm_bindgen(method)]
    fn opened(this: &ConnectionListener, sender: PacketSender);
    #[wasm_bindgen(method)]
    fn received(this: &ConnectionListener, packet: &[u8]);
    /// If the connection never opened, `failure` is the reason as JSON.
    #[wasm_bindgen(method)]
    fn closed(this: &ConnectionListener, failure: Option<String>);
}

/// Freeing this closes its connection.
#[wasm_bindgen]
pub struct PacketSender(Sender<Vec<u8>>);

#[wasm_bindgen]
impl PacketSender {
    pub fn send(&self, packet: Vec<u8>) {
        drop(self.0.try_send(packet));
    }
}

/// Makes one attempt to reach a friend's table.
#[wasm_bindgen]
pub fn dial(key: String, request: String, listener: ConnectionListener) {
    faracre_p2p::spawn(async move {
        let attempt = async {
            faracre_p2p::dial(&key.parse().map_err(DialError::unreachable)?, &parse_request(&request)?).await
        };
        report_to_listener(attempt.await, listener).await;
    });
}

pub fn parse_request(json: &str) -> Result<JoinRequest, DialError> {
    serde_json::from_str(json).map_err(DialError::unreachable)
}

pub async fn report_to_listener(outcome: Result<PacketChannel, DialError>, listener: ConnectionListener) {
    match outcome {
        Ok(PacketChannel { sender, mut receiver }) => {
            listener.opened(PacketSender(sender));
            while let Some(packet) = receiver.recv().await {
                listener.received(&packet);
            }
            listener.closed(None);
        }
        Err(failure) => listener.closed(serde_json::to_string(&failure).ok()),
    }
}
