//! Serves the TCP port: the JSON routes of the game, the browser game's files, and the WebSockets.

mod api;
mod api_error;
mod browser;
mod client_info;
mod connection_deadline;
mod listener;
mod plain_pages;
mod routes;
mod state;
mod web_game;
mod websocket;

pub use client_info::ClientInfo;
pub use listener::{Site, spawn_http_thread};
pub use routes::router;
pub use state::AppState;
pub use web_game::{WebGame, find_web_game};
