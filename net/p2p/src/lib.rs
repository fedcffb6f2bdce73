//! Carries renet's packets between friends as iroh datagrams, in a window or in a browser's worker.
//!
//! A host runs a [`Gateway`], which waits at a relay and gives out a `TableKey`. A guest calls [`dial`] with that key.
//! Both ends then hold a [`PacketChannel`]. iroh encrypts it, and bypasses the relay between two windows if it can.

mod channel;
#[cfg(not(target_family = "wasm"))]
mod dialer;
mod endpoint;
mod fragments;
mod gateway;
mod guest;
mod handshake;
mod runtime;
mod standalone_table;

pub use channel::PacketChannel;
#[cfg(not(target_family = "wasm"))]
pub use dialer::KeyDialer;
pub use gateway::{Gateway, GatewayStatus, HostIdentity};
pub use guest::dial;
pub use runtime::spawn;
pub use standalone_table::StandaloneTable;
