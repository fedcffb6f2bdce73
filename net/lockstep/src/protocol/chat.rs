//! A line of a table's chat.

use faracre_rules::{Seat, Settler};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ChatMessage {
    pub name: String,
    /// A spectator has no seat.
    pub seat: Option<Seat>,
    pub text: String,
    /// A whisper names the one member who receives it.
    pub to: Option<String>,
    /// Only the author's team receives the message.
    pub is_for_team: bool,
}

impl ChatMessage {
    pub const MAX_CHARS: usize = 200;
    /// A guest is sent this many of the latest messages, and keeps as many.
    pub const HISTORY_LENGTH: usize = 30;
    /// Announcements carry this name, so no member may have it.
    pub const SERVER_NAME: &str = "Server";

    pub(crate) fn is_valid(&self) -> bool {
        let is_readable = !self.text.trim().is_empty() && self.text.chars().all(faracre_rules::is_printable);
        let are_names =
            [&self.name].into_iter().chain(&self.to).all(|name| Settler::check_name(name).is_ok());
        is_readable && are_names && self.text.chars().count() <= Self::MAX_CHARS
    }
}
