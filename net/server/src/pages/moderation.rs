//! Mutes, bans and appoints players, and removes a table's title.

use super::lookup;
use crate::clock::{SECONDS_PER_DAY, unix_seconds_now};
use crate::database::ConnectionExt;
use crate::error::{AppError, Result, ensure_allowed};
use crate::hosting::listing::TableListing;
use crate::hosting::live_table::LiveTable;
use crate::hosting::{members, tournament_tables};
use crate::model::accounts::Account;
use crate::model::role::AccountRole;
use crate::model::{audit, messages, sign_ins, tournaments};
use crate::web::{Reply, RequestContext};

/// Nobody may act on the owner, and only the owner may act on somebody of the same role.
fn check_seniority(you: &Account, other: &Account) -> Result<()> {
    ensure_allowed(!other.is_owner, text!("error-sanction-owner"))?;
    ensure_allowed(you.is_owner || you.role > other.role, text!("error-needs-higher-role"))
}

pub fn apply_sanction(context: &RequestContext, player: &Account, action: &str, reason: &str) -> Result<()> {
    let (db, you) = (context.db, context.require_account()?);
    check_seniority(you, player)?;
    let (description, muted_until, is_banned) = match action {
        "mute-day" => (
            "muted for a day",
            player.muted_until.max(unix_seconds_now() + SECONDS_PER_DAY),
            player.is_banned,
        ),
        "mute-month" => ("muted for 30 days", unix_seconds_now() + 30 * SECONDS_PER_DAY, player.is_banned),
        "unmute" => ("unmuted", 0, player.is_banned),
        "ban" => ("banned", player.muted_until, true),
        "unban" => ("unbanned", player.muted_until, false),
        _ => {
            return Err(AppError::bad_request(text!("error-sanction-action")));
        }
    };
    db.execute_cached(
        "UPDATE accounts SET muted_until = ?, is_banned = ? WHERE id = ?",
        (muted_until, is_banned, player.id),
    )?;
    audit::record_action(db, Some(you.id), description, Some(player.id), reason)?;
    messages::send(db, None, Some(player.id), &format!("You have been {description} by a moderator."))?;
    if !action.starts_with("un") {
        let sql = "UPDATE accounts SET chat_removed_through = (SELECT max(id) FROM messages) WHERE id = ?";
        db.execute_cached(sql, [player.id])?;
        messages::delete_moderated_chat(db, player.id)?;
    }
    if is_banned {
        sign_ins::end_all_of_account(db, player.id, None)?;
        tournaments::withdraw_from_unfinished(db, player.id)?;
    }
    let id = player.id;
    context.after_commit(move |context| {
        members::sync_account_to_tables(context.state, context.db, id)?;
        tournament_tables::reconcile_with_pairings(context.state, context.db)
    });
    Ok(())
}

pub fn submit_sanction(context: &mut RequestContext) -> Result<Reply> {
    let player = Account::find(context.db, context.fields.id("player")?)?;
    apply_sanction(
        context,
        &player,
        context.fields.text("action"),
        &context.fields.single_line("note", 0..=500)?,
    )?;
    Reply::redirect(format!("players/{}", player.id), text!("notice-sanctioned"))
}

pub fn set_role(context: &mut RequestContext) -> Result<Reply> {
    let (db, you, player) =
        (context.db, context.require_account()?, Account::find(context.db, context.fields.id("player")?)?);
    let role = AccountRole::named(context.fields.text("role"))
        .ok_or_else(|| AppError::bad_request(text!("error-unknown-role")))?;
    check_seniority(you, &player)?;
    db.execute_cached("UPDATE accounts SET role = ? WHERE id = ?", (role.key(), player.id))?;
    audit::record_action(db, Some(you.id), "set the role of", Some(player.id), role.key())?;
    context
        .after_commit(move |context| members::sync_account_to_tables(context.state, context.db, player.id));
    Reply::redirect(format!("players/{}", player.id), text!("notice-role-changed"))
}

pub fn remove_table_title(context: &mut RequestContext) -> Result<Reply> {
    let LiveTable { code, listing, .. } = lookup::requested_table(context)?;
    if !listing.title.is_empty() {
        audit::record_action(
            context.db,
            context.account_id(),
            "removed a table’s title",
            listing.host,
            &listing.title,
        )?;
        let notice = format!("A moderator has removed the title of your table {code}.");
        listing
            .host
            .into_iter()
            .try_for_each(|host| messages::send(context.db, None, Some(host), &notice))?;
    }
    context.after_commit(move |context| {
        context.state.tables.with_room(code, |room| TableListing::edit(room, TableListing::remove_title));
        Ok(())
    });
    Reply::redirect(format!("tables/{code}"), text!("notice-title-removed"))
}
