//! Checks a caller against a table's conditions for entering and for taking a seat.

use rusqlite::Connection;

use super::listing::{TableKind, TableListing};
use crate::display;
use crate::error::Result;
use crate::i18n::Text;
use crate::model::accounts::Account;
use crate::model::{messages, results, standings};

pub fn needs_password(listing: &TableListing, account: Option<&Account>) -> bool {
    listing.password.is_some() && account.is_none_or(|account| listing.host != Some(account.id))
}

pub fn objection_to_entering(
    db: &Connection,
    listing: &TableListing,
    account: Option<&Account>,
) -> Result<Option<Text>> {
    Ok(match (listing.host.filter(|_| listing.uses_block_list), account) {
        (Some(_), None) => Some(text!("error-table-signed-in-only")),
        (Some(host), Some(account)) if messages::has_blocked(db, host, account.id)? => {
            Some(text!("error-table-blocked"))
        }
        _ => None,
    })
}

pub fn objection_to_sitting(
    db: &Connection,
    listing: &TableListing,
    account: Option<&Account>,
) -> Result<Option<Text>> {
    if let TableKind::Tournament { accounts, .. } = &listing.kind {
        let is_paired = account.is_some_and(|account| accounts.contains(&account.id));
        return Ok((!is_paired).then(|| text!("error-seats-paired")));
    }
    if let TableKind::Daily { account: player, .. } = listing.kind {
        let is_player = account.is_some_and(|account| account.id == player);
        return Ok((!is_player).then(|| text!("error-others-daily")));
    }
    let account = match account {
        _ if !listing.needs_an_account() => return Ok(None),
        None => return Ok(Some(text!("error-seats-signed-in-only"))),
        Some(account) if listing.host == Some(account.id) => return Ok(None),
        Some(account) => account,
    };
    // The rating is rounded as the pages show it.
    let rating = (standings::load_standing(db, account.id)?.rating() * 10.0).round() / 10.0;
    let completion = results::completion_percent(&results::class_totals_of_account(db, account.id)?);
    let is_in_range = listing.lowest_rating.is_none_or(|least| rating >= least)
        && listing.highest_rating.is_none_or(|most| rating <= most);
    Ok(if !is_in_range {
        Some(text!("error-rating-out-of-range", rating = display::format_one_decimal(rating)))
    } else if listing.lowest_completion.is_some_and(|least| completion < least) {
        Some(text!("error-completion-too-low", completion = completion))
    } else {
        None
    })
}
