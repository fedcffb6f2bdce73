//! Hosts live tables on one port. `faracre-server` and the game's Host both run it.
//!
//! | Threads | Work |
//! |---|---|
//! | One for each shard | Run the shard's tables and read UDP |
//! | The HTTP thread | Carries every HTTP connection and WebSocket, and so never blocks |
//! | Workers, behind a [`WorkQueue`] | Do the part of a request that takes a lock, parses rules or uses the disk |
//! | Journal writers | Put the tables on disk |

mod community;
mod connection_router;
mod fairness;
mod http;
mod in_process;
mod journal_store;
mod language;
mod live_tables;
mod rate_limiter;
mod registry;
mod rule_checker;
mod server;
mod work_queue;

pub use community::{Admission, CommunityExtension, PolicyRefusal, TablePolicy, TicketRequest};
pub use http::{ClientInfo, find_web_game};
pub use in_process::InProcessGuest;
pub use language::Language;
pub use live_tables::LiveTables;
pub use rate_limiter::{RateLimiter, rate_limit_key};
pub use registry::{MAX_TABLES, OpenError};
pub use rule_checker::RuleCheckError;
pub use server::{StartError, StopError, TableServer, TableServerConfig};
pub use work_queue::{WorkError, WorkQueue};
