//! Hosts a table on this machine. A window and a browser tab do that in different ways, behind the same names.

#[cfg(target_family = "wasm")]
mod tab;
#[cfg(not(target_family = "wasm"))]
mod window;

#[cfg(target_family = "wasm")]
pub use tab::{Hosting, HostingError};
#[cfg(not(target_family = "wasm"))]
pub use window::{Hosting, HostingError};
