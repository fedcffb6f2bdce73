//! The pair of queues through which the game sends and receives bundles, without knowing of iroh.

use std::time::Duration;

use faracre_transport::{Connection, ConnectionClosed};
use n0_future::time::sleep;
use tokio::sync::mpsc::error::TryRecvError;
use tokio::sync::mpsc::{Receiver, Sender, channel};

use crate::fragments::{Joiner, Splitter};

/// Bundles beyond this many are dropped, as a network would drop them. A guest is sent about 20 a second.
const MAX_QUEUED_BUNDLES: usize = 256;
/// Closing a QUIC connection discards its unsent datagrams, so the last ones get this long to leave.
pub const FAREWELL_TIME: Duration = Duration::from_millis(200);

/// One end of a connection. Dropping it closes the connection.
pub struct PacketChannel {
    pub sender: Sender<Vec<u8>>,
    pub receiver: Receiver<Vec<u8>>,
}

impl PacketChannel {
    /// Returns two ends that are connected to each other.
    pub fn pair() -> (Self, Self) {
        let [(to_second, from_first), (to_first, from_second)] =
            [(); 2].map(|()| channel(MAX_QUEUED_BUNDLES));
        (Self { sender: to_second, receiver: from_second }, Self { sender: to_first, receiver: from_first })
    }

    /// Passes bundles between this end and an iroh connection, until either closes.
    pub(crate) async fn forward(mut self, connection: &iroh::endpoint::Connection) {
        let (mut splitter, mut joiner) = (Splitter::default(), Joiner::default());
        loop {
            tokio::select! {
                biased;
                bundle = self.receiver.recv() => {
                    let Some(bundle) = bundle else { return sleep(FAREWELL_TIME).await };
                    for datagram in splitter.split(&bundle) {
                        // The next read reports a broken connection.
                        drop(connection.send_datagram(datagram.into()));
                    }
                }
                datagram = connection.read_datagram() => {
                    let Ok(datagram) = datagram else { return };
                    drop(joiner.join(&datagram).map(|bundle| self.sender.try_send(bundle)));
                }
            }
        }
    }
}

impl Connection for PacketChannel {
    fn send(&mut self, bundle: Vec<u8>) {
        drop(self.sender.try_send(bundle));
    }

    fn receive(&mut self) -> Result<Option<Vec<u8>>, ConnectionClosed> {
        match self.receiver.try_recv() {
            Err(TryRecvError::Disconnected) => Err(ConnectionClosed),
            bundle => Ok(bundle.ok()),
        }
    }

    fn name(&self) -> &'static str {
        "iroh"
    }
}
