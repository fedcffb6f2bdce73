//! Writing a finished game down, with all that follows from it, in one transaction.

use faracre_lockstep::{Finished, Finisher, Patron};
use faracre_record::GameFile;
use faracre_rules::{PerSeat, Seat};
use faracre_transport::Code;
use rusqlite::{Connection, params};

use super::standings;
use crate::community::now;
use crate::database::Queries;
use crate::lobby::{Kind, Listing};
use crate::problem::{Problem, Result};
use crate::tournaments::rounds;

/// Those who left come last, whatever their stand-ins scored.
fn place(seats: &PerSeat<Finisher>, seat: Seat) -> u8 {
    let ahead = seats.0.iter().filter(|other| !other.has_abandoned && other.score > seats[seat].score);
    if seats[seat].has_abandoned { 4 } else { 1 + ahead.count() as u8 }
}

fn kind(finisher: &Finisher) -> &'static str {
    match finisher.patron {
        _ if finisher.is_latecomer => "latecomer",
        Some(Patron::Program(_)) => "program",
        _ if finisher.is_person => "person",
        _ => "bot",
    }
}

/// With a backup restored, a table may seat an account that is no more.
fn account(db: &Connection, patron: Option<Patron>) -> Result<Option<i64>> {
    let found = match patron {
        Some(Patron::Guest(guest)) => db.values("SELECT id FROM accounts WHERE guest = ?", [guest])?,
        _ => db.values("SELECT id FROM accounts WHERE id = ?", [patron.and_then(Patron::account)])?,
    };
    Ok(found.first().copied())
}

/// Does nothing for a game that is recorded already, or that had nobody whom the server could know again.
pub fn record(
    db: &Connection,
    code: Code,
    listing: &Listing,
    game: &Finished,
    replays_kept: u32,
) -> Result<bool> {
    let (seats, outcome) = (&game.seats, game.outcome);
    let is_anonymous = seats.0.iter().all(|seat| seat.patron.is_none()) && !listing.is_listed;
    if is_anonymous || db.has("SELECT 1 FROM results WHERE game = ?", [game.commitment.0])? {
        return Ok(false);
    }
    let mut file = GameFile::from_bytes(&game.file).map_err(Problem::bug)?;
    let mut accounts = PerSeat::<Option<i64>>::default();
    for seat in Seat::ALL {
        accounts[seat] = account(db, seats[seat].patron)?.filter(|&id| !accounts.0.contains(&Some(id)));
    }
    let is_contender = |seat: &Seat| {
        matches!(seats[*seat].patron, Some(Patron::Account(_)))
            && !seats[*seat].is_latecomer
            && accounts[*seat].is_some()
    };
    let contenders: Vec<_> = Seat::ALL.into_iter().filter(is_contender).collect();
    let is_secret = !listing.has_known_map && file.game.seed.is_none();
    let unrated = match () {
        _ if !listing.has_listed_class => Some("It wasn't played in a listed class."),
        _ if !is_secret => Some("Its map was known."),
        _ if contenders.len() < 2 => Some("It didn't have two signed-in people."),
        _ => None,
    };
    let class = listing.class.as_ref().filter(|_| listing.has_listed_class && is_secret).map(|(id, _)| id);
    // With a backup restored, its class may be no more.
    let class = db.values::<i64>("SELECT id FROM classes WHERE id = ?", [class])?.pop();
    let is_public = listing.is_listed || unrated.is_none();
    db.run(
        "INSERT INTO results (game, hash, ended_at, class, class_name, is_public, unrated, ending, rounds, colony, colony_rating)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        params![
            game.commitment.0,
            file.seal.map(|seal| seal.hash.to_string()),
            now(),
            class,
            listing.class.as_ref().map(|(_, name)| name),
            is_public,
            unrated,
            serde_json::json!(outcome.end).as_str(),
            game.rounds,
            outcome.total.0,
            outcome.rating,
        ],
    )?;
    let result = db.last_insert_rowid();
    let tournament = if let Kind::Tournament { id, .. } = listing.kind { Some(id) } else { None };
    for seat in Seat::ALL {
        let (finisher, account, settler) =
            (&seats[seat], accounts[seat], &mut file.game.setup.settlers[seat]);
        let guest = if let (Some(Patron::Guest(guest)), None) = (finisher.patron, account) {
            Some(guest)
        } else {
            None
        };
        // Names are kept in one place, so that a change or a deletion reaches the replays too.
        let name = Some(std::mem::replace(&mut settler.name, "Settler".into())).filter(|_| account.is_none());
        db.run(
            "INSERT INTO seats (result, seat, kind, account, guest, name, species, class, place, score, has_abandoned, team)
             VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, (SELECT team FROM entrants WHERE tournament = ?12 AND account = ?4))",
            params![
                result,
                u8::from(seat),
                kind(finisher),
                account,
                guest,
                name,
                settler.species as u8,
                class.filter(|_| kind(finisher) == "person" && is_public),
                place(seats, seat),
                finisher.score.0,
                finisher.has_abandoned,
                tournament,
            ],
        )?;
    }
    db.run("INSERT INTO replays VALUES (?, ?)", (result, file.to_bytes()))?;
    db.run("DELETE FROM replays WHERE result <= ? - ?", (result, replays_kept))?;
    if unrated.is_none() {
        standings::rate(db, result, &contenders)?;
    }
    tournament.map_or(Ok(()), |id| rounds::score(db, id, code, result))?;
    Ok(true)
}
