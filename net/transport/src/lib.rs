//! Carries the lockstep's messages over renet: by UDP, by WebSocket, or through a lossy link in memory.
//!
//! [`Hub`] and [`Client`] turn messages into renet packets and back, and have no sockets of their own.

pub mod api;
mod client;
pub mod community;
pub mod fairness;
mod hub;
mod link;
pub mod memory;
#[cfg(not(target_family = "wasm"))]
pub mod native;
pub mod packet;
mod pasted;

pub use client::{Client, DialError, Dialer, Standing, Wire, WireClosed};
pub use hub::{Hub, PacketSink};
pub use link::{Code, Link, LinkError, Origin, is_private_address};
pub use pasted::{Address, Invitation};
pub use renet::RenetClient;

/// From the operating system.
pub fn random<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).expect("the system has a source of randomness");
    bytes
}
