//! The administrators' page, and its buttons. It shows who is at a table, and nothing of the game.

use faracre_lockstep::protocol::Chat;
use faracre_transport::community::Listed;
use serde::Serialize;

use super::backups::{self, Kept};
use super::chores::{self, Chore};
use super::{audit, restore};
use crate::community::{Switches, lock};
use crate::database::Queries;
use crate::lobby::Table;
use crate::lobby::classes::Class;
use crate::problem::{Problem, Result, require};
use crate::results::standings;
use crate::web::{Reply, Visit};

const MOST_TABLES_SHOWN: usize = 50;

#[derive(Serialize)]
struct Overseen {
    #[serde(flatten)]
    listed: Listed,
    is_held: bool,
}

pub fn show(visit: &mut Visit) -> Result<Reply> {
    let community = visit.community;
    let tables = Table::survey(&community.tables, |_| true);
    let oversee = |table: &Table| Overseen { listed: table.listed(), is_held: table.summary.is_held };
    page!(visit, "admin.html", "Administration", {
        troubles: Vec<String> = community.tables.trouble().into_iter().chain(community.vitals.recording_trouble())
            .chain(community.tables.unreadable().iter().cloned()).collect(),
        switches: Switches = community.switches(),
        is_draining: bool = community.is_draining(),
        classes: Vec<Class> = Class::offered(visit.db, None)?,
        table_count: usize = tables.len(),
        tables: Vec<Overseen> = tables.iter().take(MOST_TABLES_SHOWN).map(oversee).collect(),
        chore: Option<Chore> = community.chores.latest(),
        backups: Vec<Kept> = backups::list(community),
    })
}

fn done(visit: &Visit, action: &str, detail: &str, notice: &str) -> Result<Reply> {
    audit::note(visit.db, visit.your_id(), action, None, detail)?;
    Reply::go("admin", notice)
}

pub fn set_switches(visit: &mut Visit) -> Result<Reply> {
    let (sign_ups, new_games) =
        (visit.fields.is_set("allows_sign_ups"), visit.fields.is_set("allows_new_games"));
    let class = Class::chosen(visit)?;
    require(class.owner.is_none(), "Quick match takes a listed class.")?;
    visit.db.run(
        "UPDATE switches SET allows_sign_ups = ?, allows_new_games = ?, quick_class = ?",
        (sign_ups, new_games, class.id),
    )?;
    visit.once_written(|visit| visit.community.reload_switches(visit.db));
    let [sign_ups, new_games] = [sign_ups, new_games].map(|is_on| if is_on { "on" } else { "off" });
    let detail = format!("sign-ups {sign_ups}, new tables {new_games}, quick match {}", class.name);
    done(visit, "set the switches", &detail, "The switches are set.")
}

fn announce(visit: &Visit, text: &str) -> Result<()> {
    crate::talk::send(visit.db, None, None, text)?;
    let text = text.to_owned();
    visit.once_written(move |visit| {
        visit.community.tables.each_room(|_, room| room.announce(&text));
        Ok(())
    });
    Ok(())
}

pub fn broadcast(visit: &mut Visit) -> Result<Reply> {
    let text = visit.fields.line("message", 1..=Chat::LONGEST)?;
    announce(visit, &text)?;
    done(visit, "broadcast", &text, "It went to the lobby and to every table.")
}

pub fn order_table(visit: &mut Visit) -> Result<Reply> {
    let (tables, action) = (&visit.community.tables, visit.fields.text("action"));
    let Table { code, summary, .. } =
        Table::find(tables, visit.fields.text("table")).ok_or_else(|| Problem::missing("table"))?;
    let deed = match action {
        "pause" => {
            require(summary.round.is_some(), "That table has no game on.").map(|()| "paused a table")?
        }
        "resume" => "resumed a table",
        "end" => require(!tables.owing().contains(&code), "That table's result isn't recorded yet.")
            .map(|()| "ended a table")?,
        _ => return Err(Problem::bad("The action must be pause, resume or end.")),
    };
    let (ends, holds) = (action == "end", action == "pause");
    visit.once_written(move |visit| {
        if ends {
            visit.community.tables.close(code);
        } else {
            visit.community.tables.with_room(code, |room| room.hold(holds));
        }
        Ok(())
    });
    done(visit, deed, &code.to_string(), "Done.")
}

pub fn drain(visit: &mut Visit) -> Result<Reply> {
    let drains = !visit.fields.is_set("cancel");
    announce(
        visit,
        if drains {
            "The server will stop when the games in progress are over."
        } else {
            "The server stays up after all."
        },
    )?;
    visit.once_written(move |visit| {
        visit.community.drain(drains);
        Ok(())
    });
    done(visit, if drains { "began to drain" } else { "called off the drain" }, "", "")
}

pub fn back_up(visit: &mut Visit) -> Result<Reply> {
    chores::start(visit.community, visit.you()?.id, "Backup", |community| {
        backups::make(community, "").map(|name| format!("Saved as {name}."))
    })?;
    Reply::go("admin#database", "")
}

pub fn restore(visit: &mut Visit) -> Result<Reply> {
    let name = visit.fields.text("backup").to_owned();
    let path = backups::find(visit.community, &name)?;
    require(visit.fields.is_set("is_sure"), "Tick the box to say that you are sure.")?;
    chores::start(visit.community, visit.you()?.id, "Restore", move |community| {
        restore::restore(community, &path)
            .map(|replaced| format!("Restored {name}. What it replaced is in {replaced}."))
    })?;
    Reply::go("admin#database", "")
}

pub fn discard(visit: &mut Visit) -> Result<Reply> {
    let name = visit.fields.text("backup");
    let path = backups::find(visit.community, name)?;
    require(visit.fields.is_set("is_sure"), "Tick the box to say that you are sure.")?;
    visit.community.chores.check_idle()?;
    // At once, since this is how a full disk is given room for the note.
    std::fs::remove_file(path)?;
    done(visit, "discarded a backup", name, "The backup is discarded.")
}

pub fn rebuild(visit: &mut Visit) -> Result<Reply> {
    chores::start(visit.community, visit.you()?.id, "Rebuild", |community| {
        let _scoring = lock(&community.scoring);
        let (games, corrected) = standings::rebuild(&*community.pool.take()?, &*community.pool.take()?)?;
        Ok(format!("Rated games counted: {games}. Accounts corrected: {corrected}."))
    })?;
    Reply::go("admin#database", "")
}
