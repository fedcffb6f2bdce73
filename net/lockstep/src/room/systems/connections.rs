//! Closes guests' connections, after telling each guest why.

use std::time::Duration;

use faracre_record::codec;

use crate::protocol::{Channel, JoinRefusal, UnreliableHostMessage};
use crate::room::state::{ClosingConnection, MessageSink, PeerId, Room};

/// A goodbye may be lost, so the host repeats it at this interval for [`GOODBYE_DURATION`].
const GOODBYE_REPEAT_INTERVAL: Duration = Duration::from_millis(100);
const GOODBYE_DURATION: Duration = Duration::from_secs(1);

impl Room {
    /// Forgets a connection that the transport has lost. Its member keeps their seats.
    pub fn disconnect(&mut self, peer: PeerId) {
        if let Some(index) = self.index_of_peer(peer) {
            self.members[index].feed = None;
        }
        self.closing_connections.retain(|closing| closing.peer != peer);
    }

    /// Tells a guest the reason, and then closes its connection. Its member keeps their seats.
    pub fn close_connection(&mut self, peer: PeerId, reason: JoinRefusal) {
        if let Some(index) = self.index_of_peer(peer) {
            self.disconnect_member(index, reason);
        }
    }

    /// Tells everybody that the table is closing for good.
    pub fn close(&mut self) {
        (0..self.members.len()).for_each(|index| self.disconnect_member(index, JoinRefusal::Closed));
    }

    pub(super) fn disconnect_member(&mut self, index: usize, reason: JoinRefusal) {
        if let Some(feed) = self.members[index].feed.take() {
            self.begin_closing_connection(feed.peer, reason);
        }
    }

    pub(super) fn begin_closing_connection(&mut self, peer: PeerId, reason: JoinRefusal) {
        self.closing_connections.push(ClosingConnection {
            peer,
            reason,
            since: self.now,
            next_goodbye_at: self.now,
        });
    }

    pub(super) fn send_goodbyes(&mut self, sink: &mut impl MessageSink) {
        let now = self.now;
        self.closing_connections.retain_mut(|closing| {
            if now >= closing.next_goodbye_at {
                closing.next_goodbye_at = now + GOODBYE_REPEAT_INTERVAL;
                let goodbye = UnreliableHostMessage::Goodbye(closing.reason);
                sink.send(closing.peer, Channel::Unreliable, codec::encode(&goodbye));
            }
            let is_done = now >= closing.since + GOODBYE_DURATION;
            if is_done {
                sink.close(closing.peer);
            }
            !is_done
        });
    }
}
