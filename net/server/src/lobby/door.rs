//! Who may come to a table, and who may sit at it.

use std::net::IpAddr;
use std::sync::Arc;

use axum::Router;
use axum::http::HeaderMap;
use faracre_lockstep::{Introduction, Summary, Terms};
use faracre_tables::{Club, Reception};
use faracre_transport::Code;
use rusqlite::Connection;

use super::{Kind, Listing, members};
use crate::accounts::{Account, profile};
use crate::community::Community;
use crate::limits::OpenerKind;
use crate::problem::Result;
use crate::results::standings;
use crate::talk;
use crate::web::{self, Caller};

impl Club for Community {
    fn routes(self: Arc<Self>) -> Router {
        web::router(&self)
    }

    fn proxies(&self) -> &[IpAddr] {
        &self.config.trusted_proxies
    }

    fn home_page(&self) -> &'static str {
        "lobby"
    }

    fn private_terms(&self, caller: IpAddr) -> std::result::Result<Terms, String> {
        self.check_new_games().map_err(|problem| problem.text)?;
        if let address @ Some(_) = faracre_tables::subscriber(caller) {
            self.limits.tables.spend((address, OpenerKind::Unknown)).map_err(|problem| problem.text)?;
        }
        Ok(Terms { keeps_results: true, ..Terms::default() })
    }

    fn landing(&self, code: Code, table: &Summary) -> Option<String> {
        let listing = Listing::of(&table.terms);
        let has_gate = listing.password.is_some() || listing.needs_an_account();
        (has_gate || matches!(listing.kind, Kind::Tournament { .. })).then(|| format!("tables/{code}"))
    }

    fn receive(
        &self,
        request: &HeaderMap,
        code: Code,
        table: &Summary,
    ) -> std::result::Result<Reception, String> {
        receive(self, request, code, table).map_err(|problem| problem.logged("/t/{code}/ticket").text)
    }
}

fn receive(community: &Community, request: &HeaderMap, code: Code, table: &Summary) -> Result<Reception> {
    let (db, listing) = (community.pool.take()?, Listing::of(&table.terms));
    let caller = Caller::of_game(&db, request)?;
    let account = caller.account.as_ref();
    let admission = caller.patron().and_then(|patron| community.admissions.find(code, patron));
    let seat_objection = objection_to_sitting(&db, &listing, account)?;
    let needs_password = admission.is_none() && needs_password(&listing, account);
    let objection = objection_to_coming(&db, &listing, account)?
        .or(needs_password.then(|| {
            "This table has a password. Give it at its line in the lobby, or open its link in a browser where you are signed in.".into()
        }))
        .or(seat_objection.clone().filter(|_| table.round.is_none()));
    let introduction = Introduction {
        patron: caller.patron(),
        sign_in: caller.sign_in,
        only_watches: seat_objection.is_some(),
        replaces_a_bot: admission.is_some_and(|admission| admission.replaces_a_bot),
        ..account.map(|account| members::introduce(&db, account)).transpose()?.unwrap_or_default()
    };
    Ok(Reception { introduction, objection, cookie: caller.new_cookie() })
}

pub fn needs_password(listing: &Listing, account: Option<&Account>) -> bool {
    listing.password.is_some() && account.is_none_or(|account| listing.host != Some(account.id))
}

pub fn objection_to_coming(
    db: &Connection,
    listing: &Listing,
    account: Option<&Account>,
) -> Result<Option<String>> {
    Ok(match (listing.host.filter(|_| listing.uses_block_list), account) {
        (Some(_), None) => Some("This table is for signed-in players.".into()),
        (Some(host), Some(account)) if talk::has_blocked(db, host, account.id)? => {
            Some("This table's host has blocked you.".into())
        }
        _ => None,
    })
}

pub fn objection_to_sitting(
    db: &Connection,
    listing: &Listing,
    account: Option<&Account>,
) -> Result<Option<String>> {
    if let Kind::Tournament { accounts, .. } = &listing.kind {
        let is_paired = account.is_some_and(|account| accounts.contains(&account.id));
        return Ok((!is_paired)
            .then(|| "Its seats are for the players paired at it. Others can watch once it begins.".into()));
    }
    let account = match account {
        _ if !listing.needs_an_account() => return Ok(None),
        None => return Ok(Some("Its seats are for signed-in players.".into())),
        Some(account) if listing.host == Some(account.id) => return Ok(None),
        Some(account) => account,
    };
    // As it is shown.
    let rating = (standings::of(db, account.id)?.rating() * 10.0).round() / 10.0;
    let completion = profile::completion(&profile::records(db, account.id)?);
    let is_in_range = listing.lowest_rating.is_none_or(|least| rating >= least)
        && listing.highest_rating.is_none_or(|most| rating <= most);
    Ok(if !is_in_range {
        Some(format!("Your rating, {}, is outside this table's range.", crate::text::figure(rating)))
    } else if listing.lowest_completion.is_some_and(|least| completion < least) {
        Some(format!("Your completion rate, {completion}%, is below this table's floor."))
    } else {
        None
    })
}
