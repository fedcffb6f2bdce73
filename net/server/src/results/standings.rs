//! Each account's figures: moved by one rated game, or rebuilt from them all, by the same steps.

use std::collections::BTreeMap;

use faracre_rules::Seat;
use faracre_transport::community::Changes;
use rusqlite::{Connection, params};

use crate::database::{Queries, Row};
use crate::problem::Result;
use crate::scores::meetings::{self, Meetings};
use crate::scores::{self, Contender, Standing};

/// How many corrections a rebuild holds before it writes them.
const BATCH: usize = 20_000;
const SEATS: &str =
    "SELECT result, seat, kind, account, place, has_abandoned, team, ended_at, rating_before, rating_after,
    career_before, career_after, points_before, points_after, duel_before, duel_after, weight
    FROM seats JOIN results ON id = result";

/// A seat's recorded changes, if it is rated.
pub fn changes(row: &rusqlite::Row) -> rusqlite::Result<Option<Changes>> {
    let Some(rating) = row.get("rating_before")? else { return Ok(None) };
    let duel: Option<i32> = row.get("duel_before")?;
    Ok(Some(Changes {
        rating: [rating, row.get("rating_after")?],
        career: [row.get("career_before")?, row.get("career_after")?],
        points: [row.get("points_before")?, row.get("points_after")?],
        duel: duel.zip(row.get("duel_after")?).map(Into::into),
        weight: row.get::<_, Option<f64>>("weight")?.unwrap_or(1.0),
    }))
}

struct Sitter {
    result: i64,
    seat: u8,
    is_bot: bool,
    account: Option<i64>,
    ended_at: i64,
    contender: Contender,
    changes: Option<Changes>,
}

impl Row for Sitter {
    /// By number, since a rebuild reads millions.
    fn read(row: &rusqlite::Row) -> rusqlite::Result<Self> {
        Ok(Self {
            result: row.get(0)?,
            seat: row.get(1)?,
            is_bot: matches!(row.get_ref(2)?.as_str(), Ok("bot")),
            account: row.get(3)?,
            contender: Contender {
                place: row.get(4)?,
                has_abandoned: row.get(5)?,
                team: row.get(6)?,
                ..Default::default()
            },
            ended_at: row.get(7)?,
            changes: changes(row)?,
        })
    }
}

pub fn of(db: &Connection, account: i64) -> Result<Standing> {
    Ok(db.one("SELECT * FROM standings WHERE account = ?", [account])?.unwrap_or_default())
}

fn keep(db: &Connection, account: i64, standing: &Standing) -> Result<()> {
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
    db.run("INSERT OR REPLACE INTO standings VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", values).map(drop)
}

fn explain(db: &Connection, &(result, seat, changes): &(i64, u8, Changes)) -> Result<()> {
    let Changes { rating, career, points, duel, weight } = changes;
    let duel = [0, 1].map(|when| duel.map(|duel| duel[when]));
    db.run(
        "UPDATE seats SET rating_before = ?, rating_after = ?, career_before = ?, career_after = ?,
            points_before = ?, points_after = ?, duel_before = ?, duel_after = ?, weight = ? WHERE result = ? AND seat = ?",
        params![rating[0], rating[1], career[0], career[1], points[0], points[1], duel[0], duel[1], weight, result, seat],
    )
    .map(drop)
}

/// Moves the standings by one game, and gives the seats whose recorded changes aren't these.
fn play(
    table: &[Sitter],
    is_rated: impl Fn(&Sitter) -> bool,
    standings: &mut BTreeMap<i64, Standing>,
    meetings: &mut Meetings,
) -> Vec<(i64, u8, Changes)> {
    let rated: Vec<_> = table
        .iter()
        .filter(|sitter| is_rated(sitter))
        .filter_map(|sitter| Some((sitter.account?, sitter)))
        .collect();
    let contender = |(account, sitter): &(i64, &Sitter)| Contender {
        account: *account,
        before: standings.get(account).copied().unwrap_or_default(),
        ..sitter.contender.clone()
    };
    let contenders: Vec<_> = rated.iter().map(contender).collect();
    let is_duel = table.iter().filter(|sitter| !sitter.is_bot).count() == 2;
    let ended_at = table.first().map_or(0, |sitter| sitter.ended_at);
    meetings.forget_old(ended_at);
    let after = scores::settle(&contenders, meetings, is_duel, ended_at);
    for (index, (one, _)) in rated.iter().enumerate() {
        rated[..index].iter().for_each(|(other, _)| meetings.note(*one, *other, ended_at));
    }
    let note = |((&(account, sitter), contender), (after, weight)): (
        (&(i64, &Sitter), &Contender),
        (Standing, f64),
    )| {
        standings.insert(account, after);
        let changes = contender.before.changes_to(&after, is_duel, weight);
        (sitter.changes != Some(changes)).then_some((sitter.result, sitter.seat, changes))
    };
    rated.iter().zip(&contenders).zip(after).filter_map(note).collect()
}

