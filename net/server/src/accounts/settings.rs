//! One's own account page.

use faracre_rules::{Seat, Species};

use super::entry::{Profile, other_profiles};
use super::sign_ins::{self, SignIn};
use super::{Account, Name, password};
use crate::database::Queries;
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
    let current =
        visit.caller.profiles.first().map(|&token| sign_ins::find(db, token)).transpose()?.flatten();
    page!(visit, "account.html", "Your account", {
        you: Account = you.clone(),
        profiles: Vec<Profile> = other_profiles(visit)?,
        sign_ins: Vec<SignIn> = db.all("SELECT * FROM sign_ins WHERE account = ? ORDER BY id DESC", [you.id])?,
        this_sign_in: i64 = current.map_or(0, |current| current.id),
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
    visit.db.run(
        "UPDATE accounts SET name = ?, key = ?, shape = ? WHERE id = ?",
        (&name.shown, &name.key, &name.shape, you.id),
    )?;
    tracing::info!(account = you.id, name = ?name.shown, "renamed");
    Reply::go("account", "Your name is changed.")
}

pub fn change_password(visit: &mut Visit) -> Result<Reply> {
    let (db, you, wanted) = (visit.db, visit.you()?, visit.fields.text("new_password"));
    password::check_length(wanted)?;
    password::check(visit, you)?;
    let hash = password::hash(wanted)?;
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
    Reply::go("account", "That device is signed out.")
}
