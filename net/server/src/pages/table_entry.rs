//! Lets people into a table, by its page or by quick match.

use faracre_lockstep::PlayerIdentity;
use faracre_transport::Code;
use faracre_transport::community::ListedTable;
use serde_json::json;

use super::{lookup, password_checks};
use crate::error::{AppError, Result, ensure_allowed, ensure_valid};
use crate::hosting::conditions;
use crate::hosting::listing::TableKind;
use crate::hosting::live_table::LiveTable;
use crate::hosting::opening::{self, NewTable};
use crate::i18n::Text;
use crate::limits::OpenerKind;
use crate::model::classes::GameClass;
use crate::web::{Reply, RequestContext};

fn reason_caller_is_refused(context: &RequestContext, table: &LiveTable) -> Result<Option<Text>> {
    let (db, account) = (context.db, context.caller.account.as_ref());
    let to_sitting = conditions::objection_to_sitting(db, &table.listing, account)?
        .filter(|_| table.summary.round.is_none());
    Ok(conditions::objection_to_entering(db, &table.listing, account)?
        .or(to_sitting)
        .filter(|_| !is_caller_seated(context, table)))
}

fn is_caller_seated(context: &RequestContext, table: &LiveTable) -> bool {
    context
        .caller
        .identities()
        .any(|identity| table.summary.identities.iter().any(|seated| seated.is_same_player(identity)))
}

fn needs_password(context: &RequestContext, table: &LiveTable) -> bool {
    conditions::needs_password(&table.listing, context.caller.account.as_ref())
        && !is_caller_seated(context, table)
}

pub fn show_table_page(context: &mut RequestContext) -> Result<Reply> {
    let table = lookup::requested_table(context)?;
    let entry = table.to_lobby_entry(context.language_of_values());
    page!(context, "table.html", entry.title, {
        table: ListedTable = entry,
        objection: Option<Text> = reason_caller_is_refused(context, &table)?,
        needs_password: bool = needs_password(context, &table),
        is_seated: bool = is_caller_seated(context, &table),
        takes_latecomers: bool = table.accepts_latecomers(),
        has_title: bool = !table.listing.title.is_empty(),
        has_browser_game: bool = context.state.config.web.is_some(),
    })
}

pub fn enter_table(context: &mut RequestContext) -> Result<Reply> {
    let table = lookup::requested_table(context)?;
    if let Some(why) = reason_caller_is_refused(context, &table)? {
        return Err(AppError::forbidden(why));
    }
    let replaces_a_bot = context.fields.is_ticked("replaces_a_bot");
    ensure_valid(!replaces_a_bot || table.accepts_latecomers(), text!("error-no-bot-seat"))?;
    let hash = table.listing.password.as_ref().filter(|_| needs_password(context, &table));
    // A program must be signed in or send a guest's token, or it couldn't be recognised when it asks for its ticket.
    if (hash.is_some() || replaces_a_bot) && context.caller.identity().is_none() {
        context.require_account()?;
    }
    if let Some(hash) = hash {
        ensure_allowed(password_checks::verify_within_limit(context, hash)?, text!("error-table-password"))?;
    }
    grant_entry(context, table.code, replaces_a_bot)
}

pub fn grant_entry(context: &RequestContext, code: Code, replaces_a_bot: bool) -> Result<Reply> {
    context
        .caller
        .identity()
        .into_iter()
        .for_each(|identity| context.state.entry_passes.grant(code, identity, replaces_a_bot));
    let page =
        if context.state.config.web.is_some() { format!("#join={code}") } else { format!("tables/{code}") };
    Reply::redirect_with(page, None, json!({ "code": code.to_string() }))
}

/// Sends the caller to the quick-match table that has waited longest, or opens a new one.
pub fn join_quick_match(context: &mut RequestContext) -> Result<Reply> {
    let (state, identity) = (context.state, context.caller.identity());
    state.check_new_games_allowed()?;
    let has_room = |table: &&LiveTable| {
        let mut expected = state.entry_passes.players_expected_at(table.code);
        expected.retain(|coming| {
            !table.summary.identities.iter().chain(&identity).any(|known| known.is_same_player(*coming))
        });
        is_caller_seated(context, table) || table.open_seats() > expected.len()
    };
    let tables = LiveTable::all_matching(&state.tables, |room| room.terms().starts_after.is_some());
    let is_waiting = |table: &&LiveTable| table.listing.kind == TableKind::Quick && !table.summary.has_played;
    if let Some(table) = tables.iter().filter(is_waiting).rfind(has_room) {
        return grant_entry(context, table.code, false);
    }
    spend_table_opening_allowance(context)?;
    let class = GameClass::find(context.db, state.switches().quick_class)?;
    opening::check_class_capacity(state, &class, 1)?;
    let mut new_table = NewTable::from_class(state, &class)?;
    (new_table.listing.kind, new_table.listing.title, new_table.listing.is_listed) =
        (TableKind::Quick, "Quick match".into(), true);
    grant_entry(context, new_table.open(state, context.client.address, None)?, false)
}

/// The caller's own limit is checked first, so that they run out long before their address does.
pub fn spend_table_opening_allowance(context: &RequestContext) -> Result<()> {
    let (limits, identity) = (&context.state.limits, context.caller.identity());
    let kind = match identity {
        Some(PlayerIdentity::Visitor(_)) => OpenerKind::Browser,
        Some(_) => OpenerKind::Account,
        None => OpenerKind::Unknown,
    };
    identity.into_iter().try_for_each(|identity| {
        limits.tables_by_opener.spend(context.account_id().map_or(identity, PlayerIdentity::Account))
    })?;
    limits.tables_by_address.spend((context.rate_limit_key(), kind))
}
