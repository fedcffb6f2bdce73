//! Puts the state of a table's relay and connection into words.

use faracre_transport::{ConnectionState, DialError};

use super::reach::RelayStatus;
use super::table::OnlineTable;

/// The public relays of iroh's makers all have names that end like this.
const PUBLIC_RELAY_DOMAIN: &str = ".iroh.link";
/// No ordinary connection has a round trip of this many milliseconds, but a relay that limits its rate does.
const SLOW_PING: u16 = 900;

/// Says who carries the table's traffic, or that the relay can't be reached.
pub fn describe_relay(relay: &RelayStatus) -> String {
    match relay.key.as_ref().map(|key| key.relay.host.as_str()) {
        None => t!("relay-seeking"),
        Some(_) if !relay.is_reachable => t!("relay-lost"),
        Some(name) if name.ends_with(PUBLIC_RELAY_DOMAIN) => t!("relay-public"),
        Some(name) => t!("relay-own", name = name),
    }
}

/// Returns a warning while the table's relay is lost or slow.
pub fn describe_relay_trouble(online: &OnlineTable) -> Option<String> {
    let relay = online.relay_status().filter(|relay| relay.key.is_some())?;
    let roster = online.client.guest.roster()?;
    // A host's own connection has no relay in it, so a host goes by the guests'.
    let is_relayed = |id| if online.hosting.is_some() { id != roster.you } else { id == roster.you };
    let pings = roster
        .members
        .iter()
        .filter(|member| is_relayed(member.id) && !member.is_away)
        .map(|member| member.ping);
    match relay.is_reachable {
        true => (pings.min()? >= SLOW_PING).then(|| t!("relay-slow")),
        false => Some(t!("relay-lost")),
    }
}

/// Returns a headline and a sentence that say whom this machine is waiting for.
pub fn describe_wait_for_table(online: &OnlineTable) -> (String, String) {
    let is_returning = *online.client.state() == ConnectionState::Redialling;
    let headline = if is_returning { t!("reconnecting") } else { t!("connecting") };
    match (online.client.last_failure(), online.host_name()) {
        (Some(DialError::RelayUnreachable), _) => (headline, t!("relay-lost")),
        (_, Some(name)) if is_returning => (t!("waiting-for-host", name = name), t!("reconnecting-blurb")),
        _ if is_returning => (headline, t!("reconnecting-blurb")),
        (Some(DialError::HostAbsent), _) => (headline, t!("host-absent-blurb")),
        _ => (
            headline,
            online
                .relay_status()
                .filter(|relay| relay.is_reachable)
                .map(|relay| describe_relay(&relay))
                .unwrap_or_default(),
        ),
    }
}
