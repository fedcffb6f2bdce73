//! Connects this machine to an online table, as its guest and perhaps as its host too. A hosting player is an ordinary
//! guest of a server that runs on its own threads in this process.

mod absence;
mod between_games;
#[cfg(not(target_family = "wasm"))]
mod cloudflare;
mod connection;
mod connector;
#[cfg_attr(target_family = "wasm", path = "no_hosting.rs")]
mod hosting;
#[cfg(not(target_family = "wasm"))]
mod port_mapping;
pub mod profiles;
mod reach;
mod requests;
pub mod seat_tokens;
mod stored_log;
mod table;

use bevy::prelude::*;

pub use connector::{
    CommunityFound, ConnectAction, TableConnector, TableDestination, connect_to_table, queue_connect,
};
pub use hosting::EmbeddedServer;
pub use reach::{LinkReach, PublicAddress};
pub use requests::{STAND_IN_WAIT_SECONDS, TableAction};
pub use table::{OnlineTable, may_change_settings};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        stored_log::plugin,
        connection::plugin,
        connector::plugin,
        requests::plugin,
        between_games::plugin,
    ));
}
