//! Whether a table that is ready may start its game. Things may have changed since it was opened.

use rusqlite::Connection;

use super::Table;
use super::classes::Class;
use crate::community::Community;
use crate::database::Queries;
use crate::problem::{Result, permit};

pub fn answer_tables(community: &Community, db: &Connection) -> Result<()> {
    for code in community.tables.take_awaiting_approval() {
        let Some(table) = Table::find(&community.tables, &code.to_string()) else { continue };
        let answer = check(community, db, &table);
        // Trouble with the database is no reason to keep anybody from playing.
        let refusal = answer.err().filter(|problem| problem.status.is_client_error());
        community.tables.with_room(code, |room| {
            room.answer_start(refusal.as_ref().map_or(Ok(()), |problem| Err(&problem.text)))
        });
    }
    Ok(())
}

fn check(community: &Community, db: &Connection, table: &Table) -> Result<()> {
    let is_rematch = table.summary.has_played;
    permit(!is_rematch || community.switches().allows_new_games, "New games are switched off for now.")?;
    let Some((id, _)) = table.listing.class else { return Ok(()) };
    let class: Option<Class> = db.one("SELECT * FROM classes WHERE id = ?", [id])?;
    let is_offered = class.as_ref().is_some_and(|class| !class.is_retired);
    permit(
        !is_rematch || is_offered,
        "This table’s class has been retired. Open a new table to play again.",
    )?;
    class.map_or(Ok(()), |class| class.check_room(community, 1))
}
