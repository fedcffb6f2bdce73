//! Decides which names an account may have, and when two names count as one.

use faracre_lockstep::protocol::ChatMessage;
use faracre_rules::{NameError, Settler};
use rusqlite::Connection;
use unicode_normalization::UnicodeNormalization;
use unicode_security::{GeneralSecurityProfile, skeleton};

use crate::database::ConnectionExt;
use crate::error::{AppError, Result, ensure_valid};
use crate::text;

/// This name is shown in place of a deleted account's.
pub const DELETED_ACCOUNT_NAME: &str = "Departed";

/// A valid account name, with the two folded forms that must be unique in the database.
pub struct AccountName {
    pub shown: String,
    /// Names that differ only in case or spacing have the same key.
    pub key: String,
    /// Names that look alike have the same shape.
    pub shape: String,
}

fn normalise(name: &str) -> String {
    name.nfkc().collect::<String>().split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Two names with the same key are the same name.
pub fn uniqueness_key(name: &str) -> String {
    text::comparison_key(name)
}

/// Names that a reader could mistake for each other get the same key. A capital I looks like an l, so a small i counts
/// as one too.
fn lookalike_key(name: &str) -> String {
    let lower = skeleton(name).collect::<String>().to_lowercase();
    skeleton(&lower)
        .filter(|&letter| letter != ' ')
        .map(|letter| if letter == 'i' { 'l' } else { letter })
        .collect()
}

/// Returns whether a reader could mistake `name` for an account's name. `name` needn't be valid for an account.
pub fn resembles_registered_name(db: &Connection, name: &str) -> Result<bool> {
    db.query_exists(
        "SELECT 1 FROM accounts WHERE key = ? OR shape = ?",
        (uniqueness_key(name), lookalike_key(&normalise(name))),
    )
}

impl AccountName {
    pub fn new(wanted: &str) -> Result<Self> {
        let shown = normalise(wanted);
        Settler::check_name(&shown).map_err(|cause| {
            AppError::bad_request(match cause {
                NameError::Empty => text!("error-name-empty"),
                NameError::TooLong => text!("error-name-long", most = Settler::MAX_NAME_CHARS),
                NameError::Unprintable => text!("error-name-unprintable"),
            })
        })?;
        let is_plain = |letter: char| letter.is_ascii() || letter.identifier_allowed();
        ensure_valid(shown.chars().all(is_plain), text!("error-name-characters"))?;
        let name = Self { key: uniqueness_key(&shown), shape: lookalike_key(&shown), shown };
        ensure_valid(
            [ChatMessage::SERVER_NAME, DELETED_ACCOUNT_NAME]
                .iter()
                .all(|kept| lookalike_key(kept) != name.shape),
            text!("error-name-reserved"),
        )?;
        Ok(name)
    }

    pub fn is_free(&self, db: &Connection, own: Option<i64>) -> Result<bool> {
        let sql = "SELECT 1 FROM accounts WHERE (key = ? OR shape = ?) AND id IS NOT ?";
        Ok(!db.query_exists(sql, (&self.key, &self.shape, own))?)
    }

    pub fn assign_to(&self, db: &Connection, account: i64) -> Result<()> {
        let sql = "UPDATE accounts SET name = ?, key = ?, shape = ? WHERE id = ?";
        db.execute_cached(sql, (&self.shown, &self.key, &self.shape, account)).map(drop)
    }

    pub fn check_not_taken(&self, db: &Connection, own: Option<i64>) -> Result<()> {
        ensure_valid(
            !db.query_exists("SELECT 1 FROM accounts WHERE key = ? AND id IS NOT ?", (&self.key, own))?,
            text!("error-name-taken"),
        )?;
        let is_alike =
            db.query_exists("SELECT 1 FROM accounts WHERE shape = ? AND id IS NOT ?", (&self.shape, own))?;
        ensure_valid(!is_alike, text!("error-name-alike"))
    }
}
