//! Makes the tournaments' live tables agree with the pairings in the database.

use std::net::Ipv4Addr;

use faracre_transport::Code;
use rusqlite::Connection;

use super::listing::{TableKind, TableListing};
use super::live_table::LiveTable;
use super::opening::NewTable;
use crate::database::ConnectionExt;
use crate::error::Result;
use crate::model::classes::GameClass;
use crate::model::messages;
use crate::model::pairings::{self, Pairing};
use crate::state::AppState;

/// Opens a pairing's table, under the code that it had if that is free, and tells its players.
pub fn open_for_pairing(state: &AppState, db: &Connection, pairing: &Pairing) -> Result<Code> {
    let accounts = pairings::remaining_players(db, pairing.id)?;
    let mut table = NewTable::from_class(state, &GameClass::find(db, pairing.class)?)?;
    (table.people, table.listing.is_listed, table.listing.title) =
        (accounts.len(), true, pairing.title.clone());
    table.listing.kind = TableKind::Tournament { id: pairing.tournament, accounts: accounts.clone() };
    // The table is opened as the server's own, so that it doesn't use up the organiser's share.
    let place = |code| table.open(state, Ipv4Addr::LOCALHOST.into(), code);
    let code = place(pairing.code.parse().ok()).or_else(|_| place(None))?;
    let call = format!("{} is ready. It is under My games in the lobby.", pairing.title);
    let noted =
        db.execute_cached("UPDATE pairings SET code = ? WHERE id = ?", (code.to_string(), pairing.id));
    let told = accounts.into_iter().try_for_each(|account| messages::send(db, None, Some(account), &call));
    noted.and(told).map(|()| code).inspect_err(|_| state.tables.close(code))
}

/// Gives every unsettled pairing a table with seats for just its players. A table without a pairing is closed or
/// detached.
pub fn reconcile_with_pairings(state: &AppState, db: &Connection) -> Result<()> {
    // The transaction locks the database, so no round is half paired and no result is half recorded meanwhile.
    db.in_transaction(|| {
        let tables = LiveTable::all_matching(&state.tables, |room| room.terms().starts_after.is_some());
        let (mut without_table, unrecorded) =
            (pairings::all_unsettled(db)?, state.tables.tables_with_unrecorded_results());
        for table in tables {
            let TableKind::Tournament { id, .. } = table.listing.kind else { continue };
            let code = table.code.to_string();
            // A restore can remove the result of a finished game. That game is then played again at a new table.
            let is_finished = table.is_over() && !unrecorded.contains(&table.code);
            match without_table.iter().position(|pairing| pairing.tournament == id && pairing.code == code) {
                Some(index) if !is_finished => {
                    reserve_seats(state, db, &table, &without_table.swap_remove(index))?
                }
                _ if db.query_exists(
                    "SELECT 1 FROM pairings WHERE tournament = ? AND code = ? AND result IS NOT NULL",
                    (id, code),
                )? => {}
                _ => detach_from_tournament(state, &table),
            }
        }
        for pairing in without_table {
            if pairings::remaining_players(db, pairing.id)?.is_empty() {
                pairings::mark_settled(db, pairing.id, None)?;
            } else if state.check_new_games_allowed().is_ok() {
                open_for_pairing(state, db, &pairing)?;
            }
        }
        Ok(())
    })
}

fn reserve_seats(state: &AppState, db: &Connection, table: &LiveTable, pairing: &Pairing) -> Result<()> {
    let accounts = pairings::remaining_players(db, pairing.id)?;
    if accounts.is_empty() && !table.summary.has_played {
        state.tables.close(table.code);
        return pairings::mark_settled(db, pairing.id, None);
    }
    state.tables.with_room(table.code, |room| {
        room.reserve_seats_for(&accounts);
        TableListing::edit(room, |listing| {
            listing.kind = TableKind::Tournament { id: pairing.tournament, accounts }
        });
    });
    Ok(())
}

/// Closes the table, unless its game has begun. Such a game goes on as an ordinary one.
fn detach_from_tournament(state: &AppState, table: &LiveTable) {
    if !table.summary.has_played {
        return state.tables.close(table.code);
    }
    state.tables.with_room(table.code, |room| {
        room.announce("This table is no longer part of a tournament.");
        TableListing::edit(room, |listing| {
            listing.kind = TableKind::Ordinary;
            listing.remove_title();
        });
    });
}
