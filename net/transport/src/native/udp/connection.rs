//! A guest's end of UDP.

use std::io::ErrorKind;
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr, ToSocketAddrs, UdpSocket};
use std::time::{Duration, Instant};

use renetcode::{ClientAuthentication, ConnectToken, NETCODE_MAX_PACKET_BYTES, NetcodeClient};

use crate::packet::{MAX_DATAGRAMS_PER_POLL, is_valid_datagram};
use crate::{Connection, ConnectionClosed, DialError, Origin};

/// Each attempt has a fresh socket, since netcode won't take an address twice.
pub struct UdpConnection {
    socket: UdpSocket,
    netcode: NetcodeClient,
    /// This bundle has been read from the socket, but not yet taken.
    unread_bundle: Option<Vec<u8>>,
    /// A send has failed because nothing is listening on the server's port any more.
    is_refused: bool,
}

impl UdpConnection {
    pub fn connect(origin: &Origin, token: &[u8], timeout: Duration) -> Result<Self, DialError> {
        let connect_token =
            ConnectToken::read(&mut &token[..]).ok().filter(|token| token.server_addresses[0].is_some());
        let authentication =
            ClientAuthentication::Secure { connect_token: connect_token.ok_or(DialError::Garbled)? };
        let netcode = NetcodeClient::new(Duration::ZERO, authentication).map_err(|_| DialError::Garbled)?;
        let addresses =
            format!("{}:{}", origin.host, origin.port).to_socket_addrs().map_err(DialError::unreachable)?;
        let address = addresses
            .min_by_key(SocketAddr::is_ipv6)
            .ok_or_else(|| DialError::unreachable("its name has no address"))?;
        let any = if address.is_ipv6() {
            SocketAddr::from((Ipv6Addr::UNSPECIFIED, 0))
        } else {
            (Ipv4Addr::UNSPECIFIED, 0).into()
        };
        let socket = UdpSocket::bind(any).map_err(DialError::unreachable)?;
        socket
            .connect(address)
            .and(socket.set_read_timeout(Some(Duration::from_millis(10))))
            .map_err(DialError::unreachable)?;

        let (mut connection, started) =
            (Self { socket, netcode, unread_bundle: None, is_refused: false }, Instant::now());
        while !connection.netcode.is_connected() {
            if let Some((datagram, _)) =
                connection.netcode.update(started.elapsed().saturating_sub(connection.netcode.current_time()))
            {
                connection.socket.send(datagram).map_err(DialError::unreachable)?;
            }
            if connection.read_one_datagram().is_err() || started.elapsed() > timeout {
                return Err(DialError::unreachable("UDP doesn't get through"));
            }
        }
        connection.socket.set_nonblocking(true).map_err(DialError::unreachable)?;
        Ok(connection)
    }

    /// Reads one datagram, or returns false if none is waiting.
    fn read_one_datagram(&mut self) -> Result<bool, ConnectionClosed> {
        let mut buffer = [0; NETCODE_MAX_PACKET_BYTES];
        match self.socket.recv(&mut buffer) {
            Ok(length) if is_valid_datagram(&buffer[..length]) => {
                self.unread_bundle = self.netcode.process_packet(&mut buffer[..length]).map(Vec::from);
            }
            Ok(_) => {}
            Err(error)
                if matches!(
                    error.kind(),
                    ErrorKind::WouldBlock | ErrorKind::TimedOut | ErrorKind::Interrupted
                ) =>
            {
                return Ok(false);
            }
            Err(_) => return Err(ConnectionClosed),
        }
        if self.netcode.is_disconnected() { Err(ConnectionClosed) } else { Ok(true) }
    }
}

impl Connection for UdpConnection {
    fn send(&mut self, bundle: Vec<u8>) {
        if let Ok((_, datagram)) = self.netcode.generate_payload_packet(&bundle) {
            self.is_refused |=
                self.socket.send(datagram).is_err_and(|error| error.kind() == ErrorKind::ConnectionRefused);
        }
    }

    fn receive(&mut self) -> Result<Option<Vec<u8>>, ConnectionClosed> {
        for _ in 0..MAX_DATAGRAMS_PER_POLL {
            if self.unread_bundle.is_some() || !self.read_one_datagram()? {
                break;
            }
        }
        if self.is_refused && self.unread_bundle.is_none() {
            Err(ConnectionClosed)
        } else {
            Ok(self.unread_bundle.take())
        }
    }

    fn name(&self) -> &'static str {
        "UDP"
    }
}

impl Drop for UdpConnection {
    fn drop(&mut self) {
        if let Ok((_, datagram)) = self.netcode.disconnect() {
            drop(self.socket.send(datagram));
        }
    }
}
