//! Connects this machine to an online table, as its guest and perhaps as its host too. A hosting player is an ordinary
//! guest of a table that runs on other threads, or in a worker.

mod absence;
mod alert;
mod between_games;
mod big_screen;
#[cfg(not(target_family = "wasm"))]
mod cloudflare;
mod connection;
mod connector;
pub mod guest_tokens;
mod hosting;
pub mod profiles;
mod reach;
mod requests;
pub mod seat_tokens;
mod stored_log;
mod table;
mod wording;

use bevy::prelude::*;

pub use alert::PlayerAlert;
pub use connector::{
    CommunityFound, ConnectAction, HostingSettings, TableConnector, TableDestination, connect_to_table,
    queue_connect,
};
pub use hosting::Hosting;
pub use reach::{LinkReach, PublicAddress, RelayStatus};
pub use requests::{STAND_IN_WAIT_SECONDS, TableAction};
pub use table::{OnlineTable, may_change_settings};
pub use wording::{describe_relay, describe_relay_trouble, describe_wait_for_table};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        stored_log::plugin,
        connection::plugin,
        connector::plugin,
        requests::plugin,
        between_games::plugin,
        big_screen::plugin,
        alert::plugin,
    ));
}
