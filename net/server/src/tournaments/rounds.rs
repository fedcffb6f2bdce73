//! Pairing a round, scoring its tables, and finishing.

use faracre_transport::{Code, random};
use rusqlite::Connection;

use super::tables::{self, Pairing};
use super::{Tournament, swiss};
use crate::database::Queries;
use crate::lobby::classes::Class;
use crate::lobby::{Table, opening};
use crate::problem::{Problem, Result, permit, require};
use crate::talk;
use crate::web::{Reply, Visit};

row! {
    struct Meeting {
        lower: i64,
        higher: i64,
        times: u32,
    }
}

fn check_settled(db: &Connection, tournament: i64) -> Result<()> {
    let is_waiting =
        db.has("SELECT 1 FROM pairings WHERE tournament = ? AND NOT is_settled", [tournament])?;
    require(!is_waiting, "A table of this round has no result yet. Wait for it, or void it.")
}

pub fn start(visit: &mut Visit) -> Result<Reply> {
    let (db, community, tournament) = (visit.db, visit.community, Tournament::run_by(visit)?);
    check_settled(db, tournament.id)?;
    require(tournament.round < tournament.rounds, "Every round has been played.")?;
    let playing = tournament.entrants(db)?.into_iter().filter(|entrant| entrant.status == "playing");
    let mut standings: Vec<_> = playing.map(|entrant| entrant.account).collect();
    require(standings.len() >= 2, "A round takes two players at least.")?;
    if tournament.round == 0 {
        standings.sort_by_cached_key(|_| random::<8>());
    }
    let meetings = db.all::<Meeting>(
        "SELECT a.account AS lower, b.account AS higher, count(*) AS times FROM pairings
         JOIN paired a ON a.pairing = id JOIN paired b ON b.pairing = id AND a.account < b.account
         WHERE tournament = ? AND result IS NOT NULL GROUP BY 1, 2",
        [tournament.id],
    )?;
    let seating =
        swiss::seat(standings, &meetings.iter().map(|met| ((met.lower, met.higher), met.times)).collect());
    opening::spend_a_table(visit)?;
    Class::find(db, tournament.class)?.check_room(community, seating.len())?;
    let (round, mut made) = (tournament.round + 1, Vec::new());
    for accounts in seating {
        db.run("INSERT INTO pairings (tournament, round, code) VALUES (?, ?, '')", (tournament.id, round))?;
        let pairing = db.last_insert_rowid();
        made.push(pairing);
        for account in accounts {
            db.run("INSERT INTO paired (pairing, account) VALUES (?, ?)", (pairing, account))?;
        }
    }
    for pairing in tables::unsettled(db)?.iter().filter(|pairing| made.contains(&pairing.id)) {
        let code = pairing.open(community, db)?;
        visit.unless_written(move |visit| visit.community.tables.close(code));
    }
    db.run("UPDATE tournaments SET round = ? WHERE id = ?", (round, tournament.id))?;
    tournament.go("The round is paired, and its players are told.")
}

row! {
    struct Finish {
        account: i64,
        place: u8,
        tied: u8,
        share: f64,
    }
}

/// A table's first game counts. Those who didn't come, left, or are out of the tournament get nothing.
pub fn score(db: &Connection, tournament: i64, code: Code, result: i64) -> Result<()> {
    let Some(pairing) = unsettled_at(db, tournament, &code.to_string())? else { return Ok(()) };
    let players = Pairing::players(db, pairing)?;
    let finishes = db.all::<Finish>(
        "SELECT * FROM (SELECT account, place, count(*) OVER (PARTITION BY place) AS tied, 1.0 * score / max(colony, 1) AS share
            FROM seats JOIN results ON id = result WHERE result = ? AND NOT has_abandoned) WHERE account IS NOT NULL",
        [result],
    )?;
    for Finish { account, place, tied, share } in
        finishes.into_iter().filter(|finish| players.contains(&finish.account))
    {
        let earned = (swiss::points(place, tied), share, pairing, account);
        db.run("UPDATE paired SET points = ?, share = ? WHERE pairing = ? AND account = ?", earned)?;
    }
    settle(db, pairing, Some(result))
}

fn unsettled_at(db: &Connection, tournament: i64, code: &str) -> Result<Option<i64>> {
    let sql = "SELECT id FROM pairings WHERE tournament = ? AND code = ? AND NOT is_settled";
    Ok(db.values(sql, (tournament, code))?.pop())
}

/// With no result, the pairing is void. The last result of the last round ends the tournament.
pub fn settle(db: &Connection, pairing: i64, result: Option<i64>) -> Result<()> {
    db.run("UPDATE pairings SET is_settled = 1, result = ? WHERE id = ?", (result, pairing))?;
    let sql = "UPDATE tournaments SET is_over = 1
        WHERE id = (SELECT tournament FROM pairings WHERE id = ? AND result IS NOT NULL) AND round = rounds
            AND NOT EXISTS (SELECT 1 FROM pairings WHERE tournament = tournaments.id AND NOT is_settled)";
    db.run(sql, [pairing]).map(drop)
}

/// For a table that nobody came to.
pub fn void(visit: &mut Visit) -> Result<Reply> {
    let (tournament, tables, code) =
        (Tournament::run_by(visit)?, &visit.community.tables, visit.fields.text("table"));
    let pairing =
        unsettled_at(visit.db, tournament.id, code)?.ok_or_else(|| Problem::missing("unfinished table"))?;
    if let Some(table) = Table::find(tables, code) {
        let is_on = table.summary.round.is_some() || tables.owing().contains(&table.code);
        permit(!is_on, "That game has begun, and will have a result even if its players have left.")?;
    }
    let notice = format!(
        "Your table in round {} of “{}” is void, and earns no points.",
        tournament.round, tournament.name
    );
    Pairing::players(visit.db, pairing)?
        .into_iter()
        .try_for_each(|account| talk::send(visit.db, None, Some(account), &notice))?;
    settle(visit.db, pairing, None)?;
    tournament.go_and_reconcile(visit, "That table is void. Its players are told, and get no points.")
}

pub fn finish(visit: &mut Visit) -> Result<Reply> {
    let tournament = Tournament::run_by(visit)?;
    check_settled(visit.db, tournament.id)?;
    tournament.end(visit.db, &format!("The tournament “{}” is over.", tournament.name))?;
    tournament.go("The tournament is over.")
}
