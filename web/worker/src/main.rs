//! The WASM module of the page's worker, which reaches friends through a relay and hosts their table.
//!
//! It has no renderer, and is fetched only when a player hosts or follows a friend's link. `web/src/p2p_worker.js`
//! calls it.

#[cfg(target_family = "wasm")]
mod connection;
#[cfg(target_family = "wasm")]
mod table;

/// The worker's script calls the exported functions, so there is nothing to start.
fn main() {}
