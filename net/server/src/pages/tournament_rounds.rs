//! Lets an organiser pair a round, void a table and finish the tournament.

use faracre_transport::random_bytes;
use rusqlite::Connection;

use super::{table_entry, tournament_access};
use crate::database::ConnectionExt;
use crate::error::{AppError, Result, ensure_allowed, ensure_valid};
use crate::hosting::live_table::LiveTable;
use crate::hosting::{opening, tournament_tables};
use crate::model::classes::GameClass;
use crate::model::{messages, pairings, swiss};
use crate::web::{Reply, RequestContext};

sql_row! {
    struct MeetingCount {
        lower: i64,
        higher: i64,
        times: u32,
    }
}

fn check_all_tables_settled(db: &Connection, tournament: i64) -> Result<()> {
    let is_waiting =
        db.query_exists("SELECT 1 FROM pairings WHERE tournament = ? AND NOT is_settled", [tournament])?;
    ensure_valid(!is_waiting, text!("error-round-unsettled"))
}

pub fn start_next_round(context: &mut RequestContext) -> Result<Reply> {
    let (db, state, tournament) = (context.db, context.state, tournament_access::find_as_organiser(context)?);
    check_all_tables_settled(db, tournament.id)?;
    ensure_valid(tournament.round < tournament.rounds, text!("error-no-rounds-left"))?;
    let playing = tournament.entrants(db)?.into_iter().filter(|entrant| entrant.status == "playing");
    let mut standings: Vec<_> = playing.map(|entrant| entrant.account).collect();
    ensure_valid(standings.len() >= 2, text!("error-too-few-entrants"))?;
    if tournament.round == 0 {
        standings.sort_by_cached_key(|_| random_bytes::<8>());
    }
    let meetings = db.query_all::<MeetingCount>(
        "SELECT a.account AS lower, b.account AS higher, count(*) AS times FROM pairings
         JOIN paired a ON a.pairing = id JOIN paired b ON b.pairing = id AND a.account < b.account
         WHERE tournament = ? AND result IS NOT NULL GROUP BY 1, 2",
        [tournament.id],
    )?;
    let seating = swiss::assign_tables(
        standings,
        &meetings.iter().map(|met| ((met.lower, met.higher), met.times)).collect(),
    );
    table_entry::spend_table_opening_allowance(context)?;
    opening::check_class_capacity(state, &GameClass::find(db, tournament.class)?, seating.len())?;
    let (round, mut made) = (tournament.round + 1, Vec::new());
    for accounts in seating {
        db.execute_cached(
            "INSERT INTO pairings (tournament, round, code) VALUES (?, ?, '')",
            (tournament.id, round),
        )?;
        let pairing = db.last_insert_rowid();
        made.push(pairing);
        for account in accounts {
            db.execute_cached("INSERT INTO paired (pairing, account) VALUES (?, ?)", (pairing, account))?;
        }
    }
    for pairing in pairings::all_unsettled(db)?.iter().filter(|pairing| made.contains(&pairing.id)) {
        let code = tournament_tables::open_for_pairing(state, db, pairing)?;
        context.after_rollback(move |context| context.state.tables.close(code));
    }
    db.execute_cached("UPDATE tournaments SET round = ? WHERE id = ?", (round, tournament.id))?;
    tournament_access::redirect_to_tournament(&tournament, text!("notice-round-paired"))
}

/// Cancels a table whose game never began.
pub fn void_table(context: &mut RequestContext) -> Result<Reply> {
    let (tournament, tables, code) =
        (tournament_access::find_as_organiser(context)?, &context.state.tables, context.fields.text("table"));
    let pairing = pairings::find_unsettled_at_table(context.db, tournament.id, code)?
        .ok_or_else(|| AppError::not_found("unfinished-table"))?;
    if let Some(table) = LiveTable::find(tables, code) {
        let is_on =
            table.summary.round.is_some() || tables.tables_with_unrecorded_results().contains(&table.code);
        ensure_allowed(!is_on, text!("error-game-begun"))?;
    }
    let notice = format!(
        "Your table in round {} of “{}” is void, and earns no points.",
        tournament.round, tournament.name
    );
    pairings::remaining_players(context.db, pairing)?
        .into_iter()
        .try_for_each(|account| messages::send(context.db, None, Some(account), &notice))?;
    pairings::mark_settled(context.db, pairing, None)?;
    tournament_access::reconcile_and_redirect(context, &tournament, text!("notice-table-void"))
}

pub fn finish_tournament(context: &mut RequestContext) -> Result<Reply> {
    let tournament = tournament_access::find_as_organiser(context)?;
    check_all_tables_settled(context.db, tournament.id)?;
    tournament.end(context.db, &format!("The tournament “{}” is over.", tournament.name))?;
    tournament_access::redirect_to_tournament(&tournament, text!("notice-tournament-over"))
}
