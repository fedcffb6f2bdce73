//! Brings what happens to accounts to the tables that they are at.

use std::collections::BTreeSet;
use std::sync::Arc;

use faracre_lockstep::protocol::Token;
use faracre_lockstep::{Introduction, NameCheck, Patron};
use rusqlite::Connection;

use super::Listing;
use crate::accounts::{self, Account, DEPARTED, sign_ins};
use crate::community::Community;
use crate::database::Queries;
use crate::problem::Result;
use crate::talk;

pub fn introduce(db: &Connection, account: &Account) -> Result<Introduction> {
    Ok(Introduction {
        patron: Some(Patron::Account(account.id)),
        name: Some(account.name.clone()),
        look: Some(account.look()),
        is_muted: account.is_muted(),
        ignores: talk::blocked_by(db, account.id)?,
        ..Introduction::default()
    })
}

/// After a change in an account's name, mute, blocks or ban, or its deletion.
pub fn refresh(community: &Community, db: &Connection, id: i64) -> Result<()> {
    let exists = db.has("SELECT 1 FROM accounts WHERE id = ? AND name IS NOT NULL", [id])?;
    let account = exists.then(|| Account::find(db, id)).transpose()?;
    let introduction = account.as_ref().map(|account| introduce(db, account)).transpose()?;
    let hosted = super::Table::survey(&community.tables, |_| true)
        .into_iter()
        .filter(|table| table.listing.host == Some(id));
    for table in hosted {
        community.tables.with_room(table.code, |room| {
            Listing::edit(room, |listing| listing.follow_host(account.as_ref()))
        });
    }
    community.tables.each_room(|_, room| match account.as_ref().zip(introduction.as_ref()) {
        None => room.erase(id, DEPARTED),
        Some((account, _)) if account.is_banned => room.banish(id),
        Some((_, introduction)) => room.reintroduce(introduction),
    });
    Ok(())
}

/// After a restore, which may have renamed accounts and taken others away.
pub fn refresh_all(community: &Arc<Community>, db: &Connection) -> Result<()> {
    let mut present = BTreeSet::new();
    community.tables.each_room(|_, room| present.extend(room.accounts()));
    for id in present {
        if let Ok(account) = Account::find(db, id) {
            let introduction = introduce(db, &account)?;
            community.tables.each_room(|_, room| room.reintroduce(&introduction));
        }
    }
    reserve_names(community);
    drop_ended_sign_ins(community, db)
}

/// Keeps guests from passing as accounts. It is called again whenever an account takes a name.
pub fn reserve_names(community: &Arc<Community>) {
    // The tables outlive no community, and a strong reference would keep both for ever.
    let weak = Arc::downgrade(community);
    let check: NameCheck = Arc::new(move |name| {
        let Some(community) = weak.upgrade() else { return false };
        community.pool.take().and_then(|db| accounts::is_registered(&db, name)).unwrap_or_default()
    });
    community.tables.check_names_with(&check);
}

/// Somebody who has just signed up keeps the places that they had as a guest.
pub fn claim_places(
    community: &Arc<Community>,
    db: &Connection,
    guest: Option<[u8; 16]>,
    token: Token,
) -> Result<()> {
    if let Some((guest, (sign_in, account))) = guest.zip(sign_ins::holder(db, token)?) {
        let introduction = Introduction { sign_in: Some(sign_in), ..introduce(db, &account)? };
        community.tables.each_room(|_, room| room.claim_place(Patron::Guest(guest), &introduction));
    }
    reserve_names(community);
    Ok(())
}

/// Hangs up on whoever is at a table under a sign-in that has ended.
pub fn drop_ended_sign_ins(community: &Community, db: &Connection) -> Result<()> {
    let mut in_use = Vec::new();
    community.tables.each_room(|_, room| in_use.extend(room.sign_ins()));
    let ended = if in_use.is_empty() { Vec::new() } else { sign_ins::ended(db, &in_use)? };
    if !ended.is_empty() {
        community.tables.each_room(|_, room| room.end_sign_ins(&ended));
    }
    Ok(())
}
