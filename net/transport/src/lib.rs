//! Carries the lockstep's messages over renet, by UDP, by WebSocket or between friends.
//!
//! [`NetworkedRoom`] (the host) and [`Client`] (a guest) turn messages into renet packets and back. Neither has a
//! socket of its own: [`native`], `faracre-p2p` and the browser supply those.

pub mod api;
pub mod base32;
mod client;
pub mod community;
mod connection;
pub mod fairness;
mod hosting_options;
mod link;
#[cfg(not(target_family = "wasm"))]
pub mod native;
mod networked_room;
pub mod packet;
mod pasted_text;
mod random;
mod services;
mod table_key;

pub use client::{Client, ConnectionState};
pub use connection::{Connection, ConnectionClosed, DialError, Dialer};
pub use hosting_options::{EnvironmentError, HostingOptions, PageAddress, RelayChoice};
pub use link::{Code, Link, LinkError, Origin, is_private_address};
pub use networked_room::{NetworkedRoom, PacketSink};
pub use pasted_text::{Invitation, ServerAddress};
pub use random::random_bytes;
pub use renet::RenetClient;
pub use services::{BotServices, live_room_services};
pub use table_key::{TableAddress, TableKey};
