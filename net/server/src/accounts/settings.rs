//! One's own account page.

use faracre_rules::{Seat, Species};

use super::entry::{Profile, other_profiles};
use super::sign_ins::{self, SignIn};
use super::{Account, Name, password};
use crate::database::Queries;
use crate::lobby::members;
use crate::problem::{Problem, Result};
use crate::talk;
use crate::web::{Reply, Visit};

row! {
    pub struct Named {
        pub id: i64,
        pub name: String,
    }
}

pub fn show(visit: &mut Visit) -> Result<Reply> {
    let (db, you) = (visit.db, visit.you()?);
    page!(visit, "account.html", "Your account", {
        you: Account = you.clone(),
        profiles: Vec<Profile> = other_profiles(visit)?,
        sign_ins: Vec<SignIn> = db.all("SELECT * FROM sign_ins WHERE account = ? ORDER BY id DESC", [you.id])?,
        this_sign_in: i64 = visit.caller.sign_in.unwrap_or_default(),
        blocked: Vec<Named> = db.all(
            "SELECT id, name FROM blocks JOIN accounts ON id = blocked WHERE account = ? AND name IS NOT NULL ORDER BY key",
            [you.id],
        )?,
    })
}

pub fn edit_profile(visit: &mut Visit) -> Result<Reply> {
    let (fields, you) = (&visit.fields, visit.you()?);
    talk::check_voice(you)?;
    let species = fields.number("species", 0..=Species::ALL.len() as u8 - 1)?.unwrap_or(you.species.0 as u8);
    let colour = fields.number("colour", 0..=Seat::ALL.len() as u8 - 1)?.unwrap_or(you.colour);
    visit.db.run(
        "UPDATE accounts SET species = ?, colour = ?, motto = ?, victory_line = ? WHERE id = ?",
        (species, colour, fields.line("motto", 0..=120)?, fields.line("victory_line", 0..=120)?, you.id),
    )?;
    Reply::go(format!("players/{}", you.id), "Your profile is saved.")
}

pub fn rename(visit: &mut Visit) -> Result<Reply> {
    let (you, name) = (visit.you()?, Name::new(visit.fields.text("name"))?);
    talk::check_voice(you)?;
    name.check_free(visit.db, Some(you.id))?;
    name.give_to(visit.db, you.id)?;
    let id = you.id;
    visit.once_written(move |visit| {
        members::reserve_names(visit.community);
        members::refresh(visit.community, visit.db, id)
    });
    tracing::info!(account = you.id, name = ?name.shown, "renamed");
    Reply::go("account", "Your name is changed.")
}

pub fn change_password(visit: &mut Visit) -> Result<Reply> {
    let (db, you, wanted) = (visit.db, visit.you()?, visit.fields.text("new_password"));
    password::check_length(wanted)?;
    password::check(visit, you)?;
    let hash = password::hash_for(visit, wanted)?;
    visit.once_written(|visit| members::drop_ended_sign_ins(visit.community, visit.db));
    db.atomically(|| {
        db.run("UPDATE accounts SET password = ? WHERE id = ?", (hash, you.id))?;
        sign_ins::end_all(db, you.id, visit.caller.profiles.first().copied())
    })?;
    Reply::go("account", "Your password is changed, and your other devices are signed out.")
}

pub fn revoke(visit: &mut Visit) -> Result<Reply> {
    let which = (visit.fields.id("sign_in")?, visit.you()?.id);
    if !visit.db.run("DELETE FROM sign_ins WHERE id = ? AND account = ?", which)? {
        return Err(Problem::missing("sign-in"));
    }
    visit.once_written(|visit| members::drop_ended_sign_ins(visit.community, visit.db));
    Reply::go("account", "That device is signed out.")
}
