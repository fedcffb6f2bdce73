//! Configures iroh, so that it contacts the given relays and no other service.

use std::time::Duration;

use faracre_transport::{DialError, Origin, RelayChoice};
use iroh::endpoint::{QuicTransportConfig, presets};
use iroh::{Endpoint, NetReportConfig, RelayConfig, RelayMode, RelayUrl, SecretKey, Watcher};

/// Versions share this name, so that a guest with another version gets far enough to be told so.
pub const ALPN: &[u8] = b"far-acre";
/// A server closes a silent connection after the same time.
const IDLE_TIMEOUT: Duration = Duration::from_secs(10);
/// QUIC's usual guess of 333 ms would leave seconds between attempts to reach a host who is reloading.
const INITIAL_ROUND_TRIP: Duration = Duration::from_millis(150);
/// When a slow relay lets this much pile up, the oldest datagrams are dropped.
const DATAGRAM_BUFFER_BYTES: usize = 64 << 10;
/// Streams carry only the handshake.
const STREAM_BUFFER_BYTES: u32 = 4 << 10;

pub fn relays_for(choice: RelayChoice) -> Vec<Origin> {
    match choice {
        RelayChoice::Off => Vec::new(),
        RelayChoice::Own(relay) => vec![relay],
        RelayChoice::Public => {
            let urls: Vec<RelayUrl> = iroh::defaults::prod::default_relay_map().urls();
            urls.iter().filter_map(|url| url.as_str().trim_end_matches(['.', '/']).parse().ok()).collect()
        }
    }
}

pub fn relay_config(relay: &Origin) -> Result<RelayConfig, DialError> {
    let url: RelayUrl = relay.to_string().parse().map_err(DialError::unreachable)?;
    // A relay tells a window its public address over QUIC, which a relay without a certificate can't serve.
    Ok(if relay.is_secure { url.into() } else { RelayConfig::new(url, None) })
}

/// Makes an endpoint. Only a host has a `secret`, and only a host accepts connections.
pub async fn bind(relays: &[Origin], secret: Option<SecretKey>) -> Result<Endpoint, DialError> {
    let transport = QuicTransportConfig::builder()
        .max_idle_timeout(IDLE_TIMEOUT.try_into().ok())
        .initial_rtt(INITIAL_ROUND_TRIP)
        .max_concurrent_bidi_streams(u32::from(secret.is_some()).into())
        .max_concurrent_uni_streams(0u32.into())
        .stream_receive_window(STREAM_BUFFER_BYTES.into())
        .datagram_receive_buffer_size(Some(DATAGRAM_BUFFER_BYTES))
        .datagram_send_buffer_size(DATAGRAM_BUFFER_BYTES);
    let mut probes = NetReportConfig::default();
    probes.captive_portal_check = false;
    let mut builder = Endpoint::builder(presets::Minimal)
        .relay_mode(RelayMode::Custom(relays.iter().map(relay_config).collect::<Result<_, _>>()?))
        .transport_config(transport.build())
        .net_report_config(probes);
    // iroh would otherwise fall back on public DNS services that the player hasn't chosen.
    #[cfg(not(target_family = "wasm"))]
    {
        let resolver = iroh::dns::DnsResolver::builder().with_system_defaults().disable_fallback();
        builder = builder.dns_resolver(resolver.build());
    }
    if let Some(secret) = secret {
        builder = builder.secret_key(secret).alpns(vec![ALPN.into()]);
    }
    builder.bind().await.map_err(DialError::unreachable)
}

/// Returns the relay at which the endpoint can be reached at this moment.
pub fn connected_relay(endpoint: &Endpoint) -> Option<Origin> {
    let relays = endpoint.home_relay_status().get();
    relays.iter().find(|relay| relay.is_connected())?.url().as_str().parse().ok()
}
