//! Muting, banning and appointing.

use super::audit;
use crate::accounts::{Account, Role, sign_ins};
use crate::community::{DAY, now};
use crate::database::Queries;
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
        db.run("DELETE FROM messages WHERE sender = ? AND recipient IS NULL", [player.id])?;
    }
    if is_banned {
        sign_ins::end_all(db, player.id, None)?;
        tournaments::withdraw(db, player.id)?;
    }
    let id = player.id;
    visit.once_written(move |visit| {
        if is_banned {
            visit.community.tables.each_room(|_, room| room.banish(id));
        }
        talk::tell_tables(visit.community, visit.db, id)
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
    visit.once_written(move |visit| talk::tell_tables(visit.community, visit.db, player.id));
    Reply::go(format!("players/{}", player.id), "The role is changed.")
}
