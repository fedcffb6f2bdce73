//! The code that drives a room, one topic to a file. Each file calls only those in the groups above its own.
//!
//! 1. `connections`, `names`, `chat`, `pause`, `results` and `saving` use only the room's state.
//! 2. `absence`, `expiry`, `play` and `settings` build on those.
//! 3. `leader`, `auto_seating`, `seating`, `start`, `restoring` and `sending` come next.
//! 4. `admission`, `leaving` and `requests` handle what guests ask for, and `moderation` what the server asks for.
//! 5. `update` holds the entry points, for each message and for the passing of time.

mod absence;
mod admission;
mod auto_seating;
mod chat;
mod connections;
mod expiry;
mod leader;
mod leaving;
mod moderation;
mod names;
mod pause;
mod play;
mod requests;
mod restoring;
mod results;
mod saving;
mod seating;
mod sending;
mod settings;
mod start;
mod update;

pub use moderation::TableSummary;
pub use results::{FinishedGame, SeatResult};
