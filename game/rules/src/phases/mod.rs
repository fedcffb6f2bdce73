//! The phases of a game. Each is a module of systems, and `order.rs` says which follows which.

mod breeding;
mod colony_event;
mod development;
mod drift;
mod gifts;
mod land_auction;
mod land_grant;
mod landing;
mod market;
mod migration;
mod new_prices;
pub(crate) mod order;
mod production;
mod report;
mod round_start;
pub(crate) mod step;
pub(crate) mod systems;
mod talents;
