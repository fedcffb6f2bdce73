//! Writes a finished game to the database, with its replay, its score changes and its tournament points.

use std::collections::BTreeSet;

use faracre_lockstep::{FinishedGame, PlayerIdentity, SeatResult};
use faracre_record::GameFile;
use faracre_rules::{End, PerSeat, Seat};
use faracre_transport::Code;
use rusqlite::{Connection, params};

use crate::clock::unix_seconds_now;
use crate::database::ConnectionExt;
use crate::error::{AppError, Result};
use crate::hosting::listing::{TableKind, TableListing};
use crate::model::{pairings, standings};

/// Players who abandoned or conceded come last, whatever their stand-ins scored. Their team plays on without them.
fn finishing_place(game: &FinishedGame, seat: Seat) -> u8 {
    let seats = &game.seats;
    let has_left = |seat: Seat| seats[seat].has_abandoned || seats[seat].has_conceded;
    let side = |seat: Seat| seats[seat].team.unwrap_or(seat.into());
    let sides_ahead: BTreeSet<u8> = seats
        .seats()
        .filter(|&other| !has_left(other) && seats[other].side_score > seats[seat].side_score)
        .map(side)
        .collect();
    match () {
        _ if has_left(seat) => seats.len() as u8,
        // With a single side, the game's own places say whether the colony met its target.
        _ if seats.seats().all(|other| side(other) == side(seat)) => game.outcome.places[seat],
        _ => 1 + sides_ahead.len() as u8,
    }
}

fn seat_kind(seat_result: &SeatResult) -> &'static str {
    match seat_result.identity {
        _ if seat_result.is_latecomer => "latecomer",
        Some(PlayerIdentity::Program(_)) => "program",
        _ if seat_result.is_person => "person",
        _ => "bot",
    }
}

/// After a restore, a table may seat an account that no longer exists. That seat gets no account.
fn account_of(db: &Connection, identity: Option<PlayerIdentity>) -> Result<Option<i64>> {
    let found = match identity {
        Some(PlayerIdentity::Visitor(visitor)) => {
            db.query_column("SELECT id FROM accounts WHERE guest = ?", [visitor])?
        }
        _ => db.query_column(
            "SELECT id FROM accounts WHERE id = ?",
            [identity.and_then(PlayerIdentity::account)],
        )?,
    };
    Ok(found.first().copied())
}

/// Returns false, and writes nothing, for a game that is recorded already or that is private and had only anonymous
/// players.
pub fn record_game(
    db: &Connection,
    code: Code,
    listing: &TableListing,
    game: &FinishedGame,
    replays_kept: u32,
) -> Result<bool> {
    let (seats, outcome) = (&game.seats, game.outcome);
    let is_anonymous = seats.iter().all(|seat| seat.identity.is_none()) && !listing.is_listed;
    if is_anonymous || db.query_exists("SELECT 1 FROM results WHERE game = ?", [game.commitment.0])? {
        return Ok(false);
    }
    let mut file = GameFile::from_bytes(&game.file).map_err(AppError::internal)?;
    let mut accounts = PerSeat::filled(seats.seat_count(), None);
    for seat in seats.seats() {
        accounts[seat] = account_of(db, seats[seat].identity)?.filter(|&id| !accounts.contains(&Some(id)));
    }
    let is_rated = |seat: &Seat| {
        matches!(seats[*seat].identity, Some(PlayerIdentity::Account(_)))
            && !seats[*seat].is_latecomer
            && accounts[*seat].is_some()
    };
    let rated_players: Vec<_> = seats.seats().filter(is_rated).collect();
    let is_secret = !listing.has_known_map && file.game.seed.is_none();
    let unrated = match () {
        _ if file.game.rules.cooperative => Some(text!("unrated-cooperative")),
        _ if !listing.has_listed_class => Some(text!("unrated-unlisted")),
        _ if !is_secret => Some(text!("unrated-known-map")),
        _ if rated_players.len() < 2 => Some(text!("unrated-too-few")),
        _ if rated_players
            .iter()
            .all(|&seat| file.game.rules.side_of(seat) == file.game.rules.side_of(rated_players[0])) =>
        {
            Some(text!("unrated-one-side"))
        }
        _ => None,
    };
    let unrated = unrated.map(|reason| reason.to_string());
    let class = listing.class.as_ref().filter(|_| listing.has_listed_class && is_secret).map(|(id, _)| id);
    // After a restore, the game's class may no longer exist.
    let class = db.query_column::<i64>("SELECT id FROM classes WHERE id = ?", [class])?.pop();
    let is_daily = matches!(listing.kind, TableKind::Daily { .. });
    let is_public = listing.is_listed || unrated.is_none();
    db.execute_cached(
        "INSERT INTO results (game, hash, ended_at, class, class_name, is_public, unrated, ending, rounds, colony, colony_rating)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        params![
            game.commitment.0,
            file.ending.map(|seal| seal.hash.to_string()),
            unix_seconds_now(),
            class,
            listing.class.as_ref().map(|(_, name)| name).or(is_daily.then_some(&listing.title)),
            is_public,
            unrated,
            serde_json::json!(outcome.end).as_str(),
            game.rounds,
            outcome.total.0,
            outcome.rating,
        ],
    )?;
    let result = db.last_insert_rowid();
    let tournament = if let TableKind::Tournament { id, .. } = listing.kind { Some(id) } else { None };
    for seat in seats.seats() {
        let (seat_result, account, settler) =
            (&seats[seat], accounts[seat], &mut file.game.setup.settlers[seat]);
        let visitor = if let (Some(PlayerIdentity::Visitor(visitor)), None) = (seat_result.identity, account)
        {
            Some(visitor)
        } else {
            None
        };
        // The replay keeps no names. They are filled in when it is served, so that a rename or a deletion reaches
        // replays too.
        let name = Some(std::mem::replace(&mut settler.name, "Settler".into())).filter(|_| account.is_none());
        db.execute_cached(
            "INSERT INTO seats (result, seat, kind, account, guest, name, species, class, place, score, has_abandoned, team,
                                side, has_conceded)
             VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, (SELECT team FROM entrants WHERE tournament = ?12 AND account = ?4), ?13, ?14)",
            params![
                result,
                u8::from(seat),
                seat_kind(seat_result),
                account,
                visitor,
                name,
                settler.species as u8,
                class.filter(|_| seat_kind(seat_result) == "person" && is_public),
                finishing_place(game, seat),
                seat_result.score.0,
                seat_result.has_abandoned,
                tournament,
seat_result.team,
seat_result.has_conceded,
],
        )?;
    }
    db.execute_cached("INSERT INTO replays VALUES (?, ?)", (result, file.to_bytes()))?;
    db.execute_cached("DELETE FROM replays WHERE result <= ? - ?", (result, replays_kept))?;
    if unrated.is_none() {
        standings::rate_game(db, result, &rated_players)?;
    }
    if let TableKind::Daily { number, account } = listing.kind
        && accounts[Seat::FIRST] == Some(account)
    {
        let own = &seats[Seat::FIRST];
        let has_finished = !own.has_abandoned && !own.has_conceded && outcome.end == End::Ship;
        let values = (number, account, result, has_finished.then_some(own.score.0));
        db.execute_cached("INSERT OR IGNORE INTO daily_results VALUES (?, ?, ?, ?)", values)?;
    }
    tournament.map_or(Ok(()), |id| pairings::award_points(db, id, code, result))?;
    Ok(true)
}
