//! Every test that crosses a crate's public interface, in one binary so that it links once.

mod balance;
mod games;
mod lockstep;
mod planets;
mod programs;
mod rules;
mod server;
mod stored;
#[cfg(target_os = "linux")]
mod window;
