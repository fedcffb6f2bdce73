//! Works out who is calling, and whether over https, when a reverse proxy may stand in between.

use std::net::IpAddr;

use axum::http::HeaderMap;
use faracre_transport::is_private_address;

#[derive(Clone, Copy, Debug)]
pub struct ClientInfo {
    pub address: IpAddr,
    /// This is true if the request crossed the internet only over https, or not at all.
    pub may_send_password: bool,
    /// This is true if the request came through any proxy, trusted or not.
    is_forwarded: bool,
}

impl ClientInfo {
    /// Each proxy appends the address that called it, so the caller is the last address that isn't a trusted proxy.
    pub(super) fn from_peer_and_headers(peer: IpAddr, headers: &HeaderMap, proxies: &[IpAddr]) -> Self {
        let is_trusted = |address: &IpAddr| proxies.contains(&address.to_canonical());
        let lines = headers.get_all("x-forwarded-for").iter().rev();
        let hops: Vec<&str> = lines.flat_map(|line| line.to_str().unwrap_or_default().rsplit(',')).collect();
        let is_private = |hop: &&str| hop.trim().parse().is_ok_and(is_private_address);
        let began_nearby = !hops.is_empty() && hops.iter().all(is_private);
        let caller = hops.iter().map_while(|hop| hop.trim().parse().ok()).find(|hop| !is_trusted(hop));
        let signs =
            ["x-forwarded-for", "x-forwarded-proto", "x-forwarded-host", "x-real-ip", "forwarded", "via"];
        let is_forwarded = signs.into_iter().any(|name| headers.contains_key(name));
        let says_https = headers.get("x-forwarded-proto").is_some_and(|scheme| scheme == "https");
        // Even a proxy that isn't trusted is believed when it says that the caller is far away.
        let is_nearby = is_trusted(&peer) || is_private_address(peer);
        Self {
            address: caller.filter(|_| is_trusted(&peer)).unwrap_or(peer),
            may_send_password: is_nearby
                && (says_https || began_nearby || (!is_forwarded && is_private_address(peer))),
            is_forwarded,
        }
    }

    /// Returns whether a program on this machine sent the request, with no proxy in between.
    pub fn is_local(&self) -> bool {
        self.address.to_canonical().is_loopback() && !self.is_forwarded
    }
}
