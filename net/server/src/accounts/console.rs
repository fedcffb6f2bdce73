//! What only somebody at the server's command line can do. It works while the server runs.

use std::path::Path;

use faracre_files::command_line::Outcome;
use faracre_lockstep::protocol::Token;
use rusqlite::Connection;

use super::{Account, Name, facts, password, sign_ins};
use crate::admin::audit;
use crate::database::{self, Queries};
use crate::problem::{Problem, Result};

pub fn has_owner(db: &Connection) -> Result<bool> {
    db.has("SELECT 1 FROM accounts WHERE is_owner", [])
}

/// A password, and its hash.
fn random_password() -> Result<(String, String)> {
    let password = String::from(Token(faracre_transport::random()));
    password::hash(&password).map(|hash| (password, hash))
}

/// The last owner stays an administrator.
pub fn make_owner(data: &Path, name: &str) -> Outcome {
    let (pool, (password, hash)) = (facts::open_database(data)?, random_password()?);
    let db = pool.take()?;
    let is_new = db.atomically(|| {
        let found = Account::named(&db, name)?.map(|account| account.id);
        let id = found.map_or_else(|| Account::create(&db, &Name::new(name)?, &hash), Ok)?;
        db.run("UPDATE accounts SET is_owner = 0 WHERE is_owner", [])?;
        db.run("UPDATE accounts SET is_owner = 1, role = 'administrator', is_banned = 0, muted_until = 0 WHERE id = ?", [id])?;
        audit::note(&db, None, "made the owner", Some(id), "")?;
        Ok(found.is_none())
    })?;
    println!("{name:?} owns the server in {data:?}.");
    if is_new {
        println!("Password: {password}");
    }
    Ok(facts::save(&db)?)
}

pub fn reset_password(data: &Path, name: &str) -> Outcome {
    if !data.join(database::FILE).exists() {
        return Err(format!("there is no database in {data:?}; give the server's --data or --config").into());
    }
    let (pool, (password, hash)) = (facts::open_database(data)?, random_password()?);
    let db = pool.take()?;
    db.atomically(|| {
        let account =
            Account::named(&db, name)?.ok_or_else(|| Problem::bad(format!("nobody is called {name:?}")))?;
        db.run("UPDATE accounts SET password = ? WHERE id = ?", (hash, account.id))?;
        sign_ins::end_all(&db, account.id, None)?;
        audit::note(&db, None, "reset the password of", Some(account.id), "")
    })?;
    println!("Password: {password}");
    Ok(facts::save(&db)?)
}
