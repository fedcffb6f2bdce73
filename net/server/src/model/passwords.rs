//! Hashes and verifies passwords with Argon2id. Each call takes some tens of milliseconds.

use argon2::Argon2;
use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use unicode_normalization::UnicodeNormalization;

use crate::error::{AppError, Result, ensure_valid};

const ALLOWED_PASSWORD_LENGTHS: std::ops::RangeInclusive<usize> = 8..=256;

/// The password is normalised because keyboards differ in how they encode an accent.
fn normalised_bytes(password: &str) -> Vec<u8> {
    password.nfkc().collect::<String>().into_bytes()
}

pub fn hash(password: &str) -> Result<String> {
    Argon2::default()
        .hash_password(&normalised_bytes(password))
        .map(|hash| hash.to_string())
        .map_err(AppError::internal)
}

pub fn verify(password: &str, hash: &str) -> bool {
    PasswordHash::new(hash)
        .is_ok_and(|hash| Argon2::default().verify_password(&normalised_bytes(password), &hash).is_ok())
}

/// This applies to an account's password only. A table's password may have any length.
pub fn check_length(password: &str) -> Result<()> {
    let wanted = text!(
        "error-password-length",
        least = ALLOWED_PASSWORD_LENGTHS.start(),
        most = ALLOWED_PASSWORD_LENGTHS.end()
    );
    ensure_valid(ALLOWED_PASSWORD_LENGTHS.contains(&password.chars().count()), wanted)
}
