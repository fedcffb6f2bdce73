//! Muting, banning, appointing, and removing a table's title.

use super::audit;
use crate::accounts::{Account, Role, sign_ins};
use crate::community::{DAY, now};
use crate::database::Queries;
use crate::lobby::{Listing, Table, members};
use crate::problem::{Problem, Result, permit};
use crate::web::{Reply, Visit};
use crate::{talk, tournaments};

/// Nobody touches the owner, and only the owner touches an equal.
fn check_seniority(you: &Account, other: &Account) -> Result<()> {
    permit(!other.is_owner, "The owner can't be demoted, muted or banned.")?;
    permit(you.is_owner || you.role > other.role, "That takes a higher role than the player's own.")
}

pub fn apply(visit: &Visit, player: &Account, action: &str, reason: &str) -> Result<()> {
    let (db, you) = (visit.db, visit.you()?);
    check_seniority(you, player)?;
    let (deed, muted_until, is_banned) = match action {
        "mute-day" => ("muted for a day", player.muted_until.max(now() + DAY), player.is_banned),
        "mute-month" => ("muted for 30 days", now() + 30 * DAY, player.is_banned),
        "unmute" => ("unmuted", 0, player.is_banned),
        "ban" => ("banned", player.muted_until, true),
        "unban" => ("unbanned", player.muted_until, false),
        _ => return Err(Problem::bad("The action must be mute-day, mute-month, unmute, ban or unban.")),
    };
    db.run(
        "UPDATE accounts SET muted_until = ?, is_banned = ? WHERE id = ?",
        (muted_until, is_banned, player.id),
    )?;
    audit::note(db, Some(you.id), deed, Some(player.id), reason)?;
    talk::send(db, None, Some(player.id), &format!("You have been {deed} by a moderator."))?;
    if !action.starts_with("un") {
        let sql = "UPDATE accounts SET chat_removed_through = (SELECT max(id) FROM messages) WHERE id = ?";
        db.run(sql, [player.id])?;
        talk::drop_removed_chat(db, player.id)?;
    }
    if is_banned {
        sign_ins::end_all(db, player.id, None)?;
        tournaments::withdraw(db, player.id)?;
    }
    let id = player.id;
    visit.once_written(move |visit| {
        members::refresh(visit.community, visit.db, id)?;
        tournaments::tables::reconcile(visit.community, visit.db)
    });
    Ok(())
}

pub fn sanction(visit: &mut Visit) -> Result<Reply> {
    let player = Account::find(visit.db, visit.fields.id("player")?)?;
    apply(visit, &player, visit.fields.text("action"), &visit.fields.line("note", 0..=500)?)?;
    Reply::go(format!("players/{}", player.id), "Done, and noted in the audit log.")
}

pub fn appoint(visit: &mut Visit) -> Result<Reply> {
    let (db, you, player) = (visit.db, visit.you()?, Account::find(visit.db, visit.fields.id("player")?)?);
    let role =
        Role::named(visit.fields.text("role")).ok_or_else(|| Problem::bad("There is no such role."))?;
    check_seniority(you, &player)?;
    db.run("UPDATE accounts SET role = ? WHERE id = ?", (role.key(), player.id))?;
    audit::note(db, Some(you.id), "set the role of", Some(player.id), role.key())?;
    visit.once_written(move |visit| members::refresh(visit.community, visit.db, player.id));
    Reply::go(format!("players/{}", player.id), "The role is changed.")
}

pub fn remove_title(visit: &mut Visit) -> Result<Reply> {
    let Table { code, listing, .. } = Table::named_by(visit)?;
    if !listing.title.is_empty() {
        audit::note(visit.db, visit.your_id(), "removed a table’s title", listing.host, &listing.title)?;
        let notice = format!("A moderator has removed the title of your table {code}.");
        listing.host.into_iter().try_for_each(|host| talk::send(visit.db, None, Some(host), &notice))?;
    }
    visit.once_written(move |visit| {
        visit.community.tables.with_room(code, |room| Listing::edit(room, Listing::remove_title));
        Ok(())
    });
    Reply::go(format!("tables/{code}"), "The title is removed.")
}
