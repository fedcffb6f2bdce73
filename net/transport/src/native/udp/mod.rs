//! Both ends of UDP. renetcode is driven from here, so that each datagram is checked before it sees it.

mod gate;
mod wire;

pub use gate::{Arrival, Gate};
pub use wire::UdpWire;

/// In one call, so that a burst can't make the tables' ticks late.
const MOST_DATAGRAMS: usize = 64;
