//! Lists the ways in which a soak game can fail.

use std::error::Error;

use faracre_lockstep::VerificationError;
use faracre_record::Hash;
use faracre_rules::{Calendar, Seat};

#[derive(Debug, thiserror::Error)]
pub enum SoakFailure {
    #[error("the table can't resume: {0}")]
    CannotResume(Box<dyn Error + Send + Sync>),
    #[error("it never ended: {0:?}")]
    NeverEnded(Option<Calendar>),
    #[error(transparent)]
    VerificationError(#[from] VerificationError),
    #[error("a guest has no verdict")]
    NoVerdict,
    #[error("a guest has no seat")]
    NoSeat,
    #[error("the host ended on {host:?} and a guest on {guest:?}")]
    HashesDiffer { host: Option<Hash>, guest: Option<Hash> },
    #[error("guest {guest} was turned away: {reason}")]
    TurnedAway { guest: usize, reason: String },
    #[error("{}", .report.replace('\n', "; "))]
    UnplantedDesync { report: String },
    #[error("seat {seat}'s press {serial} was applied where {expected} was due")]
    PressOutOfOrder { seat: Seat, serial: u32, expected: u32 },
}
