//! A guest's WebSocket, on which each binary message is one bundle of renet packets.

use std::io::ErrorKind;
use std::net::{TcpStream, ToSocketAddrs};
use std::sync::Arc;

use faracre_lockstep::protocol::Token;
use rustls::{ClientConfig, RootCertStore};
use tungstenite::protocol::WebSocketConfig;
use tungstenite::stream::MaybeTlsStream;
use tungstenite::{Connector, Error, Message, WebSocket};

use super::http::{ROOT_CERTIFICATES, TIMEOUT, crypto_provider};
use crate::packet::MAX_BUNDLE_BYTES;
use crate::{Connection, ConnectionClosed, DialError, Link};

/// Replaces tungstenite's defaults, which allow messages of 64 MiB and an unlimited write buffer.
pub fn config() -> WebSocketConfig {
    WebSocketConfig::default()
        .read_buffer_size(4 << 10)
        .write_buffer_size(4 << 10)
        .max_write_buffer_size(64 << 10)
        .max_message_size(Some(MAX_BUNDLE_BYTES))
        .max_frame_size(Some(MAX_BUNDLE_BYTES))
}

pub struct WebSocketConnection(WebSocket<MaybeTlsStream<TcpStream>>);

impl WebSocketConnection {
    pub fn connect(link: &Link, pass: Token) -> Result<Self, DialError> {
        let addresses = format!("{}:{}", link.origin.host, link.origin.port)
            .to_socket_addrs()
            .map_err(DialError::unreachable)?;
        let stream = addresses.take(4).find_map(|address| TcpStream::connect_timeout(&address, TIMEOUT).ok());
        let stream = stream.ok_or_else(|| DialError::unreachable("it doesn't accept a WebSocket"))?;
        let control = stream.try_clone().map_err(DialError::unreachable)?;
        control
            .set_nodelay(true)
            .and(control.set_read_timeout(Some(TIMEOUT)))
            .and(control.set_write_timeout(Some(TIMEOUT)))
            .map_err(DialError::unreachable)?;

        let connector = if link.origin.is_secure {
            Connector::Rustls(Arc::new(tls_client_config()?))
        } else {
            Connector::Plain
        };
        let url = format!("{link}/socket/{}", String::from(pass)).replacen("http", "ws", 1);
        let (socket, _) = tungstenite::client_tls_with_config(url, stream, Some(config()), Some(connector))
            .map_err(DialError::unreachable)?;
        control.set_nonblocking(true).map_err(DialError::unreachable)?;
        Ok(Self(socket))
    }
}

fn tls_client_config() -> Result<ClientConfig, DialError> {
    let mut roots = RootCertStore::empty();
    roots.add_parsable_certificates(ROOT_CERTIFICATES.iter().cloned());
    let builder = ClientConfig::builder_with_provider(crypto_provider());
    Ok(builder
        .with_safe_default_protocol_versions()
        .map_err(DialError::unreachable)?
        .with_root_certificates(roots)
        .with_no_client_auth())
}

impl Connection for WebSocketConnection {
    /// A bundle that doesn't fit in the buffer is lost, as a datagram would be. The next read reports a broken socket.
    fn send(&mut self, bundle: Vec<u8>) {
        drop(self.0.send(Message::binary(bundle)));
    }

    fn receive(&mut self) -> Result<Option<Vec<u8>>, ConnectionClosed> {
        match self.0.read() {
            Ok(Message::Binary(bundle)) => Ok(Some(bundle.into())),
            Ok(Message::Ping(_) | Message::Pong(_)) => Ok(None),
            Err(Error::Io(error)) if error.kind() == ErrorKind::WouldBlock => Ok(None),
            _ => Err(ConnectionClosed),
        }
    }

    fn name(&self) -> &'static str {
        "WebSocket"
    }
}
