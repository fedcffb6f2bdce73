//! Who is calling, and how, when a reverse proxy may stand between.

use std::net::IpAddr;

use axum::http::HeaderMap;

/// The other end of a request.
#[derive(Clone, Copy, Debug)]
pub struct Client {
    pub address: IpAddr,
    /// A trusted proxy says that it came over https.
    pub is_encrypted: bool,
    /// It has been through a proxy, whether a trusted one or not.
    is_forwarded: bool,
}

impl Client {
    /// Each proxy adds the address that called it, so the caller is the last that isn't a trusted proxy.
    pub(super) fn of(peer: IpAddr, headers: &HeaderMap, proxies: &[IpAddr]) -> Self {
        let is_trusted = |address: &IpAddr| proxies.contains(&address.to_canonical());
        let lines = headers.get_all("x-forwarded-for").iter().rev();
        let hops = lines.flat_map(|line| line.to_str().unwrap_or_default().rsplit(','));
        let caller = hops.map_while(|hop| hop.trim().parse().ok()).find(|hop| !is_trusted(hop));
        let signs =
            ["x-forwarded-for", "x-forwarded-proto", "x-forwarded-host", "x-real-ip", "forwarded", "via"];
        Self {
            address: caller.filter(|_| is_trusted(&peer)).unwrap_or(peer),
            is_encrypted: is_trusted(&peer)
                && headers.get("x-forwarded-proto").is_some_and(|scheme| scheme == "https"),
            is_forwarded: signs.into_iter().any(|name| headers.contains_key(name)),
        }
    }

    /// Whether a program on this machine sent it straight here.
    pub fn is_local(&self) -> bool {
        self.address.to_canonical().is_loopback() && !self.is_forwarded
    }
}
