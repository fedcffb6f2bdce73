//! Reads recorded games.

use faracre_rules::End;
use faracre_transport::community::{Scorecard, ScorecardSeat};
use rusqlite::Connection;
use serde::Serialize;

use super::accounts::StoredSpecies;
use super::names::DELETED_ACCOUNT_NAME;
use super::standings;
use crate::database::{ConnectionExt, FromRow};
use crate::error::Result;

pub const PAGE_SIZE: usize = 25;

sql_row! {
    pub struct StoredResult {
        pub id: i64,
        hash: String,
        ended_at: i64,
        class_name: Option<String>,
        unrated: Option<String>,
        pub ending: String,
        rounds: i32,
        colony: i64,
        pub colony_rating: u8,
    }
}

struct ScorecardRow(ScorecardSeat);

impl FromRow for ScorecardRow {
    fn read(row: &rusqlite::Row) -> rusqlite::Result<Self> {
        let (account_name, seat_name): (Option<String>, Option<String>) =
            (row.get("held_name")?, row.get("name")?);
        Ok(Self(ScorecardSeat {
            account: row.get::<_, Option<i64>>("account")?.filter(|_| account_name.is_some()),
            name: account_name.or(seat_name).unwrap_or(DELETED_ACCOUNT_NAME.into()),
            species: row.get::<_, StoredSpecies>("species")?.0,
            is_bot: matches!(row.get_ref("kind")?.as_str(), Ok("bot" | "program")),
            place: row.get("place")?,
            score: row.get("score")?,
            has_abandoned: row.get("has_abandoned")?,
            has_conceded: row.get("has_conceded")?,
            team: row.get("side")?,
            changes: standings::read_rating_changes(row)?,
        }))
    }
}

/// One entry in a list of finished games.
#[derive(Serialize)]
pub struct GameSummary {
    pub number: i64,
    #[serde(flatten)]
    pub card: Scorecard,
}

/// Returns the seats with their seat numbers, starting with the winner.
pub fn seats_by_place(card: &Scorecard) -> Vec<(usize, &ScorecardSeat)> {
    let mut seats: Vec<_> = card.seats.iter().enumerate().collect();
    seats.sort_by_key(|(_, seat)| (seat.place, seat.has_abandoned, seat.team));
    seats
}

pub fn load_scorecard(db: &Connection, game: StoredResult) -> Result<Scorecard> {
    let seats = db.query_all::<ScorecardRow>(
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
        has_replay: db.query_exists("SELECT 1 FROM replays WHERE result = ?", [game.id])?,
        seats: seats.into_iter().map(|row| row.0).collect(),
    })
}

pub fn load_summaries(db: &Connection, games: Vec<StoredResult>) -> Result<Vec<GameSummary>> {
    games
        .into_iter()
        .map(|game| Ok(GameSummary { number: game.id, card: load_scorecard(db, game)? }))
        .collect()
}

pub fn next_page_cursor(page: &[GameSummary]) -> Option<i64> {
    page.get(PAGE_SIZE - 1).map(|summary| summary.number)
}

pub fn game_history_of_account(
    db: &Connection,
    account: i64,
    shows_private: bool,
    before: i64,
) -> Result<Vec<GameSummary>> {
    let sql = "SELECT results.* FROM seats JOIN results ON id = result
        WHERE account = ? AND result < ? AND (is_public OR ?) ORDER BY result DESC LIMIT ?";
    load_summaries(db, db.query_all(sql, (account, before, shows_private, PAGE_SIZE as i64))?)
}

sql_row! {
    /// One player's totals over their finished games in one listed class.
    pub struct PlayerClassTotals {
        pub class: String,
        pub games: i64,
        pub abandoned: i64,
        pub firsts: i64,
        pub seconds: i64,
        pub thirds: i64,
        /// This also counts the later places of larger games.
        pub fourths: i64,
        pub best: Option<i64>,
    }
}

pub fn class_totals_of_account(db: &Connection, account: i64) -> Result<Vec<PlayerClassTotals>> {
    db.query_all(
        "SELECT (SELECT name FROM classes WHERE id = class) AS class, count(*) AS games, sum(has_abandoned) AS abandoned,
            sum(place = 1) AS firsts, sum(place = 2) AS seconds, sum(place = 3) AS thirds, sum(place >= 4) AS fourths,
            max(iif(has_abandoned, NULL, score)) AS best
         FROM seats INDEXED BY history WHERE account = ? AND seats.class IS NOT NULL GROUP BY seats.class",
        [account],
    )
}

/// Returns the share of games that were not abandoned. A player with no games gets 100.
pub fn completion_percent(records: &[PlayerClassTotals]) -> i64 {
    let (games, abandoned) =
        records.iter().fold((0, 0), |sum, record| (sum.0 + record.games, sum.1 + record.abandoned));
    (100 * (games - abandoned)).checked_div(games).unwrap_or(100)
}
