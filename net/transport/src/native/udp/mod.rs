//! Both ends of UDP. They drive renetcode directly, so that each datagram is checked before renetcode reads it.

mod connection;
mod server;

pub use connection::UdpConnection;
pub use server::{PeerEvent, UdpServer};
