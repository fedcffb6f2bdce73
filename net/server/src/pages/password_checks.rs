//! Hashes and checks a request's password, within the limits on hashing and guessing.

use crate::database::ConnectionExt;
use crate::error::{AppError, Result, ensure_allowed};
use crate::model::accounts::Account;
use crate::model::passwords;
use crate::web::RequestContext;

/// Hashes a password, and counts that against the limit of the caller's address.
pub fn hash_within_limit(context: &RequestContext, password: &str) -> Result<String> {
    spend_hash_allowance(context)?;
    passwords::hash(password)
}

fn spend_hash_allowance(context: &RequestContext) -> Result<()> {
    context
        .rate_limit_key()
        .into_iter()
        .try_for_each(|address| context.state.limits.password_hashes.spend(address))
}

/// Compares the request's `password` with a hash. A wrong password counts against the caller's address.
pub fn verify_within_limit(context: &RequestContext, hash: &str) -> Result<bool> {
    let wrong_passwords = &context.state.limits.wrong_passwords;
    wrong_passwords.check(context.rate_limit_key())?;
    spend_hash_allowance(context)?;
    let is_right = passwords::verify(context.fields.text("password"), hash);
    if !is_right {
        wrong_passwords.charge(context.rate_limit_key());
    }
    Ok(is_right)
}

/// Checks the request's `password` against the account's, within the limits on guessing.
pub fn check_account_password(context: &RequestContext, account: &Account) -> Result<()> {
    let limits = &context.state.limits;
    let from_here = context.rate_limit_key().map(|address| (account.id, address));
    let from_anywhere = (account.id, context.account_id() == Some(account.id));
    from_here.into_iter().try_for_each(|key| limits.guesses_by_address.check(key))?;
    limits.guesses_by_account.check(from_anywhere)?;
    let hash: String = context.db.query_scalar("SELECT password FROM accounts WHERE id = ?", [account.id])?;
    let is_right = verify_within_limit(context, &hash)?;
    if !is_right {
        from_here.into_iter().for_each(|key| limits.guesses_by_address.charge(key));
        limits.guesses_by_account.charge(from_anywhere);
    }
    ensure_allowed(is_right, text!("error-wrong-password"))
}

/// Returns the account that the request's `name` and `password` belong to.
pub fn account_for_name_and_password(context: &RequestContext) -> Result<Account> {
    // Names are public, so saying that the name was wrong gives nothing away.
    let account = Account::named(context.db, context.fields.text("name"))?;
    let account = account.ok_or_else(|| AppError::forbidden(text!("error-unknown-name")))?;
    check_account_password(context, &account).map(|()| account)
}
