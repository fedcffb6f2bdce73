//! Signs people up, in and out, and switches between the profiles on one device.

use faracre_lockstep::protocol::Token;
use faracre_transport::community::SignInResponse;
use serde::Serialize;
use serde_json::json;

use super::password_checks;
use crate::database::ConnectionExt;
use crate::error::{AppError, ErrorKind, Result, ensure_allowed, ensure_valid};
use crate::hosting::members;
use crate::i18n::Text;
use crate::model::accounts::Account;
use crate::model::names::AccountName;
use crate::model::{passwords, sign_ins};
use crate::web::{Reply, RequestContext};

#[derive(Serialize)]
pub struct DeviceProfile {
    /// This is the profile's position among the device's sign-ins.
    pub number: usize,
    pub name: String,
}

/// Returns the other players who are signed in on this device.
pub fn other_profiles_on_device(context: &RequestContext) -> Result<Vec<DeviceProfile>> {
    let device_sign_ins = device_sign_ins(context)?
        .into_iter()
        .filter(|(.., account)| Some(account.id) != context.account_id());
    Ok(device_sign_ins.map(|(number, _, account)| DeviceProfile { number, name: account.name }).collect())
}

fn device_sign_ins(context: &RequestContext) -> Result<Vec<(usize, Token, Account)>> {
    let holder = |(number, &token)| {
        sign_ins::authenticate(context.db, token).map(|found| Some((number, token, found?.1))).transpose()
    };
    context.caller.profiles.iter().enumerate().filter_map(holder).collect()
}

pub fn show_sign_up_form(context: &mut RequestContext) -> Result<Reply> {
    page!(context, "sign-up.html", text!("sign-up"), {
        is_allowed: bool = context.state.switches().allows_sign_ups,
        has_terms: bool = !context.state.config.terms.is_empty(),
    })
}

pub fn show_sign_in_form(context: &mut RequestContext) -> Result<Reply> {
    page!(context, "sign-in.html", text!("sign-in"), {
        profiles: Vec<DeviceProfile> = other_profiles_on_device(context)?,
        asks_terms: bool = context.error.as_ref().is_some_and(|error| error.kind == ErrorKind::TermsNotAccepted),
        is_banned: bool = context.path.starts_with("banned") || context.error.as_ref().is_some_and(|error| error.kind == ErrorKind::AccountBanned),
    })
}

fn check_terms_accepted(context: &RequestContext) -> Result<()> {
    ensure_valid(
        context.state.config.terms.is_empty() || context.fields.is_ticked("accepts_terms"),
        text!("error-accept-terms"),
    )
    .map_err(|error| error.with_kind(ErrorKind::TermsNotAccepted))
}

pub fn sign_up(context: &mut RequestContext) -> Result<Reply> {
    let db = context.db;
    ensure_allowed(context.state.switches().allows_sign_ups, text!("error-sign-ups-off"))?;
    let name = AccountName::new(context.fields.text("name"))?;
    name.check_not_taken(db, None)?;
    check_terms_accepted(context)?;
    passwords::check_length(context.fields.text("password"))?;
    context.state.limits.sign_ups.spend(context.rate_limit_key())?;
    let hash = password_checks::hash_within_limit(context, context.fields.text("password"))?;
    let visitor = context.caller.visitor_id();
    let (id, token) = db.in_transaction(|| {
        let id = Account::create(db, &name, &hash)?;
        db.execute_cached("UPDATE OR IGNORE accounts SET guest = ? WHERE id = ?", (visitor, id))?;
        // Only one seat of each game is claimed. Two tabs at one table share a cookie, but an account may have only
        // one seat.
        db.execute_cached(
            "UPDATE seats SET account = ?1, guest = NULL, name = NULL WHERE guest = ?2
                AND seat = (SELECT min(seat) FROM seats own WHERE own.result = seats.result AND own.guest = ?2)",
            (id, visitor),
        )?;
        Ok((id, begin_sign_in(context, id)?))
    })?;
    tracing::info!(account = id, name = ?name.shown, "signed up");
    // A failure is ignored, because the account exists by now and the caller must get its sign-in.
    drop(members::transfer_visitor_seats(context.state, db, visitor, token));
    context.caller.renew_visitor_cookie();
    finish_sign_in(context, token, Account::find(db, id)?, text!("notice-welcome"))
}

pub fn sign_in(context: &mut RequestContext) -> Result<Reply> {
    let account = password_checks::account_for_name_and_password(context)?;
    ensure_allowed(!account.is_banned, text!("error-banned"))
        .map_err(|error| error.with_kind(ErrorKind::AccountBanned))?;
    if !account.has_accepted_terms {
        check_terms_accepted(context)?;
    }
    let token = context.db.in_transaction(|| begin_sign_in(context, account.id))?;
    tracing::info!(account = account.id, "signed in");
    finish_sign_in(context, token, account, None)
}

fn begin_sign_in(context: &RequestContext, account: i64) -> Result<Token> {
    if !context.state.config.terms.is_empty() {
        context.db.execute_cached("UPDATE accounts SET has_accepted_terms = 1 WHERE id = ?", [account])?;
    }
    sign_ins::begin(context.db, account, context.caller.device)
}

fn finish_sign_in(
    context: &mut RequestContext,
    token: Token,
    account: Account,
    notice: impl Into<Option<Text>>,
) -> Result<Reply> {
    let others = device_sign_ins(context)?.into_iter().filter(|(.., other)| other.id != account.id);
    context.caller.store_sign_ins_in_cookie([token].into_iter().chain(others.map(|(_, token, _)| token)));
    Reply::redirect_with(
        context.page_to_return_to(),
        notice,
        json!(SignInResponse { token, name: account.name }),
    )
}

pub fn switch_profile(context: &mut RequestContext) -> Result<Reply> {
    let (wanted, mut device_sign_ins) = (context.fields.id("profile")?, device_sign_ins(context)?);
    let index = device_sign_ins.iter().position(|(number, ..)| *number as i64 == wanted);
    device_sign_ins[..=index.ok_or_else(|| AppError::not_found("profile"))?].rotate_right(1);
    context.caller.store_sign_ins_in_cookie(device_sign_ins.into_iter().map(|(_, token, _)| token));
    Reply::redirect(context.page_to_return_to(), None)
}

/// The ended token stays first in the cookie, so that the next person has to pick their own profile.
pub fn sign_out(context: &mut RequestContext) -> Result<Reply> {
    context.caller.profiles.iter().take(1).try_for_each(|&token| sign_ins::end(context.db, token))?;
    context.after_commit(|context| members::disconnect_ended_sign_ins(context.state, context.db));
    Reply::redirect("sign-in", text!("notice-signed-out"))
}
