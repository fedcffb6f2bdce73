//! Keeps the tables of a tournament's rounds, and scores them.

use faracre_transport::Code;
use rusqlite::Connection;

use super::swiss;
use crate::database::ConnectionExt;
use crate::error::Result;

sql_row! {
    /// One table of a tournament's round that has no result yet.
    pub struct Pairing {
        pub id: i64,
        pub tournament: i64,
        pub class: i64,
        pub code: String,
        pub title: String,
    }
}

pub fn all_unsettled(db: &Connection) -> Result<Vec<Pairing>> {
    db.query_all(
        "SELECT pairings.id, tournament, class, code, name || ': round ' || pairings.round || ', table ' ||
            (SELECT count(*) FROM pairings other
             WHERE other.tournament = pairings.tournament AND other.round = pairings.round AND other.id <= pairings.id) AS title
         FROM pairings INDEXED BY unsettled JOIN tournaments ON tournaments.id = tournament WHERE NOT is_settled",
        [],
    )
}

/// Returns the accounts that were paired at the table and are still in the tournament.
pub fn remaining_players(db: &Connection, pairing: i64) -> Result<Vec<i64>> {
    let sql =
        "SELECT account FROM paired JOIN pairings ON id = pairing JOIN entrants USING (tournament, account)
        WHERE pairing = ? AND status = 'playing'";
    db.query_column(sql, [pairing])
}

pub fn find_unsettled_at_table(db: &Connection, tournament: i64, code: &str) -> Result<Option<i64>> {
    let sql = "SELECT id FROM pairings WHERE tournament = ? AND code = ? AND NOT is_settled";
    Ok(db.query_column(sql, (tournament, code))?.pop())
}

sql_row! {
    struct Placement {
        account: i64,
        place: u8,
        tied: u8,
        share: f64,
    }
}

/// Gives points for a table's first game. Players who didn't come, abandoned it or have left the tournament get none.
pub fn award_points(db: &Connection, tournament: i64, code: Code, result: i64) -> Result<()> {
    let Some(pairing) = find_unsettled_at_table(db, tournament, &code.to_string())? else { return Ok(()) };
    let players = remaining_players(db, pairing)?;
    let placements = db.query_all::<Placement>(
        "SELECT * FROM (SELECT account, place, count(*) OVER (PARTITION BY place) AS tied, 1.0 * score / max(colony, 1) AS share
            FROM seats JOIN results ON id = result WHERE result = ? AND NOT has_abandoned) WHERE account IS NOT NULL",
        [result],
    )?;
    for Placement { account, place, tied, share } in
        placements.into_iter().filter(|placement| players.contains(&placement.account))
    {
        let earned = (swiss::points_for_place(place, tied), share, pairing, account);
        db.execute_cached(
            "UPDATE paired SET points = ?, share = ? WHERE pairing = ? AND account = ?",
            earned,
        )?;
    }
    mark_settled(db, pairing, Some(result))
}

/// A pairing that is settled without a result is void. The last result of the last round ends the tournament.
/// Voiding the last table leaves it open for its organiser to finish, because the server also voids tables unasked,
/// when all their players withdraw.
pub fn mark_settled(db: &Connection, pairing: i64, result: Option<i64>) -> Result<()> {
    db.execute_cached("UPDATE pairings SET is_settled = 1, result = ? WHERE id = ?", (result, pairing))?;
    let sql = "UPDATE tournaments SET is_over = 1
        WHERE id = (SELECT tournament FROM pairings WHERE id = ? AND result IS NOT NULL) AND round = rounds
            AND NOT EXISTS (SELECT 1 FROM pairings WHERE tournament = tournaments.id AND NOT is_settled)";
    db.execute_cached(sql, [pairing]).map(drop)
}
