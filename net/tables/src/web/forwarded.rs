//! Who is calling, behind a reverse proxy.

use std::net::IpAddr;
use std::sync::Arc;

use axum::extract::{Request, State};

/// Each proxy adds the address that called it, so the caller is the last that isn't a trusted proxy.
pub async fn unmask(State(proxies): State<Arc<[IpAddr]>>, mut request: Request) -> Request {
    let is_trusted = |address: &IpAddr| proxies.contains(&address.to_canonical());
    if request.extensions().get().is_some_and(is_trusted) {
        let lines = request.headers().get_all("x-forwarded-for").iter().rev();
        let hops = lines.flat_map(|line| line.to_str().unwrap_or_default().rsplit(','));
        let caller = hops.map_while(|hop| hop.trim().parse().ok()).find(|hop| !is_trusted(hop));
        caller.map(|caller: IpAddr| request.extensions_mut().insert(caller));
    }
    request
}
