//! Checks a caller against a table's conditions for entering and for taking a seat.

use rusqlite::Connection;

use super::listing::{TableKind, TableListing};
use crate::display;
use crate::error::Result;
use crate::model::accounts::Account;
use crate::model::{messages, results, standings};

pub fn needs_password(listing: &TableListing, account: Option<&Account>) -> bool {
    listing.password.is_some() && account.is_none_or(|account| listing.host != Some(account.id))
}

pub fn objection_to_entering(
    db: &Connection,
    listing: &TableListing,
    account: Option<&Account>,
) -> Result<Option<String>> {
    Ok(match (listing.host.filter(|_| listing.uses_block_list), account) {
        (Some(_), None) => Some("This table is for signed-in players.".into()),
        (Some(host), Some(account)) if messages::has_blocked(db, host, account.id)? => {
            Some("This table's host has blocked you.".into())
        }
        _ => None,
    })
}

pub fn objection_to_sitting(
    db: &Connection,
    listing: &TableListing,
    account: Option<&Account>,
) -> Result<Option<String>> {
    if let TableKind::Tournament { accounts, .. } = &listing.kind {
        let is_paired = account.is_some_and(|account| accounts.contains(&account.id));
        return Ok((!is_paired)
            .then(|| "Its seats are for the players paired at it. Others can watch once it begins.".into()));
    }
    if let TableKind::Daily { account: player, .. } = listing.kind {
        let is_player = account.is_some_and(|account| account.id == player);
        return Ok((!is_player).then(|| "It is somebody else's daily challenge.".into()));
    }
    let account = match account {
        _ if !listing.needs_an_account() => return Ok(None),
        None => return Ok(Some("Its seats are for signed-in players.".into())),
        Some(account) if listing.host == Some(account.id) => return Ok(None),
        Some(account) => account,
    };
    // The rating is rounded as the pages show it.
    let rating = (standings::load_standing(db, account.id)?.rating() * 10.0).round() / 10.0;
    let completion = results::completion_percent(&results::class_totals_of_account(db, account.id)?);
    let is_in_range = listing.lowest_rating.is_none_or(|least| rating >= least)
        && listing.highest_rating.is_none_or(|most| rating <= most);
    Ok(if !is_in_range {
        Some(format!("Your rating, {}, is outside this table's range.", display::format_one_decimal(rating)))
    } else if listing.lowest_completion.is_some_and(|least| completion < least) {
        Some(format!("Your completion rate, {completion}%, is below this table's floor."))
    } else {
        None
    })
}