row! {
    struct Meeting {
        one: i64,
        other: i64,
        ended_at: i64,
    }
}

/// Among the accounts of a game that isn't rated yet.
fn recent_meetings(db: &Connection, result: i64) -> Result<Meetings> {
    let sql = "SELECT one.account AS one, other.account AS other, past.ended_at
        FROM seats present CROSS JOIN seats one ON one.account = present.account
        CROSS JOIN results past ON past.id = one.result CROSS JOIN seats other ON other.result = one.result
        WHERE present.result = ?1 AND past.ended_at > (SELECT ended_at FROM results WHERE id = ?1) - ?2
            AND one.rating_before IS NOT NULL AND other.rating_before IS NOT NULL AND one.account < other.account";
    let mut meetings = Meetings::default();
    for Meeting { one, other, ended_at } in db.all(sql, (result, meetings::REMEMBERED_FOR))? {
        meetings.note(one, other, ended_at);
    }
    Ok(meetings)
}

pub fn rate(db: &Connection, result: i64, contenders: &[Seat]) -> Result<()> {
    let table: Vec<Sitter> = db.all(&format!("{SEATS} WHERE result = ? ORDER BY seat"), [result])?;
    let is_rated = |sitter: &Sitter| contenders.iter().any(|&seat| u8::from(seat) == sitter.seat);
    let accounts = table.iter().filter(|sitter| is_rated(sitter)).filter_map(|sitter| sitter.account);
    let mut standings = accounts.map(|account| Ok((account, of(db, account)?))).collect::<Result<_>>()?;
    play(&table, is_rated, &mut standings, &mut recent_meetings(db, result)?)
        .iter()
        .try_for_each(|seat| explain(db, seat))?;
    standings.iter().try_for_each(|(&account, standing)| keep(db, account, standing))
}

/// From one connection to another. Gives how many games it counted, and how many accounts' figures it corrected.
/// If it is cut short, running it again finishes it.
pub fn rebuild(reader: &Connection, writer: &Connection) -> Result<(u64, usize)> {
    let (mut standings, mut corrections, mut games) = (BTreeMap::new(), Vec::new(), 0);
    let mut meetings = Meetings::default();
    let mut query = reader.prepare(&format!("{SEATS} WHERE unrated IS NULL ORDER BY result, seat"))?;
    let (mut sitters, mut table) = (query.query_map([], Sitter::read)?.peekable(), Vec::new());
    while let Some(sitter) = sitters.next().transpose()? {
        let result = sitter.result;
        table.push(sitter);
        if sitters.peek().is_some_and(|next| next.as_ref().is_ok_and(|next| next.result == result)) {
            continue;
        }
        corrections.extend(play(
            &std::mem::take(&mut table),
            |sitter| sitter.changes.is_some(),
            &mut standings,
            &mut meetings,
        ));
        games += 1;
        if corrections.len() >= BATCH || sitters.peek().is_none() {
            writer.atomically(|| corrections.drain(..).try_for_each(|seat| explain(writer, &seat)))?;
        }
    }
    let (mut wrong, mut spare) = (Vec::new(), reader.values::<i64>("SELECT account FROM standings", [])?);
    spare.retain(|account| !standings.contains_key(account));
    for (&account, standing) in &standings {
        wrong.extend((of(reader, account)? != *standing).then_some((account, standing)));
    }
    writer.atomically(|| {
        spare.iter().try_for_each(|account| {
            writer.run("DELETE FROM standings WHERE account = ?", [account]).map(drop)
        })?;
        wrong.iter().try_for_each(|(account, standing)| keep(writer, *account, standing))
    })?;
    Ok((games, wrong.len() + spare.len()))
}
