//! `test-relay ADDRESS [BYTES_A_SECOND]` runs iroh's relay as `iroh-relay --dev` does, and prints its URL.
//!
//! It is built with the tests, so that they need nothing installed and use the version in the lock file.

use std::error::Error;
use std::net::SocketAddr;
use std::time::Duration;

use iroh_relay::server::{ClientRateLimit, RelayConfig, Server, ServerConfig};

/// The relay stops by itself in case its test was killed.
const LIFETIME: Duration = Duration::from_secs(30 * 60);

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let address: SocketAddr =
        arguments.next().ok_or("usage: test-relay ADDRESS [BYTES_A_SECOND]")?.parse()?;
    let mut relay = RelayConfig::new(address);
    relay.limits.client_rx = arguments.next().map(|rate| rate.parse()).transpose()?.map(ClientRateLimit::new);
    let mut config = ServerConfig::default();
    config.relay = Some(relay);
    let server = Server::spawn(config).await?;
    println!("http://{}", server.http_addr().ok_or("the relay has no address")?);
    tokio::time::sleep(LIFETIME).await;
    Ok(())
}
