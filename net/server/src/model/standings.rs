//! Updates the accounts' scores: by one rated game, or by rebuilding them from every game with the same steps.

use std::collections::BTreeMap;

use faracre_rules::Seat;
use faracre_transport::community::RatingChanges;
use rusqlite::{Connection, params};

use crate::database::{ConnectionExt, FromRow};
use crate::error::Result;
use crate::scores::{self, RatedPlayer, RecentMeetings, Standing, meetings};

/// A rebuild collects this many corrections before it writes them.
const CORRECTIONS_PER_TRANSACTION: usize = 20_000;

const SELECT_SEATS_SQL: &str =
    "SELECT result, seat, kind, account, place, has_abandoned, team, ended_at, rating_before, rating_after,
    career_before, career_after, points_before, points_after, duel_before, duel_after, weight, side FROM seats JOIN results ON id = result";

/// Reads a seat's recorded score changes. A seat that isn't rated has none.
pub fn read_rating_changes(row: &rusqlite::Row) -> rusqlite::Result<Option<RatingChanges>> {
    let Some(rating) = row.get("rating_before")? else { return Ok(None) };
    let duel: Option<i32> = row.get("duel_before")?;
    Ok(Some(RatingChanges {
        rating: [rating, row.get("rating_after")?],
        career: [row.get("career_before")?, row.get("career_after")?],
        points: [row.get("points_before")?, row.get("points_after")?],
        duel: duel.zip(row.get("duel_after")?).map(Into::into),
        weight: row.get::<_, Option<f64>>("weight")?.unwrap_or(1.0),
    }))
}

struct StoredSeat {
    result: i64,
    seat: u8,
    is_bot: bool,
    account: Option<i64>,
    ended_at: i64,
    player: RatedPlayer,
    changes: Option<RatingChanges>,
}

impl FromRow for StoredSeat {
    /// The columns are read by position, which is faster, because a rebuild reads millions of rows.
    fn read(row: &rusqlite::Row) -> rusqlite::Result<Self> {
        Ok(Self {
            result: row.get(0)?,
            seat: row.get(1)?,
            is_bot: matches!(row.get_ref(2)?.as_str(), Ok("bot")),
            account: row.get(3)?,
            player: RatedPlayer {
                place: row.get(4)?,
                has_abandoned: row.get(5)?,
                team: row.get(6)?,
                side: row.get(17)?,
                ..Default::default()
            },
            ended_at: row.get(7)?,
            changes: read_rating_changes(row)?,
        })
    }
}

pub fn load_standing(db: &Connection, account: i64) -> Result<Standing> {
    Ok(db.query_optional("SELECT * FROM standings WHERE account = ?", [account])?.unwrap_or_default())
}

fn save_standing(db: &Connection, account: i64, standing: &Standing) -> Result<()> {
    let Standing { mu, sigma, games, career, points, duel_rank, duel_index, duelled_at } = standing;
    let values = params![
        account,
        mu,
        sigma,
        standing.rating(),
        games,
        career,
        points,
        duel_rank,
        duel_index,
        duelled_at
    ];
    db.execute_cached("INSERT OR REPLACE INTO standings VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", values)
        .map(drop)
}

fn save_seat_changes(db: &Connection, &(result, seat, changes): &(i64, u8, RatingChanges)) -> Result<()> {
    let RatingChanges { rating, career, points, duel, weight } = changes;
    let duel = [0, 1].map(|when| duel.map(|duel| duel[when]));
    db.execute_cached(
        "UPDATE seats SET rating_before = ?, rating_after = ?, career_before = ?, career_after = ?,
            points_before = ?, points_after = ?, duel_before = ?, duel_after = ?, weight = ? WHERE result = ? AND seat = ?",
        params![rating[0], rating[1], career[0], career[1], points[0], points[1], duel[0], duel[1], weight, result, seat],
    )
    .map(drop)
}

/// Updates `standings` with one game. Returns the result, seat and changes wherever the recorded changes differ.
fn apply_game_to_standings(
    table: &[StoredSeat],
    is_rated: impl Fn(&StoredSeat) -> bool,
    standings: &mut BTreeMap<i64, Standing>,
    meetings: &mut RecentMeetings,
) -> Vec<(i64, u8, RatingChanges)> {
    let rated: Vec<_> = table
        .iter()
        .filter(|seat_row| is_rated(seat_row))
        .filter_map(|seat_row| Some((seat_row.account?, seat_row)))
        .collect();
    let player = |(account, seat_row): &(i64, &StoredSeat)| RatedPlayer {
        account: *account,
        before: standings.get(account).copied().unwrap_or_default(),
        ..seat_row.player.clone()
    };
    let rated_players: Vec<_> = rated.iter().map(player).collect();
    let is_duel = table.iter().filter(|seat_row| !seat_row.is_bot).count() == 2;
    let ended_at = table.first().map_or(0, |seat_row| seat_row.ended_at);
    meetings.forget_old_meetings(ended_at);
    let after = scores::standings_after(&rated_players, meetings, is_duel, ended_at);
    for (index, (one, _)) in rated.iter().enumerate() {
        rated[..index].iter().for_each(|(other, _)| meetings.record(*one, *other, ended_at));
    }
    let note = |((&(account, seat_row), player), (after, weight)): (
        (&(i64, &StoredSeat), &RatedPlayer),
        (Standing, f64),
    )| {
        standings.insert(account, after);
        let changes = player.before.changes_to(&after, is_duel, weight);
        (seat_row.changes != Some(changes)).then_some((seat_row.result, seat_row.seat, changes))
    };
    rated.iter().zip(&rated_players).zip(after).filter_map(note).collect()
}

