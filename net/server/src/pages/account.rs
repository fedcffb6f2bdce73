//! Shows and changes the caller's own account.

use faracre_rules::{SeatCount, Species};

use super::password_checks;
use super::sign_in::{DeviceProfile, other_profiles_on_device};
use crate::database::ConnectionExt;
use crate::error::{AppError, Result};
use crate::hosting::members;
use crate::model::accounts::Account;
use crate::model::names::AccountName;
use crate::model::sign_ins::{self, SignIn};
use crate::model::{messages, passwords};
use crate::web::{Reply, RequestContext};

sql_row! {
    pub struct BlockedPlayer {
        pub id: i64,
        pub name: String,
    }
}

pub fn show_account_page(context: &mut RequestContext) -> Result<Reply> {
    let (db, you) = (context.db, context.require_account()?);
    page!(context, "account.html", text!("account-title"), {
        you: Account = you.clone(),
        profiles: Vec<DeviceProfile> = other_profiles_on_device(context)?,
        sign_ins: Vec<SignIn> = db.query_all("SELECT * FROM sign_ins WHERE account = ? ORDER BY id DESC", [you.id])?,
        this_sign_in: i64 = context.caller.sign_in.unwrap_or_default(),
        blocked: Vec<BlockedPlayer> = db.query_all(
            "SELECT id, name FROM blocks JOIN accounts ON id = blocked WHERE account = ? AND name IS NOT NULL ORDER BY key",
            [you.id],
        )?,
    })
}

pub fn edit_profile(context: &mut RequestContext) -> Result<Reply> {
    let (fields, you) = (&context.fields, context.require_account()?);
    messages::check_not_muted(you)?;
    let species = fields.number("species", 0..=Species::ALL.len() as u8 - 1)?.unwrap_or(you.species.0 as u8);
    let colour = fields.number("colour", 0..=SeatCount::MAX.get() as u8 - 1)?.unwrap_or(you.colour);
    context.db.execute_cached(
        "UPDATE accounts SET species = ?, colour = ?, motto = ?, victory_line = ? WHERE id = ?",
        (
            species,
            colour,
            fields.single_line("motto", 0..=120)?,
            fields.single_line("victory_line", 0..=120)?,
            you.id,
        ),
    )?;
    Reply::redirect(format!("players/{}", you.id), text!("notice-profile-saved"))
}

pub fn rename_account(context: &mut RequestContext) -> Result<Reply> {
    let (you, name) = (context.require_account()?, AccountName::new(context.fields.text("name"))?);
    messages::check_not_muted(you)?;
    name.check_not_taken(context.db, Some(you.id))?;
    name.assign_to(context.db, you.id)?;
    let id = you.id;
    context.after_commit(move |context| {
        members::protect_account_names_at_tables(context.state);
        members::sync_account_to_tables(context.state, context.db, id)
    });
    tracing::info!(account = you.id, name = ?name.shown, "renamed");
    Reply::redirect("account", text!("notice-renamed"))
}

pub fn change_password(context: &mut RequestContext) -> Result<Reply> {
    let (db, you, wanted) = (context.db, context.require_account()?, context.fields.text("new_password"));
    passwords::check_length(wanted)?;
    password_checks::check_account_password(context, you)?;
    let hash = password_checks::hash_within_limit(context, wanted)?;
    context.after_commit(|context| members::disconnect_ended_sign_ins(context.state, context.db));
    db.in_transaction(|| {
        db.execute_cached("UPDATE accounts SET password = ? WHERE id = ?", (hash, you.id))?;
        sign_ins::end_all_of_account(db, you.id, context.caller.profiles.first().copied())
    })?;
    Reply::redirect("account", text!("notice-password-changed"))
}

pub fn revoke_sign_in(context: &mut RequestContext) -> Result<Reply> {
    let which = (context.fields.id("sign_in")?, context.require_account()?.id);
    if !context.db.execute_cached("DELETE FROM sign_ins WHERE id = ? AND account = ?", which)? {
        return Err(AppError::not_found("sign-in"));
    }
    context.after_commit(|context| members::disconnect_ended_sign_ins(context.state, context.db));
    Reply::redirect("account", text!("notice-revoked"))
}
