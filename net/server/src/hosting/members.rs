//! Tells the live tables of changes to the accounts that are at them.

use std::collections::BTreeSet;
use std::sync::Arc;

use faracre_lockstep::protocol::Token;
use faracre_lockstep::{MemberProfile, PlayerIdentity, RegisteredNameCheck};
use rusqlite::Connection;

use super::listing::TableListing;
use super::live_table::LiveTable;
use crate::database::ConnectionExt;
use crate::error::Result;
use crate::model::accounts::Account;
use crate::model::names::{self, DELETED_ACCOUNT_NAME};
use crate::model::{messages, sign_ins};
use crate::state::AppState;

pub fn member_profile(db: &Connection, account: &Account) -> Result<MemberProfile> {
    Ok(MemberProfile {
        identity: Some(PlayerIdentity::Account(account.id)),
        name: Some(account.name.clone()),
        look: Some(account.appearance()),
        is_muted: account.is_muted(),
        victory_line: account.victory_line.clone(),
        ignores: messages::accounts_blocked_by(db, account.id)?,
        ..MemberProfile::default()
    })
}

/// Call this after an account is renamed, muted, banned or deleted, or changes its block list.
pub fn sync_account_to_tables(state: &AppState, db: &Connection, id: i64) -> Result<()> {
    let exists = db.query_exists("SELECT 1 FROM accounts WHERE id = ? AND name IS NOT NULL", [id])?;
    let account = exists.then(|| Account::find(db, id)).transpose()?;
    let profile = account.as_ref().map(|account| member_profile(db, account)).transpose()?;
    let hosted = LiveTable::all_matching(&state.tables, |_| true)
        .into_iter()
        .filter(|table| table.listing.host == Some(id));
    for table in hosted {
        state.tables.with_room(table.code, |room| {
            TableListing::edit(room, |listing| listing.update_title_for_host(account.as_ref()))
        });
    }
    state.tables.for_each_room(|_, room| match account.as_ref().zip(profile.as_ref()) {
        None => room.erase_account(id, DELETED_ACCOUNT_NAME),
        Some((account, _)) if account.is_banned => room.ban_account(id),
        Some((_, profile)) => room.update_profile(profile),
    });
    Ok(())
}

/// Call this after a restore, which may have renamed some accounts and removed others.
pub fn sync_all_accounts_to_tables(state: &AppState, db: &Connection) -> Result<()> {
    let mut present = BTreeSet::new();
    state.tables.for_each_room(|_, room| present.extend(room.accounts()));
    for id in present {
        if let Ok(account) = Account::find(db, id) {
            let profile = member_profile(db, &account)?;
            state.tables.for_each_room(|_, room| room.update_profile(&profile));
        }
    }
    protect_account_names_at_tables(state);
    disconnect_ended_sign_ins(state, db)
}

/// Keeps visitors from passing as accounts. Call it again whenever an account takes a name.
pub fn protect_account_names_at_tables(state: &AppState) {
    let pool = state.pool.clone();
    let check: RegisteredNameCheck = Arc::new(move |name| {
        pool.get().is_ok_and(|db| names::resembles_registered_name(&db, name).unwrap_or_default())
    });
    state.tables.set_registered_name_check(&check);
}

/// Lets somebody who has just signed up keep the seats that they had as a visitor.
pub fn transfer_visitor_seats(
    state: &AppState,
    db: &Connection,
    visitor: Option<[u8; 16]>,
    token: Token,
) -> Result<()> {
    if let Some((visitor, (sign_in, account))) = visitor.zip(sign_ins::authenticate(db, token)?) {
        let profile = MemberProfile { sign_in: Some(sign_in), ..member_profile(db, &account)? };
        state
            .tables
            .for_each_room(|_, room| room.transfer_to_account(PlayerIdentity::Visitor(visitor), &profile));
    }
    protect_account_names_at_tables(state);
    Ok(())
}

/// Disconnects everybody who is at a table under a sign-in that has ended.
pub fn disconnect_ended_sign_ins(state: &AppState, db: &Connection) -> Result<()> {
    let mut in_use = Vec::new();
    state.tables.for_each_room(|_, room| in_use.extend(room.sign_ins()));
    let ended = if in_use.is_empty() { Vec::new() } else { sign_ins::ended_among(db, &in_use)? };
    if !ended.is_empty() {
        state.tables.for_each_room(|_, room| room.end_sign_ins(&ended));
    }
    Ok(())
}
