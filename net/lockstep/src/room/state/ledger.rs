//! The format of the ledger, the file that records a table's settings and members. It is JSON, so it can gain fields.

use faracre_record::{FileError, ReplayError};
use faracre_rules::{PerSeat, RulesError, Settler};
use serde::{Deserialize, Serialize};

use super::game::Attendance;
use super::terms::{PlayerIdentity, TableTerms};
use crate::protocol::{Chair, Commitment, MemberId, Roster, TableSettings};

#[derive(Serialize, Deserialize)]
pub struct Ledger {
    pub version: u32,
    pub rules: String,
    pub settings: TableSettings,
    pub chairs: PerSeat<Chair>,
    pub members: Vec<StoredMember>,
    #[serde(rename = "admitted")]
    pub admission_count: u32,
    pub kicked: Vec<[u8; 16]>,
    #[serde(default, rename = "unattended")]
    pub unattended_seconds: u64,
    pub game: Option<StoredGame>,
    #[serde(default)]
    pub terms: TableTerms,
    #[serde(default, rename = "is_held")]
    pub is_paused_by_admin: bool,
    /// Names the member who called the current pause, and gives the seconds that it has left.
    #[serde(default)]
    pub called_pause: Option<(MemberId, u8)>,
}

#[derive(Serialize, Deserialize)]
pub struct StoredMember {
    pub id: MemberId,
    pub fingerprint: [u8; 16],
    pub name: String,
    pub follows_game: bool,
    pub pauses_left: u8,
    #[serde(default, rename = "patron")]
    pub identity: Option<PlayerIdentity>,
    #[serde(default)]
    pub only_watches: bool,
    /// The member voted for the current pause.
    #[serde(default)]
    pub wants_pause: bool,
}

/// Holds the facts about a game that its journal lacks.
#[derive(Serialize, Deserialize)]
pub struct StoredGame {
    pub commitment: Commitment,
    pub bot_seed: u64,
    pub members: PerSeat<Option<MemberId>>,
    #[serde(rename = "register")]
    pub attendance: Attendance,
}

/// The reason that a table can't be reopened from its files.
#[derive(Debug, thiserror::Error)]
pub enum RestoreError {
    #[error("its ledger is corrupt")]
    CorruptLedger,
    #[error("its ledger was written by a newer Far Acre")]
    NewerLedger,
    #[error("its rules are invalid: {0}")]
    Rules(#[from] RulesError),
    #[error("its journal can't be read: {0}")]
    Journal(#[from] FileError),
    #[error("its journal can't be replayed: {0}")]
    Replay(#[from] ReplayError),
}

impl Ledger {
    pub const VERSION: u32 = 2;

    pub fn parse(bytes: &[u8]) -> Result<Self, RestoreError> {
        let value: serde_json::Value =
            serde_json::from_slice(bytes).map_err(|_| RestoreError::CorruptLedger)?;
        if value["version"].as_u64() > Some(Self::VERSION.into()) {
            return Err(RestoreError::NewerLedger);
        }
        let ledger: Self = serde_json::from_value(value).map_err(|_| RestoreError::CorruptLedger)?;
        let is_valid = TableSettings::SPEEDS.contains(&ledger.settings.speed)
            && ledger.settings.bots.len() == ledger.chairs.len()
            && ledger.members.len() <= Roster::MAX_MEMBERS
            && ledger.members.iter().all(|member| Settler::check_name(&member.name).is_ok());
        is_valid.then_some(ledger).ok_or(RestoreError::CorruptLedger)
    }
}