sql_row! {
    struct PastMeeting {
        one: i64,
        other: i64,
        ended_at: i64,
    }
}

/// Returns the recent meetings of the accounts in a game that hasn't been rated yet.
fn recent_meetings(db: &Connection, result: i64) -> Result<RecentMeetings> {
    let sql = "SELECT one.account AS one, other.account AS other, past.ended_at
        FROM seats present CROSS JOIN seats one ON one.account = present.account
        CROSS JOIN results past ON past.id = one.result CROSS JOIN seats other ON other.result = one.result
        WHERE present.result = ?1 AND past.ended_at > (SELECT ended_at FROM results WHERE id = ?1) - ?2
            AND one.rating_before IS NOT NULL AND other.rating_before IS NOT NULL AND one.account < other.account";
    let mut meetings = RecentMeetings::default();
    for PastMeeting { one, other, ended_at } in
        db.query_all(sql, (result, meetings::MEETING_WINDOW_SECONDS))?
    {
        meetings.record(one, other, ended_at);
    }
    Ok(meetings)
}

pub fn rate_game(db: &Connection, result: i64, rated_players: &[Seat]) -> Result<()> {
    let table: Vec<StoredSeat> =
        db.query_all(&format!("{SELECT_SEATS_SQL} WHERE result = ? ORDER BY seat"), [result])?;
    let is_rated = |seat_row: &StoredSeat| rated_players.iter().any(|&seat| u8::from(seat) == seat_row.seat);
    let accounts = table.iter().filter(|seat_row| is_rated(seat_row)).filter_map(|seat_row| seat_row.account);
    let mut standings =
        accounts.map(|account| Ok((account, load_standing(db, account)?))).collect::<Result<_>>()?;
    apply_game_to_standings(&table, is_rated, &mut standings, &mut recent_meetings(db, result)?)
        .iter()
        .try_for_each(|seat| save_seat_changes(db, seat))?;
    standings.iter().try_for_each(|(&account, standing)| save_standing(db, account, standing))
}

/// Returns the number of games counted and the number of accounts corrected. If a rebuild is cut short, running it
/// again finishes it.
pub fn rebuild_from_all_games(reader: &Connection, writer: &Connection) -> Result<(u64, usize)> {
    let (mut standings, mut corrections, mut games) = (BTreeMap::new(), Vec::new(), 0);
    let mut meetings = RecentMeetings::default();
    let mut query =
        reader.prepare(&format!("{SELECT_SEATS_SQL} WHERE unrated IS NULL ORDER BY result, seat"))?;
    let (mut seat_rows, mut table) = (query.query_map([], StoredSeat::read)?.peekable(), Vec::new());
    while let Some(seat_row) = seat_rows.next().transpose()? {
        let result = seat_row.result;
        table.push(seat_row);
        if seat_rows.peek().is_some_and(|next| next.as_ref().is_ok_and(|next| next.result == result)) {
            continue;
        }
        corrections.extend(apply_game_to_standings(
            &std::mem::take(&mut table),
            |seat_row| seat_row.changes.is_some(),
            &mut standings,
            &mut meetings,
        ));
        games += 1;
        if corrections.len() >= CORRECTIONS_PER_TRANSACTION || seat_rows.peek().is_none() {
            writer.in_transaction(|| {
                corrections.drain(..).try_for_each(|seat| save_seat_changes(writer, &seat))
            })?;
        }
    }
    let (mut wrong, mut orphaned) =
        (Vec::new(), reader.query_column::<i64>("SELECT account FROM standings", [])?);
    orphaned.retain(|account| !standings.contains_key(account));
    for (&account, standing) in &standings {
        wrong.extend((load_standing(reader, account)? != *standing).then_some((account, standing)));
    }
    writer.in_transaction(|| {
        orphaned.iter().try_for_each(|account| {
            writer.execute_cached("DELETE FROM standings WHERE account = ?", [account]).map(drop)
        })?;
        wrong.iter().try_for_each(|(account, standing)| save_standing(writer, *account, standing))
    })?;
    Ok((games, wrong.len() + orphaned.len()))
}
