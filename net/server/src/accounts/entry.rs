//! Signing up, in and out, and changing between the profiles of one device.

use faracre_lockstep::protocol::Token;
use faracre_transport::community::SignedIn;
use serde::Serialize;
use serde_json::json;

use super::{Account, Name, password, sign_ins};
use crate::database::Queries;
use crate::lobby::members;
use crate::problem::{Problem, Result, permit, require};
use crate::web::{Reply, Visit};

#[derive(Serialize)]
pub struct Profile {
    /// Among the device's.
    pub number: usize,
    pub name: String,
}

/// The others who are signed in on this device.
pub fn other_profiles(visit: &Visit) -> Result<Vec<Profile>> {
    let holders = holders(visit)?.into_iter().filter(|(.., account)| Some(account.id) != visit.your_id());
    Ok(holders.map(|(number, _, account)| Profile { number, name: account.name }).collect())
}

fn holders(visit: &Visit) -> Result<Vec<(usize, Token, Account)>> {
    let holder = |(number, &token)| {
        sign_ins::holder(visit.db, token).map(|found| Some((number, token, found?.1))).transpose()
    };
    visit.caller.profiles.iter().enumerate().filter_map(holder).collect()
}

pub fn sign_up_form(visit: &mut Visit) -> Result<Reply> {
    page!(visit, "sign-up.html", "Claim a name", {
        is_allowed: bool = visit.community.switches().allows_sign_ups,
        has_terms: bool = !visit.community.config.terms.is_empty(),
    })
}

pub fn sign_in_form(visit: &mut Visit) -> Result<Reply> {
    page!(visit, "sign-in.html", "Sign in", {
        profiles: Vec<Profile> = other_profiles(visit)?,
        asks_terms: bool = visit.problem.as_ref().is_some_and(|problem| problem.text == ACCEPT),
        is_banned: bool = visit.path.starts_with("banned") || visit.problem.as_ref().is_some_and(|problem| problem.text == BANNED),
    })
}

const BANNED: &str = "This account is banned. You can still download its data, or delete it.";
const ACCEPT: &str = "Please accept the host's terms.";

fn check_terms(visit: &Visit) -> Result<()> {
    require(visit.community.config.terms.is_empty() || visit.fields.is_set("accepts_terms"), ACCEPT)
}

pub fn sign_up(visit: &mut Visit) -> Result<Reply> {
    let db = visit.db;
    permit(visit.community.switches().allows_sign_ups, "Sign-ups are switched off for now.")?;
    let name = Name::new(visit.fields.text("name"))?;
    name.check_free(db, None)?;
    check_terms(visit)?;
    password::check_length(visit.fields.text("password"))?;
    visit.community.limits.sign_ups.spend(visit.subscriber())?;
    let hash = password::hash_for(visit, visit.fields.text("password"))?;
    let guest = visit.caller.guest();
    let (id, token) = db.atomically(|| {
        let id = Account::create(db, &name, &hash)?;
        db.run("UPDATE OR IGNORE accounts SET guest = ? WHERE id = ?", (guest, id))?;
        // A second tab at the same table has the same cookie, and an account has one seat in a game.
        db.run(
            "UPDATE seats SET account = ?1, guest = NULL, name = NULL WHERE guest = ?2
                AND seat = (SELECT min(seat) FROM seats own WHERE own.result = seats.result AND own.guest = ?2)",
            (id, guest),
        )?;
        Ok((id, admit(visit, id)?))
    })?;
    tracing::info!(account = id, name = ?name.shown, "signed up");
    // The account is made, so they must get its sign-in whatever becomes of this.
    drop(members::claim_places(visit.community, db, guest, token));
    visit.caller.become_a_stranger();
    welcome(visit, token, Account::find(db, id)?, "Welcome. Your games as a guest are in your history.")
}

pub fn sign_in(visit: &mut Visit) -> Result<Reply> {
    let account = password::identify(visit)?;
    permit(!account.is_banned, BANNED)?;
    if !account.has_accepted_terms {
        check_terms(visit)?;
    }
    let token = visit.db.atomically(|| admit(visit, account.id))?;
    tracing::info!(account = account.id, "signed in");
    welcome(visit, token, account, "")
}

fn admit(visit: &Visit, account: i64) -> Result<Token> {
    if !visit.community.config.terms.is_empty() {
        visit.db.run("UPDATE accounts SET has_accepted_terms = 1 WHERE id = ?", [account])?;
    }
    sign_ins::begin(visit.db, account, visit.caller.device)
}

fn welcome(visit: &mut Visit, token: Token, account: Account, notice: &str) -> Result<Reply> {
    let others = holders(visit)?.into_iter().filter(|(.., other)| other.id != account.id);
    visit.caller.keep_profiles([token].into_iter().chain(others.map(|(_, token, _)| token)));
    Reply::go_with(visit.page_to_return_to(), notice, json!(SignedIn { token, name: account.name }))
}

pub fn switch(visit: &mut Visit) -> Result<Reply> {
    let (wanted, mut holders) = (visit.fields.id("profile")?, holders(visit)?);
    let index = holders.iter().position(|(number, ..)| *number as i64 == wanted);
    holders[..=index.ok_or_else(|| Problem::missing("profile"))?].rotate_right(1);
    visit.caller.keep_profiles(holders.into_iter().map(|(_, token, _)| token));
    Reply::go(visit.page_to_return_to(), "")
}

/// The ended token stays first in the cookie, so that the next person picks their own profile.
pub fn sign_out(visit: &mut Visit) -> Result<Reply> {
    visit.caller.profiles.iter().take(1).try_for_each(|&token| sign_ins::end(visit.db, token))?;
    visit.once_written(|visit| members::drop_ended_sign_ins(visit.community, visit.db));
    Reply::go("sign-in", "You are signed out.")
}
