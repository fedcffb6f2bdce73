//! Defines the roles. Each may do all that the one before it may.

use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, ValueRef};
use serde::Serialize;

use crate::i18n::Text;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum AccountRole {
    /// A restricted account may play, but may write nothing that others read.
    Restricted,
    Novice,
    Apprentice,
    Adept,
    Moderator,
    Administrator,
}

impl AccountRole {
    pub const ALL: [Self; 6] =
        [Self::Restricted, Self::Novice, Self::Apprentice, Self::Adept, Self::Moderator, Self::Administrator];

    pub fn key(self) -> &'static str {
        ["restricted", "novice", "apprentice", "adept", "moderator", "administrator"][self as usize]
    }

    pub fn name(self) -> Text {
        Text::new(format!("role-{}", self.key()))
    }

    pub fn named(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|role| role.key() == key)
    }

    pub fn earned_by_career_score(self, career: f64) -> Self {
        match career {
            _ if self == Self::Restricted => self,
            100.0.. => self.max(Self::Adept),
            30.0.. => self.max(Self::Apprentice),
            _ => self,
        }
    }

    /// Returns the message for somebody whose role is lower than this one.
    pub fn denial_message(self) -> Text {
        match self {
            Self::Restricted | Self::Novice => text!("error-restricted"),
            Self::Apprentice => text!("error-for-apprentices"),
            Self::Adept => text!("error-for-adepts"),
            Self::Moderator => text!("error-for-moderators"),
            Self::Administrator => text!("error-for-administrators"),
        }
    }
}

impl FromSql for AccountRole {
    fn column_result(value: ValueRef) -> FromSqlResult<Self> {
        Self::named(value.as_str()?).ok_or(FromSqlError::InvalidType)
    }
}
