//! The interfaces through which a room reaches the network, the bots and a source of randomness.

use std::sync::Arc;

use faracre_rules::{Oracle, Pilot, Rules, Secret};

use crate::protocol::Channel;

/// Identifies one connection. The transport assigns the numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PeerId(pub u64);

/// The transport that carries a room's messages to its guests.
pub trait MessageSink {
    fn send(&mut self, peer: PeerId, channel: Channel, bytes: Vec<u8>);
    /// Returns true if the peer's reliable channel has space for another message.
    fn can_send_reliable(&self, peer: PeerId) -> bool;
    fn close(&mut self, peer: PeerId);
}

/// Supplies a room with randomness and bots, which this crate doesn't have.
pub trait RoomServices: Send {
    fn random(&mut self) -> [u8; 32];
    /// Returns true if a leader may choose the bot of this name.
    fn is_bot_offered(&self, name: &str) -> bool;
    fn bot(&mut self, name: &str, seed: u64) -> Box<dyn Pilot>;
    /// Makes the bot that plays for an absent person.
    fn stand_in(&mut self, seed: u64) -> Box<dyn Pilot>;
    fn oracle(&mut self, secret: Secret, rules: &Rules) -> Oracle {
        Oracle::new(secret, rules)
    }
}

/// Returns true if a name could be mistaken for a registered account's. It runs between ticks, so it must be quick.
pub type RegisteredNameCheck = Arc<dyn Fn(&str) -> bool + Send + Sync>;
