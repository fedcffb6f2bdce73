//! The traits that a transport implements to give a guest a connection to its host.

use serde::{Deserialize, Serialize};
use std::time::Duration;

use faracre_lockstep::protocol::{JoinRefusal, JoinRequest};

#[derive(Debug)]
pub struct ConnectionClosed;

/// An open connection that carries bundles of renet packets between a guest and its host. No method blocks.
pub trait Connection: Send + Sync {
    fn send(&mut self, bundle: Vec<u8>);
    fn receive(&mut self) -> Result<Option<Vec<u8>>, ConnectionClosed>;
    /// Returns the transport's name for display, such as "UDP".
    fn name(&self) -> &'static str;
}

/// Opens connections to one table.
pub trait Dialer: Send + Sync {
    /// Starts an attempt if none is under way, and returns its result once there is one. It never blocks.
    fn dial(
        &mut self,
        request: &JoinRequest,
        now: Duration,
    ) -> Option<Result<Box<dyn Connection>, DialError>>;
}

/// The reason that a connection or an HTTP request to a host failed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum DialError {
    #[error("{0}")]
    Refused(JoinRefusal),
    /// The server refused for a reason that has no [`JoinRefusal`]. The text is the server's own.
    #[error("{0}")]
    Declined(String),
    #[error("can't reach the host: {0}")]
    Unreachable(String),
    /// The text is the system's own, which may name a refusal, a timeout or an unknown name.
    #[error("can't reach the host: {0}")]
    NoAnswer(String),
    #[error("can't reach the host: {0}")]
    BadCertificate(String),
    #[error("can't reach the relay; check your connection, or the relay may be down")]
    RelayUnreachable,
    /// The relay works, but the table's host isn't at it.
    #[error("the host doesn't answer; their game may be closed")]
    HostAbsent,
    #[error("the host sent something that makes no sense")]
    Garbled,
}

impl DialError {
    pub fn unreachable(cause: impl ToString) -> Self {
        Self::Unreachable(Self::short_line(cause))
    }

    /// Cuts a cause to one short line, because an untrusted host may have written it.
    pub(crate) fn short_line(cause: impl ToString) -> String {
        cause.to_string().replace(char::is_control, " ").chars().take(200).collect()
    }

    pub(crate) fn is_worth_retrying(&self) -> bool {
        match self {
            Self::Refused(refusal) => refusal.is_temporary(),
            Self::Unreachable(_)
            | Self::NoAnswer(_)
            | Self::BadCertificate(_)
            | Self::RelayUnreachable
            | Self::HostAbsent => true,
            Self::Declined(_) | Self::Garbled => false,
        }
    }
}
