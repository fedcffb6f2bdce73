//! Runs the commands that need the server's command line. They work while the server runs.

use std::path::Path;

use faracre_files::command_line::ProgramResult;
use faracre_lockstep::protocol::Token;

use crate::database::{self, ConnectionExt};
use crate::error::{AppError, Result};
use crate::i18n::Text;
use crate::model::accounts::Account;
use crate::model::names::AccountName;
use crate::model::{account_facts, audit, passwords, sign_ins};

/// Returns a new password and its hash.
fn random_password_and_hash() -> Result<(String, String)> {
    let password = String::from(Token(faracre_transport::random_bytes()));
    passwords::hash(&password).map(|hash| (password, hash))
}

/// The previous owner stays an administrator.
pub fn make_owner(data: &Path, name: &str) -> ProgramResult {
    let (pool, (password, hash)) = (account_facts::open_database(data)?, random_password_and_hash()?);
    let db = pool.get()?;
    let is_new = db.in_transaction(|| {
        let found = Account::named(&db, name)?.map(|account| account.id);
        let id = found.map_or_else(|| Account::create(&db, &AccountName::new(name)?, &hash), Ok)?;
        db.execute_cached("UPDATE accounts SET is_owner = 0 WHERE is_owner", [])?;
        db.execute_cached("UPDATE accounts SET is_owner = 1, role = 'administrator', is_banned = 0, muted_until = 0 WHERE id = ?", [id])?;
        audit::record_action(&db, None, "made the owner", Some(id), "")?;
        Ok(found.is_none())
    })?;
    println!("{name:?} owns the server in {data:?}.");
    if is_new {
        println!("Password: {password}");
    }
    Ok(account_facts::save_latest_changes(&db)?)
}

pub fn reset_password(data: &Path, name: &str) -> ProgramResult {
    if !data.join(database::DATABASE_FILE).exists() {
        return Err(format!("there is no database in {data:?}; give the server's --data or --config").into());
    }
    let (pool, (password, hash)) = (account_facts::open_database(data)?, random_password_and_hash()?);
    let db = pool.get()?;
    db.in_transaction(|| {
        let account = Account::named(&db, name)?
            .ok_or_else(|| AppError::bad_request(Text::Verbatim(format!("nobody is called {name:?}"))))?;
        db.execute_cached("UPDATE accounts SET password = ? WHERE id = ?", (hash, account.id))?;
        sign_ins::end_all_of_account(&db, account.id, None)?;
        audit::record_action(&db, None, "reset the password of", Some(account.id), "")
    })?;
    println!("Password: {password}");
    Ok(account_facts::save_latest_changes(&db)?)
}
