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

/// For a request, within its address's share of the hashing.
pub fn hash_for(visit: &Visit, password: &str) -> Result<String> {
    spend_a_hash(visit)?;
    hash(password)
}

fn spend_a_hash(visit: &Visit) -> Result<()> {
    visit.subscriber().into_iter().try_for_each(|address| visit.community.limits.hashes.spend(address))
}

/// Holds the request's `password` against a hash. Only a wrong one counts against its address.
pub fn is_right(visit: &Visit, hash: &str) -> Result<bool> {
    let wrong_passwords = &visit.community.limits.wrong_passwords;
    wrong_passwords.check(visit.subscriber())?;
    spend_a_hash(visit)?;
    let is_right = matches(visit.fields.text("password"), hash);
    if !is_right {
        wrong_passwords.charge(visit.subscriber());
    }
    Ok(is_right)
}

fn matches(password: &str, hash: &str) -> bool {
    PasswordHash::new(hash)
        .is_ok_and(|hash| Argon2::default().verify_password(&bytes(password), &hash).is_ok())
}

/// Holds the request's `password` against an account's, within the limits on guessing.
pub fn check(visit: &Visit, account: &Account) -> Result<()> {
    let limits = &visit.community.limits;
    let from_here = visit.subscriber().map(|address| (account.id, address));
    let from_anywhere = (account.id, visit.your_id() == Some(account.id));
    from_here.into_iter().try_for_each(|key| limits.own_guesses.check(key))?;
    limits.guesses.check(from_anywhere)?;
    let hash: String = visit.db.value("SELECT password FROM accounts WHERE id = ?", [account.id])?;
    let is_right = is_right(visit, &hash)?;
    if !is_right {
        from_here.into_iter().for_each(|key| limits.own_guesses.charge(key));
        limits.guesses.charge(from_anywhere);
    }
    permit(is_right, "That password is wrong.")
}

/// The account that the request's `name` and `password` are for.
pub fn identify(visit: &Visit) -> Result<Account> {
    // Names are public, so it gives nothing away to say which was wrong.
    let account = Account::named(visit.db, visit.fields.text("name"))?;
    let account = account.ok_or_else(|| Problem::forbidden("Nobody here has that name."))?;
    check(visit, &account).map(|()| account)
}
