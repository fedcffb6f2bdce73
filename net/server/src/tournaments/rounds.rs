//! Pairing a round, scoring its tables, and finishing.

use std::net::Ipv4Addr;

use faracre_transport::{Code, random};
use rusqlite::Connection;

use super::{Tournament, swiss};
use crate::database::Queries;
use crate::lobby::classes::Class;
use crate::lobby::opening::Order;
use crate::lobby::{Kind, Table};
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
    let tables =
        swiss::seat(standings, &meetings.iter().map(|met| ((met.lower, met.higher), met.times)).collect());
    community.rations.tables.spend(visit.household())?;
    let (mut order, round) = (
        Order::of_class(community, &Class::find(db, tournament.class)?, tables.len())?,
        tournament.round + 1,
    );
    let pair = |(number, accounts): (usize, Vec<i64>)| {
        order.listing.title = format!("{}: round {round}, table {number}", tournament.name);
        (order.people, order.listing.is_listed) = (accounts.len(), true);
        order.listing.kind = Kind::Tournament { id: tournament.id, accounts: accounts.clone() };
        // The server's own, so they don't use up the organiser's share.
        let code = order.place(community, Ipv4Addr::LOCALHOST.into())?;
        visit.unless_written(move |visit| {
            visit.community.tables.close(code);
        });
        db.run(
            "INSERT INTO pairings (tournament, round, code) VALUES (?, ?, ?)",
            (tournament.id, round, code.to_string()),
        )?;
        let (pairing, call) = (
            db.last_insert_rowid(),
            format!("{} is ready. It is under My games in the lobby.", order.listing.title),
        );
        accounts.into_iter().try_for_each(|account| {
            db.run("INSERT INTO paired (pairing, account) VALUES (?, ?)", (pairing, account))?;
            talk::send(db, None, Some(account), &call)
        })
    };
    (1..).zip(tables).try_for_each(pair)?;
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

/// A table's first game counts. Those who didn't come, or left, get nothing.
pub fn score(db: &Connection, tournament: i64, code: Code, result: i64) -> Result<()> {
    let settled = db.values::<i64>(
        "UPDATE pairings SET is_settled = 1, result = ? WHERE tournament = ? AND code = ? AND NOT is_settled RETURNING id",
        (result, tournament, code.to_string()),
    )?;
    let Some(pairing) = settled.first() else { return Ok(()) };
    let finishes = db.all::<Finish>(
        "SELECT * FROM (SELECT account, place, count(*) OVER (PARTITION BY place) AS tied, 1.0 * score / max(colony, 1) AS share
            FROM seats JOIN results ON id = result WHERE result = ? AND NOT has_abandoned) WHERE account IS NOT NULL",
        [result],
    )?;
    for Finish { account, place, tied, share } in finishes {
        let earned = (swiss::points(place, tied), share, pairing, account);
        db.run("UPDATE paired SET points = ?, share = ? WHERE pairing = ? AND account = ?", earned)?;
    }
    let unsettled = "SELECT 1 FROM pairings WHERE tournament = ?1 AND NOT is_settled";
    db.run(
        &format!(
            "UPDATE tournaments SET is_over = 1 WHERE id = ?1 AND round = rounds AND NOT EXISTS ({unsettled})"
        ),
        [tournament],
    )
    .map(drop)
}

/// For a table that nobody came to, or that has closed.
pub fn void(visit: &mut Visit) -> Result<Reply> {
    let (tournament, tables, code) =
        (Tournament::run_by(visit)?, &visit.community.tables, visit.fields.text("table"));
    let sql = "UPDATE pairings SET is_settled = 1 WHERE tournament = ? AND code = ? AND NOT is_settled";
    if !visit.db.run(sql, (tournament.id, code))? {
        return Err(Problem::missing("unfinished table"));
    }
    if let Some(table) = Table::find(tables, code) {
        let is_on = table.summary.round.is_some() || tables.owing().contains(&table.code);
        permit(!is_on, "That game has begun, and will have a result even if its players have left.")?;
        tables.close(table.code);
    }
    tournament.go("That table is void, and its players get no points.")
}

pub fn finish(visit: &mut Visit) -> Result<Reply> {
    let tournament = Tournament::run_by(visit)?;
    check_settled(visit.db, tournament.id)?;
    visit.db.run("UPDATE tournaments SET is_over = 1 WHERE id = ?", [tournament.id])?;
    tournament.go("The tournament is over.")
}
