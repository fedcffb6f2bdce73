//! The transports that use the operating system's sockets: HTTP, UDP and WebSocket.

mod dialer;
mod http;
pub mod udp;
mod websocket;

pub use dialer::{NativeDialer, TransportChoice, connect};
pub use http::{get, get_as, open_table, post, post_as, resolve_origin};
pub use websocket::config as websocket_config;
