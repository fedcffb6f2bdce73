//! Which names may be had, and when two count as one.

use faracre_lockstep::protocol::Chat;
use faracre_rules::Settler;
use rusqlite::Connection;
use unicode_normalization::UnicodeNormalization;
use unicode_security::{GeneralSecurityProfile, skeleton};

use crate::database::Queries;
use crate::problem::{Problem, Result, require};

pub struct Name {
    pub shown: String,
    pub key: String,
    pub shape: String,
}

fn tidy(name: &str) -> String {
    name.nfkc().collect::<String>().split_whitespace().collect::<Vec<_>>().join(" ")
}

pub fn key(name: &str) -> String {
    crate::text::fold(name)
}

/// The same for names that a reader could take for each other. A capital I is an l, so a small one must be too.
fn shape(name: &str) -> String {
    let lower = skeleton(name).collect::<String>().to_lowercase();
    skeleton(&lower)
        .filter(|&letter| letter != ' ')
        .map(|letter| if letter == 'i' { 'l' } else { letter })
        .collect()
}

/// Whether a reader could take any name, even one that no account could have, for an account's.
pub fn is_registered(db: &Connection, name: &str) -> Result<bool> {
    db.has("SELECT 1 FROM accounts WHERE key = ? OR shape = ?", (key(name), shape(&tidy(name))))
}

impl Name {
    pub fn new(wanted: &str) -> Result<Self> {
        let shown = tidy(wanted);
        Settler::check_name(&shown).map_err(|cause| Problem::bad(format!("That won't do: {cause}.")))?;
        let is_plain = |letter: char| letter.is_ascii() || letter.identifier_allowed();
        require(
            shown.chars().all(is_plain),
            "A name may hold letters, digits, spaces and a keyboard's punctuation.",
        )?;
        let name = Self { key: key(&shown), shape: shape(&shown), shown };
        require(
            [Chat::SERVER, super::DEPARTED].iter().all(|kept| shape(kept) != name.shape),
            "That name is reserved.",
        )?;
        Ok(name)
    }

    pub fn is_free(&self, db: &Connection, own: Option<i64>) -> Result<bool> {
        let sql = "SELECT 1 FROM accounts WHERE (key = ? OR shape = ?) AND id IS NOT ?";
        Ok(!db.has(sql, (&self.key, &self.shape, own))?)
    }

    pub fn give_to(&self, db: &Connection, account: i64) -> Result<()> {
        let sql = "UPDATE accounts SET name = ?, key = ?, shape = ? WHERE id = ?";
        db.run(sql, (&self.shown, &self.key, &self.shape, account)).map(drop)
    }

    pub fn check_free(&self, db: &Connection, own: Option<i64>) -> Result<()> {
        require(
            !db.has("SELECT 1 FROM accounts WHERE key = ? AND id IS NOT ?", (&self.key, own))?,
            "That name is taken.",
        )?;
        let is_alike =
            db.has("SELECT 1 FROM accounts WHERE shape = ? AND id IS NOT ?", (&self.shape, own))?;
        require(!is_alike, "That name looks too much like another player's.")
    }
}
