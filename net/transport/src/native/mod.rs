//! The transports that use the operating system's sockets: HTTP, UDP and WebSocket.

mod dialer;
mod http;
pub mod udp;
mod websocket;

pub use dialer::{NativeDialer, TransportChoice, connect};
pub use http::{
    ROOT_CERTIFICATES, crypto_provider, get, get_with_credentials, open_table, post, post_with_credentials,
    resolve_origin,
};
pub use websocket::config as websocket_config;
