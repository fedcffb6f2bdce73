//! Handles the form that opens a table.

use super::{lookup, password_checks, table_entry};
use crate::error::{Result, ensure_allowed, ensure_valid};
use crate::hosting::live_table::LiveTable;
use crate::hosting::opening::{self, NewTable};
use crate::model::classes::GameClass;
use crate::model::role::AccountRole;
use crate::web::{Reply, RequestContext};

/// One account or browser may have this many tables waiting for their first game.
const MAX_WAITING_TABLES: usize = 32;

fn check_waiting_table_limit(context: &RequestContext) -> Result<()> {
    let Some(identity) = context.caller.identity() else { return Ok(()) };
    let waiting = LiveTable::all_matching(&context.state.tables, |room| room.view().is_none());
    let own = waiting
        .iter()
        .filter(|table| table.listing.opener.is_some_and(|opener| opener.is_same_player(identity)));
    ensure_allowed(
        own.count() < MAX_WAITING_TABLES,
        text!("error-waiting-tables", count = MAX_WAITING_TABLES),
    )
}

pub fn show_new_table_form(context: &mut RequestContext) -> Result<Reply> {
    page!(context, "new-table.html", text!("open-a-table"), {
        classes: Vec<GameClass> = GameClass::available_to(context.db, context.account_id())?,
    })
}

pub fn open_table(context: &mut RequestContext) -> Result<Reply> {
    let (state, fields) = (context.state, &context.fields);
    check_waiting_table_limit(context)?;
    let mut table = if fields.is_filled("class") {
        let class = lookup::requested_class(context)?;
        opening::check_class_capacity(state, &class, 1)?;
        NewTable::from_class(state, &class)?
    } else {
        ensure_valid(!fields.text("rules").trim().is_empty(), text!("error-no-rules"))?;
        NewTable::custom(lookup::submitted_custom_rules(context)?)
    };
    (table.people, table.bars_whispers) = (
        fields.number("people", 1..=table.people)?.unwrap_or(table.people),
        fields.is_ticked("bars_whispers"),
    );
    let listing = &mut table.listing;
    listing.is_listed = !fields.is_ticked("is_private");
    if listing.is_listed {
        let least = if listing.has_listed_class { AccountRole::Novice } else { AccountRole::Apprentice };
        ensure_allowed(
            context.require_account()?.effective_role() >= least,
            text!("error-private-instead", denial = least.denial_message()),
        )?;
    }
    (listing.host, listing.opener) = (context.account_id(), context.caller.identity());
    listing.title = fields.single_line("title", 0..=48)?;
    if let host @ Some(_) = context.caller.account.as_ref() {
        listing.is_named_after_host = listing.title.is_empty();
        listing.update_title_for_host(host);
    }
    listing.lowest_rating = fields.number("lowest_rating", -100.0..=100.0)?;
    listing.highest_rating =
        fields.number("highest_rating", listing.lowest_rating.unwrap_or(-100.0)..=100.0)?;
    listing.lowest_completion = fields.number("lowest_completion", 0..=100)?;
    listing.uses_block_list = fields.is_ticked("uses_block_list");
    if listing.uses_block_list || listing.needs_an_account() {
        context.require_account()?;
    }
    table_entry::spend_table_opening_allowance(context)?;
    listing.password = fields
        .is_filled("password")
        .then(|| password_checks::hash_within_limit(context, fields.text("password")))
        .transpose()?;
    let code = table.open(state, context.client.address, None)?;
    table_entry::grant_entry(context, code, false)
}
