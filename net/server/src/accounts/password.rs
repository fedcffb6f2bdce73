//! Passwords, which are kept only as Argon2id hashes. Each call takes some tens of milliseconds.

use argon2::Argon2;
use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use unicode_normalization::UnicodeNormalization;

use super::Account;
use crate::database::Queries;
use crate::problem::{Problem, Result, permit, require};
use crate::web::Visit;

const LENGTHS: std::ops::RangeInclusive<usize> = 8..=256;

/// Keyboards differ in how they spell an accent.
fn bytes(password: &str) -> Vec<u8> {
    password.nfkc().collect::<String>().into_bytes()
}

pub fn hash(password: &str) -> Result<String> {
    Argon2::default().hash_password(&bytes(password)).map(|hash| hash.to_string()).map_err(Problem::bug)
}

/// An account's: a table's may be anything.
pub fn check_length(password: &str) -> Result<()> {
    let wanted = format!("A password has {} to {} characters.", LENGTHS.start(), LENGTHS.end());
    require(LENGTHS.contains(&password.chars().count()), wanted)
}

pub fn matches(password: &str, hash: &str) -> bool {
    PasswordHash::new(hash)
        .is_ok_and(|hash| Argon2::default().verify_password(&bytes(password), &hash).is_ok())
}

/// Holds the request's `password` against an account's, within the limits on guessing.
pub fn check(visit: &Visit, account: &Account) -> Result<()> {
    let rations = &visit.community.rations;
    if let household @ Some(_) = visit.household() {
        rations.own_guesses.spend((account.id, household))?;
    }
    rations.guesses.spend((account.id, visit.your_id() == Some(account.id)))?;
    let hash: String = visit.db.value("SELECT password FROM accounts WHERE id = ?", [account.id])?;
    permit(matches(visit.fields.text("password"), &hash), "That password is wrong.")
}
