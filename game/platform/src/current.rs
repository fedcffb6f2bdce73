//! Chooses the back end for the target that is being built.

#[cfg(target_family = "wasm")]
pub type Platform = crate::browser::Browser;
#[cfg(not(target_family = "wasm"))]
pub type Platform = crate::desktop::Desktop;

pub const IS_BROWSER: bool = cfg!(target_family = "wasm");
