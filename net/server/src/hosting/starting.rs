//! Decides whether a table that is ready may start its game, because the switches and its class may have changed.

use rusqlite::Connection;

use super::live_table::LiveTable;
use super::opening;
use crate::database::ConnectionExt;
use crate::error::{Result, ensure_allowed};
use crate::model::classes::GameClass;
use crate::state::AppState;

pub fn answer_start_requests(state: &AppState, db: &Connection) -> Result<()> {
    for code in state.tables.take_tables_awaiting_approval() {
        let Some(table) = LiveTable::find(&state.tables, &code.to_string()) else { continue };
        let answer = check_may_start(state, db, &table);
        // A database error is no reason to keep anybody from playing, so only a real refusal counts.
        let refusal = answer.err().filter(|error| error.status.is_client_error());
        // The refusal is English, because the whole table reads it.
        let refusal = refusal.map(|error| error.to_string());
        state.tables.with_room(code, |room| {
            room.approve_or_refuse_start(refusal.as_ref().map_or(Ok(()), |why| Err(why)))
        });
    }
    Ok(())
}

fn check_may_start(state: &AppState, db: &Connection, table: &LiveTable) -> Result<()> {
    let is_rematch = table.summary.has_played;
    ensure_allowed(!is_rematch || state.switches().allows_new_games, text!("error-games-off"))?;
    let Some((id, _)) = table.listing.class else { return Ok(()) };
    let class: Option<GameClass> = db.query_optional("SELECT * FROM classes WHERE id = ?", [id])?;
    let is_offered = class.as_ref().is_some_and(|class| !class.is_retired);
    ensure_allowed(!is_rematch || is_offered, text!("error-class-retired"))?;
    class.map_or(Ok(()), |class| opening::check_class_capacity(state, &class, 1))
}
