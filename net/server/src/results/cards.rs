//! A finished game's page and replay, and lists of them.

use faracre_record::GameFile;
use faracre_rules::End;
use faracre_transport::community::{Placing, Scorecard};
use rusqlite::Connection;
use serde::Serialize;

use super::standings;
use crate::accounts::{self, DEPARTED, StoredSpecies};
use crate::database::{Queries, Row};
use crate::problem::{Problem, Result};
use crate::web::{Reply, Visit};

const A_PAGE: usize = 25;

row! {
    pub struct Game {
        id: i64,
        hash: String,
        ended_at: i64,
        class_name: Option<String>,
        unrated: Option<String>,
        ending: String,
        rounds: i32,
        colony: i64,
        colony_rating: u8,
    }
}

struct Seated(Placing);

impl Row for Seated {
    fn read(row: &rusqlite::Row) -> rusqlite::Result<Self> {
        let (held, given): (Option<String>, Option<String>) = (row.get("held_name")?, row.get("name")?);
        Ok(Self(Placing {
            account: row.get::<_, Option<i64>>("account")?.filter(|_| held.is_some()),
            name: held.or(given).unwrap_or(DEPARTED.into()),
            species: row.get::<_, StoredSpecies>("species")?.0,
            is_bot: matches!(row.get_ref("kind")?.as_str(), Ok("bot" | "program")),
            place: row.get("place")?,
            score: row.get("score")?,
            has_abandoned: row.get("has_abandoned")?,
            changes: standings::changes(row)?,
        }))
    }
}

/// A game in a list.
#[derive(Serialize)]
pub struct Line {
    pub number: i64,
    #[serde(flatten)]
    pub card: Scorecard,
}

/// With their seats' numbers, the best first.
pub fn by_place(card: &Scorecard) -> Vec<(usize, &Placing)> {
    let mut seats: Vec<_> = card.seats.iter().enumerate().collect();
    seats.sort_by_key(|(_, seat)| (seat.place, seat.has_abandoned));
    seats
}

fn card(db: &Connection, game: Game) -> Result<Scorecard> {
    let seats = db.all::<Seated>(
        "SELECT seats.*, accounts.name AS held_name FROM seats LEFT JOIN accounts ON id = account WHERE result = ? ORDER BY seat",
        [game.id],
    )?;
    Ok(Scorecard {
        hash: game.hash,
        class: game.class_name,
        ended_at: game.ended_at,
        end: serde_json::from_value(game.ending.into()).unwrap_or(End::Ship),
        colony: game.colony,
        rounds: game.rounds,
        unrated: game.unrated,
        has_replay: db.has("SELECT 1 FROM replays WHERE result = ?", [game.id])?,
        seats: seats.into_iter().map(|seated| seated.0).collect(),
    })
}

pub fn lines(db: &Connection, games: Vec<Game>) -> Result<Vec<Line>> {
    games.into_iter().map(|game| Ok(Line { number: game.id, card: card(db, game)? })).collect()
}

/// Lists go back from a number, so that every page costs the same.
pub fn before(visit: &Visit) -> Result<i64> {
    Ok(visit.fields.number("before", 0..=i64::MAX)?.unwrap_or(i64::MAX))
}

pub fn older(page: &[Line]) -> Option<i64> {
    page.get(A_PAGE - 1).map(|line| line.number)
}

pub fn history(db: &Connection, account: i64, shows_private: bool, before: i64) -> Result<Vec<Line>> {
    let sql = "SELECT results.* FROM seats JOIN results ON id = result
        WHERE account = ? AND result < ? AND (is_public OR ?) ORDER BY result DESC LIMIT ?";
    lines(db, db.all(sql, (account, before, shows_private, A_PAGE as i64))?)
}

pub fn latest(visit: &mut Visit) -> Result<Reply> {
    let db = visit.db;
    let sql = "SELECT * FROM results INDEXED BY latest WHERE is_public AND id < ? ORDER BY id DESC LIMIT ?";
    let games = lines(db, db.all(sql, (before(visit)?, A_PAGE as i64))?)?;
    let sql = "SELECT * FROM results WHERE id IN (SELECT result FROM seats WHERE guest = ?) ORDER BY id DESC LIMIT 5";
    page!(visit, "games.html", "Latest games", {
        older: Option<i64> = older(&games),
        games: Vec<Line> = games,
        as_a_guest: Vec<Line> = lines(db, db.all(sql, [visit.caller.guest().filter(|_| !visit.is_signed_in())])?)?,
    })
}

/// A private game's page is for whoever has its hash.
fn game(visit: &Visit) -> Result<Game> {
    let found = visit.db.one("SELECT * FROM results WHERE hash = ?", [visit.fields.text("game")])?;
    let text = "That game isn't recorded. One that has just ended takes a moment.";
    found.ok_or_else(|| Problem::new(axum::http::StatusCode::NOT_FOUND, text))
}

pub fn show(visit: &mut Visit) -> Result<Reply> {
    let game = game(visit)?;
    let picture = if game.ending == "ship" { game.colony_rating.to_string() } else { game.ending.clone() };
    let card = card(visit.db, game)?;
    let winner = card.seats.iter().find(|seat| seat.place == 1).and_then(|seat| seat.account);
    let winner = winner.map(|id| accounts::Account::find(visit.db, id)).transpose()?;
    let boast =
        winner.filter(|winner| !winner.is_muted() && !winner.is_banned).map(|winner| winner.victory_line);
    page!(visit, "result.html", format!("{} game", card.class.as_deref().unwrap_or("Custom")), {
        #[serde(flatten)]
        card: Scorecard = card,
        victory_line: String = boast.unwrap_or_default(),
        #[serde(skip)]
        picture: String = picture,
    })
}

pub fn replay(visit: &mut Visit) -> Result<Reply> {
    let game = game(visit)?;
    let kept = visit.db.values::<Vec<u8>>("SELECT file FROM replays WHERE result = ?", [game.id])?;
    let mut file = GameFile::from_bytes(kept.first().ok_or_else(|| Problem::missing("replay"))?)
        .map_err(Problem::bug)?;
    let card = card(visit.db, game)?;
    file.game
        .setup
        .settlers
        .0
        .iter_mut()
        .zip(card.seats)
        .for_each(|(settler, seat)| settler.name = seat.name);
    let name = format!("far-acre-{}.faracre", card.hash);
    Ok(Reply::Download { name, kind: "application/octet-stream", bytes: file.to_bytes() })
}
