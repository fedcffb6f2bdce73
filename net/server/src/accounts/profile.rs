//! What anybody may see of a player, and finding one.

use faracre_rules::Species;
use rusqlite::Connection;
use serde::Serialize;

use super::{Account, Role, StoredSpecies, names};
use crate::database::Queries;
use crate::problem::{Problem, Result};
use crate::results::cards::{self, Line};
use crate::results::standings;
use crate::scores::Standing;
use crate::talk;
use crate::web::{Reply, Visit};

const MOST_FOUND: i64 = 50;

#[derive(Serialize)]
struct Player {
    id: i64,
    name: String,
    title: Role,
    is_owner: bool,
    is_banned: bool,
    joined_at: i64,
    species: Species,
    colour: u8,
    motto: String,
    victory_line: String,
}

row! {
    /// Of the finished games in one listed class.
    pub struct Record {
        class: String,
        games: i64,
        abandoned: i64,
        firsts: i64,
        seconds: i64,
        thirds: i64,
        fourths: i64,
        best: Option<i64>,
    }
}

pub fn records(db: &Connection, account: i64) -> Result<Vec<Record>> {
    db.all(
        "SELECT (SELECT name FROM classes WHERE id = class) AS class, count(*) AS games, sum(has_abandoned) AS abandoned,
            sum(place = 1) AS firsts, sum(place = 2) AS seconds, sum(place = 3) AS thirds, sum(place = 4) AS fourths,
            max(iif(has_abandoned, NULL, score)) AS best
         FROM seats INDEXED BY history WHERE account = ? AND seats.class IS NOT NULL GROUP BY seats.class",
        [account],
    )
}

/// In percent. A newcomer has the benefit of the doubt.
pub fn completion(records: &[Record]) -> i64 {
    let (games, abandoned) =
        records.iter().fold((0, 0), |sum, record| (sum.0 + record.games, sum.1 + record.abandoned));
    (100 * (games - abandoned)).checked_div(games).unwrap_or(100)
}

pub fn show(visit: &mut Visit) -> Result<Reply> {
    let (db, account) = (visit.db, Account::find(visit.db, visit.fields.id("player")?)?);
    let (records, is_you) = (records(db, account.id)?, visit.your_id() == Some(account.id));
    // What a silenced player wrote is hidden with them.
    let words =
        |text: &String| if account.is_muted() || account.is_banned { String::new() } else { text.clone() };
    let history = cards::history(db, account.id, is_you, cards::before(visit)?)?;
    page!(visit, "player.html", &account.name, {
        player: Player = Player {
            id: account.id,
            name: account.name.clone(),
            title: account.title(),
            is_owner: account.is_owner,
            is_banned: account.is_banned,
            joined_at: account.joined_at,
            species: account.look().0,
            colour: account.colour,
            motto: words(&account.motto),
            victory_line: words(&account.victory_line),
        },
        standing: Standing = standings::of(db, account.id)?,
        completion: i64 = completion(&records),
        records: Vec<Record> = records,
        older: Option<i64> = cards::older(&history),
        history: Vec<Line> = history,
        is_you: bool = is_you,
        is_blocked: bool = visit.your_id().map_or(Ok(false), |you| talk::has_blocked(db, you, account.id))?,
        moderated: Option<Account> = Some(account).filter(|_| visit.ranks(Role::Moderator) && !is_you),
    })
}

row! {
    struct Found {
        id: i64,
        name: String,
        species: StoredSpecies,
        colour: u8,
        joined_at: i64,
    }
}

/// Those whose names start with the text, or with none the newest.
pub fn search(visit: &mut Visit) -> Result<Reply> {
    let wanted = names::key(&visit.fields.line("name", 0..=64).map_err(|_| Problem::missing("player"))?);
    let found = if wanted.is_empty() {
        visit
            .db
            .all("SELECT * FROM accounts WHERE name IS NOT NULL ORDER BY id DESC LIMIT ?", [MOST_FOUND])?
    } else {
        let range = (&wanted, format!("{wanted}{}", char::MAX), MOST_FOUND);
        visit.db.all("SELECT * FROM accounts WHERE key BETWEEN ? AND ? ORDER BY key LIMIT ?", range)?
    };
    page!(visit, "players.html", "Players", {
        wanted: String = wanted,
        found: Vec<Found> = found,
    })
}
